"""Each git command, run for real on a copy of one repository. A row is a setup, a call, and what must hold after it."""

import json
import os
import shutil
import subprocess

import pytest
from harness import finish
from safety_support import answer

HISTORY = r"""
git init -q -b main work && cd work && git config user.name Me && git config user.email me@example.com
save() { git add -A; GIT_AUTHOR_NAME=$1 GIT_AUTHOR_DATE=$2T12:00 GIT_COMMITTER_DATE=$2T12:00 git commit -qm "$3"; }
mkdir -p src/pkg; echo '*.log' > .gitignore; echo one > a.txt; echo gone > src/old.txt; save Ana 2021-03-01 start
printf 'def f():\n    return 1\n' > src/pkg/m.py; save Bo 2022-05-01 module; git tag v1; git branch merged
git rm -q src/old.txt; sed -i.bak s/1/LIMIT/ src/pkg/m.py; rm src/pkg/*.bak; save Ana 2023-07-01 limit
git tag -a v2 -m second
git switch -qc topic; echo t > t.txt; save Bo 2023-08-01 topical; git switch -q main
git clone -q --bare . ../origin.git; git remote add origin ../origin.git; git fetch -q; git branch -qu origin/main
echo two > a.txt; save Ana 2024-01-01 fourth; echo b > b.txt; save Me 2024-02-01 fifth
"""
HELPERS = """
is() { [ "$1" = "$2" ] || { echo "got [$1], wanted [$2]"; return 1; }; }
log() { echo $(git log --format=%s "$@"); }
st() { git status --short | tr '\\n' /; }
far() { git --git-dir=../origin.git "$@"; }
clash() { git switch -qc other v2; echo theirs > a.txt; git commit -qam clash; git switch -q main; git $1 other || :; }
ahead() { git push -q origin topic:main; git fetch -q; }
"""
EDITS = "echo staged > a.txt; echo n > new.txt; git add -A; echo edited > a.txt; echo edited > b.txt; echo u > u.txt"
SUBMODULE = "git submodule -q add ./../origin.git lib; git commit -qm lib"
SUBJECTS = ("start", "module", "limit", "topical", "fourth", "fifth")

# The commits that are printed, by their subjects.
COMMITS = [
    ("log", {"count": 2, "style": "oneline"}, "fifth fourth"),
    ("log", {"period": "2022-01-01T00:00:00/2023-01-01T00:00:00"}, "module"),
    ("log", {"since": "2022-01-01", "until": "2023-12-01", "reverse": True}, "module limit"),
    ("log", {"author": "bo", "all": True, "style": "graph"}, "topical module"),
    ("log", {"mine": True}, "fifth"),
    ("log", {"message": "MODU"}, "module"),
    ("log", {"content": "LIMIT"}, "limit"),
    ("log", {"base": "v1", "branch": "v2"}, "limit"),
    ("log", {"base": "v1", "author": "ana"}, "fourth limit"),
    ("log", {"branch": "topic", "count": 1, "merges": "without"}, "topical"),
    ("log", {"unpushed": True}, "fifth fourth"),
    ("log", {"unpulled": True}, ""),
    ("log", {"path": "m.py", "follow": True}, "limit module"),
    ("first_commit", {}, "start"),
    ("first_commit", {"count": 2}, "start module"),
    ("first_commit", {"path": "b.txt"}, "fifth"),
    ("deleted_files", {}, "limit"),
    ("deleted_files", {"path": "old.txt"}, "limit"),
    ("line_history", {"path": "src/pkg/m.py", "line": 1}, "module"),
    ("line_history", {"path": "src/pkg/m.py", "function": "f"}, "limit module"),
    ("merge_base", {"branch": "topic"}, "limit"),
    ("show", {"revision": "v1", "style": "message"}, "module"),
]

