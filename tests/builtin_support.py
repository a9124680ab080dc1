"""Calls built-ins by id through the installed command."""

import contextlib
import json
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


def call(box, capability, *options, cwd=None, env=None, **values):
    words = [f"{name}={json.dumps(value) if isinstance(value, list) else value}" for name, value in values.items()]
    return box.run("call", capability, *words, "--yes", *options, cwd=cwd, env=env)


def ok(box, capability, **values):
    """Its standard output."""
    done = call(box, capability, **values)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def fails(box, capability, status=1, **values):
    """What it said. A status of None stands for any failure."""
    done = call(box, capability, **values)
    assert done.returncode == status if status else done.returncode, (done.returncode, done.stdout + done.stderr)
    return done.stdout + done.stderr


def result(box, capability, **values):
    """The JSON of a step that succeeded, with the route that really ran."""
    done = call(box, capability, "--json", **values)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)["results"][0]


def rows(text):
    return [line.split("\t") for line in text.splitlines()]


def commit(repo, name, text, message):
    repo.write(name, text)
    repo.git("add", "--all")
    repo.git("commit", "--quiet", f"--message={message}")


def diverge(repo, operation):
    """Leaves an operation stopped at a conflict in README.md."""
    repo.git("switch", "--quiet", "--create", "other")
    commit(repo, "README.md", "theirs\n", "theirs")
    repo.git("switch", "--quiet", "main")
    commit(repo, "README.md", "ours\n", "ours")
    with contextlib.suppress(subprocess.CalledProcessError):
        repo.git(operation, "other")
    assert repo.git("ls-files", "--unmerged")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    """A folder's address on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def add_server(box, name, entry):
    """Its tools stay out of the catalog, which saves a refit."""
    settings = {"expose": False, "startup_timeout": 60}
    box.define(json.dumps({"mcpServers": {name: entry | settings}}), "config.yaml")
