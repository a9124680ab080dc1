# Looking at a repository. The git server is used where it answers as git does. Diffs and commits go to git itself:
# the server puts a heading before a patch, can't stream one, and hangs on text that isn't UTF-8.
capabilities:
  git.status:
    description: Show which files are changed, staged or untracked
    effect: safe
    when: &in-repository {repository: true}
    mcp_tools:
      - &git-server
        server: git
        tool: git_status
        arguments: {repo_path: "{{RepoRoot}}"}
        when:
          subfolder: false  # the server names files from the root, and git from where you stand
          not: {env: &unseen [GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE]}  # the server doesn't get these
        rewrite: {'\A(Repository status|Commit history):\n': ""}
        unless: ^Error executing tool  # git says it better
        timeout: 3  # a name that isn't UTF-8 hangs the server
    scripts:
      - git status
    examples:
      - status
      - git status
      - git status -s
      - git status --porcelain
      - git status -sb
      - git st
      - gst
      - repo state
      - dirty files
      - which files have I changed?
      - is the working tree clean?
      - show the working tree status
      - list modified files
      - do I have anything uncommitted?
      - what files did I touch since my last commit
      - are there any untracked files
      - which files are staged and which are not
      - give me an overview of pending files
      - is my checkout dirty
      - names of the edited files only
      - I need to know where the repo stands
      - anything left to commit?
      - display the state of the index and the working directory
      - what isn't git tracking yet
      - short summary of added, modified and deleted files
      - check for outstanding work in this repository
      - git diff --name-only
      - which paths are in the staging area
      - list the unversioned files
      - did I forget to add any files
      - is everything checked in?
      - sitrep on my working copy
      - which files have merge conflicts
      - enumerate paths that differ between the worktree, the index and HEAD
      - how's my repo looking
      - tell me which files are new to git
      - rundown of altered files
      - have I committed everything
      - what's the git situation here
      - show unmerged paths
      - how many files are modified
      - git ls-files --others --exclude-standard
      - report the condition of the local repository
      - see which files are still unstaged
      - vcs status
      - any loose ends in the worktree?
      - I want the list of changed filenames, no patch
      - which files does source control flag as changed
      - is there any WIP lying around uncommitted
      - am I ahead of or behind upstream
      - what changed
      - what's changed
      - what has changed so far
      - what did I change
      - which files changed
      - show status
      - show me the status
      - check the status
      - what's the status
      - what's modified
      - any changes?
      - anything new or modified here
      - what's dirty
      - where do things stand in git
      - changed files
      - show the changed files
      - list untracked files
      - show files that have not been added for commit yet
      - show the status in short format
      - show branch and tracking info along with the state of the files
      - list all conflicted files
      - what's staged and what isn't
      - do I have unpushed commits
      - how does the repo look
      - anything uncommitted?
      - what's going on in this repository
      - list the files I touched in this repo
      - list the changed, staged and untracked files
      - 查看 git 状态
      - 仓库状态
      - 哪些文件被修改了
      - 工作区干净吗
      - 有没有还没提交的东西
      - 列出未跟踪的文件
      - 哪些文件已暂存，哪些还没有
      - 我动过哪几个文件
      - 看下当前仓库是什么情况
      - 显示有变动的文件清单
      - 有什么改动
      - 改了哪些文件
      - 看一下状态
      - 仓库现在是什么情况
      - 哪些文件动过
      - 还有什么没提交
      - 有未跟踪的文件吗
    counter_examples:
      - what's the status of my order
      - show the status of a service
    tests:
      - is my working tree dirty at the moment
      - rundown of touched files in this repo
      - {say: what is the status of my parcel, match: false}

  git.diff:
    description: Show unstaged changes, line by line
    effect: safe
    covers: git.git_diff_unstaged
    when: *in-repository
    parameters:
      path: {type: path, description: The file or folder whose changes to show}
    scripts:
      - git diff -- {{path}}
    examples:
      - diff
      - git diff
      - gd
      - git diff {{path}}
      - git diff -- {{path}}
      - diff {{path}}
      - unstaged changes
      - unstaged diff
      - show my edits line by line
      - what exactly did I change in {{path}}?
      - which lines have I modified
      - display changes between the working tree and the index
      - let me see the hunks I haven't staged
      - print the patch of my working copy
      - "{{path}} diff please"
      - show the deltas in {{path}}
      - I want to see the added and removed lines
      - what's different in {{path}} since I last staged it
      - view local modifications in detail
      - worktree diff
      - show me the pluses and minuses
      - what did I edit inside {{path}}
      - unified diff of the work not yet added
      - inspect the unstaged hunks of {{path}}
      - before and after of my current edits
      - how has {{path}} been altered locally
      - git diff --word-diff
      - show the actual code changes I've made
      - I need to eyeball my tweaks to {{path}}
      - output the differences not yet staged for commit
      - what are the uncommitted edits in {{path}}
      - line-level changes in my working directory
      - show insertions and deletions I haven't added yet
      - for {{path}}, show the pending modifications
      - pull up the diff
      - can I see the red and green lines
      - what code did I just change
      - walk me through the unstaged patch
      - diff my dirty files
      - show changes
      - "{{path}}: which lines did I touch?"
      - give me the raw diff for {{path}}
      - examine the textual differences in the working copy
      - what have I rewritten that isn't in the index yet
      - peek at the local diff under {{path}}
      - show what I did to {{path}}
      - contents of my unstaged edits
      - gimme the diffs
      - highlight the modified lines in {{path}}
      - what does my in-progress patch look like
      - what changed in {{path}}
      - what's changed in {{path}}?
      - changes to {{path}}
      - show the diff
      - show me my changes
      - what did I change in {{path}}
      - show the changes in {{path}}
      - show changes not yet staged
      - view all uncommitted changes as a patch
      - show the differences in tracked files
      - what's not staged yet, line by line
      - show what's unstaged
      - read through my unstaged changes
      - let me see my edits
      - 查看差异
      - 看看未暂存的改动
      - "{{path}} 改了哪些内容"
      - 逐行显示我的修改
      - 显示 {{path}} 的 diff
      - 工作区和暂存区有什么区别
      - 我具体改了哪几行代码
      - 看下还没 add 的修改详情
      - 把 {{path}} 里增删的行列出来
      - 输出工作区的补丁
      - "{{path}} 改了什么"
      - 看下差异
      - 具体改了哪些行
      - 我都改了些什么内容
      - 显示未暂存的修改
      - 查看 {{path}} 的改动
      - diff 一下
    tests:
      - let me read my unstaged edits
      - {say: line changes I made in README.md, parameters: {path: README.md}}
      - {say: diff what is already staged, match: false}

  git.diff_staged:
    description: Show staged changes, line by line
    effect: safe
    covers: git.git_diff_staged
    when: *in-repository
    parameters:
      path: {type: path, description: The file or folder whose staged changes to show}
    scripts:
      - git diff --staged -- {{path}}
    examples:
      - staged diff
      - cached diff
      - git diff --staged
      - git diff --cached
      - gds
      - diff --cached
      - diff staged
      - staged changes
      - index diff
      - show the staged changes line by line
      - what exactly am I about to commit?
      - display differences between the index and HEAD
      - let me see the hunks I've staged
      - print the patch in the staging area
      - which lines will go into the next commit
      - preview my upcoming commit
      - I want to inspect the edits I already added
      - show the diff of what I git added
      - view the changes to be committed in detail
      - what code is queued up for commit
      - unified diff of the index
      - show insertions and deletions that are staged
      - double-check the staged patch
      - contents of the staged modifications
      - what would be recorded if I committed now
      - diff only the things marked for commit
      - I need to eyeball the staged hunks
      - git diff --cached HEAD
      - output the changes staged for the next commit relative to HEAD
      - how does the staging area differ from the last commit
      - staged deltas
      - pull up the cached changes
      - show the lines I've lined up for check-in
      - what edits are sitting in the index
      - look over the ready-to-commit patch
      - compare the index with HEAD
      - before and after of my staged work
      - red and green lines for the staged stuff
      - what did I stage, line for line
      - give me the diff of the added files
      - examine the pending commit's contents
      - git diff --staged --word-diff
      - can I see the code I put in staging
      - gimme the staged patch
      - ignore the unstaged edits and diff the staged ones
      - what does the commit I'm preparing look like
      - peek at the indexed changes
      - highlight the staged lines
      - read out the modifications prepared for committing
      - git diff-index -p --cached HEAD
      - what's staged
      - show what I staged
      - what's going into the commit
      - diff of the staging area
      - show the staged changes in {{path}}
      - show changes that are added but not yet committed
      - view the differences of staged files against the last commit
      - what have I added so far
      - what will be committed
      - what am I about to commit
      - show the patch that is in the index
      - everything staged, as a patch
      - 查看已暂存的改动
      - 暂存区的 diff
      - 即将提交的具体内容是什么
      - 显示暂存区和 HEAD 的差异
      - 看看已经 add 的修改详情
      - 逐行显示待提交的变更
      - 预览下一次提交的代码
      - 我暂存了哪几行
      - 输出索引里的补丁
      - 检查一下暂存区里改了什么
      - 看看暂存了什么
      - 即将提交的内容是什么
      - 已暂存的修改有哪些
      - 显示暂存区的差异
      - add 过的改动给我看下
    tests:
      - patch of everything sitting in the index
      - let me read the staged hunks
      - {say: stage the changes, match: false}

  git.compare:
    description: Show the differences from a branch, tag or commit
    effect: safe
    covers: git.git_diff
    when: *in-repository
    parameters:
      target: {format: revision, required: true, description: "The branch, tag or commit to compare with"}
    scripts:
      - git diff {{target}} --
    examples:
      - compare {{target}}
      - diff against {{target}}
      - git diff {{target}}...HEAD
      - git diff {{target}}..HEAD
      - git diff {{target}} HEAD
      - vs {{target}}
      - compare with {{target}}
      - how does my branch differ from {{target}}?
      - what's different between here and {{target}}
      - show changes relative to {{target}}
      - diff my work versus {{target}}
      - what changed since tag {{target}}
      - contrast this branch with {{target}}
      - how far have we diverged from {{target}}
      - delta from {{target}}
      - "{{target}} compared to what I have now"
      - display differences between the working tree and revision {{target}}
      - I need a comparison against the {{target}} branch
      - what would my PR against {{target}} contain
      - show the patch between {{target}} and HEAD
      - branch diff with {{target}}
      - use {{target}} as the baseline and show the differences
      - is my code any different from {{target}}
      - how does this stack up against {{target}}
      - see the drift from {{target}}
      - everything altered since commit {{target}}
      - put {{target}} and my branch side by side
      - "{{target}} vs mine"
      - what have I done on this branch that isn't in {{target}}
      - discrepancies between my checkout and {{target}}
      - diff from release {{target}} to now
      - check my code against {{target}}
      - where do I deviate from {{target}}
      - cmp to {{target}}
      - does this branch match {{target}}
      - show the gap between {{target}} and the current code
      - I want to see how {{target}} differs from us
      - generate a diff with respect to {{target}}
      - what sets this branch apart from {{target}}
      - changes on top of {{target}}
      - diff the current branch to {{target}}
      - give me the changeset separating HEAD from {{target}}
      - are {{target}} and this branch identical
      - compare my tree to the commit {{target}}
      - git diff --stat {{target}}
      - which lines differ from the {{target}} tag
      - relative to {{target}}, what's new in my code
      - view divergence against ref {{target}}
      - what's the difference with branch {{target}}
      - cumulative diff since we forked from {{target}}
      - diff {{target}}
      - git diff {{target}}
      - compare to {{target}}
      - diff with {{target}}
      - what changed since {{target}}
      - compare the current branch with another branch
      - show differences between this branch and a given branch or tag
      - view changes relative to a specific commit
      - how different are we from {{target}}
      - compare the working tree with a given revision
      - show what differs between an earlier revision and the current files
      - 和 {{target}} 对比一下
      - 当前分支跟 {{target}} 有什么区别
      - 比较 {{target}} 与现在的代码
      - 相对于 {{target}} 改了什么
      - 显示与 {{target}} 分支的差异
      - 从标签 {{target}} 到现在有哪些变化
      - 以 {{target}} 为基准看 diff
      - 我的代码和 {{target}} 差多少
      - 跟提交 {{target}} 做个比对
      - "{{target}} 和 HEAD 哪里不一样"
      - 跟 {{target}} 比较一下
      - 和 {{target}} 有什么区别
      - 对比 {{target}} 分支
      - 当前分支跟 {{target}} 差在哪
      - 相对 {{target}} 改了什么
    tests:
      - {say: how far has my code drifted from main, parameters: {target: main}}
      - {say: diff this checkout against main, parameters: {target: main}}
      - {say: merge main in here, match: false}

  git.log:
    description: Show the commit history
    effect: safe
    when: *in-repository
    parameters:
      count: {type: integer, minimum: 1, description: How many commits to show}
      author: {description: The name of the person who wrote the commits}
      since: {format: date-time, description: The date or time from which to show commits}
      path: {type: path, description: The file or folder whose history to show}
    mcp_tools:
      # Without a count the server stops at ten and doesn't say so. It also ignores a mailmap.
      - <<: *git-server
        tool: git_log
        arguments: {repo_path: "{{RepoRoot}}", max_count: "{{count}}"}
        when: {parameter: count, not: [{file: .mailmap}, {env: *unseen}]}
    scripts:
      - >-
        git log --max-count={{count}} --since={{since}}
        --author={{author}} --fixed-strings --regexp-ignore-case -- {{path}}
    examples:
      - log
      - git log
      - history
      - git log --oneline
      - git log --graph --decorate
      - git log -n {{count}}
      - git log --author={{author}}
      - git log --since={{since}}
      - git log -- {{path}}
      - glog
      - recent commits
      - show the commit history
      - last {{count}} commits
      - what has {{author}} committed?
      - commits since {{since}}
      - history of {{path}}
      - list the {{count}} newest commits by {{author}}
      - which commits touched {{path}}
      - what did {{author}} check in since {{since}}
      - display the commit logs in reverse chronological order
      - timeline of this repo
      - revision history for {{path}} since {{since}}
      - I need the past {{count}} revisions of {{path}}
      - what's been committed lately
      - "{{author}}'s commits to {{path}}"
      - show {{count}} commits from {{author}} since {{since}} in {{path}}
      - what landed since {{since}}
      - list previous check-ins
      - repo activity
      - how did {{path}} evolve over time
      - give me the commit graph
      - print the hashes and subjects of earlier commits
      - since {{since}}, which commits went in
      - contributions authored by {{author}}
      - "{{path}} commit log"
      - let me browse the older commits
      - top {{count}} entries of the git log
      - what happened on this branch recently
      - trace the change history of {{path}}
      - enumerate the changesets reachable from HEAD
      - I want to see past commit messages
      - git hist
      - what has {{author}} been working on in this repo
      - "{{count}} most recent commits since {{since}}"
      - audit trail of commits
      - catch me up on the commits made after {{since}}
      - one line per commit please
      - git rev-list HEAD
      - for {{path}}, list the latest {{count}} commits
      - walk back through this branch's ancestry
      - show the log
      - commits
      - show commits
      - list commits
      - commit log
      - what did I commit {{since}}
      - what got committed {{since}}
      - commits by {{author}}
      - latest {{count}} commits
      - show the last few commits
      - who committed recently
      - show the sequence of commits starting from the current one
      - show the history of a particular file or directory
      - view the last n commits of a certain author
      - show only the first line of each commit message
      - list commits made since a given date
      - show a graph of the commits in the current branch
      - view the version history
      - commit history for {{path}}
      - commit list
      - commit logs
      - commit history
      - 提交历史
      - 查看 git 日志
      - 最近 {{count}} 次提交
      - "{{author}} 提交了什么"
      - "{{since}} 以来的提交记录"
      - "{{path}} 的修改历史"
      - 列出 {{author}} 最近的 {{count}} 条提交
      - 看看最近都有哪些 commit
      - 从 {{since}} 起 {{author}} 对 {{path}} 的提交
      - 显示这个分支的版本记录
      - 最近的提交
      - 查看提交历史
      - "{{since}}的提交有哪些"
      - 看下日志
      - "{{path}} 的提交记录"
    counter_examples:
      - search commit messages for a word
      - count the commits of each author
      - show the reflog
      - log in to my account
      - show the system logs
    tests:
      - {say: list the newest 4 commits, parameters: {count: 4}}
      - {say: commit history for README.md please, parameters: {path: README.md}}
      - {say: log me in to the website, match: false}

  git.show:
    description: Show one commit and its changes
    effect: safe
    covers: git.git_show
    when: *in-repository
    parameters:
      revision: {format: revision, description: "The commit, tag or branch to show"}
    scripts:
      - git show {{revision}} --
    examples:
      - git show
      - git show {{revision}}
      - git show HEAD
      - show commit {{revision}}
      - last commit
      - commit details
      - what's in the latest commit?
      - what did {{revision}} change
      - inspect commit {{revision}}
      - display the log message and textual diff of {{revision}}
      - view the patch introduced by {{revision}}
      - open up the most recent commit
      - details of {{revision}}
      - what did I just commit
      - let me see the HEAD commit
      - "{{revision}} commit contents"
      - describe the changeset {{revision}}
      - who wrote commit {{revision}} and what did it do
      - I need to look at sha {{revision}}
      - print the diff of the previous commit
      - git show --stat {{revision}}
      - git log -1 -p
      - pull up revision {{revision}}
      - which files did commit {{revision}} touch
      - examine the tip commit
      - what went into {{revision}}
      - tell me about hash {{revision}}
      - the newest commit with its changes
      - dump the commit object {{revision}}
      - peek inside {{revision}} in git
      - what was changed by the last check-in
      - author, date and diff for {{revision}}
      - drill into commit {{revision}}
      - look up the commit with id {{revision}}
      - show the top commit in full
      - I want to read the message of commit {{revision}}
      - what does commit {{revision}} contain
      - gsh
      - diff of the single commit {{revision}}
      - info on rev {{revision}}
      - what was my last commit about
      - break down the changes made in {{revision}}
      - bring up the commit HEAD points at
      - "{{revision}}: what happened in that commit?"
      - give me the metadata and patch of the current commit
      - zoom in on commit {{revision}}
      - see the lines modified in the latest commit
      - output the changes recorded in {{revision}}
      - can I see that one commit, {{revision}}
      - show head
      - show {{revision}}
      - show the last commit
      - show me the latest commit
      - what was in {{revision}}
      - show information about the latest commit
      - show information about a given commit
      - view the message and changes of a specific commit
      - display the commit associated with a tag
      - show the commit with a given hash
      - open {{revision}}
      - look at {{revision}}
      - 查看提交 {{revision}}
      - 最近一次提交改了什么
      - 显示 {{revision}} 的详细信息
      - 看看上一个 commit 的内容
      - "{{revision}} 这次提交做了哪些修改"
      - 我刚才提交了什么
      - 展示 HEAD 的提交详情
      - 打印 {{revision}} 引入的补丁
      - 哈希为 {{revision}} 的提交里有什么
      - 看下最新那条提交的说明和差异
      - 上一个提交改了什么
      - 看看 {{revision}} 的详情
      - 最新那次提交的内容
      - "{{revision}} 改了哪些东西"
      - 显示提交 {{revision}}
    tests:
      - {say: open up commit HEAD~1, parameters: {revision: HEAD~1}}
      - what went into the newest commit
      - {say: undo the newest commit, match: false}

  git.blame:
    description: Show who last changed each line of a file
    effect: safe
    when: *in-repository
    parameters:
      path: {type: path, exists: file, required: true, description: The file to annotate}
    scripts:
      - git blame -- {{path}}
    examples:
      - blame {{path}}
      - git blame {{path}}
      - git annotate {{path}}
      - git blame -w {{path}}
      - annotate {{path}}
      - praise {{path}}
      - who wrote {{path}}?
      - who last changed each line of {{path}}
      - line authorship for {{path}}
      - "{{path}} blame"
      - show what revision and author last modified each line of {{path}}
      - whose code is this in {{path}}
      - who's responsible for {{path}}
      - who broke {{path}}
      - find the culprit in {{path}}
      - attribute every line in {{path}} to its author
      - per-line authors of {{path}}
      - I need to know who touched these lines in {{path}}
      - which commit introduced each line of {{path}}
      - who owns the code in {{path}}
      - whose fault is {{path}}
      - run blame on {{path}}
      - "{{path}}: who did this?"
      - who edited {{path}} last
      - line-by-line attribution of {{path}}
      - when was each line of {{path}} last altered and by whom
      - give me the blame view for {{path}}
      - who should I ask about {{path}}
      - point the finger for {{path}}
      - provenance of the lines in {{path}}
      - print {{path}} with author names in the margin
      - who put that line in {{path}}
      - whodunit {{path}}
      - track down who added the code in {{path}}
      - which developer authored which part of {{path}}
      - gbl {{path}}
      - who messed with {{path}}
      - I want ownership info for each line in {{path}}
      - in {{path}}, who wrote what
      - show annotations for {{path}}
      - who gets credit for the lines of {{path}}
      - tell me who is behind {{path}}
      - last modifier of every line in {{path}}
      - where did each line of {{path}} come from
      - who's to blame for {{path}}
      - label the lines of {{path}} with their committers
      - identify the people who wrote {{path}}
      - how old is each line in {{path}}
      - which teammate coded {{path}}
      - can you git-blame {{path}} for me
      - who changed {{path}}
      - who last touched {{path}}
      - show who last modified each line of a file
      - annotate every line of a file with its last commit
      - see the author of each line in a file
      - show the commit hash and author for every line of a file
      - "{{path}} 是谁写的"
      - 查看 {{path}} 每一行的作者
      - 对 {{path}} 执行 blame
      - 谁最后改了 {{path}}
      - "{{path}} 这是谁的锅"
      - 逐行追溯 {{path}} 的修改人
      - "{{path}} 里的代码是谁加的"
      - 标注 {{path}} 各行来自哪次提交
      - 找出 {{path}} 的责任人
      - 我想知道谁动过 {{path}} 的这些行
      - "{{path}} 是谁改的"
      - 查一下 {{path}} 的作者
      - 谁最后动了 {{path}}
      - 逐行看 {{path}} 的修改人
    tests:
      - {say: line authors for README.md, parameters: {path: README.md}}
      - {say: who is to blame for the lines of README.md, parameters: {path: README.md}}
      - {say: print README.md, match: false}

  git.branches:
    description: List the local branches
    effect: safe
    when: *in-repository
    mcp_tools:
      - <<: *git-server
        tool: git_branch
        arguments: {repo_path: "{{RepoRoot}}", branch_type: local}
        when: {not: {env: *unseen}}
    scripts:
      - git branch
    examples:
      - branches
      - git branch
      - git branch --list
      - git branch -vv
      - gb
      - list branches
      - local branches
      - what local branches do I have?
      - show all my branches
      - which branches exist in this repo
      - enumerate the local heads
      - branch list
      - ls branches
      - print every branch name
      - I need to see the available branches
      - how many branches are there
      - what can I switch to
      - display the existing branches of the repository
      - give me an overview of the branches
      - any other branches here?
      - git for-each-ref refs/heads
      - which feature branches are lying around
      - names of all the local branches
      - let me browse my topic branches
      - inventory of branches
      - what branches could I check out
      - view branches
      - git show-branch
      - tell me which branches are on this machine
      - I forgot what my other branches are called
      - list refs under refs/heads
      - what lines of development exist locally
      - rundown of my git branches
      - show the branches along with their latest commits
      - pull up the branch listing
      - do I have any old branches
      - git br
      - all branches please
      - which branches have I created
      - dump the branch names
      - what are my branch options
      - see every branch in this clone
      - report the set of local branches
      - gimme the branches
      - is there more than one branch
      - catalog the repo's branches
      - what branches are we working with
      - output the local branch refs
      - I want the full roster of branches
      - check which branches are present
      - show branches
      - show the branches
      - list the branches
      - list all local branches, highlighting the current one
      - get a list of the branches in the repository
      - which branches are there
      - 列出分支
      - 有哪些本地分支
      - 查看所有分支
      - 分支列表
      - 这个仓库一共有几个分支
      - 我可以切到哪些分支
      - 显示全部分支的名字
      - 看看还有别的分支吗
      - 罗列一下本地的 branch
      - 我都建过什么分支
      - 本地都有啥分支
      - 看看分支列表
      - 一共几个分支
    counter_examples:
      - list the branches already merged
      - list remote branches
      - which branches contain a commit
    tests:
      - enumerate the branches I have locally
      - give me a list of this repo's branches
      - {say: make a branch called spike, match: false}

  git.current_branch:
    description: Show which branch is the current one, by name
    effect: safe
    when: *in-repository
    scripts:
      - {run: git branch --show-current, when: {branch: "?*"}}
      - git log --max-count=1 "--format=HEAD is detached at %h"
    examples:
      - current branch
      - which branch?
      - branch name
      - git branch --show-current
      - git rev-parse --abbrev-ref HEAD
      - git symbolic-ref --short HEAD
      - what branch am I on?
      - active branch
      - print the name of the checked-out branch
      - where is HEAD pointing
      - tell me which branch this is
      - what's this branch called
      - I need the name of my present branch
      - which branch is checked out right now
      - am I on the right branch
      - where am I in git
      - show the branch I'm working on
      - display the symbolic name of HEAD
      - remind me what branch I'm in
      - my branch
      - name this branch for me, I forgot which it is
      - which branch are we sitting on
      - what branch will my commits go to
      - just the current branch's name
      - identify the working branch
      - am I still on main
      - is HEAD detached or on a branch
      - cur branch
      - echo the branch in use
      - what's checked out
      - get the active git branch
      - which branch is selected
      - confirm the branch I'm standing on
      - report the branch that HEAD refers to
      - this branch's name please
      - what branch is this repo on
      - which branch did I leave this checkout on
      - I lost track of which branch I'm on
      - HEAD branch
      - output the short ref of the present branch
      - on what branch am I developing
      - which one is the starred branch
      - say which branch is active at the moment
      - what branch is my worktree using
      - which branch did I end up on
      - check what branch I'm currently on
      - whoami branch-wise
      - is this master or a feature branch
      - let me know the branch I'm editing in
      - the branch we're on now
      - show the current branch
      - print the current branch name
      - what branch is this
      - show the name of the branch that is checked out
      - am I still on main
      - are we on the master branch
      - 当前分支
      - 我在哪个分支上
      - 现在的分支叫什么
      - 显示当前分支名
      - HEAD 指向哪个分支
      - 目前检出的是哪个分支
      - 告诉我正在用的分支
      - 我还在主分支上吗
      - 确认一下所在分支
      - 这是哪个 branch
      - 现在是哪个分支
      - 当前分支叫啥
      - 我这是在什么分支
    tests:
      - remind me which branch this is
      - name of the branch I have checked out
      - {say: switch to the main branch, match: false}

  git.remotes:
    description: List the remotes and their addresses
    effect: safe
    when: *in-repository
    scripts:
      - git remote --verbose
    examples:
      - remotes
      - git remote
      - git remote -v
      - git remote get-url origin
      - git config --get remote.origin.url
      - list remotes
      - remote urls
      - origin url
      - what remotes are configured?
      - where does this repo push to
      - where was this cloned from
      - show the set of tracked repositories
      - what does origin point at
      - do I have an upstream remote
      - which servers is this repository connected to
      - print the fetch and push addresses
      - I need the repo's remote address
      - where is this project hosted
      - display the configured remote repositories
      - what's the GitHub URL of this repo
      - is there any remote set up
      - names of my git remotes
      - enumerate the remotes with their URLs
      - grv
      - ls remotes
      - view remote configuration
      - is origin using ssh or https
      - how many remotes does this clone have
      - tell me the origin
      - which forks are added as remotes
      - what's the clone link for this repository
      - remote list
      - show origin and upstream
      - where do my pulls come from
      - check the remote endpoints
      - I want to see what this repo is linked to
      - which git host are we using
      - dump the remote aliases
      - give me the upstream repository's location
      - is this hooked up to GitLab or GitHub
      - report every remote name and location
      - look up the origin address
      - what are the push destinations
      - verbose remote listing
      - let me see the remote repos
      - does this repo have an origin
      - which mirrors are registered for this repository
      - what's my remote called
      - git remote show
      - where does this code live on the server side
      - show remotes
      - show the remotes
      - list existing remotes with their names and URLs
      - show the URL of a remote
      - get a list of remote repositories
      - what's the remote url
      - 列出远程仓库
      - 查看远程地址
      - origin 指向哪里
      - 配置了哪些 remote
      - 这个仓库是从哪里克隆的
      - 显示远端的 URL
      - 代码会推送到哪个地址
      - 有没有设置上游仓库
      - 远程仓库列表
      - 项目托管在什么地方
      - 看看远程仓库
      - 配了哪些远端
      - 仓库的 url 是什么
    counter_examples:
      - add a new remote
      - change the URL of a remote
      - remove a remote
      - rename a remote
    tests:
      - which remotes does this clone know
      - print the remote addresses
      - {say: push to the remote, match: false}

  git.stashes:
    description: List the stashes
    effect: safe
    when: *in-repository
    scripts:
      - git stash list
    examples:
      - stashes
      - git stash list
      - stash list
      - list stashes
      - gstl
      - what stashes do I have?
      - show my stashes
      - is there anything stashed
      - what's in the stash stack
      - enumerate the stash entries
      - how many stashes are there
      - did I leave something in the stash
      - list the shelved changes
      - view the saved stashes
      - I need to see what I've stashed
      - display the stash entries currently held
      - ls stash
      - any old stashes lying around?
      - what work have I parked
      - print the stash reflog
      - git reflog show stash
      - which WIP snapshots are stored
      - overview of my shelves
      - what did I set aside earlier
      - names of all the stashes
      - let me browse the stash pile
      - is the stash empty
      - stash history
      - check for forgotten stashes
      - tell me what's on the shelf
      - inventory of stashed work
      - all stashes please
      - which stashes exist in this repo
      - what have I tucked away in git
      - see the stash messages and their indexes
      - pull up the list of stashes
      - remind me what I stashed
      - do I have shelved work waiting
      - rundown of the stash queue
      - look through my stashes without applying any
      - report every entry under refs/stash
      - gimme the stash listing
      - which stashes could I restore
      - count my stashes
      - what's sitting in my stash
      - catalog of shelvesets
      - I want to know which changes are on hold in the stash
      - git stash list --date=relative
      - dump the stash names
      - when did I make each stash
      - show stashes
      - list all stashes
      - what have I got stashed
      - view all stashed changes as a list
      - 列出所有 stash
      - 查看贮藏列表
      - 我有哪些储藏
      - stash 里有东西吗
      - 之前搁置了哪些改动
      - 一共存了几个 stash
      - 显示储藏栈
      - 看看 stash 记录
      - 有没有忘掉的贮藏
      - 罗列一下临时收起来的修改
      - 列出 stash
      - 储藏列表
      - 之前存过哪些改动
      - stash 里有什么
    counter_examples:
      - delete every stash
      - show a stash as a patch
    tests:
      - list whatever I have stashed away
      - any stashes lying around
      - {say: stash my edits, match: false}

  git.tags:
    description: List the tags
    effect: safe
    when: *in-repository
    scripts:
      - git tag --list --sort=version:refname
    examples:
      - tags
      - git tag
      - git tag -l
      - git tag --list
      - git tag -n
      - list tags
      - tag list
      - what tags exist?
      - show all the tags
      - which versions have been tagged
      - release tags
      - enumerate the tags in this repository
      - ls tags
      - print every tag name
      - do we have any tags
      - I need to see the existing version tags
      - what releases are there in git
      - how many tags does the repo have
      - display the refs under refs/tags
      - git show-ref --tags
      - view tags
      - what's the newest tag
      - tagged releases so far
      - give me the tag names sorted by version
      - git tag --sort=-v:refname
      - let me browse the release markers
      - which tags are available
      - overview of the repo's tags
      - has anything been tagged yet
      - annotated and lightweight tags, all of them
      - tell me which version labels we have
      - dump the tags
      - what version numbers are already taken by tags
      - pull up the tag listing
      - inventory of git tags
      - see past release tags
      - which tags have I made
      - tag history
      - check the local tags
      - I want to know what versions we've cut
      - report the tags with their annotations
      - gimme all tags
      - what are the semver tags here
      - catalog of tagged versions
      - remind me how our tags are named
      - look up the previous tags
      - which milestones are tagged in this repo
      - output the known tags
      - are there release candidates among the tags
      - rundown of shipped version tags
      - show tags
      - show the tags
      - list all tags
      - get a list of the tags in the repository
      - which tags do we have
      - 列出标签
      - 有哪些 tag
      - 查看所有标签
      - 标签列表
      - 已经打过哪些版本标签
      - 这个仓库有多少个 tag
      - 显示发布过的版本号
      - 最新的标签是什么
      - 看看现有的 git 标签
      - 罗列一下历史 tag
      - 看看版本标签
      - 发布过哪些版本
    counter_examples:
      - remove this tag
      - push the tags
    tests:
      - enumerate this repo's tags
      - which tags exist so far
      - {say: tag this as v4.0.0, match: false}
