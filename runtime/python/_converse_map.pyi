from typing import Any

FORMS: dict[str, Any]
MODEL_NAMES: dict[str, str]
PASSED_ON: str
PLATFORM: str
SPELLINGS: dict[str, str]
