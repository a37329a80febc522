"""A request with its context, read once for all the rules."""

from __future__ import annotations

from ._api import DEFAULT_API_VERSION, EFFORTS_ABOVE, ENDPOINTS, PLATFORMS, RULES
from ._lookup import EXACT, UNKNOWN, find, unknown_argument
from ._report import Finding
from ._values import EMPTY, SCALARS, as_list, as_object, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ._report import Severity

_CONTEXT_KEYS = frozenset(
    ("extra_body", "extra_headers", "betas", "anthropic_beta", "anthropic_version")
)
_LARGE_FIELDS = ("messages", "tools", "system")
_SETTINGS_DEPTH = 6


class Call:
    """Holds what rules ask about, and collects their findings."""

    __slots__ = (
        "body",
        "platform",
        "endpoint",
        "betas",
        "betas_recorded",
        "api_version",
        "model",
        "model_name",
        "known_model",
        "spelled_right",
        "mode",
        "effort",
        "effort_cap",
        "efforts_above_cap",
        "findings",
    )

    def __init__(
        self,
        request: Any,
        platform: str = "claude_api",
        endpoint: str = "messages",
        betas: Iterable[str] | None = (),
        api_version: str | None = DEFAULT_API_VERSION,
        model: str | None = None,
    ) -> None:
        if platform not in PLATFORMS:
            raise unknown_argument("platform", platform, tuple(PLATFORMS))
        if endpoint not in ENDPOINTS:
            raise unknown_argument("endpoint", endpoint, ENDPOINTS)
        if api_version is not None and not isinstance(api_version, str):
            raise TypeError("api_version must be a string or None")
        self.platform = platform
        self.endpoint = endpoint
        self.api_version = api_version
        self.betas_recorded = betas is not None
        self.betas = _given_betas(betas) if betas else ()
        self.findings: list[Finding] = []
        #: The body as JSON types; `EMPTY` itself if the request is not an object.
        self.body = body = request if _is_plain(request) else self._unpack(request)

        name = body.get("model") if model is None else model
        if isinstance(name, str):
            facts, valid_on = EXACT.get(name) or find(name)
        elif model is None:
            name, facts, valid_on = None, UNKNOWN, None
        else:
            raise TypeError("model must be a string or None")
        self.model = facts
        self.model_name: str | None = name
        self.known_model = facts is not UNKNOWN
        # The argument only says which model it is, so any of its ids will do.
        self.spelled_right = valid_on is None or platform in valid_on or model in EXACT

        thinking = body.get("thinking")
        if thinking is None:
            mode = facts.default_thinking
        elif (
            type(thinking) is not dict or type(mode := thinking.get("type")) is not str
        ):
            mode = None
        config = body.get("output_config")
        if type(config) is not dict or type(effort := config.get("effort")) is not str:
            effort = facts.default_effort
        self.mode: str | None = mode
        self.effort: str | None = effort
        self.effort_cap = cap = facts.effort_caps.get(mode) if mode else None
        self.efforts_above_cap = EFFORTS_ABOVE[cap] if cap else ()

    @property
    def platform_id(self) -> str:
        return self.model.ids.get(self.platform, (self.model.id,))[0]

    def report(self, rule: str, path: str, message: str, fix: str) -> None:
        self.findings.append(
            Finding(rule, self.severity(rule), path, message, fix, RULES[rule][2])
        )

    def severity(self, rule: str) -> Severity:
        """Most errors are not documented for token counting, so there they only warn."""
        return RULES[rule][1] if self.endpoint == "count_tokens" else RULES[rule][0]

    def _unpack(self, request: Any) -> dict[str, Any]:
        """Turn the SDK's keyword arguments into a body, and take the context from it."""
        if (body := as_object(request)) is EMPTY:
            return EMPTY
        extra = body.pop("extra_body", None)
        if hasattr(extra, "keys"):
            body = as_object({**body, **extra})
        for key, value in body.items():
            if key not in _LARGE_FIELDS or type(value) is not list:
                body[key] = plain(value, 1 if key in _LARGE_FIELDS else _SETTINGS_DEPTH)
        headers = as_object(body.get("extra_headers"))
        headers = {str(name).lower(): value for name, value in headers.items()}
        for value in (
            body.get("betas"),
            body.get("anthropic_beta"),
            headers.get("anthropic-beta"),
        ):
            self.betas += _split([value] if type(value) is str else as_list(value))
        for version in headers.get("anthropic-version"), body.get("anthropic_version"):
            if type(version) is str:
                self.api_version = version
        return body


def _is_plain(request: Any) -> bool:
    """Say whether the rules can read a request as it is, which saves copying it."""
    if type(request) is not dict or not _CONTEXT_KEYS.isdisjoint(request):
        return False
    for value in request.values():
        kind = type(value)
        if kind is dict:
            for inner in value.values():
                if type(inner) not in SCALARS:
                    return False
        elif kind not in SCALARS and kind is not list:
            return False
    return True


def _given_betas(betas: Iterable[str]) -> tuple[str, ...]:
    is_many = not isinstance(betas, str) and hasattr(betas, "__iter__")
    values = list(betas) if is_many else [betas]
    for value in values:
        if not isinstance(value, str):
            raise TypeError("betas must be strings, or None if they were not recorded")
    return _split(values)


def _split(values: list[Any]) -> tuple[str, ...]:
    header = ",".join([value for value in values if isinstance(value, str)])
    return tuple(header.replace(" ", "").replace("\t", "").split(",")) if header else ()
