# What postgres-mcp adds to the capabilities in postgres.yaml, which have routes to both of these servers.

knownServers:
  postgres: {tools: [query], only: true}
  postgres-mcp: {tools: [list_schemas, list_objects, get_object_details, explain_query]}

rules:
  explain-runs-it:
    when: {parameter: {analyze: true}}
    action: confirm
    message: 'To measure the statement, it is really run.'

capabilities:
  postgres.explain:
    description: Show PostgreSQL's plan for a query
    effect: safe
    parameters:
      sql: {format: text, pattern: '\A[^;]+;?\s*\Z', required: true, description: One statement}
      analyze: {type: boolean, description: 'Run it, for real timings'}
    mcp_tools:
      - {server: postgres-mcp, tool: explain_query, arguments: {sql: '{{sql}}', analyze: '{{analyze}}'}}
    rules: [explain-runs-it]
    examples:
      - 'explain the query {{sql}}'
      - 'show the postgres query plan for {{sql}}'
      - 'how would postgres run {{sql}}'
      - '查看 {{sql}} 的执行计划'

  postgres.health:
    description: Check the health of a PostgreSQL database
    effect: safe
    parameters:
      check:
        choices: [index, connection, vacuum, sequence, replication, buffer, constraint, all]
        description: Only this check
    mcp_tools:
      - {server: postgres-mcp, tool: analyze_db_health, arguments: {health_type: '{{check}}'}}
    examples:
      - check the health of the postgres database
      - postgres health check
      - is anything wrong with the database
      - 检查 postgres 的健康状况

  postgres.slow_queries:
    description: List PostgreSQL's slowest or heaviest queries
    effect: safe
    parameters:
      sort: {choices: [total_time, mean_time, resources], description: What to rank them by}
      limit: {type: integer, minimum: 1, description: How many at most}
    mcp_tools:
      - {server: postgres-mcp, tool: get_top_queries, arguments: {sort_by: '{{sort}}', limit: '{{limit}}'}}
    examples:
      - show the slowest postgres queries
      - 'top {{limit}} queries in the database'
      - which queries load the database most
      - 查看最慢的查询

  postgres.suggest_indexes:
    description: 'Suggest indexes for a PostgreSQL database''s workload, or for some queries'
    effect: safe
    parameters:
      queries: {type: 'list[string]', format: text, description: Only for these queries}
      megabytes: {type: integer, minimum: 1, description: 'The most that the indexes may take, in MB'}
    mcp_tools:
      - server: postgres-mcp
        tool: analyze_query_indexes
        arguments: {queries: '{{queries}}', max_index_size_mb: '{{megabytes}}'}
        when: {parameter: queries}
      - {server: postgres-mcp, tool: analyze_workload_indexes, arguments: {max_index_size_mb: '{{megabytes}}'}}
    examples:
      - suggest indexes for the database
      - 'which index would speed up {{queries}}'
      - recommend postgres indexes
      - 推荐需要的索引
