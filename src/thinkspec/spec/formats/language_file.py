"""The format of `languages/<code>.yaml`: the words of the tables. What one lacks is English."""

from .base import Strict, Text


class TableWords(Strict):
    title: Text | None = None
    note: Text | None = None


class LanguageFile(Strict):
    words: dict[Text, Text] = {}
    """Headings, and what many cells say. A name in braces is filled in."""
    tables: dict[Text, TableWords] = {}
    labels: dict[Text, Text] = {}
    """A fact's heading, in place of its label in facts.yaml."""
    values: dict[Text, dict[Text, Text]] = {}
    """For a fact, the words for some of its values."""
    topics: dict[Text, Text] = {}
    """The site's heading for each file of rules."""
