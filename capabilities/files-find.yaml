# Finding files. Searches pass over version control's own folders, and installed dependencies.
capabilities:
  files.find:
    description: Find files by name, glob or extension
    effect: safe
    priority: medium
    parameters:
      pattern: {format: glob, required: true, description: "The file name, glob or extension to look for"}
      path: &folder {type: path, exists: folder, description: The folder to look in}
      since: &since {format: date-time, description: "Newer: changed or modified in, since or after this time"}
      older_than: &older {format: date-time, description: "Older than this age, or before this date"}
      larger_than: &larger {type: integer, format: size, minimum: 0, description: "Larger or bigger: more than, above or over this size"}
      smaller_than: &smaller {type: integer, format: size, minimum: 0, description: "Smaller: less than, below or under this size"}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.find name --pattern={{pattern}} --since={{since}} --before={{older_than}}
        --larger={{larger_than}} --smaller={{smaller_than}} -- {{path}}
    examples:
      - find {{pattern}} files older than {{older_than}}
      - "{{pattern}} files in {{path}} larger than {{larger_than}}"
      - find {{pattern}} files changed since {{since}}
      - find {{pattern}} files modified in {{since}}
      - find {{pattern}} files changed in {{since}}
      - list {{pattern}} files newer than {{since}}
      - find {{pattern}} files modified before {{older_than}}
      - find {{pattern}} files not changed in {{older_than}}
      - find {{pattern}} files not modified since {{older_than}}
      - look for {{pattern}} files not changed since {{older_than}}
      - find {{pattern}} files over {{larger_than}}
      - look for {{pattern}} files bigger than {{larger_than}}
      - look for {{pattern}} files of more than {{larger_than}}
      - look for {{pattern}} files of less than {{smaller_than}}
      - find {{pattern}} files under {{smaller_than}}
      - find {{pattern}} files modified {{since}}
      - "{{pattern}} files smaller than {{smaller_than}}"
      - find {{pattern}}
      - fd {{pattern}}
      - locate {{pattern}}
      - glob {{pattern}}
      - find . -name {{pattern}}
      - find . -type f -iname {{pattern}}
      - fd -e {{pattern}}
      - rg --files -g {{pattern}}
      - dir /s {{pattern}}
      - git ls-files {{pattern}}
      - find files named {{pattern}}
      - where is the file {{pattern}}?
      - is there a file called {{pattern}}
      - all {{pattern}} files
      - list every file with the extension {{pattern}}
      - files ending in {{pattern}}
      - filenames starting with {{pattern}}
      - which filenames match {{pattern}}
      - search by filename for {{pattern}}
      - look for a file whose name includes {{pattern}}
      - track down the {{pattern}} file
      - I can't remember where I saved {{pattern}}
      - hunt for files matching the wildcard {{pattern}}
      - where does the file {{pattern}} live
      - give me the path to the file named {{pattern}}
      - do we have any {{pattern}} files?
      - I need all files with the suffix {{pattern}}
      - search the directory hierarchy for names matching {{pattern}}
      - "{{pattern}}, which folder is that file in"
      - dig up anything named like {{pattern}}
      - find {{path}} -name {{pattern}}
      - fd {{pattern}} {{path}}
      - find {{path}} -type f -iname {{pattern}}
      - Get-ChildItem {{path}} -Recurse -Filter {{pattern}}
      - find {{pattern}} files in {{path}}
      - under {{path}}, locate files called {{pattern}}
      - does {{path}} have a file named {{pattern}}?
      - glob for {{pattern}} beneath {{path}}
      - search {{path}} for filenames like {{pattern}}
      - list the {{pattern}} files anywhere below {{path}}
      - where in {{path}} is the file {{pattern}}
      - look through {{path}} for files of type {{pattern}}
      - recursively match {{pattern}} against file names in {{path}}
      - I'm looking for a file named {{pattern}} somewhere in {{path}}
      - filter the files of {{path}} by the name {{pattern}}
      - collect paths under {{path}} that fit the glob {{pattern}}
      - "{{pattern}} files inside {{path}}"
      - scan {{path}} for the extension {{pattern}}
      - can you spot files with basename {{pattern}} in {{path}}
      - in {{path}}, which files end with {{pattern}}
      - find all {{pattern}} files
      - where is {{pattern}}
      - where's {{pattern}}
      - find a file by name
      - find files by extension
      - find all files with the {{pattern}} extension under {{path}}
      - search the current directory tree for files named {{pattern}}
      - recursively find files matching a pattern in a directory
      - find all the files whose name is {{pattern}} in the current directory and below
      - search for files whose names end in {{pattern}}
      - look for regular files called {{pattern}} in the {{path}} directory tree
      - locate all files and directories named {{pattern}}
      - search {{path}} recursively for {{pattern}} files
      - print the paths of all files matching {{pattern}}
      - find files whose names contain {{pattern}}
      - search for a file by its name
      - display all files in the folder whose name starts with {{pattern}}
      - any {{pattern}} files in {{path}}
      - where did I put {{pattern}}
      - where are the {{pattern}} files
      - 查找文件 {{pattern}}
      - 名叫 {{pattern}} 的文件在哪
      - 找出所有 {{pattern}} 文件
      - 按文件名搜索 {{pattern}}
      - 有没有后缀是 {{pattern}} 的文件
      - 定位文件名匹配 {{pattern}} 的文件
      - 在 {{path}} 下找名为 {{pattern}} 的文件
      - "{{path}} 里有哪些扩展名为 {{pattern}} 的文件"
      - 用通配符 {{pattern}} 匹配 {{path}} 中的文件
      - 帮我到 {{path}} 找找文件名带 {{pattern}} 的
      - 查找名为 {{pattern}} 的文件
      - "{{pattern}} 这个文件在哪"
      - 在 {{path}} 下找 {{pattern}}
    counter_examples:
      - find empty files
      - find files by owner or permissions
      - find symbolic links
      - find files and run a command on each
    tests:
      - {say: 'locate every *.toml file', parameters: {pattern: "*.toml"}}
      - {say: 'find files named *.lock under src', parameters: {pattern: "*.lock", path: src}}
      - {say: find a restaurant nearby, match: false}

  files.search:
    description: Search for text inside files
    effect: safe
    priority: medium
    as_tool: always
    parameters:
      text: {format: text, required: true, description: The text to search for}
      path: {type: path, exists: true, description: The file or folder to search in}
    native: grep -rnF -e {{text}} {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.search text --text={{text}} -- {{path}}"
    examples:
      - grep {{text}}
      - rg {{text}}
      - ag {{text}}
      - ack {{text}}
      - grep -rn {{text}} .
      - git grep {{text}}
      - findstr /s {{text}} *
      - ripgrep for {{text}}
      - search for {{text}}
      - search the code for {{text}}
      - which files contain {{text}}?
      - where is {{text}} used
      - where do we mention {{text}}
      - find occurrences of {{text}}
      - find in files {{text}}
      - usages of {{text}}
      - references to {{text}}
      - full-text search {{text}}
      - look for the string {{text}} inside files
      - print lines that match {{text}}
      - does {{text}} appear anywhere in the codebase?
      - I need every line that says {{text}}
      - who calls {{text}} in the source
      - where is {{text}} defined in the code
      - hunt through the sources for the keyword {{text}}
      - "{{text}}, where does it show up in the code"
      - scan file contents for {{text}}
      - show all hits for {{text}}
      - comb the repo for the phrase {{text}}
      - any instances of the word {{text}}?
      - grep -r {{text}} {{path}}
      - rg {{text}} {{path}}
      - grep -n {{text}} {{path}}
      - egrep -R {{text}} {{path}}
      - Select-String -Path {{path}} -Pattern {{text}}
      - search {{path}} for the text {{text}}
      - in {{path}}, grep for {{text}}
      - does {{path}} mention {{text}}?
      - lines containing {{text}} in {{path}}
      - where in {{path}} does {{text}} occur
      - look inside the files of {{path}} for {{text}}
      - find the string {{text}} under {{path}}
      - is {{text}} referenced anywhere in {{path}}
      - trawl {{path}} for mentions of {{text}}
      - which files under {{path}} have {{text}} written in them
      - I want the matches for {{text}} within {{path}}
      - check the contents of {{path}} for the term {{text}}
      - search recursively beneath {{path}} for lines matching {{text}}
      - locate uses of the identifier {{text}} across {{path}}
      - can you sift through {{path}} for the snippet {{text}}
      - grep for {{text}}
      - search for {{text}} in {{path}}
      - find {{text}} in the code
      - search for a pattern within a file
      - recursively search the current directory for a string
      - search for an exact string in all files
      - find all files containing the text {{text}}
      - search all files under {{path}} for the string {{text}}
      - print the lines of {{path}} that contain {{text}}
      - look for {{text}} in every file in the current directory tree
      - list the files that contain the word {{text}}
      - search for a regular expression in files and print matching lines with line numbers
      - find lines matching {{text}} in the file {{path}}
      - search for text in files
      - where do we call {{text}}
      - which files under {{path}} mention {{text}}
      - files in {{path}} that mention {{text}}
      - 搜索 {{text}}
      - 全文搜索 {{text}}
      - 哪些文件包含 {{text}}
      - 代码里哪里用到了 {{text}}
      - 查找字符串 {{text}} 出现的位置
      - 全局搜一下关键字 {{text}}
      - 在 {{path}} 里搜 {{text}}
      - "{{path}} 中有没有提到 {{text}}"
      - 找出 {{path}} 下含有 {{text}} 的行
      - 检索 {{text}} 在 {{path}} 中的引用
      - 搜一下 {{text}}
      - 哪些文件里有 {{text}}
      - 在 {{path}} 里搜索 {{text}}
      - 哪里用到了 {{text}}
      - 全局查找 {{text}}
    counter_examples:
      - replace a string in files
      - search the web
    tests:
      - {say: 'grep the files for "retry limit"', parameters: {text: retry limit}}
      - {say: 'which files in src mention "timeout"', parameters: {text: timeout, path: src}}
      - {say: 'find files named *.md', match: false}

  files.largest:
    description: List the largest files
    effect: safe
    priority: medium
    parameters:
      count: &count {type: integer, minimum: 1, description: How many files to show}
      path: *folder
      larger_than: *larger
    scripts:
      - "{{Python}} -EP -m router.tools.find largest --count={{count}} --larger={{larger_than}} -- {{path}}"
    examples:
      - files larger than {{larger_than}}
      - which files are over {{larger_than}}
      - list files above {{larger_than}}
      - files bigger than {{larger_than}}
      - files over {{larger_than}}
      - find files over {{larger_than}} in {{path}}
      - anything bigger than {{larger_than}}
      - show the biggest files
      - what's taking up the most space
      - display the biggest files in a directory tree
      - list files sorted by size, descending
      - find the largest file in a folder
      - print the top {{count}} files by size under {{path}}
      - look for files bigger than {{larger_than}}
      - find files larger than {{larger_than}}
      - find files above {{larger_than}}
      - 大于 {{larger_than}} 的文件
      - largest files
      - biggest files
      - big files
      - space hogs
      - ls -lS
      - du -ah . | sort -rh | head
      - what files are eating my disk?
      - show the heaviest files
      - rank files by size
      - which file is the biggest
      - find huge files
      - sort files from largest to smallest
      - I need to spot the oversized files
      - which files are bloating this repo
      - list files in descending order of size
      - any giant files lying around?
      - the fattest files here
      - worst offenders by file size
      - top {{count}} largest files
      - "{{count}} biggest files"
      - du -ah . | sort -rh | head -n {{count}}
      - ls -S | head -{{count}}
      - show the {{count}} heaviest files
      - which {{count}} files take the most space?
      - give me the top {{count}} files by bytes
      - I want the {{count}} bulkiest files
      - rank by file size and keep the first {{count}}
      - name the {{count}} chunkiest files
      - largest files in {{path}}
      - ls -lhS {{path}}
      - du -ah {{path}} | sort -hr | head
      - which files hog the most room in {{path}}?
      - "{{path}} biggest files"
      - find the massive files under {{path}}
      - in {{path}}, which files weigh the most
      - order the files of {{path}} by size, biggest first
      - what are the enormous files inside {{path}}
      - hunt down the storage hogs beneath {{path}}
      - scan {{path}} for very large files
      - top {{count}} biggest files in {{path}}
      - in {{path}}, list the {{count}} largest files
      - du -a {{path}} | sort -nr | head -n {{count}}
      - what are the {{count}} heftiest files under {{path}}?
      - "{{path}}: top {{count}} by file size"
      - report the {{count}} files occupying the most storage within {{path}}
      - I need the {{count}} top space consumers among the files in {{path}}
      - search {{path}} for its {{count}} heaviest files
      - can you rank the {{count}} most sizeable files of {{path}}
      - "{{count}} worst disk hogs in {{path}}"
      - from {{path}}, pick out the {{count}} files with the most bytes
      - 最大的文件
      - 找出大文件
      - 哪些文件最占空间
      - 按文件大小从大到小排序
      - 列出最大的 {{count}} 个文件
      - 体积排名前 {{count}} 的文件
      - "{{path}} 里哪个文件最大"
      - 看看 {{path}} 下有哪些超大文件
      - "{{path}} 中最占地方的 {{count}} 个文件"
      - 给我前 {{count}} 个大文件，范围是 {{path}}
      - 哪些文件最大
      - 最占地方的 {{count}} 个文件
    tests:
      - {say: the 4 heaviest files, parameters: {count: 4}}
      - find files bigger than 5 MB
      - {say: how much disk is free, match: false}

  files.recent:
    description: List the most recently changed files
    effect: safe
    priority: medium
    parameters:
      count: *count
      path: *folder
      since: *since
    scripts:
      - "{{Python}} -EP -m router.tools.find newest --count={{count}} --since={{since}} -- {{path}}"
    examples:
      - files modified since {{since}}
      - find files in {{path}} modified in {{since}}
      - find files modified {{since}}
      - files changed in {{since}}
      - files changed {{since}}
      - list files edited within {{since}}
      - which files were touched {{since}}
      - show files updated in {{since}} under {{path}}
      - find all files changed since {{since}}
      - files newer than {{since}}
      - what files changed recently
      - list files sorted by modification time, newest first
      - find the most recently modified file in a directory tree
      - display the latest modified files recursively
      - "{{since}} 以来修改过的文件"
      - recent files
      - newest files
      - latest files
      - recently modified
      - ls -lt
      - ls -t | head
      - ls -ltr
      - which files were modified most recently?
      - what files did I touch last
      - sort files by mtime
      - show the freshest files
      - files by modification date, newest first
      - last edited files
      - I need to find the file I just saved
      - list files in order of last modification time
      - what files have been updated lately
      - which files was I just working on
      - most recently written files on disk
      - "{{count}} most recent files"
      - last {{count}} modified files
      - ls -t | head -n {{count}}
      - show the {{count}} newest files
      - which {{count}} files were saved last?
      - top {{count}} files by mtime
      - give me the {{count}} latest edited files
      - I want the last {{count}} files I touched
      - order files by timestamp and keep the newest {{count}}
      - name {{count}} freshly updated files
      - recent files in {{path}}
      - ls -lt {{path}}
      - eza -l --sort=modified {{path}}
      - what's the newest file in {{path}}?
      - "{{path}} latest files"
      - under {{path}}, which files were edited lately
      - sort {{path}} by date modified
      - find the most recently changed files beneath {{path}}
      - what file last landed in {{path}}
      - show the files in {{path}} with the youngest timestamps
      - can you list the just-updated files of {{path}}
      - "{{count}} newest files in {{path}}"
      - in {{path}}, show the last {{count}} files modified
      - ls -t {{path}} | head -{{count}}
      - what are the {{count}} most recently saved files under {{path}}?
      - "{{path}}: latest {{count}} files"
      - report the {{count}} files within {{path}} having the latest modification times
      - I need the {{count}} freshest files from {{path}}
      - from {{path}}, pull the {{count}} last-touched files
      - rank {{path}} by recency, top {{count}} files
      - which {{count}} files in {{path}} got written most recently
      - the {{count}} files last altered inside {{path}}
      - 最近修改的文件
      - 最新的文件有哪些
      - 我刚才编辑过哪些文件
      - 按修改时间排序文件
      - 最近改动的 {{count}} 个文件
      - 列出最后保存的 {{count}} 个文件
      - "{{path}} 里最新的文件是哪个"
      - 看看 {{path}} 下近期更新过的文件
      - "{{path}} 中最近动过的 {{count}} 个文件"
      - 给我 {{count}} 个最新文件，在 {{path}} 里找
      - 最近改过哪些文件
      - 最新的 {{count}} 个文件
      - 按修改时间列文件
    tests:
      - {say: the 6 files modified most recently, parameters: {count: 6}}
      - {say: freshest files in src, parameters: {path: src}}
      - {say: the most recent commits, match: false}

  files.oldest:
    description: List the files that have gone longest without a change
    effect: safe
    priority: medium
    parameters:
      count: *count
      path: *folder
      older_than: *older
    scripts:
      - "{{Python}} -EP -m router.tools.find oldest --count={{count}} --before={{older_than}} -- {{path}}"
    examples:
      - oldest files
      - the {{count}} oldest files in {{path}}
      - files older than {{older_than}}
      - find files in {{path}} older than {{older_than}}
      - stale files
      - which files have gone untouched the longest
      - files not modified in {{older_than}}
      - files not modified since {{older_than}}
      - files unchanged since {{older_than}}
      - list files last changed before {{older_than}}
      - least recently modified files
      - what's been sitting in {{path}} for ages
      - show old files under {{path}}
      - anything not touched for {{older_than}}
      - sort files by age, oldest first
      - files whose age is more than {{older_than}}
      - ancient files nobody edits
      - find the oldest file in a directory
      - list files by modification time, oldest first
      - which files are the oldest
      - 最旧的文件
      - 找出 {{older_than}} 之前的文件
      - "{{path}} 里很久没改过的文件"
      - 最久没动过的 {{count}} 个文件
    tests:
      - list the files older than 30 days
      - {say: the 3 oldest files here, parameters: {count: 3}}
      - {say: delete files older than 30 days, match: false}

  files.smallest:
    description: List the smallest files
    effect: safe
    priority: medium
    parameters:
      count: *count
      path: *folder
      smaller_than: *smaller
    scripts:
      - "{{Python}} -EP -m router.tools.find smallest --count={{count}} --smaller={{smaller_than}} -- {{path}}"
    examples:
      - smallest files
      - the {{count}} smallest files in {{path}}
      - files smaller than {{smaller_than}}
      - find files under {{smaller_than}} in {{path}}
      - tiniest files here
      - which files take the least space
      - list files of less than {{smaller_than}}
      - sort files by size, smallest first
      - show tiny files in {{path}}
      - anything below {{smaller_than}} in size
      - find the smallest file in a directory
      - list files by size, ascending
      - which files are the smallest
      - look for files smaller than {{smaller_than}}
      - find files below {{smaller_than}}
      - find the files that are smaller than {{smaller_than}}
      - 最小的文件
      - 小于 {{smaller_than}} 的文件
      - "{{path}} 里体积最小的 {{count}} 个文件"
    tests:
      - {say: the 3 smallest files here, parameters: {count: 3}}
      - find files smaller than 2 KB
      - {say: the biggest files here, match: false}
