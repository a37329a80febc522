"""`thinkspec generate`."""

import atexit
import gc
import sys
from pathlib import Path

import click

from ..common.cache import Cache, digest
from ..compiler.project import load_project
from ..generate.outputs import OUTPUTS
from ..generate.run import generated_files
from ..generate.writing import find_drift, write_output
from ..spec.loading.folders import folders_of, top_file
from ..update.notes.new_version import write_new_version
from .options import FOLDER, comma_separated, overlay_option, spec_option
from .terminal import FAILED, counted, say


@click.command()
@spec_option
@overlay_option
@click.option(
    "--out", type=FOLDER, default="generated", show_default=True, metavar="DIR"
)
@click.option(
    "--check", is_flag=True, help="Write nothing; fail if --out is out of date."
)
@click.option(
    "--only",
    multiple=True,
    metavar="OUTPUT,...",
    help=f"Only these of {', '.join(OUTPUTS)}.",
)
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
@click.option(
    "--new-version",
    is_flag=True,
    help="If the rules' packages have changed, give them the next version, with its notes.",
)
def generate(
    spec: Path | None,
    overlays: tuple[Path, ...],
    out: Path,
    check: bool,
    only: tuple[str, ...],
    no_cache: bool,
    new_version: bool,
) -> None:
    """Render validators, types, tables and the site from a spec."""
    chosen = {name.lower() for name in comma_separated(only)}
    if only and not (chosen and chosen <= OUTPUTS.keys()):
        found = ", ".join(sorted(chosen - OUTPUTS.keys())) or "nothing"
        raise click.UsageError(f"--only names {found}; it takes {', '.join(OUTPUTS)}")
    cache = Cache() if no_cache else Cache.of_the_user()
    # Black makes millions of small objects, so only the youngest are collected.
    gc.set_threshold(2_000, 100_000)
    atexit.register(gc.freeze)
    if new_version:
        _advance_version(spec, overlays, out, check, cache)
    scope = tuple(start for name in chosen for start in OUTPUTS[name].paths) or ("",)
    files = generated_files(spec, overlays, chosen or OUTPUTS, cache)
    if not check:
        done = write_output(files, out, scope)
        written = counted(len(done.changed) + len(done.missing), "file")
        say(f"{out}: {written} written, {len(done.leftover)} removed")
    drift = find_drift(files, out, scope)
    for state, names in vars(drift).items():
        for name in names:
            say(f"{state}: {out / name}")
    if not check:
        if drift.leftover:
            say("thinkspec did not write the leftover files, so it kept them.")
    elif drift:
        say(f"{out} is out of date; run thinkspec generate.")
        sys.exit(FAILED)
    else:
        say(f"{out} is up to date.")


def _advance_version(
    spec: Path | None, overlays: tuple[Path, ...], out: Path, check: bool, cache: Cache
) -> None:
    folder, *laid_over = folders_of(spec, overlays)
    # An overlay's build has the digest in its version, which so changes by itself.
    if laid_over:
        return
    project = load_project(folder, (), cache)
    version, header = project.spec.version, top_file(folder, "spec")
    # A fix to the runtime or the generator changes the packages as much as a fact does.
    packages = generated_files(folder, (), ("python", "js"), cache)
    code = (
        "h" + digest(each.replace(str(version), "") for each in packages.values())[:11]
    )
    if version.is_current and code == version.code_digest:
        return
    if header is None:
        raise click.UsageError(f"{folder} has no spec.yaml to hold a version")
    if check:
        say(
            f"The facts, the rules or their code have changed since {version}; run thinkspec generate --new-version."
        )
        sys.exit(FAILED)
    say(f"{header}: version {write_new_version(project, header, code, out)}")
