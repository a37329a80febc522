"""Turns the fates of a request's thinking blocks into findings and transformations."""

from typing import Any

from ..common.rules_package import Call, Toolkit
from .alterations import alterations
from .diagnosis import causes
from .entries import FORMAT, BlockEntry, parsed
from .mcp import lists_in_effect
from .replay import (
    KEPT,
    MISMATCH,
    NOT_DOCUMENTED,
    OTHER_ACCOUNT,
    OTHER_MODEL,
    REASONS,
    UNBOUNDED,
    UNDECIDED,
    UNSEEN,
    UNVERIFIED,
    Replay,
)
from .transcript import SHORT, Thought, path_of
from .turns import turn_notices

# What the API does with a block that fails the prefix check.
REFUSE, DROP, LET_THROUGH = "error", "drop_block", "let through"

_RULES = {
    UNSEEN: "thinking-unseen",
    UNDECIDED: "fact-not-documented",
    UNVERIFIED: "prefix-compaction-unseen",
    UNBOUNDED: "fallback-block-missing",
    NOT_DOCUMENTED: "thinking-readability-not-documented",
    OTHER_ACCOUNT: "thinking-from-other-account",
    OTHER_MODEL: "thinking-lost-in-model-switch",
}
_LET_THE_API_DROP = 'add "block_binding": {"prefix_mismatch_behavior": "drop_block"} to thinking and send'
_ACCOUNT_RULE = "thinking-account-may-differ"


def chosen_behavior(call: Call) -> Any:
    thinking = call.body.get("thinking")
    binding = thinking.get("block_binding") if type(thinking) is dict else None
    return binding.get("prefix_mismatch_behavior") if type(binding) is dict else None


def mismatch_behavior(call: Call, legacy_account: bool) -> str:
    if (chosen := chosen_behavior(call)) in (REFUSE, DROP):
        return str(chosen)
    if legacy_account and not call.model.prefix_check_all_accounts:
        return LET_THROUGH
    return DROP if call.endpoint == "batches" else REFUSE


