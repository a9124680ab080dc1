x-ref: &ref  # what `git check-ref-format` allows
  format: word
  pattern: '^(?!HEAD$|@$|[+/.])(?!.*(?:\.\.|//|/\.|@\{|\.lock(?:/|$)|[/.]$))[^~^:?*\[\\]+$'
  expects: a name that git allows, such as fix/login-2

x-shared:
  files: &files git -c core.quotePath=false ls-files --cached --others --exclude-standard -- :/
  index: &index {type: integer, minimum: 0, default: 0, description: "The stash's number, as in stash@{1}"}

capabilities:
  git.stash:
    description: Stash the uncommitted changes
    effect: write
    when: &in-repository {repository: true}
    parameters:
      message: {format: text, description: A message that labels the stash}
      untracked: {type: boolean, flag: --include-untracked, description: Include new and untracked files}
      paths: {type: "list[path]", among: *files, description: The only files to stash}
      exclude: {type: "list[path]", among: *files, description: Files or folders to leave alone}
      only:
        choices: [staged, unstaged]
        description: Only the staged changes, or leave those in place
        flag: {staged: --staged, unstaged: --keep-index}
    rules: [not-merging]
    preview: >-
      {{Python}} -EP -m router.tools.git_changes stash --preview --untracked={{untracked.value}} --only={{only.value}}
      --exclude={{exclude}} -- {{paths}}
    undo:
      - {git: untracked, without: "{{exclude}}", when: {parameter: untracked}}
      - {git: tracked, without: "{{exclude}}", when: {not: {parameter: untracked}}}
    scripts:
      - run: git stash push {{untracked}} {{only}} --message={{message}} -- {{paths}}
        when: {not: {parameter: {only: staged, paths: "*"}}}  # git would take all that is staged
      - >-
        {{Python}} -EP -m router.tools.git_changes stash --untracked={{untracked.value}} --only={{only.value}}
        --message={{message}} --exclude={{exclude}} -- {{paths}}
    examples: [stash my changes, git stash, "stash with message {{message}}", set my edits aside, 贮藏当前改动]

  git.stash_pop:
    description: Bring back the last stash, or another
    effect: write
    when: *in-repository
    parameters:
      index: *index
      keep: {type: boolean, description: "Apply it, and keep it in the list"}
      branch: {<<: *ref, description: A new branch to bring it back on}
    preview:
      chain:
        - "{{Python}} -EP -m router.tools.git_guard unstash --branch={{branch}} -- {{index}}"
        - git stash show --include-untracked {{index}}
    undo: {git: untracked}
    scripts:
      - git stash pop
      - git stash pop {{index}}
      - {run: "git stash apply {{index}}", when: {parameter: {keep: true}}}
      - git stash branch {{branch}} {{index}}
    examples: [pop the stash, git stash pop, bring back my stashed changes, "restore stash {{index}}", 恢复贮藏的改动]

  git.stashes:
    description: List the stashes
    effect: safe
    if_empty: no stashes
    when: *in-repository
    scripts:
      - git stash list
    examples: [list stashes, git stash list, what stashes do I have, 列出所有 stash]

  git.stash_show:
    description: Show the changes inside one stash, without applying it
    effect: safe
    when: *in-repository
    parameters:
      index: *index
      names: {type: boolean, description: Only the names of its files}
    scripts:
      - git stash show --patch --include-untracked {{index}}
      - {run: "git stash show --stat --include-untracked {{index}}", when: {parameter: {names: true}}}
    examples: [show the changes in the latest stash, git stash show, "what is inside stash {{index}}", 看看最近那个 stash 的内容]

  git.stash_drop:
    description: Delete one stash, or all of them
    effect: destructive
    when: *in-repository
    parameters:
      index: *index
      all: {type: boolean, flag: clear, description: Every stash}
    preview:
      shell: >-
        [ "$ROUTER_ARG_ALL" ] || set -- -n 1 --skip="$ROUTER_ARG_INDEX";
        git stash list --format='%gd: %gs (%h)' "$@"
    undo: {git: refs}
    scripts:
      - git stash drop {{index}}
      - {run: "git stash {{all}}", when: {parameter: all}}
    examples: [drop my stash, git stash drop, "delete stash {{index}}", 删除这个 stash]
