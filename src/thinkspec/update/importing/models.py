"""Plans what `thinkspec import` writes into a spec folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from ...common.errors import InputError
from ...common.files import read_bytes
from ...common.limits import SPEC_FILE_BYTES
from ...common.yaml_input import parse_yaml, yaml_block
from ...spec.formats.shared_files import FORMAT, URL
from ...spec.loading.folders import top_file, yaml_files
from ..claims import Reading, Statement
from ..pages.phrases import Phrasebook
from ..sdk import SdkNews, beta_entries, shape_entries
from ..verify import Check
from .draft import Draft, write_draft
from .editing import as_saved, edited, text_of
from .stated_values import StatedValues
from .updating import in_the_writers_file, update
from .yaml_text import with_value, yaml_text


@dataclass
class Importer:
    """Each step returns the files to write, in an order that leaves a valid spec."""

    folder: Path
    book: Phrasebook
    readings: Sequence[Reading]
    # For each drafted file, the facts left to look up.
    drafts: dict[Path, list[str]] = field(default_factory=dict)

    def effort_levels(self, is_overlay: bool) -> dict[Path, bytes]:
        """Declare the levels that a page adds, each at the rank that the page gives it."""
        path = top_file(self.folder, "api") or self.folder / "api.yaml"
        levels, new, cited = list(self.book.catalog.efforts), {}, set()
        for reading in self.readings:
            for below, level in zip(
                ["", *reading.efforts], reading.efforts, strict=False
            ):
                if level not in levels:
                    levels.insert(levels.index(below) + 1 if below else 0, level)
                    new[level] = {"source": reading.source}
                    cited.add(reading.source)

        def edit(text: str) -> str:
            own = next((each.value or {} for each in parse_yaml(text, str(path))), {})
            for below, level in zip(["", *levels], levels, strict=False):
                # An overlay sets the ranks only if it lists every level.
                if level in new or (is_overlay and level not in own.get("efforts", ())):
                    text = with_value(
                        text, ["efforts", level], new.get(level, {}), below
                    )
            return text

        return self._sources(cited) | {path: edited(path, edit)} if new else {}

    def models(self, news: SdkNews | None) -> dict[Path, bytes]:
        """Draft each new model, and what the SDK adds."""
        drafts = self._drafts()
        files: dict[Path, bytes] = {}
        model_ids = {*self.book.catalog.models, *(each.model.id for each in drafts)}
        for draft in drafts:
            path = _new_file(self.folder / "models" / f"{draft.model.id}.yaml")
            text, self.drafts[path] = write_draft(draft, model_ids)
            files[path] = text.encode()
        written = b"".join(files.values()).decode()
        cited = {each.source for each in self.readings if each.source in written}
        if news and news.betas:
            path = top_file(self.folder, "betas") or self.folder / "betas.yaml"
            files[path] = _appended(
                path, beta_entries(news, news.reading.source), news.betas
            )
            cited.add(news.reading.source)
        if news and news.fields:
            source = news.reading.source
            path = _new_file(
                self.folder / "shapes" / f"{source.replace('@', '-')}.yaml"
            )
            header = f"# Drafted from {source}. Look up the type of each field.\n"
            files[path] = (header + yaml_block(shape_entries(news))).encode()
            cited.add(source)
        return self._sources(cited) | files

    def edits(self, checks: Sequence[Check]) -> dict[Path, bytes]:
        """Edit the models' files to say what these statements do."""
        catalog, cited = self.book.catalog, set()
        files: dict[Path, bytes] = {}
        checks = [in_the_writers_file(each, catalog) for each in checks]
        paths = {each.stem.lower(): each for each in yaml_files(self.folder / "models")}
        for model in dict.fromkeys(each.model for each in checks):
            path = paths.get(model, self.folder / "models" / f"{model}.yaml")
            own = [each for each in checks if each.model == model]
            result = update(text_of(path), catalog, own, set(catalog.models))
            if result.facts:
                files[path] = as_saved(path, result.text)
                cited |= result.sources
        return self._sources(cited) | files

    def copies(self, texts: dict[Path, str]) -> dict[Path, bytes]:
        """Write what is kept of the sources, and name each source that it cites."""
        cited = {
            each.source
            for each in self.readings
            if any(each.source in text for text in texts.values())
        }
        return self._sources(cited) | {
            self.folder / k: v.encode() for k, v in texts.items()
        }

    def _sources(self, cited: set[str]) -> dict[Path, bytes]:
        new = cited - self.book.catalog.sources.keys()
        path = top_file(self.folder, "sources") or self.folder / "sources.yaml"
        readings = {each.source: each for each in self.readings if each.source in new}
        return {path: _with_sources(path, readings)} if new else {}

    def _drafts(self) -> list[Draft]:
        retired = {model for reading in self.readings for model in reading.retired}
        drafts: dict[str, Draft] = {}
        stated: dict[str, list[tuple[Statement, Reading]]] = {}
        for reading in sorted(self.readings, key=lambda each: each.rank):
            for claim in reading.claims:
                writers = [each.writer for each in claim.statements if each.writer]
                for model in (*claim.models, *writers):
                    if (
                        model.id not in self.book.catalog.models
                        and model.id not in retired
                    ):
                        drafts.setdefault(
                            model.id, Draft(model, StatedValues(self.book.catalog))
                        )
                for model, statement in product(claim.models, claim.statements):
                    # What holds on one platform is added once the model is there.
                    if model.id in drafts and not statement.platform:
                        stated.setdefault(model.id, []).append((statement, reading))
        for model_id, draft in drafts.items():
            own = stated.get(model_id, [])
            for statement, reading in own:
                # Where sources of one day disagree, the fact stays open.
                if not any(
                    other.rank >= reading.rank and each.contradicts(statement)
                    for each, other in own
                ):
                    draft.stated.add(statement, reading)
            cells = (cell for reading in self.readings for cell in reading.unread)
            draft.unread = [cell for cell in cells if cell.model in (None, model_id)]
        return list(drafts.values())


def _new_file(path: Path) -> Path:
    if path.exists():
        raise InputError(f"{path}: exists, and is not replaced")
    return path


def overlay_header() -> bytes:
    return f"format: {FORMAT}\noverlay: true\n".encode()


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
