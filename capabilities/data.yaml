# Data files, as spreadsheets and people save them.
capabilities:
  data.preview:
    description: Show the first rows of a CSV or JSON file as a table
    effect: safe
    priority: medium
    parameters:
      path: &table
        type: path
        exists: file
        extensions: [.csv, .tsv, .json, .jsonl, .ndjson]
        required: true
        description: The data file
      count: {type: integer, minimum: 1, default: 10, description: How many rows to show}
    scripts:
      - "{{Python}} -EP -m router.tools.data preview --count={{count}} -- {{path}}"
    examples:
      - preview {{path}}
      - "{{path}} as a table"
      - first {{count}} rows of {{path}}
      - 预览 {{path}} 的数据

  data.stats:
    description: Show the row count and column statistics of a data file
    effect: safe
    priority: medium
    parameters:
      path: *table
    scripts:
      - "{{Python}} -EP -m router.tools.data stats -- {{path}}"
    examples:
      - show statistics for {{path}}
      - how many rows are in {{path}}
      - min, max and mean of each column in {{path}}
      - "{{path}} 的统计信息"

  data.select:
    description: Filter and sort the rows of a CSV or JSON table, and pick columns by name
    effect: safe
    priority: medium
    parameters:
      path: *table
      columns: {type: "list[string]", description: The columns to show}
      where: &where {description: The column to filter on}
      equals: &equals {format: text, description: The value that it has}
      differs: &differs {format: text, description: The value that it doesn't have}
      contains: &contains {format: text, description: Text that it contains}
      above: &above {type: number, description: More than this}
      below: &below {type: number, description: Less than this}
      at_least: &least {type: number, description: This or more}
      at_most: &most {type: number, description: This or less}
      sort_by: {description: The column to sort by}
      descending: {type: boolean, description: Highest first}
      unique: {type: boolean, flag: --unique, description: Distinct values only}
      count: {type: integer, minimum: 1, description: How many rows to show}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.data select --columns={{columns}} --where={{where}} --equals={{equals}}
        --differs={{differs}} --contains={{contains}} --above={{above}} --below={{below}} --at-least={{at_least}}
        --at-most={{at_most}} --sort-by={{sort_by}} --descending={{descending}} {{unique}} --count={{count}} -- {{path}}
    examples:
      - rows of {{path}} where {{where}} is {{equals}}
      - show the {{columns}} column of {{path}}
      - sort the table {{path}} by {{sort_by}}
      - 筛选 {{path}} 里 {{where}} 大于 {{above}} 的行

  data.aggregate:
    description: Sum, average or count a column of a CSV or JSON table, in all or by group
    effect: safe
    priority: medium
    parameters:
      path: *table
      function:
        choices: {sum: [total], mean: [average], median: [], min: [minimum], max: [maximum], count: [], distinct: []}
        default: count
        description: What to work out
      column: {description: The column to work it out for}
      group_by: {description: The column to group by}
      where: *where
      equals: *equals
      differs: *differs
      contains: *contains
      above: *above
      below: *below
      at_least: *least
      at_most: *most
    scripts:
      - >-
        {{Python}} -EP -m router.tools.data aggregate --function={{function}} --column={{column}} --group-by={{group_by}}
        --where={{where}} --equals={{equals}} --differs={{differs}} --contains={{contains}} --above={{above}}
        --below={{below}} --at-least={{at_least}} --at-most={{at_most}} -- {{path}}
    examples:
      - "{{function}} of the {{column}} column in {{path}}"
      - count the rows of {{path}} per {{group_by}}
      - "{{function}} {{column}} by {{group_by}} in {{path}}"
      - 按 {{group_by}} 分组统计 {{path}}

  data.get:
    description: Print the value of a key or path in a JSON, YAML or TOML file
    effect: safe
    priority: medium
    parameters:
      path: &document
        type: path
        exists: file
        extensions: [.json, .jsonl, .yaml, .yml, .toml]
        required: true
        description: The data file
      key: {required: true, description: "The key, or a path such as a.b[0]"}
      parent: {description: The key that it is under}
      item: {type: integer, minimum: 1, description: "Which item of the list, from 1"}
      last: {type: boolean, flag: --last, description: Of the last item}
    native: jq -r .{{key}} {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.data get --key={{key}} --parent={{parent}} --item={{item}} {{last}} -- {{path}}"
    examples:
      - get {{key}} from {{path}}
      - what is the value of {{key}} in {{path}}
      - read the {{key}} field under {{parent}} in {{path}}
      - 读取 {{path}} 里 {{key}} 的值

  data.keys:
    description: List the keys or column names of a data file, or count a JSON array's items
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: file, extensions: &any [.csv, .tsv, .json, .jsonl, .yaml, .yml, .toml], required: true,
             description: The data file}
      key: {description: The key to look under}
      show: {choices: [length, key_count, paths], description: "How many items, how many keys, or every nested path"}
    native: jq keys {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.data keys --key={{key}} --show={{show}} -- {{path}}"
    examples:
      - list the keys of {{path}}
      - what columns does {{path}} have
      - keys under {{key}} in {{path}}
      - "{{path}} 有哪些字段"

  data.jq:
    description: Run a jq filter on a JSON file
    effect: safe
    priority: medium
    parameters:
      filter: {format: text, required: true, description: The jq expression}
      path: {type: path, exists: file, extensions: [.json, .jsonl], required: true, description: The JSON file}
      raw: {type: boolean, flag: -r, description: Strings without quotes}
      compact: {type: boolean, flag: -c, description: One line for each result}
    rules: [filter-reads-only-its-file, jq-keeps-long-numbers]
    scripts:
      - jq {{raw}} {{compact}} {{filter}} {{path}}
    examples:
      - jq {{filter}} {{path}}
      - run the jq filter {{filter}} on {{path}}
      - query {{path}} with jq {{filter}}
      - 用 jq {{filter}} 处理 {{path}}

  data.print:
    description: Pretty-print a data file, or print it as JSON, YAML, CSV or a Markdown table
    effect: safe
    priority: medium
    parameters:
      path: &data {type: path, exists: file, extensions: *any, required: true, description: The data file}
      format:
        choices: {json: [], yaml: [yml], csv: [], tsv: [], jsonl: [ndjson], markdown: []}
        description: The format to print it in
      compact: &compact {type: boolean, flag: --compact, description: "Minified, on one line"}
      sort_keys: &sorted {type: boolean, flag: --sort-keys, description: With the keys sorted}
      indent: &indent {type: integer, minimum: 1, maximum: 16, description: Spaces to indent by}
    native: jq . {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.data print --format={{format}} {{compact}} {{sort_keys}} --indent={{indent}} -- {{path}}"
    examples:
      - pretty print {{path}}
      - print {{path}} as {{format}}
      - show the json in {{path}} nicely indented
      - 格式化显示 {{path}}

  data.validate:
    description: Check that a JSON, YAML or TOML file parses
    effect: safe
    priority: medium
    parameters:
      path: *document
    scripts:
      - "{{Python}} -EP -m router.tools.data validate -- {{path}}"
    examples:
      - validate {{path}}
      - is {{path}} valid JSON
      - check {{path}} for syntax errors
      - 校验 {{path}} 的格式

  data.convert:
    description: Convert a data file between CSV, JSON and YAML, as a new file
    effect: write
    priority: medium
    parameters:
      path: *data
      format: {choices: {csv: [], json: [], yaml: [yml], tsv: [], jsonl: [ndjson]}, description: The format to convert to}
      destination: {type: path, extensions: *any, description: The new file's name}
    hint: say what to convert it to, as in `to json`
    undo: reported
    scripts:
      - run: "{{Python}} -EP -m router.tools.data convert --format={{format}} -- {{path}} {{destination}}"
        when: {any: [{parameter: format}, {parameter: destination}]}
    examples:
      - convert {{path}} to {{format}}
      - export {{path}} as {{format}}
      - convert the data in {{path}} and save it as {{destination}}
      - 把 {{path}} 转成 {{format}}

  data.save_rows:
    description: Save a CSV table filtered, sorted or with fewer columns, in place or as a new file
    effect: destructive
    priority: medium
    parameters:
      path: {type: path, exists: file, extensions: [.csv, .tsv], required: true, description: The table}
      destination: {type: path, extensions: [.csv, .tsv], description: A new file to save it in}
      columns: {type: "list[string]", description: The columns to keep}
      drop_columns: {type: "list[string]", description: The columns to remove}
      where: *where
      equals: *equals
      differs: *differs
      contains: *contains
      above: *above
      below: *below
      at_least: *least
      at_most: *most
      remove: {type: boolean, flag: --remove, description: Remove the matching rows}
      sort_by: {description: The column to sort by}
      descending: {type: boolean, flag: --descending, description: Highest first}
    preview: >-
      {{Python}} -EP -m router.tools.data save --preview --columns={{columns}} --drop={{drop_columns}} --where={{where}}
      --equals={{equals}} --differs={{differs}} --contains={{contains}} --above={{above}} --below={{below}}
      --at-least={{at_least}} --at-most={{at_most}} {{remove}} --sort-by={{sort_by}} {{descending}}
      -- {{path}} {{destination}}
    undo: reported
    scripts:
      - run: &save-rows >-
          {{Python}} -EP -m router.tools.data save --columns={{columns}} --drop={{drop_columns}} --where={{where}}
          --equals={{equals}} --differs={{differs}} --contains={{contains}} --above={{above}} --below={{below}}
          --at-least={{at_least}} --at-most={{at_most}} {{remove}} --sort-by={{sort_by}} {{descending}}
          -- {{path}} {{destination}}
        when: {parameter: destination, command: [test, "!", -e, "{{destination}}"]}
        only_adds: true
      - *save-rows
    examples:
      - save the rows of {{path}} where {{where}} is {{equals}} as {{destination}}
      - sort the table {{path}} by {{sort_by}} and save it
      - remove the {{drop_columns}} column from {{path}}
      - 删掉 {{path}} 的 {{drop_columns}} 列

  data.reformat:
    description: Rewrite a JSON file in place, indented or minified
    effect: write
    priority: medium
    parameters:
      path: &json {type: path, exists: file, extensions: [.json], required: true, description: The JSON file}
      compact: *compact
      sort_keys: *sorted
      indent: *indent
    preview: "{{Python}} -EP -m router.tools.data reformat --preview {{compact}} {{sort_keys}} --indent={{indent}} -- {{path}}"
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.data reformat {{compact}} {{sort_keys}} --indent={{indent}} -- {{path}}"
    examples:
      - reformat the json file {{path}} in place
      - prettify {{path}} and save it
      - reindent the json in {{path}} with {{indent}} spaces
      - 把 {{path}} 格式化后写回原文件

  data.set:
    description: Set or remove a key in a JSON or YAML file
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: file, extensions: [.json, .yaml, .yml], required: true, description: The file to change}
      key: {required: true, description: "The key, or a path such as a.b"}
      value: {format: text, secret_if: {key: "(?i)pass|secret|token|api.?key|_(key|pwd)$"}, description: Its new value}
      remove: {type: boolean, flag: --remove, description: Remove the key}
    preview: "{{Python}} -EP -m router.tools.data set --preview --key={{key}} --value={{value}} {{remove}} -- {{path}}"
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.data set --key={{key}} --value={{value}} {{remove}} -- {{path}}"
    examples:
      - set {{key}} to {{value}} in {{path}}
      - change the value of the key {{key}} in {{path}} to {{value}}
      - add a {{key}} field with the value {{value}} to {{path}}
      - 把 {{path}} 里的 {{key}} 字段设为 {{value}}

rules:
  filter-reads-only-its-file:
    shell: '! printf %s "$ROUTER_ARG_FILTER" | grep -Eq ''(^|[^.[:alnum:]_"])(env|ENV|import|include)([^[:alnum:]_]|$)'''
    message: This filter reads the environment or another file. Run jq itself for that
  jq-keeps-long-numbers:  # before 1.7, jq holds every number as a double
    shell: >-
      [ "$(echo 9007199254740993 | jq .)" != 9007199254740992 ] ||
      ! grep -Eq '(^|[[:space:]:,[])-?(9[0-9]{15}|[0-9]{17})' -- "$ROUTER_ARG_PATH"
    action: warn
    message: This jq rounds numbers of 16 digits or more, and the file has one. `data.get` and jq 1.7 print them exactly
