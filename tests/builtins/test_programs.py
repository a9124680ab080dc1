"""The built-ins for other programs, run for real on files and servers that the tests set up."""

import json
import os
import shutil
import ssl
import subprocess
import sys
import threading
from contextlib import contextmanager
from glob import glob
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from builtin_support import fails, ok
from harness import finish


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {' and '.join(programs)}")


def native(box, *argv):
    return subprocess.run(argv, cwd=box.folder, env=box.env, check=True, capture_output=True, text=True).stdout


@needs("ffmpeg", "ffprobe")
def test_video(box):
    def probe(name):
        facts = json.loads(native(box, "ffprobe", "-show_streams", "-show_format", "-of", "json", name))
        streams = [(one["width"], one["height"]) if "width" in one else "sound" for one in facts["streams"]]
        return streams, round(float(facts["format"].get("duration", 0)))

    native(
        box,
        "ffmpeg",
        "-f",
        "lavfi",
        "-i",
        "testsrc=d=4:size=128x96:rate=5",
        "-f",
        "lavfi",
        "-i",
        "sine=d=4",
        "my a.mov",
    )
    whole = [(128, 96), "sound"]
    for capability, values, made, expected in [
        ("convert", {"format": "mkv"}, "my a.mkv", (whole, 4)),
        ("convert", {"format": "gif", "width": 64, "fps": 5}, "my a.gif", ([(64, 48)], 4)),
        ("extract_audio", {}, "my a.mp3", (["sound"], 4)),
        ("mute", {}, "my a-muted.mov", ([(128, 96)], 4)),
        ("trim", {"start": "0:01", "end": "3"}, "my a-clip.mov", (whole, 2)),
        ("compress", {}, "my a-small.mp4", (whole, 4)),
        ("resize", {"height": "48p"}, "my a-resized.mov", ([(64, 48), "sound"], 4)),
        ("resize", {"size": "32 by 16", "destination": "b.mp4"}, "b.mp4", ([(32, 16), "sound"], 4)),
        ("speed", {"factor": 4}, "my a-4x.mov", (whole, 1)),
        ("frame", {"time": "2"}, "my a.png", ([(128, 96)], 0)),
    ]:
        ok(box, f"media.{capability}", path="my a.mov", **values)
        assert probe(made) == expected, capability
    assert "128x96" in box.run("call", "media.info", "path=my a.mov").stderr
    assert "exists already" in fails(box, "media.convert", status=None, path="my a.mov", format="mkv")


@needs("convert", "identify", "mogrify")
def test_images(box):
    native(box, "convert", "-size", "80x40", "xc:red", "a.png")
    for capability, values, made, expected in [
        ("convert", {"format": "jpeg"}, "a.jpg", "JPEG 80x40"),
        ("resize", {"percent": 50}, "a-resized.png", "PNG 40x20"),
        ("resize", {"size": "20x20", "destination": "b.png"}, "b.png", "PNG 20x10"),
        ("resize", {"height": 4, "destination": "c.png"}, "c.png", "PNG 8x4"),
        ("compress", {}, "a-small.png", "PNG 80x40"),
        ("edit", {"turn": "left", "grayscale": True, "strip": True}, "a-edited.png", "PNG 40x80"),
        ("edit", {"crop": "10x12", "flip": "vertical", "destination": "d.png"}, "d.png", "PNG 10x12"),
    ]:
        ok(box, f"image.{capability}", path="a.png", **values)
        assert expected in ok(box, "image.info", paths=[made])
    ok(box, "image.combine", paths=["a.png", "b.png"], layout="vertical")
    assert "80x50" in ok(box, "image.info", paths=["combined.png"])
    ok(box, "image.convert_all", pattern="[bc].png", format="gif")
    assert sorted(path.name for path in box.folder.glob("*.gif")) == ["b.gif", "c.gif"]
    assert "exists already" in fails(box, "image.resize", status=None, path="a.png", width=5, destination="a.png")


