"""Runs an import on a copy of the folder, so that nothing is written until all of it is known."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...common.cache import Cache
from ...spec.loading.folders import is_overlay, spec_files, top_file
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.facts import fact_sheet, open_core_facts
from ..claims import RELAYED, Reading
from ..diff import can_reject
from ..pages.watch import Watch
from ..sdk import SdkNews
from ..verify import Comparer, Difference, checks_of, compare, difference_of
from .given import Sources
from .models import Importer, overlay_header
from .proposals import Findings, Proposal, propose
from .recording import kept_texts
from .updating import in_the_writers_file, is_older, overrules, to_apply


@dataclass(frozen=True)
class Edit:
    model: str
    fact: str
    old: Any
    value: Any
    is_new_model: bool
    # Whether it can reject a request that passed.
    can_reject: bool


@dataclass
class Outcome:
    # By their paths inside the folder.
    files: dict[Path, bytes] = field(default_factory=dict)
    edits: list[Edit] = field(default_factory=list)
    proposals: list[Proposal] = field(default_factory=list)
    # For each drafted model, every fact that no table stated.
    drafts: dict[str, list[str]] = field(default_factory=dict)
    # For each model that the sources speak of, the core facts that it still lacks.
    open: dict[str, list[str]] = field(default_factory=dict)
    differences: list[Difference] = field(default_factory=list)
    # The keys of the differences in which the spec has the later source.
    older: set[str] = field(default_factory=set)
    # For each page that was on record, the lines that changed and may bear on a fact.
    unread: dict[str, list[int]] = field(default_factory=dict)


def run_import(
    folder: Path,
    sources: Sources,
    update: bool,
    answer: Callable[[Findings], None],
    cache: Cache,
) -> Outcome:
    """`answer` says yes or no to the statements that it wants to."""
    has_spec = folder.is_dir() and any(spec_files(folder))
    sources.read(folder if has_spec else None)
    with TemporaryDirectory() as temporary:
        copy = Path(temporary)
        kept = (
            path
            for name in ("tables", "pages")
            for path in folder.glob(f"{name}/*")
            if path.is_file()
        )
        for path in (
            *(path for _, path in (spec_files(folder) if has_spec else ())),
            *kept,
        ):
            target = copy / path.relative_to(folder)
            target.parent.mkdir(exist_ok=True)
            shutil.copyfile(path, target)
        return _Run(copy, sources, update).all_steps(answer, cache)


class _Run:
    def __init__(self, folder: Path, sources: Sources, update: bool) -> None:
        self._folder, self._sources, self._update = folder, sources, update
        self._before, self._outcome = sources.book.catalog, Outcome()

    @property
    def _catalog(self) -> Catalog:
        return self._sources.book.catalog

    def all_steps(self, answer: Callable[[Findings], None], cache: Cache) -> Outcome:
        sources, outcome = self._sources, self._outcome
        self._take_tables()
        sources.read_sentences()
        readings = sources.readings
        findings = propose(sources.book, readings, sources.kept)
        findings.drafted = set(outcome.drafts)
        answer(findings)
        self._take([each for each in findings.proposals if each.answer])
        comparer = Comparer(self._catalog)
        outcome.proposals = findings.proposals
        for each in findings.proposals:
            # A value that the spec cannot hold, such as a default that is not among the levels.
            if each.answer and not self._is_held(each, comparer):
                each.answer = None
        answered = [
            each
            for each in dict.fromkeys([*findings.proposals, *findings.statements])
            if each.answer is not None
        ]
        pending = [each for each in findings.proposals if each.answer is None]
        self._note_what_is_left(readings, findings, cache)
        texts = kept_texts(
            sources.book, sources.kept, sources.readings, answered, pending, cache
        )
        self._write(self._importer().copies(texts), read_again=False)
        outcome.edits = list(_edits(self._before, self._catalog))
        named = {name for each in readings for name in each.named}
        outcome.open = {
            name: facts
            for name, model in self._catalog.models.items()
            if (name in named or name in outcome.drafts)
            and model.lifecycle != "retired"
            if (facts := open_core_facts(self._catalog, name))
        }
        sources.readings = readings
        return outcome

    def _note_what_is_left(
        self, readings: list[Reading], findings: Findings, cache: Cache
    ) -> None:
        sources, outcome, catalog = self._sources, self._outcome, self._catalog
        kept = sources.kept.readings(sources.book)
        outcome.differences = compare(catalog, sources.readings, kept).differences
        checks = (
            each for each in checks_of(catalog, sources.readings) if not each.agrees
        )
        older = {
            difference_of(each, None).key
            for each in checks
            if is_older(catalog, each, kept)
        }
        outcome.older = older & {each.key for each in outcome.differences}
        read = {
            (each.quote.file, each.said.sentence.passage.line)
            for each in findings.statements
            if each.said and (each.answer is not None or each in findings.proposals)
        }
        for each in readings:
            digests = sources.kept.text("pages", each.slug)
            if digests and each.date >= sources.kept.date("pages", each.slug):
                changed = Watch(each, sources.book, cache).notice(digests).changed
                if lines := [
                    one.line for one in changed if (each.file, one.line) not in read
                ]:
                    outcome.unread[each.file] = lines

    @staticmethod
    def _is_held(proposal: Proposal, comparer: Comparer) -> bool:
        statement = proposal.check.statement
        return any(
            each.agrees
            for each in comparer.checks(proposal.check.reading)
            if each.statement == statement
        )

    def _importer(self, readings: Sequence[Reading] | None = None) -> Importer:
        return Importer(
            self._folder,
            self._sources.book,
            self._sources.readings if readings is None else readings,
        )

    def _take_tables(self) -> None:
        sources = self._sources
        if self._update:
            self._write(self._importer().effort_levels(is_overlay(self._folder)))
        self._draft(self._importer(), sources.news)
        checks = to_apply(
            self._catalog, sources.readings, sources.kept.readings(sources.book)
        )
        chosen = [
            each
            for each in checks
            if self._update
            or in_the_writers_file(each, self._catalog).model not in self._before.models
            if not (each.reading.kind == RELAYED and overrules(self._catalog, each))
        ]
        self._write(self._importer().edits(chosen))

    def _draft(self, importer: Importer, news: SdkNews | None = None) -> None:
        self._write(importer.models(news))
        self._outcome.drafts |= {
            path.stem: left for path, left in importer.drafts.items()
        }

    def _take(self, accepted: list[Proposal]) -> None:
        """Draft the models that only sentences name, and then write each accepted value."""
        dates = {each.file: each.date for each in self._sources.readings}
        # A fact cites the copy of its page, whatever the day of the entry that states it.
        checks = [
            replace(
                each.check,
                reading=replace(
                    each.check.reading, date=dates[each.check.reading.file]
                ),
            )
            for each in accepted
        ]
        readings = [each.reading for each in checks]
        self._draft(self._importer(readings))
        self._write(self._importer(readings).edits(checks))

    def _write(self, files: dict[Path, bytes], read_again: bool = True) -> None:
        if not files:
            return
        if top_file(self._folder, "spec") is None and is_overlay(self._folder):
            files = {self._folder / "spec.yaml": overlay_header()} | files
        for path, data in files.items():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
            self._outcome.files[path.relative_to(self._folder)] = data
        if read_again:
            self._sources.read(self._folder)


def _edits(old: Catalog, new: Catalog) -> Iterator[Edit]:
    """Yield what differs for each model, and then what differs further on single platforms."""
    for name in new.models:
        is_new, overall = name not in old.models, {}
        for platform in (None, *new.platforms):
            before = {} if is_new else fact_sheet(old, name, platform)
            for fact, value in fact_sheet(new, name, platform).items():
                was = before.get(fact)
                if platform is None:
                    overall[fact] = value
                elif is_new or value == overall.get(fact):
                    continue
                if value != was and not (
                    is_new and not _is_stated(new, name, fact, value)
                ):
                    path = f"{fact} on {platform}" if platform else fact
                    yield Edit(
                        name,
                        path,
                        was,
                        value,
                        is_new,
                        not is_new and can_reject(fact, was, value, new),
                    )


def _is_stated(catalog: Catalog, model_id: str, fact: str, value: Any) -> bool:
    """Tell a new model's facts from what holds wherever a file is silent."""
    entry = catalog.facts.models.get(fact)
    is_default = (value == [] and fact != "effort.levels") or (
        entry and entry.default == value
    )
    return (
        not is_default
        and fact != "reads.member_of"
        and fact.partition(".")[0] in catalog.models[model_id].sources
    )
