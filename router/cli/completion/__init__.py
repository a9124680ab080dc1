"""Completion, and the integration with bash, zsh and fish."""
