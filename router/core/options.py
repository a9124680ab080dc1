"""Whether an option takes the word after it, which decides if it is dropped with a value that was left out.

A command's text can't tell: `head -n {{count}}` and `ls -l {{path}}` look alike. Dropping a switch such as `--dry-run`
would be dangerous, and so would asking an unknown program for its help. So only what is listed here counts as known.
"""

import os
import re
from collections.abc import Sequence
from itertools import pairwise

OPTION = re.compile(r"--?[A-Za-z][\w-]*")

_DIFF = "-O -S -G -I --diff-filter --output --word-diff-regex --ignore-matching-lines"
_LOG = (
    f"{_DIFF} -n -L --max-count --skip --since --after --until --before --author --committer --grep --date --glob"
    " --exclude --encoding"
)
_GREP = (
    "-e -f -m -A -B -C -d -D --regexp --file --max-count --after-context --before-context --context --include"
    " --exclude --exclude-dir --exclude-from --label --binary-files --devices --directories"
)
_REMOTE = "-o -j --depth --deepen --shallow-since --shallow-exclude --jobs --upload-pack --server-option"
_COPY = "-t -S --target-directory --suffix"

# Each program's options that take a value. Its other options are switches.
_ALL = {
    "cat": "",
    "cp": _COPY,
    "cut": "-b -c -d -f --bytes --characters --delimiter --fields --output-delimiter",
    "date": "-d -f -r -s --date --file --reference --set",
    "df": "-B -t -x --block-size --type --exclude-type",
    "du": "-B -d -t -X --block-size --max-depth --threshold --exclude --exclude-from --time-style",
    "free": "-c -s --count --seconds",
    "grep": _GREP,
    "head": "-n -c --lines --bytes",
    "ln": _COPY,
    "ls": "-I -T -w --ignore --hide --tabsize --width --sort --time --time-style --format --block-size",
    "mkdir": "-m --mode",
    "mv": _COPY,
    "rm": "",
    "seq": "-f -s --format --separator",
    "sort": "-k -o -S -t -T --key --output --buffer-size --field-separator --temporary-directory --sort --parallel",
    "tail": "-n -c -s --lines --bytes --sleep-interval --pid",
    "uniq": "-f -s -w --skip-fields --skip-chars --check-chars",
    "wc": "--files0-from",
    "git add": "--chmod --pathspec-from-file",
    "git blame": "-L -S --since --date --ignore-rev --ignore-revs-file --contents",
    "git branch": "-u --set-upstream-to --contains --no-contains --merged --no-merged --points-at --sort --format",
    "git checkout": "-b -B --orphan --conflict --pathspec-from-file",
    "git clean": "-e --exclude",
    "git clone": f"{_REMOTE} -b -c -u --branch --origin --config --reference --template --filter --separate-git-dir",
    "git commit": "-m -F -C -c -t --message --file --author --date --fixup --squash --template --cleanup --trailer",
    "git diff": _DIFF,
    "git fetch": f"{_REMOTE} --filter --refmap",
    "git log": _LOG,
    "git ls-files": "-x -X --exclude --exclude-from --exclude-per-directory --with-tree --format",
    "git ls-tree": "--format",
    "git merge": "-m -F -s -X --message --file --strategy --strategy-option --cleanup",
    "git pull": f"{_REMOTE} -s -X --strategy --strategy-option",
    "git push": "-o --push-option --repo --receive-pack --exec",
    "git rebase": "-s -X -x -C --onto --strategy --strategy-option --exec",
    "git reflog": _LOG,
    "git reset": "--pathspec-from-file",
    "git restore": "-s --source --conflict --pathspec-from-file",
    "git show": _LOG,
    "git stash": "-m -n --message --pathspec-from-file",
    "git status": "",
    "git switch": "-c -C --create --force-create --orphan --conflict",
    "git tag": "-m -F -u --message --file --local-user --contains --no-contains --points-at --sort --format",
}
# Only some of the options that take a value. Nothing is known of the others.
_SOME = {
    "curl": "-A -d -F -H -m -o -u -X --data --header --max-time --output --request --retry",
    "docker logs": "-n --tail --since --until",
    "find": "-name -iname -path -type -size -mtime -mmin -newer -user -perm -maxdepth -mindepth",
    "journalctl": "-g -n -p -S -u -U --grep --lines --priority --since --unit --until",
    "kubectl": "-c -l -n -o --container --context --namespace --output --selector --since --tail",
    "make": "-C -f -j --directory --file --jobs",
    "ping": "-c -i -s -W",
    "pytest": "-k -m -n -p --maxfail --durations",
    "rg": "-A -B -C -e -g -m -t -T --context --glob --max-count --max-depth --type",
    "ssh": "-F -i -J -l -L -o -p -R",
    "tree": "-I -L -P",
}


def takes_value(words: Sequence[str], parameter: str) -> bool | None:
    """`words` is a command up to the option, and `parameter` is the placeholder after it. None means unknown."""
    program, option = os.path.basename(words[0]), words[-1]
    names = (program, f"{program} {_subcommand(words)}")
    for name in names:
        if name in _ALL:
            last = option if option.startswith("--") else f"-{option[-1]}"  # of several letters, as in `-rnm`
            return last in _ALL[name].split()
    if any(option in _SOME.get(name, "").split() for name in names):
        return True
    spelt = parameter.replace("_", "-").casefold()
    return True if option in (f"--{spelt}", f"--max-{spelt}", f"--min-{spelt}") else None


def _subcommand(words: Sequence[str]) -> str:
    plain = (word for before, word in pairwise(words) if before not in ("-C", "-c"))
    return next((word for word in plain if not word.startswith("-")), "")
