# Changing files. Nothing here overwrites: if the name is taken, the step fails and says so.
capabilities:
  files.mkdir:
    description: Make a folder
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: false, required: true, description: The name of the new folder}
      others: {type: "list[path]", description: More folders to make}
    mcp_tools:
      - {server: filesystem, if_named: true, tool: create_directory, arguments: {path: "{{path}}"}}
    undo: {paths: ["{{path}}", "{{others}}"], copy: false, depth: 0}
    scripts:
      - mkdir -p -- {{path}} {{others}}
    examples:
      - make a folder called {{path}}
      - mkdir {{path}}
      - create the directory {{path}}
      - 创建目录 {{path}}

  files.touch:
    description: Create a file, empty or with a line of text, or update a file's time
    effect: write
    priority: medium
    parameters:
      paths: {type: "list[path]", required: true, description: The files}
      text: {format: text, description: What the new file says}
      date: {format: date-time, description: The time to set}
    undo: {paths: "{{paths}}", depth: 0}
    scripts:
      - touch -- {{paths}}
      - "{{Python}} -EP -m router.tools.files touch --text={{text}} --date={{date}} -- {{paths}}"
    examples:
      - create an empty file {{paths}}
      - touch {{paths}}
      - create the file {{paths}} containing {{text}}
      - 新建一个空文件 {{paths}}

  files.copy:
    description: Copy a file or folder, never overwriting
    effect: write
    priority: medium
    parameters:
      source: {type: path, exists: true, required: true, description: The file or folder to copy from}
      destination: {type: path, required: true, description: "The name of the copy, or the folder to copy into"}
      others: {type: "list[path]", exists: true, description: More files to copy there}
    native: cp -Rn {{source}} {{others}} {{destination}}
    preview: "{{Python}} -EP -m router.tools.files copy --preview -- {{source}} {{others}} {{destination}}"
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.files copy -- {{source}} {{others}} {{destination}}"
    examples:
      - copy {{source}} to {{destination}}
      - cp {{source}} {{destination}}
      - make a copy of {{source}} called {{destination}}
      - 把 {{source}} 复制到 {{destination}}

  files.backup:
    description: Keep a .bak copy of a file or folder beside it
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: true, required: true, description: What to back up}
      dated: {type: boolean, flag: --dated, description: Put the date in its name}
    native: cp -Rpn {{path}} {{path}}.bak
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.files backup {{dated}} -- {{path}}"
    examples:
      - back up {{path}}
      - make a backup of {{path}}
      - keep a safety copy of {{path}}
      - 备份一下 {{path}}

  files.move:
    description: Move or rename a file or folder, never overwriting
    effect: write
    priority: medium
    parameters:
      source: {type: path, exists: true, required: true, description: The file or folder to move from}
      destination: {type: path, required: true, description: "The new name, or the folder to move into"}
      others: {type: "list[path]", exists: true, description: More files to move there}
      rename: {type: boolean, matters_if: {source: "*/*"}, flag: --rename, description: "Rename it, in its own folder"}
    native: mv -n {{source}} {{others}} {{destination}}
    preview: "{{Python}} -EP -m router.tools.files move --preview {{rename}} -- {{source}} {{others}} {{destination}}"
    mcp_tools:
      - server: filesystem
        tool: move_file
        if_named: true
        when: {command: [test, "!", -e, "{{destination}}"]}  # older versions overwrite, and none moves into a folder
        arguments: {source: "{{source}}", destination: "{{destination}}"}
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.files move {{rename}} -- {{source}} {{others}} {{destination}}"
    examples:
      - move {{source}} to {{destination}}
      - mv {{source}} {{destination}}
      - put {{source}} into the {{destination}} folder
      - 把 {{source}} 移动到 {{destination}}

  files.delete:
    description: Move files or folders to the trash
    effect: destructive
    priority: medium
    parameters:
      paths: {type: "list[path]", exists: true, required: true, description: The files or folders to delete}
    preview: "{{Python}} -EP -m router.tools.files trash --preview -- {{paths}}"
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.files trash -- {{paths}}"
    examples:
      - delete {{paths}}
      - rm {{paths}}
      - remove the folder {{paths}}
      - 删除 {{paths}}

  files.empty:
    description: Erase all that a file holds, and keep the file
    effect: destructive
    priority: medium
    parameters:
      path: {type: path, exists: file, required: true, description: The file to empty}
    preview:  # through a link, it is another file that is erased
      shell: >-
        ls -lh -- "$ROUTER_ARG_PATH" &&
        if [ -L "$ROUTER_ARG_PATH" ]; then ls -lh -- "$(realpath -- "$ROUTER_ARG_PATH")"; fi
    undo: {paths: "{{path}}"}
    scripts:
      - truncate -s 0 -- {{path}}
      - cp -- /dev/null {{path}}
    examples:
      - empty the file {{path}}
      - truncate {{path}}
      - clear the contents of {{path}} without deleting it
      - 清空文件 {{path}} 的内容

  files.link:
    description: Make a symbolic or hard link
    effect: write
    priority: medium
    parameters:
      target: {type: path, exists: true, required: true, description: What the link points to}
      name: {type: path, required: true, description: The new link's name}
      hard: {type: boolean, description: A hard link}
    undo: {paths: "{{name}}", copy: false, depth: 1}
    scripts:
      - {run: "ln -- {{target}} {{name}}", when: {parameter: {hard: "true"}}}
      - {run: "ln -s -- {{target}} {{name}}", when: {parameter: {target: "/*"}}}
      # A relative target is read from the link's folder, not from this one.
      - {run: "ln -sr -- {{target}} {{name}}", when: {os: linux}}
      - ln -s -- {{Cwd}}/{{target}} {{name}}
    examples:
      - create a symlink {{name}} pointing to {{target}}
      - ln -s {{target}} {{name}}
      - link {{target}} as {{name}}
      - 给 {{target}} 建一个软链接 {{name}}

  files.make_executable:
    description: Make a file executable
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: file, required: true, description: The script or program}
    undo: {paths: "{{path}}", copy: false}
    scripts:
      - chmod -- +x {{path}}
    examples:
      - make {{path}} executable
      - chmod +x {{path}}
      - add exec permission to {{path}}
      - 让 {{path}} 可执行

  files.chmod:
    description: Change the permissions of a file or folder
    effect: write
    priority: medium
    parameters:
      paths: &paths {type: "list[path]", exists: true, required: true, description: The files or folders}
      mode: {pattern: '^(?:[0-7]{3,4}|(?:[ugoa]*[-+=][rwxXst]*,?)+)$', description: "The new mode, as 644 or g+w"}
      access:
        choices: [read_only, writable, private, readable, not_executable, group_writable, world_writable]
        flag:
          read_only: a-w
          writable: u+w
          private: go-rwx
          readable: a+rX
          not_executable: a-x
          group_writable: g+w
          world_writable: a+w
        description: What it should be
      recursive: &recursive {type: boolean, flag: -R, description: And everything inside}
    hint: say the new permissions, as in `644` or `read-only`
    preview: &listing ls -ld {{recursive}} -- {{paths}}
    undo: &attributes
      - {paths: "{{paths}}", copy: false, when: {parameter: recursive}}
      - {paths: "{{paths}}", copy: false, depth: 0, when: {not: {parameter: recursive}}}
    scripts:
      - {run: "chmod {{recursive}} -- {{mode}} {{paths}}", when: {parameter: mode}}
      - {run: "chmod {{recursive}} -- {{access}} {{paths}}", when: {parameter: access}}
    examples:
      - chmod {{mode}} {{paths}}
      - set the permissions of {{paths}} to {{mode}}
      - make the file {{paths}} {{access}}
      - 把 {{paths}} 的权限改成 {{mode}}

  files.chown:
    description: Change the owner or the group of a file or folder
    effect: write
    priority: medium
    parameters:
      paths: *paths
      owner: {format: word, description: The new owner}
      group: {format: word, description: The new group}
      mine: {type: boolean, description: The new owner is me}
      recursive: *recursive
    hint: say the new owner or group
    preview: *listing
    undo: *attributes
    scripts:
      - {run: "chown {{recursive}} -- {{owner}} {{paths}}", when: {parameter: owner}}
      - {run: "chgrp {{recursive}} -- {{group}} {{paths}}", when: {parameter: group}}
      - {run: "chown {{recursive}} -- {{owner}}:{{group}} {{paths}}", when: {parameter: [owner, group]}}
      - {run: "chown {{recursive}} -- {{ENV_USER}} {{paths}}", when: {parameter: {mine: "true"}}}
    examples:
      - change the owner of {{paths}} to {{owner}}
      - chown {{owner}}:{{group}} {{paths}}
      - set the group of {{paths}} to {{group}}
      - 把 {{paths}} 的属主改成 {{owner}}

  files.join:
    description: Concatenate files into a new one
    effect: write
    priority: medium
    parameters:
      destination: {type: path, required: true, description: The new file}
      paths: {type: "list[path]", exists: file, description: "The files to join, in order"}
      pattern: {format: glob, description: Or all files of this type}
      path: {type: path, exists: folder, description: The folder that they are in}
      one_header: {type: boolean, description: Keep only the first file's header line}
    preview: >-
      {{Python}} -EP -m router.tools.bulk join --preview --pattern={{pattern}} --folder={{path}}
      --one-header={{one_header}} --to={{destination}} -- {{paths}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.bulk join --pattern={{pattern}} --folder={{path}}
        --one-header={{one_header}} --to={{destination}} -- {{paths}}
    examples:
      - concatenate {{paths}} into {{destination}}
      - combine all {{pattern}} files into one file {{destination}}
      - join the files {{paths}} and save as {{destination}}
      - 把 {{paths}} 合并成一个文件 {{destination}}

  files.split:
    description: Split a file into pieces, in a new folder beside it
    effect: write
    rules: [line-breaks-are-bytes]
    priority: medium
    parameters:
      path: {type: path, exists: file, required: true, description: The file to split}
      lines: {type: integer, minimum: 1, flag: -l, description: Lines in each piece}
      size: {type: integer, format: size, minimum: 1, flag: -b, description: The size of each piece}
      pieces: {type: integer, minimum: 2, flag: -n, description: How many pieces}
    native: split {{lines}} {{size}} {{pieces}} {{path}}
    undo: {paths: "{{path}}.parts", copy: false}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.bulk split --lines={{lines.value}} --size={{size.value}} --pieces={{pieces.value}}
        -- {{path}}
    examples:
      - split {{path}} into files of {{lines}} lines
      - split {{path}} into {{size}} chunks
      - cut the file {{path}} into {{pieces}} pieces
      - 把 {{path}} 每 {{lines}} 行拆成一个文件
