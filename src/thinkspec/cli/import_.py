"""`thinkspec import`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ..common.cache import Cache
from ..common.files import replace_file
from ..spec.problems import allowed
from ..spec.resolved.catalog import Catalog
from ..spec.resolved.fact_words import in_words
from ..spec.resolved.facts import READS, TYPES, path_of_attribute
from ..update.importing.given import Sources
from ..update.importing.proposals import Findings
from ..update.importing.run import Outcome, run_import
from ..update.pages.clues import sentences_on
from . import options, vendor
from .differences import describe
from .terminal import FINE, UNUSABLE, counted, print_json, say


@click.command("import")
@vendor.source_options
@click.option(
    "--spec",
    type=options.FOLDER,
    required=True,
    metavar="DIR",
    help="A spec folder or an overlay. A new folder becomes an overlay.",
)
@click.option("--update", is_flag=True, help="Also edit the models that the spec has.")
@click.option(
    "--accept",
    metavar="all|FACT,...",
    help="Say yes to these proposals, except where sources disagree. Default: ask at a terminal.",
)
@click.option("--dry-run", is_flag=True, help="Only say what would be written.")
@options.format_option("text", "json")
def import_(
    spec: Path,
    update: bool,
    accept: str | None,
    dry_run: bool,
    output: str,
    **given: Any,
) -> None:
    """Write what tables and probes state, and propose what sentences do.

    A proposal is written only after a yes.
    """
    sources = vendor.given_sources(given)
    asks = accept is None and output == "text" and not dry_run and sys.stdin.isatty()

    def answer(findings: Findings) -> None:
        if accept is not None:
            _accept(findings, accept, update, sources.book.catalog)
        elif asks:
            _ask(findings, sources.book.catalog)

    outcome = run_import(
        spec, sources, update, answer, Cache() if dry_run else Cache.of_the_user()
    )
    # Sources come first, so that an interruption leaves a spec that loads.
    for path, data in outcome.files.items() if not dry_run else ():
        replace_file(spec / path, data)
    vendor.report_what_was_not_read(sources)
    if output == "json":
        print_json(_as_json(outcome, sources, spec))
    else:
        _print_written(outcome, spec, dry_run)
        _print_the_rest(outcome, sources, asks)
    sys.exit(UNUSABLE if sources.problems else FINE)


def _accept(findings: Findings, names: str, update: bool, catalog: Catalog) -> None:
    starts = tuple(
        f"{_path_of(each.strip().lower(), catalog)}." for each in names.split(",")
    )
    for each in (*findings.statements, *findings.proposals):
        check = each.check
        is_meant = "all." in starts or f"{check.fact}.".startswith(starts)
        is_proposed = each in findings.proposals and not each.against
        # Without --update, a value that the spec had stays.
        may_write = update or check.held is None or check.model in findings.drafted
        if is_meant and (check.agrees or (is_proposed and may_write)):
            each.answer = True


def _path_of(name: str, catalog: Catalog) -> str:
    """Take a fact by its path, a section, or the name that `capabilities` has for it."""
    paths = [*catalog.facts.models, *(TYPES + each for each in catalog.thinking_types)]
    if (
        name == "all"
        or f"{name}.".startswith(READS)
        or any(f"{each}.".startswith(f"{name}.") for each in paths)
    ):
        return name
    if path := path_of_attribute(catalog.facts, name):
        return path
    raise click.BadParameter(
        f"{name!r} is not a fact; {allowed(name, paths)}", param_hint="--accept"
    )


def _ask(findings: Findings, catalog: Catalog) -> None:
    settled: set[tuple[str, str]] = set()
    for group in vendor.by_sentence(findings.proposals):
        if group[0].against and (group[0].model.id, group[0].fact) in settled:
            continue
        vendor.print_proposals(group, catalog)
        try:
            reply = input(
                "Write it? y = yes, n = no and do not ask again, Enter = later: "
            )
        except EOFError:
            return
        for each in group:
            each.answer = {"y": True, "yes": True, "n": False, "no": False}.get(
                reply.strip().lower()
            )
            settled |= {(each.model.id, each.fact)} if each.answer else set()


def _as_json(outcome: Outcome, sources: Sources, spec: Path) -> dict[str, Any]:
    catalog = sources.book.catalog
    return {
        "written": list(map(asdict, outcome.edits)),
        "proposals": [
            vendor.proposal_json(each, catalog) for each in outcome.proposals
        ],
        "open": [
            {
                "model": model,
                "fact": fact,
                "previous": vendor.previous_json(catalog, model, fact),
                "sentences": [
                    {"file": each.file, "line": each.line, "text": each.text}
                    for each in sentences_on(
                        fact, model, sources.readings, sources.book
                    )
                ],
            }
            for model, facts in outcome.open.items()
            for fact in facts
        ],
        "differences": list(map(asdict, outcome.differences)),
        "files": [str(spec / each) for each in outcome.files],
    }


def _print_written(outcome: Outcome, spec: Path, dry_run: bool) -> None:
    for model in outcome.drafts:
        say(f"{'would draft' if dry_run else 'drafted'} {spec / 'models' / model}.yaml")
        stated = {each.fact for each in outcome.edits if each.model == model}
        left = [each for each in outcome.drafts[model] if each not in stated]
        vendor.print_indented(f"left to look up: {', '.join(left)}")
    for each in (each for each in outcome.edits if not each.is_new_model):
        mark = " (can reject a request that passed)" * each.can_reject
        verb = "would change" if dry_run else "changed"
        say(
            f"{verb} {each.model} {each.fact}: {in_words(each.old)} -> {in_words(each.value)}{mark}"
        )
    if not outcome.drafts:
        say("No new model.")
    files = counted(len(outcome.files), "file")
    say(f"{'Would write' if dry_run else 'Wrote'} {files} in {spec}.")


def _print_the_rest(outcome: Outcome, sources: Sources, has_asked: bool) -> None:
    catalog = sources.book.catalog
    waiting = [each for each in outcome.proposals if each.answer is None]
    if not has_asked:
        for group in vendor.by_sentence(
            [each for each in outcome.proposals if each.answer]
        ):
            vendor.print_proposals(group, catalog, "accepted")
        for group in vendor.by_sentence(waiting):
            vendor.print_proposals(group, catalog)
    proposed = {(each.model.id, each.fact) for each in waiting}
    for model, facts in outcome.open.items():
        for fact in (each for each in facts if (model, each) not in proposed):
            say(f"open: {model} {fact} ({vendor.previous_words(catalog, model, fact)})")
            for quote in sentences_on(fact, model, sources.readings, sources.book):
                vendor.print_quote(quote)
    for each in outcome.differences:
        if each.key not in outcome.older:
            say(f"to settle: {describe(each)}")
    if outcome.older:
        say(
            f"Left as they are, since the spec has later sources: {counted(len(outcome.older), 'fact')}. verify lists them."
        )
    for file, lines in outcome.unread.items():
        shown = ", ".join(map(str, lines[:20])) + ", ..." * bool(lines[20:])
        say(
            f"{file}: read {counted(len(lines), 'changed passage')} yourself, at line {shown}"
        )
    if waiting:
        say(
            f"{counted(len(waiting), 'proposal')} not written. Answer at a terminal, or add --update --accept all."
        )
