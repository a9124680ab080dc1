"""From words for files to paths and globs."""

import os
import re
from functools import cache
from itertools import islice

from router.core.context import Context
from router.intent.parameters.values import exists, listing

MAX_FOLDERS = 200
"""Outside a repository, a bare name is looked for in so many folders."""
_NOUN = r"(?:folder|directory|dir|file|文件夹|目录|文件)"
HERE = re.compile(
    r"\b(?:here|cwd|(?:this|current|current working|working) (?:folder|directory|dir))\b|这里|当前(?:文件夹|目录)"
)
_FOLDERS = {
    HERE: ".",
    re.compile(rf"parent(?: {_NOUN})?|one level up|上一?级{_NOUN}?|父目录"): "..",
    re.compile(rf"home(?: {_NOUN})?|[主家]目录"): "~",
}
_KIND_OF_FILE = re.compile(r"(?i)\s*(?:(?:files?|scripts?|sources?|code|images?|documents?|ones)\b|文件|图片|脚本)")
_UNLISTED_ENDINGS = {"log", "tmp", "bak", "orig", "gz", "webp", "docx", "xlsx"}


def path_for(said: str, context: Context, *, must_exist: bool) -> str:
    """What was said, unless that is nothing here and names one thing that is."""
    if exists(said, context):
        return said
    name = re.sub(r"^(?:the|my) ", "", said)
    if folder := next((folder for words, folder in _FOLDERS.items() if words.fullmatch(name.lower())), None):
        return folder
    name = re.sub(rf"\s*{_NOUN}$", "", name) or name
    inner, _, outer = name.partition(" in ")
    if found := next((each for each in (name, f"{outer}/{inner}") if _is_here(each, context)), None):
        return found
    if not must_exist or "/" in name or " " in name:
        return said
    here = [each for each in listing("", context) if name.lower() in (each.lower(), each.lower().rpartition(".")[0])]
    matches = here or [path for path in _files(context) if f"/{path}".endswith(f"/{name}")]
    return matches[0] if len(matches) == 1 else said


def _is_here(path: str, context: Context) -> bool:
    return not path.startswith("/") and exists(path, context)


def _files(context: Context) -> list[str]:
    if context.repo_root:
        return list(context.repository_files)
    found = []
    for folder, folders, names in islice(os.walk(context.cwd), MAX_FOLDERS):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [os.path.relpath(os.path.join(folder, name), context.cwd) for name in names]
    return found


def glob_for(said: str, after: str) -> str:
    """`after` is the rest of the sentence: `python` is `*.py` only before a word such as `files`."""
    kind = _KIND_OF_FILE.split(said)[0] or said
    is_kind = kind != said or bool(_KIND_OF_FILE.match(after))
    word, (endings, languages) = kind.lower(), _known_kinds()
    if re.fullmatch(r"\.[a-z0-9]{1,7}(?:\.\w{1,3})?", kind):
        return f"*{kind}"
    if not word.isalnum():
        return kind
    if is_kind and word not in endings and word in languages:
        return languages[word]
    if ending := next((each for each in (word, word.removesuffix("s")) if each in endings), None):
        return f"*.{kind[: len(ending)]}"
    return f"*.{kind}" if is_kind and len(word) <= 3 else kind


@cache
def _known_kinds() -> tuple[set[str], dict[str, str]]:
    import mimetypes

    from pygments.lexers import get_all_lexers

    lexers = [(names, globs) for _, names, globs, _ in get_all_lexers(plugins=False) if globs]
    endings = {ending[1:] for ending in mimetypes.types_map} | _UNLISTED_ENDINGS
    endings |= {glob[2:] for _, globs in lexers for glob in globs[:2] if len(glob) <= 6}
    return endings - {"text", "test"}, {name: globs[0] for names, globs in lexers for name in names}
