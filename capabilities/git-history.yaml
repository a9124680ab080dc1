# Undoing, rewriting and replaying commits, and what to do when that stops at a conflict.
rules:
  nothing-staged:
    check: git diff --staged --quiet
    message: Some changes are staged, and would end up in the commit. Commit, stash or unstage them first.
  none-pushed:
    shell: >-
      since=${ROUTER_ARG_BASE:-${ROUTER_ARG_REVISION:-HEAD}}; count=${ROUTER_ARG_COUNT:-${ROUTER_ARG_LAST:+1}};
      if [ "$since" = HEAD ]; then set -- --first-parent -n "${count:-0}" HEAD; else set -- "$since..HEAD"; fi;
      test "$(git rev-list --count "$@" --)" = "$(git rev-list --count "$@" --not --remotes --)"
    action: confirm
    message: This rewrites a commit that is already pushed, so the remote will refuse the branch.
  are-conflicted:
    shell: >-
      printf '%s\n' "${ROUTER_ARG_PATHS:-:/}" |
      while IFS= read -r path; do git ls-files --unmerged -- "$path" | grep -q . || exit 1; done
    message: There is no conflict to resolve there.
  sides-are-swapped:
    when: &rebasing
      command: [sh, -c, 'cd "$(git rev-parse --git-dir)" && test -d rebase-merge -o -f rebase-apply/rebasing']
    action: warn
    message: In a rebase, `ours` is the branch that you rebase onto, and `theirs` is your own commit.

x-shared:
  stash-conflict: &stash-conflict  # git succeeds though the changes that it stashed meanwhile don't apply
    command: git ls-files --unmerged -- :/
    output: '\t'
    message: Your uncommitted changes conflict with the result. Resolve the conflicts. The last stash has a copy.
  merging: &merging {command: git rev-parse --quiet --verify MERGE_HEAD}
  picking: &picking {command: git rev-parse --quiet --verify CHERRY_PICK_HEAD}
  reverting: &reverting {command: git rev-parse --quiet --verify REVERT_HEAD}
  applying: &applying {command: [sh, -c, 'test -f "$(git rev-parse --git-dir)/rebase-apply/applying"']}
  no-editor: &no-editor {GIT_EDITOR: "true"}

