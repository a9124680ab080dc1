x-psql: &psql
  when: {program: psql}
  hint: Install the PostgreSQL client, psql.
  as_tool: confirm
x-server: &server
  host: {format: word, pattern: '^(?![^:]+:\d+$)(?!.*://)[^@]+$', expects: a server's name alone, flag: -h, description: The server}
  port: {type: integer, minimum: 1, maximum: 65535, flag: -p, description: Its port}
  user: {format: word, flag: -U, description: The user to connect as}
x-database: &database {format: word, flag: -d, description: "The database, or its URL"}
# An MCP server is tied to one database.
x-own: &its-own-database {not: [{parameter: database}, {parameter: host}, {parameter: port}, {parameter: user}]}
x-name: &name {format: word, required: true, description: The database}
x-bare-name: &bare-name {<<: *name, pattern: '^[^=/]+$', expects: a database's name alone}
x-table: &table {format: word, pattern: '\A[\w.]+\Z', description: The table}

rules:
  sql-loses-data:
    when:
      parameter:
        sql:
          - "*[Dd][Rr][Oo][Pp][!a-zA-Z0-9_]*"
          - "*[Dd][Ee][Ll][Ee][Tt][Ee][!a-zA-Z0-9_]*"
          - "*[Tt][Rr][Uu][Nn][Cc][Aa][Tt][Ee][!a-zA-Z0-9_]*"
          - "*[Uu][Pp][Dd][Aa][Tt][Ee][!a-zA-Z0-9_]*"
          - "*[Aa][Ll][Tt][Ee][Rr][!a-zA-Z0-9_]*"
          - '\[!dl]*'  # psql's own commands run programs and write files
    action: confirm
    message: This statement may remove or replace data.

capabilities:
  postgres.connect:
    <<: *psql
    description: Open a psql prompt on a PostgreSQL database
    examples: ["connect to the postgres database {{database}}", psql, open a postgres shell, "连接数据库 {{database}}"]
    as_tool: never
    parameters: {database: *database, <<: *server}
    scripts:
      - psql {{host}} {{port}} {{user}} {{database}}

  postgres.query:
    <<: *psql
    description: Run an SQL statement on a PostgreSQL database
    examples: ["run the query {{sql}} on {{database}}", "psql -c {{sql}}", "execute {{sql}} in postgres", "在数据库 {{database}} 执行 {{sql}}"]
    parameters:
      sql: {format: text, required: true, flag: -c, description: The statement}
      database: *database
      csv: {type: boolean, flag: --csv, description: Print the rows as CSV}
      <<: *server
    rules: [sql-loses-data]
    mcp_tools:
      - {server: postgres-mcp, tool: execute_sql, arguments: {sql: "{{sql}}"}, show: "*", when: *its-own-database}
      - {server: postgres, tool: query, arguments: {sql: "{{sql}}"}, show: "*", when: *its-own-database}
    scripts:
      - psql {{host}} {{port}} {{user}} {{database}} {{csv}} {{sql}}

  postgres.list:
    <<: *psql
    description: List PostgreSQL's databases, tables, users, indexes or running queries
    examples: ["list the postgres {{kind}}", "show the {{kind}} in the database {{database}}", "which {{kind}} does postgres have", "列出 postgres 的 {{kind}}"]
    effect: safe
    parameters:
      kind:
        flag:
          tables: -c '\dt+'
          databases: -l
          sizes: -c '\l+'
          users: -c '\du'
          schemas: -c '\dn'
          indexes: -c '\di'
          views: -c '\dv'
          extensions: -c '\dx'
          queries: -c 'select pid, usename, datname, state, query from pg_stat_activity where datname is not null'
        default: tables
        description: What to list
      schema: {format: word, description: Only this schema}
      database: *database
      <<: *server
    mcp_tools:
      - server: postgres-mcp
        tool: list_schemas
        arguments: {}
        show: "*"
        when: {<<: *its-own-database, parameter: {kind: schemas}}
      - server: postgres-mcp
        tool: list_objects
        arguments: {schema_name: "{{schema}}", object_type: "{{kind}}"}
        defaults: {schema: public}
        show: "*"
        values: {kind: {tables: table, views: view, extensions: extension}}
        when: {<<: *its-own-database, parameter: {kind: [tables, views, extensions]}}
    scripts:
      - psql {{host}} {{port}} {{user}} {{database}} {{kind}}

  postgres.table:
    <<: *psql
    description: Show a PostgreSQL table's columns, its first rows, or how many it has
    examples: ["describe the table {{table}}", "columns of the postgres table {{table}}", "schema of table {{table}} in {{database}}", "查看表 {{table}} 的结构"]
    effect: safe
    parameters:
      table: {<<: *table, required: true, pattern: '\A(?:(?P<schema>\w+)\.)?(?P<name>[\w.]+)\Z'}
      show: {choices: [columns, rows, count], default: columns, description: What to show}
      database: *database
      <<: *server
    mcp_tools:
      - server: postgres-mcp
        tool: get_object_details
        arguments: {schema_name: "{{table.schema}}", object_name: "{{table.name}}"}
        when: {<<: *its-own-database, parameter: {show: columns, table: "*.*"}}
      - server: postgres-mcp
        tool: get_object_details
        arguments: {schema_name: public, object_name: "{{table}}"}
        when: {<<: *its-own-database, parameter: {show: columns}}
    scripts:
      - {run: "psql {{host}} {{port}} {{user}} {{database}} -c 'select * from {{table}} limit 20'", when: {parameter: {show: rows}}}
      - {run: "psql {{host}} {{port}} {{user}} {{database}} -c 'select count(*) from {{table}}'", when: {parameter: {show: count}}}
      - psql {{host}} {{port}} {{user}} {{database}} -c '\d {{table}}'

  postgres.dump:
    <<: *psql
    when: {program: pg_dump}
    description: Back up a PostgreSQL database to a new file
    examples: ["dump the database {{database}}", "pg_dump {{database}} to {{destination}}", "back up the postgres database {{database}}", "备份数据库 {{database}}"]
    parameters:
      database: *name
      destination: {type: path, output: true, default: "{{database}}-{{Date}}.sql", description: The new file}
      only: {flag: {schema: --schema-only, data: --data-only}, description: Only this part}
      table: {<<: *table, flag: -t, description: Only this table}
      <<: *server
    rules: [output-is-new]
    undo: {paths: "{{destination}}"}
    scripts:
      - pg_dump {{host}} {{port}} {{user}} {{only}} {{table}} -f {{destination}} {{database}}

  postgres.restore:
    <<: *psql
    description: Run an SQL file, or restore a dump, into a PostgreSQL database
    examples: ["restore {{path}} into the database {{database}}", "psql -f {{path}}", "run the sql file {{path}} on {{database}}", "把 {{path}} 导入数据库 {{database}}"]
    effect: destructive
    parameters:
      path: {type: path, exists: file, required: true, extensions: [sql, dump], description: The SQL file or dump}
      database: *database
      <<: *server
    preview: grep -IiE '^\s*(drop|delete|truncate|update|alter|create|copy) ' {{path}}
    scripts:
      - {run: "pg_restore {{host}} {{port}} {{user}} {{database}} {{path}}", when: {parameter: {path: ["*.dump", "*.backup", "*.tar"]}}}
      - psql {{host}} {{port}} {{user}} {{database}} -v ON_ERROR_STOP=1 -f {{path}}

  postgres.create_database:
    <<: *psql
    when: {program: createdb}
    description: Create a PostgreSQL database
    examples: ["create a postgres database called {{name}}", "createdb {{name}}", "make a new empty database {{name}} in postgres", "新建 postgres 数据库 {{name}}"]
    parameters: {name: *bare-name, owner: {format: word, flag: -O, description: The user who owns it}, <<: *server}
    scripts:
      - createdb {{host}} {{port}} {{user}} {{owner}} {{name}}

  postgres.drop_database:
    <<: *psql
    when: {program: dropdb}
    description: Delete a PostgreSQL database with all its data
    examples: ["drop the postgres database {{name}}", "dropdb {{name}}", "delete the database {{name}} from postgres", "删除 postgres 数据库 {{name}}"]
    effect: destructive
    parameters: {name: *bare-name, <<: *server}
    preview: {run: "psql -w {{host}} {{port}} {{user}} -d {{name}} -c '\\dt+'", timeout: 10}
    scripts:
      - dropdb {{host}} {{port}} {{user}} {{name}}
