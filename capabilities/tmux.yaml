x-new-name: &new-name {format: word, pattern: '^[^:.]+$', expects: a name with no `:` or `.`}
x-tmux: &tmux
  when: {program: tmux}
  hint: Install tmux.

capabilities:
  tmux.sessions:
    <<: *tmux
    description: List tmux sessions, or their windows
    examples: [list tmux sessions, tmux ls, what is running in tmux, 列出 tmux 会话]
    effect: safe
    parameters:
      windows: {type: boolean, default: false, flag: {true: list-windows -a, false: ls}, description: List every window}
    scripts:
      - tmux {{windows}}

  tmux.new:
    <<: *tmux
    description: Start a new tmux session
    examples: [start a tmux session, "tmux new -s {{name}}", "new tmux session called {{name}}", "新建 tmux 会话 {{name}}"]
    as_tool: confirm
    parameters:
      name: {<<: *new-name, flag: -s, description: Its name}
      detach: {type: boolean, flag: -d, description: In the background}
      command: {format: text, description: The command to run in it}
    scripts:
      - tmux new-session {{detach}} {{name}} {{command}}

  tmux.attach:
    <<: *tmux
    description: Attach to a tmux session
    examples: [attach to tmux, "tmux attach -t {{name}}", "go back to the tmux session {{name}}", "连接 tmux 会话 {{name}}"]
    effect: safe
    as_tool: never
    parameters:
      name: {format: word, flag: -t, description: The session}
    scripts:
      - {run: "tmux switch-client {{name}}", when: {env: TMUX, parameter: name}}
      - tmux attach {{name}}

  tmux.detach:
    <<: *tmux
    description: Leave the tmux session, and keep it running
    examples: [detach from tmux, tmux detach, get out of tmux without closing it, 脱离 tmux 会话]
    scripts:
      - tmux detach

  tmux.split:
    <<: *tmux
    description: Split the tmux window into two panes
    examples: [split the tmux window, tmux split-window, open another pane, tmux 分屏]
    parameters:
      side: {flag: {right: -h, below: -v}, description: Where the new pane goes}
    scripts:
      - tmux split-window {{side}}

  tmux.rename:
    <<: *tmux
    description: Rename a tmux session
    examples: ["rename the tmux session {{name}} to {{new_name}}", "tmux rename-session {{new_name}}", "call this tmux session {{new_name}}", "把 tmux 会话改名为 {{new_name}}"]
    parameters:
      name: {format: word, flag: -t, description: The session}
      new_name: {<<: *new-name, required: true, description: Its new name}
    scripts:
      - tmux rename-session {{name}} {{new_name}}

  tmux.kill:
    <<: *tmux
    description: End a tmux session, and what runs in it
    examples: ["kill the tmux session {{name}}", "tmux kill-session -t {{name}}", "close tmux session {{name}}", "关闭 tmux 会话 {{name}}"]
    effect: destructive
    parameters:
      name: {format: word, required: true, description: The session}
    # tmux would take the start of another session's name, so the whole name is checked first.
    rules: [tmux-session-exists]
    preview: tmux list-windows -t {{name}}
    scripts:
      - tmux kill-session -t {{name}}

  tmux.kill_all:
    <<: *tmux
    description: End every tmux session
    examples: [kill all tmux sessions, tmux kill-server, shut tmux down completely, 关闭所有 tmux 会话]
    effect: destructive
    preview: tmux ls
    scripts:
      - tmux kill-server

rules:
  tmux-session-exists:
    check: tmux has-session -t ={{name}}
    message: There is no tmux session of exactly that name. `tmux ls` lists them.
