# /// script
# dependencies = ["packaging"]
#
# [tool.router]
# effect = "safe"
# sandbox = true
# timeout = 20
# ///
"""Check that a version number is newer than every tagged one."""

from packaging.version import Version

SCHEMA = {
    "type": "object",
    "properties": {
        "version": {"type": "string", "description": "The version to check"},
        "tags": {"type": "string", "description": "The existing tags, one a line", "default": ""},
    },
    "required": ["version"],
}


def validate(arguments):
    newest = max(map(Version, arguments["tags"].split()), default=Version("0"))
    if Version(arguments["version"]) <= newest:
        return f"{arguments['version']} is not newer than {newest}"
    return None


def execute(arguments):
    return str(Version(arguments["version"]))
