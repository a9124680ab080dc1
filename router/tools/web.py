"""Fetching pages and files."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urljoin

import httpx2

from router.tools import output
from router.tools.program import Failure, run
from router.tools.targets import free_path, new_file

TIMEOUT_SECONDS = 30
LARGEST_PAGE = 20 * 1024**2


def fetch(url: str) -> None:
    body = bytearray()
    with _get(url) as response:
        kind = response.headers.get("content-type", "text/plain").partition(";")[0].lower()
        if not re.search("^text/|json|xml|yaml|toml|javascript|x-sh", kind):
            raise Failure(f"that address holds {kind}, which isn't text", "download it instead")
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > LARGEST_PAGE:
                raise Failure(f"that page is larger than {output.size(LARGEST_PAGE)}", "download it instead")
    text = (
        _as_markdown(bytes(body), response) if "html" in kind else body.decode(response.encoding or "utf-8", "replace")
    )
    for line in text.removesuffix("\n").split("\n"):
        output.line(line.rstrip("\r").expandtabs() if output.on_terminal() else line)


def download(url: str, destination: str = ".") -> None:
    # The name comes from the address that was confirmed, never from the server.
    name = os.path.basename(_address(url).path)
    target = free_path(destination, name if name.strip(".") else "index.html")
    with new_file(target) as file, _get(url) as response:
        file.writelines(response.iter_bytes())
    output.line(f"saved {target} ({output.size(os.path.getsize(target))})")


def _address(url: str) -> httpx2.URL:
    try:
        address = httpx2.URL(url)
    except httpx2.InvalidURL as error:
        raise Failure(f"that is not a web address: {error}") from None
    if address.scheme not in {"http", "https"} or not address.host:
        raise Failure("that is not a web address", "start it with http:// or https://")
    return address


@contextmanager
def _get(url: str) -> Iterator[httpx2.Response]:
    """Errors name only the host, since the rest of an address may hold credentials."""
    address = _address(url)
    try:
        with httpx2.stream("GET", address, follow_redirects=True, timeout=TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise Failure(f"{address.host} answered {response.status_code} {response.reason_phrase}")
            yield response
    except httpx2.HTTPError as error:
        reason = str(error) or type(error).__name__
        raise Failure(f"no answer from {address.host}: {reason}", "check the address, and your connection") from None


def _as_markdown(html: bytes, response: httpx2.Response) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(html, "html.parser", from_encoding=response.charset_encoding)
    for unseen in page.select("script, style, template, svg, img[src^='data:']"):
        unseen.decompose()
    base = str(response.url.copy_with(userinfo=b""))
    for link in page.select("a[href]:not([href*='['])"):
        link["href"] = urljoin(base, str(link["href"]))
    converter = MarkdownConverter(heading_style="atx", bullets="-", escape_underscores=False, escape_asterisks=False)
    try:
        return converter.convert_soup(page).strip()
    except RecursionError:  # tags that are never closed
        return page.get_text("\n", strip=True)


if __name__ == "__main__":
    run(fetch, download)
