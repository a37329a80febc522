"""What thinkspec's ledger, `adapt` and guard need from a rules package.

They accept a package that an earlier release generated, so these names stay.
"""

from ._api import PLATFORMS, RULES
from ._call import Call
from ._lookup import find
from ._raised import raised
from ._repairs import REPAIRS
from ._validate import run_rules
from ._values import EMPTY, UNREAD, as_list, as_object, plain, show

__all__ = [
    "EMPTY",
    "PLATFORMS",
    "REPAIRS",
    "RULES",
    "UNREAD",
    "Call",
    "as_list",
    "as_object",
    "find",
    "plain",
    "raised",
    "run_rules",
    "show",
]
