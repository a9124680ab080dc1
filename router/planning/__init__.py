"""From an intent to a plan: rules, availability and the order of routes. Nothing here changes anything."""
