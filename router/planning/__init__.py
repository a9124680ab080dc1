"""From an intent to a plan: availability, rules and route order."""
