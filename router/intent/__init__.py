"""From text to an intent: personas, clauses, scoring and parameters."""
