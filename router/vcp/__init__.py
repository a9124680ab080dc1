"""VCP's protocol, plugins and nodes. Importing this loads only the text protocol."""

from router.vcp.protocol import ToolRequest, format_tool_request, format_tool_result, parse_tool_requests

__all__ = ["ToolRequest", "format_tool_request", "format_tool_result", "parse_tool_requests"]

HUB_RECORD = "vcp/hub.json"
"""The file in the state folder that says where a running hub is, and which tools it has."""
