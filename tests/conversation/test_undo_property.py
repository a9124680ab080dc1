"""Any built-in change, then its undo, restores the files, the index and the refs.

Each seed makes another messy repository, and runs the changes in another order. ROUTER_TEST_SEEDS sets how many.
"""

import json
import os
import random
import subprocess
from pathlib import Path

import pytest
import yaml

MAPS = ("git-*", "files-*", "text-*", "data", "coding")
SEEDS = range(int(os.environ.get("ROUTER_TEST_SEEDS", 1)))
NAMES = ["a.txt", "b c.txt", "src/d.txt", "src/deep/é.txt", "docs/[x].txt"]
CANNOT_BE_UNDONE = {
    *("git.push", "git.force_push", "git.push_tags", "git.delete_remote_branch", "git.gc", "git.bisect_run"),
    *("git.update_submodules", "git.add_submodule", "shell.run"),
}
CONFLICT = "git stash -qu; git merge rival"
BISECTING = "git stash -qu; git bisect start HEAD v1"
TIDY = "git stash -qu"

# The capability, its values, and a line that prepares for it. FILE is a tracked file, and DIRTY one with edits.
CHANGES = [
    ("git.create_branch", {"name": "fresh"}),
    ("git.create_branch", {"name": "bare", "orphan": True}, TIDY),
    ("git.switch", {"branch": "topic"}),
    ("git.switch_back", {}),
    ("git.checkout_commit", {"revision": "v1"}, TIDY),
    ("git.merge", {"branch": "topic"}, "git reset -q"),
    ("git.merge", {"branch": "rival"}, TIDY),
    ("git.merge_into", {"target": "topic"}, TIDY),
    ("git.rebase", {"branch": "topic", "autostash": True}),
    ("git.rebase", {"branch": "rival"}, TIDY),
    ("git.delete_branch", {"branch": "topic", "force": True}, "git config branch.topic.remote origin"),
    ("git.delete_merged_branches", {}, "git branch done v1"),
    ("git.rename_branch", {"name": "main/renamed"}),
    ("git.tag", {"name": "v2", "message": "two"}),
    ("git.delete_tag", {"name": "v1"}),
    ("git.add_worktree", {"path": "../second", "new_branch": "second"}),
    ("git.remove_worktree", {"path": "../third"}, "git worktree add ../third topic"),
    ("git.remove_submodule", None),  # in tests/safety/test_lost_work.py
    ("git.stage", {}),
    ("git.stage", {"paths": ["build/out.bin"], "force": True}),
    ("git.unstage", {}),
    ("git.commit", {"message": "more"}),
    ("git.commit", {"message": "all", "all": True}),
    ("git.amend", {"message": "other words"}),
    ("git.discard", {}),
    ("git.discard", {"paths": ["DIRTY"]}),
    ("git.discard", {"staged": True, "untracked": True}),
    ("git.clean", {}),
    ("git.clean", {"ignored": "too"}),
    ("git.restore_file", {"paths": ["DIRTY"], "revision": "v1"}),
    ("git.recover_file", {"path": "shared.txt"}, "rm shared.txt"),
    ("git.untrack", {"paths": ["shared.txt"]}),
    ("git.untrack_ignored", {}, "git add -f build"),
    ("git.ignore", {"patterns": ["*.tmp"]}),
    ("git.hide_changes", {"paths": ["DIRTY"]}),
    ("git.remove", {"paths": ["src"]}, TIDY),
    ("git.move", {"source": "src", "destination": "lib"}, "git checkout -q -- src"),
    ("git.undo_commit", {"unstage": True}),
    ("git.reset_hard", {}),
    ("git.reset_hard", {"revision": "topic"}, "git restore --source=topic topic/new.txt"),
    ("git.undo_operation", {"operation": "merge"}, TIDY + "; git merge --no-edit topic"),
    ("git.squash", {"count": 2, "message": "one"}, "git reset -q"),
    ("git.drop_commit", {"revision": "HEAD"}, TIDY),
    ("git.edit_history", None),  # needs a terminal and an editor
    ("git.revert", {}, TIDY),
    ("git.cherry_pick", {"revision": "topic"}, TIDY),
    ("git.cherry_pick", {"revision": "rival"}, TIDY),
    ("git.resolve", {"side": "theirs"}, CONFLICT),
    ("git.continue", {}, CONFLICT + "; echo both > shared.txt; git add shared.txt"),
    ("git.skip", {}, TIDY + "; git rebase rival"),
    ("git.abort", {}, CONFLICT + "; echo half resolved >> shared.txt"),
    ("git.bisect_start", {"good": "v1"}, TIDY),
    ("git.bisect_mark", {"verdict": "good"}, BISECTING),
    ("git.bisect_reset", {}, BISECTING),
    ("git.prune", {}, "git update-ref refs/remotes/origin/gone HEAD"),
    ("git.pull", {}, TIDY + "; git reset --hard v1; git update-ref refs/remotes/origin/main v1"),
    ("git.set_upstream", {"unset": True}),
    ("git.add_remote", {"url": "https://example.com/a/b.git", "name": "other"}),
    ("git.set_remote_url", {"url": "https://example.com/a/b.git"}),
    ("git.rename_remote", {"name": "upstream"}, "git remote set-head origin main"),
    ("git.remove_remote", {"remote": "origin"}),
    ("git.clone", {"url": "REMOTE", "folder": "../new/clone"}),
    ("git.init", {"folder": "../other/project"}),
    ("git.set_identity", {"name": "Ada", "scope": "global"}),
    ("git.set_config", {"key": "pull.rebase", "value": "true", "scope": "local"}),
    ("git.unset_config", {"key": "user.name", "scope": "local"}),
    ("git.archive", {}),
    ("git.save_patch", {}),
    ("git.apply_patch", {"path": "../topic.patch"}, "git diff v1 topic > ../topic.patch"),
    ("git.stash", {}),
    ("git.stash", {"untracked": True, "message": "all of it"}),
    ("git.stash_pop", {}, TIDY),
    ("git.stash_drop", {"index": 1}, "git stash; echo x >> a.txt; git stash"),
    ("git.stash_drop", {"all": True}),
    ("files.archive", {"path": "src", "destination": "out/all.zip"}),
    ("files.extract", {"path": "../src.tar", "destination": "out/here"}, "tar cf ../src.tar src"),
    ("files.delete_matching", {"pattern": "*.txt"}),
    ("files.delete_duplicates", {}, "cp shared.txt twin.txt"),
    ("files.move_matching", {"pattern": "*.txt", "destination": "out", "keep_folders": True}),
    ("files.copy_matching", {"pattern": "*.txt", "destination": "out", "keep_folders": True}),
    ("files.rename_matching", {"pattern": "*.txt", "extension": "md"}),
    ("files.chmod_matching", {"pattern": "*.txt", "mode": "400"}),
    ("files.archive_matching", {"pattern": "*.txt"}),
    ("files.mkdir", {"path": "one/two/three"}),
    ("files.touch", {"paths": ["new.txt", "DIRTY"]}),
    ("files.copy", {"source": "src", "destination": "out/copy"}),
    ("files.backup", {"path": "DIRTY"}),
    ("files.move", {"source": "src", "destination": "out/lib"}),
    ("files.move", {"source": "DIRTY", "destination": "scratch"}),
    ("files.delete", {"paths": ["src", "link", "broken"]}),
    ("files.empty", {"path": "link"}),
    ("files.link", {"target": "DIRTY", "name": "scratch"}),
    ("files.link", {"target": "DIRTY", "name": "same", "hard": True}),
    ("files.make_executable", {"path": "shared.txt"}),
    ("files.chmod", {"paths": ["src"], "mode": "644", "recursive": True}),
    ("files.chown", None),  # needs another user
    ("files.join", {"paths": ["shared.txt", "DIRTY"], "destination": "out/both.txt"}),
    ("files.split", {"path": "DIRTY", "lines": 2}),
    ("files.write", {"path": "out/new.txt", "content": "new"}),
    ("files.edit", {"path": "shared.txt", "old": "ours", "new": "mine"}),
    ("files.overwrite", {"path": "link", "content": "new"}),
    ("text.replace", {"old": "line", "new": "row"}),
    ("text.remove", {"text": "line", "path": "DIRTY"}),
    ("text.delete_lines", {"path": "DIRTY", "line": 1}),
    ("text.add_line", {"path": "DIRTY", "text": "last"}),
    ("text.add_line", {"path": "new.txt", "text": "first"}),
    ("text.sort_file", {"path": "DIRTY", "reverse": True, "destination": "out/sorted.txt"}),
    ("text.tidy", {"change": "crlf"}),
    ("text.recode", {"path": "DIRTY", "encoding": "utf-16"}),
    ("data.convert", {"path": "table.csv", "format": "json"}),
    ("data.save_rows", {"path": "table.csv", "columns": ["name"]}),
    ("data.reformat", {"path": "settings.json"}),
    ("data.set", {"path": "settings.json", "key": "port", "value": "81"}),
]


