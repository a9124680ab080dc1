# Exchanging commits with other repositories.
x-ref: &ref  # `+` would force a push, and `:` would name another branch to change
  format: word
  pattern: '^(?![+/.])(?!.*(?:\.\.|//|/\.|@\{|\.lock(?:/|$)|[/.]$))[^~^:?*\[\\]+$'
  expects: a name that git allows, such as fix/login-2

rules:
  never-forced:
    when:
      command: [git, config, --get-regexp, '^remote\..*\.(push|mirror)$', '^(\+|true)']
    message: A remote here is set up to force every push. Run `git push` yourself if you mean that.
  remote-branch-is-known:
    check: git rev-parse --quiet --verify refs/remotes/{{remote}}/{{branch}}
    message: No such branch of that remote is known here. Give its name without the remote's, or fetch first.

hooks:
  pull-keeps-ignored-files:  # the preview knows only what was fetched before
    run: >-
      {{Python}} -EP -m router.tools.git_guard pull --fetch {{submodules}} --remote={{remote}} --branch={{branch}}
      --how={{how.value}}
    timeout: 3600

x-shared:
  stash-conflict: &stash-conflict  # git succeeds though the changes that it stashed meanwhile don't apply
    command: git ls-files --unmerged -- :/
    output: '\t'
    message: Your uncommitted changes conflict with the result. Resolve the conflicts. The last stash has a copy.
  maps-own-refs: &maps-own-refs  # such as +refs/heads/rel:refs/heads/rel, which no option of git's turns off
    command: [git, config, --get-regexp, '^remote\..*\.fetch$', '!:refs/remotes/']
  remote: &remote {choices_from: git remote, description: "The remote, such as origin"}
  origin: &origin {<<: *remote, default: origin}
  pushed: &pushed {<<: *ref, format: branch}