# What the native command prints.
READS = [
    (EDITS, "status", {"short": True}, "git status -sb"),
    (EDITS, "diff", {"style": "stat", "with_staged": True}, "git diff --stat HEAD"),
    (EDITS, "diff_staged", {"style": "names"}, "git diff --staged --name-status"),
    ("", "compare", {"target": "v1", "other": "v2", "path": "m.py"}, "git diff v1 v2 src/pkg"),
    ("", "compare", {"target": "main", "other": "topic", "since_fork": True}, "git diff v2 topic"),
    ("", "compare", {"target": "topic", "since_fork": True, "style": "names"}, "git diff --name-status v2 main"),
    ("clash merge", "conflicts", {}, "echo a.txt"),
    (EDITS, "files", {"kind": "untracked"}, "echo u.txt"),
    ("touch x.log", "files", {"kind": "ignored"}, "echo x.log"),
    ("", "files", {"count": True}, "echo 4"),
    ("", "files", {"revision": "v1", "path": "src"}, "echo src/old.txt src/pkg/m.py"),
    ("", "check_ignore", {"path": "x.log"}, "git check-ignore -v x.log"),
    ("", "check_ignore", {"path": "a.txt"}, "echo git does not ignore a.txt"),
    ("", "branches", {"where": "remote"}, "git branch -r"),
    ("", "branches", {"state": "unmerged"}, "echo topic"),
    ("", "branches", {"state": "merged", "into": "v1"}, "echo merged"),
    ("", "branches", {"contains": "v2", "order": "oldest"}, "echo topic '*' main"),
    ("", "branches", {"name": "opi", "verbose": True}, "git branch -vv --list topic"),
    ("", "root", {}, "pwd -P"),
    ("", "count_commits", {}, "echo 5"),
    ("", "count_commits", {"author": "ana", "period": "2023-01-01T00:00:00/2024-01-01T00:00:00"}, "echo 1"),
    ("", "count_commits", {"base": "v1"}, "echo 3"),
    ("", "count_commits", {"mine": True, "unpushed": True}, "echo 1"),
    ("ahead", "count_commits", {"unpulled": True}, "echo 1"),
    ("", "contributors", {}, "echo 3 Ana 1 Bo 1 Me"),
    ("", "contributors", {"count": 1, "path": "a.txt"}, "echo 2 Ana"),
    ("", "most_changed", {"count": 1, "author": "ana", "path": "a.txt"}, "echo 2 a.txt"),
    ("", "show", {"style": "names"}, "git show --name-status"),
    ("", "show_file", {"path": "a.txt", "revision": "v1"}, "echo one"),
    ("", "show_file", {"path": "a.txt", "ago": 2}, "echo one"),
    ("", "blame", {"path": "src/pkg/m.py", "line": 1}, "git blame -L1,1 src/pkg/m.py"),
    ("", "blame", {"path": "src/pkg/m.py", "function": "f", "revision": "v1"}, "git blame v1 src/pkg/m.py"),
    ("", "hash", {"revision": "v2", "short": True}, "git rev-parse --short HEAD~2"),
    ("", "reflog", {"count": 2}, "git reflog -2"),
    (f"{EDITS}; git stash -q", "stash_show", {}, "git stash show -p"),
    (f"{EDITS}; git stash -q", "stash_show", {"names": True}, "git stash show"),
    ("", "tags", {"contains": "HEAD~2", "messages": True}, "echo v2 second"),
    ("", "tags", {"by_date": True, "name": "1"}, "echo 2022-05-01 v1 module"),
    ("", "tags", {"remote": True}, "git ls-remote --tags --refs"),
    ("", "latest_tag", {}, "echo v2"),
    ("", "latest_tag", {"distance": True}, "git describe"),
    ("", "worktrees", {}, "git worktree list"),
    ("", "upstream", {}, "git branch -vv --list main"),
    ("", "remotes", {"remote": "origin"}, "echo ../origin.git"),
    ("", "remotes", {"details": True}, "git remote show origin"),
    ("", "identity", {}, "echo local user.name Me local user.email me@example.com"),
    ("", "config", {"key": "user.name"}, "echo Me"),
    ("", "config", {"scope": "local"}, "git config --local -l"),
    ("git config alias.s status", "config", {"aliases": True}, "echo alias.s status"),
    (SUBMODULE, "submodules", {}, "git submodule status"),
    ("", "size", {}, "git count-objects -vH"),
    ("echo x | git hash-object -w --stdin", "fsck", {}, "git fsck"),
]

