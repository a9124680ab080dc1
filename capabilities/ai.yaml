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
    examples: ["explain {{path}}", "what does {{path}} do", "walk me through {{path}}", "解释一下 {{path}}"]

  ai.review:
    description: Review the current changes, using a model
    effect: safe
    priority: low
    when: {repository: true}
    attach: [git.status, git.diff_staged, git.diff]
    prompt: >-
      Review the staged and unstaged changes that follow. List bugs first, then risks, then matters of style, each
      with its file and line. If you find nothing, say so.
    examples: [review my changes, code review, look over my diff for bugs, 帮我审查代码]

  ai.commit_message:
    description: Draft a commit message for the changes, using a model
    effect: safe
    priority: low
    when: {repository: true}
    attach: [git.diff_staged, git.diff]
    prompt: >-
      Draft a commit message for the staged changes that follow, or the unstaged ones if nothing is staged: a short
      subject in the imperative, a blank line, and a body that says why. Answer with the message alone.
    examples: [draft a commit message, suggest a commit message, what should the commit message say, 帮我写提交信息]
