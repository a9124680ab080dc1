# The database of mcp-server-sqlite.

knownServers:
  sqlite: {tools: [read_query, write_query, create_table, list_tables, describe_table]}

capabilities:
  sqlite.select:
    description: Run a SELECT query on the SQLite database
    effect: safe
    parameters:
      sql: {format: text, required: true, description: The SELECT statement}
    mcp_tools:
      - {server: sqlite, tool: read_query, arguments: {query: '{{sql}}'}, show: '*'}
    examples:
      - 'run the select query {{sql}}'
      - 'query sqlite with {{sql}}'
      - 'read from the sqlite database: {{sql}}'
      - '在 sqlite 里查询 {{sql}}'

  sqlite.write:
    description: 'Change rows of the SQLite database with an INSERT, UPDATE or DELETE statement'
    effect: destructive
    parameters:
      sql: {format: text, required: true, description: 'The INSERT, UPDATE or DELETE statement'}
    mcp_tools:
      - server: sqlite
        tool: write_query
        arguments: {query: '{{sql}}'}
        rewrite: {'\A\[\{''affected_rows'': (\d+)\}\]\Z': 'Rows changed: \1'}
    examples:
      - 'run the write query {{sql}}'
      - 'change the sqlite data with {{sql}}'
      - 'apply this update to the database: {{sql}}'
      - '在 sqlite 里写入 {{sql}}'

  sqlite.new_table:
    description: Create a table in the SQLite database with a CREATE TABLE statement
    effect: write
    parameters:
      sql: {format: text, required: true, description: The CREATE TABLE statement}
    mcp_tools:
      - {server: sqlite, tool: create_table, arguments: {query: '{{sql}}'}}
    examples: ['create a sqlite table with {{sql}}', 'new table: {{sql}}', 'make a table using {{sql}}', '建表 {{sql}}']

  sqlite.tables:
    description: List the tables of the SQLite database
    effect: safe
    mcp_tools:
      - {server: sqlite, tool: list_tables, arguments: {}, show: name}
    examples: [list the tables, what tables are in the sqlite database, show sqlite tables, 列出数据库里的表]

  sqlite.describe:
    description: Show the columns of a table in the SQLite database
    effect: safe
    parameters:
      table: {format: word, required: true, description: The table}
    mcp_tools:
      - {server: sqlite, tool: describe_table, arguments: {table_name: '{{table}}'}, show: [name, type, notnull, dflt_value, pk]}
    examples:
      - 'describe the sqlite table {{table}}'
      - 'what columns does {{table}} have'
      - 'schema of the {{table}} table'
      - '查看 {{table}} 表的结构'

  sqlite.insight:
    description: Add a business insight from the data to the memo
    effect: write
    parameters:
      insight: {format: text, required: true, description: The finding}
    mcp_tools:
      - {server: sqlite, tool: append_insight, arguments: {insight: '{{insight}}'}}
    examples:
      - 'add the insight {{insight}}'
      - 'append to the memo: {{insight}}'
      - 'record a business insight: {{insight}}'
      - '记录洞察 {{insight}}'
