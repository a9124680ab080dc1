# Changing files. Nothing here overwrites: if the name is taken, the step fails and says so.
capabilities:
  files.mkdir:
    description: Make a folder
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: false, required: true, description: The name of the new folder}
    scripts:
      - mkdir -p -- {{path}}
    examples:
      - mkdir {{path}}
      - mkdir -p {{path}}
      - md {{path}}
      - mkdir --parents {{path}}
      - New-Item -ItemType Directory {{path}}
      - makedirs {{path}}
      - new folder {{path}}
      - new dir {{path}}
      - make dir {{path}}
      - create directory {{path}}
      - make a folder called {{path}}
      - create a folder named {{path}}
      - add a {{path}} directory
      - add a subfolder {{path}}
      - set up an empty folder at {{path}}
      - I need a directory called {{path}}
      - I want a new {{path}} folder
      - can you make a subdirectory {{path}}?
      - give me a fresh folder, {{path}}
      - "{{path}} folder, create it"
      - "{{path}} should exist as a directory"
      - ensure the directory {{path}} exists
      - create the directory {{path}} if it does not already exist
      - make the nested folders {{path}}
      - create {{path}} along with its parent directories
      - whip up a dir named {{path}}
      - spin up an empty directory {{path}}
      - start a new folder {{path}}
      - put a new folder at {{path}}
      - generate the directory {{path}}
      - establish a directory at the location {{path}}
      - prepare a blank folder {{path}}
      - there's no {{path}} folder yet, make one
      - let's have a subdir called {{path}}
      - make a new directory and name it {{path}}
      - stick an empty folder here called {{path}}
      - carve out a {{path}} directory
      - we need a {{path}} subfolder
      - could you add an empty dir at {{path}}
      - initialize an empty folder {{path}}
      - build the folder path {{path}}
      - make sure there's a folder {{path}}
      - "{{path}} as a new directory please"
      - pop in a folder named {{path}}
      - create subdir {{path}}
      - I'd like a folder by the name of {{path}}
      - the directory {{path}} is missing, create it
      - create a directory
      - make a new folder
      - create directories and their parents as needed
      - create a directory named {{path}} in the current directory
      - make the directory {{path}} including any missing parents
      - create a {{path}} folder
      - make a {{path}} dir
      - create specific directories
      - 新建文件夹 {{path}}
      - 创建目录 {{path}}
      - 建个 {{path}} 目录
      - 帮我建一个叫 {{path}} 的文件夹
      - 添加子目录 {{path}}
      - 我需要一个空文件夹 {{path}}
      - "{{path}} 目录不存在就创建"
      - 递归创建多级目录 {{path}}
      - 弄个新文件夹，名字叫 {{path}}
      - 把 {{path}} 这个目录建出来
      - 新建目录 {{path}}
      - 创建一个叫 {{path}} 的文件夹
      - 建一个 {{path}} 目录
    counter_examples:
      - create an empty file
      - create a temporary directory
      - change to another directory
    tests:
      - {say: make me a directory named drafts, parameters: {path: drafts}}
      - {say: I need a new folder called out/logs, parameters: {path: out/logs}}
      - {say: make a branch called drafts, match: false}

  files.copy:
    description: Copy a file or folder, never overwriting
    effect: write
    priority: medium
    parameters:
      source: {type: path, exists: true, required: true, description: The file or folder to copy from}
      destination: {type: path, required: true, description: "The name of the copy, or the folder to copy into"}
    native: cp -Rn {{source}} {{destination}}
    scripts:
      - "{{Python}} -EP -m router.tools.files copy -- {{source}} {{destination}}"
    examples:
      - cp {{source}} {{destination}}
      - cp -r {{source}} {{destination}}
      - cp -n {{source}} {{destination}}
      - cp -a {{source}} {{destination}}
      - copy {{source}} {{destination}}
      - xcopy {{source}} {{destination}}
      - robocopy {{source}} {{destination}}
      - rsync -a --ignore-existing {{source}} {{destination}}
      - Copy-Item {{source}} -Destination {{destination}}
      - ditto {{source}} {{destination}}
      - copy {{source}} to {{destination}}
      - duplicate {{source}} as {{destination}}
      - dupe {{source}} to {{destination}}
      - dup {{source}} {{destination}}
      - replicate {{source}} at {{destination}}
      - clone the file {{source}} as {{destination}}
      - make a copy of {{source}} called {{destination}}
      - back up {{source}} as {{destination}}
      - save a copy of {{source}} in {{destination}}
      - put a duplicate of {{source}} into {{destination}}
      - create {{destination}} as a copy of {{source}}
      - "{{destination}} should be a duplicate of {{source}}"
      - into {{destination}}, copy {{source}}
      - I need a second copy of {{source}} at {{destination}}
      - can you copy {{source}} over to {{destination}}?
      - copy and paste {{source}} into {{destination}}
      - copy the folder {{source}} recursively to {{destination}}
      - reproduce the file {{source}} under the name {{destination}}
      - mirror the {{source}} folder to a new folder {{destination}}
      - keep {{source}} and also put it in {{destination}}
      - copy {{source}} to {{destination}} without overwriting anything
      - make {{destination}} by copying {{source}}
      - I want {{source}} copied to {{destination}}
      - "{{source}} needs duplicating into {{destination}}"
      - drop a copy of {{source}} in {{destination}}
      - make a backup copy {{destination}} of {{source}}
      - copy the contents of the source file {{source}} to the target {{destination}}
      - leave the original {{source}} alone and place a replica at {{destination}}
      - copy from {{source}} to {{destination}}
      - copy to {{destination}} from {{source}}
      - give me an identical twin of {{source}} named {{destination}}
      - take a copy of {{source}} and call it {{destination}}
      - store a spare copy of {{source}} under {{destination}}
      - carbon copy {{source}} to {{destination}}
      - "{{source}}, copied as {{destination}} please"
      - in {{destination}} I'd like a copy of {{source}}
      - duplicate the directory {{source}} into {{destination}}
      - copy across {{source}} to {{destination}}
      - make a new file {{destination}} identical to {{source}}
      - could {{destination}} get its own copy of {{source}}
      - copy a file into another directory, keeping its name
      - recursively copy a directory and its contents to another place
      - make a copy of a file under a new name
      - duplicate a file
      - copy the file {{source}} to the directory {{destination}}
      - copy {{source}} into {{destination}}
      - 复制 {{source}} 到 {{destination}}
      - 把 {{source}} 拷贝到 {{destination}}
      - 将 {{source}} 复制一份，命名为 {{destination}}
      - 给 {{source}} 建个副本 {{destination}}
      - 把 {{source}} 备份为 {{destination}}
      - 在 {{destination}} 放一份 {{source}} 的拷贝
      - "{{source}} 另存一份到 {{destination}}"
      - 保留原文件，把 {{source}} 拷去 {{destination}}
      - 复制粘贴 {{source}} 至 {{destination}}
      - 我要一个 {{destination}}，内容从 {{source}} 复制
      - 把 {{source}} 拷到 {{destination}}
      - 备份 {{source}} 为 {{destination}}
    counter_examples:
      - copy a file to a remote host
      - copy text to the clipboard
      - create a symbolic link
    tests:
      - {say: duplicate README.md as INTRO.md, parameters: {source: README.md, destination: INTRO.md}}
      - {say: put a copy of README.md in src, parameters: {source: README.md, destination: src}}
      - {say: move README.md into src, match: false}

  files.move:
    description: Move or rename a file or folder, never overwriting
    effect: write
    priority: medium
    parameters:
      source: {type: path, exists: true, required: true, description: The file or folder to move from}
      destination: {type: path, required: true, description: "The new name, or the folder to move into"}
    native: mv -n {{source}} {{destination}}
    scripts:
      - "{{Python}} -EP -m router.tools.files move -- {{source}} {{destination}}"
    examples:
      - mv {{source}} {{destination}}
      - mv -n {{source}} {{destination}}
      - mv -i {{source}} {{destination}}
      - move {{source}} {{destination}}
      - ren {{source}} {{destination}}
      - rename {{source}} {{destination}}
      - Move-Item {{source}} -Destination {{destination}}
      - Rename-Item {{source}} -NewName {{destination}}
      - move {{source}} to {{destination}}
      - rename {{source}} to {{destination}}
      - relocate {{source}} into {{destination}}
      - transfer the file {{source}} to {{destination}}
      - shift {{source}} over to {{destination}}
      - put {{source}} in the {{destination}} folder instead
      - cut {{source}} and paste it in {{destination}}
      - change the name of {{source}} to {{destination}}
      - call the file {{source}} {{destination}} from now on
      - "{{source}} should be named {{destination}}"
      - "{{source}} belongs in {{destination}}, move it"
      - give {{source}} the new name {{destination}}
      - I need {{source}} moved to {{destination}}
      - I want {{source}} renamed as {{destination}}
      - can you move {{source}} under {{destination}}?
      - drag {{source}} into {{destination}}
      - shove {{source}} into the {{destination}} directory
      - migrate the folder {{source}} to {{destination}}
      - rehome {{source}} at {{destination}}
      - retitle the file {{source}} as {{destination}}
      - into {{destination}}, move {{source}}
      - "{{destination}} is the new name for {{source}}"
      - use {{destination}} as the filename instead of {{source}}
      - move to {{destination}} the file {{source}}
      - change the path of {{source}} to {{destination}}
      - rename the source {{source}} to the target {{destination}} without clobbering
      - take {{source}} out of where it is and put it in {{destination}}
      - file {{source}} away under {{destination}}
      - send the file {{source}} to the folder {{destination}}
      - rename the directory {{source}} as {{destination}}
      - move from {{source}} to {{destination}}
      - relabel the folder {{source}} {{destination}}
      - "{{source}} ought to live in {{destination}} now"
      - bump {{source}} over into {{destination}}
      - switch the filename from {{source}} to {{destination}}
      - old name {{source}}, new name {{destination}}
      - reposition {{source}} inside {{destination}}
      - make {{destination}} the new location of {{source}}
      - tuck {{source}} away in {{destination}}
      - move {{source}} across to {{destination}}, leaving no copy behind
      - could you fix the filename {{source}} so it reads {{destination}}
      - scoot {{source}} into {{destination}}
      - rename a file
      - move a file or directory into an existing directory
      - rename a directory
      - move a file to another location
      - move the file {{source}} to the {{destination}} directory
      - move files without overwriting existing ones
      - 移动 {{source}} 到 {{destination}}
      - 把 {{source}} 重命名为 {{destination}}
      - "{{source}} 改名叫 {{destination}}"
      - 将 {{source}} 挪到 {{destination}}
      - 把 {{source}} 剪切到 {{destination}}
      - "{{source}} 搬到 {{destination}} 下面"
      - 转移文件 {{source}} 至 {{destination}}
      - 用 {{destination}} 作为 {{source}} 的新名字
      - 文件名从 {{source}} 改成 {{destination}}
      - 往 {{destination}} 里移入 {{source}}
      - 把 {{source}} 挪到 {{destination}}
    counter_examples:
      - move the meeting
      - rename many files by a pattern
    tests:
      - {say: rename the file README.md to INTRO.md, parameters: {source: README.md, destination: INTRO.md}}
      - {say: move README.md over into src, parameters: {source: README.md, destination: src}}
      - {say: copy README.md into src, match: false}

  files.archive:
    description: Make a zip or tar archive
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: true, required: true, description: The file or folder to compress}
      destination:
        type: path
        extensions: &archives [.zip, .tar, .tar.gz, .tgz, .tar.bz2, .tar.xz]
        description: The name of the archive to make
      format:
        choices: {tar.gz: [tarball, tgz, tar], tar.xz: [], tar.bz2: [], gz: [gzip], zip: []}
        description: The kind of archive, if its name doesn't say. The default is zip
    scripts:
      - "{{Python}} -EP -m router.tools.pack pack --format={{format}} -- {{path}} {{destination}}"
    examples:
      - zip {{path}}
      - tar {{path}}
      - compress {{path}}
      - archive {{path}}
      - zip up {{path}}
      - tar up {{path}}
      - pack {{path}}
      - tarball {{path}}
      - make a zip of {{path}}
      - create a tarball from {{path}}
      - bundle {{path}} into an archive
      - I need {{path}} zipped
      - can you compress the {{path}} folder?
      - turn {{path}} into a zip file
      - "{{path}} as a tar.gz please"
      - squeeze {{path}} into a compressed file
      - roll {{path}} up into a tgz
      - package the folder {{path}} as a zip
      - wrap {{path}} up in a single archive
      - tar and gzip {{path}}
      - "{{path}} needs archiving"
      - store the contents of {{path}} in a compressed archive
      - shrink {{path}} down to a zip
      - give me a zipped version of {{path}}
      - zip -r {{destination}} {{path}}
      - tar -czf {{destination}} {{path}}
      - tar czvf {{destination}} {{path}}
      - tar -cf {{destination}} {{path}}
      - tar --create --file {{destination}} {{path}}
      - 7z a {{destination}} {{path}}
      - Compress-Archive -Path {{path}} -DestinationPath {{destination}}
      - python -m zipfile -c {{destination}} {{path}}
      - zip {{path}} into {{destination}}
      - compress {{path}} to {{destination}}
      - archive {{path}} as {{destination}}
      - pack up {{path}} and name the archive {{destination}}
      - create the archive {{destination}} from {{path}}
      - make {{destination}} by zipping {{path}}
      - "{{destination}} should be a tarball of {{path}}"
      - tar the directory {{path}} into {{destination}}
      - I want {{path}} compressed and saved as {{destination}}
      - build a zip called {{destination}} containing {{path}}
      - stuff {{path}} into a new archive {{destination}}
      - write a compressed archive of {{path}} to {{destination}}
      - could you bundle up {{path}} as the zip {{destination}}
      - produce the tar file {{destination}} out of {{path}}
      - box up {{path}} in an archive named {{destination}}
      - under the name {{destination}}, zip up {{path}}
      - generate a zipfile of {{path}} at {{destination}}
      - "{{path}}, tarred into {{destination}}"
      - create a zip archive
      - create an archive from files
      - create a gzipped tar archive of a directory
      - compress a directory into an archive file
      - add files and directories to a new zip file
      - archive a folder and write it to a file
      - make a compressed tarball of the {{path}} directory
      - 压缩 {{path}}
      - 把 {{path}} 打包成 zip
      - 给 {{path}} 打个 tar 包
      - 归档 {{path}}
      - 将 {{path}} 做成压缩包
      - 把 {{path}} 压缩为 {{destination}}
      - 打包 {{path}}，保存到 {{destination}}
      - 创建压缩文件 {{destination}}，内容是 {{path}}
      - "{{path}} 文件夹压成 {{destination}}"
      - 生成归档 {{destination}}，把 {{path}} 装进去
      - 把 {{path}} 打包
      - 将 {{path}} 打成 {{destination}}
    counter_examples:
      - list the contents of an archive
      - encrypt an archive with a password
    tests:
      - {say: pack src into code.zip, parameters: {path: src, destination: code.zip}}
      - {say: make a compressed archive of src, parameters: {path: src}}
      - {say: unzip bundle.zip, match: false}

  files.extract:
    description: Unpack a zip or tar archive, never overwriting
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: file, extensions: *archives, required: true, description: The archive to unpack}
      destination: {type: path, description: The folder to unpack into}
    scripts:
      - "{{Python}} -EP -m router.tools.unpack unpack -- {{path}} {{destination}}"
    examples:
      - unzip {{path}}
      - untar {{path}}
      - extract {{path}}
      - unpack {{path}}
      - decompress {{path}}
      - uncompress {{path}}
      - unarchive {{path}}
      - tar -xzf {{path}}
      - tar xvf {{path}}
      - tar --extract --file {{path}}
      - 7z x {{path}}
      - unar {{path}}
      - expand the archive {{path}}
      - inflate the zip {{path}}
      - get the files out of {{path}}
      - I need {{path}} unzipped
      - can you unpack the tarball {{path}}?
      - crack open the archive {{path}}
      - explode the zip file {{path}}
      - "{{path}} needs extracting"
      - unzip {{path}} right here
      - extract all members from the archive {{path}}
      - unbundle {{path}}
      - pull everything out of the compressed file {{path}}
      - turn the zip {{path}} back into a folder
      - unwrap the tgz {{path}}
      - unzip {{path}} -d {{destination}}
      - tar -xf {{path}} -C {{destination}}
      - tar -C {{destination}} -xzvf {{path}}
      - Expand-Archive -Path {{path}} -DestinationPath {{destination}}
      - python -m zipfile -e {{path}} {{destination}}
      - extract {{path}} to {{destination}}
      - unpack {{path}} into {{destination}}
      - untar {{path}} under {{destination}}
      - decompress {{path}} in the folder {{destination}}
      - into {{destination}}, unzip {{path}}
      - I want the contents of {{path}} extracted at {{destination}}
      - dump the archive {{path}} out into {{destination}}
      - fill {{destination}} with the unpacked files from {{path}}
      - "{{destination}} is where {{path}} should be unzipped"
      - restore the archived files of {{path}} to the directory {{destination}}
      - could you expand the zip {{path}} inside {{destination}}
      - empty the tarball {{path}} into {{destination}}
      - take the files out of the archive {{path}} and put them in {{destination}}
      - uncompress {{path}} with output going to {{destination}}
      - "{{path}}, extracted to {{destination}} please"
      - using {{destination}} as the target folder, unpack {{path}}
      - unarchive {{path}} over in {{destination}}
      - open up the zip {{path}} into {{destination}}
      - run extraction on {{path}} with {{destination}} as the output dir
      - extract an archive
      - extract all files from an archive into the current directory
      - unpack a compressed tar archive
      - unzip a file to a given path
      - decompress an archive into a chosen folder
      - extract the contents of a zip file
      - 解压 {{path}}
      - 把 {{path}} 解开
      - 解压缩 {{path}} 这个包
      - 提取压缩包 {{path}} 里的文件
      - 帮我给 {{path}} 解包
      - 把 {{path}} 解压到 {{destination}}
      - 将归档 {{path}} 展开至 {{destination}}
      - 在 {{destination}} 目录下解压 {{path}}
      - "{{path}} 里的内容释放到 {{destination}}"
      - 往 {{destination}} 里解开压缩文件 {{path}}
      - 解开 {{path}}
      - 解压缩 {{path}}
    counter_examples:
      - list what an archive holds without extracting it
      - extract the audio from a video
      - extract a column from a file
    tests:
      - {say: unpack bundle.zip for me, parameters: {path: bundle.zip}}
      - {say: unzip bundle.zip into out, parameters: {path: bundle.zip, destination: out}}
      - {say: zip up src, match: false}

  files.delete:
    description: Move files or folders to the trash
    effect: destructive
    priority: medium
    parameters:
      paths: {type: "list[path]", exists: true, required: true, description: The files or folders to delete}
    scripts:
      - "{{Python}} -EP -m router.tools.files trash -- {{paths}}"
    examples:
      - rm {{paths}}
      - rm -r {{paths}}
      - rm -rf {{paths}}
      - del {{paths}}
      - rmdir {{paths}}
      - unlink {{paths}}
      - trash {{paths}}
      - trash-put {{paths}}
      - gio trash {{paths}}
      - Remove-Item {{paths}}
      - delete {{paths}}
      - remove {{paths}}
      - erase {{paths}}
      - bin {{paths}}
      - nuke {{paths}}
      - zap {{paths}}
      - get rid of {{paths}}
      - move {{paths}} to the trash
      - send {{paths}} to the recycle bin
      - throw away the file {{paths}}
      - toss {{paths}}
      - chuck {{paths}} in the bin
      - ditch the file {{paths}}
      - scrap the folder {{paths}}
      - blow away the {{paths}} directory
      - wipe out the folder {{paths}}
      - dispose of {{paths}}
      - junk {{paths}}
      - I don't need {{paths}} anymore, delete it
      - I want {{paths}} gone
      - can you remove the files {{paths}}?
      - "{{paths}} can go in the trash"
      - "{{paths}} should be deleted"
      - delete the directory {{paths}} and everything in it
      - "remove the specified files or directories: {{paths}}"
      - put {{paths}} in the wastebasket
      - drop the file {{paths}} from disk
      - yeet {{paths}}
      - axe the {{paths}} folder
      - eliminate the files {{paths}}
      - take {{paths}} off the filesystem
      - throw out {{paths}}
      - recycle {{paths}}
      - soft-delete {{paths}}
      - clear away the file {{paths}}
      - "these files need deleting: {{paths}}"
      - into the trash with {{paths}}
      - could you dump {{paths}} in the garbage
      - purge the folder {{paths}}
      - delete a file
      - remove files
      - delete a directory and all its contents
      - remove the file {{paths}}
      - delete the file {{paths}}
      - delete the {{paths}} folder
      - send a file to the trash
      - move files or directories to the trash can
      - recursively remove the directory {{paths}}
      - remove a folder from the current directory
      - remove the folder {{paths}}
      - 删除 {{paths}}
      - 把 {{paths}} 删掉
      - 将 {{paths}} 移到回收站
      - "{{paths}} 不要了，删了吧"
      - 移除文件 {{paths}}
      - 把 {{paths}} 扔进废纸篓
      - 干掉 {{paths}} 这个文件夹
      - 清除目录 {{paths}}
      - 帮我把 {{paths}} 丢到垃圾桶
      - 删文件 {{paths}}
      - 删除文件 {{paths}}
      - 删掉 {{paths}}
      - 把 {{paths}} 扔进回收站
    counter_examples:
      - delete the empty directories
      - delete lines from a file
      - remove duplicate lines
      - remove this user
      - delete my account
      - delete the contents of {{paths}}
      - empty the file {{paths}}
    tests:
      - {say: send README.md to the trash, parameters: {paths: [README.md]}}
      - {say: delete the files a.txt and b.txt, parameters: {paths: [a.txt, b.txt]}}
      - {say: delete log files older than 7 days, match: false}

  files.make_executable:
    description: Make a file executable
    effect: write
    priority: medium
    parameters:
      path: {type: path, exists: file, required: true, description: The script or program}
    scripts:
      - chmod -- +x {{path}}
    examples:
      - chmod +x {{path}}
      - make {{path}} executable
      - make the script {{path}} runnable
      - set the executable bit on {{path}}
      - mark {{path}} as executable
      - allow {{path}} to be executed
      - add exec permission to {{path}}
      - turn on the x bit for {{path}}
      - make a file executable
      - add execute permission to a script
      - "{{path}} should be executable"
      - set {{path}} to be runnable
      - change the mode of {{path}} so that it can be executed
      - "{{path}} needs to be runnable as a program"
      - grant {{path}} execute permission
      - 给 {{path}} 加上执行权限
      - 让 {{path}} 可执行
      - 把 {{path}} 设为可执行文件
    counter_examples:
      - run {{path}}
      - change the owner of a file
      - make a file read-only
    tests:
      - {say: make a.txt executable please, parameters: {path: a.txt}}
      - {say: put execute permission on a.txt, parameters: {path: a.txt}}
      - {say: 'is a.txt executable?', match: false}
