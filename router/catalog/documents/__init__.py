"""YAML as people type it: scalars kept as written, every key with its line, and errors that say how to mend them."""

from router.catalog.documents.reader import Map, Seq, line_of, parse, read_text
from router.catalog.documents.salvage import Fragment, fragments

__all__ = ["Fragment", "Map", "Seq", "fragments", "line_of", "parse", "read_text"]
