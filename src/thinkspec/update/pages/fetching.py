"""Fetches a page. Beside this, only the proxy and `probe` touch the network."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from http.client import HTTPException
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

from ... import __version__
from ...common.errors import InputError
from ...common.files import decode, read_rest
from ...common.limits import PAGE_BYTES
from ...spec.loading.load import Spec

_SECONDS_TO_WAIT = 30
_LINK = re.compile(r"""(?:\]\(|href=["'])([^\s()"'#?]+)""")
_REPORT = re.compile(r"/(?:issues|pull|discussions)/\d")


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def fetch(url: str) -> str:
    headers = {
        "accept": "text/markdown, text/html;q=0.9, */*;q=0.5",
        "user-agent": f"thinkspec/{__version__}",
    }
    try:
        with urlopen(Request(url, headers=headers), timeout=_SECONDS_TO_WAIT) as reply:
            data = read_rest(reply, url, PAGE_BYTES)
            if reply.length:
                raise OSError("the reply was cut short")
    except InputError:
        raise
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(f"{url}: could not be fetched: {error}") from None
    return decode(data, url)


def page_urls(spec: Spec) -> list[str]:
    """Return each page that the sources name. A bug report is no page of the vendor's."""
    urls = (source.url for source in spec.sources.values() if source.watched)
    pages = (url.partition("#")[0] for url in urls if url and not _REPORT.search(url))
    return list(dict.fromkeys(pages))


def linked_pages(text: str, url: str, paths: Sequence[str]) -> Iterator[str]:
    """Yield the links of a page that stay on its host and match one of the paths."""
    for link in _LINK.findall(text):
        with suppress(ValueError):
            target = urlsplit(urljoin(url, link))
            if target[:2] == urlsplit(url)[:2] and any(
                re.search(each, target.path) for each in paths
            ):
                yield target.geturl()
