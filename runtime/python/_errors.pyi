NOISE: str
UNRELATED: tuple[str, ...]
WORDINGS: dict[str, tuple[str, ...]]
