# Slack, through @modelcontextprotocol/server-slack. A channel's name is looked up, and its id is sent as it is.

x-timestamp: &timestamp {format: word, pattern: '^\d+\.\d+$', expects: a timestamp such as 1712345678.000100}

knownServers:
  slack: {tools: [slack_post_message, slack_list_channels]}

capabilities:
  slack.post:
    description: Post a message to a Slack channel
    effect: write
    parameters:
      channel: {format: word, required: true, description: The channel's name or id}
      text: {format: text, required: true, description: The message}
    mcp_tools:
      - server: slack
        tool: slack_post_message
        arguments: {channel_id: '{{channel}}', text: '{{text}}'}
        when: {parameter: {channel: '[CDGU][A-Z0-9][A-Z0-9][A-Z0-9]*'}}
      - server: slack
        tool: slack_post_message
        arguments: {channel_id: '{{channel}}', text: '{{text}}'}
        lookup:
          channel_id:
            tool: slack_list_channels
            arguments: {limit: 200}
            patterns: '"id":\s*"(?P<value>[CG]\w+)"[^{}]*?"name":\s*"(?P<label>[^"]+)"'
    examples:
      - 'post {{text}} to {{channel}}'
      - 'send a slack message to {{channel}} saying {{text}}'
      - 'tell {{channel}} that {{text}}'
      - '在 {{channel}} 发消息 {{text}}'

  slack.reply:
    description: Reply in a Slack thread
    effect: write
    parameters:
      channel: {format: word, required: true, description: The channel's name or id}
      thread: {<<: *timestamp, required: true, description: The timestamp of the thread's first message}
      text: {format: text, required: true, description: The message}
    mcp_tools:
      - server: slack
        tool: slack_reply_to_thread
        arguments: {channel_id: '{{channel}}', thread_ts: '{{thread}}', text: '{{text}}'}
        when: {parameter: {channel: '[CDGU][A-Z0-9][A-Z0-9][A-Z0-9]*'}}
      - server: slack
        tool: slack_reply_to_thread
        arguments: {channel_id: '{{channel}}', thread_ts: '{{thread}}', text: '{{text}}'}
        lookup:
          channel_id:
            tool: slack_list_channels
            arguments: {limit: 200}
            patterns: '"id":\s*"(?P<value>[CG]\w+)"[^{}]*?"name":\s*"(?P<label>[^"]+)"'
    examples:
      - 'reply {{text}} to thread {{thread}} in {{channel}}'
      - 'answer in the slack thread {{thread}} with {{text}}'
      - 'respond to {{thread}} in {{channel}}: {{text}}'
      - '在 {{channel}} 的 {{thread}} 下回复 {{text}}'

  slack.react:
    description: Add an emoji reaction to a Slack message
    effect: write
    parameters:
      channel: {format: word, required: true, description: The channel's name or id}
      message: {<<: *timestamp, required: true, description: The message's timestamp}
      emoji: {pattern: '(?P<id>[^:]+)', required: true, description: The emoji's name}
    mcp_tools:
      - server: slack
        tool: slack_add_reaction
        arguments: {channel_id: '{{channel}}', timestamp: '{{message}}', reaction: '{{emoji.id}}'}
        when: {parameter: {channel: '[CDGU][A-Z0-9][A-Z0-9][A-Z0-9]*'}}
      - server: slack
        tool: slack_add_reaction
        arguments: {channel_id: '{{channel}}', timestamp: '{{message}}', reaction: '{{emoji.id}}'}
        lookup:
          channel_id:
            tool: slack_list_channels
            arguments: {limit: 200}
            patterns: '"id":\s*"(?P<value>[CG]\w+)"[^{}]*?"name":\s*"(?P<label>[^"]+)"'
    examples:
      - 'react with {{emoji}} to {{message}} in {{channel}}'
      - 'add a {{emoji}} reaction to message {{message}}'
      - 'put {{emoji}} on the slack message {{message}} in {{channel}}'
      - '给 {{channel}} 的 {{message}} 加表情 {{emoji}}'

  slack.history:
    description: Show the recent messages of a Slack channel
    effect: safe
    parameters:
      channel: {format: word, required: true, description: The channel's name or id}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: slack
        tool: slack_get_channel_history
        arguments: {channel_id: '{{channel}}', limit: '{{limit}}'}
        show: {from: messages, fields: [ts, user, text]}
        when: {parameter: {channel: '[CDGU][A-Z0-9][A-Z0-9][A-Z0-9]*'}}
      - server: slack
        tool: slack_get_channel_history
        arguments: {channel_id: '{{channel}}', limit: '{{limit}}'}
        show: {from: messages, fields: [ts, user, text]}
        lookup:
          channel_id:
            tool: slack_list_channels
            arguments: {limit: 200}
            patterns: '"id":\s*"(?P<value>[CG]\w+)"[^{}]*?"name":\s*"(?P<label>[^"]+)"'
    examples:
      - 'show the recent messages in {{channel}}'
      - 'last {{limit}} messages from {{channel}}'
      - 'slack history of {{channel}}'
      - '查看 {{channel}} 的最近消息'

  slack.thread:
    description: Show the replies in a Slack thread
    effect: safe
    parameters:
      channel: {format: word, required: true, description: The channel's name or id}
      thread: {<<: *timestamp, required: true, description: The timestamp of the thread's first message}
    mcp_tools:
      - server: slack
        tool: slack_get_thread_replies
        arguments: {channel_id: '{{channel}}', thread_ts: '{{thread}}'}
        show: {from: messages, fields: [ts, user, text]}
        when: {parameter: {channel: '[CDGU][A-Z0-9][A-Z0-9][A-Z0-9]*'}}
      - server: slack
        tool: slack_get_thread_replies
        arguments: {channel_id: '{{channel}}', thread_ts: '{{thread}}'}
        show: {from: messages, fields: [ts, user, text]}
        lookup:
          channel_id:
            tool: slack_list_channels
            arguments: {limit: 200}
            patterns: '"id":\s*"(?P<value>[CG]\w+)"[^{}]*?"name":\s*"(?P<label>[^"]+)"'
    examples:
      - 'show the replies to {{thread}} in {{channel}}'
      - 'read the slack thread {{thread}}'
      - 'get thread {{thread}} from {{channel}}'
      - '查看 {{channel}} 里 {{thread}} 的回复'

  slack.channels:
    description: List the channels of the Slack workspace
    effect: safe
    parameters:
      limit: {type: integer, minimum: 1, description: How many at most}
      cursor: {format: word, description: The cursor of the next page}
    mcp_tools:
      - server: slack
        tool: slack_list_channels
        arguments: {limit: '{{limit}}', cursor: '{{cursor}}'}
        show: {from: channels, fields: [id, name, num_members, topic.value]}
    examples: [list the slack channels, what channels are there, 'show {{limit}} channels', 列出 Slack 频道]

  slack.users:
    description: List the people in the Slack workspace
    effect: safe
    parameters:
      limit: {type: integer, minimum: 1, description: How many at most}
      cursor: {format: word, description: The cursor of the next page}
    mcp_tools:
      - server: slack
        tool: slack_get_users
        arguments: {limit: '{{limit}}', cursor: '{{cursor}}'}
        show: {from: members, fields: [id, name, real_name]}
    examples: [list the slack users, who is in the slack workspace, 'show {{limit}} slack members', 列出 Slack 成员]

  slack.profile:
    description: Show the profile of one Slack user
    effect: safe
    parameters:
      user: {required: true, description: The user's id or name}
    mcp_tools:
      - server: slack
        tool: slack_get_user_profile
        arguments: {user_id: '{{user}}'}
        show:
          - profile.real_name
          - profile.display_name
          - profile.title
          - profile.email
          - profile.phone
          - profile.status_text
        when: {parameter: {user: '[UW][A-Z0-9][A-Z0-9][A-Z0-9]*'}}
      - server: slack
        tool: slack_get_user_profile
        arguments: {user_id: '{{user}}'}
        show:
          - profile.real_name
          - profile.display_name
          - profile.title
          - profile.email
          - profile.phone
          - profile.status_text
        lookup:
          user_id:
            tool: slack_get_users
            arguments: {limit: 200}
            partial: true
            patterns:
              - '"id":\s*"(?P<value>[UW]\w+)"[^{}]*?"name":\s*"(?P<label>[^"]+)"'
              - '"id":\s*"(?P<value>[UW]\w+)"[^{}]*?"real_name":\s*"(?P<label>[^"]+)"'
    examples:
      - 'show the slack profile of {{user}}'
      - 'who is slack user {{user}}'
      - 'look up {{user}} on slack'
      - '查看 Slack 用户 {{user}} 的资料'
