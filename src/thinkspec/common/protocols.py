"""What the ledger, `adapt` and the guards use of a generated rules package.

The package may come from an earlier release. Members that the first one lacks say so, and
are read with `getattr`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from thinkspec_rules import Capabilities, Finding
    from thinkspec_rules._capabilities import PlatformFacts
    from thinkspec_rules._converse import Converse
    from thinkspec_rules._repairing import Repair
    from thinkspec_rules._report import Severity


class Call(Protocol):
    """A request with its context, and the findings on it."""

    body: dict[str, Any]
    model: "Capabilities"
    model_name: str | None
    known_model: bool
    platform: str
    endpoint: str
    betas: tuple[str, ...]
    api_version: str | None
    mode: str | None
    effort: str | None
    findings: "list[Finding]"
    # Not in the first release.
    converse: "Converse | None"

    def severity(self, rule: str) -> "Severity": ...


_AnyCall = Call


class Toolkit(Protocol):
    """The package's module `toolkit`."""

    EMPTY: dict[str, Any]
    UNREAD: list[Any]
    PLATFORMS: "Mapping[str, PlatformFacts]"
    RULES: "Mapping[str, tuple[Severity, Severity, str]]"
    REPAIRS: "Mapping[str, Callable[[_AnyCall, str], Repair | None]]"
    # Not in the first release.
    AFFECTED_BY: Mapping[str, Callable[[_AnyCall], bool]]
    ENDPOINTS: tuple[str, ...]
    REPAIR_OPTIONS: "Mapping[str, Callable[[_AnyCall, str], Iterator[Repair]]]"
    ROUTES: Iterable[Mapping[str, Any]]
    SAFEGUARDS: Mapping[str, tuple[str, ...]]

    def Call(self, request: object, **context: Any) -> _AnyCall: ...

    def run_rules(self, call: _AnyCall) -> None: ...

    def raised(self, rule: str, path: str, **values: str) -> "list[Finding]": ...

    def find(self, name: str) -> "tuple[Capabilities, tuple[str, ...] | None]": ...

    def plain(self, value: Any, depth: int = 1) -> Any: ...

    def as_object(self, value: Any, depth: int = 1) -> dict[str, Any]: ...

    def as_list(self, value: Any) -> list[Any]: ...

    def show(self, value: Any) -> str: ...

    # Not in the first two releases.
    WARNS_OF: Mapping[str, str]

    def on_platform(self, model: "Capabilities", platform: str) -> "Capabilities": ...

    # Not in the first release.
    def messages_form(self, response: dict[str, Any]) -> dict[str, Any]: ...
