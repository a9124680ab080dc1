# The router itself.
capabilities:
  persona.switch:
    description: Switch to another persona
    effect: safe
    as_tool: never
    parameters:
      name: {format: persona, required: true, description: The persona's name or nickname}
    scripts:
      - "{{Python}} -EP -m router personas use {{name}}"
    examples:
      - persona {{name}}
      - switch persona to {{name}}
      - switch to the {{name}} persona
      - use the {{name}} persona
      - become {{name}}
      - act as {{name}}
      - be the {{name}} now
      - "{{name}} mode"
      - go into {{name}} mode
      - change persona to {{name}}
      - set persona {{name}}
      - activate the {{name}} persona
      - put on your {{name}} hat
      - assume the role of {{name}}
      - take on the {{name}} personality
      - I want the {{name}} persona
      - swap to the {{name}} profile
      - select {{name}} as the active persona
      - make {{name}} the current persona
      - load persona {{name}}
      - enable {{name}} mode
      - adopt the {{name}} character
      - from now on, behave as {{name}}
      - can you be my {{name}} for a while?
      - flip over to the {{name}} role
      - let me talk to the {{name}} persona
      - "{{name}} persona, please"
      - play the part of {{name}}
      - pick the persona called {{name}}
      - change your role to {{name}}
      - jump into the {{name}} persona
      - go back to the {{name}} persona
      - set the active persona to the one named {{name}}
      - enter {{name}} mode
      - I need you in {{name}} mode
      - roleplay as {{name}}
      - turn into the {{name}} assistant
      - work as {{name}} from here on
      - choose the {{name}} profile
      - toggle persona to {{name}}
      - wear the {{name}} hat
      - shift into the {{name}} role
      - persona use {{name}}
      - persona={{name}}
      - hand over to the {{name}} persona
      - bring in the {{name}} personality
      - operate under the {{name}} persona
      - drop this persona and be {{name}}
      - apply the {{name}} persona
      - let's do this as the {{name}} persona
      - "{{name}}"
      - switch to {{name}}
      - call {{name}}
      - summon {{name}}
      - hey {{name}}
      - talk to {{name}}
      - 切换到 {{name}} 角色
      - 换成 {{name}} 人设
      - 使用 {{name}} 这个人格
      - 进入 {{name}} 模式
      - 从现在起你来当 {{name}}
      - 把当前角色设为 {{name}}
      - 启用 {{name}} 身份
      - 扮演 {{name}}
      - 我想用 {{name}} 角色
      - 以 {{name}} 的身份工作
      - 呼叫{{name}}
      - 召唤{{name}}
      - 切换到{{name}}
      - 叫{{name}}来
      - 请{{name}}出场
    tests:
      - change persona to sensei
      - let me talk to sentinel from now on
      - {say: switch to the main branch, match: false}

  persona.list:
    description: List the personas
    effect: safe
    as_tool: never
    scripts:
      - "{{Python}} -EP -m router personas list"
    examples:
      - personas
      - list personas
      - persona list
      - persona ls
      - show all personas
      - which personas are there?
      - what personas can I choose from
      - available personas
      - what roles can you play
      - who can you be?
      - enumerate the configured personas
      - display the names of all defined personas
      - what modes do you have
      - list your personalities
      - which profiles can I switch to
      - give me the persona roster
      - persona options
      - what hats can you wear
      - I need to see the persona choices
      - print every persona
      - what characters are available
      - show me the persona menu
      - which personas are installed
      - how many personas do you have
      - tell me the persona names
      - what other personas exist
      - browse the personas
      - overview of assistant roles
      - catalog of personas
      - let me see the roles on offer
      - are there any other personalities?
      - I forgot what the personas are called
      - what identities can you take on
      - show the selectable modes
      - persona lineup
      - view the assistant profiles
      - which personas ship with this tool
      - list the built-in and custom personas
      - get personas
      - run down the roles I can pick
      - what are my options for a persona
      - all roles
      - name the personas you support
      - who else can you act as
      - which alter egos do you have
      - report the set of known personas
      - persona --list
      - can I see the list of personalities
      - what kinds of persona are offered
      - inventory of personas
      - show the personas
      - who's available
      - who can I switch to or talk to
      - 列出所有角色
      - 有哪些人设
      - 角色列表
      - 你能扮演哪些角色
      - 可以切换的人格有哪些
      - 看看可用的模式
      - 显示已配置的全部身份
      - 都有什么 persona 可选
      - 一共有几种角色
      - 告诉我各个人设的名字
      - 都有谁可以选
    tests:
      - which personas can I pick from
      - show me all the personas
      - {say: list the processes, match: false}

  router.help:
    description: Show what can be asked here
    effect: safe
    as_tool: never
    scripts:
      - "{{Python}} -EP -m router capabilities list"
    examples:
      - help
      - --help
      - -h
      - usage
      - commands
      - capabilities
      - man
      - what can you do?
      - what can I ask here
      - list all commands
      - show the available capabilities
      - how do I use this tool
      - I'm lost, what are my options
      - display usage information and exit
      - what are you capable of
      - give me a cheat sheet
      - which requests do you understand
      - show me some example requests
      - getting started
      - what features are there
      - print the help text
      - what tasks can you handle
      - I need help with this CLI
      - menu
      - what kinds of things can I say
      - tell me what's supported
      - how does this thing work
      - enumerate the supported operations
      - what skills do you have
      - show the manual
      - quick reference
      - first time here, where do I begin
      - what actions are available
      - what tricks do you know
      - how can you help me
      - list everything you can do
      - give me a tour of your features
      - what's possible in here
      - instructions please
      - cmds
      - what is this assistant good for
      - overview of the built-in functions
      - I don't know what to type
      - remind me what you support
      - which subcommands exist
      - show your repertoire
      - user guide
      - what can be asked in this project
      - help me get oriented with your abilities
      - what have you got to offer
      - what can I do
      - show help
      - what do you do
      - 帮助
      - 你能做什么
      - 有哪些命令可以用
      - 这个工具怎么用
      - 列出所有功能
      - 我可以问些什么
      - 显示使用说明
      - 给几个用法示例
      - 你都会些啥
      - 支持哪些操作
      - 你有什么本事
      - 能帮我做哪些事
      - 有啥功能
    tests:
      - what sort of things can I ask you
      - list what you are able to do
      - {say: help me move house, match: false}
