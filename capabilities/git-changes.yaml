# Staging, committing and discarding. These run git itself: the git server skips signing and some hooks when it commits,
# reads paths from the repository's root, and clears skip-worktree flags when it unstages.
rules:
  no-conflicts:
    shell: test -z "$(git ls-files --unmerged -- :/)"
    message: Some files have unresolved conflicts. Resolve and stage them first, or abort.
  no-conflict-markers:
    # Only after a merge of some kind, since a file may also quote such markers on purpose.
    shell: >-
      ! { git diff --staged --no-color --no-ext-diff | grep -q '^+<<<<<<< ' &&
      ls "$(git rev-parse --git-dir)" | grep -Eq '^((MERGE|CHERRY_PICK|REVERT|REBASE)_HEAD|AUTO_MERGE)$'; }
    message: A staged file still has the markers of an unresolved conflict. Edit it, then stage it again.
  not-merging:
    shell: >-
      ! ls "$(git rev-parse --git-dir)" | grep -Eq '^(MERGE|CHERRY_PICK|REVERT)_HEAD$'
    message: A merge, cherry-pick or revert is under way, and this would drop its changes. Finish it, or abort it.
  not-pushed:
    shell: test -z "$(git branch --remotes --contains "${ROUTER_ARG_REVISION:-HEAD}")"
    action: confirm
    message: That commit is already pushed, so the remote will refuse the rewritten branch.

x-shared:
  files: &files git -c core.quotePath=false ls-files --cached --others --exclude-standard -- :/

