"""Draws a model's facts from the log of `thinkspec probe`. An unclear answer states nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...common.errors import InputError
from ..probing.answers import CONTROL, Answer, logged
from ..probing.plan import EDIT, READ_BY, READS, SIGN
from ..spec.formats.probe_file import Probe
from ..spec.resolved.facts import IDS, TYPES
from .claims import PARTIAL, PROBE, Claim, Reading, Statement
from .model_names import NamedModel, model_named
from .phrases import Phrasebook

_BOUND = "bound to a different conversation"


def read_probe_log(text: str, path: str, book: Phrasebook) -> Reading:
    runs: dict[tuple[str, str], dict[str, Answer]] = {}
    reading = Reading(
        path, "probe", "Answers of the API to thinkspec probe", kind=PROBE
    )
    for line, answer in logged(text, path):
        subject = line["probe"]["model"], str(line.get("platform", "claude_api"))
        runs.setdefault(subject, {})[line["probe"]["id"]] = answer
        if day := re.match(r"\d{4}-\d\d-\d\d", str(line.get("time"))):
            reading.date = max(reading.date, day[0])
    for (name, platform), answers in runs.items():
        control = answers.get(CONTROL)
        if not (
            control and control.status == 200 and control.is_final(book.spec.probes)
        ):
            reading.unclear.append(f"all of {name}, whose control request failed")
            continue
        served = (
            str(control.body.get("model")) if isinstance(control.body, dict) else ""
        )
        model = model_named(name, book) or model_named(served, book)
        if not model or platform not in book.catalog.platforms:
            raise InputError(f"{path}: cannot tell which model {name} on {platform} is")
        _Conclusions(book, reading, model, platform, answers).draw(name)
        parts = (
            reading.slug,
            model.id.removeprefix("claude-"),
            platform.replace("_", "-"),
        )
        reading.slug = "-".join(each for each in parts if each != "claude-api")[:100]
    if not reading.claims:
        raise InputError(
            f"{path}: its control request failed, so it says nothing of the model"
        )
    return reading


class _Conclusions:
    def __init__(
        self,
        book: Phrasebook,
        reading: Reading,
        model: NamedModel,
        platform: str,
        answers: dict[str, Answer],
    ) -> None:
        self._book, self._reading, self._model, self._platform = (
            book,
            reading,
            model,
            platform,
        )
        self._probes = book.spec.probes.probes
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
            self._reading.claims.append(Claim((self._model,), (statement,), 1))
        for trial, answer in self._answers.items():
            kind, _, value = trial.partition("/")
            if (probe := self._probes.get(kind)) and probe.fact and not probe.on_each:
                statements = list(self._of_a_probe(trial, probe, value))
            elif kind in (EDIT, READS, READ_BY):
                statements = list(self._of_a_history(kind, value, answer))
            else:
                self._state(self._of_defaults(trial, answer), answer, self._model)
                continue
            reader = model_named(value, self._book) if kind == READ_BY else None
            self._state(statements, answer, reader or self._model)
            self._reading.unclear += [] if statements else [trial]

    def _state(
        self, statements: Iterable[Statement], answer: Answer, model: NamedModel
    ) -> None:
        platform = None if self._platform == "claude_api" else self._platform
        if stated := tuple(replace(each, platform=platform) for each in statements):
            self._reading.claims.append(Claim((model,), stated, answer.line))

    def _is_taken(self, trial: str) -> bool | None:
        name, value, *_ = *trial.split("/"), ""
        if not (answer := self._answers.get(trial)) or name not in self._probes:
            return None
        if answer.status == 200:
            return True
        return False if answer.refusal(self._probes[name], value) else None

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
            refusal = self._answers[trial].refusal(probe, value)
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
            self._reading.unclear.append(f"the effort cap of {name}")
            yield Statement(TYPES + name, "accepted", ("deprecation", "cap"))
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
        elif trial == SIGN and answer.thoughts:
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
