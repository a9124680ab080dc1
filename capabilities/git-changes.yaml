# Staging, committing and undoing. These run git itself: the git server skips signing and some hooks when it commits,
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
    shell: test -z "$(git branch --remotes --contains HEAD)"
    action: warn
    message: The last commit is already pushed, so the remote will refuse the rewritten branch.

capabilities:
  git.stage:
    description: Stage files, or everything, for the next commit
    effect: write
    covers: git.git_add
    when: &in-repository {repository: true}
    parameters:
      paths: {type: "list[path]", description: The files or folders to stage}
    preview: git add --all --dry-run -- {{paths}}
    scripts:
      - git add --all -- {{paths}}
    examples:
      - stage
      - stage all
      - git add .
      - git add -A
      - git add {{paths}}
      - git stage {{paths}}
      - gaa
      - ga {{paths}}
      - stage {{paths}}
      - add everything
      - add {{paths}} to the index
      - add file contents to the index
      - put {{paths}} in the staging area
      - mark {{paths}} for commit
      - stage all my changes
      - get everything ready to commit
      - include {{paths}} in the next commit
      - start tracking {{paths}}
      - I need {{paths}} staged
      - queue up my edits for committing
      - track the new files
      - "{{paths}} should go into staging"
      - move all modifications into the index
      - prep {{paths}} for check-in
      - can you git add the lot
      - update the index with the current content of {{paths}}
      - stage the whole working tree
      - put {{paths}} under version control
      - have git pick up {{paths}}
      - line up all changed files for the commit
      - throw everything into staging
      - add {{paths}} to git
      - stage only {{paths}}
      - schedule {{paths}} for addition
      - select every modified file for commit
      - I want all of this staged
      - restage {{paths}}
      - promote my unstaged edits to staged
      - stage new, modified and deleted files
      - tell git to track {{paths}}
      - "{{paths}}: stage it"
      - add it all but don't commit yet
      - git add --all
      - stage whatever I touched
      - flag the changes in {{paths}} as ready to commit
      - please stage the untracked files as well as the edits
      - chuck {{paths}} into the index
      - prepare the content for the next commit
      - stage my changes
      - add {{paths}}
      - add all
      - add all the changes
      - add all files
      - stage the changes in {{paths}}
      - add a file to the index
      - add all tracked and untracked files to the staging area
      - stage all files in the current directory
      - stage specific files
      - 暂存所有改动
      - 把 {{paths}} 加入暂存区
      - 暂存 {{paths}}
      - 全部 add 一下
      - 将所有文件添加到索引
      - 让 git 跟踪 {{paths}}
      - 把修改都放进暂存区
      - "{{paths}} 标记为待提交"
      - 把 {{paths}} 纳入版本控制
      - 先 add {{paths}}，不用提交
      - 全部暂存
      - 把改动都加进去
      - 添加 {{paths}} 到暂存区
      - add 所有文件
      - 把 {{paths}} 暂存起来
    counter_examples:
      - stage parts of a file interactively
      - add a submodule
      - add a file to gitignore
      - add two numbers
      - stage a play
    tests:
      - {say: put README.md in the index, parameters: {paths: [README.md]}}
      - stage the whole lot
      - {say: take README.md out of staging, match: false}

  git.unstage:
    description: Unstage files, or everything, keeping the edits
    effect: write
    covers: git.git_reset
    when: *in-repository
    parameters:
      paths: {type: "list[path]", description: The files or folders to unstage}
    rules: [not-merging]
    preview: git diff --staged --name-status -- {{paths}}
    scripts:
      - {run: "git restore --staged -- {{paths}}", when: {parameter: paths, command: git rev-parse --verify HEAD}}
      - {run: "git reset --quiet -- {{paths}}", when: {parameter: paths}}
      - "git reset --quiet -- :/"
    examples:
      - unstage
      - unstage all
      - git reset
      - git reset HEAD
      - git reset HEAD {{paths}}
      - git reset -- {{paths}}
      - git restore --staged {{paths}}
      - git restore --staged .
      - unstage {{paths}}
      - unadd {{paths}}
      - undo git add
      - take {{paths}} out of the staging area
      - remove {{paths}} from the index but keep my edits
      - clear the staging area
      - I added {{paths}} by mistake
      - leave {{paths}} out of the next commit
      - reset the index entries to their state at HEAD
      - empty the index without touching my files
      - pull {{paths}} back out of staging
      - I don't want {{paths}} staged
      - move everything back to unstaged
      - destage {{paths}}
      - un-stage my changes
      - "{{paths}} shouldn't be staged"
      - reverse the add of {{paths}}
      - oops, I staged too much, take it all back out
      - exclude {{paths}} from what's about to be committed
      - unmark {{paths}} for commit
      - deselect all staged files
      - cancel the staging of {{paths}}
      - withdraw {{paths}} from the index
      - back {{paths}} out of the staged set
      - reset staging
      - I need nothing staged, but keep the modifications
      - drop {{paths}} from staging
      - revert my git add
      - dequeue {{paths}} from the pending commit
      - can you unstage everything I added
      - "{{paths}}: unstage it"
      - kick {{paths}} out of the index
      - demote the staged changes to the working tree
      - I accidentally ran git add on everything
      - unindex {{paths}}
      - roll back the staging only
      - get {{paths}} off the to-be-committed list
      - grst {{paths}}
      - retract the files I just staged
      - keep the changes in {{paths}} but don't have them staged
      - start staging over from scratch
      - restore the index for {{paths}}, leaving the worktree alone
      - take {{paths}} out of staging
      - remove {{paths}} from staging
      - unstage a specific file
      - unstage all staged files
      - remove a file from the staging area without changing it
      - undo the staging of a file
      - I didn't mean to add {{paths}}
      - get {{paths}} out of staging
      - 取消暂存
      - 把 {{paths}} 移出暂存区
      - 撤销 git add
      - 取消暂存 {{paths}}
      - 清空暂存区但保留修改
      - "{{paths}} 不小心 add 了，撤回来"
      - 全部退回未暂存状态
      - 下次提交先别带上 {{paths}}
      - 从索引中撤出 {{paths}}
      - 重置暂存区
      - 把 {{paths}} 从暂存区撤掉
      - 不暂存 {{paths}} 了
      - 撤回暂存的文件
      - 把暂存的都拿出来
    counter_examples:
      - stop tracking a file
    tests:
      - {say: pull README.md back out of the index, parameters: {paths: [README.md]}}
      - unstage the whole lot
      - {say: stage README.md, match: false}

  git.commit:
    description: Commit what is staged
    effect: write
    covers: git.git_commit
    when: *in-repository
    parameters:
      message: {format: text, required: true, description: The commit message}
    rules: [no-conflicts, no-conflict-markers]
    preview: git diff --staged --stat
    scripts:
      - git commit --message={{message}}
    examples:
      - commit {{message}}
      - git commit -m {{message}}
      - git commit -m "{{message}}"
      - git commit --message={{message}}
      - git ci -m {{message}}
      - gcmsg {{message}}
      - commit with message {{message}}
      - commit this as {{message}}
      - "check in the staged work: {{message}}"
      - record the staged changes to the repository with the log message {{message}}
      - make a commit saying {{message}}
      - create a commit titled {{message}}
      - save what's staged as a commit called {{message}}
      - "{{message}} is the message, commit it"
      - I need to commit, the message is {{message}}
      - "new commit: {{message}}"
      - commit the index with the note {{message}}
      - snapshot the staged files as {{message}}
      - can you commit that with "{{message}}"
      - use {{message}} as the commit message and commit
      - lock in my staged edits as {{message}}
      - write a commit to history described as {{message}}
      - checkpoint the staged stuff with {{message}}
      - commit my changes, msg {{message}}
      - "let's commit: {{message}}"
      - do a commit with the subject {{message}}
      - checkin {{message}}
      - wrap the staged changes into a commit named {{message}}
      - put this in a commit labelled {{message}}
      - go ahead and commit with the comment {{message}}
      - store the contents of the index in a new commit, {{message}}
      - commit locally as {{message}}
      - "\"{{message}}\" - commit that"
      - time to commit, call it {{message}}
      - finalize the staged work under the message {{message}}
      - add a commit that reads {{message}}
      - commit what I've added with the summary {{message}}
      - persist the staged patch to git as {{message}}
      - I want a fresh commit with the description {{message}}
      - "seal these changes in a commit: {{message}}"
      - log a new revision with the message {{message}}
      - cut a commit for {{message}}
      - commit -m {{message}}
      - submit the staged changeset locally with {{message}}
      - turn the staging area into a commit saying {{message}}
      - with the message {{message}}, commit the staged files
      - bank this progress in git as {{message}}
      - please check these changes in under {{message}}
      - just commit it and say {{message}}
      - author a commit whose headline is {{message}}
      - commit
      - git commit
      - commit it
      - commit this
      - commit my changes
      - commit the staged changes
      - make a commit
      - commit my work with the message {{message}}
      - commit saying {{message}}
      - commit as {{message}}
      - commit with {{message}}
      - commit, message {{message}}
      - commit staged files to the repository with a message
      - record changes in a new commit
      - create a commit with a specified message
      - 提交，信息是 {{message}}
      - 用 {{message}} 作为说明提交
      - 提交暂存的改动：{{message}}
      - commit 一下，备注 {{message}}
      - 创建一个提交，描述为 {{message}}
      - 把暂存区的内容提交为 {{message}}
      - 以 {{message}} 为提交信息提交代码
      - 帮我提交到本地仓库，注释写 {{message}}
      - 签入代码，说明 {{message}}
      - 新建 commit：{{message}}
      - 提交
      - 提交代码
      - 提交 {{message}}
      - 提交一下，说明写 {{message}}
      - 提交改动，消息是 {{message}}
      - 把代码提交了，备注 {{message}}
    counter_examples:
      - sign a commit with a key
      - create an empty commit
      - commit to a decision
      - squash several commits into one
    tests:
      - {say: 'commit this as "tidy the parser"', parameters: {message: tidy the parser}}
      - {say: 'record a commit saying "bump limits"', parameters: {message: bump limits}}
      - {say: don't commit yet, match: false}

  git.amend:
    description: Amend the last commit with what is staged, or with a new message
    effect: write
    when: *in-repository
    parameters:
      message: {format: text, description: The new commit message}
    rules: [no-conflicts, not-pushed]
    preview: git diff --staged --stat
    scripts:
      - git commit --amend --no-edit --message={{message}}
    examples:
      - amend
      - git commit --amend
      - git commit --amend --no-edit
      - git commit --amend -m {{message}}
      - amend commit
      - amend with {{message}}
      - amend the last commit
      - change the last commit message to {{message}}
      - fold the staged changes into the previous commit
      - replace the tip of the current branch with an amended commit
      - fix up my last commit
      - reword the latest commit as {{message}}
      - I forgot something, add it to the commit I just made
      - tack this onto the last commit
      - rename the most recent commit to {{message}}
      - the last commit should say {{message}}
      - squash what's staged into HEAD
      - update the previous commit, keeping its message
      - correct the commit message to read {{message}}
      - edit my last commit
      - "{{message}} should be the message of my previous commit instead"
      - slip these staged edits into the existing commit
      - "rewrite the HEAD commit's message: {{message}}"
      - I need to revise the last check-in
      - amend without editing the message
      - retitle the top commit {{message}}
      - there's a typo in my commit message, make it {{message}}
      - append the staged files to the latest commit
      - patch up the commit I just did
      - roll this into the prior commit
      - modify the newest commit
      - amend it and call it {{message}}
      - redo the last commit with the message {{message}}
      - include the forgotten file in the last commit
      - tweak the previous commit
      - can you amend HEAD
      - absorb the index into the most recent commit
      - overwrite the last commit's description with {{message}}
      - no new commit, just extend the last one
      - swap the last commit message for {{message}}
      - meld my staged fix into the last commit
      - amend no edit
      - rephrase my latest commit to {{message}}
      - touch up the tip commit
      - use {{message}} as the new wording of the last commit
      - sneak this change into the preceding commit
      - alter the last commit so its subject is {{message}}
      - I want these staged changes to be part of the previous commit
      - amend -m {{message}}
      - amend the commit
      - amend my last commit with the message {{message}}
      - amend the message to {{message}}
      - add the staged changes to the last commit
      - change the message of the previous commit
      - update the last commit by adding the currently staged changes
      - modify the previous commit without changing its message
      - reword the previous commit message
      - 修改上一次提交
      - 把上次的提交信息改成 {{message}}
      - amend 一下
      - 把暂存的改动追加到上一个提交
      - 修补最近的提交，说明不变
      - 上一条 commit 的备注写错了，改为 {{message}}
      - 漏了个文件，补进刚才的提交里
      - 重写最后一次提交的描述：{{message}}
      - 并入上次提交，不要新建
      - 用 {{message}} 修正最新的提交
      - 补到上一个提交里
      - 改一下刚才的提交信息，改成 {{message}}
      - 修正最近一次提交
    counter_examples:
      - change the author of a commit
      - amend the contract
    tests:
      - fold the staged bits into the previous commit
      - {say: 'amend the commit to say "mend typo"', parameters: {message: mend typo}}
      - {say: show the previous commit, match: false}

  git.undo_commit:
    description: Undo the last commit and keep its changes
    effect: write
    when: *in-repository
    rules: [not-merging, not-pushed]
    preview: git log --max-count=1 --oneline
    scripts:
      - run: git update-ref -d HEAD  # the first commit has no parent to go back to
        when: {branch: "?*", command: [sh, -c, "git cat-file commit HEAD | sed -n 2p | grep -q ^author"]}
      - git reset --soft HEAD~1
    examples:
      - uncommit
      - undo commit
      - git reset --soft HEAD~1
      - git reset --soft HEAD^
      - git reset HEAD~1
      - git undo
      - soft reset
      - undo the last commit
      - take back my last commit but keep the changes
      - I committed too early
      - roll back the latest commit without losing work
      - move HEAD back one commit, preserving the working tree
      - oops, I didn't mean to commit that
      - cancel the commit I just made
      - un-commit my changes
      - retract the most recent commit
      - turn the last commit back into uncommitted changes
      - rewind one commit and keep my edits
      - remove the top commit, leave the files as they are
      - I need that last commit undone
      - back out the previous commit, keeping its code
      - step back one commit
      - unwind the newest commit
      - pop the last commit off the branch
      - reverse my last check-in but hold on to the modifications
      - put the last commit's changes back in staging
      - reset the branch tip to its parent while retaining the changes
      - that commit was a mistake, give me the changes back
      - can I un-do the commit and keep working on it
      - withdraw the last commit
      - dissolve the HEAD commit into pending changes
      - ctrl-z that commit
      - pretend I never committed, keep the work
      - soft reset by one
      - drop the last commit but not its contents
      - I accidentally committed
      - go back to just before I committed
      - revoke my latest local commit
      - scratch that commit, I still want the edits
      - reopen the last commit as work in progress
      - get rid of the previous commit while saving the diff
      - revert the act of committing and keep my files
      - peel off the tip commit
      - I committed on the wrong branch, undo it
      - bring my changes back out of the last commit
      - walk back that commit
      - delete the last commit non-destructively
      - undo my last commit
      - undo the most recent commit, keeping its changes in the working tree
      - undo the latest commit and keep the changes staged
      - reset the last commit but keep the work
      - remove the last commit while preserving its modifications
      - 撤销上一次提交
      - 撤回刚才的 commit，保留改动
      - 软重置到上一个提交
      - 取消最近的提交但别丢代码
      - 提交早了，帮我退回来
      - 回退一个提交，修改留着
      - 不小心提交了，撤一下
      - 把最后一次提交还原成未提交状态
      - 反悔刚才那次提交
      - 把 HEAD 往回退一步并保留工作区
      - 撤回刚才的提交
      - 取消上次提交，改动留着
      - 回退一个提交但保留代码
      - 提交错了，撤销
    counter_examples:
      - undo several commits and throw away their changes
    tests:
      - take back that commit but keep my work
      - uncommit what I just committed
      - {say: 'did I undo the commit?', match: false}

  git.stash:
    description: Stash the uncommitted changes
    effect: write
    when: *in-repository
    parameters:
      message: {format: text, description: A message that labels the stash}
    rules: [not-merging]
    preview: git status --short --untracked-files=no
    scripts:
      - git stash push --message={{message}}
    examples:
      - stash
      - git stash
      - git stash push
      - git stash push -m {{message}}
      - git stash save {{message}}
      - gsta
      - stash it
      - shelve
      - stash my changes
      - stash as {{message}}
      - shelve my work for later
      - set my edits aside for now
      - park these changes
      - stash the changes in a dirty working directory away
      - put my work in progress on hold
      - tuck my modifications away with the note {{message}}
      - I need to temporarily put my changes away
      - save my WIP to the stash
      - stash everything with the message {{message}}
      - create a stash called {{message}}
      - hide my uncommitted edits for a moment
      - get my changes out of the way without losing them
      - "{{message}} is the label, stash this"
      - make a new stash entry
      - can you stash what I have
      - push my edits onto the stash stack
      - squirrel away the current work
      - shelve this under the name {{message}}
      - put this on the back burner in git
      - store my local modifications temporarily
      - stash the unfinished work, described as {{message}}
      - give me a clean tree but keep my edits for later
      - suspend my current work
      - quick stash
      - park my WIP as {{message}}
      - record the working directory state in a stash and return to HEAD
      - I'll come back to these edits, put them aside
      - put it all on the shelf
      - save without committing so I can resume later
      - "new stash: {{message}}"
      - throw my half-done stuff in the stash
      - file these edits away in a stash titled {{message}}
      - freeze my uncommitted work for now
      - with the comment {{message}}, stash my edits
      - stash -m {{message}}
      - stash everything
      - stash my work
      - stash the current changes
      - stash uncommitted changes with a message
      - temporarily save the current changes without committing
      - save the state of tracked files in a stash
      - stash with message {{message}}
      - stash with the note {{message}}
      - put my changes away for a second
      - stash 一下
      - 贮藏当前改动
      - 把修改先收起来
      - 储藏改动，备注 {{message}}
      - 先搁置手头的工作
      - 临时保存未提交的修改
      - 把现在的改动存进 stash，名字叫 {{message}}
      - 改到一半的代码先放一边
      - 以 {{message}} 为说明创建贮藏
      - 保存工作现场
      - 把手头的修改先收起来
      - 储藏当前改动
      - 临时保存修改
      - 改动先放一边
    counter_examples:
      - stash the untracked files as well
      - drop a stash
      - create a branch from a stash
    tests:
      - shelve my edits for a moment
      - {say: 'stash this as "half done"', parameters: {message: half done}}
      - {say: list my stashes, match: false}

  git.stash_pop:
    description: Bring back the last stash
    effect: write
    when: *in-repository
    preview: git stash list --max-count=1
    scripts:
      - git stash pop
    examples:
      - pop
      - unstash
      - unshelve
      - git stash pop
      - gstp
      - stash pop
      - pop the stash
      - apply my stash
      - bring back my stashed changes
      - restore the last stash
      - remove the top stash entry and apply it to the working tree
      - get my shelved work back
      - I need the stuff I stashed
      - reapply what I set aside
      - resume my parked changes
      - take my edits out of the stash
      - recover the most recent stash
      - give me back my WIP
      - retrieve the stashed modifications
      - can you pop my latest stash
      - put the stashed edits back in my files
      - pull my work off the shelf
      - undo the stash
      - reinstate the changes I tucked away
      - git stash pop stash@{0}
      - load the newest stash
      - pick up where I left off before stashing
      - unpark my work
      - pop it back
      - I'm ready for my stashed changes again
      - bring the stash back
      - revive the shelved edits
      - return the stashed work to my working directory
      - unhide the changes I stashed
      - grab the top of the stash stack and apply it
      - replay the last stash here
      - dig my changes out of the stash
      - reclaim what I put on hold
      - apply and drop the latest stash
      - un-stash everything I just stashed
      - fish my WIP out of the stash
      - restore the state saved by git stash
      - let's continue with the stashed code
      - resurrect the previous stash
      - move the stash contents back into the worktree
      - I stashed earlier and want it back
      - pop off the top stash
      - pop my stash
      - restore my stash
      - get my stash back
      - apply the latest stash and remove it from the stash list
      - apply a stash to the working tree
      - restore the most recently stashed changes
      - 恢复 stash
      - 弹出最近的贮藏
      - 把刚才收起来的改动拿回来
      - 应用上一次储藏
      - 取出 stash 里的修改
      - pop 一下
      - 还原之前搁置的工作
      - 恢复工作现场
      - 把贮藏的代码放回工作区
      - 我要继续之前 stash 的内容
      - 把存起来的改动拿回来
      - 弹出 stash
      - 恢复储藏
      - 取回之前收起来的修改
    counter_examples:
      - drop the latest stash
      - clear the stash
      - show the changes in a stash
      - pop some corn
      - remove all the stashes
    tests:
      - pop what I stashed earlier
      - get my stashed edits back
      - {say: what is in the stash list, match: false}

  git.discard:
    description: Throw away uncommitted changes to tracked files
    effect: destructive
    when: *in-repository
    parameters:
      paths: {type: "list[path]", description: The files or folders whose changes to throw away}
    rules: [not-merging]
    preview: git --literal-pathspecs status --short --untracked-files=no -- {{paths}}
    scripts:
      - {run: "git --literal-pathspecs restore --staged --worktree -- {{paths}}", when: {parameter: paths}}
      - "git restore --staged --worktree -- :/"
    examples:
      - discard
      - discard changes
      - git restore .
      - git restore {{paths}}
      - git checkout -- {{paths}}
      - git checkout -- .
      - git reset --hard
      - git reset --hard HEAD
      - hard reset
      - discard {{paths}}
      - throw away my uncommitted changes
      - revert {{paths}} to the last commit
      - undo my edits to {{paths}}
      - restore working tree files to their committed state
      - scrap all my local modifications
      - I don't want these changes anymore
      - put {{paths}} back the way it was
      - nuke my local edits
      - blow away the changes in {{paths}}
      - reset {{paths}} to HEAD and lose my edits
      - abandon my work in progress
      - roll back the uncommitted changes in {{paths}}
      - wipe my working tree changes
      - I messed up {{paths}}, give me the committed version
      - ditch everything I changed since the last commit
      - drop my unstaged edits
      - "{{paths}} should go back to how it is in git"
      - start over from the last commit
      - trash the modifications to {{paths}}
      - forget all my edits
      - get rid of my changes to {{paths}}
      - overwrite local modifications with the version in HEAD
      - toss my tweaks in {{paths}}
      - revert my working copy
      - can you undo everything uncommitted
      - return the tracked files to pristine condition
      - bin these edits, they're junk
      - erase what I changed in {{paths}}
      - "{{paths}}: revert the local changes"
      - cancel my pending modifications for good
      - back out my uncommitted experiment
      - I need the original {{paths}} back from git
      - lose the dirty changes
      - unmodify {{paths}}
      - permanently delete my uncommitted edits
      - restore {{paths}} from HEAD
      - chuck all the work I haven't committed
      - make it as if I never touched {{paths}}
      - zap the local changes to tracked files
      - grhh
      - discard my changes
      - discard all changes
      - throw away my changes to {{paths}}
      - discard the changes in {{paths}}
      - revert my changes to {{paths}}
      - discard all unstaged changes to tracked files
      - restore a file to its last committed version
      - undo the uncommitted modifications of a specific file
      - reset the working tree to the last commit, discarding local changes
      - revert {{paths}}
      - restore {{paths}}
      - 放弃所有修改
      - 丢弃 {{paths}} 的改动
      - 撤销未提交的更改
      - 把 {{paths}} 还原到上次提交的样子
      - 本地改的都不要了
      - 硬重置工作区
      - "{{paths}} 改坏了，恢复原样"
      - 回滚工作区的修改
      - 舍弃对 {{paths}} 的编辑
      - 把没提交的改动全部扔掉
      - 改动全不要了
      - 把 {{paths}} 恢复成原样
      - 撤销本地所有未提交的修改
    tests:
      - {say: throw out my edits to README.md, parameters: {paths: [README.md]}}
      - discard every uncommitted edit
      - {say: show my uncommitted edits, match: false}

  git.clean:
    description: Delete untracked files and folders
    effect: destructive
    when: *in-repository
    preview: git clean -d --dry-run
    scripts:
      - git clean -d --force
    examples:
      - git clean
      - git clean -f
      - git clean -fd
      - git clean -df
      - git clean --force
      - gclean
      - clean untracked
      - delete untracked files
      - remove untracked files from the working tree
      - get rid of whatever git isn't tracking
      - purge unversioned files
      - nuke the untracked stuff
      - wipe the files that were never added
      - I don't want any of these untracked files
      - clear out stray files not in git
      - sweep away untracked files and directories
      - rm untracked
      - erase files unknown to git
      - throw away the new files I never staged
      - recursively remove files that are not under version control
      - blow away untracked folders
      - can you clean up the untracked junk
      - trash whatever isn't tracked
      - leave only the tracked files
      - zap the untracked clutter
      - drop all the untracked files
      - scrub the repo of non-versioned files
      - prune untracked leftovers
      - discard untracked files
      - kill the files with question marks in git status
      - tidy the worktree by deleting untracked items
      - I need the untracked cruft gone
      - bin the scratch files git doesn't know about
      - destroy all non-tracked files
      - ditch the unadded files
      - remove anything that isn't part of the repository
      - run a git clean
      - clean the working directory of untracked content
      - eliminate files outside source control
      - untracked files can all go
      - strip the checkout down to what git tracks
      - flush out untracked artifacts
      - dispose of the never-committed new files
      - force clean the untracked paths
      - scrap every file that's not in the index
      - delete the newly created files git has no record of
      - remove all untracked files
      - delete files that are not tracked by git
      - forcefully remove untracked files and directories
      - clean up the untracked files
      - 删除未跟踪的文件
      - 清理未追踪文件
      - git clean 一下
      - 把没纳入版本控制的文件都删掉
      - 清除工作区里 git 不认识的文件
      - 移除所有 untracked 文件和目录
      - 没 add 过的新文件都不要了
      - 只保留被跟踪的文件
      - 干掉仓库里未跟踪的垃圾文件
      - 扫掉不受 git 管理的杂项文件
      - 删掉未跟踪的文件
      - 清理没加入 git 的文件
      - 清掉 untracked 文件
    counter_examples:
      - clean the kitchen
      - remove the build artifacts
      - clear the package cache
      - clear the screen
    tests:
      - wipe out the untracked files
      - remove everything git isn't tracking
      - {say: which files are untracked, match: false}