def built_in_changes():
    folder = Path(__file__).parents[2] / "capabilities"
    maps = [yaml.safe_load(path.read_text()) for glob in MAPS for path in folder.glob(f"{glob}.yaml")]
    return {name: one for each in maps for name, one in each["capabilities"].items() if one["effect"] != "safe"}


def test_every_change_is_covered():
    changes = built_in_changes()
    assert {name for name, one in changes.items() if "undo" not in one} == CANNOT_BE_UNDONE
    assert {name for name, *_ in CHANGES} == changes.keys() - CANNOT_BE_UNDONE


def sh(box, line):
    done = subprocess.run(line, shell=True, cwd=box.folder, env=box.env, capture_output=True, text=True)
    return done.stdout


def make_mess(box, rng):
    """Returns the name of a file with edits that aren't staged."""

    def text():
        return "".join(f"line {rng.random()}\n" for _ in range(rng.randint(2, 6)))

    for name in NAMES:
        box.write(name, text()).chmod(rng.choice([0o644, 0o600, 0o755]))
    box.write("table.csv", "name,age\nAda,36\n")
    box.write("settings.json", '{"port": 80}')
    box.write(".gitignore", "build/\n*.log\n")
    box.write("shared.txt", "base\n")
    box.make_repository()
    sh(
        box,
        """git tag -a v1 -m one
        git switch -c rival; echo theirs > shared.txt; git commit -am theirs
        git switch -c topic v1; mkdir topic; echo new > topic/new.txt; git rm README.md; git add .; git commit -m topic
        git switch main; echo ours > shared.txt; git commit -am ours; echo more > more; git add .; git commit -m more
        git init --bare -b main ../remote.git; git remote add origin ../remote.git; git push -u origin main
        echo earlier >> a.txt; git stash -m earlier
        mkdir -p empty/inside; ln -s shared.txt link; ln -s nowhere broken""",
    )
    dirty, staged, both, deleted, _ = rng.sample(NAMES, len(NAMES))
    for name in (staged, both, "added.txt"):
        box.write(name, text())
        box.git("--literal-pathspecs", "add", name)
    for name in (dirty, both, "scratch/notes.txt", "build/out.bin", "src/run.log", "src/untracked.txt"):
        box.write(name, text()).chmod(rng.choice([0o644, 0o600]))
    if rng.random() < 0.5:
        (box.folder / deleted).unlink()
    return dirty


