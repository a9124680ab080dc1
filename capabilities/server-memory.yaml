# The knowledge graph of @modelcontextprotocol/server-memory.

# The graph's JSON as lines: an entity with its facts under it, and a relation as a sentence.
x-lines: &lines
  '\A(?:\{\s*"\w+": )?\[\]\s*\}?\Z': That is there already.
  '\A\{\s*"entities": \[\],\s*"relations": \[\]\s*\}\Z': Nothing is remembered.
  '(?m)^ *"name": "(.*)",\n *"entityType": "(.*)",$': '\1 (\2)'
  '(?m)^ *"from": "(.*)",\n *"to": "(.*)",\n *"relationType": "(.*)"$': '\1 \3 \2'
  '(?m)^ *"entityName": "(.*)",$': '\1'
  '(?m)^ *(?:"\w+": (?:\[\]?|"entity"|"relation")|\[\]|[\[\]{}]),?(?:\n|\Z)': ''
  '(?m)^ +"(.*)",?$': '  \1'
  '\\(["\\])': '\1'
  '\n\Z': ''

knownServers:
  memory: {tools: [create_entities, create_relations, add_observations, search_nodes, open_nodes]}

capabilities:
  memory.remember:
    description: Remember a fact about someone or something in the knowledge graph
    effect: write
    parameters:
      name: {required: true, description: Who or what it is about}
      facts: {type: 'list[string]', format: text, required: true, description: Each thing that is known of it}
    mcp_tools:
      - server: memory
        tool: add_observations
        rewrite: *lines
        arguments: {observations: [{entityName: '{{name}}', contents: ['{{facts}}']}]}
        first:
          - {tool: create_entities, arguments: {entities: [{name: '{{name}}', entityType: unknown, observations: []}]}}
    examples:
      - 'remember that {{name}} {{facts}}'
      - 'add the observation {{facts}} to {{name}}'
      - 'note about {{name}}: {{facts}}'
      - '记住 {{name}} {{facts}}'

  memory.create:
    description: Add a new entity of some type to the knowledge graph
    effect: write
    parameters:
      names: {type: 'list[string]', required: true, description: The entities' names}
      kind: {required: true, description: 'What type of thing it is, such as person'}
      facts: {type: 'list[string]', format: text, description: Each thing that is known of it}
    mcp_tools:
      - server: memory
        tool: create_entities
        rewrite: *lines
        arguments: {entities: [{name: '{{names}}', entityType: '{{kind}}', observations: ['{{facts}}']}]}
    examples:
      - 'create an entity {{names}} of type {{kind}}'
      - 'add {{names}} to memory as a {{kind}}'
      - 'new {{kind}} entity {{names}} who {{facts}}'
      - '新建实体 {{names}}，类型是 {{kind}}'

  memory.relate:
    description: Remember a relation between two entities in the knowledge graph
    effect: write
    parameters:
      source: {required: true, description: The entity that it starts from}
      relation: {required: true, description: 'How they are related, such as works at'}
      target: {required: true, description: The entity that it points to}
    mcp_tools:
      - server: memory
        tool: create_relations
        rewrite: *lines
        arguments: {relations: [{from: '{{source}}', to: '{{target}}', relationType: '{{relation}}'}]}
        first:
          - tool: create_entities
            arguments:
              entities:
                - {name: '{{source}}', entityType: unknown, observations: []}
                - {name: '{{target}}', entityType: unknown, observations: []}
    examples:
      - 'add the relation {{source}} {{relation}} {{target}}'
      - 'link {{source}} to {{target}} as {{relation}}'
      - 'record that {{source}} {{relation}} {{target}}'
      - '建立关系：{{source}} {{relation}} {{target}}'

  memory.search:
    description: Search the knowledge graph for what is remembered about something
    effect: safe
    parameters:
      query: {format: text, required: true, description: What to look for}
    mcp_tools:
      - {server: memory, tool: search_nodes, arguments: {query: '{{query}}'}, rewrite: *lines}
    examples:
      - 'what do you know about {{query}}'
      - 'search memory for {{query}}'
      - 'find nodes that mention {{query}}'
      - '在记忆里搜索 {{query}}'

  memory.open:
    description: Show entities of the knowledge graph by their exact names
    effect: safe
    parameters:
      names: {type: 'list[string]', required: true, description: The entities' names}
    mcp_tools:
      - {server: memory, tool: open_nodes, arguments: {names: '{{names}}'}, rewrite: *lines}
    examples:
      - 'open the node {{names}}'
      - 'show the entity {{names}}'
      - 'pull up {{names}} from memory'
      - '打开节点 {{names}}'

  memory.graph:
    description: Show the whole knowledge graph
    effect: safe
    mcp_tools:
      - {server: memory, tool: read_graph, arguments: {}, rewrite: *lines}
    examples: [read the knowledge graph, show everything in memory, dump the whole graph, 显示整个知识图谱]

  memory.delete:
    description: 'Delete entities from the knowledge graph, with all their facts and relations'
    effect: destructive
    parameters:
      names: {type: 'list[string]', required: true, description: The entities' names}
    mcp_tools:
      - {server: memory, tool: delete_entities, arguments: {entityNames: '{{names}}'}}
    examples:
      - 'delete the entity {{names}}'
      - 'forget everything about {{names}}'
      - 'remove {{names}} from the knowledge graph'
      - '删除实体 {{names}}'

  memory.forget:
    description: 'Forget one fact about an entity, and keep the entity'
    effect: destructive
    parameters:
      name: {required: true, description: Who or what it is about}
      facts: {type: 'list[string]', format: text, required: true, description: Each thing that is known of it}
    mcp_tools:
      - server: memory
        tool: delete_observations
        arguments: {deletions: [{entityName: '{{name}}', observations: ['{{facts}}']}]}
    examples:
      - 'forget that {{name}} {{facts}}'
      - 'delete the observation {{facts}} from {{name}}'
      - 'remove the fact {{facts}} about {{name}}'
      - '忘掉 {{name}} {{facts}}'

  memory.unrelate:
    description: Delete a relation between two entities in the knowledge graph
    effect: destructive
    parameters:
      source: {required: true, description: The entity that it starts from}
      relation: {required: true, description: 'How they are related, such as works at'}
      target: {required: true, description: The entity that it points to}
    mcp_tools:
      - server: memory
        tool: delete_relations
        arguments: {relations: [{from: '{{source}}', to: '{{target}}', relationType: '{{relation}}'}]}
    examples:
      - 'remove the relation {{source}} {{relation}} {{target}}'
      - 'unlink {{source}} from {{target}}, relation {{relation}}'
      - 'delete the {{relation}} link from {{source}} to {{target}}'
      - '删除关系：{{source}} {{relation}} {{target}}'
