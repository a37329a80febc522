from ._report import Severity

COVERS: dict[str, tuple[tuple[str, bool], ...]]
GENERAL: tuple[str, ...]
MOOT_WHEN_COMPACTED: tuple[str, ...]
WARNS_OF: dict[str, str]
ORDER: dict[str, int]
RULES: dict[str, tuple[Severity, Severity, str]]
