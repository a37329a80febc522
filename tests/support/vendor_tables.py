"""Holds a rules package against the vendor's cells under spec/tables/.

It shares no code with `thinkspec verify` and takes no expectation from the spec.
"""

import re

from markdown_it import MarkdownIt

from .files import ROOT

EFFORTS = ["low", "medium", "high", "xhigh", "max"]
BATCH_BETA = "output-300k-2026-03-24"
# For each wording: what the cell means, and the highest effort at which it is accepted.
MEANINGS = {
    "Error 400": ("rejected", None),
    "400 error": ("rejected", None),
    "Pensamiento adaptativo": ("on", "max"),
    "Adaptive thinking": ("on", "max"),
    "Pensamiento extendido": ("on", "max"),
    "Extended thinking": ("on", "max"),
    "Pensamiento extendido (obsoleto)": ("deprecated", "max"),
    "Extended thinking (deprecated)": ("deprecated", "max"),
    "Pensamiento desactivado": ("off", "max"),
    "Thinking off": ("off", "max"),
    "Pensamiento desactivado con esfuerzo high o inferior": ("off", "high"),
    "Thinking off at high effort or below": ("off", "high"),
    "Pensamiento inicial desactivado con esfuerzo high o inferior": ("off", "high"),
    "Up-front thinking off at high effort or below": ("off", "high"),
}
# From the vendor's effort page, which has prose instead of a table. The rest take all.
FEWER_EFFORTS = {
    "claude-mythos-preview": ["low", "medium", "high", "max"],
    "claude-opus-4-6": ["low", "medium", "high", "max"],
    "claude-sonnet-4-6": ["low", "medium", "high", "max"],
    "claude-opus-4-5": ["low", "medium", "high"],
    "claude-sonnet-4-5": [],
    "claude-haiku-4-5": [],
}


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
    return markdown_tables((ROOT / "spec" / "tables" / f"{page}.md").read_text("utf-8"))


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
                    yield model_id(reader), model_id(writer), cell == "✅"


def _request(model, **fields):
    return {
        "model": model,
        "max_tokens": 4096,
        "messages": [{"role": "user", "content": "Hi"}],
    } | fields


def thinking_faults(rules, model, kind, cell):
    meaning, highest = MEANINGS[cell]
    thinking = {"type": kind} | ({"budget_tokens": 2048} if kind == "enabled" else {})
    for effort in [None, *EFFORTS]:
        request = _request(model, **({"thinking": thinking} if kind else {}))
        accepted = meaning != "rejected"
        if effort:
            request["output_config"] = {"effort": effort}
            accepted = (
                accepted
                and effort in FEWER_EFFORTS.get(model, EFFORTS)
                and EFFORTS.index(effort) <= EFFORTS.index(highest)
            )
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
