# Notion, through @notionhq/notion-mcp-server. The id inside a Notion link stands for the link.

knownServers:
  notion: {tools: [API-post-search, API-retrieve-a-page, API-get-block-children]}

capabilities:
  notion.search:
    description: Search Notion for pages and databases by title
    effect: safe
    parameters:
      query: {format: text, description: Words of the title}
      kind: {choices: {page: [pages], data_source: [database, databases]}, description: 'Only pages, or only databases'}
      order: {choices: [ascending, descending], description: By when it was last edited}
      limit: {type: integer, minimum: 1, description: How many at most}
      cursor: {format: word, description: The cursor of the next page}
    mcp_tools:
      - server: notion
        tool: API-post-search
        arguments:
          query: '{{query}}'
          page_size: '{{limit}}'
          start_cursor: '{{cursor}}'
          filter: {property: object, value: '{{kind}}'}
          sort: {timestamp: last_edited_time, direction: '{{order}}'}
        show: {from: results, fields: [object, id, last_edited_time, url]}
    examples:
      - 'search notion for {{query}}'
      - 'find {{query}} in notion'
      - 'look for the notion doc titled {{query}}'
      - '在 Notion 里搜索 {{query}}'

  notion.page:
    description: Show a Notion page's properties and details
    effect: safe
    parameters:
      page: {format: word, pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)', required: true, description: The page's id or link}
    mcp_tools:
      - {server: notion, tool: API-retrieve-a-page, arguments: {page_id: '{{page.id}}'}}
    examples:
      - 'get the notion page {{page}}'
      - 'show the properties of page {{page}}'
      - 'retrieve page {{page}} from notion'
      - '获取 Notion 页面 {{page}}'

  notion.read:
    description: Read a Notion page's content as Markdown
    effect: safe
    parameters:
      page: {format: word, pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)', required: true, description: The page's id or link}
      transcript: {type: boolean, description: Include meeting transcripts}
    mcp_tools:
      - server: notion
        tool: API-retrieve-page-markdown
        arguments: {page_id: '{{page.id}}', include_transcript: '{{transcript}}'}
    examples:
      - 'read the notion page {{page}} as markdown'
      - 'markdown of page {{page}}'
      - 'what does notion page {{page}} say'
      - '以 Markdown 读取页面 {{page}}'

  notion.blocks:
    description: List the blocks inside a Notion page or block
    effect: safe
    parameters:
      block:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}$|^[\w-]+$)'
        required: true
        description: The id of the block or page
      limit: {type: integer, minimum: 1, description: How many at most}
      cursor: {format: word, description: The cursor of the next page}
    mcp_tools:
      - server: notion
        tool: API-get-block-children
        arguments: {block_id: '{{block.id}}', page_size: '{{limit}}', start_cursor: '{{cursor}}'}
    examples:
      - 'list the child blocks of {{block}}'
      - 'what blocks are in page {{block}}'
      - 'get the children of block {{block}}'
      - '列出 {{block}} 的子块'

  notion.block:
    description: Show one Notion block
    effect: safe
    parameters:
      block:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}$|^[\w-]+$)'
        required: true
        description: The id of the block or page
    mcp_tools:
      - {server: notion, tool: API-retrieve-a-block, arguments: {block_id: '{{block.id}}'}}
    examples: ['get the block {{block}}', 'show notion block {{block}}', 'retrieve block {{block}}', '获取块 {{block}}']

  notion.append:
    description: Add a paragraph to a Notion page or block
    effect: write
    parameters:
      block:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}$|^[\w-]+$)'
        required: true
        description: The id of the block or page
      text: {format: text, required: true, description: The text}
      after: {format: word, description: The block to put it after}
    mcp_tools:
      - server: notion
        tool: API-patch-block-children
        arguments:
          block_id: '{{block.id}}'
          after: '{{after}}'
          children: [{type: paragraph, paragraph: {rich_text: [{type: text, text: {content: '{{text}}'}}]}}]
    examples:
      - 'append {{text}} to the notion page {{block}}'
      - 'add a paragraph {{text}} to {{block}}'
      - 'write {{text}} at the end of page {{block}}'
      - '在 {{block}} 末尾添加段落 {{text}}'

  notion.delete_block:
    description: Delete a Notion block
    effect: destructive
    parameters:
      block:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}$|^[\w-]+$)'
        required: true
        description: The id of the block or page
    mcp_tools:
      - {server: notion, tool: API-delete-a-block, arguments: {block_id: '{{block.id}}'}}
    examples:
      - 'delete the block {{block}}'
      - 'remove notion block {{block}}'
      - 'get rid of block {{block}}'
      - '删除块 {{block}}'

  notion.archive_block:
    description: 'Archive a Notion block, or restore it'
    effect: write
    parameters:
      block:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}$|^[\w-]+$)'
        required: true
        description: The id of the block or page
      archived: {type: boolean, required: true, description: 'Archive it, or restore it'}
    mcp_tools:
      - {server: notion, tool: API-update-a-block, arguments: {block_id: '{{block.id}}', archived: '{{archived}}'}}
    examples:
      - 'change whether block {{block}} is archived'
      - 'update the notion block {{block}}'
      - 'set the archived state of block {{block}}'
      - '更新块 {{block}} 的归档状态'

  notion.create_page:
    description: Create a Notion page under another page
    effect: write
    parameters:
      parent:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The page to put it under
      title: {format: text, required: true, description: The title}
      text: {format: text, description: The text}
    mcp_tools:
      - server: notion
        tool: API-post-page
        arguments:
          parent: {page_id: '{{parent.id}}'}
          properties: {title: {title: [{text: {content: '{{title}}'}}]}}
          children: [{type: paragraph, paragraph: {rich_text: [{type: text, text: {content: '{{text}}'}}]}}]
    examples:
      - 'create a notion page {{title}} under {{parent}}'
      - 'new page called {{title}} in {{parent}}'
      - 'add a subpage {{title}} to notion page {{parent}}'
      - '在 {{parent}} 下新建页面 {{title}}'

  notion.add_row:
    description: Add an entry to a Notion database
    effect: write
    parameters:
      database:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The database's id or link
      title: {format: text, required: true, description: The title}
    mcp_tools:
      - server: notion
        tool: API-post-page
        arguments:
          parent: {database_id: '{{database.id}}'}
          properties: {title: {title: [{text: {content: '{{title}}'}}]}}
    examples:
      - 'add a row {{title}} to the notion database {{database}}'
      - 'new entry {{title}} in database {{database}}'
      - 'create an item called {{title}} in the database {{database}}'
      - '在数据库 {{database}} 里新增 {{title}}'

  notion.update_page:
    description: 'Rename, archive, trash or restore a Notion page, or set its icon or cover'
    effect: write
    parameters:
      page: {format: word, pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)', required: true, description: The page's id or link}
      title: {format: text, description: The title}
      icon: {format: word, description: An emoji for its icon}
      cover: {type: url, description: The address of a cover image}
      archived: {type: boolean, description: 'Archive it, or restore it'}
      trash: {type: boolean, description: 'Move it to the trash, or restore it from there'}
    mcp_tools:
      - server: notion
        tool: API-patch-page
        arguments:
          page_id: '{{page.id}}'
          archived: '{{archived}}'
          in_trash: '{{trash}}'
          properties: {title: {title: [{text: {content: '{{title}}'}}]}}
          icon: {emoji: '{{icon}}'}
          cover: {external: {url: '{{cover}}'}}
    examples:
      - 'rename the notion page {{page}} to {{title}}'
      - 'set the icon of page {{page}} to {{icon}}'
      - 'update the properties of page {{page}}'
      - '把页面 {{page}} 改名为 {{title}}'

  notion.move_page:
    description: Move a Notion page under another page
    effect: write
    parameters:
      page: {format: word, pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)', required: true, description: The page's id or link}
      parent:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The page to put it under
    mcp_tools:
      - server: notion
        tool: API-move-page
        arguments: {page_id: '{{page.id}}', parent: {type: page_id, page_id: '{{parent.id}}'}}
    examples:
      - 'move the notion page {{page}} under {{parent}}'
      - 'make {{page}} a subpage of {{parent}}'
      - 'reparent page {{page}} to {{parent}}'
      - '把页面 {{page}} 移到 {{parent}} 下'

  notion.replace_text:
    description: Find and replace text in a Notion page
    effect: write
    parameters:
      page: {format: word, pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)', required: true, description: The page's id or link}
      old: {format: text, required: true, description: The text to find}
      new: {format: text, required: true, description: The text to put in its place}
      all: {type: boolean, description: Replace every match}
    mcp_tools:
      - server: notion
        tool: API-update-page-markdown
        arguments:
          page_id: '{{page.id}}'
          type: update_content
          update_content: {content_updates: [{old_str: '{{old}}', new_str: '{{new}}', replace_all_matches: '{{all}}'}]}
    examples:
      - 'replace {{old}} with {{new}} in the notion page {{page}}'
      - 'in page {{page}} change {{old}} to {{new}}'
      - 'swap {{old}} for {{new}} on page {{page}}'
      - '把页面 {{page}} 里的 {{old}} 替换成 {{new}}'

  notion.rewrite:
    description: Overwrite the whole content of a Notion page
    effect: destructive
    parameters:
      page: {format: word, pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)', required: true, description: The page's id or link}
      content: {format: text, required: true, description: 'The new content, in Markdown'}
    mcp_tools:
      - server: notion
        tool: API-update-page-markdown
        arguments: {page_id: '{{page.id}}', type: replace_content, replace_content: {new_str: '{{content}}'}}
    examples:
      - 'overwrite the notion page {{page}} with {{content}}'
      - 'replace the whole content of page {{page}} with {{content}}'
      - 'set the markdown of page {{page}} to {{content}}'
      - '用 {{content}} 覆盖页面 {{page}}'

  notion.property:
    description: Show one property of a Notion page
    effect: safe
    parameters:
      page: {format: word, pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)', required: true, description: The page's id or link}
      property: {required: true, description: The property's id}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: notion
        tool: API-retrieve-a-page-property
        arguments: {page_id: '{{page.id}}', property_id: '{{property}}', page_size: '{{limit}}'}
    examples:
      - 'get the property {{property}} of page {{page}}'
      - 'value of {{property}} on the notion page {{page}}'
      - 'read page {{page}}''s property {{property}}'
      - '获取页面 {{page}} 的属性 {{property}}'

  notion.comments:
    description: List the comments on a Notion page or block
    effect: safe
    parameters:
      block:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}$|^[\w-]+$)'
        required: true
        description: The id of the block or page
      limit: {type: integer, minimum: 1, description: How many at most}
      cursor: {format: word, description: The cursor of the next page}
    mcp_tools:
      - server: notion
        tool: API-retrieve-a-comment
        arguments: {block_id: '{{block.id}}', page_size: '{{limit}}', start_cursor: '{{cursor}}'}
    examples:
      - 'show the comments on the notion page {{block}}'
      - 'comments on block {{block}}'
      - 'what did people comment on {{block}}'
      - '查看 {{block}} 的评论'

  notion.comment:
    description: Comment on a Notion page
    effect: write
    parameters:
      page: {format: word, pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)', required: true, description: The page's id or link}
      text: {format: text, required: true, description: The text}
    mcp_tools:
      - server: notion
        tool: API-create-a-comment
        arguments: {parent: {page_id: '{{page.id}}'}, rich_text: [{text: {content: '{{text}}'}}]}
    examples:
      - 'comment {{text}} on the notion page {{page}}'
      - 'add a comment to page {{page}} saying {{text}}'
      - 'leave a note on notion page {{page}}: {{text}}'
      - '在页面 {{page}} 评论 {{text}}'

  notion.query:
    description: List the rows of a Notion data source
    effect: safe
    parameters:
      source:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The data source's id
      limit: {type: integer, minimum: 1, description: How many at most}
      sort: {description: The property to sort by}
      order: {choices: [ascending, descending], description: The direction of the sort}
      filter: {type: object, description: 'A filter, in Notion''s JSON'}
      archived: {type: boolean, description: Only archived entries}
      trash: {type: boolean, description: Only entries in the trash}
      cursor: {format: word, description: The cursor of the next page}
    mcp_tools:
      - server: notion
        tool: API-query-data-source
        arguments:
          data_source_id: '{{source.id}}'
          page_size: '{{limit}}'
          filter: '{{filter}}'
          archived: '{{archived}}'
          in_trash: '{{trash}}'
          start_cursor: '{{cursor}}'
          sorts: [{property: '{{sort}}', direction: '{{order}}'}]
        when: {parameter: sort}
        defaults: {order: ascending}
      - server: notion
        tool: API-query-data-source
        arguments:
          data_source_id: '{{source.id}}'
          page_size: '{{limit}}'
          filter: '{{filter}}'
          archived: '{{archived}}'
          in_trash: '{{trash}}'
          start_cursor: '{{cursor}}'
          sorts: [{timestamp: created_time, direction: '{{order}}'}]
    examples:
      - 'query the data source {{source}}'
      - 'list the rows of the notion data source {{source}}'
      - 'show {{limit}} entries from {{source}}'
      - '查询数据源 {{source}}'

  notion.source:
    description: Show the columns and details of a Notion data source
    effect: safe
    parameters:
      source:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The data source's id
    mcp_tools:
      - {server: notion, tool: API-retrieve-a-data-source, arguments: {data_source_id: '{{source.id}}'}}
    examples:
      - 'show the schema of the data source {{source}}'
      - 'get the notion data source {{source}}'
      - 'what columns does data source {{source}} have'
      - '查看数据源 {{source}} 的结构'

  notion.database:
    description: Show a Notion database's details and its data sources
    effect: safe
    parameters:
      database:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The database's id or link
    mcp_tools:
      - {server: notion, tool: API-retrieve-a-database, arguments: {database_id: '{{database.id}}'}}
    examples:
      - 'get the notion database {{database}}'
      - 'details of database {{database}}'
      - 'which data sources does database {{database}} have'
      - '获取 Notion 数据库 {{database}}'

  notion.update_source:
    description: 'Rename a Notion data source, or change its description'
    effect: write
    parameters:
      source:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The data source's id
      title: {format: text, description: The title}
      description: {format: text, description: The description}
    mcp_tools:
      - server: notion
        tool: API-update-a-data-source
        arguments:
          data_source_id: '{{source.id}}'
          title: [{text: {content: '{{title}}'}}]
          description: [{text: {content: '{{description}}'}}]
    examples:
      - 'rename the data source {{source}} to {{title}}'
      - 'set the description of data source {{source}} to {{description}}'
      - 'update the notion data source {{source}}'
      - '把数据源 {{source}} 改名为 {{title}}'

  notion.create_source:
    description: Create a Notion data source under a page
    effect: write
    parameters:
      parent:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The page to put it under
      title: {format: text, description: The title}
      columns: {type: object, default: {Name: {title: {}}}, description: 'Its properties, in Notion''s JSON'}
    mcp_tools:
      - server: notion
        tool: API-create-a-data-source
        arguments:
          properties: '{{columns}}'
          parent: {page_id: '{{parent.id}}'}
          title: [{text: {content: '{{title}}'}}]
    examples:
      - 'create a data source {{title}} under {{parent}}'
      - 'new notion database called {{title}} in page {{parent}}'
      - 'add a data source to page {{parent}}'
      - '在 {{parent}} 下新建数据源 {{title}}'

  notion.templates:
    description: List the templates of a Notion data source
    effect: safe
    parameters:
      source:
        format: word
        pattern: '(?P<id>[0-9a-f]{32}|^[\w-]+$)'
        required: true
        description: The data source's id
      limit: {type: integer, minimum: 1, description: How many at most}
      cursor: {format: word, description: The cursor of the next page}
    mcp_tools:
      - server: notion
        tool: API-list-data-source-templates
        arguments: {data_source_id: '{{source.id}}', page_size: '{{limit}}', start_cursor: '{{cursor}}'}
    examples:
      - 'list the templates of data source {{source}}'
      - 'what templates does {{source}} have'
      - 'notion templates in {{source}}'
      - '列出数据源 {{source}} 的模板'

  notion.users:
    description: List the people in the Notion workspace
    effect: safe
    parameters:
      limit: {type: integer, minimum: 1, description: How many at most}
      cursor: {format: word, description: The cursor of the next page}
    mcp_tools:
      - server: notion
        tool: API-get-users
        arguments: {page_size: '{{limit}}', start_cursor: '{{cursor}}'}
        show: {from: results, fields: [id, name, type, person.email]}
    examples: [list the notion users, who is in the notion workspace, 'show {{limit}} notion members', 列出 Notion 用户]

  notion.user:
    description: Show one Notion user
    effect: safe
    parameters:
      user: {format: word, required: true, description: The user's id}
    mcp_tools:
      - {server: notion, tool: API-get-user, arguments: {user_id: '{{user}}'}, show: [id, name, type, person.email]}
    examples:
      - 'get the notion user {{user}}'
      - 'who is notion user {{user}}'
      - 'look up user {{user}} in notion'
      - '查看 Notion 用户 {{user}}'

  notion.me:
    description: Show the bot user that the Notion token belongs to
    effect: safe
    mcp_tools:
      - {server: notion, tool: API-get-self, arguments: {}}
    examples: [who am I in notion, show the notion bot user, which notion integration is this, 我在 Notion 里是谁]
