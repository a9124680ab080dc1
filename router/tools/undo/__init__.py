"""Records what a change does to files and to a repository, and takes it back."""
