"""From a plan to its result, with a module for each kind of route."""
