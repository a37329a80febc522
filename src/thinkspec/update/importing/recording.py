"""Writes what a spec folder keeps of each source, so that `test` and `verify` can hold it to them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...common.cache import Cache
from ..claims import PAGE, PROBE, PROSE, SDK, Reading
from ..pages.passages import changes
from ..pages.phrases import Phrasebook
from ..pages.watch import Watch
from ..recorded_pages import Kept, Row, rows_text
from ..snapshot import snapshot
from ..sources import read_page
from ..verify import Comparer, checks_of, compare
from .proposals import Proposal


def kept_texts(
    book: Phrasebook,
    kept: Kept,
    readings: Sequence[Reading],
    answered: Sequence[Proposal],
    pending: Sequence[Proposal],
    cache: Cache,
) -> dict[Path, str]:
    """Return each file that changes. Those of a later copy of a source stay."""
    texts: dict[Path, str] = {}
    for reading in sorted(readings, key=lambda each: each.date):
        own = [each for each in answered if each.check.reading.file == reading.file]
        files = list(_statements(reading, own, book, kept))
        if reading.passages and reading.date >= kept.date("pages", reading.slug):
            # A sentence that waits for an answer is not marked as seen.
            unseen = {
                each.said.sentence.passage
                for each in pending
                if each.said and each.check.reading.file == reading.file
            }
            watch, old = Watch(reading, book, cache), kept.text("pages", reading.slug)
            if not old or changes(reading, old):
                files.append(
                    (Path("pages", f"{reading.slug}.txt"), watch.digests(unseen))
                )
            watch.remember("")
        texts |= {
            path: text
            for path, text in files
            if text != kept.text(path.parent.name, path.stem)
        }
    return texts


def _statements(
    reading: Reading, answered: list[Proposal], book: Phrasebook, kept: Kept
) -> Iterator[tuple[Path, str]]:
    is_latest = reading.date >= kept.date("tables", reading.slug)
    if reading.kind == PAGE:
        if is_latest and (reading.tables or reading.supported_models):
            yield Path("tables", f"{reading.slug}.md"), _cells(reading, book)
        if rows := _sentences(reading, answered, book, kept):
            yield Path("tables", f"{reading.slug}.prose.json"), rows_text(
                replace(reading, kind=PROSE), rows
            )
    elif (
        is_latest
        and reading.kind != SDK
        and (reading.host is not None or reading.source in book.catalog.sources)
    ):
        confirmed = [each.check.statement for each in answered if each.answer]
        rows = [
            Row(
                model=each.model,
                statement=each.statement,
                kind=PROBE * (each.statement in confirmed),
            )
            for each in checks_of(book.catalog, [reading])
            if each.agrees and not each.statement.is_hint
        ]
        yield Path("tables", f"{reading.slug}.json"), rows_text(reading, rows)


def _cells(reading: Reading, book: Phrasebook) -> str:
    """Keep a page's cells, and note those that the spec did not take."""
    as_kept = read_page(snapshot(reading, book), f"{reading.slug}.md", book)
    left = compare(book.catalog, [as_kept]).differences
    return snapshot(reading, book, list(dict.fromkeys(each.key for each in left)))


def _sentences(
    reading: Reading, answered: list[Proposal], book: Phrasebook, kept: Kept
) -> list[Row]:
    """Add the answered statements to those kept of the page. Nothing is returned if none is new."""
    comparer = Comparer(book.catalog)
    new: dict[tuple[str, ...], Row] = {}
    for each in answered:
        if each.answer is False or any(
            check.agrees for check in comparer.checks(each.check.reading)
        ):
            row = each.row().model_copy(
                update={"kind": PROSE, "source": reading.source}
            )
            new.setdefault(_identity(row), row)
    old = kept.rows(f"{reading.slug}.prose")
    if new.keys() <= set(map(_identity, old)):
        return []
    # A later copy that states a fact again takes the place of the earlier one.
    restated = {
        (row.model, row.statement.path, row.statement.platform)
        for row in new.values()
        if not row.is_declined
    }
    stay = (
        row
        for row in old
        if row.source.rpartition("@")[2] >= reading.date
        or (row.model, row.statement.path, row.statement.platform) not in restated
    )
    rows = new | {_identity(row): row for row in stay}
    return [rows[key] for key in sorted(rows)]


def _identity(row: Row) -> tuple[str, ...]:
    statement = row.statement
    return (
        row.model,
        statement.path,
        str(statement.platform),
        str(statement.value),
        row.digest * row.is_declined,
    )
