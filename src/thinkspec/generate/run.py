"""A whole run of the generator, which does nothing but read the cache if no input changed."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from ..common import bundled
from ..common.cache import Cache, tool_version
from ..common.limits import SPEC_FILE_BYTES
from ..compiler.project import load_project
from .outputs import OUTPUTS


def generated_files(
    spec: Path | None, overlays: Sequence[Path], only: Collection[str], cache: Cache
) -> dict[str, str]:
    """Return the text of each file of some outputs, by its path."""

    def render() -> dict[str, str]:
        project, files = load_project(spec, overlays, cache), dict[str, str]()
        for name in only:
            files |= OUTPUTS[name].render(project)
        cache.prune()
        return dict(sorted(files.items()))

    # A spec may borrow from the bundled one, or be laid over it.
    folders = (bundled.SPEC, spec or bundled.SPEC, *overlays)
    try:
        contents = [each for folder in folders for each in _contents(folder)]
    except OSError:
        return render()
    return cache.get([tool_version(), *sorted(only), *contents], render)


def _contents(folder: Path) -> Iterator[str | bytes]:
    """Yield the names and bytes of all that loading looks at, misplaced files included."""
    yield f"folder {folder.is_dir()}"
    for pattern in ("[!.]*", "[!.]*/[!.]*", "[!.]*/[!.]*/[!.]*"):
        for path in sorted(folder.glob(pattern)):
            name = path.name.lower()
            if ".yaml" in name or ".yml" in name:
                with path.open("rb") as file:
                    yield from (
                        str(path.relative_to(folder)),
                        file.read(SPEC_FILE_BYTES + 1),
                    )
            elif name.endswith(".json") or path.is_dir():
                yield str(path.relative_to(folder))
