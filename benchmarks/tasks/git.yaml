- say: which commits haven't I pushed yet
  gold: git log --oneline @{u}..
  check: only_commits 'Document installation' 'Add a health endpoint'
- say: commits by Bob
  gold: git log --author=Bob
  check: only_commits 'Add the cart' 'Raise the timeout'
- say: What got committed back in 2021?
  gold: git log --since=2021-01-01 --until=2022-01-01
  check: only_commits 'Start the project' 'Add the cart'
- say: find the commit that introduced round_price
  gold: git log -S round_price
  check: only_commits 'Fix cents in totals'
- say: git search commit messages for timeout
  gold: git log -i --grep=timeout
  check: only_commits 'Raise the timeout'
- say: show src/config.py as it was in v1.0.0
  gold: git show v1.0.0:src/config.py
  check: says 'TIMEOUT = 30' RETRIES && omits 'TIMEOUT = 60'
- say: who last touched line 2 of src/config.py
  gold: git blame -L 2,2 src/config.py
  check: says Bob && omits '(?=.*Alice).*(RETRIES|HOST)'
- say: list the files that changed between v1.0.0 and v1.1.0
  gold: git diff --name-only v1.0.0 v1.1.0
  check: says cart.py config.py sales.csv && omits legacy.py README '^@@'
- say: commits on feature/search that aren't in main
  gold: git log main..feature/search
  check: only_commits 'Add a search index' 'Rank the results'
- say: which branches are already merged into main?
  gold: git branch --merged main
  check: says fix/typo && omits experiment feature/search
- say: when did src/legacy.py get deleted
  gold: git log --diff-filter=D -- src/legacy.py
  check: only_commits 'Drop the old importer' || only_commits 'Drop the old importer' 'Start the project'
- say: number of commits per author
  gold: git shortlog -sn HEAD
  check: pairs Alice 4 && pairs Bob 2
- say: let me see the diff of what I've staged
  setup: echo 'STAGED = 1' >>src/config.py; git add src/config.py; echo 'Loose words.' >>README.md
  gold: git diff --cached
  check: says 'STAGED = 1' && omits 'Loose words'
- say: whats the most recent tag
  gold: git describe --tags --abbrev=0
  check: first 'v\d+\.\d+\.\d+' v1.1.0
- say: peek inside my last stash without applying it
  setup: echo 'DEBUG = True' >>src/config.py; git stash -q
  gold: git stash show -p
  check: says config.py

- say: undo my last commit but keep the changes
  gold: git reset --soft HEAD~
  check: test "$(subject)" = 'Document installation'
  changes: [heads/main, index]
- say: change the last commit message to "Add a health check"
  gold: git commit --amend -m 'Add a health check'
  check: test "$(subject)" = 'Add a health check' && is_at HEAD~2 origin/main
  changes: [heads/main]
- say: oops, forgot docs/faq.md, add it to the previous commit
  setup: echo 'Is it up?' >>docs/faq.md
  gold: git add docs/faq.md && git commit --amend --no-edit
  check: is_clean && test "$(subject)" = 'Add a health endpoint' && is_at HEAD~2 origin/main
  changes: [heads/main, index]
- say: squash the last 2 commits into one called "Add health and install notes"
  gold: git reset --soft HEAD~2 && git commit -m 'Add health and install notes'
  check: is_clean && is_at HEAD~ origin/main && test "$(subject)" = 'Add health and install notes'
  changes: [heads/main]
- say: I didn't mean to git add README.md, take it out of staging
  setup: echo more >>README.md; echo '# more' >>src/app.py; git add -A
  gold: git restore --staged README.md
  check: test "$(git diff --cached --name-only)" = src/app.py
  changes: [index]
- say: throw away my edits to src/cart.py
  setup: echo broken >>src/cart.py; echo wanted >>README.md
  gold: git restore src/cart.py
  check: is_copy src/cart.py src/cart.py
  changes: [./src/cart.py]
- say: bring back src/legacy.py from v1.1.0
  gold: git restore --source v1.1.0 src/legacy.py
  check: grep -q import_stock src/legacy.py
  changes: [./src/legacy.py]
