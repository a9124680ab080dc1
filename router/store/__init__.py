"""What the router remembers between requests."""
