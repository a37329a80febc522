NOISE: str
SIGNS: str
TOPICS: dict[str, str]
UNRELATED: tuple[str, ...]
WORDINGS: dict[str, tuple[str, ...]]
