"""Runs the rules on one request."""

from __future__ import annotations

from ._api import DEFAULT_API_VERSION
from ._call import Call
from ._checks import CHECKS_AT, check_request
from ._report import Report
from ._scan import scan
from ._values import EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def validate(
    request: object,
    *,
    platform: str = "claude_api",
    endpoint: str = "messages",
    betas: Iterable[str] | None = (),
    api_version: str | None = DEFAULT_API_VERSION,
    model: str | None = None,
) -> Report:
    """Say whether the API would accept a request, and report every finding.

    `request` is a Messages API body or the SDK's keyword arguments; it is not changed.
    `betas=None` means that the header was not recorded, so no error rests on a missing
    beta. `model` replaces the body's. Only a wrong keyword argument raises.
    """
    call = Call(request, platform, endpoint, betas, api_version, model)
    run_rules(call)
    return Report(call.findings, call.model.id or None)


def run_rules(call: Call) -> None:
    if call.body is EMPTY:
        places = [("non_object_request", "", EMPTY)]
    else:
        check_request(call)
        places = scan(call.body, call.mode)
    for kind, path, item in places:
        if kind in CHECKS_AT:
            CHECKS_AT[kind](call, path, item)
