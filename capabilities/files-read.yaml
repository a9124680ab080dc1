# Looking at files and folders.
capabilities:
  files.list:
    description: List the files in a folder
    effect: safe
    priority: medium
    as_tool: always
    parameters:
      path: {type: path, exists: folder, description: The folder to list}
    native: ls -lA {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.folders list -- {{path}}"
    examples:
      - ls
      - ls -la
      - ll
      - dir
      - ls -lh
      - ls -1
      - la
      - eza -l
      - Get-ChildItem
      - list files
      - directory listing
      - what's in this folder?
      - what files are here
      - show the current directory's contents
      - list directory contents
      - let me see what's in the cwd
      - enumerate the entries of the working directory
      - top-level files and folders only
      - I need a flat listing of this dir
      - what have we got in here
      - show everything in this folder, dotfiles too
      - folder contents
      - ls {{path}}
      - ls -al {{path}}
      - ls -l {{path}}
      - ll {{path}}
      - dir {{path}}
      - gci {{path}}
      - list {{path}}
      - list the files in {{path}}
      - what's inside the {{path}} folder?
      - which files does {{path}} contain
      - show the entries under {{path}}
      - "{{path}} directory listing"
      - browse the {{path}} directory
      - peek into the folder {{path}}
      - what lives in {{path}}
      - display the items directly inside {{path}}
      - in {{path}}, what files are there
      - I want to see the filenames in {{path}}
      - give me a rundown of the files in {{path}}
      - immediate children of {{path}}
      - can you list out the {{path}} dir
      - look inside directory {{path}}
      - is there anything in the {{path}} folder
      - print the names of the entries in {{path}}
      - "{{path}} folder contents, one level"
      - itemize what's stored in {{path}}
      - long listing of {{path}}
      - what stuff is sitting in {{path}}
      - list the files
      - show files
      - what's here
      - what's in {{path}}
      - show me what's in the {{path}} folder
      - list files one per line
      - list all files, including hidden files
      - list the contents of the current directory
      - long format listing of all files with permissions, ownership, size and date
      - display the files and directories in a given directory
      - list the files in a folder with details
      - print the names of all entries in the current folder
      - 列出文件
      - 当前目录下有什么
      - 看看这个文件夹里有哪些东西
      - 显示目录内容
      - 文件列表
      - 列出 {{path}} 下的文件
      - "{{path}} 文件夹里有啥"
      - 查看 {{path}} 目录的条目
      - 浏览一下 {{path}} 目录
      - 把 {{path}} 这一层的文件名列出来
      - 这个目录下有什么
      - "{{path}} 里有哪些文件"
      - 列一下文件
      - 看看 {{path}} 文件夹
    counter_examples:
      - print the working directory
      - list the users
    tests:
      - {say: list what the folder src holds, parameters: {path: src}}
      - directory listing please
      - {say: list the branches, match: false}

  files.tree:
    description: Show a folder as a tree
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: folder, description: The folder to show}
      depth: {type: integer, minimum: 1, description: How many levels deep to go}
    native: tree -a {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.folders tree --depth={{depth}} -- {{path}}"
    examples:
      - tree
      - tree .
      - tree -a
      - eza --tree
      - lsd --tree
      - tree /f
      - ls -R
      - file tree
      - dir tree
      - folder structure
      - show the directory hierarchy
      - project layout
      - how is this repo organized into folders?
      - draw the directory tree
      - tree view of the files
      - visualize how the folders nest
      - list contents of directories in a tree-like format
      - I need a map of the project's directories
      - recursive listing with indentation
      - ascii diagram of the folders
      - what does the project structure look like
      - show all subfolders and their files, nested
      - bird's-eye view of the directory layout
      - print the source tree
      - tree {{path}}
      - tree -C {{path}}
      - exa -T {{path}}
      - ls -R {{path}}
      - "{{path}} as a tree"
      - "{{path}} structure"
      - show the hierarchy under {{path}}
      - how is the {{path}} folder laid out?
      - render {{path}} as an indented tree
      - map out the subdirectories of {{path}}
      - diagram the {{path}} directory
      - give me a nested view of {{path}}
      - I want to see the folder tree for {{path}}
      - expand every level of {{path}}
      - recursively display {{path}} and its descendants
      - for {{path}}, sketch the directory structure
      - hierarchical listing of {{path}}
      - what's the shape of the {{path}} directory
      - can you draw {{path}} with all its subfolders
      - walk {{path}} and show the nesting
      - treeview {{path}}
      - the subtree rooted at {{path}}
      - show how files are arranged beneath {{path}}
      - depict the organization of the folder {{path}}
      - "{{path}} folder hierarchy, top to bottom"
      - outline the directory layout of {{path}}
      - show the tree
      - show the folder tree
      - tree of {{path}}, {{depth}} levels deep
      - print files and directories as a tree
      - display the directory tree up to a given depth
      - show the structure of the current directory recursively
      - print the tree of a given directory
      - 目录树
      - 显示项目结构
      - 用树状图展示文件夹
      - 这个仓库的目录层级是怎样的
      - 画出文件树
      - 递归展示所有子目录
      - "{{path}} 的目录结构"
      - 以树形显示 {{path}}
      - 看看 {{path}} 的层级关系
      - 把 {{path}} 逐层展开给我看
      - 显示目录结构
      - 画出 {{path}} 的目录树
      - 项目结构是啥样的
    tests:
      - {say: draw src as a tree, parameters: {path: src}}
      - nested view of the folders here
      - {say: is the working tree clean, match: false}

  files.read:
    description: Print a file
    effect: safe
    priority: medium
    as_tool: always
    parameters:
      path: {type: path, exists: file, required: true, description: The file to print}
    mcp_tools:
      # If you have a server by this name. It refuses files outside its folders, and can't carry bytes as they are.
      - server: filesystem
        tool: read_text_file
        priority: high
        arguments: {path: "{{Cwd}}/{{path}}"}
        when: {parameter: {path: ["*.md", "*.txt", "*.rst"]}, not: {parameter: {path: "/*"}}}
        unless: '\ufffd|(?<!\n)\Z'
    scripts:
      - cat -- {{path}}
    examples:
      - cat {{path}}
      - less {{path}}
      - more {{path}}
      - bat {{path}}
      - cat -n {{path}}
      - Get-Content {{path}}
      - view {{path}}
      - read {{path}}
      - print {{path}}
      - show {{path}}
      - display {{path}}
      - dump {{path}}
      - output the file {{path}}
      - show me the contents of the file {{path}}
      - what does {{path}} say?
      - what's written in {{path}}
      - let me read {{path}}
      - open {{path}} in the terminal for reading
      - print {{path}} to stdout
      - write the contents of {{path}} to standard output
      - I need to see the text of {{path}}
      - pull up the file {{path}}
      - bring up {{path}} on screen
      - spit out {{path}}
      - echo the contents of {{path}}
      - type out the file {{path}}
      - "{{path}} file contents"
      - "{{path}}, print it"
      - can I have a look at the file {{path}}
      - take a peek at the file {{path}}
      - show the source of {{path}}
      - let me see the code in {{path}}
      - give me the full text of {{path}}
      - raw contents of {{path}}
      - "{{path}} verbatim, please"
      - read out {{path}}
      - page through {{path}}
      - I want to look over the file {{path}}
      - what's in the file {{path}}?
      - display every line of {{path}}
      - paste the body of {{path}} here
      - load {{path}} and show it as is
      - inspect the text inside {{path}}
      - reveal what the file {{path}} holds
      - could you cat out {{path}} for me
      - put the whole of {{path}} on my screen
      - I'd like to skim {{path}}
      - emit {{path}} as plain text
      - let me eyeball {{path}}
      - get the content of file {{path}}
      - open {{path}}
      - what's in {{path}}
      - print the contents of a file to stdout
      - show the text of the file {{path}}
      - open a file for reading
      - view a text file
      - output the contents of the {{path}} file
      - print the content of {{path}} in the terminal
      - let me see {{path}}
      - contents of {{path}}
      - show me what {{path}} says
      - 查看文件 {{path}}
      - 读取 {{path}}
      - 打印 {{path}} 的内容
      - "{{path}} 里写了什么"
      - 把 {{path}} 的全文显示出来
      - 给我看看 {{path}} 的源码
      - 输出 {{path}} 到终端
      - 我想读一下 {{path}}
      - 原样展示文件 {{path}}
      - 瞅一眼 {{path}} 这个文件
      - 打开 {{path}}
      - 显示 {{path}} 的内容
      - 读一下 {{path}}
      - 看下 {{path}}
      - "{{path}} 里面是什么"
    counter_examples:
      - print a file in reverse
      - print a file as hexadecimal
      - sort the lines of a file
      - edit a file
      - append text to a file
    tests:
      - {say: print out README.md for me, parameters: {path: README.md}}
      - {say: dump the contents of README.md, parameters: {path: README.md}}
      - {say: delete README.md, match: false}

  files.size:
    description: Show the size of a file or folder
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: true, description: The file or folder to measure}
    native: du -sh {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.folders size -- {{path}}"
    examples:
      - du -sh
      - du -sh .
      - du -s
      - folder size
      - dir size
      - how big is this folder?
      - total size of the current directory
      - how much space does this project take up
      - how many megabytes is this repo
      - what does this directory weigh
      - disk footprint of this folder
      - summarize the disk usage of the working directory
      - I need the overall size of this dir
      - add up the bytes in here
      - how heavy is the project on disk
      - size of cwd
      - du -sh {{path}}
      - du -hs {{path}}
      - du -sk {{path}}
      - stat -c %s {{path}}
      - wc -c {{path}}
      - size {{path}}
      - sizeof {{path}}
      - filesize {{path}}
      - "{{path}} size"
      - how big is {{path}}?
      - how large is the file {{path}}
      - how much room does {{path}} occupy
      - what's the total size of {{path}}
      - how many bytes is {{path}}
      - "{{path}} is how many MB?"
      - how many gigs does {{path}} use
      - what does {{path}} weigh
      - measure {{path}} on disk
      - estimate the file space usage of {{path}}
      - calculate the storage consumed by {{path}}
      - I want to know the footprint of {{path}}
      - tell me the byte count of {{path}}
      - is {{path}} big?
      - check how much disk {{path}} is eating
      - human-readable size of {{path}}
      - for {{path}}, give the combined size
      - sum the space used under {{path}}
      - how hefty is the {{path}} directory
      - can you weigh {{path}} for me
      - get the size in KB of {{path}}
      - report the on-disk size of {{path}}
      - "{{path}} takes up how much space altogether?"
      - disk usage of {{path}}
      - how chunky has {{path}} gotten
      - how big is this
      - show the size of a directory
      - print the total size of a folder in human-readable units
      - display the disk usage of the current directory
      - get the size of a file
      - calculate the total space used by the {{path}} directory
      - show how much space a directory and its subdirectories use
      - print the size of the file {{path}} in bytes
      - 当前目录有多大
      - 文件夹大小
      - 这个项目总共占多少空间
      - 算一下这里的总体积
      - "{{path}} 多大"
      - 查看 {{path}} 的大小
      - "{{path}} 占了多少磁盘空间"
      - "{{path}} 有多少兆"
      - 统计 {{path}} 的总字节数
      - 我想知道 {{path}} 的体积
      - 这个目录占了多少空间
    tests:
      - {say: how much room does src take, parameters: {path: src}}
      - {say: total size of README.md, parameters: {path: README.md}}
      - {say: how much memory is free, match: false}
