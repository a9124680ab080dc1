# Sentry, through @sentry/mcp-server. SENTRY_ORG names the organization where none is said.

knownServers:
  sentry: {tools: [find_organizations, find_projects, find_releases]}

capabilities:
  sentry.issues:
    description: List or search the issues in Sentry
    effect: safe
    parameters:
      organization: {format: word, description: The organization's slug}
      project: {format: word, description: The project's slug}
      query: {format: text, description: 'What to look for, in words or Sentry''s syntax'}
      sort: {choices: [date, freq, new, user], description: 'By last seen, frequency, first seen or users affected'}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: sentry
        tool: search_issues
        arguments:
          organizationSlug: '{{organization}}'
          projectSlugOrId: '{{project}}'
          query: '{{query}}'
          sort: '{{sort}}'
          limit: '{{limit}}'
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - show the sentry issues
      - 'sentry errors in the project {{project}}'
      - 'search sentry for {{query}}'
      - 查看 Sentry 的问题

  sentry.show:
    description: 'Show a Sentry issue with its stack trace, or an event, trace or replay'
    effect: safe
    parameters:
      id: {format: word, required: true, description: 'The issue''s short id, another id, or a Sentry link'}
      kind: {choices: [issue, event, trace, breadcrumbs, replay], description: What the id names}
      organization: {format: word, description: The organization's slug}
    mcp_tools:
      - server: sentry
        tool: get_sentry_resource
        arguments: {url: '{{id}}', resourceType: '{{kind}}'}
        defaults: {}
        when: {parameter: {id: http*}}
      - server: sentry
        tool: get_sentry_resource
        arguments: {resourceType: '{{kind}}', resourceId: '{{id}}', organizationSlug: '{{organization}}'}
        defaults: {kind: issue, organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'show the sentry issue {{id}}'
      - 'stack trace of {{id}} in sentry'
      - 'open {{id}} from sentry'
      - '查看 Sentry 问题 {{id}}'

  sentry.triage:
    description: 'Resolve, reopen, ignore or assign a Sentry issue'
    effect: write
    parameters:
      issue: {format: word, required: true, description: The issue's short id}
      organization: {format: word, description: The organization's slug}
      status: {choices: [resolved, resolvedInNextRelease, unresolved, ignored], description: Its new status}
      assignee: {format: word, description: 'Who gets it, as user:ID or team:SLUG'}
      reason: {format: text, description: 'Why, posted as a comment'}
    mcp_tools:
      - server: sentry
        tool: update_issue
        arguments:
          issueId: '{{issue}}'
          organizationSlug: '{{organization}}'
          status: '{{status}}'
          assignedTo: '{{assignee}}'
          reason: '{{reason}}'
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'update the sentry issue {{issue}}'
      - 'assign the sentry issue {{issue}} to {{assignee}}'
      - 'change the status of {{issue}} in sentry'
      - '更新 Sentry 问题 {{issue}}'

  sentry.events:
    description: 'Search or count single events, logs and spans in Sentry'
    effect: safe
    parameters:
      organization: {format: word, description: The organization's slug}
      project: {format: word, description: The project's slug}
      query: {format: text, description: 'What to look for, in words or Sentry''s syntax'}
      dataset: {choices: [errors, logs, spans, metrics, profiles, replays], description: Which data to search}
      period: {format: word, description: 'How far back, such as 24h or 7d'}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: sentry
        tool: search_events
        arguments:
          organizationSlug: '{{organization}}'
          projectSlug: '{{project}}'
          query: '{{query}}'
          dataset: '{{dataset}}'
          statsPeriod: '{{period}}'
          limit: '{{limit}}'
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'search sentry events for {{query}}'
      - 'sentry events from the last {{period}}'
      - 'count the events in the sentry project {{project}}'
      - '搜索 Sentry 事件 {{query}}'

  sentry.occurrences:
    description: List the events of one Sentry issue
    effect: safe
    parameters:
      issue: {format: word, required: true, description: The issue's short id}
      organization: {format: word, description: The organization's slug}
      query: {format: text, description: 'What to look for, in words or Sentry''s syntax'}
      period: {format: word, description: 'How far back, such as 24h or 7d'}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: sentry
        tool: search_issue_events
        arguments:
          issueId: '{{issue}}'
          organizationSlug: '{{organization}}'
          query: '{{query}}'
          statsPeriod: '{{period}}'
          limit: '{{limit}}'
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'list the events of the sentry issue {{issue}}'
      - 'occurrences of {{issue}}'
      - 'events in {{issue}} matching {{query}}'
      - '列出 {{issue}} 的事件'

  sentry.tags:
    description: Break a Sentry issue down by the values of a tag
    effect: safe
    parameters:
      issue: {format: word, required: true, description: The issue's short id}
      tag: {format: word, required: true, description: 'The tag, such as browser'}
      organization: {format: word, description: The organization's slug}
    mcp_tools:
      - server: sentry
        tool: get_issue_tag_values
        arguments: {issueId: '{{issue}}', tagKey: '{{tag}}', organizationSlug: '{{organization}}'}
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'break the sentry issue {{issue}} down by {{tag}}'
      - '{{tag}} values for {{issue}}'
      - 'which {{tag}} does {{issue}} affect'
      - '按 {{tag}} 查看 {{issue}} 的分布'

  sentry.analyze:
    description: Have Sentry's Seer look for an issue's root cause
    effect: write
    parameters:
      issue: {format: word, required: true, description: The issue's short id}
      organization: {format: word, description: The organization's slug}
      instruction: {format: text, description: What to focus on}
    mcp_tools:
      - server: sentry
        tool: analyze_issue_with_seer
        arguments: {issueId: '{{issue}}', organizationSlug: '{{organization}}', instruction: '{{instruction}}'}
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'analyze {{issue}} with seer'
      - 'find the root cause of the sentry issue {{issue}}'
      - 'ask seer about {{issue}}'
      - '用 Seer 分析 {{issue}}'

  sentry.organizations:
    description: List my Sentry organizations
    effect: safe
    parameters:
      query: {description: Part of the name}
    mcp_tools:
      - {server: sentry, tool: find_organizations, arguments: {query: '{{query}}'}}
    examples:
      - list my sentry organizations
      - which sentry orgs am I in
      - 'find the sentry organization {{query}}'
      - 列出 Sentry 组织

  sentry.projects:
    description: List the projects in Sentry
    effect: safe
    parameters:
      organization: {format: word, description: The organization's slug}
      query: {description: Part of the name}
    mcp_tools:
      - server: sentry
        tool: find_projects
        arguments: {organizationSlug: '{{organization}}', query: '{{query}}'}
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - list the sentry projects
      - 'projects of the sentry org {{organization}}'
      - 'find the sentry project {{query}}'
      - 列出 Sentry 项目

  sentry.teams:
    description: List the teams in Sentry
    effect: safe
    parameters:
      organization: {format: word, description: The organization's slug}
      query: {description: Part of the name}
    mcp_tools:
      - server: sentry
        tool: find_teams
        arguments: {organizationSlug: '{{organization}}', query: '{{query}}'}
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - list the sentry teams
      - 'teams of the sentry org {{organization}}'
      - 'find the sentry team {{query}}'
      - 列出 Sentry 团队

  sentry.releases:
    description: List the releases that Sentry knows
    effect: safe
    parameters:
      organization: {format: word, description: The organization's slug}
      project: {format: word, description: The project's slug}
      query: {description: Part of the version}
    mcp_tools:
      - server: sentry
        tool: find_releases
        arguments: {organizationSlug: '{{organization}}', projectSlug: '{{project}}', query: '{{query}}'}
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - list the sentry releases
      - 'sentry releases of {{project}}'
      - 'find the release {{query}} in sentry'
      - 列出 Sentry 的发布

  sentry.dsns:
    description: Show the DSNs of a Sentry project
    effect: safe
    parameters:
      project: {format: word, required: true, description: The project's slug}
      organization: {format: word, description: The organization's slug}
    mcp_tools:
      - server: sentry
        tool: find_dsns
        arguments: {projectSlug: '{{project}}', organizationSlug: '{{organization}}'}
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'show the dsn of the sentry project {{project}}'
      - 'sentry dsn for {{project}}'
      - 'list the client keys of {{project}}'
      - '查看 {{project}} 的 DSN'

  sentry.new_dsn:
    description: Create another DSN for a Sentry project
    effect: write
    parameters:
      project: {format: word, required: true, description: The project's slug}
      name: {required: true, description: Its name}
      organization: {format: word, description: The organization's slug}
    mcp_tools:
      - server: sentry
        tool: create_dsn
        arguments: {projectSlug: '{{project}}', name: '{{name}}', organizationSlug: '{{organization}}'}
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'create a dsn named {{name}} for {{project}}'
      - 'new sentry client key for {{project}}'
      - 'add a dsn to the sentry project {{project}}'
      - '为 {{project}} 新建 DSN {{name}}'

  sentry.new_project:
    description: Create a Sentry project
    effect: write
    parameters:
      name: {required: true, description: Its name}
      team: {format: word, required: true, description: The team's slug}
      platform: {format: word, description: 'Its platform, such as python'}
      organization: {format: word, description: The organization's slug}
    mcp_tools:
      - server: sentry
        tool: create_project
        arguments:
          name: '{{name}}'
          teamSlug: '{{team}}'
          platform: '{{platform}}'
          organizationSlug: '{{organization}}'
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'create the sentry project {{name}} for the team {{team}}'
      - 'new sentry project called {{name}}'
      - 'set up sentry for {{name}}'
      - '创建 Sentry 项目 {{name}}'

  sentry.new_team:
    description: Create a Sentry team
    effect: write
    parameters:
      name: {required: true, description: Its name}
      organization: {format: word, description: The organization's slug}
    mcp_tools:
      - server: sentry
        tool: create_team
        arguments: {name: '{{name}}', organizationSlug: '{{organization}}'}
        defaults: {organization: '{{ENV_SENTRY_ORG}}'}
    examples:
      - 'create the sentry team {{name}}'
      - 'new team {{name}} in sentry'
      - 'add a team to the sentry org {{organization}}'
      - '创建 Sentry 团队 {{name}}'

  sentry.docs:
    description: Search Sentry's documentation
    effect: safe
    parameters:
      query: {format: text, required: true, description: What to look for}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - {server: sentry, tool: search_docs, arguments: {query: '{{query}}', maxResults: '{{limit}}'}}
    examples:
      - 'search the sentry docs for {{query}}'
      - 'what does sentry''s documentation say about {{query}}'
      - 'sentry help on {{query}}'
      - '在 Sentry 文档里搜索 {{query}}'

  sentry.me:
    description: Show who I am signed in to Sentry as
    effect: safe
    mcp_tools:
      - {server: sentry, tool: whoami, arguments: {}}
    examples: [who am I in sentry, show my sentry user, which sentry account is this, 我在 Sentry 里是谁]
