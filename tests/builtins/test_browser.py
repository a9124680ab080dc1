"""The browser, through the real Playwright server, on a page served on loopback."""

import json
import os
import shutil

import pytest
from builtin_support import add_server, fails, ok, serving
from mcp_support import node_server

PAGE = """<title>Shop</title><h1>Sign in</h1><a href="/">Sign in</a><p id=out>Nobody is here</p>
<label>Email address: <input id=email></label><label>Password <input type=password></label>
<button onclick="out.innerText = 'Hello ' + email.value">Sign in</button><button>Sign in with a key</button>
<button onclick="out.innerText = 'Odd one'">Say: "it's" >> 'b'</button><button>Delete everything</button>
<div onclick="out.innerText = 'Plain one'">Plain text</div><button>Twice</button><button>Twice</button>"""


@pytest.fixture
def site(box, tmp_path):
    if not (browser := next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)):
        pytest.skip("Chromium is not installed")
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"
    config = box.write("../browser.json", json.dumps({"browser": {"launchOptions": {"args": [only_loopback]}}}))
    options = ["--headless", "--isolated", "--timeout-settle=0", *["--no-sandbox"] * (os.geteuid() == 0)]
    options += ["--executable-path", browser, "--config", config, "--output-dir", tmp_path / "output"]
    add_server(box, "playwright", node_server("playwright-mcp", *options))
    with serving(box.write("../site/index.html", PAGE).parent) as address:
        yield address


def test_without_the_server_it_says_how_to_get_it(box):
    assert "router setup" in fails(box, "browser.read", status=126)


def test_a_page_lasts_from_one_request_to_the_next(box, site):
    assert ok(box, "browser.open", url=site).strip() == f"Shop ({site}/)"
    ok(box, "browser.type", text="hunter22", target="Password")
    ok(box, "browser.type", text="ada@example.com", target="email field")
    assert box.say("click Sign in", "--yes").returncode == 0
    page = ok(box, "browser.read", cwd=box.folder.parent)
    assert "- Hello ada@example.com" in page and "hunter22" not in page

    for target, outcome in [("""say: "it's" >> 'b'""", "Odd one"), ("Plain text", "Plain one")]:
        ok(box, "browser.click", target=target)
        assert outcome in ok(box, "browser.read")
    assert "nothing is labelled" in fails(box, "browser.click", target="Delete")
    ambiguous = fails(box, "browser.click", target="Twice")
    ok(box, "browser.click", target=ambiguous.split("name one of ")[1].split()[0])

    pictures = [box.folder / ok(box, "browser.screenshot", **values).strip() for values in ({}, {"url": site})]
    assert sorted(box.folder.iterdir()) == sorted(pictures)
    assert all(picture.read_bytes().startswith(b"\x89PNG") for picture in pictures)
    assert "Nobody is here" in ok(box, "browser.read")
    ok(box, "browser.close")


def test_a_typed_password_stays_out_of_the_plan(box):
    for label in ("Your password", "Code", "Verification code"):
        assert "hunter22" not in str(box.plan("call", "browser.type", "text=hunter22", f"target={label}"))
    assert "hunter22" in str(box.plan("call", "browser.type", "text=hunter22", "target=Search"))
