"""Finds the capability tables of a page by what they hold, and reads every cell."""

from contextlib import suppress

from ...spec.resolved.facts import TYPES
from ..claims import PARTIAL, UNNAMED, Claim, Reading, Statement, UnreadCell
from .cells import TYPE_MEANINGS, CellReader, effort_locks
from .model_names import NamedModel, model_named, models_named, name_parts
from .phrases import Phrasebook, Unreadable, without_notes
from .reading import Cell, PageTable

_MODEL_COLUMNS = ("model", "former_model")
_IGNORED_COLUMNS = (
    "ignored",
    "platforms",
    "tool_versions",
    "advisors",
    "feature",
    "effort_level",
)
_READER = "reader"
_TELLING_MEANINGS = ("adaptive", "manual", "rejected", "yes")


def is_fact_column(heading: str, book: Phrasebook) -> bool:
    kinds = _TableReader(
        PageTable([Cell(heading, 0)], [], {}), book, Reading("", "", "")
    ).kinds
    return kinds[0] not in (None, *_MODEL_COLUMNS, *_IGNORED_COLUMNS)


def read_table(table: PageTable, book: Phrasebook, reading: Reading) -> None:
    """Add a table's claims. Its models may run down a column or along the header."""
    upright = _TableReader(table, book, reading)
    turned = _TableReader(table.transposed(), book, reading)
    is_turned = turned.model_column == 0 and turned.names_a_model()
    readers = [upright, turned] if is_turned else [upright]
    readers = [
        each for each in readers if each.model_column is not None and each.table.rows
    ]
    chosen = [each for each in readers if each.has_known_heading()] or [
        each for each in readers if each.looks_familiar()
    ]
    if not chosen:
        reading.passed_over.append(table.header[0].line)
        return
    chosen[0].read()
    kept = chosen[0].without_ignored_columns()
    reading.tables.append(kept if chosen[0] is upright else kept.transposed())


