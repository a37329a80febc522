"""The sources that `verify` or `import` was given, fetched once and read as often as needed."""

import datetime
import re
from dataclasses import dataclass, field
from pathlib import Path

from ...common.errors import InputError
from ...compiler.project import load_facts
from ...spec.loading.folders import folders_of
from ..claims import PAGE, Reading
from ..pages.fetching import linked_pages, page_urls
from ..pages.phrases import Phrasebook
from ..pages.prose.page import read_prose
from ..recorded_pages import Kept
from ..sdk import SdkNews, read_sdk
from ..sources import read_saved, slug_of, text_of

_MOST_LAUNCH_PAGES = 100


@dataclass
class Sources:
    files: tuple[str, ...]
    every_page: bool
    sdk: bool
    date: str | None = None
    readings: list[Reading] = field(default_factory=list)
    news: SdkNews | None = None
    # Under --all, a page that cannot be had stops no other. It is a problem if it is on record.
    problems: list[InputError] = field(default_factory=list)
    missed: list[InputError] = field(default_factory=list)
    _texts: dict[str, str] = field(default_factory=dict)

    def read(self, spec: Path | None, overlays: tuple[Path, ...] = ()) -> None:
        """Read the tables, in the terms of this spec."""
        self.book = Phrasebook(*load_facts(spec, overlays))
        self.kept = Kept(folders_of(spec, overlays))
        self._texts = self._texts or self._fetched()
        self.readings = [
            each for name in list(self._texts) if (each := self._reading(name))
        ]
        self.news = read_sdk(self.book) if self.sdk else None
        self.readings += [self.news.reading] if self.news else []
        for each in self.readings:
            in_name = re.search(r"\d{4}-\d\d-\d\d", Path(each.file).name)
            today = str(datetime.date.today())
            each.date = self.date or each.date or (in_name[0] if in_name else today)

    def read_sentences(self) -> None:
        """Read the prose too. It is an error if no source holds anything to read or to watch."""
        for each in self.readings:
            read_prose(each, self.book)
        if not any(map(self._has_content, self.readings)):
            names = ", ".join(self.files) or "the pages"
            has_rows = any(each.unread for each in self.readings)
            hint = "; its rows do not form a Markdown table" * has_rows
            raise InputError(
                f"{names}: no capability table found, and no sentence on a fact{hint}"
            )

    def _has_content(self, reading: Reading) -> bool:
        if reading.kind != PAGE or reading.claims or reading.tables or reading.said:
            return True
        is_watched = reading.url or self.kept.text("pages", reading.slug)
        return bool(
            reading.passages
            and not reading.unread
            and (is_watched or reading.sentences)
        )

    def _fetched(self) -> dict[str, str]:
        texts = {name: text_of(name) for name in self.files}
        urls = page_urls(self.book.spec) if self.every_page else []
        texts |= self._fetch_each(urls)
        paths = self.book.launch_pages
        linked = (
            link
            for url in urls
            for link in linked_pages(texts.get(url, ""), url, paths)
        )
        launches = [each for each in dict.fromkeys(linked) if each not in urls]
        return texts | self._fetch_each(launches[:_MOST_LAUNCH_PAGES])

    def _fetch_each(self, urls: list[str]) -> dict[str, str]:
        texts = {}
        for url in urls:
            try:
                texts[url] = text_of(url)
            except InputError as error:
                is_on_record = self.kept.text("pages", slug_of(url))
                (self.problems if is_on_record else self.missed).append(error)
        return texts

    def _reading(self, name: str) -> Reading | None:
        try:
            return read_saved(self._texts[name], name, self.book)
        except InputError as error:
            if name in self.files:
                raise
            self.problems.append(error)
            del self._texts[name]
            return None
