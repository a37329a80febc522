from typing import Any

ERRORS: dict[str, Any]
