"""What `verify` and `import` share: the reading of their sources."""

import datetime
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..common.errors import InputError
from . import options
from .terminal import FINE, UNUSABLE, complain

if TYPE_CHECKING:
    from ..builder.sources.claims import Reading
    from ..builder.sources.sdk import SdkNews


def source_options(command: options.Command) -> options.Command:
    for option in (
        click.option(
            "--sdk", is_flag=True, help="Read the installed anthropic package."
        ),
        click.option(
            "--all",
            "--all-sources",
            "every_page",
            is_flag=True,
            help="Fetch every page that sources.yaml names.",
        ),
        click.argument("files", nargs=-1, metavar="[FILE|URL]..."),
    ):
        command = option(command)
    return command


@dataclass
class Sources:
    """The sources of one command, fetched once and read anew whenever the spec has changed."""

    files: tuple[str, ...]
    every_page: bool
    sdk: bool
    date: str | None = None
    status: int = FINE
    readings: list["Reading"] = field(default_factory=list)
    news: "SdkNews | None" = None
    _texts: dict[str, str] = field(default_factory=dict)

    def read(self, spec: Path | None, overlays: tuple[Path, ...] = ()) -> None:
        from ..builder.project import load_facts
        from ..builder.sources.kept import Kept
        from ..builder.sources.phrases import Phrasebook
        from ..builder.sources.sdk import read_sdk
        from ..builder.spec.loading.folders import folders_of

        if not (self.files or self.every_page or self.sdk):
            raise click.UsageError("give a FILE or a URL, or --all, or --sdk")
        self.book = Phrasebook(*load_facts(spec, overlays))
        self.kept = Kept(folders_of(spec, overlays))
        self._texts = self._texts or self._fetched()
        self.readings = [
            each for name in list(self._texts) if (each := self._reading(name))
        ]
        if self.every_page and not any(each.claims for each in self.readings):
            raise InputError("none of the pages holds a capability table")
        self.news = read_sdk(self.book) if self.sdk else None
        self.readings += [self.news.reading] if self.news else []
        for each in self.readings:
            in_name = re.search(r"\d{4}-\d\d-\d\d", Path(each.file).name)
            today = str(datetime.date.today())
            each.date = self.date or each.date or (in_name[0] if in_name else today)

    def _fetched(self) -> dict[str, str]:
        """Under --all, a page that cannot be had is reported and the others are still read."""
        from ..builder.sources.fetching import page_urls
        from ..builder.sources.sources import text_of

        texts = {name: text_of(name) for name in self.files}
        for url in page_urls(self.book.catalog) if self.every_page else ():
            try:
                texts[url] = text_of(url)
            except InputError as error:
                complain(error)
                self.status = UNUSABLE
        return texts

    def _reading(self, name: str) -> "Reading | None":
        from ..builder.sources.sources import NoTable, read_saved

        try:
            return read_saved(self._texts[name], name, self.book)
        except InputError as error:
            # A page of prose alone is still watched, unless it had tables and has lost them.
            if isinstance(error, NoTable) and not error.reading.unread:
                page = error.reading
                is_watched = page.url or self.kept.text("pages", page.slug)
                if (
                    is_watched
                    and page.passages
                    and not self.kept.text("tables", page.slug)
                ):
                    return page
            if name in self.files:
                raise
            complain(error)
            self.status = UNUSABLE
            del self._texts[name]
            return None
