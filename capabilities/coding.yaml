# What a model needs for coding work. No sentence reaches these: they run as its tools, or with `router call`.
capabilities:
  files.write:
    description: Create a text file that doesn't exist yet
    effect: write
    priority: medium
    spoken: false
    as_tool: always
    parameters:
      path: {type: path, required: true, description: The new file}
      content: &content {format: text, required: true, description: All of its text}
    rules: [file-is-new]
    preview:
      run: "{{Python}} -EP -m router.tools.edit create --preview -- {{path}}"
      env: &whole {NEW_TEXT: "{{content}}"}
    undo: reported
    scripts:
      - run: "{{Python}} -EP -m router.tools.edit create -- {{path}}"
        env: *whole

  files.edit:
    description: Replace one passage of a text file
    effect: write
    priority: medium
    spoken: false
    as_tool: always
    parameters:
      path: &file {type: path, exists: file, required: true, description: The file to change}
      old: {format: text, required: true, description: "The exact text to replace, which must occur once"}
      new: {format: text, required: true, description: The text to put in its place}
    rules: [passage-is-unique]
    preview:
      run: "{{Python}} -EP -m router.tools.edit replace --preview -- {{path}}"
      env: &passage {OLD_TEXT: "{{old}}", NEW_TEXT: "{{new}}"}
    undo: reported
    scripts:
      - run: "{{Python}} -EP -m router.tools.edit replace -- {{path}}"
        env: *passage

  files.overwrite:
    description: Replace all that a text file holds
    effect: destructive
    priority: medium
    spoken: false
    as_tool: always
    parameters:
      path: *file
      content: *content
    preview:
      run: "{{Python}} -EP -m router.tools.edit overwrite --preview -- {{path}}"
      env: *whole
    undo: reported
    scripts:
      - run: "{{Python}} -EP -m router.tools.edit overwrite -- {{path}}"
        env: *whole

  shell.run:
    description: Run a shell command that no other tool covers
    effect: destructive
    priority: medium
    spoken: false
    as_tool: always
    parameters:
      command: {format: text, required: true, description: A line for sh}
    scripts:
      - run: sh -c -- {{command}}
        timeout: 600

rules:
  file-is-new:
    shell: test ! -e "$ROUTER_ARG_PATH"
    message: "{{path}} exists already. Change it with files.edit or files.overwrite"
  passage-is-unique:
    check: "{{Python}} -EP -m router.tools.edit locate -- {{path}} {{old}}"
    message: "`old` must occur exactly once in the text of {{path}}. Quote it exactly, with enough of what surrounds it"
