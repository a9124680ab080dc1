"""MCP servers: their configuration and connections."""
