"""Turns what sentences state into proposals: values that are written only after a yes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...spec.attributes import DISPUTED
from ...spec.resolved.catalog import Catalog
from ...spec.resolved.facts import TYPES, fact_sheet, is_core
from ..claims import PROSE, RELAYED, Claim, Reading, Said, Sentence, Statement, Strength
from ..pages.model_names import NamedModel
from ..pages.passages import digest_of_text
from ..pages.phrases import Phrasebook
from ..recorded_pages import Kept, Row
from ..verify import Check, Comparer, checks_of
from .updating import is_older, overrules

_REFUSALS = frozenset(("is_refused", "refuses", "except"))


@dataclass(frozen=True)
class Quote:
    file: str
    line: int
    text: str
    value: Any = None


@dataclass(eq=False)
class Proposal:
    """One statement of a sentence, or of a probe that may not overrule by itself."""

    model: NamedModel
    check: Check
    text: str
    said: Said | None = None
    # The sources that say otherwise.
    against: list[Quote] = field(default_factory=list)
    # True or False once it has been answered.
    answer: bool | None = None

    @property
    def fact(self) -> str:
        statement = self.check.statement
        return (
            f"{statement.path} on {statement.platform}"
            if statement.platform
            else statement.path
        )

    @property
    def quote(self) -> Quote:
        check = self.check
        return Quote(check.reading.file, check.line, self.text, check.statement.value)

    def row(self) -> Row:
        return Row(
            model=self.model.id,
            statement=self.check.statement,
            source=self.check.reading.source,
            digest=digest_of_text(self.text),
            is_declined=self.answer is False,
        )


@dataclass
class Findings:
    """What the sentences of some pages come to."""

    # One for each value that differs from the spec.
    proposals: list[Proposal]
    # Every statement that counts, those that agree with the spec among them.
    statements: list[Proposal]
    # The models that this import has drafted.
    drafted: set[str] = field(default_factory=set)


def propose(book: Phrasebook, readings: Sequence[Reading], kept: Kept) -> Findings:
    catalog, earlier = book.catalog, kept.readings(book)
    slugs = {each.slug for each in readings}
    on_record = [
        each for each in checks_of(catalog, earlier) if each.reading.slug not in slugs
    ]
    cells = [
        Proposal(NamedModel(each.model, each.model, True), each, "a table's cell")
        for each in checks_of(catalog, readings)
        if each.reading.kind != RELAYED
    ]
    declined = {
        (row.model, _key(row.statement), row.digest)
        for slug in slugs
        for row in kept.rows(f"{slug}.prose")
        if row.is_declined
    }
    statements = [
        each
        for each in _strongest(list(_of_sentences(book, readings)), readings, book)
        if not each.check.conflict
        and (each.model.id, _key(each.check.statement), digest_of_text(each.text))
        not in declined
    ]
    by_model: dict[str, list[Proposal]] = defaultdict(list)
    for each in (*statements, *cells):
        by_model[each.model.id].append(each)
    proposals = []
    for each in statements:
        check = each.check
        if (
            check.agrees
            or not _may_change(each, catalog, earlier)
            or check.outranked_by(on_record)
        ):
            continue
        rivals = [
            o
            for o in by_model[each.model.id]
            if o.check.statement.contradicts(check.statement)
        ]
        if all(other.check.reading.rank <= check.reading.rank for other in rivals):
            equal = (o for o in rivals if o.check.reading.rank == check.reading.rank)
            each.against = list(
                {repr(o.quote.value): o.quote for o in list(equal)[::-1]}.values()
            )
            proposals.append(each)
    proposals = _without_repeats(proposals)
    proposals = [each for each in proposals if _differs_there(each, proposals)]
    return Findings([*proposals, *_of_relayed_probes(catalog, readings)], statements)


def _key(statement: Statement) -> str:
    return f"{statement.path} {statement.platform} {statement.value}"


def _of_sentences(book: Phrasebook, readings: Sequence[Reading]) -> Iterator[Proposal]:
    catalog, comparer = book.catalog, Comparer(book.catalog)
    retired = {
        model for each in readings for model in each.retired
    } - catalog.models.keys()
    for reading in readings:
        for said in (
            each for one in reading.said for each in _copied(one, catalog, readings)
        ):
            line, statement = said.sentence.line, said.statement
            # An entry of the release notes is as old as its heading says.
            date = min(said.sentence.date or reading.date, reading.date)
            source = replace(
                reading,
                kind=PROSE,
                date=date,
                claims=[Claim((said.model,), (statement,), line)],
            )
            of_a_new_model = Check(
                source,
                line,
                said.model.id,
                statement,
                statement.path,
                None,
                False,
                None,
            )
            if said.model.id not in retired:
                check = next(comparer.checks(source), of_a_new_model)
                yield Proposal(said.model, check, said.sentence.text, said)


def _copied(
    said: Said, catalog: Catalog, readings: Sequence[Reading]
) -> Iterator[Said]:
    """Give "the same as on X" the values of X: those of the spec, or else those just read."""
    if not said.like:
        yield said
        return
    start = f"{said.statement.fact}."
    sheet = fact_sheet(catalog, said.like.id) if said.like.id in catalog.models else {}
    held = [Statement(k, v) for k, v in sheet.items() if v not in (None, DISPUTED)]
    read = (
        each.statement
        for reading in readings
        for each in reading.said
        if each.model.id == said.like.id
        and each.strength
        and not (each.like or each.statement.platform)
        if sheet.get(each.statement.fact) is None
    )
    for each in (*held, *read):
        if f"{each.fact}.".startswith(start) and is_core(catalog, each.fact):
            yield replace(
                said, statement=replace(each, platform=said.statement.platform)
            )


def _strongest(
    statements: list[Proposal], readings: Sequence[Reading], book: Phrasebook
) -> list[Proposal]:
    """Leave out a weak statement where another sentence speaks of the model and the fact."""
    strong = [each for each in statements if each.said and each.said.strength]
    stated = {(each.model.id, each.fact) for each in strong}
    understood = {(each.model.id, each.text) for each in strong}
    unread: dict[str, list[Sentence]] = defaultdict(list)
    for sentence in (each for reading in readings for each in reading.sentences):
        for model, strength in sentence.scope.items():
            if strength and (model, sentence.text) not in understood:
                unread[model].append(sentence)

    def is_overshadowed(weak: Proposal) -> bool:
        topic = book.topic_of(weak.check.fact)
        signs = {"default"} if "default" in weak.fact else _REFUSALS
        return (weak.model.id, weak.fact) in stated or any(
            each.terms & topic
            and each.terms & signs
            and not each.terms & {"advice", "with"}
            for each in unread[weak.model.id]
        )

    weak = (each for each in statements if each.said and not each.said.strength)
    return [*strong, *(each for each in weak if not is_overshadowed(each))]


def _may_change(each: Proposal, catalog: Catalog, kept: Sequence[Reading]) -> bool:
    """Only a sentence that could know of a model changes a value that the model has."""
    said, check = each.said, each.check
    assert said
    ids = [
        said.model.id,
        *([said.statement.writer.id] if said.statement.writer else []),
    ]
    if said.strength < Strength.NAMED and any(
        name not in catalog.models or catalog.models[name].lifecycle == "retired"
        for name in ids
    ):
        return (
            not said.statement.writer
            and said.model.id not in catalog.models
            and _is_named(said, check.reading)
        )
    if check.model not in catalog.models:
        return True
    if check.held is None:
        # One refused level says nothing of the others.
        is_member = check.fact.startswith("effort.levels.")
        return not (is_member or is_older(catalog, check, kept))
    is_known = (
        said.strength > Strength.WEAK
        and not said.like
        and {*ids} <= check.reading.named
    )
    return is_known and check.held != DISPUTED and not is_older(catalog, check, kept)


def _is_named(said: Said, reading: Reading) -> bool:
    """A range takes in a model that the spec lacks only if a sentence states something of it."""
    return any(
        each.model == said.model and each.strength == Strength.NAMED
        for each in reading.said
    )


def _without_repeats(proposals: list[Proposal]) -> list[Proposal]:
    """Keep the plainest sentence for each value, and no value that another one includes."""

    def plainness(each: Proposal) -> tuple[Any, ...]:
        assert each.said
        sentence, version = each.said.sentence, each.model.name.partition(" ")[2]
        is_heading = sentence.passage.headings[-1:] == (sentence.passage.text,)
        return (
            len(each.check.statement.silent_on),
            bool(each.said.like),
            -each.said.strength,
            is_heading,
            version not in each.text,
            "400" not in each.text,
            len(each.text),
        )

    chosen: dict[tuple[str, str], list[Proposal]] = defaultdict(list)
    for each in sorted(proposals, key=plainness):
        statement, others = each.check.statement, chosen[each.model.id, each.fact]
        is_type = statement.fact.startswith(TYPES)
        values = [o.check.statement.value for o in others]
        if statement.value not in (
            map(statement.blurred, values) if is_type else values
        ):
            others.append(each)
    return [each for key in sorted(chosen) for each in chosen[key]]


def _differs_there(each: Proposal, proposals: list[Proposal]) -> bool:
    """A platform gets a value of its own only where the model is known to have another."""
    statement = each.check.statement
    if not statement.platform:
        return True
    everywhere = replace(statement, platform=None)
    overall = [
        o.check.statement
        for o in proposals
        if o.model == each.model and o.fact == statement.path
    ]
    return (
        any(map(everywhere.contradicts, overall))
        if overall
        else each.check.held is not None
    )


def _of_relayed_probes(
    catalog: Catalog, readings: Sequence[Reading]
) -> Iterator[Proposal]:
    for reading in (each for each in readings if each.kind == RELAYED):
        texts = {each.line: each.text for each in reading.claims}
        for check in checks_of(catalog, [reading]):
            if not (check.agrees or check.conflict) and overrules(catalog, check):
                model = NamedModel(check.model, catalog.models[check.model].name, True)
                yield Proposal(model, check, texts[check.line])
