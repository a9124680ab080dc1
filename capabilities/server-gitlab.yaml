# GitLab, through @modelcontextprotocol/server-gitlab (`gitlab`) or @zereight/mcp-gitlab (`gitlab-mcp`).

x-ref: &ref  # what `git check-ref-format` allows
  format: word
  pattern: '^(?!HEAD$|@$|[+/.])(?!.*(?:\.\.|//|/\.|@\{|\.lock(?:/|$)|[/.]$))[^~^:?*\[\\]+$'
  expects: a name that git allows, such as fix/login-2

knownServers:
  gitlab-mcp: {tools: [list_merge_requests, get_merge_request, mr_discussions]}
  gitlab: {tools: [create_merge_request, fork_repository, create_or_update_file]}

capabilities:
  gitlab.new_issue:
    description: Open an issue in a GitLab project
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      title: {format: text, required: true, description: The title}
      description: {format: text, description: The description}
      labels: {type: 'list[string]', description: Its labels}
    mcp_tools:
      - server: gitlab
        tool: create_issue
        arguments: {project_id: '{{project}}', title: '{{title}}', description: '{{description}}', labels: '{{labels}}'}
      - server: gitlab-mcp
        tool: create_issue
        arguments: {project_id: '{{project}}', title: '{{title}}', description: '{{description}}', labels: '{{labels}}'}
    examples:
      - 'create a gitlab issue in {{project}} titled {{title}}'
      - 'new issue on gitlab: {{title}}'
      - 'file {{title}} in the gitlab project {{project}}'
      - '在 GitLab 的 {{project}} 创建 issue {{title}}'

  gitlab.new_mr:
    description: Open a GitLab merge request
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      title: {format: text, required: true, description: The title}
      source: {format: word, required: true, description: The branch with the changes}
      target: {format: word, required: true, description: The branch to merge into}
      description: {format: text, description: The description}
      draft: {type: boolean, description: A draft}
    mcp_tools:
      - server: gitlab
        tool: create_merge_request
        arguments:
          project_id: '{{project}}'
          title: '{{title}}'
          source_branch: '{{source}}'
          target_branch: '{{target}}'
          description: '{{description}}'
          draft: '{{draft}}'
      - server: gitlab-mcp
        tool: create_merge_request
        arguments:
          project_id: '{{project}}'
          title: '{{title}}'
          source_branch: '{{source}}'
          target_branch: '{{target}}'
          description: '{{description}}'
          draft: '{{draft}}'
    examples:
      - 'open a merge request from {{source}} to {{target}} in {{project}} titled {{title}}'
      - 'create an MR for {{source}}'
      - 'new gitlab merge request {{title}}'
      - '在 {{project}} 创建从 {{source}} 到 {{target}} 的合并请求'

  gitlab.projects:
    description: Search for GitLab projects
    effect: safe
    parameters:
      query: {required: true, description: Words of its name}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: gitlab
        tool: search_repositories
        arguments: {search: '{{query}}', per_page: '{{limit}}'}
        show: {from: items, fields: [id, path_with_namespace, description]}
      - server: gitlab-mcp
        tool: search_repositories
        arguments: {search: '{{query}}', per_page: '{{limit}}'}
        show: {from: items, fields: [id, path_with_namespace, description]}
    examples:
      - 'search gitlab projects for {{query}}'
      - 'find the gitlab repo {{query}}'
      - 'which gitlab projects match {{query}}'
      - '搜索 GitLab 项目 {{query}}'

  gitlab.file:
    description: Read a file of a GitLab project
    effect: safe
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      path: {required: true, description: The file's path in the repository}
      ref: {format: word, description: 'The branch, tag or commit'}
    mcp_tools:
      - server: gitlab
        tool: get_file_contents
        arguments: {project_id: '{{project}}', file_path: '{{path}}', ref: '{{ref}}'}
        show: content
      - server: gitlab-mcp
        tool: get_file_contents
        arguments: {project_id: '{{project}}', file_path: '{{path}}', ref: '{{ref}}'}
        show: content
    examples:
      - 'show {{path}} from the gitlab project {{project}}'
      - 'read {{path}} in {{project}} on gitlab'
      - 'get the file {{path}} from gitlab'
      - '查看 GitLab 项目 {{project}} 的 {{path}}'

  gitlab.write_file:
    description: Commit one new or replaced file to a GitLab project
    effect: destructive
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      path: {required: true, description: The file's path in the repository}
      content: {format: text, required: true, description: The file's whole content}
      message: {format: text, required: true, description: The commit message}
      branch: {<<: *ref, required: true, description: The branch}
    mcp_tools:
      - server: gitlab
        tool: create_or_update_file
        arguments:
          project_id: '{{project}}'
          file_path: '{{path}}'
          content: '{{content}}'
          commit_message: '{{message}}'
          branch: '{{branch}}'
    examples:
      - 'write {{content}} to {{path}} in the gitlab project {{project}}'
      - 'commit the file {{path}} to {{branch}} on gitlab'
      - 'update {{path}} on gitlab with the message {{message}}'
      - '把 {{content}} 写入 GitLab 项目 {{project}} 的 {{path}}'

  gitlab.new_branch:
    description: Create a branch in a GitLab project
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      branch: {<<: *ref, required: true, description: The branch}
      ref: {format: word, description: 'The branch, tag or commit'}
    mcp_tools:
      - server: gitlab
        tool: create_branch
        arguments: {project_id: '{{project}}', branch: '{{branch}}', ref: '{{ref}}'}
    examples:
      - 'create the branch {{branch}} in the gitlab project {{project}}'
      - 'new gitlab branch {{branch}} from {{ref}}'
      - 'branch {{project}} on gitlab'
      - '在 GitLab 项目 {{project}} 创建分支 {{branch}}'

  gitlab.new_project:
    description: Create a GitLab project
    effect: write
    parameters:
      name: {format: word, required: true, description: Its name}
      description: {format: text, description: The description}
      visibility: {choices: [private, internal, public], description: Who can see it}
      readme: {type: boolean, description: Start it with a README}
    mcp_tools:
      - server: gitlab
        tool: create_repository
        arguments:
          name: '{{name}}'
          description: '{{description}}'
          visibility: '{{visibility}}'
          initialize_with_readme: '{{readme}}'
    examples:
      - 'create the gitlab project {{name}}'
      - 'new gitlab repository called {{name}}'
      - 'make a repo {{name}} on gitlab'
      - '创建 GitLab 项目 {{name}}'

  gitlab.fork:
    description: Fork a GitLab project
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      namespace: {format: word, description: The group to fork into}
    mcp_tools:
      - {server: gitlab, tool: fork_repository, arguments: {project_id: '{{project}}', namespace: '{{namespace}}'}}
    examples:
      - 'fork the gitlab project {{project}}'
      - 'fork {{project}} on gitlab into {{namespace}}'
      - 'make my own gitlab fork of {{project}}'
      - 'fork GitLab 项目 {{project}}'

  gitlab.mrs:
    description: List GitLab merge requests
    effect: safe
    parameters:
      project: {format: word, description: The project's path or id}
      state: {choices: [opened, closed, merged, all], description: Only those in this state}
      scope: {choices: [created_by_me, assigned_to_me, all], description: Only mine}
      author: {format: word, description: The author's username}
      reviewer: {format: word, description: The reviewer's username}
      labels: {type: 'list[string]', description: Its labels}
      target: {format: word, description: The branch to merge into}
      query: {format: text, description: Words to look for}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: gitlab-mcp
        tool: list_merge_requests
        arguments:
          project_id: '{{project}}'
          state: '{{state}}'
          scope: '{{scope}}'
          author_username: '{{author}}'
          reviewer_username: '{{reviewer}}'
          labels: '{{labels}}'
          target_branch: '{{target}}'
          search: '{{query}}'
          per_page: '{{limit}}'
        show: [iid, state, author.username, title]
    examples: [list the merge requests, 'merge requests in {{project}}', 'show the gitlab MRs by {{author}}', 列出合并请求]

  gitlab.mr:
    description: Show a GitLab merge request
    effect: safe
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      number: {type: integer, minimum: 1, required: true, description: Its number in the project}
    mcp_tools:
      - server: gitlab-mcp
        tool: get_merge_request
        arguments: {project_id: '{{project}}', merge_request_iid: '{{number}}'}
        show: [iid, title, state, author.username, source_branch, target_branch, web_url, description]
    examples:
      - 'show the merge request {{number}} in {{project}}'
      - 'open MR {{number}}'
      - 'details of gitlab merge request {{number}}'
      - '查看 {{project}} 的合并请求 {{number}}'

  gitlab.mr_diff:
    description: Show the changes of a GitLab merge request
    effect: safe
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      number: {type: integer, minimum: 1, required: true, description: Its number in the project}
    mcp_tools:
      - server: gitlab-mcp
        tool: get_merge_request_diffs
        arguments: {project_id: '{{project}}', merge_request_iid: '{{number}}'}
    examples:
      - 'show the diff of merge request {{number}} in {{project}}'
      - 'what does MR {{number}} change'
      - 'changes in gitlab MR {{number}}'
      - '查看合并请求 {{number}} 的改动'

  gitlab.mr_comments:
    description: Show the discussion on a GitLab merge request
    effect: safe
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      number: {type: integer, minimum: 1, required: true, description: Its number in the project}
    mcp_tools:
      - server: gitlab-mcp
        tool: mr_discussions
        arguments: {project_id: '{{project}}', merge_request_iid: '{{number}}'}
    examples:
      - 'show the comments on merge request {{number}} in {{project}}'
      - 'discussion of MR {{number}}'
      - 'what did reviewers say on gitlab MR {{number}}'
      - '查看合并请求 {{number}} 的讨论'

  gitlab.comment_mr:
    description: Comment on a GitLab merge request
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      number: {type: integer, minimum: 1, required: true, description: Its number in the project}
      text: {format: text, required: true, description: The comment}
    mcp_tools:
      - server: gitlab-mcp
        tool: create_merge_request_thread
        arguments: {project_id: '{{project}}', merge_request_iid: '{{number}}', body: '{{text}}'}
    examples:
      - 'comment {{text}} on merge request {{number}} in {{project}}'
      - 'add a note to MR {{number}}: {{text}}'
      - 'start a thread on gitlab MR {{number}}'
      - '在合并请求 {{number}} 评论 {{text}}'

  gitlab.edit_mr:
    description: 'Close, reopen or edit a GitLab merge request'
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      number: {type: integer, minimum: 1, required: true, description: Its number in the project}
      action: {choices: [close, reopen], description: 'Close it, or reopen it'}
      title: {format: text, description: The title}
      description: {format: text, description: The description}
      target: {format: word, description: The branch to merge into}
      labels: {type: 'list[string]', description: Its labels}
      draft: {type: boolean, description: A draft}
    mcp_tools:
      - server: gitlab-mcp
        tool: update_merge_request
        arguments:
          project_id: '{{project}}'
          merge_request_iid: '{{number}}'
          state_event: '{{action}}'
          title: '{{title}}'
          description: '{{description}}'
          target_branch: '{{target}}'
          labels: '{{labels}}'
          draft: '{{draft}}'
    examples:
      - 'update the merge request {{number}} in {{project}}'
      - 'rename MR {{number}} to {{title}}'
      - 'retarget MR {{number}} to {{target}}'
      - '修改合并请求 {{number}}'

  gitlab.issues:
    description: List GitLab issues
    effect: safe
    parameters:
      project: {format: word, description: The project's path or id}
      state: {choices: [opened, closed, all], description: Only those in this state}
      scope: {choices: [created_by_me, assigned_to_me, all], description: Only mine}
      author: {format: word, description: The author's username}
      labels: {type: 'list[string]', description: Its labels}
      query: {format: text, description: Words to look for}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: gitlab-mcp
        tool: list_issues
        arguments:
          project_id: '{{project}}'
          state: '{{state}}'
          scope: '{{scope}}'
          author_username: '{{author}}'
          labels: '{{labels}}'
          search: '{{query}}'
          per_page: '{{limit}}'
        show: [iid, state, author.username, title]
    examples:
      - list the gitlab issues
      - 'issues of the gitlab project {{project}}'
      - 'search gitlab issues for {{query}}'
      - 列出 GitLab 的 issue

  gitlab.issue:
    description: Show a GitLab issue
    effect: safe
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      number: {type: integer, minimum: 1, required: true, description: Its number in the project}
    mcp_tools:
      - server: gitlab-mcp
        tool: get_issue
        arguments: {project_id: '{{project}}', issue_iid: '{{number}}'}
        show: [iid, title, state, author.username, labels, web_url, description]
    examples:
      - 'show the gitlab issue {{number}} in {{project}}'
      - 'open issue {{number}} on gitlab'
      - 'details of gitlab issue {{number}}'
      - '查看 GitLab issue {{number}}'

  gitlab.edit_issue:
    description: 'Close, reopen or edit a GitLab issue'
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      number: {type: integer, minimum: 1, required: true, description: Its number in the project}
      action: {choices: [close, reopen], description: 'Close it, or reopen it'}
      title: {format: text, description: The title}
      description: {format: text, description: The description}
      labels: {type: 'list[string]', description: Its labels}
    mcp_tools:
      - server: gitlab-mcp
        tool: update_issue
        arguments:
          project_id: '{{project}}'
          issue_iid: '{{number}}'
          state_event: '{{action}}'
          title: '{{title}}'
          description: '{{description}}'
          labels: '{{labels}}'
    examples:
      - 'update the gitlab issue {{number}} in {{project}}'
      - 'rename gitlab issue {{number}} to {{title}}'
      - 'set the labels of gitlab issue {{number}} to {{labels}}'
      - '修改 GitLab issue {{number}}'

  gitlab.comment_issue:
    description: Comment on a GitLab issue
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's path or id}
      number: {type: integer, minimum: 1, required: true, description: Its number in the project}
      text: {format: text, required: true, description: The comment}
    mcp_tools:
      - server: gitlab-mcp
        tool: create_issue_note
        arguments: {project_id: '{{project}}', issue_iid: '{{number}}', body: '{{text}}'}
    examples:
      - 'comment {{text}} on the gitlab issue {{number}} in {{project}}'
      - 'add a note to gitlab issue {{number}}: {{text}}'
      - 'reply on gitlab issue {{number}}'
      - '在 GitLab issue {{number}} 评论 {{text}}'
