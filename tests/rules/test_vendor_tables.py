"""The generated validator and tables against the cells of the vendor's tables."""

import pytest

import thinkspec_rules

from ..support import vendor_tables as vendor
from ..support.files import GENERATED

PAGES = ["thinking-es", "thinking"]
THINKING = [cell for page in PAGES for cell in vendor.thinking_cells(page)]
OUTPUT = [cell for page in PAGES for cell in vendor.output_cells(page)]


def published(name):
    text = (GENERATED / "docs" / f"{name}.md").read_text("utf-8")
    (header, *rows), (_, *retired) = vendor.markdown_tables(text)
    rows += retired
    # A raised digit marks what differs on a platform.
    rows = [[cell.rstrip(" ⁰¹²³⁴⁵⁶⁷⁸⁹") for cell in row] for row in rows]
    return {
        vendor.model_id(row[0]): dict(zip(header, row, strict=True)) for row in rows
    }


def test_no_cell_is_lost_on_the_way():
    assert len(list(vendor.thinking_cells("thinking-es"))) == 5 * len(
        list(vendor.output_cells("thinking-es"))
    )
    assert len(list(vendor.output_cells("thinking-es"))) > 5


@pytest.mark.parametrize("model, kind, cell", THINKING)
def test_thinking_cell_at_every_effort(model, kind, cell):
    assert not list(vendor.thinking_faults(thinkspec_rules, model, kind, cell))


@pytest.mark.parametrize("model, limit, ceiling", OUTPUT)
def test_output_limit_and_one_past_it(model, limit, ceiling):
    assert not list(vendor.output_faults(thinkspec_rules, model, limit, ceiling))


def test_who_reads_whose_thinking():
    cells = list(vendor.reading_cells())
    assert len(cells) >= 20
    assert [(r, w, thinkspec_rules.can_read(r, w)) for r, w, _ in cells] == cells


def test_published_thinking_table():
    table = published("thinking")
    for model, kind, cell in THINKING:
        meaning, highest = vendor.meaning_of(cell)
        if kind is None:
            default = "adaptive" if meaning == "on" else "disabled"
            assert table[model]["No thinking field"] == default
        else:
            support = "accepted" if meaning in ("on", "off") else meaning
            cap = f" up to {highest}" if highest else ""
            assert table[model][f'Thinking "{kind}"'] == support + cap


def test_published_output_table():
    table = published("output")
    for model, limit, ceiling in OUTPUT:
        assert table[model]["Output limit"] == f"{limit:,}"
        assert table[model]["Batch ceiling (beta)"] == (
            f"{ceiling:,}" if ceiling else "none"
        )


def test_published_readability_table():
    table = published("readability")
    for reader, writer, reads in vendor.reading_cells():
        read = table[reader]["Reads the thinking of"].split(", ")
        assert (table[writer]["Reader"].removeprefix("Claude ") in read) == reads
