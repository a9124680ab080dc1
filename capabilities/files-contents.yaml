# Parts and measures of a file.
capabilities:
  files.head:
    description: Print the first lines of a file
    effect: safe
    if_empty: no lines to show
    rules: [line-breaks-are-bytes]
    priority: medium
    parameters:
      path: &file {type: path, exists: file, required: true, description: The file to read}
      count: &count {type: integer, minimum: 1, default: 10, description: How many lines to print}
      bytes: &bytes {type: integer, minimum: 1, description: How many bytes or characters}
    mcp_tools:
      - {server: filesystem, if_named: true, tool: read_text_file, arguments: {path: "{{path}}", head: "{{count}}"}}
    scripts:
      - run: "{{Python}} -EP -m router.tools.lines between --end={{count}} -- {{path}}"
        # The system's programs would see one line where each ends in CR alone.
        when: &cr-only {not: {command: [awk, 'NR > 1 {exit} {cr = /\r./} END {exit NR == 1 && cr}', "{{path}}"]}}
      - head -n {{count}} -- {{path}}
      - {run: "head -c {{bytes}} -- {{path}}", when: {parameter: bytes}}
    examples:
      - head {{path}}
      - first {{count}} lines of {{path}}
      - show the beginning of {{path}}
      - "{{path}} 的前 {{count}} 行"

  files.tail:
    description: Print the last lines of a file
    effect: safe
    if_empty: no lines to show
    rules: [line-breaks-are-bytes]
    priority: medium
    parameters:
      path: *file
      count: *count
      bytes: *bytes
    mcp_tools:
      - {server: filesystem, if_named: true, tool: read_text_file, arguments: {path: "{{path}}", tail: "{{count}}"}}
    scripts:
      - {run: "{{Python}} -EP -m router.tools.lines between --tail={{count}} -- {{path}}", when: *cr-only}
      - tail -n {{count}} -- {{path}}
      - {run: "tail -c {{bytes}} -- {{path}}", when: {parameter: bytes}}
    examples:
      - tail {{path}}
      - last {{count}} lines of {{path}}
      - show the end of {{path}}
      - "{{path}} 的最后 {{count}} 行"

  files.follow:
    description: Follow a file as it grows, until Ctrl-C
    effect: safe
    rules: [line-breaks-are-bytes]
    as_tool: never
    priority: medium
    parameters:
      path: *file
      count: {type: integer, minimum: 0, flag: -n, description: How many old lines to start with}
      text: {format: text, description: Only lines with this text}
    scripts:
      - tail -F {{count}} -- {{path}}
      - pipe: ["tail -F {{count}} -- {{path}}", "grep --line-buffered -F -- {{text}}"]
    examples:
      - follow {{path}}
      - tail -f {{path}}
      - watch {{path}} live for {{text}}
      - 实时跟踪 {{path}} 的新内容

  files.lines:
    description: Print one line of a file, or a range of lines
    effect: safe
    if_empty: no such lines
    rules: [line-breaks-are-bytes]
    priority: medium
    parameters:
      path: *file
      line: {type: integer, minimum: 1, description: The one line's number}
      start: {type: integer, minimum: 1, default: 1, description: The first line's number}
      end: {type: integer, minimum: 1, description: The last line's number}
      skip: {type: integer, minimum: 1, description: How many lines to skip at the top}
      skip_last: {type: integer, minimum: 1, description: How many to leave off the end}
      every: {type: integer, minimum: 2, description: Every nth line}
      from_text: {format: text, description: Start at the line with this text}
      to_text: {format: text, description: Stop at the line with this text}
    scripts:
      - run: &any-lines >-
          {{Python}} -EP -m router.tools.lines between --first={{from_text}} --last={{to_text}} --line={{line}}
          --start={{start}} --end={{end}} --skip={{skip}} --skip-last={{skip_last}} --every={{every}} -- {{path}}
        when: *cr-only
      - {run: "sed -n {{line}}p {{path}}", when: {parameter: line}}
      - {run: "sed -n {{start}},{{end}}p {{path}}", when: {parameter: end}}
      - {run: "sed 1,{{skip}}d {{path}}", when: {parameter: skip}}
      - {run: "awk 'NR % {{every}} == 0' {{path}}", when: {parameter: every}}
      - tail -n +{{start}} -- {{path}}
      - *any-lines
    examples:
      - show lines {{start}} to {{end}} of {{path}}
      - print line {{line}} of {{path}}
      - the part of {{path}} between {{from_text}} and {{to_text}}
      - 显示 {{path}} 的第 {{start}} 到 {{end}} 行

  files.line_count:
    description: Count the lines in one file
    effect: safe
    priority: medium
    parameters:
      path: *file
      only: {choices: [blank, not_blank], description: Count only these lines}
    native: wc -l {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.text lines --only={{only}} -- {{path}}"
    examples:
      - count the lines in {{path}}
      - wc -l {{path}}
      - how many lines are in the file {{path}}
      - 数一下文件 {{path}} 的行数

  files.compare:
    description: Show the differences between two files or two folders
    effect: safe
    priority: medium
    parameters:
      first: {type: path, exists: true, required: true, description: The first file or folder}
      second: {type: path, exists: true, required: true, description: The file or folder to compare it with}
      view:
        choices: [unified, names, side_by_side]
        flag: {unified: -u, names: -q, side_by_side: -y}
        default: unified
        description: How to show them
      ignore:
        choices: [whitespace, case, blank_lines, line_endings]
        flag: {whitespace: -w, case: -i, blank_lines: -B, line_endings: --strip-trailing-cr}
        description: Differences that don't count
    native: diff -ru {{first}} {{second}}
    scripts:
      # A difference is no failure.
      - sh -c 'diff "$@" || test $? = 1' - -rs {{view}} {{ignore}} -- {{first}} {{second}}
    examples:
      - compare {{first}} and {{second}}
      - diff {{first}} {{second}}
      - are {{first}} and {{second}} identical
      - 比较文件 {{first}} 和 {{second}}

  files.checksum:
    description: Print or verify a file's checksum
    effect: safe
    priority: medium
    parameters:
      path: *file
      algorithm:
        choices: {sha256: [sha-256, sha256sum], sha512: [sha-512, sha512sum], sha1: [sha-1, sha1sum], md5: [md5sum]}
        default: sha256
        description: The hash function
      expected: {pattern: '^[0-9a-fA-F]{32,128}$', description: The checksum that it should have}
    native: openssl dgst -{{algorithm}} {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.files checksum --algorithm={{algorithm}} --expected={{expected}} -- {{path}}"
    examples:
      - checksum {{path}}
      - "{{algorithm}} of the file {{path}}"
      - verify that {{path}} has the checksum {{expected}}
      - "{{path}} 的 {{algorithm}} 值"

rules:
  line-breaks-are-bytes:
    when:
      not: {any: [{parameter: bytes}, {parameter: size}, {parameter: pieces}, {parameter: from_text}, {parameter: to_text}, {parameter: skip_last}]}
    shell: '! { test -f "$ROUTER_ARG_PATH" && od -An -N2 -tx1 -- "$ROUTER_ARG_PATH" | grep -Eq "ff +fe|fe +ff"; }'
    message: The file is UTF-16, and its characters would be cut in two. Convert it to UTF-8 first
