from ._report import Severity

COVERS: dict[str, tuple[tuple[str, bool], ...]]
GENERAL: tuple[str, ...]
ORDER: dict[str, int]
RULES: dict[str, tuple[Severity, Severity, str]]