def state_of(box):
    files = {}
    for path in box.folder.parent.rglob("*"):
        name = path.relative_to(box.folder.parent)
        if name.parts[:2] != (box.folder.name, ".git") and name.parts[0] not in ("remote.git", "data"):
            content = os.readlink(path) if path.is_symlink() else path.is_file() and path.read_bytes()
            files[str(name)] = path.lstat().st_mode, content
    queries = (
        "git ls-files --stage -v",
        "git for-each-ref --format='%(refname) %(objectname) %(symref)'",
        "cat .git/HEAD .git/config",
        "git stash list --format='%H %gs'",
        "git worktree list",
        "git status | sed 1d",
    )
    return files | {query: sh(box, query) for query in queries}


def set_up(box, tmp_path, seed):
    (tmp_path / "data").mkdir()
    box.env |= {
        "ROUTER_SESSION": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path / "data"),
        "GIT_CONFIG_GLOBAL": str(tmp_path / "gitconfig"),
    }
    rng = random.Random(seed)
    return rng, make_mess(box, rng)


def call(box, name, values, dirty):
    given = json.dumps(values).replace("DIRTY", dirty).replace("REMOTE", f"file://{box.folder.parent}/remote.git")
    return box.run("call", name, given, "--yes")


RUNNABLE = [(name, values, "".join(line)) for name, values, *line in CHANGES if values is not None]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("name", "values", "preparation"), RUNNABLE, ids=[name for name, *_ in RUNNABLE])
def test_a_change_is_undone(box, tmp_path, name, values, preparation, seed):
    _, dirty = set_up(box, tmp_path, f"{seed} {name} {values}")
    sh(box, preparation)
    before = state_of(box)
    done = call(box, name, values, dirty)
    if name != "files.chmod":  # its files can no longer be looked at
        assert state_of(box) != before, done.stderr
    undone = box.run("undo", "--yes")
    assert undone.returncode == 0, undone.stderr
    assert state_of(box) == before


@pytest.mark.parametrize("seed", range(len(SEEDS) * 4))
def test_a_run_of_changes_is_undone_in_reverse(box, tmp_path, seed):
    rng, dirty = set_up(box, tmp_path, seed)
    # A new repository's files are git's own, and change when it is only looked at.
    fitting = [one for one in RUNNABLE if one[0] not in ("files.chmod", "git.add_worktree", "git.clone", "git.init")]
    states = [state_of(box)]
    for name, values, _ in rng.sample(fitting, 10):
        call(box, name, values, dirty)
        if len(box.run("undo", "--list", "--json").stdout.splitlines()) == len(states):
            states.append(state_of(box))
        assert state_of(box) == states[-1], name
    for earlier in reversed(states[:-1]):
        undone = box.run("undo", "--yes")
        assert undone.returncode == 0, undone.stderr
        assert state_of(box) == earlier, undone.stdout
