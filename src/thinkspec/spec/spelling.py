"""What makes two spellings name the same model.

The generated Python and JavaScript get these patterns from here, so they are written in
the syntax that both languages share.
"""

import re

SPELLABLE = r"^[ -~]{1,2048}$"

# What may stand before an id where a platform has inference profiles: an ARN, a region.
INFERENCE_PROFILE = r"^(arn:[^/]*/)?([a-z-]+\.(?=anthropic\.))?"

# A date or a revision, by which an id names one snapshot of a model.
PINNED = r"[0-9]{8}|[0-9]{4}-[0-9]{2}-[0-9]{2}|-v[0-9]+"

# Removed in this order from the lower-cased spelling.
DECORATIONS = (
    r"^.*/",  # a gateway's route, or the front of an ARN
    r"^.*anthropic[.:]",  # Bedrock's region and vendor
    r"\[.*\]$",  # a client's marker
    r"[@:].*$",  # Vertex's date, Bedrock's revision
    r"-v[0-9]+$",
    r"-(latest|[0-9]{8}|[0-9]{4}-[0-9]{2}-[0-9]{2})$",
)


def undecorated(spelling: str) -> str:
    """Strip what platforms and gateways put around an id."""
    text = spelling.strip(" \t\r\n").lower()
    for pattern in DECORATIONS:
        text = re.sub(pattern, "", text)
    return text


def spelling_key(spelling: str) -> str:
    """Reduce a spelling to its words and then its numbers, whatever their order."""
    text = undecorated(spelling)
    return "-".join(re.findall("[a-z]+", text) + re.findall("[0-9]+", text))
