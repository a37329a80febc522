"""What thinkspec's ledger, guards and commands use of a rules package. It is not public."""

from ._adapt import every_finding, known_rules, repaired
from ._api import BINDING_BETA, ENDPOINTS, PLATFORMS, ROUTES, THINKING_ON
from ._batch import validate_items
from ._call import Call
from ._converse import messages_form
from ._editing import ABSENT, edited, locate, value_at
from ._lookup import find, on_platform
from ._raised import raised
from ._repairs import AFFECTED_BY, REPAIRS
from ._rules import RULES, WARNS_OF
from ._validate import run_rules
from ._values import EMPTY, UNREAD, as_list, as_object, plain, show

# thinkspec refuses rules with another number. Raise it with any change to these names.
INTERFACE = 4

__all__ = [
    "ABSENT",
    "AFFECTED_BY",
    "BINDING_BETA",
    "Call",
    "EMPTY",
    "ENDPOINTS",
    "INTERFACE",
    "PLATFORMS",
    "REPAIRS",
    "ROUTES",
    "RULES",
    "THINKING_ON",
    "UNREAD",
    "WARNS_OF",
    "as_list",
    "as_object",
    "edited",
    "every_finding",
    "find",
    "known_rules",
    "locate",
    "messages_form",
    "on_platform",
    "plain",
    "raised",
    "repaired",
    "run_rules",
    "show",
    "validate_items",
    "value_at",
]
