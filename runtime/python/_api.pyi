# The stubs in this folder say what the hand-written modules expect of the generated ones.
from ._capabilities import PlatformFacts

CONVERSE_MARKERS: tuple[str, ...]
DECORATIONS: tuple[str, ...]
EFFORT_BUDGETS: dict[str, int]
EFFORTS_ABOVE: dict[str, tuple[str, ...]]
ENDPOINTS: tuple[str, ...]
INFERENCE_PROFILE: str
MAX_BATCH_REQUESTS: int
MAX_CUSTOM_ID_LENGTH: int
HIDDEN_PROMPT_TOKENS: int
LONGEST_MEASURED_PREFIX: int
MOST_DEPTH: int
MOST_NESTED_NODES: int
PLATFORMS: dict[str, PlatformFacts]
BINDING_BETA: str
VERSION: str
NEWEST_FIRST: tuple[str, ...]
SAFEGUARDS: dict[str, tuple[str, ...]]
PINNED: str
ROUTES: tuple[dict[str, object], ...]
SPELLABLE: str
THINKING_ALIASES: dict[str, str]
UNPRINTABLE: str

class Tallies: ...
