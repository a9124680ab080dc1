"""VCP's protocol, plugins and nodes. Importing this loads only the text protocol."""

from router.vcp.protocol import ToolRequest, format_tool_request, format_tool_result, parse_tool_requests

__all__ = ["ToolRequest", "format_tool_request", "format_tool_result", "parse_tool_requests"]

KEY_VARIABLE = "ROUTER_VCP_KEY"
HUB_RECORD = "vcp/hub.json"
"""In the state folder, while a hub runs."""
