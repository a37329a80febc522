"""Reads a cell as a run of known phrases, in any language that has a wordings file."""

import datetime
import re
import unicodedata
from dataclasses import dataclass

from ...spec.loading.load import Spec
from ...spec.resolved.catalog import Catalog

_WORD = re.compile(r"[^\W\d]+|\d+|[✅❌✓✔✗✘]")
_DASHES = ("-", "–", "—")
_MARK = re.compile(r"\[\^\d+\]")
_NOTE = re.compile(r"\([^()]*\)")
_IN_BETA = re.compile(r"/[^/]*\(beta\).*", re.I)
_NUMBER = re.compile(
    r"(\d{1,6}(?:[.,]\d{1,2})?) ?([km])(?![a-z])|(\d{1,3}(?:[., ]\d{3}){1,3}|\d{4,12})"
)


class Unreadable(Exception):
    """A cell says something that the wordings do not cover."""


@dataclass(frozen=True)
class Phrase:
    """Its meaning is from a wordings file, or `name`, `number` or `unknown`."""

    text: str
    meaning: str


def words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    found = tuple(_WORD.findall(bare))
    dash = _MARK.sub("", text).strip()[:1]
    return (
        ("-", *found) if dash in _DASHES and not any(map(str.isalpha, bare)) else found
    )


def without_notes(text: str) -> str:
    return " ".join(_NOTE.sub(" ", _MARK.sub("", text)).split())


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.;])\s+(?=[A-Z])", text)


class Phrasebook:
    """The words of the sources, with the spec whose terms they are read into."""

    def __init__(self, spec: Spec, catalog: Catalog) -> None:
        self.spec, self.shapes = spec, spec.shapes
        files = list(spec.wordings.values())
        self.catalog = catalog
        names = (*catalog.thinking_types, *catalog.efforts, *catalog.displays)
        self._meanings: dict[tuple[str, ...], str] = {(name,): "name" for name in names}
        self._columns: dict[tuple[str, ...], str] = {}
        self._months: dict[str, int] = {}
        for file in files:
            for meaning, phrases in file.cells.items():
                self._meanings |= {words(phrase): meaning for phrase in phrases}
            for column, headings in file.columns.items():
                self._columns |= {words(heading): column for heading in headings}
            for number, month in enumerate(file.months or (), 1):
                name = "".join(words(month))
                self._months |= {name: number, name[:3]: number}
        self._longest = max(map(len, self._meanings), default=1)
        self.conjunctions = [word for file in files for word in file.conjunctions]
        self.reader_prefixes = [word for file in files for word in file.reader_prefixes]
        self.page_platforms = {
            page: name for file in files for page, name in file.platform_pages.items()
        }
        self.page_facts = {
            page: fact for file in files for page, fact in file.pages.items()
        }
        self.capabilities = {
            k: v for file in files for k, v in file.capabilities.items()
        }
        self.model_page_rows = {
            words(k): v for file in files for k, v in file.model_page_rows.items()
        }
        self.id_forms = {k: v for file in files for k, v in file.id_forms.items()}
        self.launch_pages = [each for file in files for each in file.launch_pages]
        self.terms: dict[str, list[str]] = {}
        for name, patterns in (each for file in files for each in file.terms.items()):
            self.terms.setdefault(name, []).extend(patterns)
        self.topics = {k: v for file in files for k, v in file.topics.items()}
        self.patterns = [each for file in files for each in file.patterns.values()]
        self.subjects, self.verbs, self.predicates, self.conditions = (
            {term for file in files for term in getattr(file.grammar, part)}
            for part in ("subjects", "verbs", "predicates", "conditions")
        )
        self.verdicts = self.verbs | self.predicates

    def topic_of(self, path: str) -> set[str]:
        """Return the terms by which a sentence speaks of a fact."""
        section, key, member, *_ = *path.split("."), "", ""
        terms = self.topics.get(f"{section}.{key}", ())
        return {each.replace("$type", member) for each in terms}

    def column(self, heading: str) -> str | None:
        found = words(without_notes(heading))
        # A last digit may be a bare footnote mark.
        unmarked = found[:-1] if found and found[-1].isdecimal() else found
        return self._columns.get(found) or self._columns.get(unmarked)

    def phrases(self, text: str) -> list[Phrase]:
        """Split a text into its longest known phrases, leaving out the filler."""
        found, result, start = words(text), [], 0
        while start < len(found):
            for end in range(min(len(found), start + self._longest), start, -1):
                if meaning := self._meanings.get(found[start:end]):
                    break
            else:
                end = start + 1
                meaning = "number" if found[start].isdecimal() else "unknown"
            if meaning != "filler":
                result.append(Phrase(" ".join(found[start:end]), meaning))
            start = end
        return result

    def known_phrases(self, text: str) -> list[Phrase]:
        """Like `phrases`, but every word must be known, and a number must be a mark."""
        result = self.phrases(text)
        for phrase in result:
            if phrase.meaning == "unknown" or (
                phrase.meaning == "number" and len(phrase.text) > 2
            ):
                raise Unreadable
        return result

    def effort_cap(self, phrases: list[Phrase]) -> tuple[str, str] | None:
        """Find a level beside a phrase such as "or below"; return both."""
        for index, phrase in enumerate(phrases):
            if phrase.meaning == "at_most":
                for other in phrases[max(index - 1, 0) : index + 2]:
                    if other.text in self.catalog.efforts:
                        return other.text, phrase.text
        return None

    def token_count(self, text: str) -> int:
        """Read 128K, 1M tokens or 128,000. K is a thousand, as API errors show."""
        # In "200K / 1M (beta)", the first holds without the beta.
        text = without_notes(_IN_BETA.sub("", text)).lower()
        if not (match := _NUMBER.match(text)):
            raise Unreadable
        if any(
            each.meaning != "number" for each in self.known_phrases(text[match.end() :])
        ):
            raise Unreadable
        if match[3]:
            count = int(re.sub(r"\D", "", match[3]))
        else:
            count = round(
                float(match[1].replace(",", ".")) * {"k": 1e3, "m": 1e6}[match[2]]
            )
        if not count:
            raise Unreadable
        return count

    def date(self, text: str) -> str:
        text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", without_notes(text))
        if iso := re.search(r"(\d{4})-(\d\d)-(\d\d)", text):
            parts, rest = list(map(int, iso.groups())), words(text.replace(iso[0], " "))
        else:
            found = words(text)
            # A fifth digit after the year is a bare footnote mark.
            years = [
                int(word[:4])
                for word in found
                if word.isdecimal() and len(word) in (4, 5)
            ]
            days = [int(word) for word in found if word.isdecimal() and len(word) <= 2]
            months = [self._months[word] for word in found if word in self._months]
            parts = [*years, *months, *days[:1]]
            rest = tuple(
                w for w in found if not w.isdecimal() and w not in self._months
            )
            if (len(years), len(months), len(parts)) != (1, 1, 3):
                raise Unreadable
        if any(
            each.meaning not in ("not_before", "number")
            for each in self.phrases(" ".join(rest))
        ):
            raise Unreadable
        try:
            return datetime.date(*parts).isoformat()
        except ValueError:
            raise Unreadable from None
