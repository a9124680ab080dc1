# Prints the project's state as lines of a name, a tab and a value. The names are ./PATH, HEAD, index, config, stash,
# heads/BRANCH, tags/TAG, origin/heads/BRANCH and origin/tags/TAG. Remote-tracking refs are left out: a read may fetch.

find . -mindepth 1 -path ./.git -prune -o -printf '%p\t%y %m %l\n'
find . -path ./.git -prune -o -type f -exec cksum {} + | sed -E 's/^([0-9]+ [0-9]+) (.*)/\2\t\1/'
printf 'HEAD\t%s\n' "$(git symbolic-ref -q HEAD || git rev-parse HEAD)"
git ls-files --stage | sed 's/^/index\t/'
git config --local --list | sed 's/^/config\t/'
git stash list --format='stash%x09%H'
git for-each-ref --format='%(refname:lstrip=1)%09%(objectname)' refs/heads refs/tags
git -C ../origin.git for-each-ref --format='origin/%(refname:lstrip=1)%09%(objectname)'
