# Archives. Nothing here overwrites, and nothing is unpacked outside its destination.
capabilities:
  files.archive:
    description: Make a zip or tar archive
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: true, required: true, description: The file or folder to compress}
      destination:
        type: path
        extensions: &archives [.zip, .tar, .tar.gz, .tgz, .tar.bz2, .tar.xz, .gz, .bz2, .xz, .jar, .whl]
        description: The name of the archive to make
      format:
        choices: {tar.gz: [tarball, tgz, tar], tar.xz: [], tar.bz2: [], gz: [gzip], xz: [], bz2: [bzip2], zip: []}
        description: The kind of archive, if its name doesn't say. The default is zip
      others: {type: "list[path]", exists: true, description: More files or folders to put in}
      exclude: {format: glob, list: true, description: Names or folders to leave out}
    preview: "{{Python}} -EP -m router.tools.pack pack --preview --format={{format}} --to={{destination}} -- {{path}} {{others}}"
    undo: reported
    scripts:
      - >-
        {{Python}} -EP -m router.tools.pack pack --format={{format}} --exclude={{exclude}} --to={{destination}}
        -- {{path}} {{others}}
    examples:
      - compress {{path}}
      - zip {{path}}
      - pack {{path}} into {{destination}}
      - 把 {{path}} 打包成 {{destination}}

  files.extract:
    description: Unpack a zip or tar archive, or one file from it, never overwriting
    effect: write
    priority: medium
    parameters:
      path: &archive {type: path, exists: file, extensions: *archives, required: true, description: The archive}
      destination: {type: path, description: The folder to unpack into}
      member: {format: glob, description: Only this file or folder from it}
      strip: {type: boolean, flag: --strip, description: Without its top folder}
    preview: "{{Python}} -EP -m router.tools.unpack unpack --preview --member={{member}} {{strip}} -- {{path}} {{destination}}"
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.unpack unpack --member={{member}} {{strip}} -- {{path}} {{destination}}"
    examples:
      - extract {{path}}
      - unzip {{path}} into {{destination}}
      - extract only {{member}} from {{path}}
      - 解压 {{path}}

  files.archive_list:
    description: List what an archive holds, without unpacking it
    effect: safe
    priority: medium
    parameters:
      path: *archive
      test: {type: boolean, description: Check it for damage}
    scripts:
      - {run: "unzip -tq {{path}}", when: {parameter: {test: "true", path: &zips ["*.zip", "*.ZIP", "*.jar", "*.whl"]}}}
      - {run: "unzip -l {{path}}", when: {parameter: {path: *zips}}}
      - {run: "{{Python}} -EP -m zipfile -l {{path}}", when: {parameter: {path: *zips}}}
      - {run: "{{Python}} -EP -m router.tools.unpack check -- {{path}}", when: {parameter: {test: "true"}}}
      - {run: "gzip -l -- {{path}}", when: {parameter: {path: "*.gz"}, not: {parameter: {path: "*.tar.gz"}}}}
      - chain: ["tar -tvf {{path}}", "{{Python}} -EP -m router.tools.unpack check --only-tar -- {{path}}"]
    examples:
      - list the contents of the archive {{path}}
      - what's inside the tarball {{path}}
      - look into the zip {{path}} without extracting it
      - 看看压缩包 {{path}} 里有什么

  files.archive_read:
    description: Print a compressed file, or one file inside an archive, without unpacking it
    effect: safe
    priority: medium
    parameters:
      path: *archive
      member: {type: path, description: The file inside it}
    native: tar -xOf {{path}} {{member}}
    scripts:
      - "{{Python}} -EP -m router.tools.unpack show -- {{path}} {{member}}"
    examples:
      - print {{member}} from inside the archive {{path}}
      - zcat {{path}}
      - read the gzipped file {{path}} without decompressing it
      - 不解压直接查看 {{path}} 里的 {{member}}