CHANGES = [
    (EDITS, "stage", {"tracked": True}, 'is "$(st)" "M  a.txt/M  b.txt/A  new.txt/?? u.txt/"'),
    ("touch x.log", "stage", {"paths": ["x.log"], "force": True}, 'is "$(st)" "A  x.log/"'),
    (EDITS, "commit", {"message": "m", "all": True}, 'is "$(st)$(log -1)" m'),
    (EDITS, "commit", {"message": "m", "tracked": True}, 'is "$(st)" "?? u.txt/"'),
    (EDITS, "commit", {"message": "m", "paths": ["u.txt"]}, 'is "$(st)" "MM a.txt/ M b.txt/A  new.txt/"'),
    ("", "commit", {"message": "m", "empty": True, "signoff": True}, "git log -1 | grep Signed-off"),
    (EDITS, "amend", {"paths": ["u.txt"]}, 'is "$(st)$(log -2)" "MM a.txt/ M b.txt/A  new.txt/fifth fourth"'),
    (EDITS, "amend", {"all": True}, 'is "$(st)$(log -2)" "fifth fourth"'),
    (
        "",
        "amend",
        {"author": "Cy <c@example.com>", "date": "2020-02-02"},
        "git log -1 | grep -c -e Cy -e 2020 | grep 2",
    ),
    (EDITS, "discard", {}, 'is "$(st)$(cat a.txt)" "M  a.txt/A  new.txt/?? u.txt/staged"'),
    (EDITS, "discard", {"paths": ["a.txt"]}, 'is "$(st)" "M  a.txt/ M b.txt/A  new.txt/?? u.txt/"'),
    (EDITS, "discard", {"staged": True}, 'is "$(st)" "?? u.txt/"'),
    (EDITS, "discard", {"staged": True, "untracked": True}, 'is "$(st)" ""'),
    ("echo x > src/pkg/m.py", "discard", {"paths": ["m.py"]}, 'is "$(st)" ""'),
    ("touch u.txt src/u.txt src/x.log", "clean", {"paths": ["src"]}, "ls u.txt src/x.log && [ ! -e src/u.txt ]"),
    ("touch u.txt x.log", "clean", {"ignored": "only"}, "ls u.txt && [ ! -e x.log ]"),
    ("", "restore_file", {"paths": ["a.txt"], "revision": "v1"}, 'is "$(st)$(cat a.txt)" " M a.txt/one"'),
    ("", "restore_file", {"paths": ["a.txt"], "ago": 2}, "grep one a.txt"),
    ("rm a.txt", "recover_file", {"path": "a.txt"}, 'is "$(st)" ""'),
    ("git rm -q a.txt", "recover_file", {"path": "a.txt"}, 'is "$(st)" ""'),
    ("", "recover_file", {"path": "old.txt"}, "grep gone src/old.txt"),
    ("", "untrack", {"paths": ["a.txt"]}, 'is "$(st)" "D  a.txt/?? a.txt/"'),
    ("touch x.log; git add -f x.log; git commit -qm x", "untrack_ignored", {}, 'ls x.log; is "$(st)" "D  x.log/"'),
    ("printf x > .gitignore", "ignore", {"patterns": ["*.o", "out/"]}, 'is "$(xargs < .gitignore)" "x *.o out/"'),
    ("echo x > a.txt", "hide_changes", {"paths": ["a.txt"]}, 'is "$(st)" ""'),
    (
        "git update-index --assume-unchanged a.txt; echo x > a.txt",
        "hide_changes",
        {"paths": ["a.txt"], "undo": True},
        'is "$(st)" " M a.txt/"',
    ),
    ("", "remove", {"paths": ["a.txt"]}, 'is "$(st)" "D  a.txt/"'),
    ("", "move", {"source": "a.txt", "destination": "c.txt"}, 'is "$(st)" "R  a.txt -> c.txt/"'),
    (EDITS, "stash", {"untracked": True}, 'is "$(st)" ""'),
    ("echo x | tee a.txt b.txt", "stash", {"paths": ["b.txt"]}, 'is "$(st)" " M a.txt/"'),
    (EDITS, "stash", {"only": "unstaged"}, 'is "$(st)" "M  a.txt/A  new.txt/?? u.txt/"'),
    ("for n in 1 2; do echo $n > a.txt; git stash -q; done", "stash_pop", {"index": 1}, "grep 1 a.txt"),
    (f"{EDITS}; git stash -q", "stash_pop", {"keep": True}, "grep edited a.txt; git stash list | grep WIP"),
    (f"{EDITS}; git stash -q", "stash_pop", {"branch": "kept"}, "git branch --show-current | grep kept"),
    ("for n in 1 2; do echo $n > a.txt; git stash -qm $n; done", "stash_drop", {}, 'is "$(log -g stash)" "On main: 1"'),
    (f"{EDITS}; git stash -q; git stash -qu", "stash_drop", {"all": True}, 'is "$(git stash list)" ""'),
    ("", "undo_commit", {"count": 2}, 'is "$(st)$(log -1)" "M  a.txt/A  b.txt/limit"'),
    ("", "undo_commit", {"revision": "v2", "unstage": True}, 'is "$(st)" " M a.txt/?? b.txt/"'),
    (EDITS, "reset_hard", {}, 'is "$(st)$(log -1)" "?? u.txt/fifth"'),
    ("", "reset_hard", {"revision": "v1"}, 'is "$(st)$(log -1)" module'),
    ("", "reset_hard", {"last": True}, 'is "$(st)$(log -1)" fourth'),
    ("", "reset_hard", {"count": 3}, 'is "$(log -1)" module'),
    ("", "reset_hard", {"upstream": True}, 'is "$(log -1)" limit'),
    ("git merge -q --no-edit topic", "undo_operation", {"operation": "merge"}, 'is "$(st)$(log -1)" fifth'),
    ("clash merge", "undo_operation", {"operation": "merge"}, 'is "$(st)$(log -1)" fifth'),
    ("git rebase -q topic", "undo_operation", {"operation": "rebase"}, 'is "$(log -3)" "fifth fourth limit"'),
    ("ahead; git pull -qr", "undo_operation", {"operation": "pull"}, 'is "$(log -3)" "fifth fourth limit"'),
    ("git reset -q --hard v1", "undo_operation", {"operation": "reset"}, 'is "$(st)$(log -1)" fifth'),
    (
        "echo x > a.txt; git commit -qa --amend -m x",
        "undo_operation",
        {"operation": "amend"},
        'is "$(st)$(log -1)" "M  a.txt/fifth"',
    ),
    ("", "squash", {"count": 2}, 'is "$(st)$(log -2) $(git log -1 --format=%b)" "fourth limit fifth"'),
    ("", "squash", {"count": 3, "message": "m"}, 'is "$(st)$(log -2)" "m module"'),
    ("", "squash", {"base": "topic", "message": "m"}, 'is "$(st)$(log -2)" "m limit"'),
    ("", "squash", {"base": "v1"}, 'is "$(log -2)" "limit module"; ls b.txt'),
    ("", "drop_commit", {"revision": "HEAD~1"}, 'is "$(log -2)" "fifth limit"'),
    ("", "revert", {"count": 2}, "git diff --exit-code v2; git rev-list --count HEAD | grep 7"),
    ("git merge -q --no-edit topic", "revert", {"no_commit": True}, 'is "$(st)" "D  t.txt/"'),
    ("git switch -q topic", "cherry_pick", {"revision": "main~1", "through": "main"}, 'is "$(log -2)" "fifth fourth"'),
    ("git switch -q topic", "cherry_pick", {"revision": "main", "also": ["main~1"]}, 'is "$(log -2)" "fourth fifth"'),
    ("clash merge; echo x > b.txt", "resolve", {"side": "theirs"}, 'is "$(st)$(cat a.txt)" "M  a.txt/ M b.txt/theirs"'),
    ("clash merge", "resolve", {"side": "ours", "paths": ["a.txt"]}, 'is "$(st)$(cat a.txt)" two'),
    ("clash rebase", "resolve", {"side": "mine"}, "grep -x two a.txt"),
    ("clash rebase", "resolve", {"side": "mine", "paths": ["a.txt"]}, "grep -x two a.txt"),
    *[
        (f"clash {one}; echo x > a.txt; git add a.txt", "continue", {}, "is $(git status | wc -l) 5")
        for one in ("rebase", "merge", "cherry-pick", "revert")
    ],
    ("clash rebase", "skip", {}, 'is "$(log -2)" "fifth clash"'),
    ("clash cherry-pick", "skip", {}, 'is "$(st)$(log -1)" fifth'),
    ("", "bisect_start", {"good": "v1"}, "git bisect log | grep 'good.*module'"),
    ("git bisect start", "bisect_mark", {"verdict": "bad"}, "git bisect log | grep 'bad.*fifth'"),
    ("git bisect start @ v1", "bisect_run", {"command": "grep one a.txt"}, 'is "$(log -1 bisect/bad)" fourth'),
    ("git bisect start @ v1", "bisect_reset", {}, "git symbolic-ref HEAD"),
    ("", "create_branch", {"name": "fix", "start": "v1"}, 'is "$(git branch --show-current) $(log -1)" "fix module"'),
    (
        "",
        "create_branch",
        {"name": "fix", "stay": True},
        'is "$(git branch --show-current) $(log -1 fix)" "main fifth"',
    ),
    ("", "create_branch", {"name": "site", "orphan": True}, "git status | grep 'No commits'"),
    ("", "switch_back", {}, 'is "$(log -1)" topical'),
    ("", "checkout_commit", {"revision": "v1"}, 'is "$(git branch --show-current)$(log -1)" module'),
    ("", "merge", {"branch": "origin/topic", "how": "squash"}, 'is "$(st)" "A  t.txt/"'),
    (
        "",
        "merge",
        {"branch": "topic", "into": "merged", "how": "merge_commit", "message": "m"},
        "log -1 merged | grep -x m",
    ),
    ("clash log", "merge", {"branch": "other", "prefer": "theirs"}, "grep -x theirs a.txt"),
    ("", "merge_into", {"target": "merged"}, 'is "$(git branch --show-current) $(log -1)" "merged fifth"'),
    (
        "echo x > .gitignore",
        "rebase",
        {"branch": "main", "moved": "topic", "autostash": True},
        "log -2 topic | grep fifth",
    ),
    ("", "delete_branch", {"branch": "topic", "also": ["merged"], "force": True}, 'is "$(git branch)" "* main"'),
    ("git branch develop v1", "delete_merged_branches", {}, 'is "$(git branch | xargs)" "develop * main topic"'),
    ("", "tag", {"name": "v3", "message": "m", "revision": "topic"}, 'is "$(git describe topic)" v3'),
    ("", "tag", {"name": "v3", "kind": "annotated"}, 'is "$(git describe)" v3'),
    ("", "delete_tag", {"name": "v1"}, 'is "$(git tag) $(far tag | xargs)" "v2 v1 v2"'),
    ("", "delete_tag", {"name": "v1", "where": "remote"}, 'is "$(far tag) $(git tag | xargs)" "v2 v1 v2"'),
    ("", "delete_tag", {"name": "v1", "where": "both", "remote": "origin"}, 'is "$(git tag) $(far tag)" "v2 v2"'),
    ("", "add_worktree", {"path": "../w", "new_branch": "w", "branch": "topic"}, "ls ../w/t.txt; git rev-parse w"),
    ("", "add_worktree", {"branch": "topic"}, "ls ../work-topic/t.txt"),
    ("git worktree add -q ../w", "remove_worktree", {"path": "../w"}, "[ ! -e ../w ]"),
    ("git worktree add -q ../w; rm -r ../w", "remove_worktree", {"stale": True}, "is $(git worktree list | wc -l) 1"),
    ("far branch new v1", "fetch", {"branch": "new"}, "git rev-parse origin/new"),
    ("far tag v9 v1", "fetch", {"all": True, "tags": True}, "git rev-parse v9"),
    ("far branch -D merged", "prune", {}, "is $(git branch -r | grep -c merged) 0"),
    ("ahead", "pull", {"how": "rebase"}, 'is "$(log -3)" "fifth fourth topical"'),
    ("", "pull", {"branch": "topic", "how": "merge"}, "ls t.txt"),
    ("git branch new", "push", {"branch": "new"}, 'far rev-parse new; is "$(log -1 origin/main)" limit'),
    ("git branch new", "push", {"all": True}, "far rev-parse new"),
    ("git tag v3", "push", {"with_tags": True}, 'far rev-parse v3; is "$(log -1 origin/main)" fifth'),
    ("git reset -q --hard v1", "force_push", {}, 'is "$(far log -1 --format=%s main)" module'),
    ("git tag v3; git tag v4", "push_tags", {"name": "v3"}, 'is "$(far tag | xargs)" "v1 v2 v3"'),
    ("git tag v3", "push_tags", {}, "far rev-parse v3"),
    ("", "delete_remote_branch", {"branch": "topic"}, "is $(far branch | grep -c topic) 0; git rev-parse topic"),
    ("", "delete_remote_branch", {"branch": "merged", "local": True}, "is $(git branch -a | grep -c merged) 0"),
    ("", "set_upstream", {"branch": "topic"}, "git rev-parse topic@{u}"),
    ("", "set_upstream", {"upstream": "origin/topic"}, 'is "$(log -1 @{u})" topical'),
    ("", "set_upstream", {"unset": True}, 'is "$(git config branch.main.remote)" ""'),
    ("", "add_remote", {"name": "up", "url": "../origin.git"}, "git fetch up"),
    ("", "set_remote_url", {"url": "../moved.git"}, "git remote -v | grep moved"),
    ("", "rename_remote", {"name": "up"}, "is $(git remote) up"),
    ("", "remove_remote", {"remote": "origin"}, 'is "$(git remote)" ""'),
    ("", "clone", {"url": "../origin.git", "folder": "c", "branch": "topic", "shallow": True}, "ls c/t.txt"),
    ("", "init", {"folder": "n", "branch": "trunk", "bare": True}, "grep trunk n/HEAD"),
    ("", "set_identity", {"name": "A B", "email": "a@example.com"}, "git var GIT_AUTHOR_IDENT | grep 'A B <a@'"),
    ("", "set_config", {"key": "pull.rebase", "value": "true"}, "git config pull.rebase"),
    ("", "set_config", {"setting": "editor", "value": "code -w"}, 'is "$(git config core.editor)" "code -w"'),
    ("", "set_config", {"alias": "s", "value": "status"}, "git s"),
    ("", "unset_config", {"key": "user.name"}, 'is "$(git config user.name)" ""'),
    ("", "add_submodule", {"url": "./../origin.git", "path": "lib"}, "ls lib/a.txt"),
    (f"{SUBMODULE}; git submodule -q deinit lib", "update_submodules", {}, "ls lib/a.txt"),
    (SUBMODULE, "remove_submodule", {"path": "lib"}, "[ ! -e lib ]"),
    ("", "archive", {"revision": "v1", "output": "s.tar.gz"}, "tar tzf s.tar.gz | grep old.txt"),
    ("", "archive", {}, "grep -aq a.txt export.zip"),
    (EDITS, "save_patch", {}, "git reset -q --hard; git apply changes.patch; grep edited a.txt"),
    ("", "save_patch", {"count": 2, "output": "p"}, "is $(grep -c ^Subject p) 2"),
    ("", "save_patch", {"last": True, "output": "p"}, "grep 'PATCH. fifth' p"),
    ("", "save_patch", {"revision": "topic", "output": "p"}, "grep 'PATCH. topical' p"),
    ("git diff v2 topic > p", "apply_patch", {"path": "p"}, "ls t.txt"),
    ("git format-patch -1 --stdout topic > p", "apply_patch", {"path": "p", "commit": True}, 'is "$(log -1)" topical'),
    ("", "gc", {}, "ls .git/objects/pack/*.pack"),
]

