"""The fixture `fake_claude`. Every pytest run loads this, so it imports nothing until used."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .testing import FakeApi

# By test. Someone else's fixture may have the same name as ours.
_in_use: "dict[object, FakeApi]" = {}


@pytest.fixture
def fake_claude(
    request: "pytest.FixtureRequest", monkeypatch: "pytest.MonkeyPatch"
) -> "Iterator[FakeApi]":
    """A strict fake Messages API, to which the environment points the usual clients."""
    from .testing import FakeApi

    with FakeApi() as api:
        for name in "ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE", "ANTHROPIC_API_URL":
            monkeypatch.setenv(name, api.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "fake")
        monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
        _in_use[request.node] = api
        try:
            yield api
        finally:
            del _in_use[request.node]


# No hook wrapper, since no one form of those works in every version of pluggy.
@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(
    item: "pytest.Item", call: "pytest.CallInfo[None]"
) -> None:
    """Fail the test itself, and not only its teardown."""
    api = _in_use.get(item)
    if call.when == "call" and api and api.strict:
        try:
            api.check(is_cut_short=call.excinfo is not None)
        except AssertionError as error:
            error.__context__ = call.excinfo.value if call.excinfo else None
            call.excinfo = pytest.ExceptionInfo.from_current()
