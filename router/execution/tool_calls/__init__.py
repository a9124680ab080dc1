"""What surrounds the call of an MCP tool: its paths, its questions and its result."""