# Each says why, and leaves everything as it was.
REFUSALS = [
    ("mkdir d; touch d/m.py; echo x > src/pkg/m.py", "discard", {"paths": ["m.py"]}, "2 files are called"),
    (EDITS, "squash", {"count": 2}, "staged"),
    ("", "squash", {}, "how many"),
    ("", "undo_operation", {"operation": "merge"}, "not the last thing"),
    ("", "drop_commit", {"revision": "topic"}, "not on this branch"),
    ("clash rebase", "continue", {}, "unresolved"),
    ("", "continue", {}, "under way"),
    ("clash merge; echo x > b.txt", "resolve", {"side": "ours", "paths": ["b.txt"]}, "no conflict"),
    ("", "edit_history", {"count": 2}, "needs a terminal"),
    ("ahead", "force_push", {}, "rejected"),
    ("", "fetch", {"branch": "+topic:merged"}, "must be"),
    ("", "push_tags", {"name": "+v1"}, "must be"),
    ("", "archive", {"output": "a.txt"}, "name already"),
    ("", "save_patch", {"output": "a.txt"}, "name already"),
    ("", "recover_file", {"path": "never.txt"}, "No commit"),
    ("", "line_history", {"path": "a.txt"}, "which lines"),
]

PREVIEWS = [
    (EDITS, "discard", {}, "b.txt", "new.txt"),
    (EDITS, "discard", {"staged": True}, "new.txt", "u.txt"),
    (EDITS, "commit", {"message": "m", "all": True}, "u.txt", "m.py"),
    ("touch u.txt src/v.txt", "clean", {"paths": ["src"]}, "v.txt", "u.txt"),
    ("", "reset_hard", {"upstream": True}, "fourth", "limit"),
    ("", "undo_commit", {"count": 2}, "fourth", "limit"),
    ("git branch new HEAD~", "push", {"branch": "new"}, "fourth", "fifth"),
    ("", "delete_merged_branches", {}, "merged\r\n", "topic"),
]


