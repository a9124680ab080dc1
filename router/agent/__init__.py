"""An optional model for open-ended work, with the capabilities as its tools. Needs the `model` extra."""

from router.agent.events import Complete, Error, Event, Executing, Text, Thinking, ToolCall, ToolResult, collect
from router.agent.library import Agent
from router.agent.toolbox import Tool

__all__ = [
    "Agent",
    "Complete",
    "Error",
    "Event",
    "Executing",
    "Text",
    "Thinking",
    "Tool",
    "ToolCall",
    "ToolResult",
    "collect",
]