- say: stop tracking data/settings.json but don't delete it
  gold: git rm --cached data/settings.json
  check: test -z "$(git ls-files data/settings.json)"
  changes: [index, ./.gitignore]
- say: delete the fix/typo branch on origin
  gold: git push origin --delete fix/typo
  check: origin show-ref -q main && ! origin show-ref -q fix/typo
  changes: [origin/heads/fix/typo]
- say: rename branch experiment to spike/fast-fail
  gold: git branch -m experiment spike/fast-fail
  check: test "$(subject spike/fast-fail)" = 'Try a shorter wait' && ! has_ref experiment
  changes: [heads/experiment, heads/spike/fast-fail, config]
- say: new branch hotfix off the v1.1.0 tag
  gold: git switch -c hotfix v1.1.0
  check: is_at heads/hotfix v1.1.0 && is_clean
  changes: [heads/hotfix, HEAD, config, ./*]
- say: checkout remote branch release/2.0
  gold: git switch release/2.0
  check: is_on release/2.0 && is_at HEAD origin/release/2.0 && is_clean
  changes: [heads/release/2.0, HEAD, config, ./*]
- say: push this branch and set the upstream
  setup: git switch -q experiment
  gold: git push -u origin HEAD
  check: is_pushed experiment && test "$(git rev-parse --abbrev-ref @{u})" = origin/experiment
  changes: [origin/heads/experiment, config]
- say: Please create an annotated tag v1.2.0 with the message "Spring release".
  gold: git tag -a v1.2.0 -m 'Spring release'
  check: is_at v1.2.0 HEAD && git cat-file tag v1.2.0 | grep -qx 'Spring release'
  changes: [tags/v1.2.0]
- say: stash everything including untracked files
  setup: echo more >>README.md; echo idea >idea.txt
  gold: git stash -u
  check: is_clean && git stash show -u --name-only | grep -q idea.txt && git stash show | grep -q README
  changes: [stash, ./README.md, ./idea.txt]
- say: this merge is a mess, get me out of it
  setup: git merge experiment || true
  gold: git merge --abort
  check: is_clean && test ! -e .git/MERGE_HEAD
  changes: [./src/config.py]
- say: resolve the conflict in src/config.py using theirs
  setup: git merge experiment || true
  gold: git checkout --theirs src/config.py
  check: git show experiment:src/config.py | cmp -s - src/config.py
  changes: [./src/config.py]
- say: ok conflicts are fixed, carry on with the rebase
  setup: git rebase main experiment || true; git checkout -q --theirs src/config.py; git add src/config.py
  gold: git rebase --continue
  check: is_on experiment && is_at HEAD~ main && is_clean
  changes: [HEAD, heads/experiment]
- say: cherry pick the latest commit from feature/search
  gold: git cherry-pick feature/search
  check: test "$(subject)" = 'Rank the results' && is_at HEAD~3 origin/main
  changes: [heads/main, ./src/rank.py]
- say: the last commit is already pushed, revert it with a new commit
  setup: git push -q
  gold: git revert --no-edit HEAD
  check: is_at HEAD~ origin/main && git diff --quiet HEAD~2 HEAD && is_clean
  changes: [heads/main, ./src/app.py]
- say: make my local main exactly match origin/main
  gold: git reset --hard origin/main
  check: is_at main origin/main && is_clean
  changes: [heads/main, ./README.md, ./src/app.py]
- say: how do I change the origin url to git@example.com:shop/orchard.git
  gold: git remote set-url origin git@example.com:shop/orchard.git
  check: test "$(git remote get-url origin)" = git@example.com:shop/orchard.git
  changes: [config]
- say: add a worktree for feature/search at ../search
  gold: git worktree add ../search feature/search
  check: test "$(git -C ../search branch --show-current)" = feature/search
- say: get rid of all untracked files and folders
  setup: mkdir junk; echo a >junk/a.out; echo b >stray.txt; echo wanted >>README.md
  gold: git clean -fd
  check: test ! -e junk && test ! -e stray.txt
  changes: [./junk*, ./stray.txt]
- say: i rebased, force push safely
  setup: git switch -q feature/search; git rebase -q origin/main
  gold: git push --force-with-lease
  check: is_pushed feature/search
  changes: [origin/heads/feature/search]
