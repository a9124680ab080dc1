"""Questions at a terminal, and clients of `router serve`."""

import anyio
from harness import ROUTER, finish
from mcp import Client, StdioServerParameters

REFUSED = "needs the user's yes"


def answer(box, reply, *arguments, **keywords):
    """Run a request that asks one question. Returns its status, and the question."""
    child = box.spawn(*arguments, **keywords)
    child.expect(r"\[(Y/n|y/N)(/always)?\] ")
    question = child.before + child.after
    child.sendline(reply)
    return finish(child), question


def as_client(box, *orders, tool="run", person=None):
    """Each order is a capability's id and its values. Returns the reports."""

    async def talk():
        server = StdioServerParameters(command=ROUTER, args=["serve"], env=box.env, cwd=box.folder)
        async with Client(server, elicitation_callback=person) as client:
            results = [await client.call_tool(tool, {"capability": name, "parameters": one}) for name, one in orders]
        return [result.structured_content for result in results]

    return anyio.run(talk)


def commit(box, message="more"):
    box.git("add", "--all", "--force")
    box.git("commit", "--quiet", f"--message={message}")
