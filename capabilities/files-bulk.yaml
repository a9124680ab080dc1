# Changing all the files that match. Each shows them first, and none overwrites.
capabilities:
  files.delete_matching:
    description: Find files by name, age, size or kind, and move them all to the trash
    effect: destructive
    priority: medium
    parameters:
      pattern: &pattern {format: glob, description: "The file name, glob or extension"}
      name_part: &part {format: text, description: Text that the name contains}
      path: &folder {type: path, exists: folder, description: The folder that they are in}
      since: &since {format: date-time, description: Changed in or since this time}
      older_than: &older {format: date-time, description: "Older than this age, or before this date"}
      larger_than: &larger {type: integer, format: size, minimum: 0, description: Larger than this size}
      smaller_than: &smaller {type: integer, format: size, minimum: 0, description: Smaller than this size}
      kind: &kind {choices: [file, folder, link, broken_link], description: Only this kind}
      state: {choices: [empty, hidden], description: Only those that are so}
      exclude: &exclude {format: glob, description: A name or folder to leave alone}
      recursive: &recursive {type: boolean, description: In subfolders too}
    preview: >-
      {{Python}} -EP -m router.tools.bulk trash --preview --pattern={{pattern}} --part={{name_part}} --since={{since}}
      --before={{older_than}} --larger={{larger_than}} --smaller={{smaller_than}} --kind={{kind}} --state={{state}}
      --exclude={{exclude}} --recursive={{recursive}} -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.bulk trash --pattern={{pattern}} --part={{name_part}} --since={{since}}
        --before={{older_than}} --larger={{larger_than}} --smaller={{smaller_than}} --kind={{kind}} --state={{state}}
        --exclude={{exclude}} --recursive={{recursive}} -- {{path}}
    examples:
      - delete all {{pattern}} files
      - remove {{pattern}} files older than {{older_than}}
      - delete the files in {{path}} larger than {{larger_than}}
      - 删除所有 {{pattern}} 文件

  files.delete_duplicates:
    description: Move duplicate files to the trash, and keep one copy of each
    effect: destructive
    priority: medium
    parameters:
      path: *folder
      pattern: *pattern
      keep: {choices: [oldest, newest], default: oldest, description: The copy to keep}
    preview: "{{Python}} -EP -m router.tools.bulk deduplicate --preview --pattern={{pattern}} --keep={{keep}} -- {{path}}"
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.bulk deduplicate --pattern={{pattern}} --keep={{keep}} -- {{path}}"
    examples:
      - delete duplicate files
      - remove the duplicate {{pattern}} files in {{path}}
      - trash the extra copies of files and keep the {{keep}}
      - 删除重复的文件

  files.move_matching:
    description: Find files by name, age or size, and move them all into a folder
    effect: write
    priority: medium
    parameters: &transfer
      destination: {type: path, required: true, description: The folder to put them in}
      pattern: *pattern
      name_part: *part
      path: *folder
      since: *since
      older_than: *older
      larger_than: *larger
      smaller_than: *smaller
      exclude: *exclude
      recursive: *recursive
      keep_folders: {type: boolean, flag: --keep-folders, description: Keep the folder structure}
    preview: >-
      {{Python}} -EP -m router.tools.bulk move --preview --pattern={{pattern}} --part={{name_part}} --since={{since}}
      --before={{older_than}} --larger={{larger_than}} --smaller={{smaller_than}} --exclude={{exclude}}
      --recursive={{recursive}} {{keep_folders}} --to={{destination}} -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.bulk move --pattern={{pattern}} --part={{name_part}} --since={{since}}
        --before={{older_than}} --larger={{larger_than}} --smaller={{smaller_than}} --exclude={{exclude}}
        --recursive={{recursive}} {{keep_folders}} --to={{destination}} -- {{path}}
    examples:
      - move all {{pattern}} files to {{destination}}
      - move everything in {{path}} into {{destination}}
      - move files older than {{older_than}} to {{destination}}
      - 把所有 {{pattern}} 文件移到 {{destination}}

  files.copy_matching:
    description: Find files by name, age or size, and copy them all into a folder
    effect: write
    priority: medium
    parameters: *transfer
    preview: >-
      {{Python}} -EP -m router.tools.bulk copy --preview --pattern={{pattern}} --part={{name_part}} --since={{since}}
      --before={{older_than}} --larger={{larger_than}} --smaller={{smaller_than}} --exclude={{exclude}}
      --recursive={{recursive}} {{keep_folders}} --to={{destination}} -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.bulk copy --pattern={{pattern}} --part={{name_part}} --since={{since}}
        --before={{older_than}} --larger={{larger_than}} --smaller={{smaller_than}} --exclude={{exclude}}
        --recursive={{recursive}} {{keep_folders}} --to={{destination}} -- {{path}}
    examples:
      - copy all {{pattern}} files to {{destination}}
      - copy everything in {{path}} into {{destination}}
      - copy the files changed since {{since}} to {{destination}}
      - 把所有 {{pattern}} 文件复制到 {{destination}}

  files.rename_matching:
    description: "Rename many files at once: their extension, part of the name, a prefix, a suffix or the case"
    effect: write
    priority: medium
    parameters:
      pattern: *pattern
      path: *folder
      extension: {format: word, description: The new extension}
      old: {format: text, description: The part of the name to replace or remove}
      new: {format: text, description: What to put in its place}
      prefix: {format: text, description: Text to add at the start}
      suffix: {format: text, description: Text to add at the end}
      case: {choices: [lower, upper], description: The new case}
      spaces: {choices: [underscores, dashes, nothing], description: What spaces become}
      numbered: {type: boolean, flag: --numbered, description: Number them in order}
      recursive: *recursive
    preview: >-
      {{Python}} -EP -m router.tools.bulk rename --preview --pattern={{pattern}} --extension={{extension}} --old={{old}}
      --new={{new}} --prefix={{prefix}} --suffix={{suffix}} --case={{case}} --spaces={{spaces}} {{numbered}}
      --recursive={{recursive}} -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.bulk rename --pattern={{pattern}} --extension={{extension}} --old={{old}}
        --new={{new}} --prefix={{prefix}} --suffix={{suffix}} --case={{case}} --spaces={{spaces}} {{numbered}}
        --recursive={{recursive}} -- {{path}}
    examples:
      - rename all {{pattern}} files to {{extension}}
      - replace {{old}} with {{new}} in the file names
      - add the prefix {{prefix}} to every file in {{path}}
      - 把所有 {{pattern}} 文件的扩展名改成 {{extension}}

  files.chmod_matching:
    description: Find files or folders by name or kind, and change the permissions of them all
    effect: write
    priority: medium
    parameters:
      pattern: *pattern
      path: *folder
      kind: {choices: [file, folder], description: Only files or only folders}
      mode: {pattern: '^(?:[0-7]{3,4}|(?:[ugoa]*[-+=][rwxXst]*,?)+)$', description: "The new mode, as 644 or u+x"}
      access:
        choices: [executable, not_executable, read_only, writable, private, readable]
        flag:
          executable: --to=+x
          not_executable: --to=a-x
          read_only: --to=a-w
          writable: --to=u+w
          private: --to=go-rwx
          readable: --to=a+rX
        description: What they should be
      recursive: *recursive
    preview: >-
      {{Python}} -EP -m router.tools.bulk chmod --preview --pattern={{pattern}} --kind={{kind}} {{access}} --to={{mode}}
      --recursive={{recursive}} -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.bulk chmod --pattern={{pattern}} --kind={{kind}} {{access}} --to={{mode}}
        --recursive={{recursive}} -- {{path}}
    examples:
      - chmod all {{pattern}} files to {{mode}}
      - make all {{pattern}} files {{access}}
      - set every {{kind}} under {{path}} to {{mode}}
      - 把所有 {{pattern}} 文件的权限改成 {{mode}}

  files.archive_matching:
    description: Find files by name, age or size, and compress them all
    effect: write
    priority: medium
    parameters:
      pattern: *pattern
      path: *folder
      destination: {type: path, extensions: [.zip, .tar, .tar.gz, .tgz], description: The name of the archive to make}
      format:
        choices: {tar.gz: [tarball, tgz, tar], gz: [gzip], zip: []}
        description: The kind of archive. With gz, each file gets its own
      since: *since
      older_than: *older
      larger_than: *larger
      exclude: *exclude
    preview: >-
      {{Python}} -EP -m router.tools.bulk archive --preview --pattern={{pattern}} --since={{since}}
      --before={{older_than}} --larger={{larger_than}} --exclude={{exclude}} --format={{format}} --to={{destination}}
      -- {{path}}
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.bulk archive --pattern={{pattern}} --since={{since}} --before={{older_than}}
        --larger={{larger_than}} --exclude={{exclude}} --format={{format}} --to={{destination}} -- {{path}}
    examples:
      - compress all {{pattern}} files
      - pack all {{pattern}} files into {{destination}}
      - archive the files in {{path}} older than {{older_than}}
      - 把所有 {{pattern}} 文件打包成 {{destination}}
