x-ref: &ref  # what `git check-ref-format` allows
  format: word
  pattern: '^(?!HEAD$|@$|[+/.])(?!.*(?:\.\.|//|/\.|@\{|\.lock(?:/|$)|[/.]$))[^~^:?*\[\\]+$'
  expects: a name that git allows, such as fix/login-2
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
x-page: &page {type: integer, minimum: 1, description: Which page of the results}
x-direction: &direction {choices: [asc, desc], description: Ascending or descending}
# The servers are described in server-github.yaml, which has what only they can do.
x-classic: &classic {server: github, defaults: {repo: "{{Origin}}"}}
x-official: &official {server: github-official, defaults: {repo: "{{Origin}}"}}
x-in: &in {owner: "{{repo.owner}}", repo: "{{repo.name}}"}
x-classic-pr: &classic-pr {<<: *in, pull_number: "{{number}}"}
x-official-pr: &official-pr {<<: *in, pullNumber: "{{number}}"}
x-in-issue: &in-issue {<<: *in, issue_number: "{{number}}"}
x-comments: &comments [user.login, created_at, path, body]

capabilities:
  github.prs:
    <<: *gh
    description: List pull requests on GitHub
    examples: [list the pull requests, gh pr list, "PRs in {{repo}}", 列出 PR]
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
      head: {format: word, description: The branch that they come from}
      sort: {choices: [created, updated, popularity, long-running], description: What to order them by}
      direction: *direction
      page: *page
    mcp_tools:
      - <<: *official
        tool: list_pull_requests
        when: &not-merged {not: {parameter: {state: merged}}}
        arguments: {<<: &pr-filter {<<: *in, state: "{{state}}", base: "{{base}}", head: "{{head}}", sort: "{{sort}}", direction: "{{direction}}", page: "{{page}}"}, perPage: "{{count}}"}
        show: &pr-rows [number, title, user.login, head.ref, state]
      - {<<: *classic, tool: list_pull_requests, when: *not-merged, arguments: {<<: *pr-filter, per_page: "{{count}}"}, show: *pr-rows}
      - <<: *official
        tool: search_pull_requests
        when: {parameter: {mine: "true"}}
        defaults: &open {repo: "{{Origin}}", state: open}
        values: &states {state: {open: "is:open", closed: "is:closed", merged: "is:merged", all: ""}}
        arguments: {<<: *in, query: "author:@me {{state}}", perPage: "{{count}}"}
        show: &found {from: items, fields: [number, title, user.login, state]}
      - <<: *official
        tool: search_pull_requests
        when: {parameter: {to_review: "true"}}
        defaults: *open
        values: *states
        arguments: {<<: *in, query: "review-requested:@me {{state}}", perPage: "{{count}}"}
        show: *found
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
      reviews: {type: boolean, flag: --comments, description: Its reviews and approvals}
    mcp_tools:
      - <<: *official
        tool: pull_request_read
        when: &comments-said {parameter: {comments: "true"}}
        arguments: {<<: *official-pr, method: get_comments}
        show: *comments
      - <<: *official
        tool: pull_request_read
        when: &reviews-said {parameter: {reviews: "true"}}
        arguments: {<<: *official-pr, method: get_reviews}
        show: &reviews [user.login, state, submitted_at, body]
      - <<: *official
        tool: pull_request_read
        arguments: {<<: *official-pr, method: get}
        show: &details [number, title, state, draft, user.login, head.ref, base.ref, assignees.login, labels.name, html_url, body]
      - {<<: *classic, tool: get_pull_request_comments, when: *comments-said, arguments: *classic-pr, show: *comments}
      - {<<: *classic, tool: get_pull_request_reviews, when: *reviews-said, arguments: *classic-pr, show: *reviews}
      - {<<: *classic, tool: get_pull_request, arguments: *classic-pr, show: *details}
    scripts:
      - gh pr view {{number}} {{comments}} {{reviews}} {{web}} {{repo}}

  github.pr_diff:
    <<: *gh
    description: Show the changes in a GitHub pull request
    examples: ["diff of pull request {{number}}", "gh pr diff {{number}}", "what does PR {{number}} change", "PR {{number}} 改了什么"]
    effect: safe
    parameters:
      number: *pr
      names: {type: boolean, flag: --name-only, description: Only the files' names}
      repo: *repo
    mcp_tools:
      - <<: *official
        tool: pull_request_read
        when: &names-said {parameter: {names: "true"}}
        arguments: {<<: *official-pr, method: get_files}
        show: &files [filename, status, additions, deletions]
      - {<<: *official, tool: pull_request_read, arguments: {<<: *official-pr, method: get_diff}}
      - {<<: *classic, tool: get_pull_request_files, when: *names-said, arguments: *classic-pr, show: *files}
      - {<<: *classic, tool: get_pull_request_files, priority: medium, arguments: *classic-pr, show: *files}  # it has no diff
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
    mcp_tools:
      - <<: *official
        tool: pull_request_read
        arguments: {<<: *official-pr, method: get_check_runs}
        show: {from: check_runs, fields: [name, status, conclusion, html_url]}
      - <<: *classic
        tool: get_pull_request_status
        arguments: *classic-pr
        show: [state, total_count, statuses.context, statuses.state]
    scripts:
      - gh pr checks {{number}} {{watch}} {{repo}}

  github.create_pr:
    <<: *gh
    description: Open a pull request on GitHub
    examples: [create a pull request, gh pr create, "open a PR titled {{title}}", 创建 PR]
    parameters:
      title: {format: text, flag: --title, description: Its title}
      body: {format: text, flag: --body, description: Its description}
      base: {format: word, flag: --base, description: The branch to merge into}
      draft: {type: boolean, flag: --draft, description: As a draft}
      reviewers: {type: "list[string]", format: word, flag: --reviewer, description: Who should review it}
      labels: *labels
      repo: *repo
      head: {format: word, flag: --head, description: The branch that has the changes}
    mcp_tools:
      - <<: *official
        tool: create_pull_request
        defaults: &branches {repo: "{{Origin}}", head: "{{Branch}}", base: "{{DefaultBranch}}"}
        arguments: {<<: &new-pr {<<: *in, title: "{{title}}", body: "{{body}}", head: "{{head}}", base: "{{base}}", draft: "{{draft}}"}, reviewers: "{{reviewers}}"}
        show: &link [number, html_url, url]
      - {<<: *classic, tool: create_pull_request, defaults: *branches, arguments: *new-pr, show: [number, html_url]}
    scripts:
      - gh pr create --fill {{title}} {{body}} {{base}} {{head}} {{draft}} {{reviewers}} {{labels}} {{repo}}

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
      method: {flag: {merge: --merge, squash: --squash, rebase: --rebase}, description: How to merge}
      delete_branch: {type: boolean, flag: --delete-branch, description: Delete its branch afterwards}
      auto: {type: boolean, flag: --auto, description: Once its checks pass}
      repo: *repo
      title: {format: text, flag: --subject, description: The title of the merge commit}
      message: {format: text, flag: --body, description: The body of the merge commit}
    preview: &pr-preview {run: "gh pr view {{number}} {{repo}}", timeout: 10}
    mcp_tools:
      - <<: *official
        tool: merge_pull_request
        arguments: {<<: [*official-pr, &merge {merge_method: "{{method}}", commit_title: "{{title}}", commit_message: "{{message}}"}]}
        show: [message, sha]
      - {<<: *classic, tool: merge_pull_request, arguments: {<<: [*classic-pr, *merge]}, show: [message, sha]}
    scripts:
      - {run: "gh pr merge {{number}} {{method}} {{delete_branch}} {{auto}} {{title}} {{message}} {{repo}}", when: {parameter: method}}
      - gh pr merge {{number}} --merge {{delete_branch}} {{auto}} {{title}} {{message}} {{repo}}

  github.approve_pr:
    <<: *gh
    description: Approve a pull request on GitHub
    examples: ["approve pull request {{number}}", "gh pr review {{number}} --approve", "sign off on PR {{number}}", "批准 PR {{number}}"]
    parameters:
      number: *pr
      body: {format: text, flag: --body, description: A comment to leave}
      repo: *repo
    mcp_tools:
      - {<<: *official, tool: pull_request_review_write, arguments: {<<: *official-pr, method: create, event: APPROVE, body: "{{body}}"}}
      - <<: *classic
        tool: create_pull_request_review
        defaults: {repo: "{{Origin}}", body: ""}
        arguments: {<<: *classic-pr, event: APPROVE, body: "{{body}}"}
        show: [state, html_url]
    scripts:
      - gh pr review {{number}} --approve {{body}} {{repo}}

  github.ready_pr:
    <<: *gh
    description: Mark a draft pull request on GitHub as ready for review
    examples: [mark my PR as ready for review, "gh pr ready {{number}}", "take pull request {{number}} out of draft", 把 PR 标记为可审查]
    parameters: {number: *pr, repo: *repo}
    mcp_tools:
      - {<<: *official, tool: update_pull_request, arguments: {<<: *official-pr, draft: false}, show: *link}
    scripts:
      - gh pr ready {{number}} {{repo}}

  github.close_pr:
    <<: *gh
    description: Close a pull request on GitHub without merging it
    examples: ["close pull request {{number}}", "gh pr close {{number}}", "abandon PR {{number}}", "关闭 PR {{number}}"]
    parameters: {number: {<<: *pr, required: true}, comment: *comment, repo: *repo}
    mcp_tools:
      - {<<: *official, tool: update_pull_request, arguments: {<<: *official-pr, state: closed}, show: *link}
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
    mcp_tools:
      - &add-comment
        <<: *official
        tool: add_issue_comment
        when: {parameter: kind}  # it takes either
        arguments: {<<: *in-issue, body: "{{body}}"}
        show: [html_url, url]
      - {<<: *add-comment, server: github, show: html_url}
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
      since: {format: date-time, description: Only those updated since then}
      sort: {choices: [created, updated, comments], description: What to order them by}
      direction: *direction
      page: *page
    mcp_tools:
      - <<: *official
        tool: list_issues
        defaults: *open
        values:
          state: {open: OPEN, closed: CLOSED, all: []}
          sort: {created: CREATED_AT, updated: UPDATED_AT, comments: COMMENTS}
          direction: {asc: ASC, desc: DESC}
        arguments: {<<: &issue-filter {<<: *in, state: "{{state}}", labels: "{{labels}}", since: "{{since}}", direction: "{{direction}}"}, orderBy: "{{sort}}", perPage: "{{count}}"}
        show: {from: issues, fields: [number, title, user.login, labels, state]}
      - <<: *classic
        tool: list_issues
        arguments: {<<: *issue-filter, sort: "{{sort}}", per_page: "{{count}}", page: "{{page}}"}
        show: [number, title, user.login, labels.name, state]
      - <<: *official
        tool: search_issues
        when: {parameter: {mine: "true"}}
        defaults: *open
        values: *states
        arguments: {<<: *in, query: "assignee:@me {{state}}", perPage: "{{count}}"}
        show: *found
      - {<<: *official, tool: search_issues, arguments: {<<: *in, query: "{{search}}", perPage: "{{count}}"}, show: *found}
      - {<<: *classic, tool: search_issues, arguments: {q: "{{search}} repo:{{repo}}", per_page: "{{count}}"}, show: *found}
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
    mcp_tools:
      - {<<: *official, tool: issue_read, when: *comments-said, arguments: {<<: *in-issue, method: get_comments}, show: *comments}
      - {<<: *official, tool: issue_read, arguments: {<<: *in-issue, method: get}, show: [number, title, state, user.login, assignees, labels, html_url, body]}
      - {<<: *classic, tool: get_issue, arguments: *in-issue, show: *details}
    scripts:
      - gh issue view {{number}} {{comments}} {{web}} {{repo}}

  github.new_issue:
    <<: *gh
    description: Open an issue on GitHub
    examples: ["create an issue titled {{title}}", "gh issue create --title {{title}}", "file a github issue: {{title}}", "新建 issue {{title}}"]
    parameters:
      title: {format: text, required: true, flag: --title, description: Its title}
      body: {format: text, flag: --body, description: Its description}
      labels: *labels
      assignee: {type: "list[string]", format: word, flag: --assignee, description: Who to assign}
      repo: *repo
      milestone: {type: integer, minimum: 1, description: The number of its milestone}
    mcp_tools:
      - <<: *official
        tool: issue_write
        arguments: {<<: &new-issue {<<: *in, title: "{{title}}", body: "{{body}}", labels: "{{labels}}", assignees: "{{assignee}}", milestone: "{{milestone}}"}, method: create}
        show: *link
      - {<<: *classic, tool: create_issue, arguments: *new-issue, show: [number, html_url]}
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
    mcp_tools:
      - <<: *official
        tool: issue_write
        values: {not_planned: {true: not_planned, false: []}}
        arguments: {<<: *in-issue, method: update, state: closed, state_reason: "{{not_planned}}"}
        show: *link
      - {<<: *classic, tool: update_issue, arguments: {<<: *in-issue, state: closed}, show: [number, state, html_url]}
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
    mcp_tools:
      - <<: *official
        tool: actions_list
        when: {not: {parameter: {status: [failure, success]}}}
        arguments:
          <<: *in
          method: list_workflow_runs
          resource_id: "{{workflow}}"
          per_page: "{{count}}"
          workflow_runs_filter: {branch: "{{branch}}", status: "{{status}}"}
        show: {from: workflow_runs, fields: [id, name, head_branch, status, conclusion, created_at]}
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
    mcp_tools:
      - <<: *official
        tool: actions_get
        when: {parameter: {show: summary}}
        arguments: {<<: *in, method: get_workflow_run, resource_id: "{{id}}"}
        show: [name, display_title, head_branch, status, conclusion, created_at, html_url]
      - <<: *official
        tool: get_job_logs
        when: {parameter: {show: failures}}
        arguments: {<<: *in, run_id: "{{id}}", failed_only: true, return_content: true}
        show: [message, logs.job_name, logs.logs_content]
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
    mcp_tools:
      - <<: *official
        tool: actions_run_trigger
        defaults: {repo: "{{Origin}}", failed: false}
        values: {failed: {true: rerun_failed_jobs, false: rerun_workflow_run}}
        arguments: {<<: *in, method: "{{failed}}", run_id: "{{id}}"}
        when: {parameter: id}
        show: message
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
    mcp_tools:
      - <<: *official
        tool: actions_run_trigger
        when: {parameter: {workflow: ["*.yml", "*.yaml"]}}  # it knows workflows only by their files
        defaults: {repo: "{{Origin}}", branch: "{{DefaultBranch}}"}
        arguments: {<<: *in, method: run_workflow, workflow_id: "{{workflow}}", ref: "{{branch}}"}
        show: message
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
    mcp_tools:
      - {<<: *official, tool: get_release_by_tag, arguments: {<<: *in, tag: "{{tag}}"}, when: {parameter: tag}, show: &release [tag_name, name, published_at, html_url, body]}
      - {<<: *official, tool: get_latest_release, arguments: *in, when: {parameter: {latest: "true"}}, show: *release}
      - {<<: *official, tool: list_releases, arguments: *in, show: [tag_name, name, published_at]}
    scripts:
      - {run: "gh release view {{tag}} {{repo}}", when: {any: [{parameter: tag}, {parameter: {latest: "true"}}]}}
      - gh release list {{repo}}

  github.create_release:
    <<: *gh
    description: Publish a release on GitHub, with generated notes
    examples: ["create a github release {{tag}}", "gh release create {{tag}}", "publish release {{tag}} on github", "创建 GitHub 发布 {{tag}}"]
    parameters:
      tag: {<<: *ref, required: true, description: Its tag}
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
    offers_always: false  # gh may add a remote
    examples: ["create a github repo called {{name}}", "gh repo create {{name}}", "make a new repository {{name}} on github", "在 GitHub 上新建仓库 {{name}}"]
    parameters:
      name: {format: word, required: true, description: Its name}
      visibility: {flag: {private: --private, public: --public}, default: private, description: Who can see it}
      push: {type: boolean, flag: --source . --push, description: Push this folder to it}
      description: {format: text, flag: --description, description: What it is for}
      readme: {type: boolean, flag: --add-readme, description: Start it with a README}
    mcp_tools:
      - &new-repo
        server: github-official
        tool: create_repository
        values: {visibility: {private: true, public: false}}
        arguments: {name: "{{name}}", private: "{{visibility}}", description: "{{description}}", autoInit: "{{readme}}"}
        show: [html_url, url]
      - {<<: *new-repo, server: github, show: html_url}
    scripts:
      - gh repo create {{name}} {{visibility}} {{push}} {{description}} {{readme}}

  github.fork:
    <<: *gh
    description: Fork a repository on GitHub
    offers_always: false  # gh may add a remote
    examples: ["fork {{repo}}", "gh repo fork {{repo}}", fork this repository on github, "复刻仓库 {{repo}}"]
    parameters:
      repo: *repo
      clone: {type: boolean, flag: --clone, description: Clone the fork too}
      organization: {format: word, flag: --org, description: The organization to fork it into}
    mcp_tools:
      - {<<: *official, tool: fork_repository, arguments: &fork {<<: *in, organization: "{{organization}}"}, show: [html_url, url]}
      - {<<: *classic, tool: fork_repository, arguments: *fork, show: html_url}
    scripts:
      - gh repo fork {{repo.value}} {{clone}} {{organization}}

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
    description: Show which GitHub account is signed in
    examples: [am I logged in to github, gh auth status, which github account am I using, GitHub 登录状态]
    effect: safe
    mcp_tools:
      - {server: github-official, tool: get_me, show: [login, details.name, profile_url]}
    scripts:
      - gh auth status
