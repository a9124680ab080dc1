"""`router serve --vcp`."""
