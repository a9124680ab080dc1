# Printing a text file another way. The file stays as it is: text-change.yaml changes it.
capabilities:
  text.sorted:
    description: Print a file's lines sorted
    effect: safe
    priority: medium
    parameters:
      path: &file {type: path, exists: file, required: true, description: The text file}
      order:
        choices: [numeric, size, version, ignore_case, length]
        description: How to compare
      reverse: {type: boolean, flag: -r, description: Descending}
      unique: {type: boolean, flag: -u, description: Without duplicates}
      field: {type: integer, minimum: 1, description: The column number to sort by}
      delimiter: {choices: &delimiters [comma, tab, colon, semicolon, pipe], description: What separates columns}
      count: {type: integer, minimum: 1, description: Only the first so many}
    native: sort {{reverse}} {{unique}} {{path}}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.text sorted --order={{order}} --reverse={{reverse.value}} --unique={{unique.value}}
        --field={{field}} --delimiter={{delimiter}} --count={{count}} -- {{path}}
    examples:
      - sort {{path}}
      - show the lines of {{path}} in alphabetical order
      - sort {{path}} by column number {{field}}
      - 把 {{path}} 排序后显示

  text.unique:
    description: Print or count the distinct lines of a file, or those that repeat
    effect: safe
    priority: medium
    parameters:
      path: *file
      only: {choices: [repeated, once], description: "Only duplicates, or only those without"}
      count: {type: boolean, description: Just say how many}
      field: &field {type: integer, minimum: 0, default: 0, description: The column number}
      delimiter: &separator
        choices: *delimiters
        description: What separates columns
    native: awk '!seen[$0]++' {{path}}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.text unique --only={{only}} --count={{count}} --field={{field}}
        --delimiter={{delimiter}} -- {{path}}
    examples:
      - unique lines in {{path}}
      - show {{path}} without repeats
      - distinct values in field {{field}} of {{path}}
      - "{{path}} 去重后有哪些行"

  text.frequency:
    description: Count how often each line, word or value occurs in a file, most frequent first
    effect: safe
    priority: medium
    parameters:
      path: *file
      of: {choices: [words, ips], description: Count words or IP addresses}
      field: *field
      delimiter: *separator
      count: {type: integer, minimum: 1, description: Only the top so many}
      rarest: {type: boolean, description: Least frequent first}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.text frequency --of={{of}} --field={{field}} --delimiter={{delimiter}}
        --count={{count}} --rarest={{rarest}} -- {{path}}
    examples:
      - count how often each line occurs in {{path}}
      - the {{count}} most frequent lines in {{path}}
      - most common values in field {{field}} of {{path}}
      - 统计 {{path}} 里每行出现的次数

  text.columns:
    description: Print columns of a text file by their numbers, as awk and cut do
    effect: safe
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
      - run: >-
          {{Python}} -EP -m router.tools.text columns --field={{field}} --second={{second_field}} --to={{to_field}}
          --last={{last}} --characters={{characters}} --delimiter={{delimiter}} -- {{path}}
        when: {any: [{parameter: field}, {parameter: {last: "true"}}, {parameter: characters}]}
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
    native: grep -Fxf {{second}} {{first}}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.text common --missing={{missing}} -- {{first}} {{second}}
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
      count: {type: integer, minimum: 1, description: How many random lines}
      delimiter:
        choices: [comma, space, tab, semicolon, pipe]
        default: space
        description: What to join them with
    scripts:
      - >-
        {{Python}} -EP -m router.tools.text rearrange --how={{how}} --count={{count}} --delimiter={{delimiter}} -- {{path}}
    examples:
      - print the lines of {{path}} {{how}}
      - show {{path}} with its lines {{how}}
      - output {{path}} {{how}}
      - 把 {{path}} 的各行 {{how}} 后显示
