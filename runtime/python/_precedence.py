"""Leaves one finding for each fault, and puts the findings in order."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._rules import COVERS, GENERAL, MOOT_WHEN_COMPACTED, ORDER, RULES

if TYPE_CHECKING:
    from ._report import Finding

_MOOT = frozenset(MOOT_WHEN_COMPACTED)
_RANKS = {rule: (rule in GENERAL, index) for index, rule in enumerate(RULES)}


def settled(
    findings: list[Finding], stand_ins: dict[str, str] | None = None
) -> list[Finding]:
    """A finding that gives way stays with the one that covers it."""
    if len(findings) < 2:
        return findings
    covered: dict[int, list[Finding]] = {}
    hidden: set[int] = set()

    def cover(winner: Finding | None, loser: Finding) -> bool:
        if winner is None or id(winner) in hidden or winner is loser:
            return False
        covered.setdefault(id(winner), []).append(loser)
        hidden.add(id(loser))
        return True

    if stand_ins:
        errors = {each.path: each for each in findings if each.severity == "error"}
        for each in findings:
            if foreign := stand_ins.get(each.path):
                cover(errors.get(foreign), each)

    coverers: dict[tuple[str, str], Finding] = {}
    for each in findings:
        for rule, anywhere in COVERS.get(each.rule, ()):
            coverers.setdefault((rule, "" if anywhere else each._node), each)
    for each in findings if coverers else ():
        for node in _enclosing(each.path):
            winner = coverers.get((each.rule, node))
            if winner and winner.severity <= each.severity and cover(winner, each):
                break

    first: dict[str, Finding] = {}
    error_inside: dict[str, Finding] = {}
    for each in sorted(findings, key=lambda one: (one.severity, _RANKS[one.rule])):
        if id(each) in hidden:
            continue
        here, is_error = first.get(each.path), each.severity == "error"
        parent = each.path.rpartition(".")[0]
        if each.rule in GENERAL:
            around = first.get(parent) if parent else None
            if around and (around.severity != "error" or around.rule in GENERAL):
                around = None
            if cover(here or error_inside.get(each.path) or around, each):
                continue
        elif is_error:
            if cover(here, each):
                continue
            error_inside.setdefault(parent, each)
        # An error that is only possible adds nothing to a certain one in the same place.
        elif (
            here
            and here.severity == RULES[each.rule][0] == "error"
            and cover(here, each)
        ):
            continue
        first.setdefault(each.path, each)

    for each in findings:
        each._covered = tuple(covered.get(id(each), ()))
    kept = [each for each in findings if id(each) not in hidden]
    return sorted(kept, key=lambda each: ORDER.get(each.rule, len(ORDER)))


def without_compacted(findings: list[Finding], messages: list[Any]) -> list[Finding]:
    """The API reads only the shape of what stands before the last compaction block."""
    moot = [
        each
        for each in findings
        if each._node.startswith("messages.") and each.rule in _MOOT
    ]
    if not moot or not (end := _last_compaction(messages)):
        return findings
    gone = {id(each) for each in moot if _place_of(each._node) < end}
    return [each for each in findings if id(each) not in gone]


def _last_compaction(messages: list[Any]) -> tuple[int, int] | None:
    for index in reversed(range(len(messages))):
        content = (
            messages[index].get("content") if type(messages[index]) is dict else None
        )
        for position in reversed(range(len(content) if type(content) is list else 0)):
            block = content[position]  # type: ignore[index]
            if type(block) is dict and block.get("type") == "compaction":
                if block.get("content") is not None:
                    return index, position
    return None


def _place_of(path: str) -> tuple[int, float]:
    """A message itself counts as its end."""
    keys = path.split(".")
    return int(keys[1]), (
        int(keys[3]) if keys[3:] and keys[3].isdigit() else float("inf")
    )


def _enclosing(path: str) -> list[str]:
    keys = path.split(".")
    return [".".join(keys[:length]) for length in range(len(keys) + 1)]
