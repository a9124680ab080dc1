# Finding files. Searches pass over version control's own folders, and installed dependencies.
capabilities:
  files.find:
    description: Find files or folders by name, glob or extension, with any age, size, kind or permission
    effect: safe
    priority: medium
    parameters:
      pattern: &pattern {format: glob, description: "The file name, glob or extension"}
      path: &folder {type: path, exists: folder, description: The folder to look in}
      since: &since {format: date-time, description: Changed in or since this time}
      older_than: &older {format: date-time, description: "Older than this age, or before this date"}
      larger_than: &larger {type: integer, format: size, minimum: 0, description: Larger than this size}
      smaller_than: &smaller {type: integer, format: size, minimum: 0, description: Smaller than this size}
      kind: &kind {choices: [file, folder, link, broken_link], description: Only this kind}
      state: &state
        choices: [empty, hidden, executable, read_only, world_writable, setuid]
        description: Only those that are so
      mode: {pattern: '^[0-7]{3,4}$', description: "Exact permissions, as 644"}
      owner: {format: word, description: The user who owns them}
      exclude: &exclude {format: glob, description: A name or folder to leave out}
      depth: {type: integer, minimum: 1, description: How many levels deep to go}
      recursive: &recursive {type: boolean, description: Look in subfolders too}
    mcp_tools:
      - server: filesystem
        tool: search_files
        if_named: true
        defaults: {path: "{{Cwd}}"}
        arguments: {path: "{{path}}", pattern: "**/{{pattern}}", excludePatterns: ["**/{{exclude}}"]}
    finds: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.find name --pattern={{pattern}} --since={{since}} --before={{older_than}}
        --larger={{larger_than}} --smaller={{smaller_than}} --kind={{kind}} --state={{state}} --mode={{mode}}
        --owner={{owner}} --exclude={{exclude}} --depth={{depth}} --recursive={{recursive}} -- {{path}}
    examples:
      - find {{pattern}} files
      - find files named {{pattern}} in {{path}}
      - find {{pattern}} files older than {{older_than}}
      - "{{pattern}} files in {{path}} larger than {{larger_than}}"
      - 查找 {{pattern}} 文件

  files.count:
    description: Count the files or folders in a folder
    effect: safe
    priority: medium
    parameters:
      pattern: *pattern
      path: *folder
      since: *since
      older_than: *older
      larger_than: *larger
      kind: *kind
      state: *state
      exclude: *exclude
      recursive: *recursive
      by: {choices: [extension, folder], description: A count for each}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.find count --pattern={{pattern}} --since={{since}} --before={{older_than}}
        --larger={{larger_than}} --kind={{kind}} --state={{state}} --exclude={{exclude}} --recursive={{recursive}}
        --by={{by}} -- {{path}}
    examples:
      - count the files
      - how many {{pattern}} files are there
      - number of files in {{path}}
      - "{{path}} 里有多少个文件"

  files.search:
    description: Search for text inside files, as grep does
    effect: safe
    priority: medium
    as_tool: always
    parameters:
      text: {format: text, required: true, description: The text to search for}
      path: {type: path, exists: true, description: The file or folder to search in}
      pattern: {format: glob, description: Only files of this type or name}
      exclude: *exclude
      alternative: {format: text, description: Or this other text}
      without: {format: text, description: Not where this other text is}
      ignore_case: {type: boolean, description: Ignore case}
      match: {choices: [word, start, end, line], description: "A whole word, a line's start or end, or a whole line"}
      regex: {type: boolean, description: It is a regular expression}
      invert: {type: boolean, flag: --invert, description: The lines that don't match}
      show:
        choices: [count, occurrences, files, file_count, files_without, matches, first, last]
        description: What to print
      context: {type: integer, minimum: 0, description: Lines around each match}
      before: {type: integer, minimum: 0, description: Lines before}
      after: {type: integer, minimum: 0, description: Lines after}
    native: grep -rnF -e {{text}} {{path}}
    finds: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.search text --text={{text}} --pattern={{pattern}} --exclude={{exclude}}
        --alternative={{alternative}} --without={{without}} --ignore-case={{ignore_case}} --match={{match}}
        --regex={{regex}} {{invert}} --show={{show}} --context={{context}} --before={{before}} --after={{after}} -- {{path}}
    examples:
      - search for {{text}}
      - grep {{text}} in {{path}}
      - lines containing {{text}} in {{path}}
      - search {{pattern}} files for {{text}}
      - 在 {{path}} 里搜索 {{text}}

  files.largest:
    description: List the largest files
    effect: safe
    priority: medium
    parameters:
      count: &count {type: integer, minimum: 1, description: How many files to show}
      path: *folder
      larger_than: *larger
      pattern: *pattern
    finds: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.find largest --count={{count}} --larger={{larger_than}} --pattern={{pattern}}
        -- {{path}}
    examples:
      - largest files
      - the {{count}} biggest files in {{path}}
      - files larger than {{larger_than}}
      - 最大的文件

  files.recent:
    description: List the most recently changed files
    effect: safe
    priority: medium
    parameters:
      count: *count
      path: *folder
      since: *since
      pattern: *pattern
    finds: reported
    scripts:
      - "{{Python}} -EP -m router.tools.find newest --count={{count}} --since={{since}} --pattern={{pattern}} -- {{path}}"
    examples:
      - recently modified files
      - the {{count}} newest files in {{path}}
      - files modified since {{since}}
      - 最近修改的文件

  files.oldest:
    description: List the files that have gone longest without a change
    effect: safe
    priority: medium
    parameters:
      count: *count
      path: *folder
      older_than: *older
      pattern: *pattern
    finds: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.find oldest --count={{count}} --before={{older_than}} --pattern={{pattern}}
        -- {{path}}
    examples:
      - oldest files
      - the {{count}} oldest files in {{path}}
      - files older than {{older_than}}
      - 最旧的文件

  files.smallest:
    description: List the smallest files
    effect: safe
    priority: medium
    parameters:
      count: *count
      path: *folder
      smaller_than: *smaller
      pattern: *pattern
    finds: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.find smallest --count={{count}} --smaller={{smaller_than}} --pattern={{pattern}}
        -- {{path}}
    examples:
      - smallest files
      - the {{count}} smallest files in {{path}}
      - files smaller than {{smaller_than}}
      - 最小的文件

  files.duplicates:
    description: Find files that have the same content
    effect: safe
    priority: medium
    parameters:
      path: *folder
      pattern: *pattern
      larger_than: *larger
      by: {choices: [content, name], description: What they have in common}
    finds: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.find duplicates --pattern={{pattern}} --larger={{larger_than}} --by={{by}}
        -- {{path}}
    examples:
      - find duplicate files
      - are there identical files in {{path}}
      - duplicate {{pattern}} files
      - 查找重复的文件
