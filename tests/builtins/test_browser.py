"""The browser, through the real Playwright and Chrome DevTools servers, on a page served on loopback."""

import json
import os
import re
import shutil

import pytest
from builtin_support import add_server, call, fails, ok, serving
from mcp_support import configure, node_server

PAGE = """<title>Shop</title><h1>Sign in</h1><a href="/">Sign in</a><p id=out>Nobody is here</p>
<label>Email address: <input id=email></label><label>Password <input type=password></label>
<button onclick="out.innerText = 'Hello ' + email.value">Sign in</button><button>Sign in with a key</button>
<button onclick="out.innerText = 'Odd one'">Say: "it's" >> 'b'</button><button>Delete everything</button>
<div onclick="out.innerText = 'Plain one'">Plain text</div><button>Twice</button><button>Twice</button>"""
FORM = """<title>Form</title><p id=out>Waiting</p><script>console.error('boom'); console.log('fine');
const say = text => out.innerText = text; fetch('/index.html?api');
onkeydown = event => say('Key ' + event.key)</script>
<label>Size <select onchange="say('Size ' + value)"><option>Small<option>Large</select></label>
<button onmouseover="say('Hovered')">Tip</button><button ondblclick="say('Doubled')">Two</button>
<button onclick="say('Named ' + prompt('Who?'))">Ask</button>
<button draggable=true>Card</button><button ondragover="return false" ondrop="say('Dropped')">Bin</button>
<input type=file aria-label=Photo onchange="say('Got ' + files[0].name)">"""
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"


def chromium():
    if not (browser := next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)):
        pytest.skip("Chromium is not installed")
    return browser


def playwright(box):
    config = box.write("../browser.json", json.dumps({"browser": {"launchOptions": {"args": [ONLY_LOOPBACK]}}}))
    options = ["--headless", "--isolated", "--timeout-settle=0", *["--no-sandbox"] * (os.geteuid() == 0)]
    options += ["--executable-path", chromium(), "--config", config, "--output-dir", box.folder.parent / "output"]
    return node_server("playwright-mcp", *options, cwd=str(box.folder))


def devtools(box):
    options = ["--headless", "--isolated", "--no-usage-statistics", "--no-performance-crux"]
    options += [f"--chrome-arg={one}" for one in (ONLY_LOOPBACK, *["--no-sandbox"] * (os.geteuid() == 0))]
    quiet = {"CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS": "1"}
    return node_server("chrome-devtools-mcp", *options, "--executable-path", chromium(), env=quiet, cwd=str(box.folder))


@pytest.fixture
def address(box):
    box.write("../site/form.html", FORM)
    with serving(box.write("../site/index.html", PAGE).parent) as address:
        yield address


@pytest.fixture
def site(box, address):
    """As `router setup` adds it."""
    add_server(box, "playwright", playwright(box))
    return address


@pytest.fixture(params=[playwright, devtools])
def either(request, box, address):
    """Each of the servers, under a name of the user's own."""
    configure(box, builtin=True, mine=request.param(box))
    yield address
    box.run("mcp", "remove", "mine")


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


def test_either_server_works_the_page(box, either):
    def after(capability, **values):
        ok(box, capability, **values)
        return ok(box, "browser.read")

    ok(box, "browser.open", url=either)
    ok(box, "browser.type", text="hunter22", target="Password")
    ok(box, "browser.type", text="ada", target="email field")
    page = after("browser.click", target="Sign in")
    assert "Hello ada" in page and "hunter22" not in page
    ok(box, "browser.open", url=f"{either}/form.html")
    assert "Size Large" in after("browser.select", target="Size", options=["Large"])
    assert "Hovered" in after("browser.hover", target="Tip")
    assert "Doubled" in after("browser.click", target="Two", double=True)
    assert "Key Escape" in after("browser.key", key="esc")
    assert "Dropped" in after("browser.drag", source="Card", target="Bin")
    call(box, "browser.click", target="Ask")
    assert "Named Ada" in after("browser.dialog", accept=True, text="Ada")
    ok(box, "browser.wait", text="Named Ada")
    assert "Shop" in after("browser.back")


def test_either_server_inspects_the_page(box, either):
    ok(box, "browser.open", url=f"{either}/form.html")
    errors = ok(box, "browser.console", level="error")
    assert "boom" in errors and "fine" not in errors
    assert "fine" in ok(box, "browser.console")
    assert "index.html?api" in ok(box, "browser.requests")
    assert "form.html" in ok(box, "browser.request", number=1)
    ok(box, "browser.resize", width=640, height=480)
    ok(box, "browser.emulate", scheme="dark")
    assert "640" in ok(box, "browser.script", code="innerWidth")
    assert "true" in ok(box, "browser.script", code="() => matchMedia('(prefers-color-scheme: dark)').matches")
    ok(box, "browser.screenshot", file="page.jpeg", format="jpeg", full_page=True)
    assert (box.folder / "page.jpeg").read_bytes().startswith(b"\xff\xd8")
    fails(box, "browser.screenshot", status=None, file="page.jpeg")


def test_either_server_handles_tabs(box, either):
    ok(box, "browser.open", url=either)
    ok(box, "browser.open", url=f"{either}/form.html", new_tab=True)
    first = re.search(r"\d+", ok(box, "browser.tabs"))[0]
    ok(box, "browser.switch_tab", number=first)
    assert "Nobody is here" in ok(box, "browser.read")
    ok(box, "browser.new_tab")
    assert "about:blank" in ok(box, "browser.tabs")
    ok(box, "browser.close_tab")
    assert "about:blank" not in ok(box, "browser.tabs")


def test_playwright_finds_text_and_uploads(box, site):
    ok(box, "browser.open", url=f"{site}/form.html")
    assert "Waiting" in ok(box, "browser.find", text="waiting")
    ok(box, "browser.click", target="Photo")
    ok(box, "browser.upload", files=[box.write("me.txt").name])
    assert "Got me.txt" in ok(box, "browser.read")


def test_devtools_reloads_uploads_and_measures(box, address):
    configure(box, builtin=True, mine=devtools(box))
    ok(box, "browser.open", url=f"{address}/form.html")
    ok(box, "browser.upload", files=[box.write("me.txt").name], target="Photo")
    assert "Got me.txt" in ok(box, "browser.read")
    ok(box, "browser.reload", hard=True)
    assert "Waiting" in ok(box, "browser.read")
    assert "LCP" in ok(box, "browser.trace")
    assert "Accessibility" in ok(box, "browser.audit", device="desktop")
    box.run("mcp", "remove", "mine")
