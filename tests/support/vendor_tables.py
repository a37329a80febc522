"""Holds a rules package against the vendor's cells under spec/tables/.

It reads them with no code of `thinkspec verify`, and takes no expectation from the spec.
"""

import re
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

import thinkspec_rules
from thinkspec.update.checking.cells import run_cells

from .files import ROOT
from .specs import bundled_project

BATCH_BETA = "output-300k-2026-03-24"
# The first that a cell matches gives its meaning.
MEANINGS = {
    "400": "rejected",
    "obsoleto|deprecated": "deprecated",
    "desactivado|off": "off",
    "adapt|extend": "on",
}


def meaning_of(cell):
    """Return what a cell means, and the highest effort at which it is accepted."""
    meaning = next(
        each for words, each in MEANINGS.items() if re.search(words, cell, re.I)
    )
    cap = re.search(r"(\w+) (?:effort or below|o inferior)", cell)
    return meaning, cap and cap[1]


@cache
def _settled_otherwise():
    """The cells that a later source or a recorded conflict overrules, which `test` lists."""
    found = run_cells(bundled_project(), thinkspec_rules, [ROOT / "spec"]).outdated
    conflicts = bundled_project().catalog.conflicts.values()
    lost = [
        (each.lost.source.partition("@")[0], model)
        for each in conflicts
        if each.lost.value is not None
        for model in each.models
    ]
    return {(Path(each.file).stem, each.model) for each in found}.union(lost)


def markdown_tables(text):
    """Return each table as rows of plain cells, the header first."""
    tables, inside = [], False
    for token in MarkdownIt("commonmark").enable("table").parse(text):
        if token.type in ("table_open", "table_close"):
            inside = token.type == "table_open"
            tables += [[]] if inside else []
        elif token.type == "tr_open":
            tables[-1].append([])
        elif inside and token.type == "inline":
            tables[-1][-1].append("".join(each.content for each in token.children))
    return tables


def vendor_tables(page):
    tables = markdown_tables(
        (ROOT / "spec" / "tables" / f"{page}.md").read_text("utf-8")
    )
    return [
        [row for row in each if (page, model_id(row[0])) not in _settled_otherwise()]
        for each in tables
    ]


def model_id(name):
    return re.sub("[ .]", "-", name.lower())


def thinking_cells(page):
    """Yield the model, the column's thinking type (None for no field) and the cell."""
    header, *rows = vendor_tables(page)[0]
    types = [each.split('"')[1] if '"' in each else None for each in header[1:]]
    for name, *cells in rows:
        for kind, cell in zip(types, cells, strict=True):
            yield model_id(name), kind, cell


def output_cells(page):
    """Yield the model, its limit, and its batch ceiling or None."""
    for name, *cells in vendor_tables(page)[1][1:]:
        yield model_id(name), *(
            int(cell[:-1]) * 1000 if cell.endswith("K") else None for cell in cells
        )


def reading_cells():
    """Yield the reader, the writer and whether the first reads the second."""
    header, *rows = vendor_tables("preserved-thinking")[0]
    for writers, *cells in rows:
        for readers, cell in zip(header[1:], cells, strict=True):
            for reader in readers.removeprefix("To ").split(" or "):
                for writer in writers.split(" or "):
                    if ("preserved-thinking", model_id(reader)) in _settled_otherwise():
                        continue
                    yield model_id(reader), model_id(writer), cell == "✅"


def _request(model, **fields):
    return {
        "model": model,
        "max_tokens": 4096,
        "messages": [{"role": "user", "content": "Hi"}],
    } | fields


def thinking_faults(rules, model, kind, cell):
    meaning, highest = meaning_of(cell)
    thinking = {"type": kind} | ({"budget_tokens": 2048} if kind == "enabled" else {})
    efforts = [each.value for each in rules.Effort]
    for effort in [None, *efforts]:
        request = _request(model, **({"thinking": thinking} if kind else {}))
        accepted = meaning != "rejected"
        if effort:
            request["output_config"] = {"effort": effort}
            alone = rules.validate(_request(model, output_config={"effort": effort}))
            is_within = not highest or efforts.index(effort) <= efforts.index(highest)
            accepted = accepted and is_within and alone.verdict == "accepted"
        report = rules.validate(request)
        if report.verdict != ("accepted" if accepted else "rejected"):
            yield f"{kind} at {effort}: {report}"
        warned = any(each.path == "thinking.type" for each in report.warnings)
        if warned != (meaning == "deprecated"):
            yield f"{kind} at {effort}: deprecation"
    if not kind and rules.capabilities(model).thinks_by_default != (meaning == "on"):
        yield "the default"


def output_faults(rules, model, limit, ceiling):
    for context, most in [
        ({}, limit),
        ({"betas": [BATCH_BETA]}, limit),
        ({"endpoint": "batches"}, limit),
        ({"endpoint": "batches", "betas": [BATCH_BETA]}, ceiling or limit),
    ]:
        for tokens, verdict in [(most, "accepted"), (most + 1, "rejected")]:
            if (
                rules.validate(_request(model, max_tokens=tokens), **context).verdict
                != verdict
            ):
                yield f"max_tokens {tokens} with {context}"


def models_at_fault(rules):
    """Run every check of this module, and name the models that fail one."""
    thinking = {
        cell[0]
        for cell in thinking_cells("thinking")
        if any(thinking_faults(rules, *cell))
    }
    output = {
        cell[0] for cell in output_cells("thinking") if any(output_faults(rules, *cell))
    }
    return thinking | output
