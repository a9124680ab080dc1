# Looking at the working tree. The git server is used where it answers as git does. Diffs go to git itself: the server
# puts a heading before a patch, can't stream one, and hangs on text that isn't UTF-8.
x-shared:
  files: &files git -c core.quotePath=false ls-files --cached --others --exclude-standard -- :/
  style: &style
    choices: [stat, names, words]
    description: Totals for each file, only file names, or word by word
    flag: {stat: --stat, names: --name-status, words: --word-diff}
  whitespace: &whitespace {type: boolean, flag: --ignore-all-space, description: Ignore changes of whitespace}

capabilities:
  git.status:
    description: Show which files are changed, staged or untracked
    effect: safe
    if_empty: nothing has changed
    when: &in-repository {repository: true}
    parameters:
      short: {type: boolean, flag: --short --branch, description: One line for each file}
    mcp_tools:
      - &git-server
        server: git
        tool: git_status
        arguments: {repo_path: "{{RepoRoot}}"}
        when:
          subfolder: false  # the server names files from the root, and git from where you stand
          not: {env: &unseen [GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE]}  # the server doesn't get these
        rewrite: {'\ARepository status:\n': ""}
        unless: ^Error executing tool  # git says it better
        timeout: 3  # a name that isn't UTF-8 hangs the server
    scripts:
      - git status {{short}}
    examples: [git status, what changed, tell me what changed, status, which files have I changed, 看看仓库状态]

  git.diff:
    description: Show unstaged changes, line by line
    effect: safe
    if_empty: no such changes
    covers: git.git_diff_unstaged
    when: *in-repository
    parameters:
      path: {type: path, among: *files, description: The file or folder whose changes to show}
      style: *style
      with_staged: {type: boolean, flag: HEAD, description: Include the staged changes too}
      ignore_whitespace: *whitespace
    finds: git diff --name-only --no-relative --line-prefix={{RepoRoot}}/ -z {{with_staged}} -- {{path}}
    scripts:
      - git diff {{style}} {{ignore_whitespace}} {{with_staged}} -- {{path}}
    examples: [show the diff, git diff, "what changed in {{path}}", unstaged changes, 看看具体改了什么]

  git.diff_staged:
    description: Show staged changes, line by line
    effect: safe
    if_empty: nothing is staged
    covers: git.git_diff_staged
    when: *in-repository
    parameters:
      path: {type: path, among: *files, description: The file or folder whose staged changes to show}
      style: *style
    finds: git diff --staged --name-only --no-relative --line-prefix={{RepoRoot}}/ -z -- {{path}}
    scripts:
      - git diff --staged {{style}} -- {{path}}
    examples: [show the staged changes, staged diff, git diff --cached, what am I about to commit, 查看暂存的改动]

  git.compare:
    description: Show the differences from a branch, tag or commit, or between two
    effect: safe
    if_empty: no differences
    covers: git.git_diff
    when: *in-repository
    parameters:
      target: {format: revision, required: true, description: "The branch, tag or commit to compare with"}
      other: {format: revision, description: "The second one, when two are compared"}
      path: {type: path, among: *files, description: The only file or folder to compare}
      style: *style
      since_fork: {type: boolean, description: Only what changed since the two diverged}
      ignore_whitespace: *whitespace
    scripts:
      - run: git diff {{style}} {{ignore_whitespace}} {{target}}...{{other}} -- {{path}}
        when: {parameter: {since_fork: true, other: "*"}}
      - run: git diff {{style}} {{ignore_whitespace}} {{target}}...HEAD -- {{path}}
        when: {parameter: {since_fork: true}}
      - git diff {{style}} {{ignore_whitespace}} {{target}} {{other}} -- {{path}}
    examples:
      - compare with {{target}}
      - diff against {{target}}
      - show the differences between {{target}} and {{other}}
      - 和 {{target}} 比较

  git.conflicts:
    description: List the files that have unresolved merge conflicts
    effect: safe
    if_empty: no file has a conflict
    when: *in-repository
    finds: git diff --name-only --diff-filter=U --no-relative --line-prefix={{RepoRoot}}/ -z
    scripts:
      - git diff --name-only --diff-filter=U
    examples: [list the conflicts, which files have merge conflicts, show unmerged files, 哪些文件有冲突]

  git.files:
    description: List the files that git tracks, doesn't track or ignores, now or at a commit
    effect: safe
    if_empty: no such files
    when: *in-repository
    parameters:
      kind:
        choices: [tracked, untracked, ignored]
        default: tracked
        description: Which files to list
        flag: {tracked: "", untracked: --others --exclude-standard, ignored: --others --ignored --exclude-standard --directory}
      revision: {format: revision, description: "The commit, tag or branch whose whole tree to list"}
      path: {type: path, description: The folder or file to look at}
      count: {type: boolean, description: Only say how many}
    scripts:
      # From a subfolder, git would list only that.
      - {run: "git ls-files {{kind}} -- :/", when: {subfolder: true}}
      - {pipe: ["git ls-files {{kind}} -- :/", wc -l], when: {subfolder: true, parameter: {count: true}}}
      - {run: "git ls-tree -r --name-only --full-tree {{revision}}", when: {subfolder: true, parameter: revision}}
      - git ls-files {{kind}} -- {{path}}
      - {pipe: ["git ls-files {{kind}} -- {{path}}", wc -l], when: {parameter: {count: true}}}
      - git ls-tree -r --name-only {{revision}} -- {{path}}
    examples: [git ls-files, list the files in git, "list the files as of {{revision}}", 列出 git 里的文件]

  git.check_ignore:
    description: Show whether git ignores a file, and by which rule
    effect: safe
    when: *in-repository
    parameters:
      path: {type: path, required: true, description: The file to check}
    scripts:
      - {run: "git check-ignore --verbose -- {{path}}", when: {command: "git check-ignore -- {{path}}"}}
      - echo git does not ignore {{path}}
    examples: ["why is {{path}} ignored", "git check-ignore {{path}}", "does git ignore {{path}}", "{{path}} 为什么被忽略了"]

  git.branches:
    description: "List branches: local or remote, merged or not, or those that contain a commit"
    effect: safe
    if_empty: no such branches
    when: *in-repository
    parameters:
      where:
        choices: [local, remote, all]
        default: local
        description: Local branches, those on the remote, or both
        flag: {local: "", remote: --remotes, all: --all}
      state:
        choices: [merged, unmerged]
        description: Only those that are merged, or are not
        flag: {merged: --merged, unmerged: --no-merged}
      into: {format: revision, description: The branch that they are merged into or not}
      contains: {format: revision, flag: --contains, description: A commit or tag that they must contain}
      name: {format: word, description: Part of their name}
      order:
        choices: [newest, oldest]
        description: Sort by the date of the last commit
        flag: {newest: --sort=-committerdate, oldest: --sort=committerdate}
      verbose: {type: boolean, flag: -vv, description: With each one's last commit and upstream}
    mcp_tools:
      - <<: *git-server
        tool: git_branch
        arguments: {repo_path: "{{RepoRoot}}", branch_type: local}
        when: {not: {env: *unseen}}
    scripts:
      - git branch {{where}} {{order}} {{verbose}} {{contains}} {{state}}
      - git branch --list '*{{name}}*' {{where}} {{order}} {{verbose}} {{contains}} {{state}} {{into}}
    examples: [list branches, git branch, branches, "which branches contain {{contains}}", 列出分支]

  git.current_branch:
    description: Show which branch is the current one, by name
    effect: safe
    when: *in-repository
    scripts:
      - {run: git branch --show-current, when: {branch: "?*"}}
      - git log --max-count=1 "--format=HEAD is detached at %h"
    examples: [current branch, what branch am I on, print the branch name, 当前在哪个分支]

  git.root:
    description: Print the path of the repository's top folder
    effect: safe
    when: *in-repository
    scripts:
      - git rev-parse --show-toplevel
    examples: [show the repository root, where is the top of this repo, git root directory, 仓库根目录在哪]
