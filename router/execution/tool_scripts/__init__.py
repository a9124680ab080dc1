"""The environment, the sandbox and the errors of tool scripts."""
