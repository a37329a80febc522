from enum import StrEnum

class Beta(StrEnum): ...  # type: ignore[misc]
class Display(StrEnum): ...  # type: ignore[misc]
class Effort(StrEnum): ...  # type: ignore[misc]
class Model(StrEnum): ...  # type: ignore[misc]
class Platform(StrEnum): ...  # type: ignore[misc]
class Rule(StrEnum): ...  # type: ignore[misc]
class ThinkingType(StrEnum): ...  # type: ignore[misc]
