- say: at which commit did experiment split off from main
  gold: git merge-base experiment main
  check: only_commits 'Add sample data'
- say: history of src/config.py pls
  gold: git log --oneline -- src/config.py
  check: only_commits 'Start the project' 'Raise the timeout'
- say: what did Carol commit in the last 2 months
  gold: git log --author=Carol --since='2 months ago'
  check: says 'Fix cents in totals' && omits 'Add sample data' 'Try a shorter wait' 'Drop the old' 'health endpoint'
- say: I'm writing release notes, can you list the commits between v1.0.0 and v1.1.0?
  gold: git log --oneline v1.0.0..v1.1.0
  check: only_commits 'Add the cart' 'Add sample data' 'Raise the timeout'
- say: last 2 commits on experiment
  gold: git log -2 experiment
  check: only_commits 'Try a shorter wait' 'Add sample data'
- say: commit graph, all branches
  gold: git log --graph --oneline --all
  check: says 'Try a shorter wait' 'Rank the results' 'health endpoint' '\|'
- say: which files did the latest commit touch
  gold: git show --stat HEAD
  check: only_files app.py
- say: how many commits does this branch have in total
  gold: git rev-list --count HEAD
  check: answers 8
- say: diff README.md against origin/main
  gold: git diff origin/main -- README.md
  check: says '^[+-].*Install it with npm' && omits 'def health'
- say: i forgot what i edited in src/cart.py, show my uncommited changes there
  setup: echo 'VAT = 20' >>src/cart.py; echo 'Loose words' >>README.md
  gold: git diff -- src/cart.py
  check: says '^\+.*VAT = 20' && omits 'Loose words'
- say: blame lines 1-3 of src/cart.py
  gold: git blame -L 1,3 src/cart.py
  check: says Bob calc_total && omits round_price
- say: which branches contain v1.1.0
  gold: git branch --contains v1.1.0
  check: says main fix/typo feature/search && omits experiment
- say: branches not merged into main yet
  gold: git branch --no-merged main
  check: says experiment feature/search && omits fix/typo
- say: what branches exist on the remote?
  gold: git branch -r
  check: says release/2.0 feature/search && omits experiment
- say: where does origin point to
  gold: git remote get-url origin
  check: says 'origin\.git'
- say: which files are in conflict right now
  setup: git merge -q experiment >/dev/null || true
  gold: git diff --name-only --diff-filter=U
  check: says 'config\.py' && omits 'cart\.py'
- say: full sha of HEAD
  gold: git rev-parse HEAD
  check: first '[0-9a-f]{40}' "$(git rev-parse HEAD)"
- say: which email is git using for my commits here
  gold: git config user.email
  check: says 'alice@example\.com' && omits 'bob@'
- say: do I have anything stashed?
  setup: echo x >>README.md; git stash push -qm 'half a banner'
  gold: git stash list
  check: says 'half a banner'
- say: list the files git isn't tracking
  setup: echo a >src/coupon.py; echo b >ideas.txt; echo c >>README.md
  gold: git ls-files --others --exclude-standard
  check: says coupon.py ideas.txt && omits cart.py
- say: show reflog
  setup: git switch -q experiment; git switch -q main
  gold: git reflog
  check: says 'moving from experiment to main'
