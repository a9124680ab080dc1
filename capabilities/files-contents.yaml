# Parts and measures of a file.
capabilities:
  files.head:
    description: Print the first lines of a file
    effect: safe
    priority: medium
    parameters:
      path: &file {type: path, exists: file, required: true, description: The file to read}
      count: &count {type: integer, minimum: 1, default: 10, description: How many lines to print}
    scripts:
      - head -n {{count}} -- {{path}}
    examples:
      - head {{path}}
      - head -n {{count}} {{path}}
      - first {{count}} lines of {{path}}
      - top {{count}} lines of {{path}}
      - show the beginning of {{path}}
      - how does {{path}} start
      - print the first line of {{path}}
      - the opening lines of {{path}}
      - just the top of {{path}}
      - display the initial {{count}} lines from {{path}}
      - read the start of the file {{path}}
      - output the first few lines in {{path}}
      - output the first lines of a file
      - print the first {{count}} lines of the file {{path}}
      - show the top of a text file
      - start of {{path}}
      - "{{path}} 的前 {{count}} 行"
      - 看看 {{path}} 的开头
      - 显示 {{path}} 开头几行
    tests:
      - {say: print the first 4 lines of README.md, parameters: {path: README.md, count: 4}}
      - {say: the start of README.md, parameters: {path: README.md}}
      - {say: the last 4 lines of README.md, match: false}

  files.tail:
    description: Print the last lines of a file
    effect: safe
    priority: medium
    parameters:
      path: *file
      count: *count
    scripts:
      - tail -n {{count}} -- {{path}}
    examples:
      - tail {{path}}
      - tail -n {{count}} {{path}}
      - last {{count}} lines of {{path}}
      - bottom {{count}} lines of {{path}}
      - show the end of {{path}}
      - how does {{path}} end
      - print the last line of {{path}}
      - the closing lines of {{path}}
      - just the bottom of {{path}}
      - display the final {{count}} lines from {{path}}
      - latest entries in the log file {{path}}
      - output the last few lines in {{path}}
      - output the last lines of a file
      - print the last {{count}} lines of the file {{path}}
      - show the end of a text file
      - end of {{path}}
      - "{{path}} 的最后 {{count}} 行"
      - 看看 {{path}} 的结尾
      - 显示 {{path}} 末尾几行
    counter_examples:
      - follow a file as it grows
    tests:
      - {say: print the last 4 lines of README.md, parameters: {path: README.md, count: 4}}
      - {say: the very end of README.md, parameters: {path: README.md}}
      - {say: the last 4 commits, match: false}

  files.line_count:
    description: Count the lines in one file
    effect: safe
    priority: medium
    parameters:
      path: *file
    native: wc -l {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.text lines -- {{path}}"
    examples:
      - wc -l {{path}}
      - how many lines are in the file {{path}}
      - count the lines in the file {{path}}
      - line count of the file {{path}}
      - number of lines in {{path}}
      - how many lines long is {{path}}
      - "{{path}} has how many lines"
      - count newlines in {{path}}
      - length of {{path}} in lines
      - tally the lines of the text file {{path}}
      - count the lines in a file
      - print the number of lines of a text file
      - run wc -l over {{path}}
      - "{{path}} 这个文件有多少行"
      - 数一下文件 {{path}} 的行数
      - 文件 {{path}} 一共几行
    tests:
      - {say: how many lines does the file README.md have, parameters: {path: README.md}}
      - {say: run wc -l on README.md, parameters: {path: README.md}}
      - {say: how many words are in README.md, match: false}

  files.compare:
    description: Show the differences between two files
    effect: safe
    priority: medium
    parameters:
      first: {type: path, exists: true, required: true, description: The first file or folder}
      second: {type: path, exists: true, required: true, description: The file or folder to compare it with}
    native: diff -ru {{first}} {{second}}
    scripts:
      - shell: diff -rus -- "$ROUTER_ARG_FIRST" "$ROUTER_ARG_SECOND" || test $? = 1  # a difference is no failure
    examples:
      - diff {{first}} {{second}}
      - cmp {{first}} {{second}}
      - compare the files {{first}} and {{second}}
      - compare file {{first}} with file {{second}}
      - are {{first}} and {{second}} identical
      - how does the file {{first}} differ from {{second}}
      - differences between the two files {{first}} and {{second}}
      - do {{first}} and {{second}} have the same contents
      - compare two files
      - diff the folders {{first}} and {{second}}
      - check whether {{first}} matches {{second}}
      - unified diff of {{first}} against {{second}}
      - compare {{first}} and {{second}}
      - compare {{first}} with {{second}}
      - what's the difference between {{first}} and {{second}}
      - show the differences between two files
      - check if two files are the same
      - is {{first}} the same as {{second}}
      - 比较文件 {{first}} 和 {{second}}
      - "{{first}} 和 {{second}} 这两个文件一样吗"
      - 对比两个文件的内容
    tests:
      - {say: compare the two files a.txt and b.txt, parameters: {first: a.txt, second: b.txt}}
      - {say: is a.txt identical to b.txt, parameters: {first: a.txt, second: b.txt}}
      - {say: copy a.txt to c.txt, match: false}

  files.checksum:
    description: Print a file's checksum
    effect: safe
    priority: medium
    parameters:
      path: *file
      algorithm:
        choices: {sha256: [sha-256, sha256sum], sha512: [sha-512, sha512sum], sha1: [sha-1, sha1sum], md5: [md5sum]}
        default: sha256
        description: The hash function
    native: openssl dgst -{{algorithm}} {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.files checksum --algorithm={{algorithm}} -- {{path}}"
    examples:
      - checksum {{path}}
      - "{{algorithm}} {{path}}"
      - hash the file {{path}}
      - "{{algorithm}} of {{path}}"
      - what is the {{algorithm}} hash of {{path}}
      - compute a checksum for {{path}}
      - calculate the {{algorithm}} digest of {{path}}
      - shasum {{path}}
      - fingerprint the file {{path}}
      - get the {{algorithm}} sum for {{path}}
      - print the file hash of {{path}}
      - calculate the checksum of a file
      - print the hash of a file
      - what's the checksum of {{path}}
      - generate a digest for a file
      - 计算 {{path}} 的校验和
      - "{{path}} 的 {{algorithm}} 值"
      - 算一下 {{path}} 的哈希
    tests:
      - {say: give me the md5 of README.md, parameters: {path: README.md, algorithm: md5}}
      - {say: work out the checksum of README.md, parameters: {path: README.md}}
      - {say: show the newest commit's hash, match: false}
