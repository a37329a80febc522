"""What is wrong with a spec, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from ..common.errors import InputError

# The keys that lead to a value.
Location = tuple[str | int, ...]


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class SpecError(InputError):
    """A spec has problems; the message lists them all."""

    def __init__(self, problems: list[Problem]) -> None:
        self.lines = ["the spec has problems:", *map(str, problems)]
        super().__init__("\n".join(self.lines))
        self.problems = problems


@dataclass
class Problems:
    """Collects problems, and finds the file and line of a place in the merged spec."""

    positions: dict[Location, tuple[str, int]] = field(default_factory=dict)
    # What a folder of format 1 may keep, though it is likely a mistake.
    notices: set[Problem] = field(default_factory=set)
    # What a maintainer should know of, though nothing is wrong.
    remarks: set[Problem] = field(default_factory=set)
    _found: set[Problem] = field(default_factory=set)
    _places: set[Location] = field(default_factory=set)

    def add(self, file: str, line: int, message: str) -> None:
        self._found.add(Problem(file, line, message))

    def at(self, place: Location, message: str) -> None:
        self._places.update(place[:length] for length in range(len(place) + 1))
        self._found.add(self._located(place, message))

    def remark(self, place: Location, message: str) -> None:
        self.remarks.add(self._located(place, message))

    def position_of(self, place: Location) -> tuple[str, int]:
        while place and place not in self.positions:
            place = place[:-1]
        return self.positions[place]

    def _located(self, place: Location, message: str) -> Problem:
        file, line = self.position_of(place)
        label = ".".join(map(str, place[2:] if place[0] == "models" else place[1:]))
        return Problem(file, line, f"{label}: {message}" if label else message)

    def any_under(self, place: Location) -> bool:
        return place in self._places

    def sorted(self) -> list[Problem]:
        return sorted(self._found)


def allowed(found: object, values: Iterable[str], most: int = 30) -> str:
    """List the allowed values, the closest ones first where there are too many."""
    names = list(values)
    if len(names) <= most:
        return f"allowed: {', '.join(names) or 'nothing'}"
    closest = get_close_matches(str(found)[:100], names, 5, 0)
    return f"allowed: {', '.join(closest)} and {len(names) - len(closest)} more"
