from collections.abc import Callable, Iterator

from ._call import Call
from ._repairing import Repair

AFFECTED_BY: dict[str, Callable[[Call], bool]]
REPAIR_OPTIONS: dict[str, Callable[[Call, str], Iterator[Repair]]]
REPAIRS: dict[str, Callable[[Call, str], Repair | None]]
