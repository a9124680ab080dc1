x-systemd: &systemd
  when: {program: systemctl}
  hint: It needs a Linux machine that runs systemd.
x-unit: &unit
  # systemctl would take a glob for every unit that it matches.
  name: {format: word, required: true, pattern: '^[^*?\[]+$', expects: one service's name, description: The service}
  user: &user {type: boolean, flag: --user, description: "One of my own, not of the system"}
x-sudo: &sudo {superuser: false, program: sudo, not: {parameter: user}}

capabilities:
  service.status:
    <<: *systemd
    description: Show a systemd service's status, or its unit file
    examples: ["status of the {{name}} service", "systemctl status {{name}}", "is the {{name}} service up", "{{name}} 服务的状态"]
    effect: safe
    parameters:
      <<: *unit
      show: {flag: {status: status, enabled: is-enabled, file: cat}, default: status, description: What to show}
    scripts:
      - systemctl {{user}} {{show}} {{name}} --no-pager

  service.list:
    <<: *systemd
    description: List systemd services or timers
    examples: [list services, systemctl list-units, which systemd units are there, 列出系统服务]
    effect: safe
    parameters:
      only:
        flag: {
          running: list-units --type=service --state=running, failed: list-units --failed,
          enabled: list-unit-files --type=service --state=enabled, timers: list-timers, all: list-units --type=service --all}
        default: all
        description: Which to list
      user: *user
    scripts:
      - systemctl {{user}} {{only}} --no-pager

  service.start:
    <<: *systemd
    description: Start a systemd service
    examples: ["start the {{name}} service", "systemctl start {{name}}", "bring up the {{name}} daemon", "启动 {{name}} 服务"]
    parameters: *unit
    scripts:
      - {run: "sudo systemctl start {{name}}", when: *sudo}
      - systemctl {{user}} start {{name}}

  service.stop:
    <<: *systemd
    description: Stop a systemd service
    examples: ["stop the {{name}} service", "systemctl stop {{name}}", "shut down the {{name}} daemon", "停止 {{name}} 服务"]
    parameters: *unit
    scripts:
      - {run: "sudo systemctl stop {{name}}", when: *sudo}
      - systemctl {{user}} stop {{name}}

  service.restart:
    <<: *systemd
    description: Restart a systemd service
    examples: ["restart the {{name}} service", "systemctl restart {{name}}", "bounce the {{name}} daemon", "重启 {{name}} 服务"]
    parameters: *unit
    scripts:
      - {run: "sudo systemctl restart {{name}}", when: *sudo}
      - systemctl {{user}} restart {{name}}

  service.reload:
    <<: *systemd
    description: Have a systemd service read its configuration again, without a restart
    examples: ["reload the {{name}} service", "systemctl reload {{name}}", "make {{name}} pick up its new config", "重新加载 {{name}} 的配置"]
    parameters: *unit
    scripts:
      - {run: "sudo systemctl reload {{name}}", when: *sudo}
      - systemctl {{user}} reload {{name}}

  service.enable:
    <<: *systemd
    description: Make a systemd service start at boot
    examples: ["enable the {{name}} service", "systemctl enable {{name}}", "start {{name}} on boot", "让 {{name}} 开机自启"]
    parameters:
      <<: *unit
      now: {type: boolean, flag: --now, description: Start it now too}
    scripts:
      - {run: "sudo systemctl enable {{now}} {{name}}", when: *sudo}
      - systemctl {{user}} enable {{now}} {{name}}

  service.disable:
    <<: *systemd
    description: Keep a systemd service from starting at boot
    examples: ["disable the {{name}} service", "systemctl disable {{name}}", "keep {{name}} from starting on boot", "取消 {{name}} 开机自启"]
    parameters:
      <<: *unit
      now: {type: boolean, flag: --now, description: Stop it now too}
    scripts:
      - {run: "sudo systemctl disable {{now}} {{name}}", when: *sudo}
      - systemctl {{user}} disable {{now}} {{name}}

  service.reload_units:
    <<: *systemd
    description: Have systemd read its unit files again
    examples: [reload systemd, systemctl daemon-reload, make systemd notice my edited unit file, 重新加载 systemd 配置]
    parameters: {user: *user}
    scripts:
      - {run: sudo systemctl daemon-reload, when: *sudo}
      - systemctl {{user}} daemon-reload

  service.logs:
    <<: *systemd
    when: {program: journalctl}
    description: Show the system journal, or a systemd service's logs
    examples: [show the system logs, "journalctl -u {{name}}", "logs of the {{name}} service", "查看 {{name}} 服务的日志"]
    effect: safe
    as_tool: confirm
    parameters:
      name: {format: word, flag: -u, description: The service}
      follow: {type: boolean, flag: -f, description: Keep printing new lines}
      lines: {type: integer, minimum: 0, flag: -n, description: Only the last lines}
      last: {type: integer, format: duration, unit: minutes, flag: "--since '{{last}} minutes ago'", description: How far back to go}
      since:
        format: date-time
        pattern: '(?P<day>.{10})T(?P<clock>.{8})'
        flag: "--since '{{since.day}} {{since.clock}}'"
        description: The moment to start from
      priority: {flag: {errors: -p err, warnings: -p warning}, description: Only this serious or worse}
      boot: {flag: {this: -b, previous: -b -1}, description: Only from this boot or the one before}
      kernel: {type: boolean, flag: -k, description: Only the kernel's messages}
      text: {format: text, flag: --grep, description: Only lines that match}
      user: *user
    scripts:
      - journalctl {{user}} {{name}} {{kernel}} {{boot}} {{priority}} {{last}} {{since}} {{text}} {{lines}} {{follow}}
