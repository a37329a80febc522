from typing import Any

BETAS: dict[str, tuple[str, ...]]
FOREIGN_FIELDS: dict[str, dict[str, str]]
SHAPES: dict[str, Any]
