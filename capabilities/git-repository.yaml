# The repository itself: its settings, its submodules, and what is exported from it.
x-ref: &ref  # what `git check-ref-format` allows
  format: word
  pattern: '^(?!HEAD$|@$|[+/.])(?!.*(?:\.\.|//|/\.|@\{|\.lock(?:/|$)|[/.]$))[^~^:?*\[\\]+$'
  expects: a name that git allows, such as fix/login-2

rules:
  output-is-free:
    check: test ! -e {{output}}
    message: A file has that name already. Choose another.
  patch-has-every-file:
    when: {not: [{parameter: {staged: true}}, {parameter: {last: true}}, {parameter: count}, {parameter: revision}, {parameter: base}]}
    shell: test -z "$(git ls-files --others --exclude-standard -- :/)"
    action: warn
    message: The patch leaves out untracked files. Stage them to include them.

hooks:
  update-keeps-ignored-files:  # the preview knows only what was fetched before
    run: "{{Python}} -EP -m router.tools.git_guard submodules --fetch --latest={{latest.value}} -- {{path}}"
    timeout: 3600

x-shared:
  scope: &scope
    choices: [global, local]
    description: For all my repositories, or only this one
    flag: {global: --global, local: --local}
  key: &key {format: word, pattern: '^\w[\w-]*\.', description: "The setting's full name, such as core.editor"}

