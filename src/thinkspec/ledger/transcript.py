"""A request as the prefix check sees it: a head, then parts, with thinking between."""

from hashlib import sha256
from typing import Any, NamedTuple

from ..common.locks import computed_once
from ..common.rules_package import Toolkit
from .canonical import Canonical, digest
from .entries import FORMAT, BlockEntry

NO_COMPACTION = "-"
SHORT = 8
# Claude Code opens its system prompt with this, and the Claude API strips that block.
_ATTRIBUTION = "x-anthropic-billing-header:"

# The kinds of part, which decide how an edit is explained.
USER, ASSISTANT, SYSTEM, TOOL_CALL, TOOL_RESULT, FILE, DEFERRED_TOOL = "uascrfd"
_ROLES = {"user": USER, "assistant": ASSISTANT, "system": SYSTEM}
_KINDS = {
    "tool_use": TOOL_CALL,
    "tool_result": TOOL_RESULT,
    "image": FILE,
    "document": FILE,
}

# A part's mark is its code, then one of these or "b" for base64, and for a file the
# code that it would have without its sources.
LISTING = "m"
UNSEEN_BYTES = frozenset("uf")

# A part's kind, message, position (-1 for the message itself) and canonical text.
Part = tuple[str, int, int, str]


class Thought:
    """A thinking block in a request, and what the ledger makes of it."""

    __slots__ = ("key", "text", "index", "position", "after", "urls", "entry", "fate")

    def __init__(
        self, key: str, text: str, index: int, position: int, after: int, urls: int
    ) -> None:
        self.key = key
        self.text = text
        self.index = index
        self.position = position
        # The number of parts before it; -1 before a fallback, where it has no prefix.
        self.after = after
        # The number of URLs before it.
        self.urls = urls
        self.entry: BlockEntry | None = None
        self.fate = ""

    @property
    def path(self) -> str:
        return path_of(self.index, self.position)


class Compaction(NamedTuple):
    path: str
    # Only an on-demand compaction is signed.
    key: str | None
    summary: str


def path_of(index: int, position: int) -> str:
    return (
        f"messages.{index}" if position < 0 else f"messages.{index}.content.{position}"
    )


