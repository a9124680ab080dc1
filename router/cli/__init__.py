"""The command line: requests, management commands and the interactive shell."""
