"""Finds the code blocks of a Markdown text."""

import re
from collections.abc import Iterator

HAS_FENCE = re.compile(r"(?:^|\r)[ \t>]*(?:```|~~~)", re.MULTILINE)


def fenced_blocks(text: str) -> Iterator[tuple[int, str]]:
    """Yield each block with its first line."""
    from markdown_it import MarkdownIt

    # A fence that stands indented, as under a list item that was not copied, is still one.
    for token in (
        MarkdownIt("commonmark").disable(["code", "html_block", "inline"]).parse(text)
    ):
        if token.type == "fence" and token.map:
            yield token.map[0] + 2, token.content
