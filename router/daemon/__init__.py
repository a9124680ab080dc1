"""The resident process, which keeps the encoder and the MCP connections warm."""
