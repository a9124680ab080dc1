"""VCP's protocol, plugins and nodes."""
