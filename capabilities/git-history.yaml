# Replaying and reversing commits, and backing out when that stops at a conflict.
capabilities:
  git.revert:
    description: Add a commit that reverses an earlier one
    effect: write
    when: &in-repository {repository: true}
    parameters:
      revision: {format: revision, default: HEAD, description: The commit to reverse}
    preview: git show --stat --oneline {{revision}} --
    scripts:
      - git revert --no-edit {{revision}}
    examples:
      - git revert {{revision}}
      - revert commit {{revision}}
      - revert {{revision}}
      - make a revert commit for {{revision}}
      - add a commit that reverses {{revision}}
      - back out commit {{revision}} with a new commit
      - apply the inverse of {{revision}}
      - create a new commit undoing {{revision}}
      - reverse the pushed commit {{revision}} without rewriting history
      - git revert
      - cancel out {{revision}} with an opposite commit
      - revert a commit
      - revert a specific commit by creating a new one
      - revert the most recent commit with a new commit
      - undo a published commit with an inverse commit
      - revert the last commit
      - revert my last commit
      - 还原提交 {{revision}}
      - 用一个新提交抵消 {{revision}}
      - 反向提交 {{revision}}
      - 用一个新提交撤销 {{revision}}
    tests:
      - {say: add a revert commit for HEAD~1, parameters: {revision: HEAD~1}}
      - {say: revert the commit HEAD~1 please, parameters: {revision: HEAD~1}}
      - {say: show commit HEAD~1, match: false}

  git.cherry_pick:
    description: Copy one commit onto this branch
    effect: write
    when: *in-repository
    parameters:
      revision: {format: revision, required: true, description: The commit to copy}
    preview: git show --stat --oneline {{revision}} --
    scripts:
      - git cherry-pick {{revision}}
    examples:
      - git cherry-pick {{revision}}
      - cherry pick {{revision}}
      - cherry-pick commit {{revision}}
      - cherrypick {{revision}} onto this branch
      - apply commit {{revision}} here
      - copy the commit {{revision}} to my branch
      - bring over just the commit {{revision}}
      - backport {{revision}}
      - pick the single commit {{revision}}
      - replay only {{revision}} on this branch
      - apply a commit from another branch to the current branch
      - cherry-pick a commit
      - grab commit {{revision}} from the other branch
      - take the changes of one commit into this branch
      - 拣选提交 {{revision}}
      - 把提交 {{revision}} 摘到当前分支
      - 只应用 {{revision}} 这一个提交
    tests:
      - {say: cherry-pick HEAD~1 over here, parameters: {revision: HEAD~1}}
      - {say: do a cherry pick of main, parameters: {revision: main}}
      - {say: abort that cherry-pick, match: false}

  git.abort:
    description: Abort the merge, rebase, cherry-pick or revert that is under way
    effect: destructive
    when: *in-repository
    hint: No merge, rebase, cherry-pick or revert is under way.
    preview: git status --short --untracked-files=no
    scripts:
      - run: git rebase --abort
        when:
          command:
            - sh
            - -c
            - cd "$(git rev-parse --git-dir)" && test -d rebase-merge -o -f rebase-apply/rebasing
      - {run: git merge --abort, when: {command: git rev-parse --quiet --verify MERGE_HEAD}}
      - {run: git cherry-pick --abort, when: {command: git rev-parse --quiet --verify CHERRY_PICK_HEAD}}
      - {run: git revert --abort, when: {command: git rev-parse --quiet --verify REVERT_HEAD}}
    examples:
      - abort the merge
      - abort the rebase
      - abort the cherry-pick
      - abort the revert
      - git merge --abort
      - git rebase --abort
      - cancel this merge
      - give up on the rebase
      - bail out of the conflicted merge
      - get me out of this rebase
      - stop the cherry pick in progress
      - call off the merge and go back to before it
      - abandon the half-finished rebase
      - abort a merge that has conflicts
      - abort a rebase in progress
      - cancel the rebase
      - back out of this merge
      - quit the ongoing cherry-pick
      - I'm in the middle of a merge, abort it
      - 中止合并
      - 放弃这次变基
      - 取消正在进行的合并
    tests:
      - abort this merge now
      - cancel the rebase I'm in the middle of
      - {say: rebase onto main, match: false}
