from collections.abc import Callable
from typing import Any

from ._call import Call
from ._values import At

CHECKS_AT: dict[str, Callable[[Call, Any, At], None]]

def check_request(call: Call, item: Any, at: At) -> None: ...
def check_converse_request(call: Call, item: Any, at: At) -> None: ...
def check_totals(call: Call, item: Any, at: At) -> None: ...