class Transcript:
    """Holds only what follows the latest compaction, where the checked prefix starts.

    Parts do not record where a message ends, so neighbours of one role read as one turn.
    """

    def __init__(
        self,
        body: dict[str, Any],
        toolkit: Toolkit,
        *more_messages: Any,
        binds_all: bool = False,
    ) -> None:
        self._given, self._binds_all, self._has_unbound = (
            (body, more_messages),
            binds_all,
            False,
        )
        self._toolkit = toolkit
        self._canonical = Canonical(toolkit)
        self._system, self.attribution = body.get("system"), ""
        if not (binds_all or self._system is None or type(self._system) is str):
            self._set_attribution_aside()
        self.system = digest(self._canonical.content(self._system))
        # The MCP servers whose tools the request lists itself.
        self.pinned_servers: set[str] = set()
        self.tools: dict[str, str] = {}
        self._deferred: dict[str, str] = {}
        self._read_tools(body.get("tools"))
        self.head = digest(repr((self.system, sorted(self.tools.items()))))

        self.epoch = NO_COMPACTION
        self.compaction: Compaction | None = None
        self.parts: list[Part] = []
        self.thoughts: list[Thought] = []
        self.fallbacks: list[tuple[int, int]] = []
        self.url_paths: list[str] = []
        self.urls: list[str] = []
        # The note on each part that holds files or a listing, with its block.
        self.noted: dict[int, tuple[str, dict[str, Any]]] = {}
        # For each MCP server, the message that lists its tools and a digest of them.
        self.listings: dict[str, tuple[int, str]] = {}
        # The code and the path of each block that stands before a fallback in its turn.
        self.before_fallbacks: list[tuple[str, int, int]] = []
        self._marks: list[str] = []
        self.first_role: str | None = None
        self.last_role: str | None = None
        # Where the latest assistant turn starts among the messages, and its last message.
        self.latest_turn = self.latest_message = -1
        self.parts_through_latest = 0
        # The first tool call of each assistant message in the tool loop that is open.
        self.open_calls: dict[int, str] = {}
        self._chains: dict[str, list[str]] = {}
        self._read_messages([*self._list(body.get("messages")), *more_messages])

    def as_digested_in(self, version: str) -> "Transcript":
        """Formats 1 and 2 bound the attribution block and a message's effort level too."""
        return self._all_bound if version != FORMAT and self._has_unbound else self

    @computed_once
    def _all_bound(self) -> "Transcript":
        body, more_messages = self._given
        return Transcript(body, self._toolkit, *more_messages, binds_all=True)

    def _set_attribution_aside(self) -> None:
        blocks = self._list(self._system)
        text = self._toolkit.as_object(blocks[0]).get("text") if blocks else None
        if type(text) is str and text.startswith(_ATTRIBUTION):
            self._system, self.attribution = blocks[1:], digest(text, SHORT)
            self._has_unbound = True

    def prefix(self, count: int, seed: str | None = None) -> str:
        """Digest the first parts, going on from `seed` or else from the epoch."""
        seed = seed or self.epoch
        if count == 0:
            return seed
        chain = self._chains.get(seed)
        if chain is None:
            chain = self._chains[seed] = []
            link = seed
            for _, _, _, text in self.parts:
                data = (link + text).encode("utf-8", "surrogatepass")
                chain.append(link := sha256(data).hexdigest()[:24])
        return chain[count - 1]

    def codes(self, start: int, end: int) -> list[str]:
        """Give each part's kind with a short digest, by which an edit is found later."""
        return [
            kind + digest(text, SHORT) for kind, _, _, text in self.parts[start:end]
        ]

    def marks(self, end: int) -> list[str]:
        """Give the codes of the first parts, each with its note."""
        start = len(self._marks)
        for at, code in enumerate(self.codes(start, end), start):
            note, block = self.noted.get(at, ("", {}))
            if note and note != LISTING:
                text = Canonical(self._toolkit, without_files=True).block(block)
                note += digest(self.parts[at][3][0] + text, SHORT)
            self._marks.append(code + note)
        return self._marks[:end]

    def follower_of(self, thought: Thought) -> str:
        """Give the code of the part after a block; empty if there is none."""
        return "".join(self.codes(thought.after, thought.after + 1))

    def fallbacks_before(self, thought: Thought) -> int:
        return sum(at < (thought.index, thought.position) for at in self.fallbacks)

    def summary_of(self, compaction: dict[str, Any]) -> str:
        return digest(self._canonical.content(compaction.get("content")))

    @computed_once
    def head_detail(self) -> dict[str, Any]:
        tools = {name: each[:SHORT] for name, each in self.tools.items()}
        blocks = self._canonical.plain(self._system)
        texts = map(self._canonical.value, blocks) if type(blocks) is list else []
        return {
            "system": self.system[:SHORT],
            "system_blocks": [digest(text, SHORT) for text in texts],
            "tools": tools,
            **({"attribution": self.attribution} if self.attribution else {}),
        }

    def _list(self, value: Any) -> list[Any]:
        if type(value) is not list or not value:
            value = self._canonical.plain(value)
        return value if type(value) is list else []

    def _read_tools(self, tools: Any) -> None:
        """Tools are matched by name, and a deferred one counts only where it is named."""
        for entry in self._list(tools):
            tool = self._toolkit.as_object(entry)
            if tool.get("type") == "custom":
                del tool["type"]
            name = str(
                tool.get("name") or tool.get("mcp_server_name") or tool.get("type")
            )[:128]
            if tool.get("type") == "mcp_toolset" and tool.get("tools") is not None:
                self.pinned_servers.add(name)
            # A toolset defers its members, unless `configs` says otherwise for some.
            shared = None if tool.get("configs") else tool.get("default_config")
            options = self._toolkit.as_object(shared) if shared else tool
            among = (
                self._deferred if options.get("defer_loading") is True else self.tools
            )
            among[name] = digest(among.get(name, "") + self._canonical.block(tool))
        self._canonical.urls.clear()
        self._canonical.sources.clear()
        self._canonical.references.clear()

    def _read_messages(self, messages: list[Any]) -> None:
        canonical, as_object = self._canonical, self._toolkit.as_object
        parts, sources, references = self.parts, canonical.sources, canonical.references
        turn_start, answered, role = 0, False, None
        for index, message in enumerate(messages):
            if type(message) is not dict:
                message = as_object(message)
            last_role, name = role, message.get("role")
            if name == "user":
                role = USER
            elif name == "assistant":
                role = ASSISTANT
            else:
                role = _ROLES.get(name, USER) if isinstance(name, str) else USER
            content = message.get("content")
            if role == ASSISTANT and last_role != ASSISTANT:
                self.latest_turn, turn_start = index, len(parts)
                if not answered:
                    self.open_calls = {}
                answered = False
            elif role == SYSTEM:
                self._read_system_options(as_object(message), index)
            if self.first_role is None:
                self.first_role = role
            if type(content) is not list or not content:
                is_text = isinstance(content, str)
                text_block = {"type": "text", "text": content}
                content = [text_block] if is_text else self._list(content)
            for position, block in enumerate(content):
                if type(block) is not dict:
                    block = as_object(block)
                kind = block.get("type")
                if kind == "tool_result" and (text := canonical.plain_result(block)):
                    parts.append((TOOL_RESULT, index, position, role + text))
                    answered = True
                elif kind == "tool_use" and (text := canonical.plain_call(block)):
                    parts.append((TOOL_CALL, index, position, role + text))
                    self.open_calls.setdefault(index, block["id"])
                elif kind == "thinking" or kind == "redacted_thinking":
                    self._add_thought(block, kind == "thinking", index, position)
                elif kind == "compaction":
                    if self._start_epoch(block, path_of(index, position)):
                        turn_start = 0
                        self.first_role = None if position == len(content) - 1 else role
                elif kind == "fallback":
                    self.fallbacks.append((index, position))
                    self._forget_turn_so_far(turn_start)
                elif text := canonical.block(block):
                    code = _KINDS.get(kind, role) if isinstance(kind, str) else role
                    parts.append((code, index, position, role + text))
                    if code == TOOL_CALL:
                        self.open_calls.setdefault(index, str(block.get("id")))
                    elif code == TOOL_RESULT:
                        answered = True
                    elif kind == "mcp_tool_listing":
                        self._take_listing(block, index)
                    if sources or references:
                        self._take_links(block, index, position)
            if role == ASSISTANT:
                self.latest_message, self.parts_through_latest = index, len(parts)
        self.last_role = role
        if not answered and role != ASSISTANT:
            self.open_calls = {}

    def _add_thought(
        self, block: dict[str, Any], is_readable: bool, index: int, position: int
    ) -> None:
        signature = block.get("signature" if is_readable else "data")
        text = block.get("thinking") if is_readable else ""
        # A block without a signature is the validator's concern.
        if isinstance(signature, str) and signature:
            text = digest(text, 16) if isinstance(text, str) and text else ""
            after = len(self.parts)
            self.thoughts.append(
                Thought(digest(signature), text, index, position, after, len(self.urls))
            )

    def _read_system_options(self, message: dict[str, Any], index: int) -> None:
        options = {key: message.get(key) for key in ("clear_at", "output_config")}
        if options["clear_at"] == "never":
            del options["clear_at"]
        config = self._toolkit.as_object(options["output_config"])
        if config.get("effort") and not self._binds_all:
            # That the message is there counts, and its level does not.
            options["output_config"], self._has_unbound = (
                config | {"effort": "any"},
                True,
            )
        if any(options.values()):
            self.parts.append(
                (SYSTEM, index, -1, SYSTEM + self._canonical.block(options))
            )

    def _start_epoch(self, block: dict[str, Any], path: str) -> bool:
        if block.get("content") is None:
            return False
        signature = block.get("signature")
        key = digest(signature) if isinstance(signature, str) and signature else None
        self.compaction = Compaction(path, key, self.summary_of(block))
        self.epoch = digest(f"{key}{self.compaction.summary}")
        self.fallbacks.clear()
        self.parts.clear()
        self.thoughts.clear()
        self.url_paths.clear()
        self.urls.clear()
        self.noted.clear()
        self.before_fallbacks.clear()
        return True

    def _forget_turn_so_far(self, turn_start: int) -> None:
        """Some blocks before a fallback are rightly left out, so none is a part."""
        for kind, index, position, text in self.parts[turn_start:]:
            if kind == ASSISTANT:
                self.before_fallbacks.append((digest(text, SHORT), index, position))
        del self.parts[turn_start:]
        self.noted = {at: note for at, note in self.noted.items() if at < turn_start}
        for thought in reversed(self.thoughts):
            if thought.index < self.latest_turn or thought.after < 0:
                break
            thought.after = -1

    def _take_listing(self, block: dict[str, Any], index: int) -> None:
        self.noted[len(self.parts) - 1] = LISTING, block
        tools = sorted(map(self._canonical.value, self._list(block.get("tools"))))
        self.listings[str(block.get("mcp_server_name"))] = index, digest(
            repr(tools), SHORT
        )

    def _take_links(self, block: dict[str, Any], index: int, position: int) -> None:
        canonical = self._canonical
        if canonical.sources:
            # The letter that sorts last is that of a source whose bytes are least known.
            self.noted[len(self.parts) - 1] = max(canonical.sources)[0], block
        for url in canonical.urls:
            self.urls.append(digest(url, SHORT))
            self.url_paths.append(path_of(index, position))
        for name in canonical.references:
            if name not in self.tools:
                text = f"{name}\0{self._deferred.get(name)}"
                self.parts.append((DEFERRED_TOOL, index, position, text))
        canonical.urls.clear()
        canonical.sources.clear()
        canonical.references.clear()
