"""Trains the reader from `corpus/`. Run `python -m training --help`."""
