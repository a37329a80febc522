"""Fetches a page. Beside this, only the proxy and `probe` touch the network."""

import re
from http.client import HTTPException
from urllib.request import Request, urlopen

from ... import __version__
from ...common.errors import InputError
from ...common.files import decode, read_rest
from ...common.limits import PAGE_BYTES
from ..spec.resolved.catalog import Catalog

_SECONDS_TO_WAIT = 30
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


def page_urls(catalog: Catalog) -> list[str]:
    """Return each page that the sources name. A bug report is no page of the vendor's."""
    urls = (source.url for source in catalog.sources.values())
    pages = (url.partition("#")[0] for url in urls if url and not _REPORT.search(url))
    return list(dict.fromkeys(pages))
