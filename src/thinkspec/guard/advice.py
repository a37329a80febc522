"""Words our advice for where it is read: Python has keywords, and the commands have flags."""

from typing import Any

_FLAGS = {
    "legacy_account=True": "--legacy-account",
    "drop_thinking=True": "--drop-thinking",
    'on_error="retry"': "--on-error retry",
    "platform=": "--platform",
}


def in_flags(text: str) -> str:
    for keyword, flag in _FLAGS.items():
        text = text.replace(keyword, flag)
    return text


def with_flags(finding: Any) -> None:
    finding.message, finding.fix = in_flags(finding.message), in_flags(finding.fix)


def on_an_assumed_platform(name: str, host: str | None) -> str:
    """Say that a refusal rests on a guess at what lies behind a host."""
    return (
        f"thinkspec does not know {host or 'this host'}, and assumed the platform {name}. "
        "Behind a gateway to another, name it with platform=."
    )