capabilities:
  git.undo_commit:
    description: Undo the last commit, or several, and keep the changes
    effect: write
    when: &in-repository {repository: true}
    parameters:
      count: {type: integer, minimum: 1, default: 1, description: How many commits to undo}
      revision: {format: revision, description: The commit to go back to}
      unstage: {type: boolean, description: "Leave the changes unstaged, as a mixed reset does"}
    rules: [not-merging, none-pushed]
    preview:
      shell: >-
        if [ "$ROUTER_ARG_REVISION" ]; then git log --oneline "$ROUTER_ARG_REVISION.." --;
        else git log --oneline --first-parent -n "$ROUTER_ARG_COUNT"; fi
    undo: {git: refs}
    scripts:
      - run: git update-ref -d HEAD  # the first commit has no parent to go back to
        when: {branch: "?*", command: [sh, -c, "git cat-file commit HEAD | sed -n 2p | grep -q ^author"]}
      - git reset --soft HEAD~{{count}}
      - git reset --soft {{revision}} --
      - {run: "git reset HEAD~{{count}}", when: {parameter: {unstage: true}}}
      - {run: "git reset {{revision}} --", when: {parameter: {unstage: true}}}
    examples: [undo the last commit, uncommit, "undo my last {{count}} commits", "soft reset to {{revision}}", 撤销上一次提交]

  git.reset_hard:
    description: Reset hard to a commit or to the remote, throwing away later commits and all changes
    effect: destructive
    when: *in-repository
    parameters:
      revision: {format: revision, default: HEAD, description: "The commit, tag or branch to go back to"}
      count: {type: integer, minimum: 1, description: How many of the last commits to throw away}
      last: {type: boolean, flag: HEAD~1, description: Throw away the last commit}
      upstream: {type: boolean, flag: "@{upstream}", description: Match the remote branch}
    rules: [none-pushed]
    preview:
      shell: >-
        to=${ROUTER_ARG_UPSTREAM:-${ROUTER_ARG_LAST:-$ROUTER_ARG_REVISION~${ROUTER_ARG_COUNT:-0}}};
        "$PYTHON" -EP -m router.tools.git_guard checkout --source="$to" || exit;
        git status --short --untracked-files=no; git log --oneline "$to.." --
      env: &python {PYTHON: "{{Python}}"}
    undo:  # another commit may have a file that is untracked here
      - {git: untracked, when: {not: {parameter: {revision: HEAD}}}}
      - {git: tracked}
    scripts:
      - git reset --hard --no-recurse-submodules {{revision}} --
      - git reset --hard --no-recurse-submodules {{revision}}~{{count}}
      - git reset --hard --no-recurse-submodules {{last}}
      - git reset --hard --no-recurse-submodules {{upstream}}
    examples:
      - hard reset to {{revision}}
      - git reset --hard
      - delete the last {{count}} commits and their changes
      - 强制回退到 {{revision}}

  git.undo_operation:
    description: Undo a merge, rebase, pull, reset, amend or cherry-pick that has just finished
    effect: destructive
    when: *in-repository
    parameters:
      operation: {choices: [merge, rebase, pull, reset, amend, cherry-pick], required: true, description: What to undo}
    hint: That was not the last thing to move this branch. The reflog shows what was.
    preview:
      shell: >-
        if [ "$(git ls-files --unmerged -- :/)" ];
        then "$PYTHON" -EP -m router.tools.git_guard resume --drops-edits && git status --short --untracked-files=no;
        else { [ "$ROUTER_ARG_OPERATION" = amend ] || "$PYTHON" -EP -m router.tools.git_guard checkout --keeps-edits --source=@{1}; } &&
        git log --oneline --left-right HEAD...@{1} --; fi
      env: *python
    undo: {git: tracked}
    scripts:
      - {run: git merge --abort, when: {<<: *merging, parameter: {operation: [merge, pull]}}, fail_if: *stash-conflict}
      - {run: git rebase --abort, when: {<<: *rebasing, parameter: {operation: [rebase, pull]}}, fail_if: *stash-conflict}
      - {run: git cherry-pick --abort, when: {<<: *picking, parameter: {operation: cherry-pick}}}
      # The branch's own reflog has one entry for a whole rebase, and ORIG_HEAD may be from anything since.
      - run: git reset --soft @{1}
        when:
          parameter: {operation: amend}
          command: &was-last
            - sh
            - -c
            - git reflog -n 1 --format=%gs "$(git symbolic-ref HEAD)" -- | grep -Eq "^(commit \()?$0"
            - "{{operation}}"
          not: &under-way [*merging, *picking, *reverting]
      - {run: "git reset --keep @{1}", when: {parameter: operation, command: *was-last, not: *under-way}}
    examples: ["undo the {{operation}}", "take back the {{operation}} that I just did", "go back to before the {{operation}}", "撤销刚才的 {{operation}}"]

  git.squash:
    description: Squash the last commits into one
    effect: write
    when: *in-repository
    parameters:
      count: {type: integer, minimum: 2, description: How many commits to combine}
      base: {format: revision, description: Combine every commit since this branch or commit}
      message: {format: text, description: The message of the combined commit}
    rules: [not-merging, nothing-staged, none-pushed]
    hint: Say how many commits to squash, or since which branch.
    preview: git log --oneline --first-parent --max-count={{count}} HEAD ^{{base}} --
    undo: {git: refs}
    scripts:
      - chain: ["git reset --soft HEAD~{{count}}", "git commit --message={{message}}"]
        when: {parameter: [count, message]}
      - shell: git reset --soft "HEAD~$ROUTER_ARG_COUNT" && git log --reverse --format=%B ..ORIG_HEAD | git commit --file=-
        when: {parameter: count}
      - shell: git reset --soft "$(git merge-base "$ROUTER_ARG_BASE" HEAD)" && git commit --message="$ROUTER_ARG_MESSAGE"
        when: {parameter: [base, message]}
      - shell: >-
          git reset --soft "$(git merge-base "$ROUTER_ARG_BASE" HEAD)" &&
          git log --reverse --format=%B ..ORIG_HEAD | git commit --file=-
        when: {parameter: base}
    examples:
      - squash my last {{count}} commits
      - combine the latest {{count}} commits into one called {{message}}
      - squash everything since {{base}}
      - 把最近 {{count}} 个提交合并成一个

  git.drop_commit:
    description: Remove one earlier commit from this branch's history, keeping those after it
    effect: destructive
    when: *in-repository
    parameters:
      revision: {format: revision, required: true, description: The commit to remove}
    rules: [not-pushed]
    hint: That commit is not on this branch.
    preview:
      chain:
        - "{{Python}} -EP -m router.tools.git_guard rewrite --onto={{revision}}^ --after={{revision}}"
        - git show --stat --oneline {{revision}} --
    undo: {git: tracked}
    scripts:
      - run: git rebase --rebase-merges --onto {{revision}}^ {{revision}}
        when: {command: "git merge-base --is-ancestor {{revision}} HEAD"}
        fail_if: *stash-conflict
    examples: ["drop commit {{revision}}", "remove commit {{revision}} from the history", "cut {{revision}} out of this branch", "从历史中删掉提交 {{revision}}"]

  git.edit_history:
    description: Reorder, reword or edit commits in an interactive rebase
    effect: write
    as_tool: never
    when: *in-repository
    parameters:
      count: {type: integer, minimum: 1, description: How many of the last commits}
      base: {format: revision, description: The branch or commit after which to start}
    rules: [none-pushed]
    preview: "{{Python}} -EP -m router.tools.git_guard rewrite --onto={{base}} --count={{count}}"
    undo: {git: tracked}
    scripts:
      - shell: >-
          [ -t 0 ] || { echo 'an interactive rebase needs a terminal' >&2; exit 1; };
          git rebase --interactive ${ROUTER_ARG_BASE:-${ROUTER_ARG_COUNT:+HEAD~$ROUTER_ARG_COUNT}}
        fail_if: *stash-conflict
    examples: [start an interactive rebase, "git rebase -i {{base}}", "reorder my last {{count}} commits", 交互式变基]

  git.revert:
    description: Add a commit that reverses an earlier one
    effect: write
    when: *in-repository
    parameters:
      revision: {format: revision, default: HEAD, description: The commit to reverse}
      count: {type: integer, minimum: 1, description: How many of the last commits to reverse}
      no_commit: &no-commit {type: boolean, flag: --no-commit, description: "Only stage the result, without committing"}
    preview:
      shell: >-
        "$PYTHON" -EP -m router.tools.git_guard revert --count="${ROUTER_ARG_COUNT:-0}" -- "$ROUTER_ARG_REVISION" &&
        git log --oneline --stat -n "${ROUTER_ARG_COUNT:-1}" "$ROUTER_ARG_REVISION" --
      env: *python
    undo: {git: tracked}
    scripts:
      - run: git revert --no-edit {{no_commit}} --mainline 1 {{revision}}
        when: {command: "git rev-parse --quiet --verify {{revision}}^2"}
      - git revert --no-edit {{no_commit}} {{revision}}
      - git revert --no-edit {{no_commit}} HEAD~{{count}}..HEAD
    examples: ["revert commit {{revision}}", "git revert {{revision}}", revert the last commit, "用新提交撤销 {{revision}}"]

  git.cherry_pick:
    description: Copy one commit, or a range of them, onto this branch
    effect: write
    when: *in-repository
    parameters:
      revision: {format: revision, required: true, description: "The commit to copy, or the first of a range"}
      through: {format: revision, description: The last commit of the range}
      also: {type: list, format: revision, description: Further commits to copy}
      no_commit: *no-commit
    preview:
      chain:
        - "{{Python}} -EP -m router.tools.git_guard pick -- {{revision}} {{also}} {{revision}}^..{{through}}"
        - git show --stat --oneline {{revision}} {{also}} {{revision}}^..{{through}} --
    undo: {git: tracked}
    scripts:
      - git cherry-pick {{no_commit}} {{revision}} {{also}}
      - git cherry-pick {{no_commit}} {{revision}}^..{{through}}
    examples: ["cherry-pick {{revision}}", "git cherry-pick {{revision}}", "apply commit {{revision}} to this branch", "把提交 {{revision}} 摘过来"]

  git.resolve:
    description: Resolve merge conflicts by taking one side's version of the files
    effect: destructive
    when: *in-repository
    parameters:
      side:
        choices: [ours, theirs, mine]
        required: true
        description: Whose version to keep
        flag: {ours: --ours, theirs: --theirs, mine: --ours}
      paths: {type: "list[path]", exists: file, description: The conflicted files}
    rules: [are-conflicted, sides-are-swapped]
    preview: git diff --name-only --diff-filter=U -- {{paths}}
    undo: {git: tracked}
    scripts:
      - chain: ["git checkout --theirs -- {{paths}}", "git add -- {{paths}}"]
        when: {<<: *rebasing, parameter: {side: mine, paths: "*"}}
      - chain: ["git checkout {{side}} -- {{paths}}", "git add -- {{paths}}"]
        when: {parameter: paths}
      # Only the conflicted files: `git checkout --ours .` also drops the edits of every other.
      - pipe: [git diff --name-only --diff-filter=U -z, [xargs, "-0", sh, -c, &take 'git checkout "$0" -- "$@" && git add -- "$@"', --theirs]]
        cwd: "{{RepoRoot}}"
        when: {<<: *rebasing, parameter: {side: mine}}
      - pipe: [git diff --name-only --diff-filter=U -z, [xargs, "-0", sh, -c, *take, "{{side}}"]]
        cwd: "{{RepoRoot}}"
    examples:
      - resolve the conflicts using {{side}}
      - take {{side}} for {{paths}}
      - git checkout --{{side}} {{paths}}
      - 冲突都用 {{side}} 的版本

  git.continue:
    description: Continue the rebase, merge, cherry-pick or revert, once its conflicts are resolved
    effect: write
    when: *in-repository
    hint: &none-under-way No merge, rebase, cherry-pick or revert is under way.
    rules: [no-conflicts, no-conflict-markers]
    preview: "{{Python}} -EP -m router.tools.git_guard resume"
    undo: {git: tracked}
    scripts:
      - {run: git rebase --continue, env: *no-editor, when: *rebasing, fail_if: *stash-conflict}
      - {run: git merge --continue, env: *no-editor, when: *merging, fail_if: *stash-conflict}
      - {run: git cherry-pick --continue, env: *no-editor, when: *picking}
      - {run: git revert --continue, env: *no-editor, when: *reverting}
      - {run: git am --continue, when: *applying}
    examples: [continue rebasing, git rebase --continue, finish the merge, 继续变基]

  git.skip:
    description: Skip the commit at which a rebase, cherry-pick or revert has stopped
    effect: destructive
    when: *in-repository
    hint: No rebase, cherry-pick or revert is under way.
    preview: &dropped
      chain: ["{{Python}} -EP -m router.tools.git_guard resume --drops-edits", git status --short --untracked-files=no]
    undo: {git: tracked}
    scripts:
      - {run: git rebase --skip, env: *no-editor, when: *rebasing, fail_if: *stash-conflict}
      - {run: git cherry-pick --skip, when: *picking}
      - {run: git revert --skip, when: *reverting}
      - {run: git am --skip, when: *applying}
    examples: [skip this commit in the rebase, git rebase --skip, skip the conflicting patch, 跳过这个冲突的提交]

  git.abort:
    description: Abort the merge, rebase, cherry-pick or revert that is under way
    effect: destructive
    when: *in-repository
    hint: *none-under-way
    preview: *dropped
    undo: {git: tracked}
    scripts:
      - {run: git rebase --abort, when: *rebasing, fail_if: *stash-conflict}
      - {run: git merge --abort, when: *merging, fail_if: *stash-conflict}
      - {run: git cherry-pick --abort, when: *picking}
      - {run: git revert --abort, when: *reverting}
      - {run: git am --abort, when: *applying}
    examples: [abort this merge, abort this rebase, cancel the cherry-pick, 放弃这次合并]

  git.bisect_start:
    description: Start a bisect, to find the commit that broke something
    effect: write
    when: *in-repository
    parameters:
      good: {format: revision, description: A commit or tag that worked}
      bad: {format: revision, default: HEAD, description: A commit that is broken}
    preview: "{{Python}} -EP -m router.tools.git_guard bisect --good={{good}} --bad={{bad}}"
    undo: {git: tracked}
    scripts:
      - {run: "git bisect start {{bad}} {{good}} --", when: {any: [{parameter: good}, {not: {parameter: {bad: HEAD}}}]}}
      - git bisect start
    examples: [start a bisect, "bisect between {{good}} and {{bad}}", "find the commit that broke it, {{good}} was fine", 开始二分查找]

  git.bisect_mark:
    description: Mark a commit as good, bad or skipped, in a bisect
    effect: write
    when: *in-repository
    parameters:
      verdict: {choices: [good, bad, skip], required: true, description: Whether the commit works}
      revision: {format: revision, description: "The commit, if not the current one"}
    hint: &no-bisect No bisect is under way.
    preview: "{{Python}} -EP -m router.tools.git_guard bisect --verdict={{verdict}} --revision={{revision}}"
    undo: {git: tracked}
    scripts:
      - {run: "git bisect {{verdict}} {{revision}}", when: &bisecting {command: git bisect log}}
    examples: ["git bisect {{verdict}}", "mark this commit as {{verdict}}", "tell bisect that {{revision}} is {{verdict}}", "二分查找标记为 {{verdict}}"]

  git.bisect_run:
    description: Let a command judge each commit of the bisect
    effect: write
    as_tool: never
    when: *in-repository
    parameters:
      command: {format: text, required: true, description: The command that fails on a bad commit}
    hint: *no-bisect
    preview: "{{Python}} -EP -m router.tools.git_guard bisect"
    scripts:
      - {run: "git bisect run sh -c {{command}}", when: *bisecting}
    examples: ["git bisect run {{command}}", "automate the bisect with {{command}}", "let {{command}} decide each bisect step", "用 {{command}} 自动二分"]

  git.bisect_reset:
    description: End the bisect, and return to the branch
    effect: write
    when: *in-repository
    preview: "{{Python}} -EP -m router.tools.git_guard end-bisect"
    undo: {git: tracked}
    scripts:
      - git bisect reset
    examples: [end the bisect, git bisect reset, stop bisecting, 结束二分查找]
