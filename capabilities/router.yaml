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
    examples: ["switch persona to {{name}}", "switch to {{name}}", "{{name}}", "{{name}} mode", "呼叫{{name}}"]

  persona.list:
    description: List the personas
    effect: safe
    as_tool: never
    scripts:
      - "{{Python}} -EP -m router personas list"
    examples: [list personas, personas, which personas are there, 有哪些人格]

  router.help:
    description: Show what can be asked here
    effect: safe
    as_tool: never
    scripts:
      - "{{Python}} -EP -m router capabilities list"
    examples: [help, what can you do, what can I ask here, 你能做什么]

  router.undo:
    description: Take back the last action that the router ran, whatever it was
    effect: write
    as_tool: never
    parameters:
      count: {type: integer, minimum: 1, description: How many changes to take back}
    undo: skip  # so that the next undo goes further back
    preview:
      run: "{{Python}} -EP -m router.tools.undo last --count={{count}} --preview"
      env: &conversation {ROUTER_CONVERSATION: "{{Conversation}}"}
    scripts:
      - run: "{{Python}} -EP -m router.tools.undo last --count={{count}}"
        env: *conversation
    examples: [undo that, take that back, undo the last thing you did, "undo the last {{count}} changes", 撤销刚才的操作]
