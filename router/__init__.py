"""Plain language at the shell, routed to tools."""
