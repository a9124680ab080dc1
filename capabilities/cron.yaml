x-cron: &cron
  when: {program: crontab}
  hint: Install cron.
  as_tool: confirm
x-append: &append (crontab -l 2>/dev/null; printf '%s\n' "$SCHEDULE $ROUTER_ARG_COMMAND") | crontab -

rules:
  cron-percent:
    when: {parameter: {command: '*[!\]%*'}}
    message: Cron ends a command at `%`. Write it as `\%`.
  crontab-is-readable:
    when: {program: crontab}
    shell: crontab -l >/dev/null 2>&1 || LC_ALL=C crontab -l 2>&1 >/dev/null | grep -Eqi 'no crontab|no such file'
    message: Your crontab can't be read, so its other jobs would be lost. `crontab -l` says why.

capabilities:
  cron.list:
    <<: *cron
    description: List the scheduled cron jobs
    examples: [list my cron jobs, crontab -l, what is scheduled in cron, 查看定时任务]
    effect: safe
    parameters:
      user: {format: word, flag: -u, description: Another user's}
    scripts:
      - crontab {{user}} -l

  cron.add:
    <<: *cron
    description: Schedule a command to run regularly with cron
    examples: ["add a cron job {{schedule}} {{command}}", "run {{command}} every {{minutes}} minutes", "schedule {{command}} at {{time}} with cron", "添加定时任务 {{command}}"]
    hint: Install cron. Say when the command should run, such as every 5 minutes or daily at 3am.
    parameters:
      command: {format: text, required: true, pattern: '\A[^\n]+\Z', description: The command to run}
      every:
        flag: {
          minute: "* * * * *", hour: "0 * * * *", reboot: "@reboot", day: "* * *", weekday: "* * 1-5", month: "1 * *",
          week: "* * 0", monday: "* * 1", tuesday: "* * 2", wednesday: "* * 3", thursday: "* * 4", friday: "* * 5",
          saturday: "* * 6", sunday: "* * 0"}
        description: How often
      time: {format: time, pattern: '^0?(?P<hour>\d+):0?(?P<minute>\d+)', description: The time of day}
      minutes: {type: integer, minimum: 1, maximum: 30, description: Every so many minutes}
      hours: {type: integer, minimum: 1, maximum: 12, description: Every so many hours}
      schedule: {format: text, pattern: '\A(@\w+|\S+( \S+){4})\Z', description: A cron expression}
    rules: [cron-percent, crontab-is-readable]
    scripts:
      - {shell: *append, env: {SCHEDULE: "{{schedule}}"}, when: {parameter: schedule}}
      - {shell: *append, env: {SCHEDULE: "*/{{minutes}} * * * *"}, when: {parameter: minutes}}
      - {shell: *append, env: {SCHEDULE: "0 */{{hours}} * * *"}, when: {parameter: hours}}
      - {shell: *append, env: {SCHEDULE: "{{every}}"}, when: &whole {parameter: {every: [minute, hour, reboot]}}}
      - {shell: *append, env: {SCHEDULE: "{{time.minute}} {{time.hour}} {{every}}"}, when: {parameter: [every, time], not: *whole}}
      - {shell: *append, env: {SCHEDULE: "0 0 {{every}}"}, when: {parameter: every, not: *whole}}
      - {shell: *append, env: {SCHEDULE: "{{time.minute}} {{time.hour}} * * *"}, when: {parameter: time}}

  cron.edit:
    <<: *cron
    description: Open the crontab in an editor
    examples: [edit my crontab, crontab -e, change my cron jobs by hand, 编辑定时任务]
    as_tool: never
    scripts:
      - shell: if [ -t 0 ]; then crontab -e; else echo 'an editor needs a terminal' >&2; exit 1; fi

  cron.remove:
    <<: *cron
    description: Remove the cron jobs that mention some text
    examples: ["remove the cron job for {{text}}", "unschedule {{text}} from cron", "delete {{text}} from my crontab", "删除定时任务 {{text}}"]
    effect: destructive
    parameters:
      text: {format: text, required: true, pattern: '\A[^\n]+\Z', description: Part of the job's line}
    preview: {pipe: [crontab -l, "grep -aF -e {{text}}"]}
    scripts:
      - shell: crontab -l | grep -aF -e "$ROUTER_ARG_TEXT" && crontab -l | grep -avF -e "$ROUTER_ARG_TEXT" | crontab -
