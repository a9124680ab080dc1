# Looking at files and folders.
capabilities:
  files.list:
    description: List the files in a folder
    effect: safe
    priority: medium
    as_tool: always
    parameters:
      path: {type: path, exists: folder, description: The folder to list}
      only: {choices: [folders, files, hidden], description: List only these}
      details: {type: boolean, description: "With permissions, owners and sizes"}
      hidden: {type: boolean, description: "Hidden ones too, or without them"}
    native: ls -lA {{path}}
    mcp_tools:
      - {server: filesystem, if_named: true, tool: list_directory, defaults: &here {path: "{{Cwd}}"}, arguments: {path: "{{path}}"}}
      - {server: filesystem, if_named: true, tool: list_directory_with_sizes, when: {parameter: {details: "true"}}, defaults: *here, arguments: {path: "{{path}}"}}
    finds: reported
    scripts:
      - "{{Python}} -EP -m router.tools.folders list --only={{only}} --hidden={{hidden}} --details={{details}} -- {{path}}"
    examples:
      - list the files
      - ls
      - ls {{path}}
      - what's in the {{path}} folder
      - 列出文件

  files.tree:
    description: Show a folder as a tree
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: folder, description: The folder to show}
      depth: {type: integer, minimum: 1, description: How many levels deep to go}
      folders_only: {type: boolean, flag: --folders-only, description: Leave out the files}
    native: tree -a {{path}}
    mcp_tools:
      - {server: filesystem, if_named: true, tool: directory_tree, defaults: *here, arguments: {path: "{{path}}"}}
    scripts:
      - "{{Python}} -EP -m router.tools.folders tree --depth={{depth}} {{folders_only}} -- {{path}}"
    examples:
      - show the tree
      - tree {{path}}
      - tree of {{path}}, {{depth}} levels deep
      - 显示项目结构

  files.read:
    description: Print a file
    effect: safe
    if_empty: the file is empty
    priority: medium
    as_tool: always
    parameters:
      path: &file {type: path, exists: file, required: true, description: The file}
      numbered: {type: boolean, flag: -n, description: With line numbers}
      invisible: {type: boolean, flag: -vet, description: "Show tabs, line ends and control characters"}
    mcp_tools:
      # It refuses files outside its folders, and can't carry bytes as they are.
      - server: filesystem
        tool: read_text_file
        priority: high
        arguments: {path: "{{path}}"}
        when: {parameter: {path: ["*.md", "*.txt", "*.rst"]}, not: {parameter: {path: "/*"}}}
        unless: '\ufffd|(?<!\n)\Z'
      - {server: filesystem, if_named: true, tool: read_text_file, arguments: {path: "{{path}}"}}
    covers: [filesystem.read_file]
    scripts:
      - cat {{numbered}} {{invisible}} -- {{path}}
    examples:
      - print {{path}}
      - cat {{path}}
      - show me what {{path}} says
      - 显示 {{path}} 的内容

  files.size:
    description: Show the size of a file or folder, or the total of some files
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: true, description: The file or folder to measure}
      pattern: {format: glob, description: Only files of this type or name}
      since: {format: date-time, description: Changed in or since this time}
      older_than: {format: date-time, description: "Older than this age, or before this date"}
      exclude: {format: glob, description: A name or folder to leave out}
    native: du -sh {{path}}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.folders size --pattern={{pattern}} --since={{since}} --before={{older_than}}
        --exclude={{exclude}} -- {{path}}
    examples:
      - how big is {{path}}
      - size of this folder
      - total size of all {{pattern}} files
      - "{{path}} 多大"

  files.usage:
    description: Show the size of each subfolder, largest first
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: folder, description: The folder to break down}
      depth: {type: integer, minimum: 1, default: 1, description: How many levels deep to go}
      count: {type: integer, minimum: 1, description: How many folders to show}
    scripts:
      - pipe: ["du -h -d {{depth}} -- {{path}}", sort -rh, sed 1d, "head -n {{count}}"]  # the first is the total
        when: {parameter: count}
      - pipe: ["du -h -d {{depth}} -- {{path}}", sort -rh]
    examples:
      - size of each folder
      - which folders in {{path}} take the most space
      - the {{count}} largest directories
      - 每个子目录各占多少空间

  files.info:
    description: Show a file's permissions, owner and times
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: true, required: true, description: The file or folder}
    mcp_tools:
      - {server: filesystem, if_named: true, tool: get_file_info, arguments: {path: "{{path}}"}}
    scripts:
      - {run: "stat -x -- {{path}}", when: {os: macos}}
      - stat -- {{path}}
    examples:
      - stat {{path}}
      - what are the permissions of {{path}}
      - when was the file {{path}} last modified
      - 查看 {{path}} 的权限和属主

  files.type:
    description: Tell a file's type, encoding and line endings from its content
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: true, required: true, description: The file}
      show: {choices: [mime, encoding], flag: {mime: --mime-type, encoding: --mime-encoding}, description: Only this}
    scripts:
      - file {{show}} -- {{path}}
    examples:
      - what kind of file is {{path}}
      - file type of {{path}}
      - is {{path}} text or binary
      - "{{path}} 是什么类型的文件"

  files.resolve:
    description: Print the absolute path of a file or of this folder, or where a link leads
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: true, default: ., description: "The file, folder or link"}
    scripts:
      - realpath -- {{path}}
    examples:
      - full path of {{path}}
      - where does the link {{path}} point
      - print the working directory
      - "{{path}} 的绝对路径"

  files.bytes:
    description: Dump a binary file in hexadecimal, or the readable strings in it
    effect: safe
    priority: medium
    parameters:
      path: *file
      count: {type: integer, minimum: 1, flag: -N, description: How many bytes}
      strings: {type: boolean, description: Only the readable strings}
    scripts:
      - {run: "strings -- {{path}}", when: {parameter: {strings: "true"}}}
      - {run: "od -A x -t x1z {{count}} -- {{path}}", when: {os: linux}}
      - od -A x -t x1 {{count}} -- {{path}}
    examples:
      - hex dump of {{path}}
      - show {{path}} in hexadecimal
      - the first {{count}} bytes of {{path}} in hex
      - 以十六进制查看 {{path}}
