"""The router as an MCP server."""
