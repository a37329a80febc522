"""Reads spec folders into one tree of plain values, with overlays laid over the base."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...common import bundled
from ...common.cache import Cache, tool_version
from ...common.errors import InputError
from ...common.files import TooLarge, read_text
from ...common.limits import SPEC_FILE_BYTES
from ...common.yaml_input import Document, Location, YamlError, parse_yaml
from ..formats.base import OVERLAY_SOURCE
from ..formats.shared_files import FORMAT
from ..migrations import retired_facts
from ..problems import Problems, allowed
from .drafts import drop_blank_sections, yield_to_later_spec
from .sets import add_thinking_sets, by_single_platforms, extend_sets, write_out_sets
from .tools import add_tools
from .versions import version_of

SINGLE_FILES = (
    "spec",
    "api",
    "sources",
    "betas",
    "platforms",
    "conflicts",
    "facts",
    "places",
    "converse",
    "errors",
    "sets",
    "tools",
    "terms",
    "tallies",
    "probes",
    "edits",
    "changes",
)
# Formats 1 and 2 have these as keys of api.yaml, which is where the tree holds them.
_OF_THE_API = ("terms", "tallies")
FILE_FOLDERS = ("models", "wordings", "languages")
LIST_FOLDERS = ("rules", "cases")
FOLDERS = (*FILE_FOLDERS, *LIST_FOLDERS, "shapes")
# A whole spec that lacks one of these, as any of format 1 does, gets the bundled one.
_BORROWED = ("facts", "shapes", "places", "converse", "probes", "languages", "edits")
_OVERLAID = ("models", "rules", "cases")
SUFFIXES = (".yaml", ".yml")

Tree = dict[str, Any]


def yaml_files(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [
        path
        for path in entries
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
    ]


def top_file(folder: Path, name: str) -> Path | None:
    return next(
        (path for path in yaml_files(folder) if path.stem.lower() == name), None
    )


def is_overlay(folder: Path) -> bool:
    """Say whether a folder holds only changes: it says so, or has no `spec.yaml`."""
    header = top_file(folder, "spec")
    if header is None:
        return top_file(folder, "platforms") is None or not (folder / "rules").is_dir()
    document = _read(header, Problems(), Cache())
    value = document.value if document else None
    return isinstance(value, dict) and value.get("overlay") is True


def folders_of(spec: Path | None, overlays: Sequence[Path] = ()) -> list[Path]:
    """List the whole spec, and then what is laid over it."""
    if spec is None or is_overlay(spec):
        return [bundled.SPEC, *([spec] if spec else []), *overlays]
    return [spec, *overlays]


def read_tree(
    spec: Path, overlays: Sequence[Path], problems: Problems, cache: Cache
) -> Tree:
    for folder in (spec, *overlays):
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder")
    spec, *overlays = folders_of(spec, overlays)
    problems.positions[()] = (str(spec), 1)
    tree = _read_folder(spec, problems, cache)
    of_format_1 = _entries_of_format_1(tree)
    if borrowed := [name for name in _BORROWED if not tree.get(name)]:
        kinds = (*borrowed, "api", "tools")
        lender = _read_folder(bundled.SPEC, Problems(), cache, kinds)
        add_tools(lender, lender["tools"], Problems())
        tree |= {name: lender[name] for name in borrowed}
        tree.setdefault("api", {}).setdefault("routes", lender["api"]["routes"])
    if spec != bundled.SPEC:
        _lend_what_import_needs(tree, cache)
    if "needs" not in tree["facts"]:
        lender = _read_folder(bundled.SPEC, Problems(), cache, ("facts",))
        tree["facts"]["needs"] = lender["facts"]["needs"]
        borrowed.append("needs")
    if "safeguards" not in tree.setdefault("api", {}):
        # Without them, `retry` on an older spec's rules would remove a caller's caps.
        lender = _read_folder(bundled.SPEC, Problems(), cache, ("api",))
        tree["api"]["safeguards"] = lender["api"]["safeguards"]
    add_tools(tree, tree.get("tools", {}), problems)
    by_single_platforms(tree, tree.get("sets", {}), problems)
    retired_facts.restate_by_platform(tree, tree)
    header = dict(tree.get("spec", {}))
    overlaid: set[tuple[str, str]] = set()
    for folder in overlays:
        layer = _read_folder(folder, problems, cache)
        of_format_1 |= _entries_of_format_1(layer)
        retired_facts.restore_the_rule(tree, layer)
        yield_to_later_spec(layer, tree, problems)
        overlaid |= {(kind, name) for kind in _OVERLAID for name in layer[kind]}
        # A further name for a model changes none of its facts.
        overlaid -= {
            ("models", k)
            for k, v in layer["models"].items()
            if isinstance(v, dict) and v.keys() <= {"aliases", "name"}
        }
        _credit_overlay(layer, tree)
        extend_sets(tree.get("sets", {}), layer.get("sets", {}))
        sets = tree.get("sets", {}) | layer.get("sets", {})
        by_single_platforms(layer, sets, problems)
        _merge(tree, layer)
        add_tools(tree, layer.get("tools", {}), problems)
        retired_facts.restate_by_platform(tree, layer)
    add_thinking_sets(tree)
    write_out_sets(tree, problems)
    retired_facts.declare_for_rules(tree)
    drop_blank_sections(tree["models"], problems)
    tree["version"] = version_of(tree, header, bool(overlays))
    return tree | {
        "borrowed": borrowed,
        "of_format_1": of_format_1,
        "overlaid": overlaid,
    }


def _lend_what_import_needs(tree: Tree, cache: Cache) -> None:
    """A whole spec from before sentences were read gets the bundled patterns and controls."""
    files = [each for each in tree["wordings"].values() if isinstance(each, dict)]
    if any("patterns" in each for each in files):
        return
    lender = _read_folder(
        bundled.SPEC, Problems(), cache, ("wordings", "probes", "facts")
    )
    tree["wordings"] = {
        f"bundled-{k}": v for k, v in lender["wordings"].items()
    } | tree["wordings"]
    if isinstance(tree["probes"], dict):
        tree["probes"] = lender["probes"] | tree["probes"]
    own = tree["facts"].get("models")
    for path, entry in (
        lender["facts"]["models"].items() if isinstance(own, dict) else ()
    ):
        if entry.get("core") and isinstance(own.get(path), dict):
            own[path].setdefault("core", True)


def _entries_of_format_1(tree: Tree) -> set[tuple[str, str]]:
    """A folder without a header is of format 1."""
    if tree.get("spec", {}).get("format", 1) != 1:
        return set()
    return {(kind, name) for kind in LIST_FOLDERS for name in tree[kind]}


def _read_folder(
    folder: Path, problems: Problems, cache: Cache, only: Sequence[str] = ()
) -> Tree:
    files = [each for each in spec_files(folder) if not only or each[0] in only]
    if not files:
        expected = "spec.yaml, or YAML files under models/ or rules/"
        raise InputError(f"{folder}: not a spec folder; expected {expected}")
    tree: Tree = {name: {} for name in FOLDERS}
    for kind, path in files:
        if kind not in (*SINGLE_FILES, *FOLDERS):
            names = (f"{name}.yaml" for name in SINGLE_FILES)
            hint = "models go under models/ and rules under rules/"
            problems.add(str(path), 1, f"unknown file; {allowed(kind, names)}; {hint}")
            continue
        document = _read(path, problems, cache)
        if kind in FILE_FOLDERS:
            value = document.value if document else UNREADABLE
            _place(tree, (kind, path.stem.lower()), value, path, document, (), problems)
        elif document is None or document.value is None:
            continue
        elif kind in LIST_FOLDERS:
            _place_entries(tree, kind, path, document, problems)
        elif isinstance(document.value, dict) and kind == "shapes":
            for name, shape in document.value.items():
                _place(tree, (kind, name), shape, path, document, (name,), problems)
        elif isinstance(document.value, dict) and kind in _OF_THE_API:
            tree.setdefault("api", {}).setdefault(kind, {})
            for name, entry in document.value.items():
                place = ("api", kind, name)
                _place(tree, place, entry, path, document, (name,), problems)
        elif isinstance(document.value, dict):
            _place(tree, (kind,), document.value, path, document, (), problems)
        else:
            problems.add(str(path), document.line, "expected a mapping of names")
    for path in _misplaced_files(folder):
        places = ", ".join(f"{name}/" for name in FOLDERS)
        problems.add(
            str(path),
            1,
            f"this file is not read; put .yaml files directly under {places}",
        )
    _check_format(tree.get("spec"), folder)
    return tree


# A file that did not parse still exists, so references to its model are not problems.
UNREADABLE = object()


def spec_files(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(yaml_files(folder), key=lambda each: each.name.lower()):
        yield path.stem.lower(), path
    for inner in sorted(folder.iterdir()):
        if inner.name.lower() in FOLDERS:
            for path in yaml_files(inner):
                yield inner.name.lower(), path


def _misplaced_files(folder: Path) -> Iterator[Path]:
    """Yield what looks meant for the spec, so that no house rule is lost in silence."""
    for inner in folder.glob("[!.]*/"):
        if inner.name.lower() not in FOLDERS:
            found = yaml_files(inner)
            yield from (
                each for each in found if each.parts[-2:] != ("tables", "stated.yaml")
            )
            continue
        for path in inner.glob("[!.]*"):
            yield from yaml_files(path)
            if path.name.lower().endswith((".yaml.txt", ".yml.txt", ".json")):
                yield path


def _parsed(text: str, name: str, cache: Cache) -> list[Document]:
    def parse() -> list[Any]:
        return [
            (each.line, each.value, list(each.lines.items()), each.repeated_keys)
            for each in parse_yaml(text, name, with_lines=True)
        ]

    return [
        Document(line, value, {tuple(at): number for at, number in lines}, repeated)
        for line, value, lines, repeated in cache.get([tool_version(), text], parse)
    ]


def _read(path: Path, problems: Problems, cache: Cache) -> Document | None:
    try:
        text = read_text(path, SPEC_FILE_BYTES)
        documents = _parsed(text, str(path), cache)
    except YamlError as error:
        problems.add(str(path), error.line, error.problem)
        return None
    except TooLarge:
        raise
    except InputError as error:
        problems.add(str(path), 1, str(error).removeprefix(f"{path}: "))
        return None
    first, *others = [each for each in documents if each.value is not None] or [
        Document(1)
    ]
    for other in others:
        problems.add(str(path), other.line, "a second YAML document; a file holds one")
    for key, line in first.repeated_keys:
        problems.add(str(path), line, f"the key {key!r} is repeated")
    return first


def _place(
    tree: Tree,
    place: tuple[str, ...],
    value: Any,
    path: Path,
    document: Document | None,
    inside: Location,
    problems: Problems,
) -> None:
    """Put a value in the tree, and remember the line of everything in it."""
    lines = document.lines if document else {}
    parent = tree
    for key in place[:-1]:
        parent = parent[key]
    held = parent.get(place[-1])
    if place[0] == "shapes" and isinstance(held, dict) and isinstance(value, dict):
        # Another file may add variants and fields to a shape, as a draft does.
        for key, inner in value.items():
            _place(tree, (*place, key), inner, path, document, (*inside, key), problems)
        return
    if place[-1] in parent:
        file, line = problems.positions[place]
        message = f"{place[-1]!r} is repeated; the first is at {file}:{line}"
        problems.add(str(path), lines.get(inside, 1), message)
        return
    parent[place[-1]] = value
    problems.positions[place] = (str(path), lines.get(inside, 1))
    for at in _locations(value, ()):
        problems.positions[*place, *at] = (str(path), lines.get((*inside, *at), 1))


def _locations(value: Any, at: Location) -> Iterator[Location]:
    if isinstance(value, dict | list):
        for key, inner in (
            value.items() if isinstance(value, dict) else enumerate(value)
        ):
            yield (*at, key)
            yield from _locations(inner, (*at, key))


def _place_entries(
    tree: Tree, kind: str, path: Path, document: Document, problems: Problems
) -> None:
    if not isinstance(document.value, list):
        problems.add(
            str(path), document.line, f"expected a list of {kind}, each with an id"
        )
        return
    for index, entry in enumerate(document.value):
        if isinstance(entry, dict) and isinstance(entry.get("id"), str):
            _place(tree, (kind, entry["id"]), entry, path, document, (index,), problems)
        else:
            problems.add(str(path), document.lines[index,], "this entry has no id")


def _check_format(header: Any, folder: Path) -> None:
    found = header.get("format") if isinstance(header, dict) else None
    if isinstance(found, int) and found > FORMAT:
        problem = (
            f"spec format {found} is newer than this thinkspec, which reads {FORMAT}"
        )
        raise InputError(f"{folder}: {problem}; upgrade thinkspec")


def _credit_overlay(layer: Tree, base: Tree) -> None:
    """Keep a changed fact from passing as the vendor's."""
    for model_id, model in layer["models"].items():
        known = base["models"].get(model_id)
        known = known if isinstance(known, dict) else {}
        for name, section in model.items() if isinstance(model, dict) else ():
            if isinstance(section, dict):
                cited = section.get("source", OVERLAY_SOURCE)
                entries = section.get("platforms")
                entries = list(entries.values()) if isinstance(entries, dict) else []
                entries = [each for each in entries if isinstance(each, dict)]
                for entry in entries:
                    entry.setdefault("source", cited)
                is_of_platforms_alone = entries and list(section) == ["platforms"]
                if not (is_of_platforms_alone and name in known):
                    section["source"] = cited


def _merge(base: Tree, layer: Tree) -> None:
    """Merge mappings key by key; anything else replaces what was there."""
    for key, value in layer.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            _merge(base[key], value)
        elif (
            key == "aliases"
            and isinstance(value, list)
            and isinstance(base.get(key), list)
        ):
            base[key] = base[key] + value
        else:
            base[key] = value
    # The order of effort levels is their rank, so an overlay that lists all sets it.
    if base.keys() == layer.keys():
        for key in layer:
            base[key] = base.pop(key)
