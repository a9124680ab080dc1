# Branches and tags. These run git itself: the git server's checkout refuses a branch that only a remote has, and
# its create_branch doesn't switch.
capabilities:
  git.create_branch:
    description: Create a branch and switch to it
    effect: write
    covers: git.git_create_branch
    when: &in-repository {repository: true}
    parameters:
      name: {format: word, required: true, description: The name of the new branch}
    scripts:
      - git switch --create {{name}}
    examples:
      - git checkout -b {{name}}
      - git switch -c {{name}}
      - git switch --create {{name}}
      - git branch {{name}}
      - gcb {{name}}
      - new branch {{name}}
      - create branch {{name}}
      - branch off as {{name}}
      - make a branch called {{name}}
      - start a feature branch named {{name}}
      - I need a fresh branch, {{name}}
      - create a new branch {{name}} and switch to it
      - cut a branch {{name}} from here
      - spin up a {{name}} branch
      - fork this branch into {{name}}
      - open a new topic branch {{name}}
      - "{{name}} should be a new branch"
      - create a branch head named {{name}} pointing to the current HEAD
      - begin work on a new branch called {{name}}
      - check out a brand new branch {{name}}
      - add a branch {{name}}
      - can you set up a branch named {{name}}
      - put me on a new branch, {{name}}
      - branch out to {{name}}
      - mkbranch {{name}}
      - spawn branch {{name}}
      - kick off a hotfix branch {{name}}
      - let's do this on a separate new branch named {{name}}
      - give me a branch called {{name}}
      - split off a {{name}} branch
      - co -b {{name}}
      - establish a new line of development called {{name}}
      - "{{name}}: make that branch and hop on"
      - start {{name}} as a branch off this one
      - I want to continue in a new branch {{name}}
      - generate a local branch with the name {{name}}
      - whip up a scratch branch {{name}}
      - carry my work onto a new branch {{name}}
      - initialize a branch named {{name}}
      - "new feature branch: {{name}}"
      - branch from the current commit and name it {{name}}
      - derive a branch {{name}} from HEAD
      - switch to a newly created branch {{name}}
      - make {{name}} a branch
      - could we have a bugfix branch called {{name}}
      - create and check out {{name}}
      - checkout -b {{name}}
      - carve out a working branch titled {{name}}
      - branch {{name}} doesn't exist yet, create it
      - create a branch
      - create a branch called {{name}}
      - make a new branch {{name}}
      - start a branch for {{name}}
      - create a new branch based on the current commit
      - make a new local branch and check it out
      - checkout a new branch called {{name}}
      - move my changes to a new branch {{name}}
      - 新建分支 {{name}}
      - 创建一个叫 {{name}} 的分支
      - 开个新分支 {{name}}
      - 从这里拉一个 {{name}} 分支
      - 创建并切换到 {{name}}
      - 基于当前提交建立分支 {{name}}
      - 切一个新的功能分支，名字叫 {{name}}
      - 我需要一个名为 {{name}} 的新分支
      - "{{name}} 分支帮我建一下"
      - 另起一个分支 {{name}}
      - 建个分支 {{name}}
      - 创建分支 {{name}}
      - 开一个叫 {{name}} 的新分支
      - 拉个新分支 {{name}}
      - 新建 {{name}} 分支并切过去
    counter_examples:
      - create an orphan branch
      - add a worktree
      - find the nearest branch of a shop
    tests:
      - {say: open a fresh branch named spike-cache, parameters: {name: spike-cache}}
      - {say: branch off as fix/menu, parameters: {name: fix/menu}}
      - {say: list the branches, match: false}

  git.switch:
    description: Switch to an existing branch
    effect: write
    covers: git.git_checkout
    when: *in-repository
    parameters:
      branch: {format: branch, required: true, description: The branch to switch to}
    scripts:
      - git switch {{branch}}
    examples:
      - git checkout {{branch}}
      - git switch {{branch}}
      - gco {{branch}}
      - gsw {{branch}}
      - checkout {{branch}}
      - co {{branch}}
      - switch to {{branch}}
      - switch branch to {{branch}}
      - go to the {{branch}} branch
      - change branches to {{branch}}
      - check out the existing branch {{branch}}
      - hop over to {{branch}}
      - jump to branch {{branch}}
      - take me back to {{branch}}
      - move me onto {{branch}}
      - I need to be on {{branch}}
      - return to the {{branch}} branch
      - update the working tree and HEAD to match branch {{branch}}
      - make {{branch}} the current branch
      - put me on {{branch}}
      - let's work on the {{branch}} branch
      - flip to {{branch}}
      - swap over to branch {{branch}}
      - "{{branch}} branch please"
      - get on {{branch}}
      - activate branch {{branch}}
      - can you check {{branch}} out
      - head back to {{branch}}
      - point HEAD at {{branch}}
      - use the {{branch}} branch
      - resume work on branch {{branch}}
      - leave this branch for {{branch}}
      - select branch {{branch}}
      - shift to the {{branch}} branch
      - "{{branch}} is the branch I want to be on"
      - bounce over to {{branch}}
      - open the branch {{branch}}
      - back to {{branch}}
      - set my active branch to {{branch}}
      - enter the {{branch}} branch
      - navigate to branch {{branch}}
      - I'm on the wrong branch, I should be on {{branch}}
      - load up branch {{branch}}
      - toggle to the {{branch}} branch
      - drop me into {{branch}}
      - change my checkout to {{branch}}
      - pop over to {{branch}}
      - visit the {{branch}} branch
      - get me off this branch and onto {{branch}}
      - sw {{branch}}
      - check out {{branch}}
      - switch branches
      - change to {{branch}}
      - move to the {{branch}} branch
      - switch to branch {{branch}}
      - switch to an existing local branch
      - check out an existing branch
      - change to another branch
      - switch to an existing remote branch
      - go back to {{branch}}
      - 切换到 {{branch}}
      - 切到 {{branch}} 分支
      - 检出 {{branch}}
      - 回到 {{branch}} 分支
      - 换到 {{branch}} 上去
      - 我要去 {{branch}} 分支干活
      - 把当前分支切成 {{branch}}
      - 跳转到已有的分支 {{branch}}
      - 切回 {{branch}}
      - 签出 {{branch}} 分支
      - 切换到 {{branch}} 分支
      - 换成 {{branch}} 分支
      - 去 {{branch}} 分支
      - 转到 {{branch}} 上
    tests:
      - {say: hop over to the main branch, parameters: {branch: main}}
      - {say: get me onto branch main, parameters: {branch: main}}
      - {say: which branch is this, match: false}

  git.merge:
    description: Merge a branch into this one
    effect: write
    when: *in-repository
    parameters:
      branch: {format: branch, required: true, description: The branch to merge from}
    preview: git log --oneline HEAD..{{branch}} --
    scripts:
      - git merge --no-edit {{branch}}
    examples:
      - merge {{branch}}
      - git merge {{branch}}
      - git merge --no-edit {{branch}}
      - gm {{branch}}
      - merge in {{branch}}
      - merge {{branch}} into this branch
      - bring {{branch}} into my branch
      - integrate the {{branch}} branch here
      - incorporate the changes from {{branch}} into the current branch
      - join the history of {{branch}} with this one
      - combine {{branch}} with my current branch
      - fold {{branch}} in
      - I need {{branch}} merged
      - "{{branch}} is ready, merge it here"
      - can you merge from {{branch}}
      - absorb branch {{branch}}
      - land {{branch}} on the branch I'm on
      - blend {{branch}} into ours
      - do a merge with {{branch}}
      - get the work from {{branch}} in here via a merge
      - fast-forward this branch to {{branch}}
      - unite {{branch}} and the current branch
      - catch up with {{branch}} by merging
      - back-merge {{branch}}
      - roll {{branch}} into this one
      - take everything on {{branch}} and merge it into mine
      - mix in the commits of {{branch}}
      - consolidate {{branch}} into HEAD
      - I want the {{branch}} changes in this branch
      - three-way merge of {{branch}}
      - reintegrate {{branch}}
      - merge the feature branch {{branch}}
      - "{{branch}} into current"
      - meld branch {{branch}} into my checkout
      - accept {{branch}} into this branch
      - let's get {{branch}} merged in
      - bring over what's on {{branch}}
      - update my branch with a merge of {{branch}}
      - perform a merge using {{branch}} as the source
      - tie {{branch}} back into this branch
      - merge down from {{branch}}
      - sync {{branch}} into here with a merge, not a rebase
      - "{{branch}} needs merging into where I am"
      - apply branch {{branch}} to this one by merging
      - pull the local branch {{branch}} into this one
      - reconcile this branch with {{branch}} through a merge
      - merge a branch into the current branch
      - merge {{branch}} into mine
      - merge the changes from another branch
      - merge branch {{branch}}
      - combine another branch with the one checked out
      - merge {{branch}} into the current branch
      - 合并 {{branch}}
      - 把 {{branch}} 合并到当前分支
      - 将 {{branch}} 合进来
      - merge 一下 {{branch}}
      - 合入 {{branch}} 分支的代码
      - 把 {{branch}} 的改动整合到这里
      - 我要把 {{branch}} 并过来
      - 与 {{branch}} 分支做一次合并
      - "{{branch}} 可以合了，合到我这个分支"
      - 集成 {{branch}} 上的提交
      - 把 {{branch}} 合进来
      - 合并 {{branch}} 到当前分支
      - 合一下 {{branch}} 的代码
    counter_examples:
      - merge two PDF files
      - squash merge a branch
      - merge the cells of a spreadsheet
    tests:
      - {say: merge main into what I have, parameters: {branch: main}}
      - {say: do a merge of branch main, parameters: {branch: main}}
      - {say: abort this merge now, match: false}

  git.rebase:
    description: Rebase this branch onto another
    effect: write
    when: *in-repository
    parameters:
      branch: {format: branch, required: true, description: The branch to rebase onto}
    scripts:
      - git rebase {{branch}}
    examples:
      - rebase {{branch}}
      - git rebase {{branch}}
      - grb {{branch}}
      - rebase onto {{branch}}
      - rebase on {{branch}}
      - rebase against {{branch}}
      - replay my commits on top of {{branch}}
      - reapply commits on top of the base tip {{branch}}
      - move my work on top of {{branch}}
      - make {{branch}} the new base of this branch
      - I need this branch rebased on {{branch}}
      - put my commits after the latest {{branch}}
      - restack on {{branch}}
      - transplant this branch onto {{branch}}
      - catch up with {{branch}} by rebasing
      - can you rebase me off {{branch}}
      - "{{branch}} moved, rebase my branch"
      - base my changes on the tip of {{branch}}
      - linearize my history on top of {{branch}}
      - update from {{branch}} with a rebase, no merge commit
      - forward-port local commits to {{branch}}
      - reparent this branch to {{branch}}
      - graft my commits onto {{branch}}
      - do a rebase with {{branch}}
      - stack my changes atop {{branch}}
      - change the base to {{branch}}
      - re-base the current branch over {{branch}}
      - shift my commits so they start from {{branch}}
      - rewrite this branch as if it began at {{branch}}
      - rebase my feature onto the {{branch}} branch
      - onto {{branch}}, rebase please
      - lift my commits and set them down on {{branch}}
      - freshen this branch by rebasing it on {{branch}}
      - rebase with {{branch}} as upstream
      - let's get rebased onto {{branch}}
      - keep history linear and catch up to {{branch}}
      - my PR needs a rebase against {{branch}}
      - slide {{branch}} underneath my commits
      - rewind and replay my work over {{branch}}
      - perform a rebase of HEAD onto {{branch}}
      - "{{branch}} should be the base for my commits"
      - relocate my patches to the end of {{branch}}
      - I want my changes to come after those in {{branch}}
      - rb {{branch}}
      - port my commit series on top of {{branch}}
      - bring me up to date with {{branch}} using rebase
      - rebase the current branch on top of another branch
      - rebase my branch onto {{branch}}
      - reapply the commits of this branch on a different base
      - rebase this on top of {{branch}}
      - replay my changes on {{branch}}
      - replay this branch's commits over {{branch}}
      - 变基到 {{branch}}
      - rebase 到 {{branch}} 上
      - 把当前分支变基到 {{branch}}
      - 在 {{branch}} 上重放我的提交
      - 以 {{branch}} 为新的基底
      - 把我的提交挪到 {{branch}} 最新的后面
      - 基于 {{branch}} 做一次 rebase
      - 衍合到 {{branch}} 分支
      - 用变基的方式跟上 {{branch}}
      - "{{branch}} 更新了，帮我变基"
      - 基于 {{branch}} 做 rebase
      - 把我的提交挪到 {{branch}} 后面
    counter_examples:
      - start an interactive rebase
      - continue the rebase after fixing conflicts
    tests:
      - {say: replay my commits over main, parameters: {branch: main}}
      - {say: rebase my work on main, parameters: {branch: main}}
      - {say: 'how do I rebase?', match: false}

  git.delete_branch:
    description: Delete a local branch that has been merged
    effect: destructive
    when: *in-repository
    parameters:
      branch: {format: branch, required: true, description: The branch to delete}
    scripts:
      - git branch --delete {{branch}}
    examples:
      - git branch -d {{branch}}
      - git branch --delete {{branch}}
      - gbd {{branch}}
      - delete branch {{branch}}
      - del branch {{branch}}
      - rm branch {{branch}}
      - remove the {{branch}} branch
      - drop branch {{branch}}
      - get rid of the local branch {{branch}}
      - I don't need the {{branch}} branch anymore
      - nuke branch {{branch}}
      - kill the {{branch}} branch
      - prune the branch {{branch}}
      - erase branch {{branch}}
      - "{{branch}} is merged, delete the branch"
      - delete the branch head named {{branch}} from the local repository
      - trash the {{branch}} branch
      - destroy branch {{branch}}
      - can you remove my old branch {{branch}}
      - clean up the stale branch {{branch}}
      - axe the {{branch}} branch
      - ditch branch {{branch}}
      - blow away the branch {{branch}}
      - wipe out the {{branch}} branch
      - scrap the feature branch {{branch}}
      - throw away branch {{branch}}
      - the {{branch}} branch can go
      - retire the branch {{branch}}
      - purge local branch {{branch}}
      - zap branch {{branch}}
      - I'm done with branch {{branch}}, remove it
      - discard the branch called {{branch}}
      - take {{branch}} off my branch list
      - eliminate the topic branch {{branch}}
      - bin the {{branch}} branch
      - dispose of branch {{branch}}
      - "{{branch}} branch: delete"
      - remove refs/heads/{{branch}}
      - toss the obsolete {{branch}} branch
      - I want the branch {{branch}} gone
      - locally delete the {{branch}} branch
      - chop off branch {{branch}}
      - abandon and delete the branch {{branch}}
      - junk my experiment branch {{branch}}
      - branch -d {{branch}}
      - tear down the {{branch}} branch
      - I made the branch {{branch}} by mistake, delete it
      - delete a local branch
      - remove a branch
      - delete the {{branch}} branch
      - delete a branch that is no longer needed
      - 删除分支 {{branch}}
      - 把 {{branch}} 分支删掉
      - 移除本地分支 {{branch}}
      - "{{branch}} 分支不要了"
      - 干掉 {{branch}} 这个分支
      - 清理旧分支 {{branch}}
      - "{{branch}} 已经合并了，删了这个分支"
      - 去掉名为 {{branch}} 的分支
      - 废弃并删除 {{branch}} 分支
      - 销毁本地的 {{branch}} 分支
      - 删掉分支 {{branch}}
      - 把 {{branch}} 分支删了
    counter_examples:
      - delete a remote branch
      - delete all merged branches
      - trim the branches of a tree
    tests:
      - {say: get rid of the local branch main, parameters: {branch: main}}
      - {say: remove the branch named main, parameters: {branch: main}}
      - {say: delete all branches except main, match: false}

  git.tag:
    description: Tag the current commit
    effect: write
    when: *in-repository
    parameters:
      name: {format: word, required: true, description: "The name of the new tag, such as a version"}
    preview: git log --max-count=1 --oneline
    scripts:
      - git tag {{name}}
    examples:
      - tag {{name}}
      - git tag {{name}}
      - git tag {{name}} HEAD
      - new tag {{name}}
      - create tag {{name}}
      - tag this commit as {{name}}
      - tag it {{name}}
      - mark this commit {{name}}
      - label HEAD as {{name}}
      - add a tag named {{name}}
      - create a tag reference {{name}} pointing at the current commit
      - cut the release tag {{name}}
      - I need a {{name}} tag here
      - stamp this version as {{name}}
      - "{{name}} is the tag for this commit"
      - put a {{name}} tag on the latest commit
      - make a version tag {{name}}
      - can you tag the release {{name}}
      - slap the tag {{name}} on it
      - mark this point in history as {{name}}
      - attach the tag {{name}} to HEAD
      - set a tag called {{name}}
      - call this release {{name}} in git
      - pin this commit with the tag {{name}}
      - drop a {{name}} tag on this commit
      - lightweight tag {{name}}
      - let's tag {{name}}
      - give this commit the tag {{name}}
      - bookmark the current revision with a tag, {{name}}
      - flag this commit as version {{name}}
      - assign tag {{name}}
      - apply the {{name}} tag
      - "{{name}}: tag that here"
      - designate the current commit as release {{name}}
      - I want this snapshot tagged {{name}}
      - record milestone {{name}} as a tag
      - tag the tip of this branch with {{name}}
      - place a release marker {{name}}
      - name this commit {{name}} with a tag
      - version this commit as {{name}}
      - generate a git tag {{name}}
      - time to tag version {{name}}
      - stick a {{name}} label on the last commit
      - tag the current state {{name}}
      - register {{name}} as a tag on HEAD
      - this is release candidate {{name}}, tag it
      - baseline the code under the tag {{name}}
      - create a tag
      - create a tag with the given name pointing to the current commit
      - tag the current commit
      - tag this as {{name}}
      - add a tag to the latest commit
      - make a new release tag
      - 打标签 {{name}}
      - 给当前提交打上 {{name}} 标签
      - 创建 tag {{name}}
      - 把这个版本标记为 {{name}}
      - 新建一个叫 {{name}} 的标签
      - 打个 {{name}} 的 tag
      - 在 HEAD 上添加标签 {{name}}
      - 用 {{name}} 标记这次发布
      - "{{name}} 这个版本号帮我打上"
      - 为最新提交设置标签 {{name}}
      - 打 tag {{name}}
      - 给这次提交加标签 {{name}}
      - 标记为 {{name}} 版本
      - 创建标签 {{name}}
    counter_examples:
      - create a release called {{name}}
      - delete a tag
      - tag a friend in a photo
    tests:
      - {say: put the tag v3.1.4 on this commit, parameters: {name: v3.1.4}}
      - {say: make a tag named rc-2, parameters: {name: rc-2}}
      - {say: list every tag, match: false}

  git.rename_branch:
    description: Rename this branch, or another
    effect: write
    when: *in-repository
    parameters:
      name: {format: word, required: true, description: The new name to give the branch}
      branch: {format: branch, description: The branch to rename}
    scripts:
      - git branch --move {{branch}} {{name}}
    examples:
      - rename this branch to {{name}}
      - rename branch {{branch}} to {{name}}
      - git branch -m {{name}}
      - git branch -m {{branch}} {{name}}
      - change the branch name to {{name}}
      - call the current branch {{name}} instead
      - rename my branch
      - give this branch the new name {{name}}
      - the branch {{branch}} should be called {{name}}
      - fix the name of this branch, make it {{name}}
      - rename a branch
      - rename the branch to {{name}}
      - change the name of a local branch
      - rename the {{branch}} branch to {{name}}
      - 把当前分支改名为 {{name}}
      - 将分支 {{branch}} 重命名为 {{name}}
      - 修改分支名
    counter_examples: [rename a git remote]
    tests:
      - {say: rename the current branch to spike-two, parameters: {name: spike-two}}
      - {say: change this branch's name to fix/nav, parameters: {name: fix/nav}}
      - {say: rename README.md to INTRO.md, match: false}
