from scripts.reference import FOLDER, pages

written = pages()
for stale in set(FOLDER.rglob("*.md")) - written.keys():
    stale.unlink()
for path, text in written.items():
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
