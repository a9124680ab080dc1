"""Taking typed values out of a sentence."""

from router.intent.parameters.conversion import convert
from router.intent.parameters.extractor import Extractor, Filling
from router.intent.parameters.values import Value, find_values

__all__ = ["Extractor", "Filling", "Value", "convert", "find_values"]