class Echo(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        reply = json.dumps([self.command, self.headers["Content-Type"], self.headers["Authorization"], body])
        self.send_response(201)
        self.end_headers()
        self.wfile.write(reply.encode() * (self.command != "HEAD"))

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = answer

    def log_message(self, *_):
        pass


@contextmanager
def echoing(tls=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True) if tls else server.socket
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server.server_port
        server.shutdown()


@needs("curl")
def test_http(box):
    box.write("body.json", "[1]")
    box.env["no_proxy"] = "127.0.0.1"
    with echoing() as port:
        url = f"127.0.0.1:{port}"
        done = box.run("call", "http.get", f"url={url}", "token=t0ps3cret")
        assert json.loads(done.stdout)[::2] == ["GET", "Bearer t0ps3cret"] and "t0ps3cret" not in done.stderr
        assert json.loads(ok(box, "http.send", url=url, data='{"a": 1}')) == [
            "POST",
            "application/json",
            None,
            '{"a": 1}',
        ]
        assert json.loads(ok(box, "http.send", url=url, method="put", file="body.json"))[::3] == ["PUT", "[1]"]
        assert json.loads(ok(box, "http.send", url=url, data="@body.json"))[3] == "@body.json"
        assert 'filename="body.json"' in json.loads(ok(box, "http.send", url=url, upload="body.json"))[3]
        assert "201 Created" in ok(box, "http.headers", url=url)
        assert ok(box, "http.status", url=url).startswith("201 in ")


@needs("nc")
def test_an_open_port(box):
    with echoing() as port:
        assert box.run("call", "net.port_open", "host=127.0.0.1", f"port={port}").returncode == 0


@needs("openssl")
def test_a_certificate(box):
    native(box, "sh", "-c", "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=shop.test -keyout key -out cert")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(box.folder / "cert", box.folder / "key")
    with echoing(tls) as port:
        shown = ok(box, "net.certificate", host=f"https://127.0.0.1:{port}/")
    assert "shop.test" in shown and "notAfter=" in shown


@needs("rsync")
def test_sync_keeps_extra_files_and_mirror_names_them_first(box):
    for name in ("from/a", "from/skip.log", "to/extra"):
        box.write(name)
    ok(box, "ssh.sync", source="from", destination="to", exclude=["*.log"])
    assert sorted(os.listdir(box.folder / "to")) == ["a", "extra"]
    child = box.spawn("call", "ssh.mirror", "source=from/", "destination=to")
    child.expect(r"deleting +extra")
    child.expect("Run it")
    assert (box.folder / "to/extra").exists()
    child.sendline("y")
    assert finish(child) == 0 and sorted(os.listdir(box.folder / "to")) == ["a", "skip.log"]


@needs("ssh-keygen")
def test_a_key_is_never_replaced(box):
    child = box.spawn("call", "ssh.keygen", "path=key", "comment=me@example.com", "--yes")
    for _ in range(2):
        child.expect("passphrase[^\n]*: ")
        child.waitnoecho()
        child.sendline("")
    assert finish(child) == 0 and (box.folder / "key.pub").read_text().endswith(" me@example.com\n")
    assert "a key at that path" in fails(box, "ssh.keygen", status=None, path="key")


@needs("tmux")
def test_tmux(box):
    with TemporaryDirectory() as sockets:
        box.env = {name: value for name, value in box.env.items() if name != "TMUX"} | {"TMUX_TMPDIR": sockets}
        try:
            for name in ("work", "other"):
                ok(box, "tmux.new", name=name, detach=True, command="sleep 120")
            ok(box, "tmux.rename", name="other", new_name="kept")
            assert "exactly that name" in fails(box, "tmux.kill", status=None, name="wo")
            ok(box, "tmux.kill", name="work")
            assert [line.partition(":")[0] for line in ok(box, "tmux.sessions").splitlines()] == ["kept"]
        finally:
            ok(box, "tmux.kill_all")


@needs("terraform")
def test_terraform(box):
    box.env["CHECKPOINT_DISABLE"] = "1"
    main = box.write("main.tf", 'variable "n" {}\nresource "terraform_data" "a" {}\noutput "n" {\nvalue=var.n\n}\n')
    for capability in ("init", "format", "validate"):
        ok(box, f"terraform.{capability}")
    assert "  value = var.n" in main.read_text()
    ok(box, "terraform.use_workspace", name="qa", create=True)
    assert "* qa" in ok(box, "terraform.workspaces")
    assert "1 to add" in ok(box, "terraform.plan", vars=["n=7"])
    fails(box, "terraform.apply", vars=["n=7"])  # its own question gets no answer
    ok(box, "terraform.apply", vars=["n=7"], auto_approve=True)
    assert (ok(box, "terraform.output", name="n"), ok(box, "terraform.state")) == ('"7"\n', "terraform_data.a\n")
    ok(box, "terraform.destroy", vars=["n=7"], auto_approve=True)
    assert ok(box, "terraform.state") == ""


@needs("kubectl")
def test_contexts(box):
    contexts = [{"name": name, "context": {"cluster": name}} for name in ("dev", "prod")]
    box.env["KUBECONFIG"] = str(box.write("config", json.dumps({"contexts": contexts})))
    ok(box, "kube.use_context", context="prod")
    ok(box, "kube.use_namespace", namespace="web")
    assert ok(box, "kube.contexts", current=True) == "prod\n"
    assert ok(box, "kube.contexts").splitlines()[-1].split() == ["*", "prod", "prod", "web"]


@needs("helm")
def test_a_chart_is_rendered(box):
    box.env["KUBECONFIG"] = os.devnull
    box.write("chart/Chart.yaml", "{apiVersion: v2, name: demo, version: 1.0.0}")
    box.write("chart/templates/a.yaml", "size: {{ .Values.size }}")
    assert "size: 3" in ok(box, "helm.template", chart="./chart", set=["size=3"])


@needs("docker")
def test_a_compose_file_is_read(box):
    box.env["DOCKER_HOST"] = f"unix://{box.folder}/none"
    if subprocess.run(["docker", "compose", "version"], env=box.env, capture_output=True).returncode:
        pytest.skip("needs the compose plugin")
    box.write("stack.yml", "services: {db: {image: postgres}}")
    assert ok(box, "compose.config", file="stack.yml", services=True) == "db\n"


@pytest.fixture
def postgres(box):
    """A server that listens only on a socket in its own folder."""
    if not (initdb := shutil.which("initdb") or max(glob("/usr/lib/postgresql/*/bin/initdb"), default=None)):
        pytest.skip("needs a PostgreSQL server")
    programs, user = Path(initdb).parent, "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            argv = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(argv, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "-U", "admin", "-A", "trust")
        run("pg_ctl", "-l", f"{folder}/log", "-o", f"-h '' -k {folder} -p 5432 -F", "start")
        box.env |= {"PGHOST": folder, "PGPORT": "5432", "PGUSER": "admin", "PATH": f"{box.env['PATH']}:{programs}"}
        yield box
        run("pg_ctl", "-m", "immediate", "stop")


def test_postgres(postgres):
    box = postgres
    for name in ("shop", "copy"):
        ok(box, "postgres.create_database", name=name)
    ok(box, "postgres.query", database="shop", sql="create table users (id int); insert into users values (41), (42)")
    ok(box, "postgres.dump", database="shop", destination="shop.sql")
    ok(box, "postgres.restore", database="copy", path="shop.sql")
    ok(box, "postgres.drop_database", name="shop")
    assert ok(box, "postgres.query", database="copy", sql="select max(id) from users", csv=True) == "max\n42\n"
    for show, text in {"columns": "integer", "rows": "41", "count": " 2\n"}.items():
        assert text in ok(box, "postgres.table", database="copy", table="users", show=show)
    for kind, text in {"tables": "users", "sizes": "copy", "users": "admin", "queries": "active"}.items():
        assert text in ok(box, "postgres.list", database="copy", kind=kind)
    assert "shop" not in ok(box, "postgres.list", database="copy", kind="databases")


@needs("go")
def test_go(box):
    box.env |= {"GOPROXY": "off", "GOTOOLCHAIN": "local", "CGO_ENABLED": "0"}
    box.write("go.mod", "module demo\n\ngo 1.18\n")
    box.write("cmd/hi/main.go", 'package main\n\n//go:generate touch made\nfunc main() { println("hi") }\n')
    for capability in ("tidy", "generate"):
        ok(box, f"go.{capability}")
    assert (box.folder / "cmd/hi/made").exists()
    assert box.run("call", "go.run", "path=cmd/hi", "--yes").stderr.endswith("\nhi\n")
    ok(box, "go.cross_build", os="windows", cwd=box.folder / "cmd/hi")
    assert (box.folder / "cmd/hi/hi.exe").read_bytes().startswith(b"MZ")


@needs("cargo")
def test_cargo(box):
    box.env["CARGO_NET_OFFLINE"] = "true"
    box.write("Cargo.toml", '[package]\nname = "demo"\nversion = "0.1.0"\n')
    box.write("src/main.rs", 'fn main() { println!("hi"); }')
    assert ok(box, "cargo.run") == "hi\n"
    ok(box, "cargo.doc", no_deps=True)
    assert (box.folder / "target/doc/demo/index.html").exists()
    ok(box, "cargo.clean")
    assert not (box.folder / "target").exists()


@needs("uv")
def test_uv(box):
    box.env |= {"UV_OFFLINE": "1", "UV_PYTHON": sys.executable}
    box.write("pyproject.toml", '[project]\nname = "demo"\nversion = "1"\n')
    box.write("main.py", "import sys; print(sys.prefix)")
    ok(box, "uv.venv")
    assert "Something is at that path" in fails(box, "uv.venv", status=None)
    assert ok(box, "uv.run", script="main.py") == f"{box.folder}/.venv\n"
    ok(box, "uv.export", no_hashes=True)
    assert "uv export" in (box.folder / "requirements.txt").read_text()


@needs("apt", "dpkg")
def test_debian_packages(box):
    assert "dpkg/" in ok(box, "packages.list", name="dpkg")
    assert "/usr/bin/dpkg-deb" in ok(box, "packages.info", name="dpkg", files=True).split()
    assert ok(box, "packages.owner", file="/usr/bin/dpkg-deb").startswith("dpkg: ")
