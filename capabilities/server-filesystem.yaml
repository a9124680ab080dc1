# What @modelcontextprotocol/server-filesystem adds to the files.* capabilities, which take it when it is named.

knownServers:
  filesystem: {tools: [read_text_file, list_directory, list_allowed_directories]}

capabilities:
  filesystem.roots:
    description: List the folders that the filesystem server may use
    examples: [list the allowed directories, which folders can the filesystem server reach, where am I allowed to read and write, 文件服务器允许访问哪些目录]
    effect: safe
    mcp_tools:
      - {server: filesystem, tool: list_allowed_directories}

  filesystem.read_several:
    description: Print several files at once, each under its name
    examples: ["read {{paths}} together", "show all of these files: {{paths}}", "open {{paths}} in one go", "同时读取 {{paths}}"]
    effect: safe
    as_tool: never
    parameters:
      paths: {type: "list[path]", required: true, description: The files}
    mcp_tools:
      - {server: filesystem, tool: read_multiple_files, arguments: {paths: "{{paths}}"}}

  filesystem.media:
    description: Fetch an image or audio file from the filesystem server
    examples: ["load the image {{path}}", "read the media file {{path}}", "get the audio clip {{path}}", "读取图片 {{path}}"]
    effect: safe
    as_tool: confirm
    parameters:
      path: {type: path, required: true, description: The image or audio file}
    mcp_tools:
      - {server: filesystem, tool: read_media_file, arguments: {path: "{{path}}"}, files_only: true}

  filesystem.sizes:
    description: List what a folder holds, with the size of each entry
    examples: ["list {{path}} with sizes", "contents of {{path}} and how big each is", show this folder with file sizes, "列出 {{path}} 和各文件大小"]
    effect: safe
    parameters:
      path: {type: path, default: "{{Cwd}}", description: The folder}
      sort: {choices: [name, size], description: What to order them by}
    mcp_tools:
      - {server: filesystem, tool: list_directory_with_sizes, arguments: {path: "{{path}}", sortBy: "{{sort}}"}}

  filesystem.write:
    description: Write a text to a file, replacing all that it holds
    examples: ["overwrite {{path}} with {{content}}", "write {{content}} to {{path}}", "save {{content}} as {{path}}", "把 {{content}} 写入 {{path}}"]
    effect: destructive
    as_tool: never
    parameters:
      path: {type: path, required: true, description: The file}
      content: {format: text, required: true, description: All of its text}
    mcp_tools:
      - {server: filesystem, tool: write_file, arguments: {path: "{{path}}", content: "{{content}}"}}
