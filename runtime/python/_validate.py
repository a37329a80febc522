"""Runs the rules on one request."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._call import Call
from ._checks import CHECKS_AT, check_converse_request, check_request, check_totals
from ._enums import PlatformValue
from ._later import later
from ._report import Report
from ._turns import is_question, scan_turns
from ._values import EMPTY

if TYPE_CHECKING:
    from ._converse import Converse


def validate(
    request: object,
    *,
    platform: PlatformValue = "claude_api",
    endpoint: str = "messages",
    betas: Iterable[str] | None = (),
    api_version: str | None = None,
    model: str | None = None,
) -> Report:
    """Say whether the API would accept a request, and report every finding.

    `request` is a Messages or Converse body, or a client's keyword arguments; it is not
    changed.
    `betas=None` means that the header was not recorded, so a missing beta is only a
    warning. With no `api_version`, what only the newest version refuses is a warning. `model`
    replaces the body's. Only a wrong keyword argument raises.
    """
    call = Call(request, platform, endpoint, betas, api_version, model)
    run_rules(call)
    return Report(call.findings, call.model.id or None)


def run_rules(call: Call) -> None:
    """Leave the findings on a request in its call."""
    body = call.body
    if body is EMPTY:
        call.visit("non_object_request", None, EMPTY)
    else:
        if call.converse:
            check_converse_request(call, call.converse.body, None)
            _set_converse_findings_aside(call, call.converse)
        check_request(call, body, None)
        if call.faults:
            # The walk reads only JSON types, so it starts again on a copy made of those.
            if not call.is_copy and not later.faults.is_json(call.faults):
                call.start_over_as_json()
                return run_rules(call)
            later.faults.visit_faults(call)
        check_totals(call, body, None)
        if type(messages := body.get("messages")) is list:
            if len(messages) != 1 or not is_question(messages[0]):
                for kind, path, item in scan_turns(messages, body):
                    call.visit(kind, (None, path), item)
    if call.places:
        call.run_places(CHECKS_AT)
    findings = call.findings
    if call.converse or (
        findings and (len(findings) > 1 or findings[0]._node or not call.known_model)
    ):
        _settle(call)


def _settle(call: Call) -> None:
    """Drop the findings that are moot, foreign or covered by another."""
    if type(messages := call.body.get("messages")) is list:
        call.findings = later.precedence.without_compacted(call.findings, messages)
    if call.converse:
        call.findings = call.converse.all_findings(call)
    elif not call.known_model and later.converse.invokes_another_vendor(call):
        call.findings = [each for each in call.findings if each.rule == "model-unknown"]
    if len(call.findings) > 1:
        call.findings = later.precedence.settled(call.findings, call.stand_ins)


def _set_converse_findings_aside(call: Call, converse: Converse) -> None:
    """These have Converse's paths already; those that follow will need translating."""
    later.faults.visit_faults(call)
    call.run_places(CHECKS_AT)
    converse.own_findings, call.findings = call.findings, []
