"""`adapt` of the rules package, with a choice of rules and with a ledger."""

from collections.abc import Iterable, Mapping
from typing import Any

from thinkspec_rules import Adaptation, Change

from .common.rules_package import Rules, known_rule_ids, load_rules, toolkit_of
from .ledger import Ledger

__all__ = ["Adaptation", "Change", "adapt"]

_ACCOUNT = ("account", "legacy_account")


def adapt(
    request: Any,
    to: str | None = None,
    rules: Rules = None,
    *,
    ignore: Iterable[str] = (),
    ledger: Ledger | None = None,
    drop_thinking: bool = False,
    **context: Any,
) -> Adaptation:
    """Repair a request for its own model, or for the model `to`.

    The context is that of `validate`, or with a `ledger` that of its `check`; the report then
    covers the history too. `drop_thinking` removes the thinking that an edit invalidated.
    """
    if drop_thinking and ledger is None:
        raise ValueError(
            "drop_thinking needs the ledger that recorded the conversation"
        )
    if ledger is not None and rules is not None:
        ledger = ledger.with_rules(rules)
    package = load_rules(rules if ledger is None else ledger.rules)
    ignored = known_rule_ids(package, ignore)
    account = {
        name: context.pop(name) for name in _ACCOUNT if ledger and name in context
    }
    if context.get("betas") and not isinstance(context["betas"], str):
        context["betas"] = list(context["betas"])
    result = package.adapt(request, to, ignore=ignored, **context)
    request, report = result.request, result.report
    changes = [Change(**each.to_dict()) for each in result.changes]
    if ledger is not None and isinstance(request, Mapping):
        sent = request.get("modelId" if "modelId" in request else "model")
        if to and toolkit_of(package).find(str(sent))[0].id:
            context.pop("model", None)
        if drop_thinking:
            request, lost = ledger.without_invalid_thinking(
                request, ignored, **context, **account
            )
            changes += [
                Change(rule, path, block, None, True) for rule, path, block in lost
            ]
        report = ledger.check(request, **context, **account).without(ignored)
    return Adaptation(request, changes, report)
