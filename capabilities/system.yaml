# This machine, and what runs on it.
x-port: &port {type: integer, minimum: 1, maximum: 65535, description: The port number}
x-process: &process {format: word, required: true, description: The process's name or id}
x-force: &force {type: boolean, flag: --signal=KILL, description: "At once, with no time to save"}

capabilities:
  system.disk:
    description: Show free disk space
    examples: [disk space, df -h, how full is my drive, 磁盘还剩多少空间]
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: true, description: Only the disk that holds this}
      inodes: {type: boolean, flag: -i, description: Count inodes}
    scripts:
      - df -h {{inodes}} {{path}}

  system.memory:
    description: Show how much memory is in use
    examples: [memory usage, free -h, how much RAM is left, 内存还剩多少]
    effect: safe
    priority: medium
    scripts:
      - free -h
      - "{{Python}} -EP -m router.tools.system memory"

  system.info:
    description: Show the operating system, CPU and uptime
    examples: [system info, describe this machine, what computer is this, 查看系统信息]
    effect: safe
    priority: medium
    parameters:
      fact:
        flag: {
          hostname: uname -n, kernel: uname -sr, architecture: uname -m, cores: getconf _NPROCESSORS_ONLN, uptime: uptime,
          load: uptime}
        description: The one thing to show
    native: uname -a
    scripts:
      - {run: "{{fact}}", when: {parameter: fact}}
      - "{{Python}} -EP -m router.tools.system info"

  system.hardware:
    description: List this machine's drives, USB devices, PCI devices, graphics cards or mounts
    examples: ["list the {{kind}} of this machine", "which {{kind}} hardware is attached", "show connected {{kind}} devices", "列出本机的 {{kind}} 设备"]
    effect: safe
    priority: medium
    parameters:
      kind:
        flag: {drives: lsblk, usb: lsusb, pci: lspci, gpu: nvidia-smi, mounts: mount}
        required: true
        description: What to list
    scripts:
      - {run: diskutil list, when: {os: macos, parameter: {kind: drives}}}
      - {run: system_profiler SPUSBDataType, when: {os: macos, parameter: {kind: usb}}}
      - {run: system_profiler SPDisplaysDataType, when: {os: macos, parameter: {kind: gpu}}}
      - "{{kind}}"
      - {pipe: [lspci, "grep -Ei 'vga|3d|display'"], when: {parameter: {kind: gpu}}}

  system.which:
    description: Show where a program is installed
    examples: ["which {{program}}", "where is {{program}} installed", "path of the {{program}} executable", "{{program}} 装在哪里"]
    effect: safe
    priority: medium
    parameters:
      program: {format: word, required: true, description: The name of the program or command}
    native: command -v {{program}}
    scripts:
      - "{{Python}} -EP -m router.tools.system which -- {{program}}"

  # Only known programs, since another might do its job when it is given `--version`.
  system.version:
    description: Show the installed version of a language or a common tool
    examples: ["{{program}} version", "which version of {{program}} do I have", "{{program}} --version", "{{program}} 是什么版本"]
    effect: safe
    priority: medium
    parameters:
      program:
        flag: {
          python: python3 --version, node: node --version, npm: npm --version, pnpm: pnpm --version, uv: uv --version,
          pip: pip3 --version, go: go version, rust: rustc --version, cargo: cargo --version, java: java -version,
          ruby: ruby --version, php: php --version, gcc: gcc --version, git: git --version, bash: bash --version,
          docker: docker --version, compose: docker compose version, kubectl: kubectl version --client, helm: helm version,
          terraform: terraform version, aws: aws --version, gh: gh --version, psql: psql --version, ffmpeg: ffmpeg -version,
          curl: curl --version, openssl: openssl version, ssh: ssh -V, tmux: tmux -V, make: make --version}
        required: true
        description: The language or tool
    scripts:
      # These let a project's files choose the program that answers.
      - {run: "{{program}}", cwd: /, when: {parameter: {program: [rust, cargo, go, pnpm, npm]}}}
      - "{{program}}"

  system.env:
    description: Show the environment variables, or one of them
    examples: [show environment variables, "echo ${{name}}", "value of the variable {{name}}", 查看环境变量]
    effect: safe
    priority: medium
    as_tool: confirm
    parameters:
      name: {format: word, pattern: '^\$?\{?(?P<bare>\w+)\}?$', description: The variable}
      text: {format: word, description: Part of the names to look for}
    scripts:
      - {pipe: [printenv PATH, "tr : '\\n'"], when: {parameter: {name: ["[Pp][Aa][Tt][Hh]", $PATH]}}}
      - {run: "printenv {{name.bare}}", when: {parameter: name}}
      - {pipe: [env, "grep -i -e '^[^=]*{{text}}'"], when: {parameter: text}}
      - env

  system.user:
    description: Show who I am, or a user's id and groups
    examples: [who am I, whoami, "look up the user {{user}}", 当前用户是谁]
    effect: safe
    priority: medium
    parameters:
      user: {format: word, description: Another user}
      show: {flag: {name: -un, groups: -Gn, id: -u}, description: The one thing to show}
    scripts:
      - id {{show}} {{user}}

  system.users:
    description: List who is logged in, the recent logins, or all accounts
    examples: [who is logged in, who, who else is on this machine, 谁登录了这台机器]
    effect: safe
    priority: medium
    as_tool: confirm
    parameters:
      show:
        flag: {sessions: who, logins: last -n 20, reboots: last -n 20 reboot, accounts: "cut -d: -f1 /etc/passwd", groups: "cut -d: -f1 /etc/group"}
        default: sessions
        description: What to list
    scripts:
      - "{{show}}"

  # `ps` gives each process's share of the CPU over its whole life, so the program measures the present.
  system.processes:
    description: List running processes, busiest first
    examples: [list processes, ps aux, "is {{name}} running", 进程列表]
    effect: safe
    priority: medium
    as_tool: confirm
    parameters:
      name: {format: word, description: The name or id of the process to look for}
      sort: {choices: {cpu: [processor], memory: [ram]}, description: The order}
      count: {type: integer, minimum: 1, description: How many}
      user: {format: word, description: Only this user's}
      tree: {type: boolean, description: As a tree of parents and children}
    native: ps aux
    scripts:
      - {run: ps -ef --forest, when: {os: linux, parameter: {tree: "true"}}}
      - "{{Python}} -EP -m router.tools.processes list --name={{name}} --sort={{sort}} --count={{count}} --user={{user}}"

  system.open_files:
    description: Show which processes have a file open, or the files that a process has open
    examples: ["which process has {{path}} open", "lsof {{path}}", "open files of process {{pid}}", "谁打开了 {{path}}"]
    effect: safe
    priority: medium
    as_tool: confirm
    when: {program: lsof}
    hint: Install lsof.
    parameters:
      path: {type: path, exists: true, description: The file}
      pid: {type: integer, minimum: 1, flag: -p, description: The process's id}
      name: {format: word, flag: -c, description: The process's name}
    scripts:
      - lsof -nP {{pid}} {{name}} {{path}}

  system.port:
    description: Show what listens on a port, or on all ports
    examples: ["what is on port {{port}}", list the open ports, "lsof -i :{{port}}", "{{port}} 端口被谁占了"]
    effect: safe
    priority: medium
    parameters: {port: *port}
    native: lsof -nP -iTCP -sTCP:LISTEN
    scripts:
      - "{{Python}} -EP -m router.tools.processes ports --port={{port}}"

  system.kill_port:
    description: Stop the process that listens on a port
    examples: ["kill port {{port}}", "free up port {{port}}", "stop whatever is listening on {{port}}", "释放端口 {{port}}"]
    effect: destructive
    priority: medium
    parameters: {port: {<<: *port, required: true}, force: *force}
    preview: "{{Python}} -EP -m router.tools.processes ports --port={{port}}"
    scripts:
      - "{{Python}} -EP -m router.tools.processes free-port --port={{port}} {{force}}"

  system.kill_process:
    description: Stop your processes that have exactly this name, or this id
    examples: ["kill {{name}}", "pkill {{name}}", "stop the process named {{name}}", "结束进程 {{name}}"]
    effect: destructive
    priority: medium
    parameters: {name: *process, force: *force}
    native: pkill -x {{name}}
    preview: &matching "{{Python}} -EP -m router.tools.processes stop --dry-run -- {{name}}"
    scripts:
      - "{{Python}} -EP -m router.tools.processes stop {{force}} -- {{name}}"

  system.signal:
    description: Send a signal to your processes, such as to pause, resume or reload them
    examples: ["send {{signal}} to {{name}}", "kill -{{signal}} {{name}}", "signal the process {{name}} with {{signal}}", "给进程 {{name}} 发送 {{signal}} 信号"]
    effect: destructive
    priority: medium
    parameters:
      name: *process
      signal:
        choices: {HUP: [SIGHUP], INT: [SIGINT], QUIT: [SIGQUIT], STOP: [SIGSTOP, pause], CONT: [SIGCONT, resume], USR1: [SIGUSR1], USR2: [SIGUSR2]}
        required: true
        description: The signal
    native: pkill -{{signal}} -x {{name}}
    preview: *matching
    scripts:
      - "{{Python}} -EP -m router.tools.processes stop --signal={{signal}} -- {{name}}"
