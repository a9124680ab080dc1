"""Types, errors, context and templates that every layer shares. Imports nothing, so the client can load its parts."""