capabilities:
  git.stage:
    description: Stage files, or everything, for the next commit
    effect: write
    covers: git.git_add
    when: &in-repository {repository: true}
    parameters:
      paths: {type: "list[path]", among: *files, description: The files or folders to stage}
      exclude: &exclude {type: "list[path]", among: *files, description: Files or folders to leave alone}
      tracked:
        type: boolean
        default: false
        flag: {true: --update, false: --all}
        description: Only files that git tracks already, no new ones
      force: {type: boolean, flag: --force, description: Even if they are ignored}
      patch: {type: boolean, flag: --patch, description: Choose hunk by hunk}
    preview: "{{Python}} -EP -m router.tools.git_changes added --update={{tracked.value}} {{force}} --exclude={{exclude}} -- {{paths}}"
    undo: {git: refs}
    scripts:
      - git add {{tracked}} {{force}} -- {{paths}}
      - git add {{patch}} -- {{paths}}
      - "{{Python}} -EP -m router.tools.git_changes git --path={{paths}} --exclude={{exclude}} -- add {{tracked}} {{force}}"
      - "{{Python}} -EP -m router.tools.git_changes git --path={{paths}} --exclude={{exclude}} -- add {{patch}}"
    examples: [stage everything, "stage {{paths}}", "git add {{paths}}", stage my changes, 暂存所有改动]

  git.unstage:
    description: Unstage files, or everything, keeping the edits
    effect: write
    covers: git.git_reset
    when: *in-repository
    parameters:
      paths: {type: "list[path]", among: *files, description: The files or folders to unstage}
      exclude: *exclude
    rules: [not-merging]
    preview: "{{Python}} -EP -m router.tools.git_changes git --path={{paths}} --exclude={{exclude}} -- diff --staged --name-status"
    undo: {git: refs}
    scripts:
      - {run: "git restore --staged -- {{paths}}", when: {parameter: paths, command: git rev-parse --verify HEAD}}
      - {run: "git reset --quiet -- {{paths}}", when: {parameter: paths}}
      - "git reset --quiet -- :/"
      - "{{Python}} -EP -m router.tools.git_changes git --path={{paths}} --exclude={{exclude}} -- reset --quiet"
    examples: [unstage everything, "unstage {{paths}}", undo git add, 取消暂存]

  git.commit:
    description: Commit what is staged, some files, or everything
    effect: write
    covers: git.git_commit
    when: *in-repository
    parameters:
      message: {format: text, required: true, description: The commit message}
      all: &all {type: boolean, flag: --all, description: "Stage everything first, new files too"}
      tracked: {type: boolean, flag: --all, description: "Every changed file that git tracks, as with -a"}
      paths: {type: "list[path]", among: *files, description: The only files to commit}
      empty: {type: boolean, flag: --allow-empty, description: Allow a commit with no changes}
      no_verify: &no-verify {type: boolean, flag: --no-verify, description: Skip the hooks}
      signoff: &signoff {type: boolean, flag: --signoff, description: Add a Signed-off-by line}
      sign: &sign {type: boolean, flag: --gpg-sign, description: Sign it with my key}
      author: &author {format: text, description: "Another author, as a name and email"}
      date: &date {format: date-time, description: The date to give the commit}
    rules: [no-conflicts, no-conflict-markers]
    preview: "{{Python}} -EP -m router.tools.git_changes committed {{all}} --tracked={{tracked.value}} -- {{paths}}"
    undo: {git: refs}
    amend: git.amend
    scripts:
      - &commit >-
        git commit {{tracked}} {{empty}} {{no_verify}} {{signoff}} {{sign}} --author={{author}} --date={{date}}
        --message={{message}}
      - chain:
          - git add {{all}} -- {{paths}}
          - >-
            git commit {{no_verify}} {{signoff}} {{sign}} --author={{author}} --date={{date}} --message={{message}}
            -- {{paths}}
        when: {parameter: paths}
      - {chain: ["git add {{all}}", *commit], when: {parameter: all}}
    examples:
      - commit with message {{message}}
      - commit {{message}}
      - commit
      - git commit -m {{message}}
      - commit my changes
      - 提交，信息是 {{message}}

  git.amend:
    description: Amend the last commit with what is staged, or with a new message, author or date
    effect: write
    when: *in-repository
    parameters:
      message: {format: text, description: The new commit message}
      paths: {type: "list[path]", among: *files, description: Files to add to the commit}
      all: *all
      author: *author
      reset_author: {type: boolean, flag: --reset-author, description: "Make me its author, as of now"}
      date: *date
      no_verify: *no-verify
      signoff: *signoff
      sign: *sign
    rules: [no-conflicts, not-pushed]
    preview: "{{Python}} -EP -m router.tools.git_changes committed {{all}} -- {{paths}}"
    undo: {git: refs}
    scripts:
      - >-
        git commit --amend --no-edit {{reset_author}} {{no_verify}} {{signoff}} {{sign}} --author={{author}}
        --date={{date}} --message={{message}}
      - chain:
          - git add {{all}} -- {{paths}}
          - git commit --amend --no-edit {{no_verify}} {{signoff}} {{sign}} --message={{message}} -- {{paths}}
    examples:
      - amend the last commit
      - git commit --amend
      - change the last commit message to {{message}}
      - 修改上一次提交

  git.discard:
    description: Throw away uncommitted changes to tracked files
    effect: destructive
    when: *in-repository
    parameters:
      paths: {type: "list[path]", among: *files, description: The files or folders whose changes to throw away}
      exclude: *exclude
      staged: {type: boolean, flag: --staged --worktree, description: "The staged changes too, back to the last commit"}
      untracked: {type: boolean, flag: --untracked, description: Delete untracked files too}
    rules: [not-merging]
    preview: >-
      {{Python}} -EP -m router.tools.git_changes discard --preview --staged={{staged.value}} {{untracked}}
      --exclude={{exclude}} -- {{paths}}
    undo:
      - {git: untracked, within: "{{paths}}", without: "{{exclude}}", when: {parameter: untracked}}
      - {git: tracked, within: "{{paths}}", without: "{{exclude}}", when: {not: {parameter: untracked}}}
    scripts:
      - {run: "git --literal-pathspecs restore --no-recurse-submodules {{staged}} -- {{paths}}", when: {parameter: paths}}
      - git restore --no-recurse-submodules {{staged}} -- :/
      - >-
        {{Python}} -EP -m router.tools.git_changes discard --staged={{staged.value}} {{untracked}}
        --exclude={{exclude}} -- {{paths}}
    examples: [discard my changes, "git restore {{paths}}", "undo my edits to {{paths}}", 放弃本地修改]

  git.clean:
    description: Delete untracked files and folders
    effect: destructive
    when: *in-repository
    parameters:
      paths: {type: "list[path]", exists: true, description: The only folders or files to clean}
      exclude: *exclude
      ignored: {choices: [too, only], flag: {too: -x, only: -X}, description: "Ignored files too, or only those"}
    preview: "{{Python}} -EP -m router.tools.git_changes clean --preview --ignored={{ignored.value}} --exclude={{exclude}} -- {{paths}}"
    undo:
      - {git: ignored, within: "{{paths}}", without: "{{exclude}}", when: {parameter: ignored}}
      - {git: untracked, within: "{{paths}}", without: "{{exclude}}", when: {not: {parameter: ignored}}}
    scripts:
      - git clean -d {{ignored}} --force -- {{paths}}
      - "{{Python}} -EP -m router.tools.git_changes clean --ignored={{ignored.value}} --exclude={{exclude}} -- {{paths}}"
    examples: [delete untracked files, git clean, "clean the untracked files under {{paths}}", 删除未跟踪的文件]

  git.restore_file:
    description: Replace files with their version from another commit, tag or branch
    effect: destructive
    when: *in-repository
    parameters:
      paths: {type: "list[path]", among: *files, required: true, description: The files or folders to replace}
      revision: {format: revision, default: HEAD, description: "The commit, tag or branch to take them from"}
      ago: {type: integer, minimum: 0, default: 0, description: How many commits ago}
    preview:
      chain:
        - "{{Python}} -EP -m router.tools.git_guard checkout --source={{revision}} --back={{ago}} -- {{paths}}"
        - git --literal-pathspecs diff -R --stat {{revision}}~{{ago}} -- {{paths}}
    undo: {git: refs, paths: "{{paths}}"}
    scripts:
      - git --literal-pathspecs restore --no-recurse-submodules --source={{revision}} -- {{paths}}
      - git --literal-pathspecs restore --no-recurse-submodules --source={{revision}}~{{ago}} -- {{paths}}
    examples:
      - restore {{paths}} from {{revision}}
      - git checkout {{revision}} -- {{paths}}
      - take {{paths}} from the branch {{revision}}
      - 把 {{paths}} 恢复到 {{revision}} 的版本

  git.recover_file:
    description: Bring back a deleted file from git
    effect: write
    when: *in-repository
    parameters:
      path:
        type: path
        exists: false
        required: true
        description: The deleted file
        among: [sh, -c, "git diff --relative --name-only --diff-filter=D HEAD; git log --relative --name-only --diff-filter=D --format="]
    hint: No commit of this branch has a file at that path. `git.deleted_files` lists those that were deleted.
    undo: {git: refs, paths: "{{path}}"}
    scripts:
      - {run: "git --literal-pathspecs restore -- {{path}}", when: {command: "git --literal-pathspecs ls-files --error-unmatch -- {{path}}"}}
      - {run: "git --literal-pathspecs restore --staged --worktree -- {{path}}", when: {command: "git cat-file -e HEAD:./{{path}}"}}
      - shell: git restore --source="$(git rev-list -n 1 HEAD -- "$ROUTER_ARG_PATH")^" -- "$ROUTER_ARG_PATH"
        env: {GIT_LITERAL_PATHSPECS: "1"}
        when: {command: [sh, -c, 'git --literal-pathspecs rev-list -n 1 HEAD -- "$0" | grep -q .', "{{path}}"]}
    examples: ["recover the deleted file {{path}}", "undelete {{path}} with git", "I deleted {{path}}, get it back", "找回被删除的 {{path}}"]

  git.untrack:
    description: Stop tracking files, and keep them on disk
    effect: write
    when: *in-repository
    parameters:
      paths: {type: "list[path]", among: *files, required: true, description: The files or folders to stop tracking}
    preview: git rm -r --cached --dry-run -- {{paths}}
    undo: {git: refs}
    scripts:
      - git rm -r --cached -- {{paths}}
    examples: ["stop tracking {{paths}}", "git rm --cached {{paths}}", "remove {{paths}} from git but keep it locally", "不再跟踪 {{paths}}"]

  git.untrack_ignored:
    description: Stop tracking every file that .gitignore now covers
    effect: write
    when: *in-repository
    preview: "git ls-files --cached --ignored --exclude-standard -- :/"
    undo: {git: refs}
    scripts:
      - pipe: [git ls-files -z --cached --ignored --exclude-standard, git update-index -z --force-remove --verbose --stdin]
        cwd: "{{RepoRoot}}"
    examples: [untrack the ignored files, apply gitignore to files that are already committed, refresh the gitignore cache, 让 gitignore 对已提交的文件生效]

  git.ignore:
    description: Add names or patterns to .gitignore
    effect: write
    when: *in-repository
    parameters:
      patterns: {type: list, required: true, description: "The files, folders or patterns to ignore"}
    undo: {paths: [.gitignore, "{{RepoRoot}}/.gitignore"]}
    scripts:
      - "{{Python}} -EP -m router.tools.git_ignore add -- {{patterns}}"
    examples: ["add {{patterns}} to gitignore", "gitignore {{patterns}}", "make git ignore {{patterns}}", "把 {{patterns}} 加到 gitignore"]

  git.hide_changes:
    description: Make git overlook local edits to a tracked file, or notice them again
    effect: write
    when: *in-repository
    parameters:
      paths: {type: "list[path]", exists: file, required: true, description: The tracked files}
      undo: {type: boolean, description: Notice their edits again}
    undo: {git: refs}
    scripts:
      - git update-index --skip-worktree -- {{paths}}
      - chain: ["git update-index --no-skip-worktree -- {{paths}}", "git update-index --no-assume-unchanged -- {{paths}}"]
        when: {parameter: {undo: true}}
    examples: ["ignore my local changes to {{paths}}", "skip-worktree {{paths}}", "assume {{paths}} is unchanged", "忽略 {{paths}} 的本地修改"]

  git.remove:
    description: Delete tracked files and stage their removal, with git rm
    effect: destructive
    when: *in-repository
    parameters:
      paths: {type: "list[path]", among: *files, required: true, description: The tracked files or folders}
    preview: {chain: ["{{Python}} -EP -m router.tools.git_guard checkout -- {{paths}}", "git rm -r --dry-run -- {{paths}}"]}
    undo: {git: tracked, within: "{{paths}}"}
    scripts:
      - git rm -r -- {{paths}}
    examples: ["git rm {{paths}}", "delete {{paths}} from both git and the disk", "delete {{paths}} and stage the removal", "用 git rm 删除 {{paths}}"]

  git.move:
    description: Move or rename a tracked file and stage that, with git mv
    effect: write
    when: *in-repository
    parameters:
      source: {type: path, exists: true, required: true, description: The tracked file or folder}
      destination: {type: path, required: true, description: Its new path}
    undo: {git: ignored, within: ["{{source}}", "{{destination}}"]}
    scripts:
      - git mv -- {{source}} {{destination}}
    examples:
      - git mv {{source}} {{destination}}
      - rename {{source}} to {{destination}} in git
      - move {{source}} to {{destination}} and keep its git history
      - 用 git 把 {{source}} 改名为 {{destination}}
