"""Plans what `thinkspec import` writes into a spec folder."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...common.errors import InputError
from ...common.files import read_bytes, read_text
from ...common.limits import PAGE_BYTES, SPEC_FILE_BYTES
from ...common.yaml_input import parse_yaml, yaml_block
from ..spec.formats.shared_files import FORMAT, URL
from ..spec.loading.folders import top_file
from .claims import Reading
from .draft import Draft, write_draft, yaml_text
from .phrases import Phrasebook
from .sdk import SdkNews, beta_entries, shape_entries
from .snapshot import snapshot, snapshot_date


@dataclass
class Import:
    """The files to write, in an order that leaves a valid spec at each step."""

    files: dict[Path, bytes] = field(default_factory=dict)
    # For each drafted file, the facts that are left to look up.
    drafts: dict[Path, list[str]] = field(default_factory=dict)


def source_id(reading: Reading, date: str | None) -> str:
    """Date a source by the flag, else by its file's name, else by today."""
    in_name = re.search(r"\d{4}-\d\d-\d\d", Path(reading.file).name)
    return (
        f"{reading.slug}@{date or (in_name[0] if in_name else datetime.date.today())}"
    )


def plan_import(
    readings: Sequence[Reading],
    folder: Path,
    book: Phrasebook,
    date: str | None,
    news: SdkNews | None = None,
) -> Import:
    catalog, result = book.catalog, Import()
    dated = [(source_id(reading, date), reading) for reading in readings]
    dated.sort(key=lambda each: each[0].partition("@")[2])
    drafts = _drafts(dated)
    tables: dict[Path, bytes] = {}
    cited = {
        source for draft in drafts for each in draft.sources.values() for source in each
    }
    for source, reading in dated:
        path = folder / "tables" / f"{reading.slug}.md"
        kept = read_text(path, PAGE_BYTES) if path.is_file() else ""
        if (reading.tables or reading.supported_models) and snapshot_date(
            kept
        ) <= source.partition("@")[2]:
            cited.add(source)
            if (text := snapshot(reading, source, book)) != kept:
                tables[path] = text.encode()
    sdk_source = source_id(news.reading, date) if news and any(news.lacking()) else ""
    cited.add(sdk_source)
    new_sources = {
        s: reading for s, reading in dated if s in cited and s not in catalog.sources
    }
    if new_sources:
        path = top_file(folder, "sources") or folder / "sources.yaml"
        result.files[path] = _with_sources(path, new_sources)
    model_ids = {*catalog.models, *(draft.model.id for draft in drafts)}
    for draft in drafts:
        path = folder / "models" / f"{draft.model.id}.yaml"
        if path.exists():
            raise InputError(f"{path}: exists, and is not replaced")
        first_source = next(iter(draft.sources.values()))[0]
        text, result.drafts[path] = write_draft(draft, catalog, model_ids, first_source)
        result.files[path] = text.encode()
    if news and news.betas:
        path = top_file(folder, "betas") or folder / "betas.yaml"
        result.files[path] = _appended(path, beta_entries(news, sdk_source), news.betas)
    if news and news.fields:
        path = folder / "shapes" / f"{sdk_source.replace('@', '-')}.yaml"
        if path.exists():
            raise InputError(f"{path}: exists, and is not replaced")
        text = yaml_block(shape_entries(news))
        header = f"# Drafted from {sdk_source}. Look up the type of each field.\n"
        result.files[path] = (header + text).encode()
    result.files |= tables
    return result


def overlay_header() -> bytes:
    return f"format: {FORMAT}\noverlay: true\n".encode()


def _drafts(dated: list[tuple[str, Reading]]) -> list[Draft]:
    retired = {model for _, reading in dated for model in reading.retired}
    drafts: dict[str, Draft] = {}
    for source, reading in dated:
        for claim in reading.claims:
            writers = [each.writer for each in claim.statements if each.writer]
            for model in (*claim.models, *writers):
                if not model.known and model.id not in retired:
                    draft = drafts.setdefault(model.id, Draft(model))
                    draft.sources.setdefault("name", [source])
                    for statement in claim.statements if model in claim.models else ():
                        draft.add(statement, source)
    for model_id, draft in drafts.items():
        cells = (cell for _, reading in dated for cell in reading.unread)
        draft.unread = [
            cell.heading for cell in cells if cell.model in (None, model_id)
        ]
    return list(drafts.values())


def _with_sources(path: Path, sources: dict[str, Reading]) -> bytes:
    lines = []
    for source, reading in sources.items():
        lines += [f"{source}:", f"  title: {yaml_text(reading.title[:200])}"]
        if reading.url and re.fullmatch(URL, reading.url):
            lines.append(f"  url: {reading.url}")
    return _appended(path, lines, list(sources))


def _appended(path: Path, lines: list[str], keys: list[str]) -> bytes:
    """Append entries as text, so that the file keeps its comments and layout."""
    old = bytes(read_bytes(path, SPEC_FILE_BYTES)) if path.exists() else b""
    lines = ([""] if old.endswith(b"\n") else ["", ""] if old else []) + lines
    new = old + ("\r\n" if b"\r\n" in old else "\n").join([*lines, ""]).encode()
    try:
        (document,) = parse_yaml(new.decode("utf-8-sig"), str(path))
        appended = document.value.keys() >= set(keys)
    except (ValueError, AttributeError):
        appended = False
    if not appended:
        entries = "\n".join(lines)
        raise InputError(
            f"{path}: cannot append to this layout; add this yourself:{entries}"
        )
    return new
