# This machine, and what runs on it.
capabilities:
  system.disk:
    description: Show free disk space
    effect: safe
    priority: medium
    native: df -h
    scripts:
      - "{{Python}} -EP -m router.tools.system disk"
    examples:
      - df -h
      - df
      - disk
      - disk space
      - free storage
      - diskfree
      - drive capacity
      - how much room is left on the drive?
      - is my disk full?
      - am I running out of storage?
      - report file system disk space usage
      - display the available blocks on mounted filesystems
      - how many gigs are left on the SSD
      - check the remaining hard drive space
      - HDD utilization
      - how full is the root partition
      - show used and free space per volume
      - I need to know whether there is enough disk for a big download
      - I keep getting no space left on device, how full are we
      - ENOSPC again, check the disk
      - what percentage of the disk is taken
      - storage headroom
      - any space left on this box?
      - which mount point is nearly full
      - print the total, used and available capacity of each drive
      - is the hard disk maxed out
      - spare GB on the laptop's drive
      - fs usage
      - df -kh .
      - Get-PSDrive
      - how big is my hard drive
      - give me a storage overview for the machine
      - tell me how much of the NVMe is unused
      - are any partitions close to capacity
      - low disk warning popped up, show me the numbers
      - how much more can I store on this computer
      - disk avail
      - see how crammed the drive is
      - has the server's volume filled up?
      - summarize filesystem occupancy
      - what's left on the C drive
      - do I still have a terabyte free
      - query the amount of vacant space on the storage device
      - wondering how tight we are on disk
      - space remaining
      - can this disk fit another docker image
      - let me see the free bytes on the main volume
      - how's my storage looking
      - inspect overall disk consumption
      - df --human-readable
      - check disk space
      - how much disk space is left
      - show free disk space
      - display all filesystems and their disk usage
      - show the space used and available on each mounted filesystem in human-readable form
      - print the free space of the file system
      - how full is the disk
      - 磁盘空间
      - 硬盘还剩多少
      - 看看磁盘是不是满了
      - 查看各分区的使用率
      - 存储空间还够用吗
      - 显示文件系统的可用容量
      - 固态盘还有几个G
      - 根目录所在的盘快爆了吗
      - 我想知道挂载点的剩余空间
      - 查一下硬盘占用情况
      - 硬盘还有多少空间
      - 磁盘满了吗
      - 看下磁盘使用情况
    tests:
      - how much room is left on my drives
      - is the disk nearly full
      - {say: how big is src, match: false}

  system.memory:
    description: Show how much memory is in use
    effect: safe
    priority: medium
    scripts:
      - "{{Python}} -EP -m router.tools.system memory"
    examples:
      - free -h
      - free -m
      - memory
      - RAM
      - mem usage
      - vm_stat
      - cat /proc/meminfo
      - meminfo
      - how much RAM is in use?
      - am I low on memory?
      - display the amount of free and used memory in the system
      - report physical memory and swap statistics
      - is the machine swapping
      - swap usage
      - how many gigs of RAM are still available
      - check memory pressure
      - are we about to OOM
      - I need to know whether there's enough RAM for a VM
      - what percentage of memory is occupied
      - total versus used RAM
      - is my RAM maxed out?
      - memory headroom
      - show overall memory consumption
      - how much memory does this box have left
      - RAM utilization right now
      - free mem
      - give me the memory stats
      - things feel sluggish, is memory exhausted?
      - how much is tied up in buffers and cache
      - tell me the installed and available RAM
      - any spare memory?
      - print the system's memory figures
      - how's the RAM holding up
      - vmstat -s
      - is main memory nearly full
      - I got an out of memory error, how much is free
      - megabytes of memory remaining
      - mem avail
      - see how much RAM has been eaten
      - virtual memory summary
      - what's the memory situation on this laptop
      - peek at the RAM gauge
      - is the server starved for memory
      - how much unused RAM have I got
      - current memory load
      - let me see how full the swap is
      - system-wide memory footprint
      - query the allocated and idle physical memory
      - are we tight on RAM
      - memory check please
      - memory usage
      - check memory
      - how much memory is free
      - display system memory
      - show the amount of RAM and swap in human-readable units
      - print the total and available memory
      - how much ram am I using
      - 内存
      - 内存用了多少
      - 还剩多少可用内存
      - 查看内存占用率
      - 运存是不是快满了
      - 交换分区的使用情况
      - 显示物理内存的总量和已用量
      - 机器有点卡，看下内存够不够
      - 内存是不是爆了
      - 我想知道空闲的RAM还有几个G
      - 内存还剩多少
      - 看下内存占用
      - 内存够不够
    tests:
      - how much RAM is taken right now
      - free memory on this box
      - {say: how much disk is left, match: false}

  system.info:
    description: Show the operating system, CPU and uptime
    effect: safe
    priority: medium
    native: uname -a
    scripts:
      - "{{Python}} -EP -m router.tools.system info"
    examples:
      - uname -a
      - uptime
      - sysinfo
      - neofetch
      - lscpu
      - system info
      - machine specs
      - sw_vers
      - lsb_release -a
      - cat /etc/os-release
      - hostnamectl
      - nproc
      - systeminfo
      - what OS is this?
      - which distro am I on
      - kernel version
      - how many cores do I have?
      - what CPU does this computer have
      - how long has this box been up
      - when was the last reboot
      - print system information
      - tell how long the system has been running
      - is this ARM or x86?
      - processor model and architecture
      - describe this machine
      - about this Mac
      - hardware overview
      - I need my OS and CPU details for a bug report
      - what kind of host am I logged into
      - operating system name and release
      - am I on Linux, macOS or Windows
      - is this a 64-bit system
      - show the platform details
      - give me the rundown on this rig
      - which Ubuntu version is this server running
      - display the operating system, processor and uptime
      - time since boot
      - what chip is in this laptop
      - cpuinfo
      - OS version
      - arch
      - Intel or Apple Silicon?
      - summarize this workstation's hardware and OS
      - how many logical CPUs are there
      - what are my computer's specifications
      - days since the machine restarted
      - identify the kernel and platform
      - basic facts about this host
      - fastfetch
      - uname -m
      - show system information
      - print the kernel name and release
      - display the operating system and version
      - show information about the CPU
      - print the machine's hardware architecture
      - show the distribution name and release
      - print the number of processors
      - what machine is this
      - 系统信息
      - 这台机器是什么操作系统
      - 查看CPU型号和核数
      - 开机多久了
      - 内核版本是多少
      - 看看电脑配置
      - 这是哪个发行版
      - 服务器上次重启是什么时候
      - 处理器是什么架构
      - 显示本机的系统版本和运行时长
      - 这是什么系统
      - 看下机器配置
    counter_examples:
      - print the current user
      - show the IP address
      - show the battery level
    tests:
      - describe this machine's OS and CPU
      - uptime and kernel of this computer
      - {say: tell me the time of day, match: false}

  system.which:
    description: Show where a program is installed
    effect: safe
    priority: medium
    parameters:
      program: {format: word, required: true, description: The name of the program or command}
    native: command -v {{program}}
    scripts:
      - "{{Python}} -EP -m router.tools.system which -- {{program}}"
    examples:
      - which {{program}}
      - whereis {{program}}
      - command -v {{program}}
      - type -a {{program}}
      - where {{program}}
      - Get-Command {{program}}
      - where is {{program}} installed?
      - is {{program}} installed
      - do I have {{program}}?
      - path to the {{program}} binary
      - locate the {{program}} executable
      - is {{program}} on my PATH
      - "{{program}} binary location"
      - where does the {{program}} command live
      - which {{program}} am I using
      - show the full path of the shell command {{program}}
      - resolve {{program}} against PATH
      - what does the {{program}} command point to
      - find the executable for {{program}}
      - I need the absolute path of the {{program}} tool
      - check that the {{program}} CLI is available
      - does this machine have {{program}} on it
      - which copy of {{program}} gets picked up
      - where's the {{program}} bin
      - "{{program}}: command not found, is it even installed?"
      - print the pathname that would be executed for {{program}}
      - tell me where the {{program}} program is
      - install location of {{program}}
      - what runs when I type {{program}}
      - can the shell find {{program}}
      - is the {{program}} utility present on this system
      - where did the {{program}} executable end up
      - look up {{program}} in the search path
      - which directory holds the {{program}} binary
      - "{{program}} exe path"
      - whereabouts of the {{program}} command
      - track down the {{program}} interpreter
      - is there a {{program}} command here
      - which -a {{program}}
      - where.exe {{program}}
      - have we got {{program}} on this box
      - is {{program}} coming from Homebrew or /usr/bin
      - where is my shell getting {{program}} from
      - verify {{program}} exists as an executable
      - "{{program}} installed?"
      - give me the location of the {{program}} compiler
      - which {{program}} comes first in $PATH
      - I wonder where {{program}} was installed to
      - point me to the {{program}} executable
      - see whether {{program}} is a known command
      - where is {{program}}
      - where's {{program}} installed
      - show the path of an executable
      - locate a program in the PATH
      - display the location of a command
      - find where the {{program}} binary is
      - where does {{program}} live
      - "{{program}} 装在哪"
      - "{{program}} 命令的路径是什么"
      - 有没有安装 {{program}}
      - 找一下 {{program}} 的可执行文件
      - "{{program}} 在不在 PATH 里"
      - 我现在用的是哪个 {{program}}
      - 显示 {{program}} 程序的绝对路径
      - 定位 {{program}} 的二进制文件
      - 这台机器上有 {{program}} 这个命令吗
      - 查看 {{program}} 的安装位置
      - "{{program}} 的路径是什么"
    tests:
      - {say: where does the git binary live, parameters: {program: git}}
      - {say: path of the node executable, parameters: {program: node}}
      - {say: where is the nearest station, match: false}

  system.processes:
    description: List running processes, busiest first
    effect: safe
    priority: medium
    as_tool: confirm
    parameters:
      name: {format: word, description: The name of the process or program to look for}
    native: ps aux
    scripts:
      - "{{Python}} -EP -m router.tools.processes list --name={{name}}"
    examples:
      - ps aux
      - top
      - htop
      - ps -ef
      - processes
      - procs
      - tasklist
      - task manager
      - activity monitor
      - what's running?
      - what is hogging the CPU?
      - report a snapshot of the current processes
      - list running programs, busiest first
      - which apps are eating my processor
      - my fan is going crazy, what's causing it
      - show the heaviest tasks
      - top CPU consumers
      - which process is using the most memory
      - find the runaway process
      - what's pegging my cores
      - display active processes sorted by load
      - resource hogs
      - I need to see what is slowing this machine down
      - print the process table with PIDs
      - what's chewing up cycles in the background
      - who is burning all the CPU
      - Get-Process
      - enumerate everything currently executing
      - pgrep {{name}}
      - ps aux | grep {{name}}
      - pidof {{name}}
      - is {{name}} running?
      - "{{name}} processes"
      - what's the PID of {{name}}
      - is the {{name}} daemon still alive
      - how many {{name}} instances are up
      - show running tasks named {{name}}
      - look up the process id for {{name}}
      - how much CPU is {{name}} using
      - any stray {{name}} workers hanging around?
      - filter the process list by {{name}}
      - check whether {{name}} is active in the background
      - "{{name}}: is it still running or did it die"
      - I want to see every live {{name}} proc
      - list processes matching {{name}}
      - has the {{name}} process exited yet
      - pgrep -fl {{name}}
      - are there leftover {{name}} processes
      - see if the {{name}} service is up and running
      - how busy is the {{name}} process
      - list processes
      - show running processes
      - list all running processes
      - display information about the running processes
      - find the process IDs of processes with a given name
      - search for a process that matches a string
      - show the processes using the most CPU
      - print all processes of all users
      - what's using the cpu
      - 进程列表
      - 现在有哪些程序在运行
      - 谁在狂吃CPU
      - 按占用从高到低列出进程
      - 看看后台哪个任务最耗资源
      - "{{name}} 在运行吗"
      - 查一下 {{name}} 的进程号
      - 列出所有名为 {{name}} 的进程
      - "{{name}} 进程还活着没"
      - 电脑好卡，看看是哪个进程在跑
      - 哪些进程在跑
      - 谁最占 CPU
      - 查看进程
    tests:
      - which processes are hogging the CPU
      - {say: list running processes named node, parameters: {name: node}}
      - {say: kill the node process, match: false}

  system.port:
    description: Show what listens on a port, or on all ports
    effect: safe
    priority: medium
    parameters:
      port: {type: integer, minimum: 1, maximum: 65535, description: The port number}
    native: lsof -nP -iTCP -sTCP:LISTEN
    scripts:
      - "{{Python}} -EP -m router.tools.processes ports --port={{port}}"
    examples:
      - lsof -i :{{port}}
      - port {{port}}
      - what's on {{port}}?
      - who is listening on port {{port}}
      - is port {{port}} free?
      - is {{port}} taken
      - which process is bound to {{port}}
      - what is hogging port {{port}}
      - find the PID that holds port {{port}}
      - netstat -an | grep {{port}}
      - ss -ltnp | grep {{port}}
      - fuser {{port}}/tcp
      - "{{port}} is already in use, by what?"
      - EADDRINUSE on {{port}}, who has it
      - identify the owner of TCP port {{port}}
      - anything serving on localhost:{{port}}?
      - check whether port {{port}} is occupied
      - tell me what is squatting on {{port}}
      - I need to know which app grabbed port {{port}}
      - show the listener on :{{port}}
      - is my dev server up on {{port}}
      - inspect port {{port}}
      - port {{port}} is busy, name the culprit
      - what's blocking port {{port}}
      - is port {{port}} available to bind
      - look up the service behind port {{port}}
      - which program is using {{port}}
      - see if something is sitting on port {{port}}
      - "{{port}} port status"
      - who owns :{{port}}
      - ports
      - open ports
      - listening sockets
      - netstat -tulpn
      - ss -tlnp
      - lsof -iTCP -sTCP:LISTEN
      - netstat
      - which ports are in use?
      - list all listeners
      - display listening TCP sockets and their owning processes
      - what servers are listening locally
      - show every occupied port
      - I forgot which port my app is on
      - what is accepting connections on this machine
      - give me an overview of bound ports
      - print the port to PID mapping
      - which localhost ports are taken
      - enumerate the network services in LISTEN state
      - what's listening
      - active ports on this box
      - what's using port {{port}}
      - what's running on port {{port}}
      - find the process that opened a given port
      - show listening TCP and UDP ports with their processes
      - display open network ports
      - "{{port}} 端口被谁占了"
      - 查看端口 {{port}} 的占用情况
      - 哪个进程在监听 {{port}}
      - "{{port}} 端口是空闲的吗"
      - 看看 {{port}} 上跑的是什么服务
      - 查一下占着 {{port}} 端口的进程号
      - 列出所有监听中的端口
      - 本机开了哪些端口
      - 端口占用
      - 显示正在监听的套接字
      - 谁在用 {{port}} 端口
      - 查看端口 {{port}}
      - 哪些端口在监听
    tests:
      - {say: who is listening on port 4321, parameters: {port: 4321}}
      - list the ports that are listening
      - {say: kill whatever is on port 4321, match: false}

  system.kill_port:
    description: Stop the process that listens on a port
    effect: destructive
    priority: medium
    parameters:
      port: {type: integer, minimum: 1, maximum: 65535, required: true, description: The port number}
    preview: "{{Python}} -EP -m router.tools.processes ports --port={{port}}"
    scripts:
      - "{{Python}} -EP -m router.tools.processes free-port --port={{port}}"
    examples:
      - kill port {{port}}
      - killport {{port}}
      - npx kill-port {{port}}
      - fuser -k {{port}}/tcp
      - kill $(lsof -t -i:{{port}})
      - lsof -ti :{{port}} | xargs kill
      - free up port {{port}}
      - free :{{port}}
      - release port {{port}}
      - stop whatever is listening on {{port}}
      - terminate the process bound to port {{port}}
      - nuke whatever is on {{port}}
      - shut down the server on port {{port}}
      - end the task holding port {{port}}
      - clear port {{port}}
      - port {{port}} is stuck, kill it
      - I need port {{port}} back, stop what's using it
      - get rid of the thing hogging port {{port}}
      - kick that app off port {{port}}
      - send SIGTERM to the owner of port {{port}}
      - halt the service on localhost:{{port}}
      - take down the dev server on {{port}}
      - zap port {{port}}
      - reclaim port {{port}}
      - force quit the program on port {{port}}
      - close port {{port}} by ending its process
      - "{{port}} is already in use, make it free"
      - EADDRINUSE on {{port}}, kill the culprit
      - can you stop the listener on {{port}}?
      - murder the process on {{port}}
      - bring down whatever serves port {{port}}
      - abort the process occupying TCP port {{port}}
      - whatever is on :{{port}} has to die
      - turn off the thing running on {{port}}
      - boot the zombie server off {{port}}
      - please make the app on port {{port}} quit
      - kill :{{port}}
      - stop port {{port}}
      - put an end to the daemon listening on {{port}}
      - tear down the stale listener at {{port}}
      - pull the plug on the port {{port}} server
      - signal the process that has port {{port}} open to exit
      - I want the leftover server on {{port}} gone
      - blow away the process sitting on port {{port}}
      - "{{port}} port kill"
      - knock out the PID attached to port {{port}}
      - kill whatever is on port {{port}}
      - kill the process on port {{port}}
      - kill the process listening on a given port
      - stop the process that uses a TCP port
      - free port {{port}}
      - 杀掉 {{port}} 端口的进程
      - 释放端口 {{port}}
      - 把占用 {{port}} 的程序关掉
      - 停掉 {{port}} 上的服务
      - 终止监听 {{port}} 端口的进程
      - "{{port}} 端口被占了，干掉它"
      - 强制结束 {{port}} 端口上的程序
      - 帮我把 {{port}} 端口腾出来
      - 解除端口 {{port}} 的占用
      - 关闭跑在 {{port}} 的开发服务器
      - 释放 {{port}} 端口
      - 杀掉 {{port}} 端口上的服务
      - 关掉监听 {{port}} 的程序
    counter_examples:
      - open port {{port}} in the firewall
    tests:
      - {say: kill whatever holds port 4321, parameters: {port: 4321}}
      - {say: free up port 9090 for me, parameters: {port: 9090}}
      - {say: what is on port 4321, match: false}

  system.kill_process:
    description: Stop your processes that have exactly this name, or this id
    effect: destructive
    priority: medium
    parameters:
      name: {format: word, required: true, description: The name or id of the process to stop}
    native: pkill -x {{name}}
    preview: "{{Python}} -EP -m router.tools.processes stop --dry-run -- {{name}}"
    scripts:
      - "{{Python}} -EP -m router.tools.processes stop -- {{name}}"
    examples:
      - kill {{name}}
      - pkill {{name}}
      - killall {{name}}
      - kill the {{name}} process
      - stop the process named {{name}}
      - terminate {{name}}
      - end all {{name}} processes
      - quit the running program {{name}}
      - kill pid {{name}}
      - "{{name}} is frozen, kill it"
      - shut down the {{name}} process
      - send sigterm to {{name}}
      - stop a process by name
      - terminate every instance of {{name}}
      - kill a process by its name
      - terminate all processes matching a name
      - stop {{name}} from running
      - end the {{name}} program
      - kill every {{name}} process
      - stop the process {{name}}
      - kill the process called {{name}}
      - 杀掉 {{name}} 进程
      - 结束进程 {{name}}
      - 把 {{name}} 程序停掉
    counter_examples:
      - kill some time
      - stop the music
      - restart a service
      - shut down the computer
    tests:
      - {say: kill the process called webpack, parameters: {name: webpack}}
      - {say: terminate all gunicorn processes, parameters: {name: gunicorn}}
      - {say: 'is webpack running?', match: false}
