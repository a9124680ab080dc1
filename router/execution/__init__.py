"""From a plan to its result."""
