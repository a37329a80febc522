"""Runs the rules on the body of a Message Batches request."""

from __future__ import annotations

from ._api import MAX_BATCH_REQUESTS, MAX_CUSTOM_ID_LENGTH
from ._call import Call
from ._report import Report
from ._validate import validate
from ._values import as_list, as_object, is_name, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def validate_batch(
    body: object, *, check: Callable[..., Report] = validate, **context: Any
) -> list[tuple[str, Report]]:
    """Return each item's `custom_id` with its report; paths are inside its `params`.

    The context is that of `validate`. `check` may be a ledger's method instead.
    """
    from ._raised import raised

    outer = Call(body, betas=context.get("betas", ()))
    context |= {
        "endpoint": "batches",
        "betas": outer.betas if outer.betas_recorded else None,
    }
    items = as_list(outer.body.get("requests"))
    reports = []
    for index, entry in enumerate(items):
        item = as_object(entry)
        custom_id = item.get("custom_id")
        report = check(item.get("params"), **context)
        findings = list(report.findings)
        if not is_name(custom_id, MAX_CUSTOM_ID_LENGTH):
            findings += raised(
                "batch-custom-id-invalid", "custom_id", value=show(custom_id)
            )
        if index == MAX_BATCH_REQUESTS:
            findings += raised(
                "batch-too-many-requests", "requests", count=str(len(items))
            )
        name = custom_id if isinstance(custom_id, str) else f"requests.{index}"
        reports.append((name, Report(findings, report.model, report.transformations)))
    return reports
