# What only GitHub's servers do. The jobs that they share with gh are in github.yaml.

x-ref: &ref  # what `git check-ref-format` allows
  format: word
  pattern: '^(?!HEAD$|@$|[+/.])(?!.*(?:\.\.|//|/\.|@\{|\.lock(?:/|$)|[/.]$))[^~^:?*\[\\]+$'
  expects: a name that git allows, such as fix/login-2

knownServers:
  github:
    description: "@modelcontextprotocol/server-github"
    tools: [get_pull_request, get_pull_request_files, get_issue, list_issues, search_repositories]
  github-official:
    description: github/github-mcp-server
    tools: [pull_request_read, list_pull_requests]

x-repo: &repo {format: word, pattern: '^(?P<owner>[\w.-]+)/(?P<name>[\w.-]+)$', description: "The repository, as owner/name"}
x-pr: &pr {type: integer, minimum: 1, required: true, description: The pull request's number}
x-issue: &issue {type: integer, minimum: 1, required: true, description: The issue's number}
x-paging: &paging
  count: {type: integer, minimum: 1, description: How many}
  page: {type: integer, minimum: 1, description: Which page of the results}
x-query: &query {format: text, required: true, description: What to search for}
x-order: &order {choices: [asc, desc], description: Ascending or descending}
x-message: &message {format: text, required: true, description: The commit message}
x-branch: &branch {format: word, required: true, description: The branch to commit to}
x-classic: &classic {server: github, defaults: {repo: "{{Origin}}"}}
x-official: &official {server: github-official, defaults: {repo: "{{Origin}}"}}
x-in: &in {owner: "{{repo.owner}}", repo: "{{repo.name}}"}
x-pages: &pages {perPage: "{{count}}", page: "{{page}}"}
x-classic-search: &classic-search {q: "{{query}}", order: "{{order}}", per_page: "{{count}}", page: "{{page}}"}
x-official-search: &official-search {<<: *pages, query: "{{query}}", order: "{{order}}"}

capabilities:
  github.find_repos:
    description: Search GitHub for repositories
    examples: ["search github for {{query}} repositories", "find repos about {{query}}", "are there github projects for {{query}}", "在 GitHub 上搜索 {{query}} 仓库"]
    effect: safe
    parameters:
      query: *query
      sort: {choices: [stars, forks, updated], description: What to order them by}
      <<: *paging
    mcp_tools:
      - server: github-official
        tool: search_repositories
        arguments: {<<: *pages, query: "{{query}}", sort: "{{sort}}"}
        show: &repos {from: items, fields: [full_name, stargazers_count, language, description]}
      - {server: github, tool: search_repositories, arguments: {<<: *pages, query: "{{query}}"}, show: *repos}

  github.find_code:
    description: Search the code of all repositories on GitHub
    examples: ["search github code for {{query}}", "find {{query}} in code on github", "who on github uses {{query}}", "在 GitHub 上搜索代码 {{query}}"]
    effect: safe
    parameters: {query: *query, repo: *repo, order: *order, <<: *paging}
    mcp_tools:
      - {server: github-official, tool: search_code, arguments: *official-search, show: &code {from: items, fields: [path, repository]}}
      - {server: github-official, tool: search_code, arguments: {<<: *official-search, query: "{{query}} repo:{{repo}}"}, show: *code}
      - {server: github, tool: search_code, arguments: *classic-search, show: &hits {from: items, fields: [path, repository.full_name]}}
      - {server: github, tool: search_code, arguments: {<<: *classic-search, q: "{{query}} repo:{{repo}}"}, show: *hits}

  github.find_issues:
    description: Search issues and pull requests across all of GitHub
    examples: ["search github issues for {{query}}", "has anyone on github reported {{query}}", "find issues and PRs everywhere that mention {{query}}", "在 GitHub 全站搜索 issue {{query}}"]
    effect: safe
    parameters:
      query: *query
      sort: {choices: [comments, reactions, interactions, created, updated], description: What to order them by}
      order: *order
      <<: *paging
    mcp_tools:
      - server: github-official
        tool: search_issues
        arguments: {<<: *official-search, sort: "{{sort}}"}
        show: &issues {from: items, fields: [html_url, title, state]}
      - {server: github, tool: search_issues, arguments: {<<: *classic-search, sort: "{{sort}}"}, show: *issues}

  github.find_users:
    description: Search GitHub for users
    examples: ["search github users for {{query}}", "find {{query}} on github", "look up the github account of {{query}}", "搜索 GitHub 用户 {{query}}"]
    effect: safe
    parameters:
      query: *query
      sort: {choices: [followers, repositories, joined], description: What to order them by}
      order: *order
      <<: *paging
    mcp_tools:
      - server: github-official
        tool: search_users
        arguments: {<<: *official-search, sort: "{{sort}}"}
        show: &users {from: items, fields: [login, profile_url, html_url]}
      - {server: github, tool: search_users, arguments: {<<: *classic-search, sort: "{{sort}}"}, show: *users}

  github.file:
    description: Show a file or folder of a repository on GitHub
    examples: ["show {{path}} in {{repo}}", "get {{path}} from the github repo {{repo}}", "what does {{path}} look like on github", "查看 {{repo}} 仓库里的 {{path}}"]
    effect: safe
    parameters:
      path: {format: word, required: true, description: Its path in the repository}
      branch: {<<: *ref, description: The branch or tag}
      repo: *repo
    mcp_tools:
      - {<<: *official, tool: get_file_contents, arguments: {<<: *in, path: "{{path}}", ref: "{{branch}}"}, show: [path, type, size]}
      - {<<: *classic, tool: get_file_contents, arguments: {<<: *in, path: "{{path}}", branch: "{{branch}}"}, show: [path, type, size, content]}

  github.commits:
    description: List the commits of a repository on GitHub
    examples: ["list the commits of {{repo}}", "recent commits in {{repo}} on {{branch}}", commit history on github, "查看 {{repo}} 的提交记录"]
    effect: safe
    parameters:
      repo: *repo
      branch: {<<: *ref, description: "The branch, tag or commit to start from"}
      author: {format: word, description: Only this user's}
      since: {format: date-time, description: Only those after this time}
      <<: *paging
    mcp_tools:
      - <<: *official
        tool: list_commits
        arguments: {<<: [*in, *pages], sha: "{{branch}}", author: "{{author}}", since: "{{since}}"}
        show: &commits [sha, commit.author.name, commit.author.date, commit.message]
      - {<<: *classic, tool: list_commits, arguments: {<<: [*in, *pages], sha: "{{branch}}"}, show: *commits}

  github.commit:
    description: Show one commit of a repository on GitHub
    examples: ["show commit {{sha}} in {{repo}}", "what did {{sha}} change in {{repo}}", "look up commit {{sha}} on github", "查看 {{repo}} 的提交 {{sha}}"]
    effect: safe
    parameters:
      sha: {format: word, required: true, description: The commit}
      repo: *repo
    mcp_tools:
      - <<: *official
        tool: get_commit
        arguments: {<<: *in, sha: "{{sha}}"}
        show: [sha, commit.author.name, commit.author.date, files.filename, html_url, commit.message]

  github.refs:
    description: List the branches or tags of a repository on GitHub
    examples: ["list the branches of {{repo}}", "which branches does {{repo}} have", branches on github, "列出 {{repo}} 的分支"]
    effect: safe
    parameters:
      repo: *repo
      tags: {type: boolean, description: List its tags}
      <<: *paging
    mcp_tools:
      - {<<: *official, tool: list_tags, when: {parameter: {tags: "true"}}, arguments: {<<: [*in, *pages]}, show: [name, sha]}
      - {<<: *official, tool: list_branches, arguments: {<<: [*in, *pages]}, show: [name, sha, protected]}

  github.new_branch:
    description: Create a branch in a repository on GitHub
    examples: ["create branch {{branch}} in {{repo}}", "make a branch {{branch}} on github", "branch {{branch}} off {{source}} in {{repo}}", "在 {{repo}} 里新建分支 {{branch}}"]
    parameters:
      branch: {<<: *ref, required: true, description: The new branch}
      source: {format: word, description: The branch to start from}
      repo: *repo
    mcp_tools:
      - {<<: *official, tool: create_branch, arguments: &new-branch {<<: *in, branch: "{{branch}}", from_branch: "{{source}}"}, show: [ref, object.sha]}
      - {<<: *classic, tool: create_branch, arguments: *new-branch, show: [ref, object.sha]}

  github.put_file:
    description: Commit the text of one file straight to a branch on GitHub
    examples: ["commit {{path}} containing {{content}} to {{branch}} in {{repo}} with message {{message}}", "create the file {{path}} in the github repo {{repo}}", "update {{path}} on github to say {{content}}", "在 {{repo}} 的 {{branch}} 分支写入文件 {{path}}"]
    effect: destructive
    parameters:
      path: {format: word, required: true, description: Its path in the repository}
      content: {format: text, required: true, description: All of its text}
      message: *message
      branch: *branch
      sha: {format: word, description: The blob that it replaces}
      repo: *repo
    mcp_tools:
      - &put
        <<: *official
        tool: create_or_update_file
        arguments: {<<: *in, path: "{{path}}", content: "{{content}}", message: "{{message}}", branch: "{{branch}}", sha: "{{sha}}"}
        show: [content.path, commit.sha, commit.html_url]
      - {<<: *put, server: github}

  github.put_files:
    description: Commit the texts of several files to a branch on GitHub, as one commit
    examples: ["push the files {{paths}} with contents {{contents}} to {{branch}} in {{repo}}", "commit several files to {{repo}} at once", "add {{paths}} to {{repo}} in a single commit", "一次提交多个文件到 {{repo}}"]
    effect: destructive
    parameters:
      paths: {type: "list[string]", format: word, required: true, description: Their paths in the repository}
      contents: {type: "list[string]", format: text, required: true, description: The text of each}
      message: *message
      branch: *branch
      repo: *repo
    mcp_tools:
      - &push
        <<: *official
        tool: push_files
        arguments: {<<: *in, branch: "{{branch}}", message: "{{message}}", files: [{path: "{{paths}}", content: "{{contents}}"}]}
        show: [ref, object.sha]
      - {<<: *push, server: github}

  github.remove_file:
    description: Delete a file from a branch on GitHub, with a commit
    examples: ["delete {{path}} from the github repo {{repo}}", "remove {{path}} on {{branch}} in {{repo}}", "drop the file {{path}} on github", "从 GitHub 仓库 {{repo}} 删除 {{path}}"]
    effect: destructive
    parameters:
      path: {format: word, required: true, description: Its path in the repository}
      message: *message
      branch: *branch
      repo: *repo
    mcp_tools:
      - <<: *official
        tool: delete_file
        arguments: {<<: *in, path: "{{path}}", message: "{{message}}", branch: "{{branch}}"}
        show: [commit.sha, commit.html_url]

  github.edit_issue:
    description: Change a GitHub issue's title, text, labels, assignees or milestone, or reopen it
    examples: ["rename issue {{number}} to {{title}}", "assign issue {{number}} to {{assignees}}", "set the labels of issue {{number}} to {{labels}}", "把 issue {{number}} 的标题改成 {{title}}"]
    parameters:
      number: *issue
      title: {format: text, description: Its new title}
      body: {format: text, description: Its new description}
      labels: {type: "list[string]", description: "Its labels, in place of those that it has"}
      assignees: {type: "list[string]", format: word, description: "Who it is assigned to, in place of the present ones"}
      milestone: {type: integer, minimum: 1, description: The number of its milestone}
      reopen: {type: boolean, description: Open it again}
      repo: *repo
    mcp_tools:
      - <<: *official
        tool: issue_write
        values: &reopen {reopen: {true: open, false: []}}
        arguments:
          <<: &edit {<<: *in, issue_number: "{{number}}", title: "{{title}}", body: "{{body}}", labels: "{{labels}}", assignees: "{{assignees}}", milestone: "{{milestone}}", state: "{{reopen}}"}
          method: update
        show: url
      - {<<: *classic, tool: update_issue, values: *reopen, arguments: *edit, show: [number, title, state, labels.name, assignees.login, html_url]}

  github.edit_pr:
    description: Change a GitHub pull request's title, text or base, ask for reviewers, or reopen it
    examples: ["rename PR {{number}} to {{title}}", "ask {{reviewers}} to review pull request {{number}}", "retarget PR {{number}} at {{base}}", "把 PR {{number}} 的标题改成 {{title}}"]
    parameters:
      number: *pr
      title: {format: text, description: Its new title}
      body: {format: text, description: Its new description}
      base: {format: word, description: The branch to merge into}
      reviewers: {type: "list[string]", format: word, description: Who should review it}
      draft: {type: boolean, description: Make it a draft}
      reopen: {type: boolean, description: Open it again}
      repo: *repo
    mcp_tools:
      - <<: *official
        tool: update_pull_request
        values: *reopen
        arguments: {<<: *in, pullNumber: "{{number}}", title: "{{title}}", body: "{{body}}", base: "{{base}}", reviewers: "{{reviewers}}", draft: "{{draft}}", state: "{{reopen}}"}
        show: url

  github.review_pr:
    description: Review a GitHub pull request without approving it, asking for changes or only commenting
    examples: ["review PR {{number}} saying {{body}}", "submit a review of pull request {{number}}: {{body}}", "leave a review on PR {{number}}", "评审 PR {{number}}：{{body}}"]
    parameters:
      number: *pr
      body: {format: text, required: true, description: What the review says}
      request_changes: {type: boolean, default: false, description: Ask for changes}
      repo: *repo
    mcp_tools:
      - <<: *official
        tool: pull_request_review_write
        values: &verdict {request_changes: {true: REQUEST_CHANGES, false: COMMENT}}
        arguments: {<<: *in, method: create, pullNumber: "{{number}}", body: "{{body}}", event: "{{request_changes}}"}
      - <<: *classic
        tool: create_pull_request_review
        values: *verdict
        arguments: {<<: *in, pull_number: "{{number}}", body: "{{body}}", event: "{{request_changes}}"}
        show: [state, html_url]

  github.update_pr:
    description: Bring a GitHub pull request's branch up to date with its base
    examples: ["update the branch of PR {{number}}", "sync pull request {{number}} with its base", "PR {{number}} is behind, catch it up", "更新 PR {{number}} 的分支"]
    parameters:
      number: *pr
      sha: {format: word, description: The commit that its branch must be at}
      repo: *repo
    mcp_tools:
      - {<<: *official, tool: update_pull_request_branch, arguments: {<<: *in, pullNumber: "{{number}}", expectedHeadSha: "{{sha}}"}, show: message}
      - {<<: *classic, tool: update_pull_request_branch, arguments: {<<: *in, pull_number: "{{number}}", expected_head_sha: "{{sha}}"}}

  github.cancel_run:
    description: Cancel a GitHub Actions run
    examples: ["cancel workflow run {{id}}", "stop the CI run {{id}}", "abort actions run {{id}}", "取消 CI 运行 {{id}}"]
    parameters:
      id: {type: integer, minimum: 1, required: true, description: The run's id}
      repo: *repo
    mcp_tools:
      - {<<: *official, tool: actions_run_trigger, arguments: {<<: *in, method: cancel_workflow_run, run_id: "{{id}}"}, show: message}

  github.notifications:
    description: List my GitHub notifications
    examples: [show my github notifications, what is in my github inbox, anything new for me on github, 查看 GitHub 通知]
    effect: safe
    parameters:
      which: {choices: {include_read_notifications: [all], only_participating: [participating]}, description: "Read ones too, or only threads that I am in"}
      since: {format: date-time, description: Only those after this time}
      repo: *repo
    mcp_tools:
      - server: github-official
        tool: list_notifications
        arguments: {<<: *in, filter: "{{which}}", since: "{{since}}"}
        show: [repository.full_name, subject.title, reason, updated_at]

  github.alerts:
    description: List the security alerts of a repository on GitHub
    examples: [list github security alerts, "security alerts of {{repo}}", what has github flagged as vulnerable, 查看 GitHub 安全警报]
    effect: safe
    as_tool: confirm
    parameters:
      source: {choices: [dependabot, code, secrets], default: dependabot, description: Which scanner raised them}
      severity: {choices: [low, medium, high, critical], description: Only this severity}
      repo: *repo
    mcp_tools:
      - <<: *official
        tool: list_dependabot_alerts
        when: {parameter: {source: dependabot}}
        arguments: {<<: *in, severity: "{{severity}}"}
        show: {from: alerts, fields: [number, dependency.package.name, security_advisory.severity, security_advisory.summary]}
      - <<: *official
        tool: list_code_scanning_alerts
        when: {parameter: {source: code}}
        arguments: {<<: *in, severity: "{{severity}}"}
        show: [number, rule.severity, rule.description, most_recent_instance.location.path]
      - <<: *official
        tool: list_secret_scanning_alerts
        when: {parameter: {source: secrets}}
        arguments: *in
        show: [number, secret_type_display_name, state, html_url]

  github.star:
    description: Star a repository on GitHub
    examples: ["star {{repo}}", "give {{repo}} a star on github", "add {{repo}} to my stars", "给 {{repo}} 点个星"]
    parameters: {repo: {<<: *repo, required: true}}
    mcp_tools:
      - {server: github-official, tool: star_repository, arguments: *in}

  github.unstar:
    description: Take my star off a repository on GitHub
    examples: ["unstar {{repo}}", "remove my star from {{repo}}", "drop {{repo}} from my github stars", "取消 {{repo}} 的星标"]
    parameters: {repo: {<<: *repo, required: true}}
    mcp_tools:
      - {server: github-official, tool: unstar_repository, arguments: *in}
