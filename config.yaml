# The built-in layer's settings. Override any of them in your own config.yaml.
mcpServers:
  git: {command: "{{Python}}", args: [-EP, -m, mcp_server_git]}
  time: {command: "{{Python}}", args: [-EP, -m, mcp_server_time]}
