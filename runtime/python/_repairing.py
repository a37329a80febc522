"""What the repairs are made of."""

from __future__ import annotations

from typing import NamedTuple

from ._api import EFFORT_BUDGETS

_LEVELS = list(EFFORT_BUDGETS)


class Repair(NamedTuple):
    """New values by their dotted paths, and paths to remove."""

    values: dict[str, object]
    removals: list[str]
    changes_meaning: bool


def nearest(level: str, levels: tuple[str, ...]) -> str:
    """Return the closest of some effort levels; the lower one of two as close."""
    rank = _LEVELS.index(level)
    among = [each for each in _LEVELS if each in levels] or [level]
    return min(among, key=lambda each: abs(_LEVELS.index(each) - rank))


def effort_for(budget: float) -> str:
    reached = [level for level in _LEVELS if EFFORT_BUDGETS[level] <= budget]
    # Of levels that share a budget, the lowest is meant.
    reached = [each for each in reached if budget_for(each) == budget_for(reached[-1])][
        :1
    ]
    return reached[-1] if reached else _LEVELS[0]


def budget_for(level: str) -> int:
    return EFFORT_BUDGETS[level]


def number_in(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
