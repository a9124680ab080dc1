# The built-in layer's settings. Override any of them in your own config.yaml.
mcpServers:
  # The built-in capabilities speak for these two, so their other tools answer only to `router call`.
  git:
    command: "{{Python}}"
    args: [-EP, -m, router.tools.git_server]
    expose: false
    effects: {git_status: safe, git_log: safe, git_branch: safe}
  time:
    command: "{{Python}}"
    args: [-EP, -m, router.tools.quick_start, mcp_server_time]
    expose: false
    effects: {get_current_time: safe, convert_time: safe}
