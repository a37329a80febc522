"""Says what to ask next. Each request differs in one thing from one that was accepted."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from ...spec.formats.probe_file import Probe
from ...spec.loading.load import Spec
from ...spec.resolved.catalog import Catalog
from .answers import CONTROL, MUST_REFUSE, Answer, Trial

SIGN, REPLAY, EDIT, READS, READ_BY = (
    "sign",
    "replay",
    "edited-prefix",
    "reads",
    "read-by",
)
_MOST_OTHER_MODELS = 24
_TOKENS_OF_A_HISTORY, _TOKENS_OF_A_TOOL = 2500, 15_000
# A model that chooses when to think may not, so it is asked again.
_PUZZLE_TRIES = (SIGN, f"{SIGN}-again", f"{SIGN}-once-more")


def asks_another_model(trial: str) -> bool:
    kind, _, other = trial.partition("/")
    return bool(other) and kind in (*_PUZZLE_TRIES, READ_BY)


def is_puzzle(trial: str) -> bool:
    return trial in _PUZZLE_TRIES


def costliest_answer(trial: str) -> Answer:
    """Return the answer that leads to the most further requests."""
    is_tried_again = trial.partition("/")[0] in _PUZZLE_TRIES[:-1]
    return Answer(200, {"content": [] if is_tried_again else [{"signature": "any"}]})


def gaps_in_histories(answers: Mapping[str, Answer]) -> Iterator[str]:
    """Say what was left out because a model did not think, or its thinking was not taken back."""
    signed: dict[str, bool] = {}
    for trial, answer in answers.items():
        kind, _, other = trial.partition("/")
        if kind in _PUZZLE_TRIES:
            signed[other] = signed.get(other, False) or bool(answer.thoughts)
    if signed.get("") is False:
        yield "the prefix check and whose thinking is read, since no thinking came back"
    elif signed and (REPLAY not in answers or answers[REPLAY].status != 200):
        yield "the prefix check and whose thinking is read, since its own thinking was not taken back"
    if silent := [
        other for other, has_thought in signed.items() if other and not has_thought
    ]:
        yield f"reading to and from {', '.join(silent)}, since no thinking came back"


class Plan:
    """`answer_to` gives the answer to each trial that has been yielded, if there was one."""

    def __init__(
        self,
        spec: Spec,
        catalog: Catalog,
        model: str,
        platform: str,
        answer_to: Callable[[str], Answer | None],
    ) -> None:
        self._spec, self._catalog, self._answer_to = spec, catalog, answer_to
        self._model, self._platform = model, platform
        self.control = Trial(CONTROL, {"model": model, **spec.probes.control})
        self._trials = {CONTROL: self.control}

    def _is_good(self, name: str) -> bool:
        answer = self._answer_to(name) if name in self._trials else None
        return bool(answer and answer.status == 200)

    def of_controls(self) -> Iterator[Trial]:
        """Yield a request that every model takes, and then those that none does."""
        yield self.control
        for name, fields in self._spec.probes.must_refuse.items():
            yield Trial(f"{MUST_REFUSE}/{name}", self.control.request | fields)

    def of_facts(self) -> Iterator[Trial]:
        for name, probe in self._spec.probes.probes.items():
            for value in self._values(probe):
                for suffix, base in self._bases(probe, value):
                    trial = self._changed(
                        base,
                        probe,
                        value,
                        "/".join(filter(None, (name, value, suffix))),
                    )
                    self._trials[trial.id] = trial
                    yield trial

    def _values(self, probe: Probe) -> list[str]:
        lists = {**self._spec.lists, "tools": tuple(self._spec.tools)}
        values = (*lists.get(probe.each or "", [""]), *filter(None, [probe.nonsense]))
        return [each for each in values if each not in probe.skip]

    def _bases(self, probe: Probe, value: str) -> list[tuple[str, Trial]]:
        if not probe.on_each:
            return [
                ("", self._trials[each]) for each in probe.on if self._is_good(each)
            ][:1]
        # What is refused by itself is not tried beside something else.
        for name, other in self._spec.probes.probes.items():
            answer = self._answer_to(f"{name}/{value}")
            if (
                other.fact == probe.fact
                and answer
                and answer.refusal(other, value, self._spec.probes)
            ):
                return []
        base = self._spec.probes.probes.get(probe.on_each)
        names = [
            f"{probe.on_each}/{each}"
            for each in (self._values(base) if base else ())
            if base and each != base.nonsense
        ]
        return [
            (each.partition("/")[2], self._trials[each])
            for each in filter(self._is_good, names)
        ]

    def _changed(self, base: Trial, probe: Probe, value: str, name: str) -> Trial:
        more = [
            fields
            for pattern, fields in probe.send_for.items()
            if fnmatchcase(value, pattern)
        ]
        filling: Any = value
        beta = probe.betas.get(value)
        if probe.each == "tools":
            tool = self._spec.tools[value]
            names = [tool.name] if isinstance(tool.name, str) else tool.name or []
            filling = _merged(
                {"type": value}, *({"name": each} for each in names[:1]), *more
            )
            more, beta = [], beta or tool.beta
        words = {
            "$model": self._model,
            "$value": _filled(filling, {"$model": self._model}),
        }
        request = _merged(base.request, *_filled([probe.send, *more], words))
        betas = (*base.betas, *filter(None, [beta]))
        return Trial(name, request, betas, base.input_tokens + probe.input_tokens)

    def of_signatures(self) -> Iterator[Trial]:
        """Try the prefix check, and whose thinking is read. It follows `of_facts`."""
        types = [
            name for name, each in self._spec.api.thinking_types.items() if each.thinks
        ]
        taken = [each for each in types if self._is_good(f"thinking/{each}")]
        if not (taken and self._spec.probes.puzzle):
            return
        own = yield from self._puzzles("", self._model, taken[0])
        if not (replay := self._continued(REPLAY, own, own)):
            return
        yield replay
        self._trials[REPLAY] = replay
        if not self._is_good(REPLAY):
            return
        yield replace(replay, id=EDIT, request=replay.request | {"system": "Be brief."})
        # The spec holds who reads whom for the Claude API.
        others = self._catalog.models.values() if self._platform == "claude_api" else ()
        own_id = self._catalog.find_model(self._model)
        offered = [
            m
            for m in others
            if m.lifecycle != "retired" and self._platform in m.ids and m.id != own_id
        ]
        for model in offered[:_MOST_OTHER_MODELS]:
            if kind := next(
                (each for each in types if each in (model.thinking_types or ())), None
            ):
                theirs = yield from self._puzzles(
                    f"/{model.id}", model.ids[self._platform][0], kind
                )
                if reads := self._continued(f"{READS}/{model.id}", own, theirs):
                    yield reads
                    yield from filter(
                        None, [self._continued(f"{READ_BY}/{model.id}", theirs, own)]
                    )

    def _puzzles(
        self, suffix: str, model: str, kind: str
    ) -> Generator[Trial, None, Trial]:
        """Set the puzzle until thinking comes back, and return the last try."""
        messages = [{"role": "user", "content": self._spec.probes.puzzle}]
        request = self._trials[f"thinking/{kind}"].request | {
            "model": model,
            "messages": messages,
        }
        for name in _PUZZLE_TRIES:
            yield (trial := Trial(name + suffix, request))
            answer = self._answer_to(trial.id)
            if not answer or answer.status != 200 or answer.thoughts:
                break
        return trial

    def _continued(self, name: str, reader: Trial, writer: Trial) -> Trial | None:
        answer = self._answer_to(writer.id)
        if not (answer and answer.status == 200 and answer.thoughts):
            return None
        # An answer that was cut short may hold nothing but its thinking.
        texts = [each for each in answer.content if each.get("text")]
        content = [
            *answer.thoughts,
            *(texts or [{"type": "text", "text": "One moment."}]),
        ]
        turns = [
            {"role": "assistant", "content": content},
            *self.control.request["messages"],
        ]
        request = reader.request | {"messages": reader.request["messages"] + turns}
        return Trial(
            name,
            request,
            tuple(filter(None, [self._spec.api.binding_beta])),
            _TOKENS_OF_A_HISTORY,
        )

    def of_cases(self) -> Iterator[Trial]:
        """Put each case that is one request to this platform's Messages API to the model."""
        for rule, case in self._spec.cases.items():
            for name, example in ("fires", case.fires), ("passes", case.passes):
                request, context = example.full_request(), dict(example.context)
                is_plain = isinstance(request, dict) and request.keys().isdisjoint(
                    ("requests", "modelId")
                )
                is_here = context.pop("platform", self._platform) == self._platform
                is_served = context.get("endpoint", "messages") in (
                    "messages",
                    "count_tokens",
                )
                if is_plain and is_here and is_served and not example.history:
                    betas = tuple(context.pop("betas", None) or ())
                    context.pop("model", None)
                    text = str(request)
                    tools = sum(each in text for each in self._spec.tools)
                    size = len(text) + _TOKENS_OF_A_HISTORY + _TOKENS_OF_A_TOOL * tools
                    yield Trial(
                        f"case/{rule}/{name}",
                        request | {"model": self._model},
                        betas,
                        size,
                        context,
                    )


def _merged(base: dict[str, Any], *layers: dict[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in (each for layer in layers for each in layer.items()):
        is_inside = isinstance(value, dict) and isinstance(result.get(key), dict)
        result[key] = _merged(result[key], value) if is_inside else value
    return result


def _filled(value: Any, words: dict[str, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(each, words) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, words) for each in value]
    return words.get(value, value) if isinstance(value, str) else value
