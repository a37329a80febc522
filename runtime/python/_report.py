"""What a check returns."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Literal

    Severity = Literal["error", "warning"]
    Verdict = Literal["accepted", "rejected", "unknown"]


class Finding:
    """One rule that fired. An error means that the API refuses the request."""

    __slots__ = ("rule", "severity", "path", "message", "fix", "source")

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

    def to_dict(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in self.__slots__}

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
        kept = [each for each in self.findings if each.rule not in ignored]
        return Report(kept, self.model, self.transformations)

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


class RequestRejected(ValueError):
    """The API would refuse a request. The text has every error and its fix."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report

    def __str__(self) -> str:
        errors = self.report.errors
        return "\n".join(f"{each} [{each.rule}]\n  Fix: {each.fix}" for each in errors)
