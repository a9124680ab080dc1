"""Programs behind the built-in capabilities. YAML runs them as it would any other program."""
