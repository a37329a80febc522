"""What a check returns."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    Severity = Literal["error", "warning"]
    Verdict = Literal["accepted", "rejected", "unknown"]


_FIELDS = ("rule", "severity", "path", "message", "fix", "source")


class Finding:
    """One rule that fired. An error means that the API refuses the request."""

    __slots__ = (*_FIELDS, "_covered", "_node", "_messages_path")

    def __init__(
        self,
        rule: str,
        severity: Severity,
        path: str,
        message: str,
        fix: str,
        source: str,
    ) -> None:
        self.rule = rule
        self.severity = severity
        self.path = path
        self.message = message
        self.fix = fix
        self.source = source
        # Other rules' findings on the same fault, which count if this rule is left out.
        self._covered: tuple[Finding, ...] = ()
        # The path of the node on which the rule ran.
        self._node = ""
        # For a Converse request, the path as the rules and their repairs know it.
        self._messages_path = path

    def to_dict(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in _FIELDS}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Finding) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.rule, self.path, self.message))

    def __str__(self) -> str:
        return f"{self.path}: {self.message}" if self.path else self.message

    def __repr__(self) -> str:
        return f"<Finding {self.severity} {self.rule}: {self}>"


class Report:
    """The verdict on one request, with every finding."""

    __slots__ = ("verdict", "findings", "model", "transformations")

    def __init__(
        self,
        findings: list[Finding],
        model: str | None,
        transformations: list[dict[str, str]] | None = None,
    ) -> None:
        self.findings = findings
        #: The model's undated id, or None if the spec lacks the model.
        self.model = model
        self.verdict: Verdict = "accepted" if model else "unknown"
        #: What the response's `input_transformations` would hold.
        self.transformations = transformations or []
        for finding in findings:
            if finding.severity == "error":
                self.verdict = "rejected"
                self.transformations = []

    @property
    def errors(self) -> list[Finding]:
        return [each for each in self.findings if each.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [each for each in self.findings if each.severity == "warning"]

    def without(self, rules: Iterable[str]) -> Report:
        """Return the report as it would be if these rules did not exist."""
        ignored = {rules} if isinstance(rules, str) else set(rules)
        return Report(
            _without(self.findings, ignored), self.model, self.transformations
        )

    def raise_for_errors(self) -> None:
        if self.verdict == "rejected":
            raise RequestRejected(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "findings": [each.to_dict() for each in self.findings],
            "transformations": [dict(each) for each in self.transformations],
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"<Report {self.verdict}: {[each.rule for each in self.findings]}>"


def _without(findings: Iterable[Finding], ignored: set[str]) -> list[Finding]:
    kept = []
    for each in findings:
        kept += _without(each._covered, ignored) if each.rule in ignored else [each]
    return kept


class RequestRejected(ValueError):
    """The API would refuse a request. The text has every error and its fix."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report

    def __str__(self) -> str:
        errors = self.report.errors
        return "\n".join(f"{each} [{each.rule}]\n  Fix: {each.fix}" for each in errors)