capabilities:
  git.fetch:
    description: Fetch from the remote without merging
    effect: safe
    when: &in-repository {repository: true}
    parameters:
      remote: *remote
      branch: {<<: *ref, description: The only branch to fetch}
      all: &all {type: boolean, flag: --all, description: From every remote}
      tags: {type: boolean, flag: --tags, description: With all the tags}
      unshallow: {type: boolean, flag: --unshallow, description: The full history of a shallow clone}
    scripts:  # settings may ask for pruning, of unpushed tags too
      - run: >-
          {{Python}} -EP -m router.tools.git_remotes fetch {{all}} --remote={{remote}} --branch={{branch}}
          -- --no-prune {{tags}} {{unshallow}}
        when: *maps-own-refs
      - git fetch --no-prune {{all}} {{tags}} {{unshallow}} {{remote}}
      - git fetch --no-prune {{tags}} origin {{branch}}
      - git fetch --no-prune {{tags}} {{remote}} {{branch}}
    examples: [fetch, git fetch, "fetch from {{remote}}", check the remote for new commits, 获取远程更新但不合并]

  git.prune:
    description: Fetch, and forget remote-tracking branches that the remote has deleted
    effect: write
    when: *in-repository
    parameters:
      remote: *remote
      all: *all
    undo: {git: refs}
    scripts:
      - run: "{{Python}} -EP -m router.tools.git_remotes fetch {{all}} --remote={{remote}} -- --prune --no-prune-tags"
        when: *maps-own-refs
      - git fetch --prune --no-prune-tags {{all}} {{remote}}
    examples: [prune stale remote branches, git fetch --prune, "git remote prune {{remote}}", 清理远程已删除的分支引用]

  git.pull:
    description: Pull this branch from the remote
    effect: write
    when: *in-repository
    parameters:
      remote: *remote
      branch: {<<: *ref, description: The remote's branch to pull}
      how:
        choices: [rebase, merge, fast_forward]
        description: "By rebasing, by merging, or only a fast-forward"
        flag: {rebase: --rebase, merge: --no-rebase, fast_forward: --ff-only}
      autostash: {type: boolean, flag: --autostash, description: Stash my changes meanwhile}
      submodules: &submodules {type: boolean, flag: --recurse-submodules, description: With its submodules}
    preview: >-
      {{Python}} -EP -m router.tools.git_guard pull {{autostash}} {{submodules}} --remote={{remote}} --branch={{branch}}
      --how={{how.value}}
    hooks: {before: pull-keeps-ignored-files}
    undo: {git: tracked}
    scripts:
      - run: >-
          {{Python}} -EP -m router.tools.git_remotes pull --remote={{remote}} --branch={{branch}}
          -- --no-edit --no-prune {{how}} {{autostash}} {{submodules}}
        when: *maps-own-refs
        fail_if: *stash-conflict
      - run: git pull --no-edit --no-prune {{how}} {{autostash}} {{submodules}} {{remote}}
        fail_if: *stash-conflict
      - run: git pull --no-edit --no-prune {{how}} {{autostash}} {{submodules}} origin {{branch}}
        fail_if: *stash-conflict
      - run: git pull --no-edit --no-prune {{how}} {{autostash}} {{submodules}} {{remote}} {{branch}}
        fail_if: *stash-conflict
    examples: [pull, git pull, get the latest changes, "pull from {{remote}}", 拉取最新代码]

  git.push:
    description: Push this branch to the remote, never forced
    effect: write
    when: *in-repository
    parameters:
      remote: *remote
      branch: {<<: *pushed, description: "The branch to push, if one is named"}
      all: {type: boolean, flag: --all, description: Every branch}
      with_tags: {type: boolean, flag: --tags, description: The tags too}
      no_verify: {type: boolean, flag: --no-verify, description: Skip the hooks}
    rules: [never-forced]
    preview: >-
      {{Python}} -EP -m router.tools.git_remotes pushed {{all}} {{with_tags}} --remote={{remote}} --branch={{branch}}
    scripts:
      - run: git push {{no_verify}} {{remote}}
        when:
          command: git rev-parse --verify @{upstream}
          not: {command: git config --get push.default matching}  # that would push every branch
      - git -c push.default=current push --set-upstream {{no_verify}} {{remote}}
      - {run: "git push {{no_verify}} {{all}} {{remote}}", when: {parameter: all}}
      - {run: "git push --set-upstream {{no_verify}} {{with_tags}} {{remote}} {{branch}}", when: {parameter: [remote, branch]}}
      - {run: "git push --set-upstream {{no_verify}} {{with_tags}} origin {{branch}}", when: {parameter: branch}}
      - git push {{no_verify}} {{with_tags}} origin HEAD
      - git push {{no_verify}} {{with_tags}} {{remote}} HEAD
    examples: [push, git push, push my commits, "push to {{remote}}", 推送到远程]

  git.force_push:
    description: Force-push a rewritten branch, with a lease that protects other people's commits
    effect: destructive
    when: *in-repository
    parameters:
      remote: *origin
      branch: {<<: *pushed, default: "{{Branch}}", required: true, description: The branch to push}
    preview: git log --oneline --left-right {{remote}}/{{branch}}...{{branch}} --
    scripts:
      # With both ends named, no setting sends it to another branch than the one shown.
      - git push --force-with-lease --force-if-includes --no-follow-tags {{remote}} {{branch}}:{{branch}}
    examples: [force-push this branch, git push --force-with-lease, overwrite the remote branch with mine, 强制推送]

  git.push_tags:
    description: Push one tag, or all of them, to the remote
    effect: write
    when: *in-repository
    parameters:
      name: {<<: *ref, description: The tag to push}
      remote: *origin
    preview: git tag --list {{name}}
    scripts:
      - git push {{remote}} --tags
      - git push --no-follow-tags {{remote}} tag {{name}}
    examples: [push the tags, git push --tags, "push tag {{name}}", 推送标签]

  git.delete_remote_branch:
    description: Delete a branch on the remote
    effect: destructive
    when: *in-repository
    parameters:
      branch: {<<: *ref, required: true, description: The branch to delete}
      remote: *origin
      local: {type: boolean, description: Delete the local branch too}
    rules: [remote-branch-is-known]
    preview: git log --oneline {{remote}}/{{branch}} ^HEAD --
    scripts:  # the lease protects commits that were pushed since the last fetch, which the preview can't show
      - &delete git push --force-with-lease --no-follow-tags {{remote}} --delete refs/heads/{{branch}}
      - chain: ["git branch --delete {{branch}}", *delete]
        when: {parameter: {local: true}}
    examples:
      - delete the remote branch {{branch}}
      - git push {{remote}} --delete {{branch}}
      - remove the branch {{branch}} from {{remote}}
      - 删除远程分支 {{branch}}

  git.upstream:
    description: Show which remote branch this one tracks, and how far ahead or behind it is
    effect: safe
    when: *in-repository
    parameters:
      branch: {format: branch, default: "{{Branch}}", required: true, description: The local branch}
    scripts:
      - git branch -vv --list {{branch}}
    examples: [show the upstream branch, which remote branch am I tracking, am I ahead of or behind the remote, 当前分支跟踪哪个远程分支]

  git.set_upstream:
    description: Set which remote branch a local branch tracks, or unset it
    effect: write
    offers_always: false
    when: *in-repository
    parameters:
      upstream: {<<: *ref, description: "The remote branch, such as origin/main"}
      branch: {format: branch, default: "{{Branch}}", required: true, description: The local branch}
      unset: {type: boolean, description: Stop tracking}
    undo: {git: refs}
    scripts:
      - {run: "git branch --unset-upstream {{branch}}", when: {parameter: {unset: true}}}
      - git branch --set-upstream-to=origin/{{branch}} {{branch}}
      - git branch --set-upstream-to={{upstream}} {{branch}}
    examples: ["set the upstream to {{upstream}}", "make {{branch}} track {{upstream}}", "git branch -u {{upstream}}", "把上游分支设为 {{upstream}}"]

  git.remotes:
    description: List the remotes and their addresses
    effect: safe
    if_empty: no remotes
    when: *in-repository
    parameters:
      remote: *remote
      details: {type: boolean, description: Ask the remote for its default branch and its branches}
    scripts:
      - git remote --verbose
      - git remote get-url {{remote}}
      - {run: git remote show origin, when: {parameter: {details: true}}}
      - {run: "git remote show {{remote}}", when: {parameter: {details: true}}}
    examples: [list remotes, git remote -v, "what is the url of {{remote}}", 列出远程仓库]

  git.add_remote:
    description: Add a remote
    effect: write
    offers_always: false
    when: *in-repository
    parameters:
      url: &url {type: url, required: true, description: The address of the repository}
      name: {<<: *ref, default: origin, description: The name of the new remote}
    undo: {git: refs}
    scripts:
      - git remote add -- {{name}} {{url}}
    examples: ["add a remote {{name}} at {{url}}", "git remote add {{name}} {{url}}", "connect this repo to {{url}}", "添加远程仓库 {{url}}"]

  git.set_remote_url:
    description: Change the address of a remote
    effect: write
    offers_always: false
    when: *in-repository
    parameters:
      url: *url
      remote: *origin
    preview: git remote get-url {{remote}}
    undo: {git: refs}
    scripts:
      - git remote set-url -- {{remote}} {{url}}
    examples: ["change the remote url to {{url}}", "git remote set-url {{remote}} {{url}}", "point {{remote}} at {{url}}", "把远程地址改成 {{url}}"]

  git.rename_remote:
    description: Rename a remote
    effect: write
    offers_always: false
    when: *in-repository
    parameters:
      remote: *origin
      name: {<<: *ref, required: true, description: Its new name}
    undo: {git: refs}
    scripts:
      - git remote rename {{remote}} {{name}}
    examples: ["rename the remote {{remote}} to {{name}}", "git remote rename {{remote}} {{name}}", "call the remote {{name}} instead", "把远程 {{remote}} 改名为 {{name}}"]

  git.remove_remote:
    description: Remove a remote from this repository's settings
    effect: destructive
    when: *in-repository
    parameters:
      remote: {<<: *remote, required: true}
    preview: git remote get-url {{remote}}
    undo: {git: refs}
    scripts:
      - git remote remove {{remote}}
    examples: ["remove the remote {{remote}}", "git remote rm {{remote}}", "disconnect this repo from {{remote}}", "删除远程仓库 {{remote}}"]

  git.clone:
    description: Clone a repository
    effect: write
    parameters:
      url: *url
      folder: {type: path, description: The folder to clone into}
      branch: {<<: *ref, flag: --branch, description: The branch or tag to check out}
      depth: {type: integer, minimum: 1, flag: --depth, description: How many commits of history}
      shallow: {type: boolean, flag: --depth 1, description: Only the latest commit}
      submodules: *submodules
      kind: {choices: [bare, mirror], flag: {bare: --bare, mirror: --mirror}, description: With no working tree}
    undo: {paths: "{{folder}}", copy: false, when: {parameter: folder}}
    scripts:
      - git clone {{branch}} {{shallow}} {{depth}} {{submodules}} {{kind}} -- {{url}} {{folder}}
    examples: ["clone {{url}}", "git clone {{url}}", "clone {{url}} into {{folder}}", "克隆 {{url}}"]
