"""Turns an error text into weighted words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import log
from typing import Any

# A set that keeps its order, so that JavaScript adds the weights up alike.
Words = dict[str, None]


def reworded(text: str, tables: Mapping[str, Any]) -> str:
    """Put a text in lower case, and a cloud's way of saying a thing into the API's."""
    text = text.lower()
    for pattern, replacement in tables["rewordings"].items():
        text = re.sub(pattern, replacement, text, flags=re.ASCII)
    return text


def without_noise(text: str, tables: Mapping[str, Any]) -> str:
    """Drop what differs from one occurrence to the next, and what wraps the message."""
    return re.sub(tables["noise"], " ", text.lower(), flags=re.ASCII)


def words_in_order(text: str) -> list[str]:
    return re.findall("[a-z][a-z0-9_]*", text)


def words_of(text: str) -> Words:
    return dict.fromkeys(words_in_order(text))


def stems_of(text: str) -> Words:
    return dict.fromkeys(stem for word in words_of(text) for stem in _stems_of(word))


@lru_cache(maxsize=4096)
def _stems_of(word: str) -> list[str]:
    parts = filter(None, (word, *word.split("_")))
    return [re.sub("(?<=..)(?:ing|ed|es|s|e)$", "", part) for part in parts]


def listed_for(text: str, table: Mapping[str, Any]) -> Iterator[Any]:
    """Yield the entries that stand under those patterns of a table that the text fits."""
    return (table[each] for each in table if re.search(each, text, re.ASCII))


def weights_of(groups: Iterable[Words]) -> dict[str, float]:
    """Weigh each word, the more the fewer groups use it."""
    listed = list(groups)
    users = Counter(word for words in listed for word in words)
    return {word: log(1 + len(listed) / count) for word, count in users.items()}
