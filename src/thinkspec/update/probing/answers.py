"""A request that is put to the API, its answer, and the log that holds both."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ...common.errors import InputError
from ...spec.formats.probe_file import Probe, ProbesFile
from ...wire.errors import error_text

CONTROL, MUST_REFUSE = "control", "must-refuse"
# Format 1 has no `format` and no `host`, and none of the requests that must be refused.
LOG_FORMAT = 2


@dataclass(frozen=True)
class Trial:
    """`id` is a probe's name, then its value, then that of the probe it is sent on."""

    id: str
    request: dict[str, Any]
    betas: tuple[str, ...] = ()
    input_tokens: int = 500
    context: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    status: int | None
    body: Any = None
    line: int = 1

    @property
    def text(self) -> str:
        """A gateway or a guard adds lines of its own below the API's."""
        return error_text(self.body).strip().partition("\n")[0][:2000]

    @property
    def content(self) -> list[dict[str, Any]]:
        blocks = self.body.get("content") if isinstance(self.body, dict) else None
        return (
            [each for each in blocks if isinstance(each, dict)]
            if isinstance(blocks, list)
            else []
        )

    @property
    def thoughts(self) -> list[dict[str, Any]]:
        return [each for each in self.content if each.get("signature")]

    def is_final(self, probes: ProbesFile) -> bool:
        """Any other answer is about the account or the moment, and is asked for again."""
        if self.status == 200:
            # A gateway's sign-in page has this status too. A stream is ended unread.
            keys = self.body if isinstance(self.body, dict) else ()
            return self.body is None or any(
                each in keys for each in ("content", "input_tokens", "inputTokens")
            )
        account = probes.about_the_account
        is_of_account = account and re.search(account, self.text, re.I)
        return self.status in (400, 404, 413) and not is_of_account

    @property
    def model(self) -> str | None:
        """The model that says it answered."""
        name = self.body.get("model") if isinstance(self.body, dict) else None
        return name if self.status == 200 and isinstance(name, str) else None

    def shows(self, probe: Probe) -> bool:
        """Say whether the answer holds what the probe asked for, if that can be seen."""
        if probe.shows == "tool_call":
            return any(each.get("type") == "tool_use" for each in self.content)
        texts = (str(each.get("text", "")).lstrip() for each in self.content)
        return probe.shows is None or any(each.startswith("{") for each in texts)

    def refusal(
        self, probe: Probe, value: str, probes: ProbesFile
    ) -> re.Match[str] | None:
        """Match a 400 that is about the one thing that the probe changed."""
        if self.status != 400 or not probe.about:
            return None
        if any(
            each and re.search(each, self.text, re.I)
            for each in (probe.unless, probes.about_a_beta)
        ):
            return None
        return re.search(
            probe.about.replace("$value", re.escape(value)), self.text, re.I
        )


def logged(text: str, path: str) -> Iterator[tuple[dict[str, Any], Answer]]:
    """Yield each line of a log. One that an interruption cut short is passed over."""
    for number, row in enumerate(text.split("\n"), 1):
        try:
            line = json.loads(row) if row.strip() else None
        except (ValueError, RecursionError):
            if not '{"probe"'.startswith(row[:8]):
                raise InputError(
                    f"{path}:{number}: not a line of a probe's log"
                ) from None
            continue
        if line is None:
            continue
        subject = line.get("probe") if isinstance(line, dict) else None
        if not (
            isinstance(subject, dict)
            and all(isinstance(subject.get(k), str) for k in ("model", "id"))
        ):
            raise InputError(f"{path}:{number}: not a line of a probe's log")
        if subject.get("format", 1) not in range(1, LOG_FORMAT + 1):
            problem = f"probe log format {subject['format']} is newer than this thinkspec, which reads {LOG_FORMAT}"
            raise InputError(f"{path}:{number}: {problem}; upgrade thinkspec")
        yield line, Answer(line.get("status"), line.get("response"), number)
