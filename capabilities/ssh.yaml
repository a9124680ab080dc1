x-ssh: &ssh
  when: {program: ssh}
  hint: Install the OpenSSH client.
  as_tool: confirm
x-login: &login
  host: &host
    format: word
    required: true
    pattern: '^(?:ssh://.+|(?:[^:/]+@)?(?:[^@:/]+|\[?[\da-fA-F]*:[\da-fA-F]*:[\w:.%]*\]?))$'
    expects: a machine or user@machine, with no port or path
    description: "The remote machine, or user@machine"
  user: {format: word, flag: -l, description: The user to log in as}
  port: &port {type: integer, minimum: 1, maximum: 65535, flag: -p, description: Its SSH port}
  key: &key {type: path, exists: file, flag: -i, description: The private key}
x-copy-host: &copy-host {<<: *host, pattern: '^(?:[^:/]+@)?(?:[^@:/]+|\[[\w:.%]+\])$'}
x-scp: &scp
  host: *copy-host
  user: {format: word, pattern: '^[^:/]+$', expects: a user's name, description: The user to log in as}
  port: {<<: *port, flag: -P}
  key: *key
  jump: &jump {format: word, flag: -J, description: The bastion to go through}
x-rsync: &rsync
  source: {format: word, required: true, pattern: '^(?P<folder>.*?)/?$', description: "What to copy, or host:folder"}
  destination: {format: word, required: true, description: "The folder to copy to, or host:folder"}
  host: {<<: *copy-host, required: false, description: "The machine to copy to, where it is said apart"}
  exclude: {type: "list[string]", format: word, flag: --exclude=, description: Names to leave out}
  port: {<<: *port, flag: "-e 'ssh -p {{port}}'"}
  key:  # rsync takes the last ssh command that it is given, so this one repeats the port
    <<: *key
    pattern: '^[^"]+$'
    expects: a path with no quotes
    flag: >-
      '--rsh=ssh -i "{{key}}"' '--rsh=ssh -i "{{key}}" -p {{port}}'
  dry_run: {type: boolean, flag: --dry-run, description: Only show what it would do}
x-with-path: &with-path {parameter: {host: "*:*"}, not: {parameter: {host: "*]"}}}

rules:
  one-user:
    when: {parameter: {user: "*", host: "*@*"}}
    message: The user is given twice, once before the machine's name. Leave one out.
  one-destination:
    when: {parameter: {host: "*:*"}, not: [{parameter: {host: "*]"}}, {parameter: {destination: .}}]}
    message: The path there is given twice, once after the machine's name. Leave one out.
  one-machine:
    when: {parameter: {host: "*", destination: "??*:*"}, not: {parameter: {destination: "[/~.]*"}}}
    message: The destination names a machine too. Give only the folder, or leave the other machine out.
  key-is-new:
    check: test ! -e {{path}}
    message: There is a key at that path already. Name another file for the new one.

capabilities:
  ssh.connect:
    <<: *ssh
    description: Log in to a remote machine over SSH, or run a command there
    examples: ["ssh into {{host}}", "connect to the server {{host}}", "run {{command}} on {{host}} over ssh", "登录服务器 {{host}}"]
    parameters:
      <<: *login
      command: {format: text, description: The command to run there}
      jump: *jump
    scripts:
      - ssh {{user}} {{port}} {{key}} {{jump}} {{host}} {{command}}

  ssh.tunnel:
    <<: *ssh
    description: Forward a local port to a remote machine through an SSH tunnel
    examples: ["tunnel port {{local_port}} to {{host}}", "ssh -L {{local_port}}:{{target}}:{{remote_port}} {{host}}", "forward local port {{local_port}} to port {{remote_port}} on {{host}}", "通过 {{host}} 转发端口 {{local_port}}"]
    parameters:
      <<: *login
      local_port: {type: integer, minimum: 1, maximum: 65535, required: true, description: The port here}
      remote_port: {type: integer, minimum: 1, maximum: 65535, description: The port there}
      target: {<<: *copy-host, required: false, default: localhost, description: The machine to reach from there}
      mode: {choices: [local, reverse, socks], default: local, description: Which way it forwards}
    scripts:
      - {run: "ssh -N -D {{local_port}} {{user}} {{port}} {{key}} {{host}}", when: {parameter: {mode: socks}}}
      - run: ssh -N -R {{remote_port}}:{{target}}:{{local_port}} {{user}} {{port}} {{key}} {{host}}
        when: {parameter: {mode: reverse, remote_port: "*"}}
      - {run: "ssh -N -R {{local_port}}:{{target}}:{{local_port}} {{user}} {{port}} {{key}} {{host}}", when: {parameter: {mode: reverse}}}
      - run: ssh -N -L {{local_port}}:{{target}}:{{remote_port}} {{user}} {{port}} {{key}} {{host}}
        when: {parameter: {mode: local, remote_port: "*"}}
      - {run: "ssh -N -L {{local_port}}:{{target}}:{{local_port}} {{user}} {{port}} {{key}} {{host}}", when: {parameter: {mode: local}}}

  ssh.upload:
    <<: *ssh
    when: {program: scp}
    description: Copy local files to a remote machine with scp, replacing any of the same name
    examples: ["upload {{paths}} to {{host}}", "scp {{paths}} {{host}}:{{destination}}", "copy {{paths}} to {{destination}} on the server {{host}}", "把 {{paths}} 传到服务器 {{host}}"]
    effect: destructive
    parameters:
      paths: {type: "list[path]", exists: true, required: true, description: The local files or folders}
      destination: {format: word, default: ., description: The path there}
      <<: *scp
      host:
        <<: *host
        pattern: '^(?:[^:/]+@)?(?:[^@:/]+|\[[\w:.%]+\])(?::(?!\d+(?:[:/]|$)|//|[\da-fA-F]*:).*)?$'
        expects: a machine, user@machine or machine:path, with no port
    rules: [one-user, one-destination, one-machine]
    preview: du -sh {{paths}}
    scripts:
      - {run: "scp -r {{port}} {{key}} {{jump}} {{paths}} {{host}}", when: *with-path}
      - {run: "scp -r {{port}} {{key}} {{jump}} {{paths}} {{user}}@{{host}}", when: *with-path}
      - {run: "scp -r {{port}} {{key}} {{jump}} {{paths}} {{host}}:{{destination}}", when: {not: *with-path}}
      - {run: "scp -r {{port}} {{key}} {{jump}} {{paths}} {{user}}@{{host}}:{{destination}}", when: {not: *with-path}}

  ssh.download:
    <<: *ssh
    when: {program: scp}
    description: Copy a file from a remote machine with scp, replacing a local one of that name
    examples: ["download {{source}} from the server {{host}}", "scp {{host}}:{{source}} {{destination}}", "copy {{source}} from {{host}} to this machine", "从服务器 {{host}} 下载 {{source}}"]
    effect: destructive
    parameters:
      source: {format: word, required: true, pattern: '(?P<name>[^/]*)/*$', description: The path there}
      destination: {type: path, default: ., description: Where to put it here}
      <<: *scp
    rules: [one-user]
    preview: find {{destination}} -maxdepth 1 -name {{source.name}} -ls -o -path {{destination}} -type f -ls
    scripts:
      - scp -r {{port}} {{key}} {{jump}} {{host}}:{{source}} {{destination}}
      - scp -r {{port}} {{key}} {{jump}} {{user}}@{{host}}:{{source}} {{destination}}

  ssh.sync:
    <<: *ssh
    when: {program: rsync}
    hint: Install rsync.
    description: Sync a folder's contents to another folder or machine with rsync, deleting nothing
    examples: ["sync {{source}} to {{destination}}", "rsync {{source}} {{destination}}", "copy only what changed in {{source}} to {{destination}}", "把 {{source}} 同步到 {{destination}}"]
    effect: destructive
    parameters: *rsync
    rules: [one-machine]
    # A preview can't ask for a password. Of the two destinations, `sh` passes the first that is there.
    preview:
      run: >-
        sh -c 'to=$1; [ "$2" = -- ] || shift; shift 2; exec rsync -ain "$@" "$to"' - {{host}}:{{destination}} {{destination}} --
        {{port}} {{key}} {{exclude}} {{source.folder}}/
      env: &no-prompt {RSYNC_RSH: ssh -o BatchMode=yes}
      timeout: 60
    scripts:
      - run: rsync -avzP {{port}} {{key}} {{dry_run}} {{source}} {{host}}:{{destination}}
        when: {parameter: host, command: "test -f {{source}}"}
      - {run: "rsync -avzP {{port}} {{key}} {{exclude}} {{dry_run}} {{source.folder}}/ {{host}}:{{destination}}", when: {parameter: host}}
      - {run: "rsync -avzP {{port}} {{key}} {{dry_run}} {{source}} {{destination}}", when: {command: "test -f {{source}}"}}
      - rsync -avzP {{port}} {{key}} {{exclude}} {{dry_run}} {{source.folder}}/ {{destination}}

  ssh.mirror:
    <<: *ssh
    when: {program: rsync}
    hint: Install rsync.
    description: Make a folder an exact copy of another with rsync, deleting its extra files
    examples: ["mirror {{source}} to {{destination}}", "rsync --delete {{source}} {{destination}}", "sync {{source}} to {{destination}} and delete the extra files there", "把 {{source}} 镜像到 {{destination}}"]
    effect: destructive
    parameters: *rsync
    rules: [one-machine]
    preview:
      run: >-
        sh -c 'to=$1; [ "$2" = -- ] || shift; shift 2; exec rsync -ain --delete "$@" "$to"' - {{host}}:{{destination}} {{destination}} --
        {{port}} {{key}} {{exclude}} {{source.folder}}/
      env: *no-prompt
      timeout: 60
    scripts:
      - run: rsync -avzP --delete {{port}} {{key}} {{exclude}} {{dry_run}} {{source.folder}}/ {{host}}:{{destination}}
        when: {parameter: host}
      - rsync -avzP --delete {{port}} {{key}} {{exclude}} {{dry_run}} {{source.folder}}/ {{destination}}

  ssh.keygen:
    <<: *ssh
    when: {program: ssh-keygen}
    description: Generate a new SSH key pair
    examples: [generate an ssh key, ssh-keygen, "make a new ssh key for {{comment}}", 生成 ssh 密钥]
    parameters:
      kind: {flag: {ed25519: -t ed25519, rsa: -t rsa -b 4096, ecdsa: -t ecdsa}, default: ed25519, description: The kind of key}
      comment: {format: word, flag: -C, description: "Its label, such as an email address"}
      path: {type: path, default: "{{Home}}/.ssh/id_{{kind}}", description: The file to save it as}
    rules: [key-is-new]
    scripts:
      - ssh-keygen {{kind}} {{comment}} -f {{path}}

  ssh.public_key:
    description: Print my public SSH keys
    examples: [show my public ssh key, what is my ssh key, print the key that I paste into github, 显示我的 ssh 公钥]
    effect: safe
    scripts:
      - shell: cat ~/.ssh/*.pub

  ssh.copy_key:
    <<: *ssh
    when: {program: ssh-copy-id}
    description: Install my public SSH key on a remote machine
    examples: ["copy my ssh key to {{host}}", "ssh-copy-id {{host}}", "set up passwordless login to {{host}}", "把公钥复制到 {{host}}"]
    parameters: {host: *host, port: *port, key: {<<: *key, description: The key to install}}
    scripts:
      - ssh-copy-id {{key}} {{port}} {{host}}

  ssh.forget_host:
    <<: *ssh
    when: {program: ssh-keygen}
    description: Remove a machine's old host key from known_hosts
    examples: ["remove {{host}} from known hosts", "ssh-keygen -R {{host}}", "forget the host key of {{host}}", "从 known_hosts 删除 {{host}}"]
    parameters:
      host: {<<: *host, pattern: '^(?:.+@)?(?P<machine>[^@/]+)$', expects: a machine's name, description: The machine}
    preview: ssh-keygen -F {{host.machine}}
    scripts:
      - ssh-keygen -R {{host.machine}}
