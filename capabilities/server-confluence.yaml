# Confluence, through mcp-atlassian.

knownServers:
  confluence: {tools: [confluence_search, confluence_get_page]}

capabilities:
  confluence.search:
    description: Search Confluence
    effect: safe
    parameters:
      query: {format: text, required: true, description: 'Words to look for, or a CQL query'}
      limit: {type: integer, minimum: 1, description: How many at most}
      spaces: {type: 'list[string]', format: word, description: Only these spaces}
    mcp_tools:
      - server: confluence
        tool: confluence_search
        arguments: {query: '{{query}}', limit: '{{limit}}', spaces_filter: '{{spaces}}'}
        show: [id, title, space.key, url]
    examples:
      - 'search confluence for {{query}}'
      - 'find wiki pages about {{query}}'
      - 'look up {{query}} in the {{spaces}} space'
      - '在 Confluence 搜索 {{query}}'

  confluence.page:
    description: 'Read a Confluence page, by its id or by its title and space'
    effect: safe
    parameters:
      page: {format: word, description: The page's id}
      title: {format: text, description: The page's title}
      space: {format: word, description: The space's key}
      markdown: {type: boolean, description: 'Convert it to Markdown, or keep the raw HTML'}
      metadata: {type: boolean, description: 'Include its dates, version and labels'}
    mcp_tools:
      - server: confluence
        tool: confluence_get_page
        arguments:
          page_id: '{{page}}'
          title: '{{title}}'
          space_key: '{{space}}'
          convert_to_markdown: '{{markdown}}'
          include_metadata: '{{metadata}}'
    examples:
      - 'show the confluence page {{page}}'
      - 'read the page {{title}} in space {{space}}'
      - 'open wiki page {{page}}'
      - '查看 Confluence 页面 {{page}}'

  confluence.children:
    description: List the child pages of a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
      bodies: {type: boolean, description: Include each page's content}
      folders: {type: boolean, description: Include folders}
    mcp_tools:
      - server: confluence
        tool: confluence_get_page_children
        arguments:
          parent_id: '{{page}}'
          limit: '{{limit}}'
          start: '{{start}}'
          include_content: '{{bodies}}'
          include_folders: '{{folders}}'
    examples:
      - 'list the child pages of {{page}}'
      - 'what pages are under confluence page {{page}}'
      - 'subpages of {{page}}'
      - '列出页面 {{page}} 的子页面'

  confluence.tree:
    description: Show the tree of pages in a Confluence space
    effect: safe
    parameters:
      space: {format: word, required: true, description: The space's key}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: confluence
        tool: confluence_get_space_page_tree
        arguments: {space_key: '{{space}}', limit: '{{limit}}'}
    examples:
      - 'show the page tree of space {{space}}'
      - 'list all pages in the {{space}} space'
      - 'how is the confluence space {{space}} organized'
      - '查看空间 {{space}} 的页面树'

  confluence.create:
    description: Create a Confluence page
    effect: write
    parameters:
      space: {format: word, required: true, description: The space's key}
      title: {format: text, required: true, description: The page's title}
      content: {format: text, description: 'The content, in Markdown'}
      parent: {format: word, description: The parent page's id}
      file: {type: path, exists: file, description: A file that holds the content}
      emoji: {format: word, description: An emoji for its icon}
      format: {choices: [markdown, wiki, storage], description: The content's format}
    mcp_tools:
      - server: confluence
        tool: confluence_create_page
        arguments:
          space_key: '{{space}}'
          title: '{{title}}'
          content: '{{content}}'
          parent_id: '{{parent}}'
          content_file: '{{file}}'
          emoji: '{{emoji}}'
          content_format: '{{format}}'
    examples:
      - 'create a confluence page {{title}} in {{space}}'
      - 'new wiki page called {{title}} in space {{space}} with {{content}}'
      - 'add a page {{title}} under {{parent}}'
      - '在 {{space}} 创建页面 {{title}}'

  confluence.update:
    description: Replace the title and content of a Confluence page
    effect: destructive
    parameters:
      page: {format: word, required: true, description: The page's id}
      title: {format: text, required: true, description: The page's title}
      content: {format: text, description: 'The content, in Markdown'}
      file: {type: path, exists: file, description: A file that holds the content}
      minor: {type: boolean, description: 'A minor edit, which notifies nobody'}
      note: {format: text, description: A comment for this version}
      parent: {format: word, description: The parent page's id}
    mcp_tools:
      - server: confluence
        tool: confluence_update_page
        arguments:
          page_id: '{{page}}'
          title: '{{title}}'
          content: '{{content}}'
          content_file: '{{file}}'
          is_minor_edit: '{{minor}}'
          version_comment: '{{note}}'
          parent_id: '{{parent}}'
    examples:
      - 'update the confluence page {{page}} with the title {{title}} and the content {{content}}'
      - 'rewrite wiki page {{page}} as {{content}}'
      - 'edit confluence page {{page}}'
      - '更新页面 {{page}}，标题 {{title}}，内容 {{content}}'

  confluence.update_section:
    description: Replace one section of a Confluence page
    effect: write
    parameters:
      page: {format: word, required: true, description: The page's id}
      heading: {required: true, description: The section's heading}
      content: {format: text, required: true, description: 'The content, in Markdown'}
      minor: {type: boolean, description: 'A minor edit, which notifies nobody'}
      note: {format: text, description: A comment for this version}
    mcp_tools:
      - server: confluence
        tool: confluence_update_page_section
        arguments:
          page_id: '{{page}}'
          heading_text: '{{heading}}'
          new_content: '{{content}}'
          is_minor_edit: '{{minor}}'
          version_comment: '{{note}}'
    examples:
      - 'replace the section {{heading}} of page {{page}} with {{content}}'
      - 'update the {{heading}} section on confluence page {{page}}'
      - 'under the heading {{heading}} of {{page}} write {{content}}'
      - '把页面 {{page}} 的 {{heading}} 一节改为 {{content}}'

  confluence.delete:
    description: Delete a Confluence page
    effect: destructive
    parameters:
      page: {format: word, required: true, description: The page's id}
    mcp_tools:
      - {server: confluence, tool: confluence_delete_page, arguments: {page_id: '{{page}}'}}
    examples:
      - 'delete the confluence page {{page}}'
      - 'remove wiki page {{page}}'
      - 'get rid of page {{page}} in confluence'
      - '删除 Confluence 页面 {{page}}'

  confluence.move:
    description: Move a Confluence page to another parent or space
    effect: write
    parameters:
      page: {format: word, required: true, description: The page's id}
      parent: {format: word, description: The parent page's id}
      space: {format: word, description: The space's key}
      position: {choices: [append, above, below], description: 'Inside the target, or beside it'}
    mcp_tools:
      - server: confluence
        tool: confluence_move_page
        arguments:
          page_id: '{{page}}'
          target_parent_id: '{{parent}}'
          target_space_key: '{{space}}'
          position: '{{position}}'
    examples:
      - 'move the confluence page {{page}} under {{parent}}'
      - 'move page {{page}} to the space {{space}}'
      - 'reparent wiki page {{page}}'
      - '把页面 {{page}} 移到 {{parent}} 下'

  confluence.copy:
    description: Copy a Confluence page
    effect: write
    parameters:
      page: {format: word, required: true, description: The page's id}
      space: {format: word, required: true, description: The space's key}
      title: {format: text, required: true, description: The page's title}
      parent: {format: word, description: The parent page's id}
      attachments: {type: boolean, description: Copy its attachments too}
    mcp_tools:
      - server: confluence
        tool: confluence_copy_page
        arguments:
          source_page_id: '{{page}}'
          destination_space_key: '{{space}}'
          new_title: '{{title}}'
          destination_parent_id: '{{parent}}'
          copy_attachments: '{{attachments}}'
    examples:
      - 'copy the page {{page}} to {{space}} as {{title}}'
      - 'duplicate confluence page {{page}}'
      - 'clone wiki page {{page}} into space {{space}}'
      - '把页面 {{page}} 复制到 {{space}}，标题 {{title}}'

  confluence.comments:
    description: List the comments on a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
    mcp_tools:
      - {server: confluence, tool: confluence_get_comments, arguments: {page_id: '{{page}}'}}
    examples:
      - 'show the comments on confluence page {{page}}'
      - 'what did people say on wiki page {{page}}'
      - 'comments of page {{page}}'
      - '查看页面 {{page}} 的评论'

  confluence.comment:
    description: Comment on a Confluence page
    effect: write
    parameters:
      page: {format: word, required: true, description: The page's id}
      text: {format: text, required: true, description: The comment}
    mcp_tools:
      - {server: confluence, tool: confluence_add_comment, arguments: {page_id: '{{page}}', body: '{{text}}'}}
    examples:
      - 'comment {{text}} on confluence page {{page}}'
      - 'add a comment to wiki page {{page}}: {{text}}'
      - 'leave a note on page {{page}} saying {{text}}'
      - '在页面 {{page}} 评论 {{text}}'

  confluence.reply:
    description: Reply to a comment in Confluence
    effect: write
    parameters:
      comment: {format: word, required: true, description: The id of the comment to answer}
      text: {format: text, required: true, description: The comment}
    mcp_tools:
      - server: confluence
        tool: confluence_reply_to_comment
        arguments: {comment_id: '{{comment}}', body: '{{text}}'}
    examples:
      - 'reply {{text}} to the confluence comment {{comment}}'
      - 'answer comment {{comment}} with {{text}}'
      - 'respond to wiki comment {{comment}}: {{text}}'
      - '回复评论 {{comment}}：{{text}}'

  confluence.inline_comments:
    description: List the inline comments on a Confluence page's text
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
    mcp_tools:
      - {server: confluence, tool: confluence_get_inline_comments, arguments: {page_id: '{{page}}'}}
    examples:
      - 'show the inline comments on page {{page}}'
      - 'list the annotations of confluence page {{page}}'
      - 'inline feedback on {{page}}'
      - '查看页面 {{page}} 的行内评论'

  confluence.comment_inline:
    description: Comment on some words of a Confluence page
    effect: write
    parameters:
      page: {format: word, required: true, description: The page's id}
      selection: {format: text, required: true, description: The exact words to attach it to}
      text: {format: text, required: true, description: The comment}
    mcp_tools:
      - server: confluence
        tool: confluence_add_inline_comment
        arguments: {page_id: '{{page}}', text_selection: '{{selection}}', body: '{{text}}'}
    examples:
      - 'add the inline comment {{text}} on {{selection}} in page {{page}}'
      - 'highlight {{selection}} on page {{page}} and comment {{text}}'
      - 'annotate {{selection}} in confluence page {{page}}'
      - '在页面 {{page}} 的 {{selection}} 处批注 {{text}}'

  confluence.labels:
    description: List the labels of a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
    mcp_tools:
      - {server: confluence, tool: confluence_get_labels, arguments: {page_id: '{{page}}'}}
    examples:
      - 'show the labels of page {{page}}'
      - 'how is confluence page {{page}} tagged'
      - 'labels on wiki page {{page}}'
      - '查看页面 {{page}} 的标签'

  confluence.label:
    description: Add a label to a Confluence page
    effect: write
    parameters:
      page: {format: word, required: true, description: The page's id}
      label: {format: word, required: true, description: The label}
    mcp_tools:
      - {server: confluence, tool: confluence_add_label, arguments: {page_id: '{{page}}', name: '{{label}}'}}
    examples:
      - 'add the label {{label}} to page {{page}}'
      - 'tag confluence page {{page}} as {{label}}'
      - 'label wiki page {{page}} {{label}}'
      - '给页面 {{page}} 加标签 {{label}}'

  confluence.users:
    description: Find people in Confluence
    effect: safe
    parameters:
      query: {format: text, required: true, description: 'A name, or a CQL query'}
      limit: {type: integer, minimum: 1, description: How many at most}
      group: {format: word, description: The group to look in}
    mcp_tools:
      - server: confluence
        tool: confluence_search_user
        arguments: {query: '{{query}}', limit: '{{limit}}', group_name: '{{group}}'}
    examples:
      - 'find the confluence user {{query}}'
      - 'search confluence users for {{query}}'
      - 'look up {{query}} among the wiki''s people'
      - '搜索 Confluence 用户 {{query}}'

  confluence.version:
    description: Read an earlier version of a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
      version: {type: integer, minimum: 1, required: true, description: The version's number}
      markdown: {type: boolean, description: 'Convert it to Markdown, or keep the raw HTML'}
    mcp_tools:
      - server: confluence
        tool: confluence_get_page_history
        arguments: {page_id: '{{page}}', version: '{{version}}', convert_to_markdown: '{{markdown}}'}
    examples:
      - 'show version {{version}} of page {{page}}'
      - 'what did confluence page {{page}} say in version {{version}}'
      - 'old revision {{version}} of wiki page {{page}}'
      - '查看页面 {{page}} 的第 {{version}} 版'

  confluence.diff:
    description: Compare two versions of a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
      old: {type: integer, minimum: 1, required: true, description: The earlier version}
      new: {type: integer, minimum: 1, required: true, description: The later version}
    mcp_tools:
      - server: confluence
        tool: confluence_get_page_diff
        arguments: {page_id: '{{page}}', from_version: '{{old}}', to_version: '{{new}}'}
    examples:
      - 'diff versions {{old}} and {{new}} of page {{page}}'
      - 'what changed in confluence page {{page}} between version {{old}} and {{new}}'
      - 'compare two versions of wiki page {{page}}'
      - '比较页面 {{page}} 的版本 {{old}} 和 {{new}}'

  confluence.views:
    description: Show how often a Confluence page was viewed
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
    mcp_tools:
      - {server: confluence, tool: confluence_get_page_views, arguments: {page_id: '{{page}}'}}
    examples:
      - 'how many views does page {{page}} have'
      - 'view statistics of confluence page {{page}}'
      - 'is anyone reading wiki page {{page}}'
      - '页面 {{page}} 的浏览量'

  confluence.attach:
    description: Attach one file to a Confluence page
    effect: write
    parameters:
      page: {format: word, required: true, description: The page's id}
      file: {type: path, exists: file, required: true, description: The file to attach}
      note: {format: text, description: A comment on the upload}
      minor: {type: boolean, description: 'A minor edit, which notifies nobody'}
    mcp_tools:
      - server: confluence
        tool: confluence_upload_attachment
        arguments: {content_id: '{{page}}', file_path: '{{file}}', comment: '{{note}}', minor_edit: '{{minor}}'}
    examples:
      - 'attach {{file}} to confluence page {{page}}'
      - 'upload {{file}} to wiki page {{page}}'
      - 'add the file {{file}} to page {{page}}'
      - '把 {{file}} 上传到页面 {{page}}'

  confluence.attach_many:
    description: Attach several files to a Confluence page at once
    effect: write
    parameters:
      page: {format: word, required: true, description: The page's id}
      files: {type: 'list[path]', exists: file, required: true, description: The files to attach}
      note: {format: text, description: A comment on the upload}
      minor: {type: boolean, description: 'A minor edit, which notifies nobody'}
    mcp_tools:
      - server: confluence
        tool: confluence_upload_attachments
        arguments: {content_id: '{{page}}', file_paths: '{{files}}', comment: '{{note}}', minor_edit: '{{minor}}'}
    examples:
      - 'attach several files to confluence page {{page}}'
      - 'upload all of the files {{files}} to page {{page}}'
      - 'bulk upload {{files}} to wiki page {{page}}'
      - '把多个文件 {{files}} 上传到页面 {{page}}'

  confluence.attachments:
    description: List the attachments of a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
      filename: {description: Only the file of this name}
      media: {format: word, description: Only this MIME type}
      limit: {type: integer, minimum: 1, description: How many at most}
      start: {type: integer, minimum: 0, description: How many to skip}
    mcp_tools:
      - server: confluence
        tool: confluence_get_attachments
        arguments:
          content_id: '{{page}}'
          filename: '{{filename}}'
          media_type: '{{media}}'
          limit: '{{limit}}'
          start: '{{start}}'
    examples:
      - 'list the attachments of page {{page}}'
      - 'what files are attached to confluence page {{page}}'
      - 'attachments on wiki page {{page}}'
      - '列出页面 {{page}} 的附件'

  confluence.download:
    description: 'Download one Confluence attachment, by its id'
    effect: safe
    parameters:
      attachment: {format: word, required: true, description: The attachment's id}
    mcp_tools:
      - {server: confluence, tool: confluence_download_attachment, arguments: {attachment_id: '{{attachment}}'}}
    examples:
      - 'download the attachment {{attachment}}'
      - 'get confluence attachment {{attachment}}'
      - 'save the wiki file {{attachment}}'
      - '下载附件 {{attachment}}'

  confluence.download_all:
    description: Download all the attachments of a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
    mcp_tools:
      - {server: confluence, tool: confluence_download_content_attachments, arguments: {content_id: '{{page}}'}}
    examples:
      - 'download all attachments of page {{page}}'
      - 'save every file on confluence page {{page}}'
      - 'get the files from wiki page {{page}}'
      - '下载页面 {{page}} 的所有附件'

  confluence.delete_attachment:
    description: Delete a Confluence attachment for good
    effect: destructive
    parameters:
      attachment: {format: word, required: true, description: The attachment's id}
    mcp_tools:
      - {server: confluence, tool: confluence_delete_attachment, arguments: {attachment_id: '{{attachment}}'}}
    examples:
      - 'delete the attachment {{attachment}}'
      - 'remove confluence attachment {{attachment}}'
      - 'get rid of the wiki file {{attachment}}'
      - '删除附件 {{attachment}}'

  confluence.images:
    description: Get the images on a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
    mcp_tools:
      - {server: confluence, tool: confluence_get_page_images, arguments: {content_id: '{{page}}'}}
    examples:
      - 'show the images on page {{page}}'
      - 'get the pictures of confluence page {{page}}'
      - 'diagrams in wiki page {{page}}'
      - '查看页面 {{page}} 的图片'

  confluence.templates:
    description: List Confluence's page templates
    effect: safe
    parameters:
      space: {format: word, description: The space's key}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: confluence
        tool: confluence_list_page_templates
        arguments: {space_key: '{{space}}', limit: '{{limit}}'}
    examples:
      - list the confluence templates
      - 'page templates in space {{space}}'
      - what wiki templates are there
      - 列出 Confluence 模板

  confluence.template:
    description: Show one Confluence page template
    effect: safe
    parameters:
      template: {format: word, required: true, description: The template's id}
    mcp_tools:
      - {server: confluence, tool: confluence_get_page_template, arguments: {template_id: '{{template}}'}}
    examples:
      - 'show the confluence template {{template}}'
      - 'get page template {{template}}'
      - 'what is in wiki template {{template}}'
      - '查看模板 {{template}}'

  confluence.create_from_template:
    description: Create a Confluence page from a template
    effect: write
    parameters:
      space: {format: word, required: true, description: The space's key}
      title: {format: text, required: true, description: The page's title}
      template: {format: word, required: true, description: The template's id}
      parent: {format: word, description: The parent page's id}
    mcp_tools:
      - server: confluence
        tool: confluence_create_page_from_template
        arguments: {space_key: '{{space}}', title: '{{title}}', template_id: '{{template}}', parent_id: '{{parent}}'}
    examples:
      - 'create the page {{title}} in {{space}} from template {{template}}'
      - 'use template {{template}} for a new page {{title}}'
      - 'new wiki page from template {{template}}'
      - '用模板 {{template}} 在 {{space}} 创建 {{title}}'

  confluence.restrictions:
    description: Show who may view and edit a Confluence page
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
    mcp_tools:
      - {server: confluence, tool: confluence_get_page_restrictions, arguments: {page_id: '{{page}}'}}
    examples:
      - 'show the restrictions on page {{page}}'
      - 'who can edit confluence page {{page}}'
      - 'is wiki page {{page}} restricted'
      - '查看页面 {{page}} 的访问限制'

  confluence.restrict:
    description: Replace the list of who may view and edit a Confluence page
    effect: destructive
    parameters:
      page: {format: word, required: true, description: The page's id}
      readers: {type: 'list[string]', description: The users who may view it}
      reader_groups: {type: 'list[string]', description: The groups that may view it}
      editors: {type: 'list[string]', description: The users who may edit it}
      editor_groups: {type: 'list[string]', description: The groups that may edit it}
    mcp_tools:
      - server: confluence
        tool: confluence_set_page_restrictions
        arguments:
          page_id: '{{page}}'
          read_users: '{{readers}}'
          read_groups: '{{reader_groups}}'
          edit_users: '{{editors}}'
          edit_groups: '{{editor_groups}}'
    examples:
      - 'restrict page {{page}} to the group {{reader_groups}}'
      - 'only let {{editors}} edit confluence page {{page}}'
      - 'set the restrictions of wiki page {{page}}'
      - '把页面 {{page}} 限制为仅 {{reader_groups}} 可见'

  confluence.check_permission:
    description: 'Check whether someone may read, edit or delete a Confluence page'
    effect: safe
    parameters:
      page: {format: word, required: true, description: The page's id}
      user: {format: word, required: true, description: The account id of the user or group}
      operation: {choices: [read, update, delete, export], required: true, description: What they want to do}
      subject: {choices: [user, group], description: Whether it is a user or a group}
    mcp_tools:
      - server: confluence
        tool: confluence_check_content_permissions
        arguments:
          content_id: '{{page}}'
          user_identifier: '{{user}}'
          operation: '{{operation}}'
          subject_type: '{{subject}}'
    examples:
      - 'check the permission of {{user}} on page {{page}}'
      - 'does {{user}} have rights to confluence page {{page}}'
      - 'test {{user}}''s access to wiki page {{page}}'
      - '检查 {{user}} 对页面 {{page}} 的权限'

  confluence.space_permissions:
    description: List the permissions of a Confluence space
    effect: safe
    parameters:
      space: {format: word, required: true, description: The space's numeric id}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: confluence
        tool: confluence_get_space_permissions
        arguments: {space_id: '{{space}}', limit: '{{limit}}'}
    examples:
      - 'list the permissions of space {{space}}'
      - 'who has access to confluence space {{space}}'
      - 'space {{space}} permission assignments'
      - '列出空间 {{space}} 的权限'
