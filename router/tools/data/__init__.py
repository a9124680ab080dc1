"""Previewing, summarising, checking and converting data files."""
