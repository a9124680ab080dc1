# Changing the text of files. Each shows its diff first, and a file is replaced whole or not at all.
capabilities:
  text.replace:
    description: Replace text in a file, or in all the files of a folder
    effect: write
    priority: medium
    parameters:
      old: {format: text, required: true, description: The text to replace}
      new: {format: text, required: true, description: The text to put in its place}
      path: {type: path, exists: true, description: The file or folder}
      pattern: &pattern {format: glob, description: Only files of this type or name}
      exclude: {format: glob, description: A name or folder to leave alone}
      word: {type: boolean, flag: --word, description: Whole words only}
      ignore_case: &any-case {type: boolean, flag: --ignore-case, description: Ignore case}
      regex: &regex {type: boolean, flag: --regex, description: It is a regular expression}
      first: {type: boolean, flag: --first, description: Only the first occurrence}
    preview: >-
      {{Python}} -EP -m router.tools.rewrite replace --preview --old={{old}} --new={{new}} --pattern={{pattern}}
      --exclude={{exclude}} {{word}} {{ignore_case}} {{regex}} {{first}} -- {{path}}
    mcp_tools:
      - server: filesystem
        tool: edit_file
        if_named: true
        when: {any: [{parameter: {first: "true"}}, {command: [sh, -c, 'test "$(grep -oF -e "$1" -- "$2" | wc -l)" -eq 1', sh, "{{old}}", "{{path}}"]}], parameter: path}  # it replaces only the first
        arguments: {path: "{{path}}", edits: [{oldText: "{{old}}", newText: "{{new}}"}]}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.rewrite replace --old={{old}} --new={{new}} --pattern={{pattern}}
        --exclude={{exclude}} {{word}} {{ignore_case}} {{regex}} {{first}} -- {{path}}
    examples:
      - replace {{old}} with {{new}} in {{path}}
      - find and replace {{old}} with {{new}} in all files
      - change {{old}} to {{new}} in every {{pattern}} file
      - 把 {{path}} 里的 {{old}} 替换成 {{new}}

  text.remove:
    description: Remove a word or phrase from a file's text, and keep the rest of each line
    effect: write
    priority: medium
    parameters:
      text: {format: text, required: true, description: The text to take out}
      path: {type: path, exists: true, required: true, description: The file or folder}
      ignore_case: *any-case
      regex: *regex
    preview: "{{Python}} -EP -m router.tools.rewrite replace --preview --old={{text}} {{ignore_case}} {{regex}} -- {{path}}"
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.rewrite replace --old={{text}} {{ignore_case}} {{regex}} -- {{path}}"
    examples:
      - remove the word {{text}} from {{path}}
      - strip every occurrence of {{text}} out of {{path}}
      - delete the string {{text}} wherever it appears in {{path}}
      - 去掉 {{path}} 里所有的 {{text}} 字样

  text.delete_lines:
    description: "Delete lines from a file: by their text or number, or the blank or duplicate ones"
    effect: destructive
    priority: medium
    parameters:
      path: &file {type: path, exists: file, required: true, description: The file to change}
      text: {format: text, description: Lines with this text}
      match: {choices: [start, end, line], description: "The text starts, ends or is the line"}
      line: {type: integer, minimum: 1, description: "The line's number, or a range's first"}
      end: {type: integer, minimum: 1, description: The last line of the range}
      first: {type: integer, minimum: 1, description: How many at the top}
      last: {type: integer, minimum: 1, description: How many at the end}
      which: {choices: [blank, duplicate, comment, first, last], description: These lines}
      keep: {type: boolean, flag: --keep, description: "Keep those, and delete the others"}
      ignore_case: *any-case
      regex: *regex
      destination: &destination {type: path, description: A new file to save the result in}
    preview: >-
      {{Python}} -EP -m router.tools.lines delete --preview --text={{text}} --match={{match}} --line={{line}}
      --end={{end}} --first={{first}} --last={{last}} --which={{which}} {{keep}} {{ignore_case}} {{regex}}
      --to={{destination}} -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.lines delete --text={{text}} --match={{match}} --line={{line}} --end={{end}}
        --first={{first}} --last={{last}} --which={{which}} {{keep}} {{ignore_case}} {{regex}} --to={{destination}}
        -- {{path}}
    examples:
      - delete the lines containing {{text}} from {{path}}
      - remove line {{line}} from {{path}}
      - remove the {{which}} lines from {{path}}
      - 删除 {{path}} 里包含 {{text}} 的行

  text.add_line:
    description: Append a line to a file, or insert it at the top or elsewhere
    effect: write
    priority: medium
    parameters:
      text: {format: text, required: true, description: The line to add}
      path: {type: path, usually_exists: true, required: true, description: The file to add it to}
      top: {type: boolean, flag: --top, description: At the top}
      line: {type: integer, minimum: 1, description: At or before this line number}
      after_line: {type: integer, minimum: 1, description: After this line number}
      after: {format: text, description: After the line with this text}
      before: {format: text, description: Before the line with this text}
      once: {type: boolean, flag: --once, description: Only if it isn't there yet}
    preview: >-
      {{Python}} -EP -m router.tools.lines add --preview --text={{text}} {{top}} --line={{line}}
      --after-line={{after_line}} --after={{after}} --before={{before}} {{once}} -- {{path}}
    undo: {paths: "{{path}}"}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.lines add --text={{text}} {{top}} --line={{line}} --after-line={{after_line}}
        --after={{after}} --before={{before}} {{once}} -- {{path}}
    examples:
      - append {{text}} to {{path}}
      - add the line {{text}} to the end of {{path}}
      - insert {{text}} after line {{after_line}} of {{path}}
      - 在 {{path}} 末尾追加一行 {{text}}

  text.sort_file:
    description: Sort a file in place, or save it sorted as a new file
    effect: write
    priority: medium
    parameters:
      path: *file
      destination: *destination
      numeric: {type: boolean, flag: -n, description: As numbers}
      reverse: {type: boolean, flag: -r, description: Descending}
      unique: {type: boolean, flag: -u, description: Without duplicates}
      field: {type: integer, minimum: 1, description: The column number to sort by}
    native: sort {{numeric}} {{reverse}} {{unique}} -o {{path}} {{path}}
    preview: >-
      {{Python}} -EP -m router.tools.rewrite sort --preview --numeric={{numeric.value}} --reverse={{reverse.value}}
      --unique={{unique.value}} --field={{field}} --to={{destination}} -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.rewrite sort --numeric={{numeric.value}} --reverse={{reverse.value}}
        --unique={{unique.value}} --field={{field}} --to={{destination}} -- {{path}}
    examples:
      - sort {{path}} in place
      - sort {{path}} and save it as {{destination}}
      - rewrite {{path}} with its lines in order
      - 把 {{path}} 排序并保存

  text.tidy:
    description: Change the line endings, tabs, trailing whitespace or case of a file's text
    effect: write
    priority: medium
    parameters:
      change:
        choices:
          unix_endings: [unix line endings, LF]
          windows_endings: [windows line endings, CRLF]
          trim: [no trailing whitespace]
          tabs_to_spaces: [spaces instead of tabs]
          spaces_to_tabs: [tabs instead of spaces]
          final_newline: [a final newline]
          no_bom: [no byte order mark]
          upper: [upper case]
          lower: [lower case]
        required: true
        description: What to change
      path: {type: path, exists: true, description: The file or folder}
      pattern: *pattern
      width: {type: integer, minimum: 1, description: Spaces to a tab}
    preview: "{{Python}} -EP -m router.tools.rewrite tidy --preview --change={{change}} --pattern={{pattern}} --width={{width}} -- {{path}}"
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.rewrite tidy --change={{change}} --pattern={{pattern}} --width={{width}} -- {{path}}"
    examples:
      - convert the text of {{path}} to {{change}}
      - rewrite {{path}} with {{change}}
      - all {{pattern}} files should have {{change}}
      - 把 {{path}} 的内容改成 {{change}}

  text.recode:
    description: Convert a text file to another character encoding
    effect: write
    priority: medium
    parameters:
      path: *file
      encoding: {format: word, default: utf-8, description: The new encoding}
      source_encoding: {format: word, description: The encoding that it has now}
      destination: *destination
    native: iconv -f {{source_encoding}} -t {{encoding}} {{path}}
    preview: >-
      {{Python}} -EP -m router.tools.rewrite recode --preview --source={{source_encoding}} --encoding={{encoding}}
      --to={{destination}} -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.rewrite recode --source={{source_encoding}} --encoding={{encoding}}
        --to={{destination}} -- {{path}}
    examples:
      - change the encoding of {{path}} to {{encoding}}
      - convert {{path}} from {{source_encoding}} to {{encoding}} encoding
      - iconv -f {{source_encoding}} -t {{encoding}} {{path}}
      - 把 {{path}} 转成 {{encoding}} 编码
