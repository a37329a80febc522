"""The fixture `fake_claude`. Every pytest run loads this, so it imports nothing until used."""

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .testing import FakeApi


@pytest.fixture
def fake_claude(monkeypatch: pytest.MonkeyPatch) -> "Iterator[FakeApi]":
    """A strict fake Messages API, to which the environment points the usual clients."""
    from .testing import FakeApi

    with FakeApi() as api:
        for name in "ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE", "ANTHROPIC_API_URL":
            monkeypatch.setenv(name, api.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "fake")
        monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
        yield api


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """Fail the test itself, and not only its teardown."""
    try:
        return (yield)
    finally:
        api = getattr(item, "funcargs", {}).get("fake_claude")
        if getattr(api, "strict", False):
            api.check()  # type: ignore[union-attr]
