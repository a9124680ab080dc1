# Starting a repository, and exchanging commits with others.
rules:
  never-forced:
    when:
      command: [git, config, --get-regexp, '^remote\..*\.(push|mirror)$', '^(\+|true)']
    message: A remote here is set up to force every push. Run `git push` yourself if you mean that.

capabilities:
  git.fetch:
    description: Fetch from the remote without merging
    effect: safe
    when: &in-repository {repository: true}
    parameters:
      remote: &remote {choices_from: git remote, description: "The remote, such as origin"}
    scripts:
      - git fetch {{remote}}
    examples:
      - fetch
      - git fetch
      - git fetch --all
      - git fetch origin
      - git remote update
      - gf
      - fetch origin
      - fetch upstream
      - fetch without merging
      - download objects and refs from the remote repository
      - update the remote-tracking branches
      - refresh remote refs
      - check the remote for new commits
      - grab the latest from origin but don't merge
      - see if there's anything new upstream
      - I need fresh remote info without touching my branch
      - get the remote's commits and leave my files alone
      - sync the tracking refs only
      - fetch all remotes
      - has anyone pushed anything new?
      - poll origin for updates
      - retrieve new branches from the server
      - bring origin's refs up to date
      - download upstream changes without applying them
      - do a fetch
      - refresh my view of the remote
      - make git aware of the new remote branches
      - just fetch, no pull
      - get the newest refs
      - contact the remote and update what we know about it
      - fetch the latest
      - look for incoming commits
      - prefetch from the remote
      - obtain remote history without integrating it
      - I want my teammate's new branch to show up locally
      - git fetch --tags
      - update FETCH_HEAD
      - pick up new remote tags and branches
      - my remote refs are stale, refresh them
      - fetch from GitHub
      - ask the server whether there are new commits
      - download only, I'll merge later
      - refetch origin
      - can you run a quick git fetch
      - reload the remote branch info
      - cache the upstream commits locally without changing my checkout
      - gfa
      - check origin for changes but keep my worktree as is
      - fetch everything from the git server
      - renew the local copies of the remote branches
      - fetch from {{remote}}
      - fetch the remote
      - fetch changes
      - download the latest changes from the default remote without merging
      - fetch new branches from a specific remote
      - fetch the latest changes from all remotes
      - update the local copy of remote branches and tags
      - 获取远程更新但不合并
      - fetch 一下
      - 刷新远程分支信息
      - 抓取远端的最新提交
      - 只下载不合并
      - 看看远程有没有新提交
      - 更新远程跟踪分支
      - 从 origin 获取最新引用
      - 同步一下远端信息，别动我的代码
      - 抓取所有远程仓库
      - 抓取远程更新但不合并
      - 同步一下远程分支信息
      - 看看远端有没有新提交
    counter_examples:
      - prune stale remote-tracking branches
      - fetch me a coffee
    tests:
      - fetch the remote's news but leave my branch alone
      - refresh my remote tracking refs
      - {say: 'fetch https://example.org/news', match: false}

  git.pull:
    description: Pull this branch from the remote
    effect: write
    when: *in-repository
    parameters:
      remote: *remote
    scripts:
      - git pull --no-edit {{remote}}
    examples:
      - pull
      - git pull
      - git pull --ff-only
      - git pull origin
      - ggpull
      - pull latest
      - pull down
      - get latest
      - pull the latest changes
      - update my branch from the remote
      - fetch from and integrate with the upstream branch
      - fetch and merge
      - bring my local copy up to date
      - I need the newest code from origin
      - sync down from the remote
      - grab my teammates' commits and apply them
      - catch up with origin
      - download and merge the upstream changes
      - can you pull for me
      - I'm behind the remote, update me
      - pull from GitHub
      - refresh my checkout with the latest commits
      - fast-forward to upstream
      - get what everyone else pushed into my branch
      - incorporate changes from the remote repository into the current branch
      - update the working copy
      - pull this branch
      - bring in the incoming commits
      - make my branch current with its remote
      - do a git pull
      - my code is out of date, get the new version from the server
      - apply the remote's new commits here
      - pull in upstream
      - receive the latest commits into my checkout
      - update the repo
      - someone pushed, bring their work down
      - git up
      - get me up to speed with the remote branch
      - freshen my local branch from origin
      - time to pull
      - take the server's updates into my working tree
      - I want the most recent upstream code in my files
      - sync my local branch with its tracking branch
      - pull the code
      - integrate what's new on origin
      - get the latest revision from source control
      - origin has new commits, pull them
      - pull changes
      - pull from {{remote}}
      - pull from the remote
      - get the latest changes
      - download changes from the default remote and merge them
      - update the current branch with changes from the remote
      - get the newest code
      - sync with the remote branch by pulling
      - get the latest from {{remote}}
      - pull down the newest commits
      - top up this branch from the remote
      - 拉取
      - pull 一下
      - 拉最新代码
      - 从远程更新当前分支
      - 把远端的改动拉下来
      - 获取并合并远程更新
      - 同步远程代码到本地
      - 本地落后了，更新一下
      - 把同事推的提交拉过来
      - 更新到 origin 的最新版本
      - 拉取最新代码
      - 拉代码
      - 更新一下本地代码
      - 把远程的更新拉下来
      - 同步最新的提交到本地
    counter_examples:
      - open a pull request
      - list the pull requests
      - pull a docker image
      - pull a muscle
    tests:
      - pull down the team's newest commits
      - bring this branch up to date from the remote
      - {say: don't pull, match: false}

  git.push:
    description: Push this branch to the remote, never forced
    effect: write
    when: *in-repository
    parameters:
      remote: *remote
    rules: [never-forced]
    preview: git log --oneline HEAD --not --remotes
    scripts:
      - run: git push {{remote}}
        when:
          command: git rev-parse --verify @{upstream}
          not: {command: git config --get push.default matching}  # that would push every branch
      - git -c push.default=current push --set-upstream {{remote}}
    examples:
      - push
      - git push
      - git push origin HEAD
      - git push -u origin HEAD
      - git push --set-upstream origin HEAD
      - gp
      - push it
      - push up
      - push my commits
      - push this branch to origin
      - upload my commits to the remote
      - publish this branch
      - send my work upstream
      - update remote refs along with associated objects
      - get my commits onto GitHub
      - ship my local commits to the server
      - I need this branch on the remote
      - share my commits with the team
      - can you push for me
      - put my branch up on origin
      - sync my commits up to the remote
      - transmit the local history to the upstream repository
      - push the code
      - make the remote match my new commits
      - back up this branch to origin
      - shove these commits up
      - send it to GitLab
      - push what I've committed
      - time to push
      - deliver the outgoing commits
      - get this up so I can open a PR
      - origin needs my latest commits
      - push and set upstream
      - a normal push, no force
      - let everyone else see my commits
      - propagate my commits to the remote
      - upload the branch
      - push changes
      - fire my commits off to origin
      - I'm ahead of origin, send the commits
      - publish my unpushed work
      - update the remote branch with mine
      - export my commits to the central repo
      - do a git push
      - yeet it to the remote
      - submit this branch to the git server
      - push to Bitbucket
      - throw my commits up on the remote
      - advance origin's copy of this branch
      - ggpush
      - push my changes
      - push my branch
      - push to {{remote}}
      - push to the remote
      - push everything up
      - send local changes in the current branch to its remote counterpart
      - upload local commits to a remote repository
      - publish the current branch to a remote and set its upstream
      - ship it
      - send it up to {{remote}}
      - 推送
      - push 一下
      - 把代码推到远程
      - 推送当前分支
      - 上传我的提交到 GitHub
      - 把本地提交同步到远端
      - 发布这个分支
      - 推上去吧
      - 把 commit 发到 origin
      - 用本地的提交更新远程分支
      - 推送到远程
      - 推一下
      - 把分支推到远程
      - 上传我的提交
      - push 上去
      - 推到 {{remote}}
    counter_examples:
      - push a tag to the remote
      - delete a branch on the remote
      - force push over the remote's history
      - push the meeting to next week
      - do some push-ups
    tests:
      - send my commits up to the remote
      - push the commits I have here
      - {say: 'did I push already?', match: false}

  git.clone:
    description: Clone a repository
    effect: write
    parameters:
      url: {type: url, required: true, description: The address of the repository}
    scripts:
      - git clone -- {{url}}
    examples:
      - clone {{url}}
      - git clone {{url}}
      - gh repo clone {{url}}
      - gcl {{url}}
      - clone the repo {{url}}
      - clone a repository from {{url}} into a new directory
      - get me a local copy of the repo at {{url}}
      - download the repository {{url}}
      - I need {{url}} cloned
      - grab the repo {{url}}
      - "{{url}} clone it"
      - check out the project from {{url}}
      - pull down the repository at {{url}} for the first time
      - make a working copy of {{url}}
      - can you clone {{url}} here
      - copy the git repo {{url}} to my machine
      - fetch a fresh clone of {{url}}
      - bring the codebase at {{url}} onto this computer
      - set up a local clone of {{url}}
      - get the source code from the repository {{url}}
      - replicate the repository {{url}} locally
      - clone down {{url}}
      - I want to hack on {{url}}, clone it
      - "here's the repo: {{url}}, get it locally"
      - obtain a copy of the remote repository {{url}}
      - clone my fork {{url}}
      - do a git clone of {{url}}
      - import the git project at {{url}}
      - duplicate the remote repo {{url}} on disk
      - "{{url}} is the repository to clone"
      - "clone from GitHub: {{url}}"
      - download {{url}} with its full git history
      - create a local repository from {{url}}
      - put a checkout of {{url}} in this folder
      - reclone {{url}}
      - retrieve the git sources at {{url}}
      - clone over ssh from {{url}}
      - let's get the {{url}} repo on my laptop
      - take a clone of {{url}}
      - start from the existing repository at {{url}}
      - clone this GitLab project {{url}}
      - get repo {{url}}
      - from {{url}}, clone the code
      - I'd like a fresh checkout of {{url}}
      - please git-clone {{url}} into the current directory
      - yank the repository {{url}} down to my box
      - sync down a new copy of the repository {{url}}
      - clone a repository
      - clone an existing repository
      - clone a remote repository into a new directory
      - make a local copy of a remote git repository
      - 克隆 {{url}}
      - 把 {{url}} 克隆到本地
      - clone 一下 {{url}}
      - 下载仓库 {{url}}
      - 从 {{url}} 克隆项目
      - 把 {{url}} 这个仓库拉一份下来
      - "{{url}} 帮我 clone 下来"
      - 获取 {{url}} 的代码库副本
      - 复制远程仓库 {{url}} 到这里
      - 我需要 {{url}} 仓库的源码
      - 把 {{url}} 克隆下来
    counter_examples:
      - make a shallow clone
      - clone a disk
    tests:
      - {say: 'get me a clone of https://example.org/a/b.git', parameters: {url: "https://example.org/a/b.git"}}
      - {say: 'clone the repo at https://example.org/x.git', parameters: {url: "https://example.org/x.git"}}
      - {say: 'open https://example.org in the browser', match: false}

  git.init:
    description: Start a git repository in this folder
    effect: write
    scripts:
      - git init
    examples:
      - git init
      - git init .
      - git init -b main
      - init
      - init repo
      - new repo
      - initialize git
      - initialise a repository
      - start a git repository here
      - create an empty Git repository
      - make this folder a repo
      - turn this directory into a git repository
      - put this project under version control
      - set up git here
      - I need a repo in this folder
      - begin tracking this directory with git
      - can you git init this
      - enable version control for this folder
      - bootstrap a git repo
      - spin up a fresh repository in the current directory
      - gitify this folder
      - create the .git directory
      - add git to this project
      - this isn't a repo yet, make it one
      - start versioning this code
      - establish a local repository
      - kick off source control here
      - start using git in this directory
      - blank repository please
      - set up source control for these files
      - convert this folder to a git project
      - let's get git going here
      - make a brand new local repo
      - I want this directory managed by git
      - initialize an empty repository in the working directory
      - fire up a new git repo
      - turn on git for this project
      - prepare this folder for git
      - start a repo from scratch
      - create a repository in place
      - git setup for this directory
      - init vcs
      - give this folder a git history of its own
      - generate a new git repository right here
      - begin a new repository
      - this code needs version control
      - do the initial git initialization
      - stand up a repo in cwd
      - git says not a repository, so create one
      - mkrepo
      - initialize a new local repository
      - create a new git repository
      - start a repo
      - make this a git repo
      - initialize a repo here
      - 初始化仓库
      - 在这里初始化 git
      - 新建一个 git 仓库
      - 把这个文件夹变成仓库
      - 给这个项目启用版本控制
      - git init 一下
      - 创建一个空的本地仓库
      - 开始用 git 管理这个目录
      - 当前目录还不是仓库，建一个
      - 建立版本库
      - 在这里建个 git 仓库
      - 把这个目录变成仓库
    counter_examples:
      - create a bare repository
    tests:
      - turn this folder into a git repo please
      - initialise an empty repository right here
      - {say: start a rust project called demo, match: false}
