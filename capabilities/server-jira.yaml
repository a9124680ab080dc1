# Jira, through mcp-atlassian.

x-issue: &issue {format: word, pattern: '^(?:[A-Za-z]\w*-)?\d+$', expects: a key such as PROJ-12}
x-project: &project {format: word, pattern: '^\w+$', expects: a key such as PROJ}

knownServers:
  jira: {tools: [jira_get_issue, jira_search]}

capabilities:
  jira.issue:
    description: Show a Jira issue
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      fields: {type: 'list[string]', format: word, description: Only these fields}
      comments: {type: integer, minimum: 0, description: How many comments to include}
      expand: {format: word, description: 'What to expand, such as changelog'}
    mcp_tools:
      - server: jira
        tool: jira_get_issue
        arguments: {issue_key: '{{issue}}', fields: '{{fields}}', comment_limit: '{{comments}}', expand: '{{expand}}'}
    examples: ['show the jira issue {{issue}}', 'what is {{issue}} about', 'open ticket {{issue}}', '查看工单 {{issue}}']

  jira.search:
    description: Search Jira issues with a JQL query
    effect: safe
    parameters:
      jql: {format: text, required: true, description: The JQL query}
      limit: {type: integer, minimum: 1, description: How many at most}
      fields: {type: 'list[string]', format: word, description: Only these fields}
      start: {type: integer, minimum: 0, description: How many to skip}
      projects: {type: 'list[string]', format: word, description: Only these projects}
    mcp_tools:
      - server: jira
        tool: jira_search
        arguments:
          jql: '{{jql}}'
          limit: '{{limit}}'
          fields: '{{fields}}'
          start_at: '{{start}}'
          projects_filter: '{{projects}}'
        show: {from: issues, fields: [key, status.name, assignee.display_name, summary]}
        when: {not: {parameter: fields}}
      - server: jira
        tool: jira_search
        arguments:
          jql: '{{jql}}'
          limit: '{{limit}}'
          fields: '{{fields}}'
          start_at: '{{start}}'
          projects_filter: '{{projects}}'
    examples: ['search jira with {{jql}}', 'run the jql {{jql}}', 'find issues where {{jql}}', '用 JQL {{jql}} 搜索']

  jira.mine:
    description: List the unresolved Jira issues that are assigned to me
    effect: safe
    parameters:
      limit: {type: integer, minimum: 1, description: How many at most}
      projects: {type: 'list[string]', format: word, description: Only these projects}
    mcp_tools:
      - server: jira
        tool: jira_search
        arguments:
          limit: '{{limit}}'
          projects_filter: '{{projects}}'
          jql: assignee = currentUser() AND resolution = Unresolved ORDER BY updated DESC
        show: {from: issues, fields: [key, status.name, priority.name, summary]}
    examples: [my jira issues, what tickets are assigned to me, show my open jira tickets, 我的 Jira 工单]

  jira.find:
    description: Find Jira issues that mention some words
    effect: safe
    parameters:
      words: {format: text, pattern: '\A[^"\\]+\Z', required: true, description: The words to look for}
      limit: {type: integer, minimum: 1, description: How many at most}
      projects: {type: 'list[string]', format: word, description: Only these projects}
    mcp_tools:
      - server: jira
        tool: jira_search
        arguments:
          limit: '{{limit}}'
          projects_filter: '{{projects}}'
          jql: 'text ~ "{{words}}" ORDER BY updated DESC'
        show: {from: issues, fields: [key, status.name, assignee.display_name, summary]}
    examples:
      - 'find jira tickets about {{words}}'
      - 'is there a ticket that mentions {{words}}'
      - 'look for {{words}} in jira'
      - '查找提到 {{words}} 的工单'

  jira.project_issues:
    description: List the issues of a Jira project
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
    mcp_tools:
      - server: jira
        tool: jira_get_project_issues
        arguments: {project_key: '{{project}}', limit: '{{limit}}', start_at: '{{start}}'}
        show: {from: issues, fields: [key, status.name, assignee.display_name, summary]}
    examples:
      - 'list the issues in the jira project {{project}}'
      - 'all tickets in {{project}}'
      - 'show {{limit}} issues from project {{project}}'
      - '列出项目 {{project}} 的工单'

  jira.create:
    description: Create a Jira issue
    effect: write
    parameters:
      project: {<<: *project, required: true, description: The project's key}
      title: {format: text, required: true, description: The summary line}
      kind: {choices: [Task, Bug, Story, Epic, Subtask], default: Task, description: The issue's type}
      description: {format: text, description: The description}
      assignee: {description: Who to assign it to}
      components: {type: 'list[string]', description: Its components}
      priority: {description: 'Its priority, such as High'}
      labels: {type: 'list[string]', format: word, description: Its labels}
      parent: {<<: *issue, description: The key of its parent issue}
    mcp_tools:
      - server: jira
        tool: jira_create_issue
        arguments:
          project_key: '{{project}}'
          summary: '{{title}}'
          issue_type: '{{kind}}'
          description: '{{description}}'
          assignee: '{{assignee}}'
          components: '{{components}}'
          additional_fields: {priority: {name: '{{priority}}'}, labels: '{{labels}}', parent: '{{parent}}'}
    examples:
      - 'create a jira issue in {{project}} titled {{title}}'
      - 'new ticket in {{project}}: {{title}}'
      - 'file {{title}} in jira project {{project}}'
      - '在 {{project}} 创建工单 {{title}}'

  jira.update:
    description: 'Change the summary, description, priority, labels or other fields of a Jira issue'
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      title: {format: text, description: The summary line}
      description: {format: text, description: The description}
      priority: {description: 'Its priority, such as High'}
      labels: {type: 'list[string]', format: word, description: Its labels}
      due: {format: date, description: Its due date}
      components: {type: 'list[string]', description: Its components}
      files: {type: 'list[path]', exists: file, description: Files to attach}
      changes: {type: object, description: 'Other fields, as JSON'}
    mcp_tools:
      - server: jira
        tool: jira_update_issue
        arguments:
          issue_key: '{{issue}}'
          components: '{{components}}'
          attachments: '{{files}}'
          fields:
            summary: '{{title}}'
            description: '{{description}}'
            priority: {name: '{{priority}}'}
            labels: '{{labels}}'
            duedate: '{{due}}'
        when: {not: {parameter: changes}}
      - server: jira
        tool: jira_update_issue
        arguments:
          issue_key: '{{issue}}'
          components: '{{components}}'
          attachments: '{{files}}'
          fields: '{{changes}}'
    examples:
      - 'change the summary of {{issue}} to {{title}}'
      - 'set the priority of {{issue}} to {{priority}}'
      - 'update the jira issue {{issue}}'
      - '把 {{issue}} 的标题改为 {{title}}'

  jira.assign:
    description: Assign a Jira issue to someone
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      assignee: {required: true, description: Who to assign it to}
    mcp_tools:
      - {server: jira, tool: jira_assign_issue, arguments: {issue_key: '{{issue}}', assignee: '{{assignee}}'}}
    examples:
      - 'assign {{issue}} to {{assignee}}'
      - 'give the ticket {{issue}} to {{assignee}}'
      - 'make {{assignee}} the assignee of {{issue}}'
      - '把 {{issue}} 分配给 {{assignee}}'

  jira.unassign:
    description: Leave a Jira issue with no assignee
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
    mcp_tools:
      - {server: jira, tool: jira_assign_issue, arguments: {issue_key: '{{issue}}'}}
    examples:
      - 'unassign {{issue}}'
      - 'remove the assignee from {{issue}}'
      - 'make the ticket {{issue}} unassigned'
      - '取消 {{issue}} 的分配'

  jira.transition:
    description: Move a Jira issue to another status
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      status: {required: true, description: The transition's name or id}
      text: {format: text, description: The comment}
    mcp_tools:
      - server: jira
        tool: jira_transition_issue
        arguments: {issue_key: '{{issue}}', transition_id: '{{status}}', comment: '{{text}}'}
        lookup:
          transition_id:
            tool: jira_get_transitions
            arguments: {issue_key: '{{issue}}'}
            partial: true
            patterns: '"id":\s*"?(?P<value>\d+)"?,\s*"name":\s*"(?P<label>[^"]+)"'
    examples:
      - 'move {{issue}} to {{status}}'
      - 'transition {{issue}} with {{status}}'
      - 'mark the ticket {{issue}} as {{status}}'
      - '把 {{issue}} 流转到 {{status}}'

  jira.transitions:
    description: List the statuses that a Jira issue can move to
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
    mcp_tools:
      - {server: jira, tool: jira_get_transitions, arguments: {issue_key: '{{issue}}'}, show: [id, name]}
    examples:
      - 'what transitions are available for {{issue}}'
      - 'which statuses can {{issue}} move to'
      - 'list the transitions of {{issue}}'
      - '{{issue}} 可以流转到哪些状态'

  jira.delete:
    description: Delete a Jira issue
    effect: destructive
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
    mcp_tools:
      - {server: jira, tool: jira_delete_issue, arguments: {issue_key: '{{issue}}'}}
    examples:
      - 'delete the jira issue {{issue}}'
      - 'remove ticket {{issue}} for good'
      - 'delete {{issue}}'
      - '删除工单 {{issue}}'

  jira.move:
    description: Move a Jira issue to another project
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      project: {<<: *project, required: true, description: The project's key}
    mcp_tools:
      - {server: jira, tool: jira_move_issue, arguments: {issue_key: '{{issue}}', target_project_key: '{{project}}'}}
    examples:
      - 'move {{issue}} to the project {{project}}'
      - 'transfer ticket {{issue}} to project {{project}}'
      - '{{issue}} belongs in project {{project}}'
      - '把 {{issue}} 移到项目 {{project}}'

  jira.comment:
    description: Comment on a Jira issue
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      text: {format: text, required: true, description: The comment}
      public: {type: boolean, description: 'Visible to the customer, or internal, on a service desk'}
    mcp_tools:
      - server: jira
        tool: jira_add_comment
        arguments: {issue_key: '{{issue}}', body: '{{text}}', public: '{{public}}'}
    examples:
      - 'comment on {{issue}}: {{text}}'
      - 'add the comment {{text}} to {{issue}}'
      - 'leave a note on ticket {{issue}} saying {{text}}'
      - '在 {{issue}} 评论 {{text}}'

  jira.edit_comment:
    description: Change the text of a comment on a Jira issue
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      comment: {format: word, required: true, description: The comment's id}
      text: {format: text, required: true, description: The comment}
    mcp_tools:
      - server: jira
        tool: jira_edit_comment
        arguments: {issue_key: '{{issue}}', comment_id: '{{comment}}', body: '{{text}}'}
    examples:
      - 'edit comment {{comment}} on {{issue}} to say {{text}}'
      - 'change the jira comment {{comment}} to {{text}}'
      - 'reword comment {{comment}} of {{issue}}: {{text}}'
      - '把 {{issue}} 的评论 {{comment}} 改为 {{text}}'

  jira.log_work:
    description: Log time spent on a Jira issue
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      time: {required: true, description: 'The time spent, such as 1h 30m'}
      note: {format: text, description: What was done}
      started: {format: date-time, description: When the work began}
      remaining: {description: The new remaining estimate}
      estimate: {description: The new original estimate}
    mcp_tools:
      - server: jira
        tool: jira_add_worklog
        arguments:
          issue_key: '{{issue}}'
          time_spent: '{{time}}'
          comment: '{{note}}'
          started: '{{started}}'
          remaining_estimate: '{{remaining}}'
          original_estimate: '{{estimate}}'
    examples:
      - 'log {{time}} on {{issue}}'
      - 'add a worklog of {{time}} to {{issue}}'
      - 'I spent {{time}} on {{issue}}, record it'
      - '给 {{issue}} 记录工时 {{time}}'

  jira.worklog:
    description: Show the time that was logged on a Jira issue
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
    mcp_tools:
      - {server: jira, tool: jira_get_worklog, arguments: {issue_key: '{{issue}}'}}
    examples:
      - 'show the worklog of {{issue}}'
      - 'how much time was logged on {{issue}}'
      - 'who logged work on {{issue}}'
      - '查看 {{issue}} 的工时记录'

  jira.watchers:
    description: List who watches a Jira issue
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
    mcp_tools:
      - {server: jira, tool: jira_get_issue_watchers, arguments: {issue_key: '{{issue}}'}}
    examples:
      - 'who is watching {{issue}}'
      - 'list the watchers of {{issue}}'
      - 'watchers on ticket {{issue}}'
      - '谁在关注 {{issue}}'

  jira.watch:
    description: Add a watcher to a Jira issue
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      user: {required: true, description: 'The person''s name, email or account id'}
    mcp_tools:
      - {server: jira, tool: jira_add_watcher, arguments: {issue_key: '{{issue}}', user_identifier: '{{user}}'}}
    examples:
      - 'add {{user}} as a watcher on {{issue}}'
      - 'make {{user}} watch {{issue}}'
      - 'subscribe {{user}} to {{issue}}'
      - '让 {{user}} 关注 {{issue}}'

  jira.unwatch:
    description: Remove a watcher from a Jira issue
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      username: {description: 'The username, on Jira Server'}
      account: {format: word, description: 'The account id, on Jira Cloud'}
    mcp_tools:
      - server: jira
        tool: jira_remove_watcher
        arguments: {issue_key: '{{issue}}', username: '{{username}}', account_id: '{{account}}'}
    examples:
      - 'remove {{username}} from the watchers of {{issue}}'
      - 'unsubscribe {{username}} from {{issue}}'
      - 'remove the watcher with account id {{account}} from {{issue}}'
      - '取消 {{username}} 对 {{issue}} 的关注'

  jira.user:
    description: Show the profile of a Jira user
    effect: safe
    parameters:
      user: {required: true, description: 'The person''s name, email or account id'}
    mcp_tools:
      - {server: jira, tool: jira_get_user_profile, arguments: {user_identifier: '{{user}}'}}
    examples:
      - 'show the jira profile of {{user}}'
      - 'who is {{user}} in jira'
      - 'look up the jira user {{user}}'
      - '查看 Jira 用户 {{user}}'

  jira.assignable:
    description: Find people who can be assigned issues in a Jira project
    effect: safe
    parameters:
      query: {required: true, description: Part of a name or email}
      project: {<<: *project, description: The project's key}
      issue: {<<: *issue, description: 'The issue''s key, such as PROJ-12'}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: jira
        tool: jira_search_assignable_users
        arguments: {query: '{{query}}', project_key: '{{project}}', issue_key: '{{issue}}', limit: '{{limit}}'}
    examples:
      - 'find assignable users named {{query}} in {{project}}'
      - 'who called {{query}} can be assigned to {{issue}}'
      - 'search jira users for {{query}}'
      - '查找 {{project}} 中可分配的用户 {{query}}'

  jira.link_epic:
    description: Put a Jira issue in an epic
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      epic: {<<: *issue, required: true, description: The epic's key}
    mcp_tools:
      - {server: jira, tool: jira_link_to_epic, arguments: {issue_key: '{{issue}}', epic_key: '{{epic}}'}}
    examples:
      - 'add {{issue}} to the epic {{epic}}'
      - 'link {{issue}} to epic {{epic}}'
      - 'put {{issue}} under epic {{epic}}'
      - '把 {{issue}} 关联到史诗 {{epic}}'

  jira.link:
    description: 'Link two Jira issues, as when one blocks or duplicates the other'
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      other: {<<: *issue, required: true, description: The other issue's key}
      kind: {required: true, description: 'The link''s type, such as Blocks'}
      text: {format: text, description: The comment}
    mcp_tools:
      - server: jira
        tool: jira_create_issue_link
        arguments:
          inward_issue_key: '{{issue}}'
          outward_issue_key: '{{other}}'
          link_type: '{{kind}}'
          comment: '{{text}}'
    examples:
      - 'link {{issue}} to {{other}} as {{kind}}'
      - 'create a {{kind}} link between {{issue}} and {{other}}'
      - 'mark that {{issue}} {{kind}} {{other}}'
      - '把 {{issue}} 和 {{other}} 关联为 {{kind}}'

  jira.link_url:
    description: Add a web link to a Jira issue
    effect: write
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      url: {type: url, required: true, description: The address}
      title: {format: text, required: true, description: The link's title}
      summary: {format: text, description: What the link is about}
      relationship: {description: How it is related}
    mcp_tools:
      - server: jira
        tool: jira_create_remote_issue_link
        arguments:
          issue_key: '{{issue}}'
          url: '{{url}}'
          title: '{{title}}'
          summary: '{{summary}}'
          relationship: '{{relationship}}'
    examples:
      - 'add the link {{url}} to {{issue}} titled {{title}}'
      - 'attach the web link {{url}} to {{issue}}'
      - 'link {{issue}} to the page {{url}} as {{title}}'
      - '给 {{issue}} 添加链接 {{url}}'

  jira.unlink:
    description: 'Remove a link between two Jira issues, by the link''s id'
    effect: destructive
    parameters:
      link: {format: word, required: true, description: The link's id}
    mcp_tools:
      - {server: jira, tool: jira_remove_issue_link, arguments: {link_id: '{{link}}'}}
    examples:
      - 'remove the issue link {{link}}'
      - 'delete jira link {{link}}'
      - 'unlink the issues of link {{link}}'
      - '删除工单关联 {{link}}'

  jira.link_types:
    description: List the types of link between Jira issues
    effect: safe
    parameters:
      name: {description: Part of the name}
    mcp_tools:
      - {server: jira, tool: jira_get_link_types, arguments: {name_filter: '{{name}}'}}
    examples: [list the jira link types, how can issues be linked, 'issue link types matching {{name}}', 列出工单关联类型]

  jira.boards:
    description: List Jira's agile boards
    effect: safe
    parameters:
      project: {<<: *project, description: The project's key}
      name: {description: The board's name}
      kind: {choices: [scrum, kanban], description: The board's type}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
    mcp_tools:
      - server: jira
        tool: jira_get_agile_boards
        arguments:
          project_key: '{{project}}'
          board_name: '{{name}}'
          board_type: '{{kind}}'
          limit: '{{limit}}'
          start_at: '{{start}}'
    examples: [list the jira boards, 'boards of project {{project}}', 'find the board named {{name}}', 列出 Jira 看板]

  jira.board_issues:
    description: List the issues on a Jira board
    effect: safe
    parameters:
      board: {format: word, required: true, description: The board's id}
      jql: {format: text, default: '', description: A JQL query to filter by}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
      fields: {type: 'list[string]', format: word, description: Only these fields}
    mcp_tools:
      - server: jira
        tool: jira_get_board_issues
        arguments:
          board_id: '{{board}}'
          jql: '{{jql}}'
          limit: '{{limit}}'
          start_at: '{{start}}'
          fields: '{{fields}}'
        show: {from: issues, fields: [key, status.name, assignee.display_name, summary]}
        when: {not: {parameter: fields}}
      - server: jira
        tool: jira_get_board_issues
        arguments:
          board_id: '{{board}}'
          jql: '{{jql}}'
          limit: '{{limit}}'
          start_at: '{{start}}'
          fields: '{{fields}}'
    examples:
      - 'show the issues on board {{board}}'
      - 'board {{board}} issues where {{jql}}'
      - 'what is on jira board {{board}}'
      - '看板 {{board}} 上的工单'

  jira.sprints:
    description: List the sprints of a Jira board
    effect: safe
    parameters:
      board: {format: word, required: true, description: The board's id}
      state: {choices: [active, future, closed], description: Only sprints in this state}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
    mcp_tools:
      - server: jira
        tool: jira_get_sprints_from_board
        arguments: {board_id: '{{board}}', state: '{{state}}', limit: '{{limit}}', start_at: '{{start}}'}
    examples:
      - 'list the sprints of board {{board}}'
      - 'which sprints does board {{board}} have'
      - 'sprints on jira board {{board}}'
      - '列出看板 {{board}} 的冲刺'

  jira.sprint_issues:
    description: List the issues in a Jira sprint
    effect: safe
    parameters:
      sprint: {format: word, required: true, description: The sprint's id}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
      fields: {type: 'list[string]', format: word, description: Only these fields}
    mcp_tools:
      - server: jira
        tool: jira_get_sprint_issues
        arguments: {sprint_id: '{{sprint}}', limit: '{{limit}}', start_at: '{{start}}', fields: '{{fields}}'}
        show: {from: issues, fields: [key, status.name, assignee.display_name, summary]}
        when: {not: {parameter: fields}}
      - server: jira
        tool: jira_get_sprint_issues
        arguments: {sprint_id: '{{sprint}}', limit: '{{limit}}', start_at: '{{start}}', fields: '{{fields}}'}
    examples:
      - 'show the issues in sprint {{sprint}}'
      - 'what is in sprint {{sprint}}'
      - 'tickets of sprint {{sprint}}'
      - '冲刺 {{sprint}} 里的工单'

  jira.create_sprint:
    description: Create a sprint on a Jira board
    effect: write
    parameters:
      board: {format: word, required: true, description: The board's id}
      name: {required: true, description: The sprint's name}
      begin: {format: date, required: true, description: Its first day}
      end: {format: date, required: true, description: Its last day}
      goal: {format: text, description: Its goal}
    mcp_tools:
      - server: jira
        tool: jira_create_sprint
        arguments:
          board_id: '{{board}}'
          name: '{{name}}'
          start_date: '{{begin}}'
          end_date: '{{end}}'
          goal: '{{goal}}'
    examples:
      - 'create the sprint {{name}} on board {{board}} from {{begin}} to {{end}}'
      - 'new sprint called {{name}}'
      - 'add a sprint to board {{board}}'
      - '在看板 {{board}} 创建冲刺 {{name}}'

  jira.update_sprint:
    description: 'Start, close or rename a Jira sprint, or change its dates or goal'
    effect: write
    parameters:
      sprint: {format: word, required: true, description: The sprint's id}
      name: {description: The sprint's name}
      state: {choices: [active, future, closed], description: Its new state}
      begin: {format: date, description: Its first day}
      end: {format: date, description: Its last day}
      goal: {format: text, description: Its goal}
    mcp_tools:
      - server: jira
        tool: jira_update_sprint
        arguments:
          sprint_id: '{{sprint}}'
          name: '{{name}}'
          state: '{{state}}'
          start_date: '{{begin}}'
          end_date: '{{end}}'
          goal: '{{goal}}'
    examples:
      - 'update the sprint {{sprint}}'
      - 'rename sprint {{sprint}} to {{name}}'
      - 'set the goal of sprint {{sprint}} to {{goal}}'
      - '把冲刺 {{sprint}} 改名为 {{name}}'

  jira.add_to_sprint:
    description: Add Jira issues to a sprint
    effect: write
    parameters:
      issues: {<<: *issue, type: 'list[string]', required: true, description: The issues' keys}
      sprint: {format: word, required: true, description: The sprint's id}
    mcp_tools:
      - {server: jira, tool: jira_add_issues_to_sprint, arguments: {issue_keys: '{{issues}}', sprint_id: '{{sprint}}'}}
    examples:
      - 'add {{issues}} to sprint {{sprint}}'
      - 'move {{issues}} into sprint {{sprint}}'
      - 'pull the ticket {{issues}} into sprint {{sprint}}'
      - '把 {{issues}} 加入冲刺 {{sprint}}'

  jira.to_backlog:
    description: 'Move Jira issues out of their sprint, to the backlog'
    effect: write
    parameters:
      issues: {<<: *issue, type: 'list[string]', required: true, description: The issues' keys}
    mcp_tools:
      - {server: jira, tool: jira_move_issues_to_backlog, arguments: {issue_keys: '{{issues}}'}}
    examples:
      - 'move {{issues}} to the backlog'
      - 'take {{issues}} out of the sprint'
      - 'send the ticket {{issues}} back to the backlog'
      - '把 {{issues}} 移回待办'

  jira.projects:
    description: List all Jira projects
    effect: safe
    parameters:
      archived: {type: boolean, description: Include archived projects}
    mcp_tools:
      - {server: jira, tool: jira_get_all_projects, arguments: {include_archived: '{{archived}}'}, show: [key, name]}
    examples: [list the jira projects, what projects are in jira, show all jira project keys, 列出所有 Jira 项目]

  jira.find_project:
    description: Find Jira projects by name
    effect: safe
    parameters:
      query: {required: true, description: Part of its name or key}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - {server: jira, tool: jira_search_projects, arguments: {query: '{{query}}', max_results: '{{limit}}'}}
    examples:
      - 'find the jira project named {{query}}'
      - 'search jira projects for {{query}}'
      - 'what is the project key for {{query}}'
      - '搜索 Jira 项目 {{query}}'

  jira.versions:
    description: List the fix versions of a Jira project
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
    mcp_tools:
      - {server: jira, tool: jira_get_project_versions, arguments: {project_key: '{{project}}'}}
    examples:
      - 'list the versions of project {{project}}'
      - 'fix versions in {{project}}'
      - 'what releases does {{project}} have in jira'
      - '列出 {{project}} 的版本'

  jira.create_version:
    description: Create a fix version in a Jira project
    effect: write
    parameters:
      project: {<<: *project, required: true, description: The project's key}
      name: {required: true, description: The version's name}
      begin: {format: date, description: Its first day}
      release: {format: date, description: Its release date}
      description: {format: text, description: Its description}
    mcp_tools:
      - server: jira
        tool: jira_create_version
        arguments:
          project_key: '{{project}}'
          name: '{{name}}'
          start_date: '{{begin}}'
          release_date: '{{release}}'
          description: '{{description}}'
    examples:
      - 'create the version {{name}} in {{project}}'
      - 'add a fix version {{name}} to project {{project}}'
      - 'new jira release {{name}} in {{project}}'
      - '在 {{project}} 创建版本 {{name}}'

  jira.update_version:
    description: 'Release, archive, rename or reschedule a Jira fix version'
    effect: write
    parameters:
      version: {format: word, required: true, description: The version's id}
      name: {description: The version's name}
      released: {type: boolean, description: 'Mark it as released, or not'}
      archived: {type: boolean, description: 'Archive it, or restore it'}
      begin: {format: date, description: Its first day}
      release: {format: date, description: Its release date}
      description: {format: text, description: Its description}
    mcp_tools:
      - server: jira
        tool: jira_update_version
        arguments:
          version_id: '{{version}}'
          name: '{{name}}'
          released: '{{released}}'
          archived: '{{archived}}'
          start_date: '{{begin}}'
          release_date: '{{release}}'
          description: '{{description}}'
    examples:
      - 'update the jira version {{version}}'
      - 'rename version {{version}} to {{name}}'
      - 'set the release date of version {{version}} to {{release}}'
      - '更新版本 {{version}}'

  jira.components:
    description: List the components of a Jira project
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
    mcp_tools:
      - {server: jira, tool: jira_get_project_components, arguments: {project_key: '{{project}}'}}
    examples:
      - 'list the components of {{project}}'
      - 'what components does project {{project}} have'
      - 'jira components in {{project}}'
      - '列出 {{project}} 的组件'

  jira.issue_types:
    description: List the issue types of a Jira project
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
    mcp_tools:
      - {server: jira, tool: jira_get_project_issue_types, arguments: {project_key: '{{project}}'}}
    examples:
      - 'list the issue types of {{project}}'
      - 'what kinds of ticket can I create in {{project}}'
      - 'issue types in project {{project}}'
      - '{{project}} 有哪些工单类型'

  jira.create_fields:
    description: List the fields needed to create one type of Jira issue
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
      type: {format: word, required: true, description: The issue type's id}
    mcp_tools:
      - {server: jira, tool: jira_get_create_fields, arguments: {project_key: '{{project}}', issue_type_id: '{{type}}'}}
    examples:
      - 'what fields are needed to create issue type {{type}} in {{project}}'
      - 'create fields for {{project}} type {{type}}'
      - 'required fields of issue type {{type}} in {{project}}'
      - '{{project}} 中类型 {{type}} 的必填字段'

  jira.project_fields:
    description: List the fields that a Jira project's issues have
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
    mcp_tools:
      - {server: jira, tool: jira_get_project_fields, arguments: {project_key: '{{project}}'}}
    examples:
      - 'list the fields of project {{project}}'
      - 'what fields do {{project}} issues have'
      - 'jira fields used in {{project}}'
      - '{{project}} 的工单有哪些字段'

  jira.find_field:
    description: Find Jira fields and their ids by name
    effect: safe
    parameters:
      keyword: {description: Part of the field's name}
      limit: {type: integer, minimum: 1, description: How many at most}
      refresh: {type: boolean, description: Read the list of fields anew}
    mcp_tools:
      - server: jira
        tool: jira_search_fields
        arguments: {keyword: '{{keyword}}', limit: '{{limit}}', refresh: '{{refresh}}'}
        show: [id, name, schema.type]
    examples:
      - 'find the jira field {{keyword}}'
      - 'search jira fields for {{keyword}}'
      - 'what is the custom field id for {{keyword}}'
      - '搜索 Jira 字段 {{keyword}}'

  jira.field_options:
    description: List the allowed values of a Jira custom field
    effect: safe
    parameters:
      field: {format: word, required: true, description: The field's id}
      project: {<<: *project, description: The project's key}
      type: {description: The issue type's name}
      contains: {description: Only options with this text}
      limit: {type: integer, minimum: 1, description: How many at most}
      values: {type: boolean, description: Only the values}
    mcp_tools:
      - server: jira
        tool: jira_get_field_options
        arguments:
          field_id: '{{field}}'
          project_key: '{{project}}'
          issue_type: '{{type}}'
          contains: '{{contains}}'
          return_limit: '{{limit}}'
          values_only: '{{values}}'
    examples:
      - 'list the options of the field {{field}}'
      - 'allowed values for {{field}}'
      - 'what can {{field}} be set to in {{project}}'
      - '字段 {{field}} 有哪些选项'

  jira.history:
    description: Show the changelog of Jira issues
    effect: safe
    parameters:
      issues: {<<: *issue, type: 'list[string]', required: true, description: The issues' keys}
      fields: {type: 'list[string]', format: word, description: Only these fields}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: jira
        tool: jira_batch_get_changelogs
        arguments: {issue_ids_or_keys: '{{issues}}', fields: '{{fields}}', limit: '{{limit}}'}
    examples:
      - 'show the changelog of {{issues}}'
      - 'what changed on ticket {{issues}}'
      - 'change history for {{issues}}'
      - '查看 {{issues}} 的变更记录'

  jira.dates:
    description: 'Show a Jira issue''s dates, and how long it spent in each status'
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
    mcp_tools:
      - {server: jira, tool: jira_get_issue_dates, arguments: {issue_key: '{{issue}}'}}
    examples:
      - 'show the dates of {{issue}}'
      - 'when was {{issue}} created and resolved'
      - 'how long was {{issue}} in each status'
      - '查看 {{issue}} 的日期'

  jira.sla:
    description: 'Work out a Jira issue''s SLA figures, such as cycle time and lead time'
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      metrics: {type: 'list[string]', format: word, description: 'Only these, such as cycle_time'}
      working: {type: boolean, description: Count working hours only}
      raw: {type: boolean, description: Include the raw dates}
    mcp_tools:
      - server: jira
        tool: jira_get_issue_sla
        arguments:
          issue_key: '{{issue}}'
          metrics: '{{metrics}}'
          working_hours_only: '{{working}}'
          include_raw_dates: '{{raw}}'
    examples:
      - 'show the sla of {{issue}}'
      - 'sla metrics for {{issue}}'
      - 'calculate {{metrics}} for {{issue}}'
      - '计算 {{issue}} 的 SLA'

  jira.development:
    description: 'Show the pull requests, branches and commits linked to a Jira issue'
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
      kind: {choices: [pullrequest, branch, repository], description: Only this kind}
      application: {format: word, description: 'Only this application, such as GitHub'}
    mcp_tools:
      - server: jira
        tool: jira_get_issue_development_info
        arguments: {issue_key: '{{issue}}', data_type: '{{kind}}', application_type: '{{application}}'}
    examples:
      - 'show the development info of {{issue}}'
      - 'what code is linked to {{issue}}'
      - 'dev panel for ticket {{issue}}'
      - '查看 {{issue}} 的开发信息'

  jira.attachments:
    description: Download the attachments of a Jira issue
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
    mcp_tools:
      - {server: jira, tool: jira_download_attachments, arguments: {issue_key: '{{issue}}'}}
    examples:
      - 'download the attachments of {{issue}}'
      - 'get the files attached to {{issue}}'
      - 'save ticket {{issue}}''s attachments'
      - '下载 {{issue}} 的附件'

  jira.images:
    description: Get the images that are attached to a Jira issue
    effect: safe
    parameters:
      issue: {<<: *issue, required: true, description: 'The issue''s key, such as PROJ-12'}
    mcp_tools:
      - {server: jira, tool: jira_get_issue_images, arguments: {issue_key: '{{issue}}'}}
    examples:
      - 'show the images on {{issue}}'
      - 'get the screenshots of ticket {{issue}}'
      - 'pictures attached to {{issue}}'
      - '查看 {{issue}} 的图片'

  jira.epics:
    description: 'Show a Jira project''s epics, grouped by their parents'
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: jira
        tool: jira_get_project_epic_hierarchy
        arguments: {project_key: '{{project}}', max_epics: '{{limit}}'}
    examples:
      - 'show the epic hierarchy of {{project}}'
      - 'epics of project {{project}} by parent'
      - 'how do the epics in {{project}} roll up'
      - '{{project}} 的史诗层级'

  jira.dependencies:
    description: List the links from a Jira project's issues to other projects
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: jira
        tool: jira_get_cross_project_dependencies
        arguments: {project_key: '{{project}}', max_issues: '{{limit}}'}
    examples:
      - 'show the cross-project dependencies of {{project}}'
      - 'which other projects does {{project}} depend on'
      - 'links from {{project}} to other jira projects'
      - '{{project}} 的跨项目依赖'

  jira.service_desk:
    description: Show the service desk of a Jira project
    effect: safe
    parameters:
      project: {<<: *project, required: true, description: The project's key}
    mcp_tools:
      - {server: jira, tool: jira_get_service_desk_for_project, arguments: {project_key: '{{project}}'}}
    examples:
      - 'show the service desk of project {{project}}'
      - 'which service desk belongs to {{project}}'
      - 'service desk id for {{project}}'
      - '项目 {{project}} 的服务台'

  jira.queues:
    description: List the queues of a Jira service desk
    effect: safe
    parameters:
      desk: {format: word, required: true, description: The service desk's id}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
    mcp_tools:
      - server: jira
        tool: jira_get_service_desk_queues
        arguments: {service_desk_id: '{{desk}}', limit: '{{limit}}', start_at: '{{start}}'}
    examples:
      - 'list the queues of service desk {{desk}}'
      - 'what queues does desk {{desk}} have'
      - 'service desk {{desk}} queues'
      - '列出服务台 {{desk}} 的队列'

  jira.queue_issues:
    description: List the issues in a queue of a Jira service desk
    effect: safe
    parameters:
      desk: {format: word, required: true, description: The service desk's id}
      queue: {format: word, required: true, description: The queue's id}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
    mcp_tools:
      - server: jira
        tool: jira_get_queue_issues
        arguments: {service_desk_id: '{{desk}}', queue_id: '{{queue}}', limit: '{{limit}}', start_at: '{{start}}'}
    examples:
      - 'show the issues in queue {{queue}} of service desk {{desk}}'
      - 'what is waiting in queue {{queue}}'
      - 'tickets in desk {{desk}} queue {{queue}}'
      - '服务台 {{desk}} 队列 {{queue}} 的工单'

  jira.request_types:
    description: List the request types of a Jira service desk
    effect: safe
    parameters:
      desk: {format: word, required: true, description: The service desk's id}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
    mcp_tools:
      - server: jira
        tool: jira_get_request_types
        arguments: {service_desk_id: '{{desk}}', limit: '{{limit}}', start_at: '{{start}}'}
    examples:
      - 'list the request types of service desk {{desk}}'
      - 'what can customers request from desk {{desk}}'
      - 'request types in desk {{desk}}'
      - '服务台 {{desk}} 的请求类型'
