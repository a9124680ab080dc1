# Tasks for a language model. They are unavailable until config.yaml names one.
capabilities:
  ai.explain:
    description: Explain what a file does, using a model
    effect: safe
    priority: low
    parameters:
      path: {type: path, exists: file, required: true, description: The file to explain}
    attach: [files.read]
    prompt: >-
      Explain the file {{path}}, which follows: what it is for, how it is laid out, and anything that would surprise
      a newcomer. Be brief.
    examples:
      - explain {{path}}
      - eli5 {{path}}
      - what does {{path}} do?
      - walk me through {{path}}
      - help me understand {{path}}
      - how does the code in {{path}} work
      - summarize what {{path}} does
      - tl;dr of {{path}}
      - break down the logic in {{path}}
      - describe the purpose of {{path}}
      - what is {{path}} for
      - I don't get {{path}}
      - make sense of {{path}} for me
      - give me the gist of {{path}}
      - "{{path}} in plain English"
      - what's going on in {{path}}
      - demystify {{path}}
      - talk me through the script {{path}}
      - provide a natural-language explanation of the source file {{path}}
      - interpret the module {{path}}
      - help me grok {{path}}
      - decipher {{path}}
      - clarify how {{path}} behaves
      - I'm new here, what is the role of {{path}}
      - high-level overview of the code in {{path}}
      - "{{path}} confuses me, can you spell it out?"
      - teach me how {{path}} works
      - ask the model what {{path}} is doing
      - have the AI explain {{path}}
      - what's the idea behind {{path}}
      - "{{path}} explanation"
      - elaborate on the implementation in {{path}}
      - give me a guided tour of {{path}}
      - what is the point of {{path}}
      - put {{path}} in layman's terms
      - I need to wrap my head around {{path}}
      - narrate the control flow of {{path}}
      - what is {{path}} responsible for
      - dumb down {{path}} for me
      - shed some light on {{path}}
      - tell me about the code in {{path}}
      - what am I looking at in {{path}}
      - brief me on how {{path}} operates
      - untangle the spaghetti in {{path}} and tell me what it means
      - what's the deal with {{path}}
      - get an LLM walkthrough of {{path}}
      - why does {{path}} exist and what does it accomplish
      - bring me up to speed on {{path}}
      - step through what happens in {{path}}
      - can you go over the meaning of {{path}}
      - explain a source file
      - explain the code in {{path}}
      - what does the script {{path}} do
      - explain {{path}} in simple words
      - 解释一下 {{path}}
      - "{{path}} 是干什么的"
      - 给我讲讲 {{path}} 的逻辑
      - 我看不懂 {{path}}
      - 帮我理解 {{path}} 这段代码
      - 用大白话说说 {{path}} 的作用
      - "{{path}} 的工作原理是什么"
      - 让 AI 解读 {{path}}
      - 概括 {{path}} 实现了什么功能
      - 带我过一遍 {{path}} 的思路
      - "{{path}} 是干嘛的"
      - 讲讲 {{path}} 的逻辑
    tests:
      - {say: help me understand README.md, parameters: {path: README.md}}
      - {say: explain in plain words what README.md does, parameters: {path: README.md}}
      - {say: print README.md, match: false}

  ai.review:
    description: Review the current changes, using a model
    effect: safe
    priority: low
    when: {repository: true}
    attach: [git.status, git.diff_staged, git.diff]
    prompt: >-
      Review the staged and unstaged changes that follow. List bugs first, then risks, then matters of style, each
      with its file and line. If you find nothing, say so.
    examples:
      - review
      - code review
      - review my changes
      - review the diff
      - CR please
      - AI review
      - critique my edits
      - look over what I changed
      - any bugs in my changes?
      - give me feedback on my uncommitted work
      - sanity check my diff
      - do my changes look okay
      - I need a second pair of eyes on this patch
      - roast my diff
      - nitpick my modifications
      - audit the current changes for problems
      - have the model review my working tree
      - did I introduce any mistakes in these edits
      - perform an automated review of the pending changes
      - spot issues in what I just wrote
      - is this change good to merge, in your opinion?
      - LGTM or not?
      - pre-commit review of my work
      - act as a reviewer on my current diff
      - poke holes in my patch
      - what would a senior engineer say about these changes
      - assess the quality of my modifications
      - evaluate the changeset
      - proofread my code changes
      - vet my edits before I commit
      - flag anything risky in the diff
      - suggest improvements to my changes
      - tear my patch apart
      - give my work in progress a once-over
      - did I miss any edge cases in this change
      - check my changes for logic errors
      - self-review before the PR
      - comment on my local changes
      - scrutinize the code I modified
      - I'd like an LLM's opinion of my diff
      - anything smelly in what I've changed?
      - peer review this
      - are there regressions lurking in my edits
      - red flags in the current patch?
      - what do you think of my changes
      - inspect my diff for security concerns
      - grade my uncommitted code
      - examine the modified code and point out defects
      - could you double-check my work
      - be my code reviewer
      - review my code
      - look at my changes and tell me what's wrong
      - 代码审查
      - 帮我 review 一下改动
      - 看看我这次的修改有没有问题
      - 评审当前的变更
      - 给我的改动挑挑毛病
      - 让 AI 审一下这份 diff
      - 我改的代码有 bug 吗
      - 提交前帮我把把关
      - 对未提交的修改提点建议
      - 走查一下我刚写的代码
      - 审查一下我的改动
      - 看看我的代码有没有问题
      - 做个代码评审
    tests:
      - critique the changes I've made
      - give my diff a code review
      - {say: show my diff, match: false}

  ai.commit_message:
    description: Draft a commit message for the changes, using a model
    effect: safe
    priority: low
    when: {repository: true}
    attach: [git.diff_staged, git.diff]
    prompt: >-
      Draft a commit message for the staged changes that follow, or the unstaged ones if nothing is staged: a short
      subject in the imperative, a blank line, and a body that says why. Answer with the message alone.
    examples:
      - draft a commit message
      - commit message
      - commit msg
      - suggest a commit message
      - write a commit message for me
      - generate a commit message from the diff
      - what should I call this commit?
      - what should the commit message say
      - come up with a commit summary
      - propose a commit subject line
      - I need wording for my commit
      - help me phrase this commit
      - compose a conventional commit message
      - describe my staged changes as a commit message
      - AI commit message
      - gen commit msg
      - word the commit for me, but don't commit
      - think of a good commit title
      - give me a one-liner for the commit
      - I can't think of a commit message
      - produce a suggested log message for the staged changes
      - have the model write the commit text
      - how should I describe this commit
      - craft a message for these changes
      - commit message ideas?
      - whip up a commit description
      - summarize the diff into a commit message
      - recommend a git message for what's staged
      - name this commit for me
      - autogenerate the commit wording
      - ghostwrite my commit message
      - draft the subject and body for my next commit
      - what would be a good message for this changeset
      - cook up a commit blurb
      - turn my changes into a commit message
      - prepare a commit note I can paste
      - ask the LLM for a commit message
      - semantic commit message suggestion
      - formulate a description for the upcoming commit
      - what do I put after git commit -m
      - I'm stuck on how to word the commit
      - pen a short commit headline
      - just the commit message text, please
      - give me a feat or fix line for this diff
      - brainstorm a message for my check-in
      - author a descriptive commit message
      - can you invent a commit comment for these edits
      - need a better commit message than wip
      - dream up a caption for this commit
      - commit message draft
      - write the commit message
      - what's a good commit message for this
      - 帮我写个提交信息
      - 生成 commit message
      - 这次提交的说明该怎么写
      - 起草一条提交备注
      - 根据改动想一句提交描述
      - 给暂存的修改拟个提交标题
      - 推荐一条规范的提交消息
      - 让 AI 写提交文案，先别提交
      - 我想不出 commit 信息写什么
      - 把这些变更总结成提交说明
      - 想个提交信息
      - 提交说明写什么好
    tests:
      - suggest wording for my commit message
      - draft me a message for this commit
      - {say: 'commit with message "draft"', match: false}
