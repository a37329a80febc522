from ._capabilities import Capabilities

MODELS: dict[str, Capabilities]
SPELLING_KEYS: dict[str, str]
