# Branches, tags and worktrees. These run git itself: the git server's checkout refuses a branch that only a remote
# has, and its create_branch doesn't switch.
x-ref: &ref  # what `git check-ref-format` allows
  format: word
  pattern: '^(?!HEAD$|@$|[+/.])(?!.*(?:\.\.|//|/\.|@\{|\.lock(?:/|$)|[/.]$))[^~^:?*\[\\]+$'
  expects: a name that git allows, such as fix/login-2

x-shared:
  stash-conflict: &stash-conflict  # git succeeds though the changes that it stashed meanwhile don't apply
    command: git ls-files --unmerged -- :/
    output: '\t'
    message: Your uncommitted changes conflict with the result. Resolve the conflicts. The last stash has a copy.
  remote: &remote {choices_from: git remote, description: "The remote, such as origin"}
  merged: &merged >-
    git branch --merged "$ROUTER_ARG_INTO" --format='%(if)%(worktreepath)%(then)%(else)%(refname:lstrip=2)%(end)' |
    grep -vxF -e '' -e main -e master -e develop -e trunk -e "${ROUTER_ARG_INTO#origin/}"

capabilities:
  git.create_branch:
    description: Create a branch and switch to it
    effect: write
    covers: git.git_create_branch
    when: &in-repository {repository: true}
    parameters:
      name: {<<: *ref, required: true, description: The name of the new branch}
      start: {format: revision, description: "The branch, tag or commit to start from"}
      stay: {type: boolean, description: Don't switch to it}
      orphan: {type: boolean, description: "Empty, with no history"}
    preview: "{{Python}} -EP -m router.tools.git_guard switch --stay={{stay.value}} -- {{start}}"
    undo: {git: tracked}
    scripts:
      - git switch --create {{name}}
      - git switch --no-overwrite-ignore --create {{name}} {{start}}
      - {run: "git branch {{name}} {{start}}", when: {parameter: {stay: true}}}
      - {run: "git switch --orphan {{name}}", when: {parameter: {orphan: true}}}
    examples: ["create branch {{name}}", "git checkout -b {{name}}", "new branch {{name}} based on {{start}}", "新建分支 {{name}}"]

  git.switch:
    description: Switch to an existing branch
    effect: write
    covers: git.git_checkout
    when: *in-repository
    parameters:
      branch: {format: branch, required: true, description: The branch to switch to}
    preview: "{{Python}} -EP -m router.tools.git_guard switch -- {{branch}}"
    undo: {git: tracked}
    scripts:
      - git switch --no-overwrite-ignore {{branch}}
    examples: ["switch to {{branch}}", "git checkout {{branch}}", "checkout {{branch}}", "go to the {{branch}} branch", "切换到 {{branch}}"]

  git.switch_back:
    description: Switch back to the branch that I was on before
    effect: write
    when: *in-repository
    preview: "{{Python}} -EP -m router.tools.git_guard switch -- @{-1}"
    undo: {git: tracked}
    scripts:
      - git switch --no-overwrite-ignore -
    examples: [switch to the previous branch, git checkout -, back to the branch I came from, 切回上一个分支]

  git.checkout_commit:
    description: Check out a tag or an old commit, with a detached HEAD
    effect: write
    when: *in-repository
    parameters:
      revision: {format: revision, required: true, description: The tag or commit}
    preview: "{{Python}} -EP -m router.tools.git_guard switch -- {{revision}}"
    undo: {git: tracked}
    scripts:
      - git switch --no-overwrite-ignore --detach {{revision}}
    examples: ["check out commit {{revision}}", "checkout the tag {{revision}}", "detach HEAD at {{revision}}", "检出标签 {{revision}}"]

  git.merge:
    description: Merge a named branch into this one
    effect: write
    when: *in-repository
    parameters:
      branch: {format: revision, required: true, description: The branch to merge from}
      into: {format: branch, description: "The branch that receives it, if one is named"}
      how: &how
        choices: [merge_commit, fast_forward, squash]
        description: "Always a merge commit, only a fast-forward, or squashed"
        flag: {merge_commit: --no-ff, fast_forward: --ff-only, squash: --squash}
      prefer: {choices: [ours, theirs], description: The side that wins conflicts}
      message: {format: text, description: The message of the merge commit}
      no_commit: {type: boolean, flag: --no-commit --no-ff, description: Stop before committing}
      unrelated: {type: boolean, flag: --allow-unrelated-histories, description: Allow unrelated histories}
    preview: "{{Python}} -EP -m router.tools.git_guard merge --into={{into}} -- {{branch}}"
    undo: {git: tracked}
    scripts:
      - run: &merge git merge --no-edit --no-overwrite-ignore {{how}} {{no_commit}} {{unrelated}} -X{{prefer}} --message={{message}} {{branch}}
        fail_if: *stash-conflict
      - chain: ["git switch --no-overwrite-ignore {{into}}", *merge]
        fail_if: *stash-conflict
    examples: ["merge {{branch}}", "git merge {{branch}}", "merge {{branch}} into this branch", "合并 {{branch}}"]

  git.merge_into:
    description: Switch to another branch, and merge the current one into it
    effect: write
    when: *in-repository
    parameters:
      target: {format: branch, required: true, description: The branch that receives this one}
      how: *how
    preview: "{{Python}} -EP -m router.tools.git_guard merge --into={{target}} -- HEAD"
    undo: {git: tracked}
    scripts:
      - chain: ["git switch --no-overwrite-ignore {{target}}", "git merge --no-edit --no-overwrite-ignore {{how}} {{Branch}}"]
        fail_if: *stash-conflict
    examples: ["merge my branch into {{target}}", "merge into {{target}}", "land the current branch on {{target}}", "把当前分支合并到 {{target}}"]

  git.rebase:
    description: Rebase this branch onto another
    effect: write
    when: *in-repository
    parameters:
      branch: {format: revision, required: true, description: The branch to rebase onto}
      moved: {format: branch, description: "The branch that is rebased, if one is named"}
      autostash: {type: boolean, flag: --autostash, description: Stash my changes meanwhile}
    preview: "{{Python}} -EP -m router.tools.git_guard rebase --moved={{moved}} -- {{branch}}"
    undo: {git: tracked}
    scripts:
      - run: git rebase {{autostash}} {{branch}} {{moved}}
        fail_if: *stash-conflict
    examples: ["rebase onto {{branch}}", "git rebase {{branch}}", "replay my commits on top of {{branch}}", "变基到 {{branch}}"]

  git.delete_branch:
    description: Delete a local branch
    effect: destructive
    when: *in-repository
    parameters:
      branch: {format: branch, required: true, description: The branch to delete}
      also: {type: list, format: branch, description: Further branches to delete}
      force: {type: boolean, flag: --force, description: Even if it isn't merged}
    preview: git log --oneline {{branch}} {{also}} ^HEAD --
    undo: {git: refs}
    scripts:
      - git branch --delete {{force}} {{branch}} {{also}}
    examples: ["delete branch {{branch}}", "git branch -d {{branch}}", "remove the {{branch}} branch", "删除分支 {{branch}}"]

  git.delete_merged_branches:
    description: Delete every local branch that is already merged, except the main ones
    effect: destructive
    when: *in-repository
    parameters:
      into: {format: revision, default: HEAD, description: The branch that they are merged into}
    preview: {shell: *merged}
    undo: {git: refs}
    scripts:
      - shell: >-
          git branch --merged "$ROUTER_ARG_INTO" --format='%(if)%(worktreepath)%(then)%(else)%(refname:lstrip=2)%(end)' |
          grep -vxF -e '' -e main -e master -e develop -e trunk -e "${ROUTER_ARG_INTO#origin/}" |
          while read -r name; do git branch -D "$name"; done
    examples: [delete the merged branches, clean up branches that are already merged, "remove branches merged into {{into}}", 删除已合并的分支]

  git.rename_branch:
    description: Rename this branch, or another
    effect: write
    when: *in-repository
    parameters:
      name: {<<: *ref, required: true, description: The new name to give the branch}
      branch: {format: branch, description: The branch to rename}
    undo: {git: refs}
    if_done: the branch is now called {{name}}
    scripts:
      - git branch --move {{branch}} {{name}}
    examples: ["rename this branch to {{name}}", "rename branch {{branch}} to {{name}}", "git branch -m {{name}}", "把当前分支改名为 {{name}}"]

  git.tags:
    description: List the tags
    effect: safe
    if_empty: no such tags
    when: *in-repository
    parameters:
      name: {format: word, description: Part of their name}
      contains: {format: revision, flag: --contains, description: A commit that they must contain}
      at: {format: revision, flag: --points-at, description: The commit that they point at}
      messages: {type: boolean, flag: -n, description: With their messages}
      by_date: {type: boolean, description: "With their dates, newest first"}
      remote: {type: boolean, description: Those on the remote}
    scripts:
      - git tag --list --sort=version:refname {{messages}} {{contains}} {{at}} '*{{name}}*'
      - run: >-
          git tag --list --sort=-creatordate '--format=%(creatordate:short) %(refname:short) %(subject)'
          {{messages}} {{contains}} {{at}} '*{{name}}*'
        when: {parameter: {by_date: true}}
      - {run: git ls-remote --tags --refs, when: {parameter: {remote: true}}}
    examples: [list tags, git tag, which versions have been tagged, 列出标签]

  git.latest_tag:
    description: Show the most recent tag that this commit descends from
    effect: safe
    when: *in-repository
    parameters:
      revision: {format: revision, description: The branch or commit to start from}
      distance: {type: boolean, description: "With the number of commits since, as git describe gives"}
    scripts:
      - git describe --tags --abbrev=0 {{revision}}
      - {run: "git describe --tags {{revision}}", when: {parameter: {distance: true}}}
    examples: [show the latest tag, what was the last release tag, "most recent tag on {{revision}}", 最新的标签是什么]

  git.tag:
    description: Tag the current commit, or another
    effect: write
    when: *in-repository
    parameters:
      name: {<<: *ref, required: true, description: "The name of the new tag, such as a version"}
      revision: {format: revision, description: The commit or branch to tag}
      message: {format: text, description: The message of an annotated tag}
      kind: {choices: [annotated, signed], flag: {annotated: --annotate, signed: --sign}, description: Annotated or signed}
    preview: git log --max-count=1 --oneline {{revision}} --
    undo: {git: refs}
    if_done: tagged as {{name}}
    scripts:
      - {run: "git tag {{kind}} --message={{name}} {{name}} {{revision}}", when: {parameter: kind, not: {parameter: message}}}
      - git tag {{kind}} --message={{message}} {{name}} {{revision}}
    examples: ["tag this commit as {{name}}", "git tag {{name}}", "create tag {{name}} with message {{message}}", "打标签 {{name}}"]

  git.delete_tag:
    description: Delete a tag, here or on the remote
    effect: destructive
    when: *in-repository
    parameters:
      name: {<<: *ref, required: true, description: The tag to delete}
      where: {choices: [local, remote, both], default: local, description: "Here, on the remote, or both"}
      remote: *remote
    preview:
      shell: >-
        [ "$ROUTER_ARG_WHERE" != local ] || git log -1 --oneline "refs/tags/$ROUTER_ARG_NAME" -- 2>/dev/null ||
        printf 'fail\0%s\0%s\0' "there is no tag $ROUTER_ARG_NAME" 'ask to list the tags' >> "$ROUTER_REPORT"
    undo: {git: refs, when: {parameter: {where: local}}}
    scripts:
      - {run: "git tag --delete {{name}}", when: {parameter: {where: local}}}
      - {chain: ["git push --no-follow-tags origin --delete refs/tags/{{name}}", "git tag --delete {{name}}"], when: {parameter: {where: both}}}
      - chain: ["git push --no-follow-tags {{remote}} --delete refs/tags/{{name}}", "git tag --delete {{name}}"]
        when: {parameter: {where: both}}
      - {run: "git push --no-follow-tags origin --delete refs/tags/{{name}}", when: {parameter: {where: remote}}}
      - {run: "git push --no-follow-tags {{remote}} --delete refs/tags/{{name}}", when: {parameter: [where, remote]}}
    examples: ["delete tag {{name}}", "git tag -d {{name}}", "remove the {{name}} tag", "删除标签 {{name}}"]

  git.worktrees:
    description: List the worktrees
    effect: safe
    when: *in-repository
    scripts:
      - git worktree list
    examples: [list worktrees, git worktree list, where else is this repo checked out, 列出所有 worktree]

  git.add_worktree:
    description: Check out a branch in another folder, as a worktree
    effect: write
    when: *in-repository
    parameters:
      path: {type: path, description: The folder of the new worktree}
      branch: {format: revision, description: The existing branch or commit to check out}
      new_branch: {<<: *ref, flag: -b, description: The name of a new branch for it}
    hint: Say in which folder, or for which branch.
    undo:
      - {git: refs, paths: ["{{path}}", "{{RepoRoot}}/.git/worktrees"], copy: false, when: {parameter: path}}
      - {git: refs, paths: ["{{RepoRoot}}-{{branch}}", "{{RepoRoot}}/.git/worktrees"], copy: false}
    scripts:
      - {run: "git worktree add {{new_branch}} {{path}} {{branch}}", when: {parameter: path}}
      - {run: "git worktree add {{RepoRoot}}-{{branch}} {{branch}}", when: {parameter: branch}}
    examples: ["add a worktree at {{path}}", "git worktree add {{path}} {{branch}}", "make a worktree for {{branch}}", "在 {{path}} 建一个 worktree"]

  git.remove_worktree:
    description: Remove a worktree, or forget those whose folders are gone
    effect: destructive
    when: *in-repository
    parameters:
      path: {type: path, description: The folder of the worktree}
      stale: {type: boolean, description: Those whose folders are gone}
    hint: Say which worktree to remove.
    preview:
      shell: >-
        if [ "$ROUTER_ARG_PATH" ]; then cd -- "$ROUTER_ARG_PATH" && "$PYTHON" -EP -m router.tools.git_guard removal -- . &&
        git log --oneline HEAD --not --branches --tags --remotes &&
        git clean -dX --dry-run; else git worktree prune --dry-run --verbose;
        echo 'One that was only moved loses what is staged in it. `git worktree repair`, run there, keeps it.'; fi
      env: {PYTHON: "{{Python}}"}
    undo: {paths: ["{{path}}", "{{RepoRoot}}/.git/worktrees"]}
    scripts:
      - {run: "git worktree remove {{path}}", when: {parameter: path}}
      - {run: git worktree prune --verbose, when: {parameter: {stale: true}}}
    examples: ["remove the worktree {{path}}", "git worktree remove {{path}}", "delete the {{path}} worktree", "删除 worktree {{path}}"]
