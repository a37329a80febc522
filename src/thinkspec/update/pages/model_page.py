"""Reads a model's own page, whose tables give a label and a value in each row."""

from ..claims import Reading
from .model_names import NamedModel
from .phrases import Phrasebook, words
from .reading import Cell, PageTable
from .vendor_tables import is_fact_column, read_table


def read_model_table(
    table: PageTable, model: NamedModel, book: Phrasebook, reading: Reading
) -> None:
    """What has no known label is left to be noticed as a passage."""
    if book.column(table.header[0].text) == "model":
        turned = table.transposed()
        header, rows = turned.header, turned.rows
    elif len(table.header) == 2:
        line = table.header[0].line
        header, rows = [Cell("Model", line), Cell(model.name, line)], table.rows
    else:
        reading.passed_over.append(table.header[0].line)
        return
    kept = []
    for label, *values in rows:
        heading = book.model_page_rows.get(words(label.text), label.text)
        if is_fact_column(heading, book):
            kept.append([Cell(heading, label.line), *values])
            reading.cells_read.add(label)
    if kept:
        read_table(PageTable(header, kept, table.footnotes).transposed(), book, reading)
