# Printing a text file another way. The file stays as it is: text-change.yaml changes it.
capabilities:
  text.sorted:
    description: Print a file's lines sorted
    effect: safe
    rules: [fields-are-plain]
    priority: medium
    parameters:
      path: &file {type: path, exists: file, required: true, description: The text file}
      order:
        choices: [numeric, size, version, ignore_case, length]
        flag: {numeric: -n, size: -h, version: -V, ignore_case: -f, length: ""}
        description: How to compare
      reverse: {type: boolean, flag: -r, description: Descending}
      unique: {type: boolean, flag: -u, description: Without duplicates}
      field: {type: integer, minimum: 1, description: The column number to sort by}
      delimiter: {choices: &delimiters [comma, tab, colon, semicolon, pipe], description: What separates columns,
                  flag: {comma: "-t,", tab: "'-t\t'", colon: "-t:", semicolon: "'-t;'", pipe: "'-t|'"}}
      count: {type: integer, minimum: 1, description: Only the first so many}
    scripts:
      - pipe: ["awk '{ print length, $0 }' {{path}}", "sort -sn {{reverse}}", "cut -d ' ' -f 2-"]
        when: {parameter: {order: length}}
      - pipe: ["awk '{ print length, $0 }' {{path}}", "sort -sn {{reverse}}", "cut -d ' ' -f 2-", "head -n {{count}}"]
        when: {parameter: {order: length}}
      - run: sort {{order}} {{reverse}} {{unique}} -t, -k{{field}},{{field}} -- {{path}}
        when: &in-csv {parameter: {field: "[1-9]*", path: "*.csv"}}
      - pipe: ["sort {{order}} {{reverse}} {{unique}} -t, -k{{field}},{{field}} -- {{path}}", "head -n {{count}}"]
        when: *in-csv
      - sort {{order}} {{reverse}} {{unique}} {{delimiter}} -k{{field}},{{field}} -- {{path}}
      - pipe: ["sort {{order}} {{reverse}} {{unique}} {{delimiter}} -k{{field}},{{field}} -- {{path}}", "head -n {{count}}"]
    examples:
      - sort {{path}}
      - show the lines of {{path}} in alphabetical order
      - sort {{path}} by column number {{field}}
      - 把 {{path}} 排序后显示

  text.unique:
    description: Print or count the distinct lines of a file, or those that repeat
    effect: safe
    rules: [fields-are-plain]
    priority: medium
    parameters:
      path: *file
      only: {choices: [repeated, once], flag: {repeated: -d, once: -u}, description: "Only duplicates, or only those without"}
      count: {type: boolean, description: Just say how many}
      field: &field {type: integer, minimum: 0, default: 0, description: The column number}
      delimiter: &separator
        choices: *delimiters
        flag: {comma: "-F,", tab: "'-F\\t'", colon: "-F:", semicolon: "'-F;'", pipe: "'-F|'"}
        description: What separates columns
    scripts:
      - pipe: ["cut -d , -f {{field}} -- {{path}}", sort, "uniq {{only}}", wc -l]
        when: {parameter: {field: "[1-9]*", path: "*.csv", count: "true"}}
      - {pipe: ["cut -d , -f {{field}} -- {{path}}", sort, "uniq {{only}}"], when: *in-csv}
      - pipe: ["awk {{delimiter}} '{ print ${{field}} }' {{path}}", sort, "uniq {{only}}", wc -l]
        when: {parameter: {count: "true"}}
      - awk '!seen[$0]++' {{path}}
      - {pipe: ["sort -- {{path}}", "uniq {{only}}"]}
      - awk {{delimiter}} '!seen[${{field}}]++ { print ${{field}} }' {{path}}
      - pipe: ["awk {{delimiter}} '{ print ${{field}} }' {{path}}", sort, "uniq {{only}}"]
    examples:
      - unique lines in {{path}}
      - show {{path}} without repeats
      - distinct values in field {{field}} of {{path}}
      - "{{path}} 去重后有哪些行"

  text.frequency:
    description: Count how often each line, word or value occurs in a file, most frequent first
    effect: safe
    rules: [fields-are-plain]
    priority: medium
    parameters:
      path: *file
      of: {choices: [words, ips], description: Count words or IP addresses}
      field: *field
      delimiter: *separator
      count: {type: integer, minimum: 1, description: Only the top so many}
      rarest: {type: boolean, description: Least frequent first}
    scripts:
      - {pipe: ["cut -d , -f {{field}} -- {{path}}", sort, uniq -c, sort -rn], when: *in-csv}
      - {pipe: ["cut -d , -f {{field}} -- {{path}}", sort, uniq -c, sort -rn, "head -n {{count}}"], when: *in-csv}
      - {pipe: ["sort -- {{path}}", uniq -c, sort -rn]}
      - {pipe: ["sort -- {{path}}", uniq -c, sort -rn, "head -n {{count}}"]}
      - {pipe: ["awk {{delimiter}} '{ print ${{field}} }' {{path}}", sort, uniq -c, sort -rn]}
      - pipe: ["awk {{delimiter}} '{ print ${{field}} }' {{path}}", sort, uniq -c, sort -rn, "head -n {{count}}"]
      - >-
        {{Python}} -EP -m router.tools.text frequency --of={{of}} --field={{field}} --count={{count}} --rarest={{rarest}}
        -- {{path}}
    examples:
      - count how often each line occurs in {{path}}
      - the {{count}} most frequent lines in {{path}}
      - most common values in field {{field}} of {{path}}
      - 统计 {{path}} 里每行出现的次数

  text.columns:
    description: Print columns of a text file by their numbers, as awk and cut do
    effect: safe
    rules: [fields-are-plain]
    priority: medium
    parameters:
      path: *file
      field: {type: integer, minimum: 1, description: The column number}
      second_field: {type: integer, minimum: 1, description: And this column}
      to_field: {type: integer, minimum: 1, description: The last column of a range}
      last: {type: boolean, description: The last column}
      characters: {type: integer, minimum: 1, description: The first so many characters of each line}
      delimiter: *separator
    hint: say which column, as in `column 2`
    scripts:
      - {run: "awk -F, '{ print ${{field}} }' {{path}}", when: {parameter: {field: "*", path: "*.csv"}}}
      - {run: "awk {{delimiter}} '{ print ${{field}} }' {{path}}", when: {parameter: field}}
      - {run: "awk -F, '{ print $NF }' {{path}}", when: {parameter: {last: "true", path: "*.csv"}}}
      - {run: "awk {{delimiter}} '{ print $NF }' {{path}}", when: {parameter: {last: "true"}}}
      - run: awk -F, '{ print ${{field}} FS ${{second_field}} }' {{path}}
        when: {parameter: {field: "*", second_field: "*", path: "*.csv"}}
      - run: awk {{delimiter}} '{ print ${{field}} FS ${{second_field}} }' {{path}}
        when: {parameter: [field, second_field]}
      - {run: "cut -d , -f {{field}}-{{to_field}} -- {{path}}", when: {parameter: {field: "*", to_field: "*", path: "*.csv"}}}
      - run: awk {{delimiter}} '{ s = ${{field}}; for (i = {{field}} + 1; i <= {{to_field}}; i++) s = s FS $i; print s }' {{path}}
        when: {parameter: [field, to_field]}
      - {run: "cut -c 1-{{characters}} -- {{path}}", when: {parameter: characters}}
    examples:
      - print field {{field}} of {{path}}
      - cut fields {{field}} and {{second_field}} out of {{path}}
      - word number {{field}} of every line in {{path}}
      - 打印 {{path}} 的第 {{field}} 列

  text.sum:
    description: Add up or average the numbers in a text file, or in one column by its number
    effect: safe
    priority: medium
    parameters:
      path: *file
      function: {choices: {sum: [total], mean: [average], median: [], min: [minimum], max: [maximum]}, default: sum, description: What to work out}
      field: {type: integer, minimum: 1, description: The column number}
      delimiter: {choices: *delimiters, description: What separates columns}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.text total --function={{function}} --field={{field}} --delimiter={{delimiter}}
        -- {{path}}
    examples:
      - add up the numbers in {{path}}
      - "{{function}} of the numbers in {{path}}"
      - total of field {{field}} in {{path}}
      - 把 {{path}} 里的数字加起来

  text.extract:
    description: Pull the email addresses, URLs, IP addresses, numbers or dates out of a file
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: true, default: ., description: The file or folder}
      what:
        choices: {emails: [email addresses], urls: [links], ips: [ip addresses], numbers: [], dates: [], uuids: []}
        required: true
        description: What to pull out
      unique: {type: boolean, description: Each only once}
      count: {type: boolean, description: Just say how many}
    scripts:
      - "{{Python}} -EP -m router.tools.search extract --what={{what}} --unique={{unique}} --count={{count}} -- {{path}}"
    examples:
      - extract the {{what}} from {{path}}
      - list all {{what}} that appear in {{path}}
      - pull every {{what}} out of the text of {{path}}
      - 提取 {{path}} 里所有的 {{what}}

  text.common:
    description: Print the lines that two files share, or that only one has
    effect: safe
    priority: medium
    parameters:
      first: {type: path, exists: file, required: true, description: The file whose lines are printed}
      second: {type: path, exists: file, required: true, description: The file to check them against}
      missing: {type: boolean, description: Those that the second lacks}
    scripts:
      - run: awk 'FILENAME == ARGV[1] { seen[$0]; next } !($0 in seen)' {{second}} {{first}}
        when: {parameter: {missing: "true"}}
      - awk 'FNR == NR && FILENAME == ARGV[1] { seen[$0]; next } $0 in seen' {{second}} {{first}}
    examples:
      - lines common to {{first}} and {{second}}
      - which lines are in both {{first}} and {{second}}
      - intersection of {{first}} and {{second}}
      - "{{first}} 和 {{second}} 共有的行"

  text.rearrange:
    description: Print a file's lines reversed, shuffled, joined into one, or without blanks and comments
    effect: safe
    priority: medium
    parameters:
      path: *file
      how:
        choices:
          reversed: [in reverse]
          shuffled: [in random order]
          joined: [on one line]
          without_blanks: [without blank lines]
          without_comments: [without comments]
        required: true
        description: What to do with the lines
      count: {type: integer, minimum: 1, flag: -n, description: How many random lines}
      delimiter:
        choices: [comma, space, tab, semicolon, pipe]
        flag: {comma: "-d ,", space: "-d ' '", tab: "", semicolon: "-d ';'", pipe: "-d '|'"}
        default: space
        description: What to join them with
    scripts:
      - {run: "tac -- {{path}}", when: {parameter: {how: reversed}}}
      - {run: "tail -r -- {{path}}", when: {parameter: {how: reversed}, os: macos}}
      - {run: "shuf {{count}} -- {{path}}", when: {parameter: {how: shuffled}}}
      - {run: "sort -R -- {{path}}", when: {parameter: {how: shuffled}}}
      - {run: "paste -s {{delimiter}} -- {{path}}", when: {parameter: {how: joined}}}
      - {run: "awk '/[^ \\t\\r]/' {{path}}", when: {parameter: {how: without_blanks}}}
      - {run: "sed -E '/^[[:space:]]*(#|;|\\/\\/|$)/d' {{path}}", when: {parameter: {how: without_comments}}}
    examples:
      - print the lines of {{path}} {{how}}
      - show {{path}} with its lines {{how}}
      - output {{path}} {{how}}
      - 把 {{path}} 的各行 {{how}} 后显示

rules:
  fields-are-plain:
    when: {parameter: {path: "*.csv"}, any: [{parameter: {field: "[1-9]*"}}, {parameter: {last: "true"}}]}
    shell: '! grep -Eq ''(^|,)"([^"]|"")*(,|$)'' "$ROUTER_ARG_PATH"'
    message: Some of its values hold a comma or a line break, which would shift the columns. Name the column by its header.
