"""The resident process: one for each user, holding the model and the MCP connections."""
