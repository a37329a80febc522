"""Runs the rules on the body of a Message Batches request."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ._api import MAX_BATCH_REQUESTS, MAX_CUSTOM_ID_LENGTH
from ._call import Call
from ._functions import is_name
from ._report import Report
from ._validate import validate
from ._values import as_list, as_object, plain, show


def validate_batch(
    body: object, *, check: Callable[..., Report] = validate, **context: Any
) -> list[tuple[str, Report]]:
    """Return each item's `custom_id` with its report; paths are inside its `params`.

    The context is that of `validate`. `check` may be a ledger's method instead.
    """
    outer = Call(body, betas=context.get("betas", ()))
    context["betas"] = outer.betas if outer.betas_recorded else None
    items = as_list(outer.body.get("requests"))
    return list(validate_items(items, check=check, **context))


def validate_items(
    items: Iterable[object], *, check: Callable[..., Report] = validate, **context: Any
) -> Iterator[tuple[str, Report]]:
    """Check the items of a batch one at a time, so that they can be read as a stream."""
    from ._raised import raised

    context["endpoint"] = "batches"
    names: set[str] = set()
    for index, entry in enumerate(items):
        item = as_object(entry)
        custom_id = plain(item.get("custom_id"))
        report = check(item.get("params"), **context)
        findings = list(report.findings)
        if not is_name(custom_id) or len(custom_id) > MAX_CUSTOM_ID_LENGTH:
            findings += raised(
                "batch-custom-id-invalid", "custom_id", value=show(custom_id)
            )
        elif custom_id in names:
            findings += raised(
                "batch-custom-id-repeated", "custom_id", value=show(custom_id)
            )
        else:
            names.add(custom_id)
        if index == MAX_BATCH_REQUESTS:
            count = str(len(items)) if isinstance(items, list) else f"over {index}"
            findings += raised("batch-too-many-requests", "requests", count=count)
        name = custom_id if isinstance(custom_id, str) else f"requests.{index}"
        yield name, Report(findings, report.model, report.transformations)