class _TableReader:
    def __init__(self, table: PageTable, book: Phrasebook, reading: Reading) -> None:
        self.table, self.book, self.reading = table, book, reading
        self.kinds = [self._kind(cell.text) for cell in table.header]
        if "platforms" in self.kinds:
            # There the status is that of a feature, not of the models.
            self.kinds = [
                "ignored" if kind == "status" else kind for kind in self.kinds
            ]
        self.model_column = self._model_column()
        self.columns = [
            index
            for index, kind in enumerate(self.kinds)
            if index != self.model_column and kind not in _IGNORED_COLUMNS
        ]

    def _models(self, text: str) -> list[NamedModel]:
        return models_named(text, self.book, self.table.footnotes)

    def _readers(self, heading: str) -> list[NamedModel]:
        for prefix in self.book.reader_prefixes:
            if heading.lower().startswith(f"{prefix.lower()} "):
                return self._models(heading[len(prefix) :].strip())
        return []

    def _kind(self, heading: str) -> str | None:
        if column := self.book.column(heading):
            return column
        if self._readers(heading):
            return _READER
        phrases = [
            p
            for p in self.book.phrases(without_notes(heading))
            if p.meaning != "number"
        ]
        by_meaning = {meaning: name for name, meaning in TYPE_MEANINGS.items()} | {
            "off": "disabled"
        }
        types = self.book.catalog.thinking_types
        names = {
            (
                name
                if (name := each.text.replace(" ", "_")) in types
                else by_meaning.get(each.meaning)
            )
            for each in phrases
        }
        return TYPES + name if len(names) == 1 and (name := names.pop() or "") else None

    def _model_column(self) -> int | None:
        rows = self.table.rows
        named = [
            index for index, kind in enumerate(self.kinds) if kind in _MODEL_COLUMNS
        ]
        if named or not rows:
            return named[0] if named else None
        for index, kind in enumerate(self.kinds):
            if kind in (None, "ignored", "api_id", "model_id"):
                models = [self._models(row[index].text) for row in rows[:50]]
                if 2 * sum(
                    any(model.known for model in each) for each in models
                ) >= len(models):
                    return index
        return None

    def names_a_model(self) -> bool:
        return any(self._models(row[0].text) for row in self.table.rows)

    def has_known_heading(self) -> bool:
        return any(
            self.kinds[index] not in (None, *_MODEL_COLUMNS) for index in self.columns
        )

    def looks_familiar(self) -> bool:
        """It has models as headings too, or cells in the words of a capability table."""
        texts = [row[index].text for row in self.table.rows for index in self.columns]
        if any(self._models(self.table.header[index].text) for index in self.columns):
            return True
        return 2 * sum(map(self._is_telling, texts)) > len(texts)

    def _is_telling(self, text: str) -> bool:
        with suppress(Unreadable):
            return bool(self.book.token_count(text))
        meanings = {each.meaning for each in self.book.phrases(text)}
        return len(text) < 60 and not meanings.isdisjoint(_TELLING_MEANINGS)

    def without_ignored_columns(self) -> PageTable:
        kept = [
            i
            for i in range(len(self.kinds))
            if i == self.model_column or i in self.columns
        ]
        header, *rows = (
            [row[i] for i in kept] for row in (self.table.header, *self.table.rows)
        )
        return PageTable(header, rows, self.table.footnotes)

    def read(self) -> None:
        assert self.model_column is not None
        readers = {index: self._cell_reader(index) for index in self.columns}
        for index in self.columns:
            if self.kinds[index] in (None, *_MODEL_COLUMNS):
                heading = self.table.header[index]
                self._unread(None, "a heading", heading)
                del readers[index]
        for row in self.table.rows:
            name = row[self.model_column]
            models = self._row_models(name.text)
            if not models:
                # A row that holds only a label divides the table into parts.
                if any(cell.text for cell in row if cell is not name):
                    self._unread(None, "a model's name", name)
                continue
            if self.kinds[self.model_column] == "former_model":
                self.reading.retired.update(model.id for model in models)
            for index, reader in readers.items():
                try:
                    self._read_cell(models, index, row[index], reader)
                except Unreadable:
                    self._unread(
                        models[0].id, self.table.header[index].text, row[index]
                    )

    def _cell_reader(self, index: int) -> CellReader:
        phrases = (
            each
            for row in self.table.rows
            for each in self.book.phrases(row[index].text)
        )
        deprecation = any(each.meaning == "deprecated" for each in phrases)
        return CellReader(self.book, self.table.footnotes, deprecation)

    def _unread(self, model: str | None, heading: str, cell: Cell) -> None:
        self.reading.unread.append(UnreadCell(model, heading, cell.text, cell.line))

    def _row_models(self, text: str) -> list[NamedModel]:
        if "reads_only_from" in self.kinds:
            with suppress(Unreadable):
                return self._model_list(text, [], [])
        return self._models(text)

    def _read_cell(
        self, models: list[NamedModel], index: int, cell: Cell, reader: CellReader
    ) -> None:
        kind = self.kinds[index] or ""
        if kind == _READER:
            answer = reader.reads(cell.text)
            statements = tuple(
                Statement("reads", answer, writer=writer) for writer in models
            )
            models = self._readers(self.table.header[index].text)
        elif kind == "reads_only_from":
            statements = self._reads_only_from(models, cell.text)
        else:
            statements = reader.read(kind, cell.text)
            self._read_locks(models, statements, cell)
        if Statement("lifecycle.status", "retired") in statements:
            self.reading.retired.update(model.id for model in models)
        self.reading.claims.append(Claim(tuple(models), statements, cell.line))

    def _read_locks(
        self, models: list[NamedModel], statements: tuple[Statement, ...], cell: Cell
    ) -> None:
        """The footnote that caps a type's effort may also say that it cannot change."""
        capped = [
            each.fact.removeprefix(TYPES)
            for each in statements
            if " up to " in str(each.value)
        ]
        marks = (
            each.text
            for each in self.book.phrases(cell.text)
            if each.meaning == "number"
        )
        for mark in marks if capped else ():
            for named in effort_locks(self.table.footnotes.get(mark, ""), self.book):
                ids = {each.id for each in named or models}
                if meant := tuple(each for each in models if each.id in ids):
                    lock = Statement("thinking.effort_locked", capped, PARTIAL)
                    self.reading.claims.append(Claim(meant, (lock,), cell.line))

    def _reads_only_from(
        self, readers: list[NamedModel], text: str
    ) -> tuple[Statement, ...]:
        first_row = self._row_models(self.table.rows[0][self.model_column or 0].text)
        writers = self._model_list(text, readers, first_row)
        others = [
            NamedModel(model.id, model.name, True)
            for model in self.book.catalog.models.values()
            if all(model.id != each.id for each in (*writers, *readers))
        ]
        return tuple(
            Statement(
                "reads", each in writers, () if each in writers else UNNAMED, each
            )
            for each in (*writers, *others)
        )

    def _model_list(
        self, text: str, own: list[NamedModel], first_row: list[NamedModel]
    ) -> list[NamedModel]:
        """Read names mixed with phrases such as "each other" or "and earlier models"."""
        catalog = self.book.catalog
        meanings = {each.meaning for each in self.book.phrases(text)}
        models: list[NamedModel] = []
        for part in name_parts(text, self.book):
            first = next(iter(self.book.phrases(part)), None)
            if model := model_named(part, self.book, self.table.footnotes):
                models.append(model)
            elif first and first.meaning in ("each_other", "itself", "first_row"):
                if not (meant := first_row if first.meaning == "first_row" else own):
                    raise Unreadable
                models += meant
            elif "earlier_models" in meanings:
                # The phrase ends the list. The spec's group says which models it means.
                groups = {
                    catalog.models[each.id].group for each in models if each.known
                } - {None}
                members = (
                    each for each in catalog.models.values() if each.group in groups
                )
                models += [NamedModel(each.id, each.name, True) for each in members]
                break
            else:
                raise Unreadable
        if not models:
            raise Unreadable
        return list(dict.fromkeys(models))
