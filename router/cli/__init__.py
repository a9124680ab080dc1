"""The command line. It talks only to a `Terminal`, so it runs alike in the resident process and in the user's own."""
