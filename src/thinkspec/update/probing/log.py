"""Draws a model's facts from the log of `thinkspec probe`. An unclear answer states nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ...common.errors import InputError
from ...spec.formats.probe_file import Probe
from ...spec.resolved.facts import IDS, TYPES
from ..claims import PARTIAL, PROBE, RELAYED, Claim, Reading, Statement
from ..pages.model_names import NamedModel, id_of, model_named
from ..pages.phrases import Phrasebook
from .answers import CONTROL, MUST_REFUSE, Answer, logged
from .plan import EDIT, READ_BY, READS, gaps_in_histories, is_puzzle
from .trust import is_own_host, reason_to_doubt

_BOUND = "bound to a different conversation"


class _Subject(NamedTuple):
    model: str
    platform: str
    # None in a log of format 1.
    host: str | None


def read_probe_log(text: str, path: str, book: Phrasebook) -> Reading:
    runs: dict[_Subject, dict[str, Answer]] = {}
    reading = Reading(
        path, "probe", "Answers of the API to thinkspec probe", kind=PROBE
    )
    for line, answer in logged(text, path):
        host = str(line["host"]) if "host" in line else None
        subject = _Subject(
            line["probe"]["model"], str(line.get("platform", "claude_api")), host
        )
        runs.setdefault(subject, {})[line["probe"]["id"]] = answer
        if day := re.match(r"\d{4}-\d\d-\d\d", str(line.get("time"))):
            reading.date = max(reading.date, day[0])
    hosts = {}
    for (name, platform, host), answers in runs.items():
        if doubt := _doubt(name, host, answers, book):
            reading.unclear.append(f"all of {name}: {doubt}")
            continue
        model = model_named(name, book) or model_named(
            answers[CONTROL].model or "", book
        )
        if not model or platform not in book.catalog.platforms:
            raise InputError(f"{path}: cannot tell which model {name} on {platform} is")
        if host is None and platform in book.spec.probes.versions:
            answers = _without_sampling(answers, reading, book)
        _Conclusions(book, reading, model, platform, host, answers).draw(name)
        reading.unclear += gaps_in_histories(answers)
        hosts[host or "an unknown host"] = is_own_host(host, platform, book.spec)
        parts = (
            reading.slug,
            model.id.removeprefix("claude-"),
            platform.replace("_", "-"),
        )
        reading.slug = "-".join(each for each in parts if each != "claude-api")[:100]
    if not reading.claims:
        raise InputError(
            f"{path}: it says nothing of {'; '.join(reading.unclear) or 'any model'}"
        )
    reading.host, reading.kind = ", ".join(hosts), (
        PROBE if all(hosts.values()) else RELAYED
    )
    reading.title = (
        f"Answers of {reading.host} to thinkspec probe"
        if reading.kind == PROBE
        else "Answers to thinkspec probe, through another host"
    )
    return reading


def _doubt(
    name: str, host: str | None, answers: dict[str, Answer], book: Phrasebook
) -> str | None:
    control, probes = answers.get(CONTROL), book.spec.probes
    if not (control and control.status == 200 and control.is_final(probes)):
        return "its control request failed"
    if doubt := reason_to_doubt(name, answers, lambda each: id_of(each, book)):
        return doubt
    refusals = (answers.get(f"{MUST_REFUSE}/{each}") for each in probes.must_refuse)
    if host is not None and not all(
        each and each.is_final(probes) for each in refusals
    ):
        return "the requests that must be refused have no answer; run probe again"
    return None


def _without_sampling(
    answers: dict[str, Answer], reading: Reading, book: Phrasebook
) -> dict[str, Answer]:
    """Format 1 let the SDK send the clouds a version that refuses every sampling field."""
    probes = book.spec.probes.probes.items()
    names = [name for name, each in probes if (each.fact or "").startswith("sampling.")]
    reading.unclear += [each for each in names if each in answers]
    return {name: each for name, each in answers.items() if name not in names}


class _Conclusions:
    def __init__(
        self,
        book: Phrasebook,
        reading: Reading,
        model: NamedModel,
        platform: str,
        host: str | None,
        answers: dict[str, Answer],
    ) -> None:
        self._book, self._reading, self._model, self._platform = (
            book,
            reading,
            model,
            platform,
        )
        self._probes, self._host = book.spec.probes.probes, host or "The API"
        self._answers = {
            k: v for k, v in answers.items() if v.is_final(book.spec.probes)
        }
        reading.unclear += [name for name in answers if name not in self._answers]

    def draw(self, name: str) -> None:
        # An alias or an ARN is the account's own, and no id of the model.
        if model_named(name, self._book) and not name.startswith("arn:"):
            profile = self._book.catalog.platforms[self._platform].usual_profile
            bare = re.sub(r"^[a-z-]+\.(?=anthropic\.)", "", name) if profile else name
            statement = Statement(IDS + self._platform, bare)
            self._reading.claims.append(
                Claim(
                    (self._model,), (statement,), 1, f"{self._host} answered to {name}."
                )
            )
        for trial, answer in self._answers.items():
            kind, _, value = trial.partition("/")
            if kind in self._probes and value == self._probes[kind].nonsense:
                continue
            if (probe := self._probes.get(kind)) and probe.fact and not probe.on_each:
                statements = list(self._of_a_probe(trial, probe, value))
            elif kind in (EDIT, READS, READ_BY):
                statements = list(self._of_a_history(kind, value, answer))
            else:
                self._state(self._of_defaults(trial, answer), trial, self._model)
                continue
            reader = model_named(value, self._book) if kind == READ_BY else None
            self._state(statements, trial, reader or self._model)
            self._reading.unclear += [] if statements else [trial]

    def _state(
        self, statements: Iterable[Statement], trial: str, model: NamedModel
    ) -> None:
        platform = None if self._platform == "claude_api" else self._platform
        if stated := tuple(replace(each, platform=platform) for each in statements):
            answer = self._answers[trial]
            said = "" if answer.status == 200 else f": {answer.text}"
            text = f"{self._host} answered {trial} with {answer.status}{said}"
            self._reading.claims.append(Claim((model,), stated, answer.line, text))

    def _is_taken(self, trial: str) -> bool | None:
        name, value, *_ = *trial.split("/"), ""
        if not (answer := self._answers.get(trial)) or name not in self._probes:
            return None
        probe = self._probes[name]
        if answer.status == 200:
            # A host that takes nonsense in a field ignores that field.
            nonsense = self._answers.get(f"{name}/{probe.nonsense}")
            is_ignored = nonsense and nonsense.status == 200
            return (answer.shows(probe) and not is_ignored) or None
        return False if answer.refusal(probe, value, self._book.spec.probes) else None

    def _of_a_probe(self, trial: str, probe: Probe, value: str) -> Iterator[Statement]:
        is_taken, fact = self._is_taken(trial), probe.fact or ""
        if f"{fact}." == TYPES:
            yield from self._of_a_type(value, is_taken)
        elif is_taken is None:
            return
        elif probe.each == "tools":
            if is_taken:
                yield Statement(fact, [value], PARTIAL)
            else:
                yield Statement("tools.refused", [value], PARTIAL)
                yield Statement(fact, [], PARTIAL, lacks=frozenset([value]))
        elif probe.each:
            yield Statement(f"{fact}.{value}", is_taken)
        else:
            refusal = self._answers[trial].refusal(probe, value, self._book.spec.probes)
            number = (
                refusal[1]
                if refusal and refusal.groups() and probe.accepted is None
                else None
            )
            stated = (
                probe.accepted
                if is_taken
                else int(number[:15]) if number else probe.refused
            )
            if stated is not None:
                yield Statement(fact, stated)

    def _of_a_type(self, name: str, is_taken: bool | None) -> Iterator[Statement]:
        if is_taken is False:
            yield Statement(TYPES + name, "rejected")
            return
        caps = [
            (key, each.on_each) for key, each in self._probes.items() if each.on_each
        ]
        at_levels = {
            level: self._is_taken(f"{key}/{name}/{level}")
            for key, of in caps
            for level in self._book.catalog.efforts
            if self._is_taken(f"{of}/{level}") is not False
        }
        taken = [level for level, each in at_levels.items() if each]
        if not (is_taken or taken):
            return
        answers = list(at_levels.values())
        if answers != [True] * len(taken) + [False] * (len(answers) - len(taken)) or (
            answers and not taken
        ):
            # A file has no way to say "accepted, up to an unknown effort".
            self._reading.unclear.append(f"the effort cap of {name}")
        else:
            cap = f" up to {taken[-1]}" if False in answers else ""
            yield Statement(TYPES + name, f"accepted{cap}", ("deprecation",))

    def _of_defaults(self, trial: str, answer: Answer) -> Iterator[Statement]:
        """A model may skip its thinking on an easy prompt, so only thinking shows a default."""
        if trial == CONTROL and answer.thoughts and self._is_taken("thinking/adaptive"):
            yield Statement("thinking.default", "adaptive")
        elif (
            trial == CONTROL
            and not answer.thoughts
            and self._is_taken("thinking/adaptive") is False
        ):
            yield Statement("thinking.default", "disabled")
        elif is_puzzle(trial) and answer.thoughts:
            is_shown = any(each.get("thinking") for each in answer.thoughts)
            yield Statement(
                "thinking.default_display",
                "summarized" if is_shown else "omitted",
                is_hint=True,
            )

    def _of_a_history(
        self, kind: str, other: str, answer: Answer
    ) -> Iterator[Statement]:
        if kind == EDIT and answer.status == 400 and _BOUND in answer.text:
            yield Statement("binding.runs_prefix_check", True)
        told = (
            answer.body.get("input_transformations")
            if isinstance(answer.body, dict)
            else None
        )
        if answer.status != 200 or not isinstance(told, list):
            return
        reasons = [str(each.get("reason")) for each in told if isinstance(each, dict)]
        if kind == EDIT:
            yield Statement(
                "binding.runs_prefix_check", any("prefix" in each for each in reasons)
            )
        elif (named := model_named(other, self._book)) and all(
            "model" in each for each in reasons
        ):
            yield Statement(
                "reads", not reasons, writer=named if kind == READS else self._model
            )
