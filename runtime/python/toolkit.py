"""What thinkspec's ledger, `adapt` and guard need from a rules package.

They accept a package that an earlier release generated, so these names stay.
"""

from ._api import BINDING_BETA, ENDPOINTS, PLATFORMS, ROUTES, SAFEGUARDS
from ._batch import validate_items
from ._call import Call
from ._converse import messages_form
from ._lookup import find, on_platform
from ._raised import raised
from ._repairs import AFFECTED_BY, REPAIR_OPTIONS, REPAIRS
from ._rules import RULES, WARNS_OF
from ._validate import run_rules
from ._values import EMPTY, UNREAD, as_list, as_object, plain, show

__all__ = [
    "AFFECTED_BY",
    "BINDING_BETA",
    "SAFEGUARDS",
    "EMPTY",
    "ENDPOINTS",
    "PLATFORMS",
    "REPAIRS",
    "REPAIR_OPTIONS",
    "ROUTES",
    "RULES",
    "UNREAD",
    "WARNS_OF",
    "Call",
    "as_list",
    "as_object",
    "find",
    "messages_form",
    "on_platform",
    "plain",
    "raised",
    "run_rules",
    "show",
    "validate_items",
]