def rows(table):
    names = [row[-3] for row in table]
    return pytest.mark.parametrize("row", table, ids=names)


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    folder = tmp_path_factory.mktemp("history")
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    subprocess.run(["sh", "-ec", HISTORY], cwd=folder, env=env, check=True)
    return folder


@pytest.fixture
def work(box, history):
    shutil.copytree(history, box.folder.parent, dirs_exist_ok=True)
    box.env |= {"GIT_ALLOW_PROTOCOL": "file", "GIT_EDITOR": "false"}
    shell(box, "git status")
    return box


def shell(box, line):
    done = subprocess.run(["sh", "-ec", HELPERS + line], cwd=box.folder, env=box.env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def call(box, name, values):
    return box.run("call", f"git.{name}", json.dumps(values), "--yes")


def succeeds(box, name, values):
    done = call(box, name, values)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@rows(COMMITS)
def test_history_questions(work, row):
    name, values, wanted = row
    assert [word for word in succeeds(work, name, values).split() if word in SUBJECTS] == wanted.split()


@rows(READS)
def test_reads(work, row):
    setup, name, values, native = row
    shell(work, setup)
    assert succeeds(work, name, values).split() == shell(work, native).split() != []


@rows(CHANGES)
def test_changes(work, row):
    setup, name, values, check = row
    shell(work, setup)
    succeeds(work, name, values)
    shell(work, check)


@rows(REFUSALS)
def test_refusals(work, row):
    setup, name, values, reason = row
    shell(work, setup)
    state = "st; git diff; git show-ref; far show-ref"
    before, done = shell(work, state), call(work, name, values)
    assert done.returncode and reason in done.stderr, done.stderr
    assert shell(work, state) == before


@pytest.mark.parametrize(("setup", "name", "values", "shown", "absent"), PREVIEWS)
def test_a_question_shows_what_would_change(work, setup, name, values, shown, absent):
    shell(work, setup)
    child = work.spawn("call", f"git.{name}", json.dumps(values))
    child.expect(r"\[[yY]/[nN]")
    child.close()
    assert shown in child.before and absent not in child.before


@pytest.mark.parametrize(
    ("setup", "name", "values"),
    [
        ("", "rebase", {"branch": "other", "autostash": True}),
        ("git push -q origin other:main", "pull", {"autostash": True}),
        ("git config merge.autoStash true", "merge", {"branch": "other"}),
        ("git config rebase.autoStash true", "drop_commit", {"revision": "HEAD~1"}),
        ("GIT_SEQUENCE_EDITOR='echo break >' git rebase -i --autostash other", "continue", {}),
    ],
)
def test_stashed_changes_that_conflict_are_a_failure(work, setup, name, values):
    shell(work, "git switch -qc other; echo o > a.txt; git commit -qam o; git switch -q main; echo mine > a.txt")
    shell(work, setup)
    done = call(work, name, values)
    assert done.returncode == 1 and "last stash" in done.stderr, done.stderr
    shell(work, 'is "$(st)" "UU a.txt/"; git stash show -p | grep mine')


def test_a_subfolder_narrows_nothing(work):
    def there(name, **values):
        done = work.run("call", f"git.{name}", json.dumps(values), "--yes", cwd=work.folder / "src")
        assert done.returncode == 0, done.stderr
        return done.stdout.split()

    there("archive", output="all.tar"), there("archive", output="part.tar", path="pkg")
    assert {"a.txt", "src/pkg/m.py"} <= {*shell(work, "tar tf src/all.tar").split()}
    assert shell(work, "tar tf src/part.tar; rm src/*.tar").split() == ["pkg/", "pkg/m.py"]
    assert (
        "../a.txt" in there("files")
        and there("files", count=True) == ["4"]
        and "a.txt" in there("files", revision="v1")
    )
    assert there("files", path="pkg") == ["pkg/m.py"]
    shell(work, "touch x.log; git add -f x.log; git commit -qm x")
    there("untrack_ignored")
    shell(work, 'is "$(st)" "D  x.log/"; git commit -qm y; echo x >> a.txt; echo x >> src/pkg/m.py')
    work.env["ROUTER_SESSION"] = "subfolder"
    there("diff")
    work.run("stage them", "--yes", cwd=work.folder / "src")
    shell(work, 'is "$(st)" "M  a.txt/M  src/pkg/m.py/"')
    there("save_patch")
    shell(work, "git reset -q --hard")
    work.folder /= "src"
    assert "a.txt" in answer(work, "n", "call", "git.apply_patch", "path=changes.patch")[1]


def test_an_interactive_rebase_runs_on_a_terminal(work):
    editor = {"GIT_SEQUENCE_EDITOR": "sed -i.bak 1d"}
    child = work.spawn("call", "git.edit_history", "count=2", "--yes", env=editor)
    child.expect("Successfully rebased")
    child.close()
    shell(work, 'is "$(log -2)" "fifth limit"')


@pytest.mark.parametrize(
    ("setting", "values", "destination"),
    [
        ("push.default upstream", [], "origin/main"),
        ("push.default upstream", ["branch=feat"], "origin/main"),
        ("push.default upstream", ["with_tags=true"], "origin/feat"),
        ("push.default upstream", ["with_tags=false", "all=false"], "origin/main"),
        ("push.default current", [], "origin/feat"),
        ("push.default matching", [], "origin/feat"),
        ("remote.pushDefault fork", [], "fork/feat"),
        ("push.default simple", ["remote=fork"], "fork/feat"),
    ],
)
def test_the_push_question_names_where_it_goes(repo, setting, values, destination):
    for name in ("origin", "fork"):
        (
            repo.git("clone", "-q", "--bare", ".", f"../{name}.git"),
            repo.git("remote", "add", "-f", name, f"../{name}.git"),
        )
    repo.git("switch", "-c", "feat", "--track", "origin/main"), repo.git("config", *setting.split())
    repo.git("commit", "--allow-empty", "-m", "more")
    status, question = answer(repo, "y", "call", "git.push", *values)
    assert status == 0 and f"feat -> {destination}" in question
    assert repo.git("rev-parse", destination) == repo.git("rev-parse", "HEAD")


@pytest.mark.parametrize(
    ("setup", "values", "listed"),
    [
        ("git config push.followTags true", {}, ["main -> origin/main", "tags, unless origin has them: v2, v3"]),
        ("", {"with_tags": True}, ["main -> origin/main", "tags, unless origin has them: v1, v2, v3"]),
        ("git config remote.origin.push HEAD:refs/for/main", {}, ["main -> origin/refs/for/main"]),
        ("git config remote.origin.push refs/heads/main:refs/heads/far", {"branch": "main"}, ["main -> origin/far"]),
        ("git config remote.origin.push refs/heads/own", {"branch": "main"}, ["main -> origin/main"]),
        (
            "git config remote.origin.push 'refs/heads/o*:refs/heads/me/o*';"
            " git config --add remote.origin.push :refs/heads/merged",
            {},
            ["own -> origin/me/own", "(delete) -> origin/merged"],
        ),
        ("git config remote.origin.push :", {}, [f"{one} -> origin/{one}" for one in ("main", "merged", "topic")]),
        ("git branch -D merged topic", {"all": True}, ["main -> origin/main", "own -> origin/own"]),
    ],
)
def test_the_push_question_lists_every_ref_and_commit(work, setup, values, listed):
    shell(work, "git tag -am three v3; git branch own $(git commit-tree -p v2 -m private @^{tree})")
    shell(work, "echo 'touch hooked' > .git/hooks/pre-push; chmod +x .git/hooks/pre-push")
    shell(work, setup)
    before = shell(work, "git show-ref; far show-ref")
    question = answer(work, "n", "call", "git.push", json.dumps(values))[1]
    lines = [line.strip() for line in question.splitlines()]
    assert sorted(line for line in lines if " -> " in line or line.startswith("tags")) == sorted(listed)
    assert shell(work, "git show-ref; far show-ref; [ ! -e hooked ]") == before
    succeeds(work, "push", values)
    sent = shell(work, "far log --all --format=%s")
    assert [one in question for one in ("private", "fifth")] == [one in sent for one in ("private", "fifth")]


def test_a_push_that_git_would_refuse_is_not_asked_about(work):
    shell(work, "git switch -qc feat --track origin/main")
    child = work.spawn("call", "git.push")
    assert finish(child) == 1
    assert "does not match" in child.before and "branch=NAME" in child.before and "origin/feat" not in child.before


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("force_push", {}),
        ("push_tags", {"name": "v3"}),
        ("delete_remote_branch", {"branch": "merged"}),
        ("delete_tag", {"name": "v1", "where": "remote"}),
    ],
)
def test_other_pushes_send_only_what_they_name(work, name, values):
    shell(work, "git tag v3; git tag -am own own v2; git switch -qc feat; git branch -qu origin/main")
    shell(work, "git config push.followTags true; git config push.default upstream")
    succeeds(work, name, values)
    shell(work, 'is "$(far tag -l own)$(far log -1 --format=%s main)" limit')


def test_a_shallow_clone_says_that_its_history_is_cut_off(repo):
    repo.git("commit", "--allow-empty", "-m", "second")
    repo.git("clone", "-q", "--depth=1", repo.folder.as_uri(), "../shallow")
    shallow = repo.folder.with_name("shallow")
    for name in ("first_commit", "count_commits", "contributors", "most_changed"):
        done = repo.run("call", f"git.{name}", cwd=shallow)
        assert done.returncode and not done.stdout and "cut off" in done.stderr
    done = repo.run("call", "git.blame", "path=README.md", cwd=shallow)
    assert "Demo" in done.stdout and "cut off" in done.stderr
    assert repo.run("call", "git.count_commits", "unpushed=true", cwd=shallow).stdout == "0\n"
    repo.run("call", "git.fetch", "unshallow=true", "--yes", cwd=shallow)
    assert repo.run("call", "git.count_commits", cwd=shallow).stdout == "2\n"