class Prediction:
    """Adds the findings on a request's history to its call."""

    def __init__(
        self, call: Call, replay: Replay, toolkit: Toolkit, behavior: str
    ) -> None:
        self.call = call
        self.replay = replay
        self.toolkit = toolkit
        self.behavior = behavior
        # The thoughts whose alteration the API refuses.
        self.altered: list[Thought] = []

    def run(self) -> list[dict[str, str]]:
        """Return what `input_transformations` would hold."""
        replay = self.replay
        thoughts = replay.transcript.thoughts
        self._report_alterations()
        if (first := replay.first_mismatch) and first.entry:
            outcome = self._outcome(sum(each.fate == MISMATCH for each in thoughts))
            for rule, values in causes(replay, first, first.entry):
                self._report(
                    rule, first.path, self.behavior != REFUSE, outcome=outcome, **values
                )
        self._report_losses(thoughts)
        self._report_unseen_changes(thoughts)
        self._report_attribution(thoughts)
        for rule, path, values in turn_notices(
            replay.transcript, replay.entries, self.call
        ):
            self._report(rule, path, False, **values)
        let_through = MISMATCH if self.behavior == LET_THROUGH else None
        return [
            {
                "type": (
                    "thinking_mismatch_allowed"
                    if each.fate == let_through
                    else "thinking_dropped"
                ),
                "path": each.path,
                "reason": each.fate,
            }
            for each in thoughts
            if each.fate in REASONS
        ]

    def invalid(self, rule: str) -> list[Thought]:
        """Return the blocks whose removal cures an error."""
        thoughts = self.replay.transcript.thoughts
        if rule.startswith("prefix-"):
            return [each for each in thoughts if each.fate == MISMATCH]
        start = min((each.index for each in self.altered), default=None)
        return [each for each in thoughts if start is not None and each.index >= start]

    def _report(
        self, rule: str, path: str, only_warns: bool = False, **values: str
    ) -> None:
        for finding in self.toolkit.raised(rule, path, **values):
            finding.severity = "warning" if only_warns else self.call.severity(rule)
            self.call.findings.append(finding)

    def _outcome(self, count: int) -> str:
        name, blocks = self.call.model.name, _blocks(count)
        if self.behavior == DROP:
            return f"The API drops {blocks}, and {name} has to reason again."
        if self.behavior == LET_THROUGH:
            return f"An older account lets {blocks} through; a newer one gets a 400."
        if chosen_behavior(self.call) or self.call.model.prefix_check_all_accounts:
            refusal = f"{name} refuses this request on any account, even with legacy_account=True."
        else:
            refusal = f"{name} refuses this request, unless the account is an older one (legacy_account=True)."
        way_out = f'To go on without {blocks}, have a guard remove the thinking (on_error="retry" with drop_thinking=True)'
        # With thinking off, block_binding is itself refused.
        if self.call.mode in self.toolkit.THINKING_ON:
            beta = f"the beta {self.toolkit.BINDING_BETA}".strip()
            return f"{refusal} {way_out}, or {_LET_THE_API_DROP} {beta}."
        return f"{refusal} {way_out}."

    def _report_alterations(self) -> None:
        transcript = self.replay.transcript
        refused = {each.path for each in self.call.findings if each.severity == "error"}
        for thought, path, what, is_refused in alterations(transcript):
            if path in refused:
                continue
            # The API does not look inside what it drops or strips, or around a fallback.
            is_verified = (
                is_refused
                and thought.index >= transcript.latest_turn
                and all(
                    index < transcript.latest_turn for index, _ in transcript.fallbacks
                )
                and thought.fate not in (OTHER_MODEL, OTHER_ACCOUNT)
                and self.call.mode != "disabled"
                and bool(thought.entry and thought.entry.place)
            )
            if is_verified:
                self.altered.append(thought)
            self._report(
                "thinking-altered" if is_verified else "thinking-altered-earlier",
                path,
                value=what,
            )

    def _report_losses(self, thoughts: list[Thought]) -> None:
        """Report once for each fate and writer, at the first block."""
        call, replay, platforms = self.call, self.replay, self.toolkit.PLATFORMS
        groups: dict[tuple[str, str], list[Thought]] = {}
        for thought in thoughts:
            entry = thought.entry
            if thought.fate == KEPT and entry:
                if entry.platform != call.platform and self._may_be_other_account(
                    entry
                ):
                    groups.setdefault((_ACCOUNT_RULE, entry.model), []).append(thought)
            elif thought.fate in _RULES and (
                call.known_model or thought.fate != NOT_DOCUMENTED
            ):
                groups.setdefault(
                    (_RULES[thought.fate], entry.model if entry else ""), []
                ).append(thought)
        compaction = replay.transcript.compaction
        for (rule, name), (first, *others) in groups.items():
            writer = first.entry and replay.writer(first.entry)
            origin = first.entry and platforms.get(first.entry.platform)
            self._report(
                rule,
                first.path,
                model=call.model.name,
                writer=writer.name if writer and writer.id else name,
                platform=platforms[call.platform].name,
                value="Prefix check",
                count=_blocks(1 + len(others)),
                old=origin.account if origin else "",
                where=compaction.path if compaction else "this edit",
            )

    def _may_be_other_account(self, entry: Any) -> bool:
        platforms = self.toolkit.PLATFORMS
        if (
            entry.account and self.replay.reader.account
        ) or entry.platform not in platforms:
            return False
        differs = (
            platforms[entry.platform].account != platforms[self.call.platform].account
        )
        return bool(differs and self.replay.writer(entry).account_bound)

    def _report_unseen_changes(self, thoughts: list[Thought]) -> None:
        """Warn of what counts as an edit only if something out of our sight differs."""
        replay, transcript = self.replay, self.replay.transcript
        has_servers = "mcp_servers" in self.call.body
        if not (transcript.url_paths or has_servers or replay.unseen_change):
            return
        checked = [
            (each, each.entry)
            for each in thoughts
            if each.entry and each.fate == KEPT and replay.is_checked(each.entry)
        ]
        if has_servers:
            self._report_tool_lists(checked)
        if replay.unseen_change and checked:
            thought, at = replay.unseen_change
            if at in transcript.noted:
                where = path_of(*transcript.parts[at][1:3])
                return self._report("prefix-url-changed", thought.path, where=where)
        for thought, entry in checked:
            if entry.format == "1":
                old = [
                    entry.urls[at : at + SHORT]
                    for at in range(0, len(entry.urls), SHORT)
                ]
            else:
                old = replay.lists.get(entry.urls) or []
            # A block that was kept across a compaction also knows the URLs before it.
            pairs = zip(
                old[-thought.urls :], transcript.urls[: thought.urls], strict=False
            )
            for where, (was, now) in zip(transcript.url_paths, pairs, strict=False):
                if was != now:
                    return self._report("prefix-url-changed", thought.path, where=where)

    def _report_attribution(self, thoughts: list[Thought]) -> None:
        """Only the Claude API is documented to strip that block."""
        now = self.replay.transcript.attribution
        for thought in thoughts if self.call.platform != "claude_api" else ():
            entry = thought.entry
            if entry and (now or '"attribution"' in entry.detail):
                is_bound = thought.fate == KEPT and self.replay.is_checked(entry)
                was = parsed(entry.detail).get("attribution", "")
                if is_bound and entry.format == FORMAT and was != now:
                    return self._report("prefix-attribution-changed", thought.path)

    def _report_tool_lists(self, checked: list[tuple[Thought, BlockEntry]]) -> None:
        transcript = self.replay.transcript
        now = lists_in_effect(self.call.body, transcript, self.replay.entries)
        for thought, entry in checked:
            for name, tools in parsed(entry.detail).get("mcp", {}).items():
                if now.get(name, tools) != tools:
                    shown = self.toolkit.show(name)
                    return self._report(
                        "prefix-mcp-tools-changed", thought.path, value=shown
                    )
        if self.replay.unseen_change and checked:
            thought, at = self.replay.unseen_change
            if at not in transcript.noted:
                self._report("mcp-listing-left-out", thought.path)


def _blocks(count: int) -> str:
    return f"{count} block{'' if count == 1 else 's'}"