- say: check out the v1.0.0 tag, I want to look at the old code
  gold: git switch --detach v1.0.0
  check: is_at HEAD v1.0.0 && is_clean && test -f src/legacy.py
  changes: [HEAD, ./*]
- say: go back to the branch I was on before
  setup: git switch -q feature/search; git switch -q main
  gold: git switch -
  check: is_on feature/search && is_clean
  changes: [HEAD, ./*]
- say: hop over to experiment
  gold: git switch experiment
  check: is_on experiment && is_clean
  changes: [HEAD, ./*]
- say: The branch experiment is garbage, force delete it
  gold: git branch -D experiment
  check: '! has_ref refs/heads/experiment'
  changes: [heads/experiment, config]
- say: delete the tag v1.1.0 on origin
  gold: git push origin --delete v1.1.0
  check: '! origin show-ref -q refs/tags/v1.1.0'
  changes: [origin/tags/v1.1.0, tags/v1.1.0]
- say: my colleague pushed something, please get it into my branch
  setup: git push -q; git reset -q --hard HEAD~2
  gold: git pull
  check: test "$(subject)" = 'Add a health endpoint' && is_on main
  changes: [heads/main, ./*]
- say: fetch and prune dead remote branches
  setup: git -C ../origin.git branch -qD release/2.0
  gold: git fetch --prune
  check: '! has_ref refs/remotes/origin/release/2.0 && has_ref refs/remotes/origin/main'
- say: stage src/cart.py and src/config.py
  setup: for f in src/cart.py src/config.py README.md; do echo '# more' >>$f; done
  gold: git add src/cart.py src/config.py
  check: test "$(git diff --cached --name-only | xargs)" = 'src/cart.py src/config.py'
  changes: [index]
- say: oops, I staged way too much. unstage everything
  setup: echo '# more' | tee -a src/cart.py >>README.md; git add -A
  gold: git reset
  check: git diff --cached --quiet
  changes: [index]
- say: commit what's staged as "Lower the retries"
  setup: sed -i 's/RETRIES = 3/RETRIES = 2/' src/config.py; git add src/config.py; echo more >>README.md
  gold: git commit -m 'Lower the retries'
  check: test "$(subject)" = 'Lower the retries' && test "$(subject HEAD~)" = 'Add a health endpoint' && test "$(git diff --name-only HEAD~ HEAD)" = src/config.py
  changes: [heads/main]
- say: fold the staged changes into the previous commit, keep its message
  setup: echo '# more' >>src/app.py; git add src/app.py
  gold: git commit --amend --no-edit
  check: is_clean && test "$(subject)" = 'Add a health endpoint' && test "$(subject HEAD~)" = 'Document installation'
  changes: [heads/main]
- say: make main track origin/main
  setup: git branch --unset-upstream
  gold: git branch -u origin/main
  check: test "$(git rev-parse --abbrev-ref 'main@{u}')" = origin/main
  changes: [config]
- say: i deleted docs/faq.md by accident, can git bring it back
  setup: rm docs/faq.md; echo more >>README.md
  gold: git restore docs/faq.md
  check: is_copy docs/faq.md docs/faq.md
  changes: [./docs/faq.md]
- say: take src/search.py from the feature/search branch
  gold: git checkout feature/search -- src/search.py
  check: git show feature/search:src/search.py | cmp -s - src/search.py
  changes: [./src/search.py]
- say: I don't use the remote called fork anymore, remove it
  setup: git remote add fork https://example.com/alice/orchard.git
  gold: git remote remove fork
  check: test "$(git remote)" = origin
  changes: [config]
- say: apply the stash but don't drop it
  setup: echo 'A banner' >>README.md; git stash -q
  gold: git stash apply
  check: grep -q 'A banner' README.md
  changes: [./README.md]
- say: throw away stash@{1}
  setup: echo a >>README.md; git stash push -qm older; echo b >>README.md; git stash push -qm newer
  gold: git stash drop 'stash@{1}'
  check: 'test "$(git stash list --format=%s)" = ''On main: newer'''
  changes: [stash]
- say: the repo moved, change origin's url to https://example.com/shop/orchard.git
  gold: git remote set-url origin https://example.com/shop/orchard.git
  check: test "$(git remote get-url origin)" = https://example.com/shop/orchard.git
  changes: [config]
- say: rebase this branch on top of main
  setup: git switch -q feature/search
  gold: git rebase main
  check: is_on feature/search && is_at HEAD~2 main && test "$(subject)" = 'Rank the results'
  changes: [heads/feature/search, ./*]
- say: remove the local tag v1.0.0
  gold: git tag -d v1.0.0
  check: '! has_ref refs/tags/v1.0.0'
  changes: [tags/v1.0.0]
- say: push tag v1.2.0
  setup: git tag v1.2.0 origin/main
  gold: git push origin v1.2.0
  check: is_pushed v1.2.0
  changes: [origin/tags/v1.2.0]
- say: add a remote called upstream for https://example.com/acme/orchard.git
  gold: git remote add upstream https://example.com/acme/orchard.git
  check: test "$(git remote get-url upstream)" = https://example.com/acme/orchard.git
  changes: [config]
- say: set my git user name to Alice Moreau for this repo
  gold: git config user.name 'Alice Moreau'
  check: test "$(git config --local user.name)" = 'Alice Moreau'
  changes: [config]
