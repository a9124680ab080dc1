"""From YAML to validated, layered definitions."""
