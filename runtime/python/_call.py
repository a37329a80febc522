"""A request with its context, read once for all the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ._api import (
    CONVERSE_MARKERS,
    EFFORTS_ABOVE,
    ENDPOINTS,
    MOST_DEPTH,
    MOST_NESTED_NODES,
    PLATFORMS,
    THINKING_ALIASES,
    Tallies,
)
from ._later import later
from ._lookup import EXACT, RESOLVED, UNKNOWN, find, on_platform, unknown_argument
from ._report import Finding
from ._values import EMPTY, JSON_TYPES, JsonCopier, as_list, as_object, path_of, plain

if TYPE_CHECKING:
    from ._capabilities import ModelFacts, PlatformFacts
    from ._converse import Converse
    from ._report import Severity
    from ._values import At

_NEEDS_UNPACKING = frozenset(
    ("extra_body", "extra_headers", "betas", "anthropic_beta", "anthropic_version")
).union(CONVERSE_MARKERS)


# The betas that have been found to need no finding on a platform.
SOUND_BETAS: dict[str, set[str]] = {name: set() for name in PLATFORMS}
_DEFAULT_HOST = PLATFORMS["claude_api"]


class Call(Tallies):
    """Holds what rules ask about, and collects their findings.

    What few requests read or change has its value on the class, and so costs nothing.
    """

    __slots__ = (
        "api_version betas body converse effort efforts_above_cap endpoint faults findings "
        "host is_complete known_model mode model model_name nodes_left overall places "
        "platform spelled_right"
    ).split()

    #: The Messages body; `EMPTY` itself if the request is not an object.
    body: dict[str, Any]
    #: The model's facts on this platform, and as a whole.
    model: ModelFacts
    overall: ModelFacts
    model_name: str | None
    mode: str | None
    effort: str | None
    findings: list[Finding]
    platform: str
    host: PlatformFacts
    endpoint: str
    betas: tuple[str, ...]
    api_version: str | None
    known_model: bool
    spelled_right: bool
    efforts_above_cap: tuple[str, ...]
    #: For a Converse request, the way back from `body` to the request as it was given.
    converse: Converse | None
    #: Whether the walk sees every node, so that a tally misses nothing.
    is_complete: bool
    nodes_left: int
    #: Where the request departs from its shapes, and the places whose rules are to run.
    faults: list[tuple[str, At, Any, Any]] | None
    places: list[tuple[str, At, Any]] | None
    betas_recorded = True
    thinking_alias: str | None = None
    effort_cap: str | None = None
    is_copy = False
    #: The path of each absent field for which a foreign one stands, with that one's.
    stand_ins: dict[str, str] | None = None
    ref_faults: dict[int, dict[str, str]] | None = None

    def __init__(
        self,
        request: Any,
        platform: str = "claude_api",
        endpoint: str = "messages",
        betas: Iterable[str] | None = (),
        api_version: str | None = None,
        model: str | None = None,
    ) -> None:
        self.findings = []
        self.platform = platform
        self.endpoint = endpoint
        self.api_version = api_version
        self.host = _DEFAULT_HOST
        self.betas = self.efforts_above_cap = ()
        self.known_model = self.spelled_right = self.is_complete = True
        self.converse = self.places = self.faults = None
        self.nodes_left = MOST_NESTED_NODES
        if (
            platform != "claude_api"
            or endpoint != "messages"
            or api_version is not None
            or model is not None
        ):
            self.host = _host_of(platform, endpoint, api_version, model)
        if betas:
            is_sound = type(betas) is list and SOUND_BETAS[platform].issuperset(betas)
            self.betas = tuple(betas) if is_sound else _given_betas(betas)
        elif betas is None:
            self.betas_recorded = False
        if (
            type(request) is not dict
            or endpoint == "converse"
            or not _NEEDS_UNPACKING.isdisjoint(request)
        ):
            request = self._unpack(request)
        self.body = request
        if self.betas and not SOUND_BETAS[self.platform].issuperset(self.betas):
            self.fault("betas", None, None, None)

        name = request.get("model") if model is None else model
        if isinstance(name, str):
            facts, valid_on = EXACT.get(name) or find(name)
        else:
            name, facts, valid_on = None, UNKNOWN, None
        self.overall = facts
        facts = RESOLVED[self.platform].get(facts) or on_platform(facts, self.platform)
        self.model = facts
        self.model_name = name
        if facts is UNKNOWN:
            self.known_model = False
        # The argument only says which model it is, so any of its ids will do.
        if valid_on is not None and self.platform not in valid_on:
            self.spelled_right = model in EXACT

        thinking = request.get("thinking")
        mode: str | None
        effort: str | None
        if thinking is None:
            mode = facts.default_thinking
        elif (
            type(thinking) is not dict
            or type(mode := thinking.get("type")) is not str
            or mode in THINKING_ALIASES
        ):
            mode = self._unusual_mode(thinking)
        config = request.get("output_config")
        if config is None:
            effort = facts.default_effort
        elif (
            type(config) is not dict or type(effort := config.get("effort")) is not str
        ):
            effort = as_object(config, 2).get("effort")
            effort = effort if type(effort) is str else facts.default_effort
        self.mode = mode
        self.effort = effort
        if mode in facts.effort_caps:
            self.effort_cap = facts.effort_caps[mode]
            self.efforts_above_cap = EFFORTS_ABOVE[self.effort_cap]

    @property
    def platform_id(self) -> str:
        """The id to recommend, with a region prefix where the model needs one."""
        model, host = self.model, self.host
        name = model.ids.get(self.platform, (model.id,))[0]
        if host.usual_profile and model.needs_bedrock_profile:
            return f"{(model.bedrock_profiles or (host.usual_profile,))[0]}.{name}"
        return name

    def report(
        self,
        rule: str,
        path: str,
        message: str,
        fix: str,
        at: At = None,
        refused: bool = True,
    ) -> None:
        """Add a finding at a path inside a node. Unless `refused`, it only warns."""
        severity, in_token_counting, source = later.rules.RULES[rule]
        if not refused:
            severity = "warning"
        elif self.endpoint == "count_tokens":
            severity = in_token_counting
        if not (at and (node := path_of(at))):
            self.findings.append(Finding(rule, severity, path, message, fix, source))
            return
        path = f"{node}.{path}" if path else node
        self.findings.append(Finding(rule, severity, path, message, fix, source))
        self.findings[-1]._node = node

    def severity(self, rule: str) -> Severity:
        """Most errors are not documented for token counting, so there they only warn."""
        severity: Severity = later.rules.RULES[rule][self.endpoint == "count_tokens"]
        return severity

    @property
    def knows_betas(self) -> bool:
        return all(name.lower() in later.shapes.BETAS for name in self.betas)

    def has_beta(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in self.betas)

    def fault(self, kind: str, at: At, value: Any, expected: Any) -> None:
        if self.faults is None:
            self.faults = []
        self.faults.append((kind, at, value, expected))

    def lacks(self, item: Any, at: At, key: str, expected: str) -> bool:
        """Note a required field that is absent or mistyped, and say if it is absent."""
        if key in item:
            self.fault("mistyped", (at, key), item[key], expected)
            return False
        self.fault("missing", (at, key), None, expected)
        return True

    def visit(self, kind: str, at: At, item: Any) -> None:
        if self.places is None:
            self.places = []
        self.places.append((kind, at, item))

    def run_places(self, checks: Mapping[str, Callable[[Call, Any, At], None]]) -> None:
        for kind, at, item in self.places or ():
            if kind in checks:
                checks[kind](self, item, at)
        self.places = None

    def may_enter(self, at: At, count: int) -> bool:
        """Bound the walk where shapes hold themselves, in depth and in nodes."""
        self.nodes_left -= count
        depth, above = 0, at
        while above:
            depth += 1
            above = above[0]
        if depth <= MOST_DEPTH and self.nodes_left >= 0:
            return True
        if self.is_complete:
            self.visit("unchecked_part", at, EMPTY)
        self.is_complete = False
        return False

    def start_over_as_json(self) -> None:
        copier = JsonCopier()
        context = self.betas if self.betas_recorded else None, self.api_version
        model = None if self.model_name == self.body.get("model") else self.model_name
        body, alias = copier.copy(self.body), self.thinking_alias
        given = (body, self.platform, self.endpoint, *context, model)
        self.__dict__.clear()
        Call.__init__(self, *given)
        self.is_copy, self.is_complete = True, not copier.met_iterator
        self.thinking_alias = alias

    def _unpack(self, request: Any) -> dict[str, Any]:
        """Turn a client's keyword arguments into a body, and take the context from it."""
        body = request if type(request) is dict else as_object(request)
        if body is EMPTY:
            return EMPTY
        if self.endpoint == "converse" or not _NEEDS_UNPACKING.isdisjoint(body):
            body = self._with_extras(as_object(body))
        return body

    def _with_extras(self, body: dict[str, Any]) -> dict[str, Any]:
        if hasattr(extra := body.pop("extra_body", None), "keys"):
            body = as_object({**body, **extra})
        if self.endpoint == "converse" or (
            self.endpoint != "batches" and not body.keys().isdisjoint(CONVERSE_MARKERS)
        ):
            from ._converse import Converse

            self.converse = Converse(body)
            self.platform = self.converse.platform
            self.host = PLATFORMS[self.platform]
            self.endpoint = "converse" if self.endpoint == "messages" else self.endpoint
            self.is_copy, self.is_complete = True, self.converse.is_complete
            body = self.converse.view
        headers = as_object(body.get("extra_headers"), 2)
        headers = {str(name).lower(): value for name, value in headers.items()}
        for value in (
            body.get("betas"),
            body.get("anthropic_beta"),
            headers.get("anthropic-beta"),
        ):
            if value is not None:
                self.betas += _split([value] if isinstance(value, str) else value)
        for version in headers.get("anthropic-version"), body.get("anthropic_version"):
            if isinstance(version, str):
                self.api_version = version
        return body

    def _unusual_mode(self, thinking: Any) -> str | None:
        """Read a `thinking` that is an SDK object, is malformed, or uses an alias."""
        is_json = type(thinking) in JSON_TYPES
        if not is_json and "thinking" not in plain({"thinking": thinking}):
            return self.model.default_thinking
        settings = as_object(thinking, 2)
        if type(mode := settings.get("type")) is not str:
            return None
        if mode in THINKING_ALIASES:
            self.thinking_alias, mode = mode, THINKING_ALIASES[mode]
        self.body = {**self.body, "thinking": {**settings, "type": mode}}
        return mode


def _host_of(
    platform: str, endpoint: str, api_version: str | None, model: str | None
) -> PlatformFacts:
    """Refuse a wrong argument, and return the platform's facts."""
    if platform not in PLATFORMS:
        raise unknown_argument("platform", platform, tuple(PLATFORMS))
    if endpoint not in ENDPOINTS:
        raise unknown_argument("endpoint", endpoint, ENDPOINTS)
    if api_version is not None and not isinstance(api_version, str):
        raise TypeError("api_version must be a string or None")
    if model is not None and not isinstance(model, str):
        raise TypeError("model must be a string or None")
    return PLATFORMS[platform]


def _given_betas(betas: Iterable[str]) -> tuple[str, ...]:
    is_many = not isinstance(betas, str) and hasattr(betas, "__iter__")
    values = list(betas) if is_many else [betas]
    for value in values:
        if not isinstance(value, str):
            raise TypeError("betas must be strings, or None if they were not recorded")
    return _split(values)


def _split(values: Any) -> tuple[str, ...]:
    header = ",".join([value for value in as_list(values) if isinstance(value, str)])
    return tuple(filter(None, header.replace(" ", "").replace("\t", "").split(",")))
