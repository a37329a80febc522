"""The calendar version of a spec's rules."""

import datetime
import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

# These change no verdict and no fact.
_NOT_OF_THE_RULES = (
    "spec",
    "cases",
    "wordings",
    "languages",
    "probes",
    "sources",
    "edits",
    "changes",
)


@dataclass(frozen=True)
class Version:
    released: str
    digest: str
    # That of the facts and rules for which `released` was given.
    released_digest: str | None
    is_overlaid: bool
    code_digest: str | None = None

    @property
    def is_current(self) -> bool:
        return self.digest == self.released_digest

    def __str__(self) -> str:
        """Both pip and npm read the part after + as a build of someone's own."""
        return (
            f"{self.released}+overlay.{self.digest}"
            if self.is_overlaid
            else self.released
        )

    def following(self, today: datetime.date) -> str:
        year, month, count = map(int, self.released.split("."))
        if (today.year, today.month) > (year, month):
            return f"{today.year}.{today.month}.0"
        return f"{year}.{month}.{count + 1}"


def version_of(
    tree: dict[str, Any], header: dict[str, Any], is_overlaid: bool
) -> Version:
    """A folder from before there were versions has 0.0.0."""
    parts = {name: part for name, part in tree.items() if name not in _NOT_OF_THE_RULES}
    text = json.dumps(sorted(parts.items()), default=lambda _: None, skipkeys=True)
    # A letter first, so that neither YAML nor pip takes it for a number.
    digest = f"h{sha256(text.encode()).hexdigest()[:11]}"
    released = str(header.get("version") or "0.0.0")
    return Version(
        released, digest, header.get("digest"), is_overlaid, header.get("code_digest")
    )
