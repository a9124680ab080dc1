"""What is exact about values: finding them in a sentence, and making them typed and valid."""

from router.intent.parameters.conversion import convert
from router.intent.parameters.values import Value, find_values

__all__ = ["Value", "convert", "find_values"]
