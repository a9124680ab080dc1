x-gh: &gh
  when: {program: gh}
  hint: Install the GitHub CLI, gh, and run `gh auth login`.
x-repo: &repo {format: word, pattern: '^(?P<owner>[\w.-]+)/(?P<name>[\w.-]+)$', flag: -R, description: "The repository, as owner/name"}
x-pr: &pr {type: integer, minimum: 1, description: The pull request's number}
x-issue: &issue {type: integer, minimum: 1, required: true, description: The issue's number}
x-count: &count {type: integer, minimum: 1, flag: --limit, description: How many}
x-web: &web {type: boolean, flag: --web, description: Open it in the browser}
x-labels: &labels {type: "list[string]", flag: --label, description: Labels}
x-comment: &comment {format: text, flag: --comment, description: A comment to leave}

capabilities:
  github.prs:
    <<: *gh
    description: List pull requests on GitHub
    examples: [list pull requests, gh pr list, "PRs in {{repo}}", 列出 PR]
    effect: safe
    parameters:
      state: {choices: [open, closed, merged, all], flag: --state, description: Their state}
      mine: {type: boolean, flag: --author @me, description: Only my own}
      to_review: {type: boolean, flag: --search review-requested:@me, description: Those that wait for my review}
      author: {format: word, flag: --author, description: Who opened them}
      base: {format: word, flag: --base, description: The branch that they target}
      labels: *labels
      draft: {type: boolean, flag: --draft, description: Only drafts}
      count: *count
      repo: *repo
    scripts:
      - gh pr list {{state}} {{mine}} {{to_review}} {{author}} {{base}} {{labels}} {{draft}} {{count}} {{repo}}

  github.pr:
    <<: *gh
    description: Show one pull request on GitHub
    examples: ["show pull request {{number}}", "gh pr view {{number}}", view the PR of this branch, "查看 PR {{number}}"]
    effect: safe
    parameters:
      number: *pr
      comments: {type: boolean, flag: --comments, description: With its comments}
      web: *web
      repo: *repo
    scripts:
      - gh pr view {{number}} {{comments}} {{web}} {{repo}}

  github.pr_diff:
    <<: *gh
    description: Show the changes in a GitHub pull request
    examples: ["diff of pull request {{number}}", "gh pr diff {{number}}", "what does PR {{number}} change", "PR {{number}} 改了什么"]
    effect: safe
    parameters:
      number: *pr
      names: {type: boolean, flag: --name-only, description: Only the files' names}
      repo: *repo
    scripts:
      - gh pr diff {{number}} {{names}} {{repo}}

  github.pr_checks:
    <<: *gh
    description: Show whether the CI checks of a GitHub pull request pass
    examples: ["checks of pull request {{number}}", gh pr checks, is my PR green, PR 的检查通过了吗]
    effect: safe
    parameters:
      number: *pr
      watch: {type: boolean, flag: --watch, description: Wait until they finish}
      repo: *repo
    scripts:
      - gh pr checks {{number}} {{watch}} {{repo}}

  github.create_pr:
    <<: *gh
    description: Open a pull request on GitHub for this branch
    examples: [create a pull request, gh pr create, "open a PR titled {{title}}", 创建 PR]
    parameters:
      title: {format: text, flag: --title, description: Its title}
      body: {format: text, flag: --body, description: Its description}
      base: {format: word, flag: --base, description: The branch to merge into}
      draft: {type: boolean, flag: --draft, description: As a draft}
      reviewers: {type: "list[string]", format: word, flag: --reviewer, description: Who should review it}
      labels: *labels
      repo: *repo
    scripts:
      - gh pr create --fill {{title}} {{body}} {{base}} {{draft}} {{reviewers}} {{labels}} {{repo}}

  github.checkout_pr:
    <<: *gh
    description: Check out the branch of a GitHub pull request
    examples: ["check out pull request {{number}}", "gh pr checkout {{number}}", "get PR {{number}} locally", "检出 PR {{number}}"]
    parameters: {number: {<<: *pr, required: true}, repo: *repo}
    scripts:
      - gh pr checkout {{number}} {{repo}}

  github.merge_pr:
    <<: *gh
    description: Merge a pull request on GitHub
    examples: ["merge pull request {{number}}", "gh pr merge {{number}}", land my PR, "合并 PR {{number}}"]
    effect: destructive
    parameters:
      number: *pr
      method: {flag: {merge: --merge, squash: --squash, rebase: --rebase}, default: merge, description: How to merge}
      delete_branch: {type: boolean, flag: --delete-branch, description: Delete its branch afterwards}
      auto: {type: boolean, flag: --auto, description: Once its checks pass}
      repo: *repo
    preview: &pr-preview {run: "gh pr view {{number}} {{repo}}", timeout: 10}
    scripts:
      - gh pr merge {{number}} {{method}} {{delete_branch}} {{auto}} {{repo}}

  github.approve_pr:
    <<: *gh
    description: Approve a pull request on GitHub
    examples: ["approve pull request {{number}}", "gh pr review {{number}} --approve", "sign off on PR {{number}}", "批准 PR {{number}}"]
    parameters:
      number: *pr
      body: {format: text, flag: --body, description: A comment to leave}
      repo: *repo
    scripts:
      - gh pr review {{number}} --approve {{body}} {{repo}}

  github.ready_pr:
    <<: *gh
    description: Mark a draft pull request on GitHub as ready for review
    examples: [mark my PR as ready for review, "gh pr ready {{number}}", "take pull request {{number}} out of draft", 把 PR 标记为可审查]
    parameters: {number: *pr, repo: *repo}
    scripts:
      - gh pr ready {{number}} {{repo}}

  github.close_pr:
    <<: *gh
    description: Close a pull request on GitHub without merging it
    examples: ["close pull request {{number}}", "gh pr close {{number}}", "abandon PR {{number}}", "关闭 PR {{number}}"]
    parameters: {number: {<<: *pr, required: true}, comment: *comment, repo: *repo}
    scripts:
      - gh pr close {{number}} {{comment}} {{repo}}

  github.comment:
    <<: *gh
    description: Comment on a GitHub issue or pull request
    examples: ["comment {{body}} on #{{number}}", "gh {{kind}} comment {{number}} --body {{body}}", "reply to {{kind}} {{number}} with {{body}}", "在 #{{number}} 下评论 {{body}}"]
    parameters:
      number: {<<: *issue, description: Its number}
      body: {format: text, required: true, flag: --body, description: The comment}
      kind: {choices: {issue: [], pr: [pull request]}, default: issue, description: Which it is}
      repo: *repo
    scripts:
      - gh {{kind}} comment {{number}} {{body}} {{repo}}

  github.issues:
    <<: *gh
    description: List issues on GitHub
    examples: [list github issues, gh issue list, "issues in {{repo}}", 列出 issue]
    effect: safe
    parameters:
      state: {choices: [open, closed, all], flag: --state, description: Their state}
      mine: {type: boolean, flag: --assignee @me, description: Only those assigned to me}
      assignee: {format: word, flag: --assignee, description: Who they are assigned to}
      author: {format: word, flag: --author, description: Who opened them}
      labels: *labels
      search: {format: text, flag: --search, description: Words to look for}
      count: *count
      repo: *repo
    scripts:
      - gh issue list {{state}} {{mine}} {{assignee}} {{author}} {{labels}} {{search}} {{count}} {{repo}}

  github.issue:
    <<: *gh
    description: Show one issue on GitHub
    examples: ["show issue {{number}}", "gh issue view {{number}}", "what is github issue {{number}} about", "查看 issue {{number}}"]
    effect: safe
    parameters:
      number: *issue
      comments: {type: boolean, flag: --comments, description: With its comments}
      web: *web
      repo: *repo
    scripts:
      - gh issue view {{number}} {{comments}} {{web}} {{repo}}

  github.create_issue:
    <<: *gh
    description: Open an issue on GitHub
    examples: ["create an issue titled {{title}}", "gh issue create --title {{title}}", "file a github issue: {{title}}", "新建 issue {{title}}"]
    parameters:
      title: {format: text, required: true, flag: --title, description: Its title}
      body: {format: text, flag: --body, description: Its description}
      labels: *labels
      assignee: {format: word, flag: --assignee, description: Who to assign}
      repo: *repo
    scripts:
      - {run: "gh issue create {{title}} {{body}} {{labels}} {{assignee}} {{repo}}", when: {parameter: body}}
      - gh issue create {{title}} --body '' {{labels}} {{assignee}} {{repo}}

  github.close_issue:
    <<: *gh
    description: Close an issue on GitHub
    examples: ["close issue {{number}}", "gh issue close {{number}}", "mark github issue {{number}} as done", "关闭 issue {{number}}"]
    parameters:
      number: *issue
      comment: *comment
      not_planned: {type: boolean, flag: --reason 'not planned', description: It won't be done}
      repo: *repo
    scripts:
      - gh issue close {{number}} {{comment}} {{not_planned}} {{repo}}

  github.runs:
    <<: *gh
    description: List recent GitHub Actions runs
    examples: [list workflow runs, gh run list, how is CI doing, 查看 CI 运行记录]
    effect: safe
    parameters:
      status: {choices: [failure, success, in_progress, queued], flag: --status, description: Only with this result}
      branch: {format: word, flag: --branch, description: Only on this branch}
      workflow: {format: word, flag: --workflow, description: Only of this workflow}
      count: *count
      repo: *repo
    scripts:
      - gh run list {{status}} {{branch}} {{workflow}} {{count}} {{repo}}

  github.run:
    <<: *gh
    description: Show one GitHub Actions run, or its logs
    examples: ["show workflow run {{id}}", "gh run view {{id}}", "how did actions run {{id}} go", "查看 CI 运行 {{id}}"]
    effect: safe
    parameters:
      id: {type: integer, minimum: 1, description: The run's id}
      show: {flag: {summary: view, log: view --log, failures: view --log-failed, progress: watch}, default: summary, description: What to show}
      repo: *repo
    scripts:
      - gh run {{show}} {{id}} {{repo}}

  github.rerun:
    <<: *gh
    description: Run a GitHub Actions run again
    examples: ["rerun workflow run {{id}}", "gh run rerun {{id}}", retry the CI run, 重跑 CI]
    parameters:
      id: {type: integer, minimum: 1, description: The run's id}
      failed: {type: boolean, flag: --failed, description: Only the failed jobs}
      repo: *repo
    scripts:
      - gh run rerun {{id}} {{failed}} {{repo}}

  github.run_workflow:
    <<: *gh
    description: Trigger a GitHub Actions workflow
    examples: ["trigger the {{workflow}} workflow", "gh workflow run {{workflow}}", "dispatch the github action {{workflow}}", "触发工作流 {{workflow}}"]
    parameters:
      workflow: {format: word, required: true, description: Its name or file}
      branch: {format: word, flag: --ref, description: The branch to run it on}
      inputs: {type: "list[string]", format: word, flag: -f, description: "Inputs, as key=value"}
      repo: *repo
    scripts:
      - gh workflow run {{workflow}} {{branch}} {{inputs}} {{repo}}

  github.releases:
    <<: *gh
    description: List the releases on GitHub, or show one
    examples: [list github releases, gh release list, "releases of {{repo}}", 列出 GitHub 发布]
    effect: safe
    parameters:
      tag: {format: word, description: The release to show}
      latest: {type: boolean, description: Show the newest one}
      repo: *repo
    scripts:
      - {run: "gh release view {{tag}} {{repo}}", when: {any: [{parameter: tag}, {parameter: {latest: "true"}}]}}
      - gh release list {{repo}}

  github.create_release:
    <<: *gh
    description: Publish a release on GitHub, with generated notes
    examples: ["create a github release {{tag}}", "gh release create {{tag}}", "publish release {{tag}} on github", "创建 GitHub 发布 {{tag}}"]
    parameters:
      tag: {format: word, required: true, description: Its tag}
      title: {format: text, flag: --title, description: Its title}
      files: {type: "list[path]", exists: file, description: Files to attach}
      draft: {type: boolean, flag: --draft, description: As a draft}
      prerelease: {type: boolean, flag: --prerelease, description: As a pre-release}
      repo: *repo
    scripts:
      - gh release create {{tag}} {{files}} --generate-notes {{title}} {{draft}} {{prerelease}} {{repo}}

  github.create_repo:
    <<: *gh
    description: Create a repository on GitHub
    examples: ["create a github repo called {{name}}", "gh repo create {{name}}", "make a new repository {{name}} on github", "在 GitHub 上新建仓库 {{name}}"]
    parameters:
      name: {format: word, required: true, description: Its name}
      visibility: {flag: {private: --private, public: --public}, default: private, description: Who can see it}
      push: {type: boolean, flag: --source . --push, description: Push this folder to it}
    scripts:
      - gh repo create {{name}} {{visibility}} {{push}}

  github.fork:
    <<: *gh
    description: Fork a repository on GitHub
    examples: ["fork {{repo}}", "gh repo fork {{repo}}", fork this repository on github, "复刻仓库 {{repo}}"]
    parameters:
      repo: *repo
      clone: {type: boolean, flag: --clone, description: Clone the fork too}
    scripts:
      - gh repo fork {{repo.value}} {{clone}}

  github.repo:
    <<: *gh
    description: Show a GitHub repository's description and README, or open its page
    examples: [show this repo's github summary, "gh repo view {{repo}}", "tell me about the github repository {{repo}}", 查看 GitHub 仓库信息]
    effect: safe
    parameters: {repo: *repo, web: *web}
    scripts:
      - gh repo view {{repo.value}} {{web}}

  github.auth_status:
    <<: *gh
    description: Show which GitHub account gh is signed in to
    examples: [am I logged in to github, gh auth status, which github account am I using, GitHub 登录状态]
    effect: safe
    scripts:
      - gh auth status
