# The AWS documentation, through awslabs.aws-documentation-mcp-server.

knownServers:
  aws-docs: {tools: [read_documentation, search_documentation, recommend]}

capabilities:
  awsdocs.search:
    description: Search the AWS documentation
    effect: safe
    parameters:
      query: {format: text, required: true, description: What to look for}
      limit: {type: integer, minimum: 1, description: How many at most}
      products: {type: 'list[string]', description: Only these AWS services}
      guides: {type: 'list[string]', description: Only these kinds of guide}
    mcp_tools:
      - server: aws-docs
        tool: search_documentation
        arguments:
          search_phrase: '{{query}}'
          limit: '{{limit}}'
          product_types: '{{products}}'
          guide_types: '{{guides}}'
    examples:
      - 'search the aws docs for {{query}}'
      - 'what does the AWS documentation say about {{query}}'
      - 'find aws documentation on {{query}}'
      - '在 AWS 文档里搜索 {{query}}'

  awsdocs.read:
    description: Read a page of the AWS documentation
    effect: safe
    parameters:
      url: {type: url, required: true, description: The page on docs.aws.amazon.com}
      length: {type: integer, minimum: 1, description: How many characters at most}
      start: {type: integer, minimum: 0, description: The character to start at}
    mcp_tools:
      - server: aws-docs
        tool: read_documentation
        arguments: {url: '{{url}}', max_length: '{{length}}', start_index: '{{start}}'}
    examples:
      - 'read the aws doc {{url}}'
      - 'show the AWS documentation page {{url}}'
      - 'get {{url}} from the aws docs as markdown'
      - '阅读 AWS 文档 {{url}}'

  awsdocs.sections:
    description: Read only some sections of an AWS documentation page
    effect: safe
    parameters:
      url: {type: url, required: true, description: The page on docs.aws.amazon.com}
      sections: {type: 'list[string]', required: true, description: The sections' headings}
    mcp_tools:
      - {server: aws-docs, tool: read_sections, arguments: {url: '{{url}}', section_titles: '{{sections}}'}}
    examples:
      - 'read the section {{sections}} of {{url}}'
      - 'show only {{sections}} from the aws doc {{url}}'
      - 'extract the {{sections}} section from {{url}}'
      - '只看 {{url}} 的 {{sections}} 部分'

  awsdocs.table:
    description: Find rows in a large table of an AWS documentation page
    effect: safe
    parameters:
      url: {type: url, required: true, description: The page on docs.aws.amazon.com}
      query: {format: text, required: true, description: What the rows must contain}
      section: {description: The heading above the table}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - server: aws-docs
        tool: search_table
        arguments: {url: '{{url}}', query: '{{query}}', section_title: '{{section}}', max_rows: '{{limit}}'}
    examples:
      - 'search the table at {{url}} for {{query}}'
      - 'find the rows with {{query}} in {{url}}'
      - 'look up {{query}} in the {{section}} table of {{url}}'
      - '在 {{url}} 的表格里查 {{query}}'

  awsdocs.related:
    description: Suggest AWS documentation pages that are related to one
    effect: safe
    parameters:
      url: {type: url, required: true, description: The page on docs.aws.amazon.com}
    mcp_tools:
      - {server: aws-docs, tool: recommend, arguments: {url: '{{url}}'}}
    examples:
      - 'pages related to {{url}}'
      - 'recommend aws docs like {{url}}'
      - 'what should I read after {{url}}'
      - '推荐与 {{url}} 相关的文档'
