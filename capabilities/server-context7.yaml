# Libraries' documentation, through @upstash/context7-mcp. A library's name stands for its best match.

knownServers:
  context7: {tools: [resolve-library-id, query-docs]}

capabilities:
  context7.docs:
    description: 'Look something up in a library''s current documentation, through Context7'
    effect: safe
    parameters:
      library: {required: true, description: 'The library''s name, or its Context7 id'}
      query: {format: text, required: true, description: What to find out}
      language: {format: word, description: The programming language}
    mcp_tools:
      - server: context7
        tool: query-docs
        arguments: {libraryId: '{{library}}', query: '{{query}}', language: '{{language}}'}
        when: {parameter: {library: /*}}
      - server: context7
        tool: query-docs
        arguments: {libraryId: '{{library}}', query: '{{query}}', language: '{{language}}'}
        lookup:
          libraryId:
            tool: resolve-library-id
            arguments: {libraryName: '{{library}}', query: '{{query}}'}
            partial: true
            patterns:
              - '\A[\s\S]*?- Title: (?P<label>.+)\n- Context7-compatible library ID: (?P<value>\S+)'
              - '- Title: (?P<label>.+)\n- Context7-compatible library ID: (?P<value>\S+)'
    examples:
      - 'look up {{query}} in the {{library}} docs'
      - 'context7 docs for {{library}} about {{query}}'
      - 'what does the {{library}} documentation say about {{query}}'
      - '查 {{library}} 文档里的 {{query}}'

  context7.library:
    description: Find a library's Context7 id by its name
    effect: safe
    parameters:
      library: {required: true, description: The library's name}
      query: {format: text, description: What to find out}
    mcp_tools:
      - server: context7
        tool: resolve-library-id
        arguments: {libraryName: '{{library}}', query: '{{query}}'}
        defaults: {query: '{{library}}'}
    examples:
      - 'find the context7 id of {{library}}'
      - 'resolve the library {{library}}'
      - 'is {{library}} on context7'
      - '查找 {{library}} 的 Context7 ID'