capabilities:
  git.init:
    description: Start a git repository in this folder
    effect: write
    parameters:
      folder: {type: path, description: Another folder to start it in}
      branch: {<<: *ref, description: The name of its first branch}
      bare: {type: boolean, flag: --bare, description: With no working tree}
    undo:
      - {paths: "{{folder}}", copy: false, when: {parameter: [folder, bare]}}
      - {paths: "{{folder}}/.git", copy: false, when: {parameter: folder}}
      - {paths: .git, copy: false, when: {not: {parameter: bare}}}
    scripts:
      - git init {{bare}} --initial-branch={{branch}} {{folder}}
    examples: [git init, start a git repository here, make this folder a repo, 初始化仓库]

  git.identity:
    description: Show the name and email that git commits with
    effect: safe
    scripts:
      - git config --show-scope --get-regexp '^user\.(name|email)$'
    examples: [show my git name and email, who am I in git, which email do my commits use, 查看 git 用户名和邮箱]

  git.set_identity:
    description: Set the name or email that git commits with
    effect: write
    offers_always: false
    parameters:
      name: {format: text, description: The person's name}
      email: {format: email, description: The email address}
      scope: *scope
    hint: Say the name, or the email address.
    undo: &settings
      - paths: ["{{ENV_GIT_CONFIG_GLOBAL}}", ~/.gitconfig, ~/.config/git/config, "{{ENV_XDG_CONFIG_HOME}}/git/config"]
        when: {parameter: {scope: global}}
      - {git: refs, when: {not: {parameter: {scope: global}}}}
    scripts:
      - {run: &name "git config {{scope}} user.name {{name}}", when: {parameter: name}}
      - {run: &email "git config {{scope}} user.email {{email}}", when: {parameter: email}}
      - {chain: [*name, *email], when: {parameter: [name, email]}}
    examples: ["set my git email to {{email}}", "git config user.name {{name}}", "commit as {{name}} with {{email}} from now on", "把 git 用户名设为 {{name}}"]

  git.config:
    description: Show git's settings or aliases
    effect: safe
    as_tool: never  # settings may hold credentials
    parameters:
      key: *key
      aliases: {type: boolean, description: Only the aliases}
      scope: *scope
      origin: {type: boolean, flag: --show-origin, description: With the file that each comes from}
    scripts:
      - git config {{scope}} {{origin}} --list
      - git config {{scope}} {{origin}} --get-all {{key}}
      - {run: "git config {{scope}} {{origin}} --get-regexp ^alias", when: {parameter: {aliases: true}}}
    examples: [show the git config, git config --list, "what is {{key}} set to in git", 查看 git 配置]

  git.set_config:
    description: Change one of git's settings, or define an alias
    effect: write
    offers_always: false
    as_tool: never  # a setting can name a command to run
    parameters:
      value: {format: text, required: true, description: The new value}
      key: *key
      setting:
        choices: [editor, default_branch, credential_helper, merge_tool, diff_tool, pager, proxy]
        description: A setting that is named in plain words
        flag:
          editor: core.editor
          default_branch: init.defaultBranch
          credential_helper: credential.helper
          merge_tool: merge.tool
          diff_tool: diff.tool
          pager: core.pager
          proxy: http.proxy
      alias: {format: word, pattern: '^[A-Za-z][A-Za-z0-9-]*$', expects: a word of letters and digits, description: The name of a new alias}
      scope: *scope
    hint: Say which setting, such as pull.rebase.
    undo: *settings
    scripts:
      - {run: "git config {{scope}} {{key}} {{value}}", when: {parameter: key}}
      - {run: "git config {{scope}} {{setting}} {{value}}", when: {parameter: setting}}
      - {run: "git config {{scope}} alias.{{alias}} {{value}}", when: {parameter: alias}}
    examples: ["set {{key}} to {{value}} in git", "git config {{key}} {{value}}", "add a git alias {{alias}} for {{value}}", "把 git 的 {{key}} 设为 {{value}}"]

  git.unset_config:
    description: Remove one of git's settings
    effect: write
    offers_always: false
    as_tool: never
    parameters:
      key: {<<: *key, required: true}
      scope: *scope
    preview: git config {{scope}} --get-all {{key}}
    undo: *settings
    scripts:
      - git config {{scope}} --unset {{key}}
    examples: ["unset {{key}} in git", "git config --unset {{key}}", "remove the git setting {{key}}", "删除 git 配置 {{key}}"]

  git.submodules:
    description: List the submodules and their commits
    effect: safe
    if_empty: no submodules
    when: &in-repository {repository: true}
    scripts:
      - git submodule status --recursive
    examples: [list submodules, git submodule status, which submodules does this repo have, 列出子模块]

  git.update_submodules:
    description: Fetch and check out the submodules
    effect: write
    when: *in-repository
    parameters:
      latest: {type: boolean, flag: --remote, description: Move them to their remotes' newest commits}
      path: {type: path, description: The only submodule to update}
    preview: "{{Python}} -EP -m router.tools.git_guard submodules --latest={{latest.value}} -- {{path}}"
    hooks: {before: update-keeps-ignored-files}
    scripts:
      - git submodule update --init --recursive {{latest}} -- {{path}}
    examples: [update the submodules, git submodule update --init, initialize the submodules, 更新子模块]

  git.add_submodule:
    description: Add another repository as a submodule
    effect: write
    offers_always: false
    when: *in-repository
    parameters:
      url: {type: url, required: true, description: The address of the repository}
      path: {type: path, description: The folder to put it in}
      branch: {<<: *ref, flag: --branch, description: The branch to follow}
    scripts:
      - git submodule add {{branch}} -- {{url}} {{path}}
    examples: ["add {{url}} as a submodule", "git submodule add {{url}} {{path}}", "new submodule in {{path}} from {{url}}", "添加子模块 {{url}}"]

  git.remove_submodule:
    description: Remove a submodule
    effect: destructive
    when: *in-repository
    parameters:
      path: {type: path, exists: folder, required: true, description: The submodule's folder}
    preview:
      chain:
        - git submodule status -- {{path}}
        - "{{Python}} -EP -m router.tools.git_guard removal -- {{path}}"
        - git -C {{path}} clean -dX --dry-run -- .
    undo: {git: refs, paths: ["{{path}}", "{{RepoRoot}}/.gitmodules"]}
    scripts:
      - chain: ["git submodule deinit -- {{path}}", "git rm -- {{path}}"]
    examples: ["remove the submodule {{path}}", "delete the {{path}} submodule", "get rid of submodule {{path}}", "删除子模块 {{path}}"]

  git.archive:
    description: Export the tracked files of a commit as a zip or tar archive
    effect: write
    when: *in-repository
    parameters:
      format: {choices: [zip, tar.gz, tar], default: zip, description: The kind of archive}
      output: {type: path, output: true, default: "export.{{format}}", description: The archive to write}
      revision: {format: revision, default: HEAD, description: "The commit, tag or branch to export"}
      path: {type: path, description: The only folder to export}
    rules: [output-is-free]
    undo: {paths: "{{output}}"}
    scripts:
      # From a subfolder, git would export only that, unless it takes it for the top.
      - {run: "git --work-tree=. archive --output={{output}} {{revision}}", when: {parameter: format, subfolder: true}}
      - {run: "git archive --output={{output}} {{revision}} {{path}}", when: {parameter: format}}
    examples: [export the repository as an archive, "git archive {{revision}}", "export {{revision}} to {{output}} without the git history", 导出仓库的源码包]

  git.save_patch:
    description: Save the uncommitted changes, or some commits, as a patch file
    effect: write
    when: *in-repository
    parameters:
      output: {type: path, output: true, default: changes.patch, description: The patch file to write}
      staged: {type: boolean, flag: --staged, description: Only the staged changes}
      last: {type: boolean, flag: "-1", description: The last commit}
      count: {type: integer, minimum: 1, description: How many of the last commits}
      revision: {format: revision, description: The one commit to save}
      base: {format: revision, description: Every commit since this branch or tag}
    rules: [output-is-free, patch-has-every-file]
    undo: {paths: "{{output}}"}
    scripts:
      - git diff --binary --no-ext-diff --no-color {{staged}} --output={{output}} HEAD
      - git format-patch {{last}} -{{count}} --output={{output}} {{base}}
      - git format-patch -1 --output={{output}} {{revision}}
    examples: [save my changes as a patch, "write the diff to {{output}}", "git format-patch {{base}}", 把改动导出成补丁]

  git.apply_patch:
    description: Apply a patch file
    effect: write
    when: *in-repository
    parameters:
      path: {type: path, exists: file, required: true, description: The patch file}
      reverse: {type: boolean, flag: --reverse, description: Take the patch back out}
      commit: {type: boolean, description: "As commits, with git am"}
    preview: git --work-tree=. apply --stat {{reverse}} {{path}}
    undo: {git: untracked}
    scripts:
      # From a subfolder, git would skip the rest of the patch without a word.
      - {run: "git apply --verbose {{reverse}} {{path}}", when: {subfolder: false}}
      - shell: git -C "$(git rev-parse --show-toplevel)" apply --verbose $ROUTER_ARG_REVERSE < "$ROUTER_ARG_PATH"
      - {run: "git am {{path}}", when: {parameter: {commit: true}}}
    examples: ["apply the patch {{path}}", "git apply {{path}}", "patch the code with {{path}}", "应用补丁 {{path}}"]

  git.size:
    description: Show how much space the repository's history takes
    effect: safe
    when: *in-repository
    scripts:
      - git count-objects --verbose --human-readable
    examples: [how big is the git history, git count-objects, size of the repository's objects, git 仓库占多大空间]

  git.gc:
    description: Compress the repository, and drop old unreachable objects
    effect: write
    when: *in-repository
    parameters:
      aggressive: {type: boolean, flag: --aggressive, description: "Slower, and more thorough"}
    scripts:
      - git gc {{aggressive}}
    examples: [git gc, garbage collect the repository, shrink the .git folder, 压缩 git 仓库]

  git.fsck:
    description: Check the repository for corruption and dangling objects
    effect: safe
    if_empty: nothing is wrong
    when: *in-repository
    scripts:
      - git fsck
    examples: [git fsck, check the repository's integrity, list dangling commits, 检查仓库是否损坏]
