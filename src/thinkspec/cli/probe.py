"""`thinkspec probe`."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from ..common.errors import InputError
from ..compiler.project import load_facts
from ..generate.tables.choice import check_platform
from ..update.pages.phrases import Phrasebook
from ..update.probing.answers import Answer, Trial
from ..update.probing.asking import Asker, answers_in, output_bound
from ..update.probing.plan import Plan, costliest_answer, gaps_in_histories
from ..update.probing.run import Run
from ..update.probing.trust import is_own_host
from . import options
from .terminal import FAILED, counted, safe, say

_OF_ANOTHER_HOST = ", which is not the platform's own. Its answers will fill blanks, and overrule nothing without a yes."


@click.command()
@click.argument("model")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    metavar="LOG",
    help="The log to write, or to go on with.",
)
@click.option("--base-url", metavar="URL", help="Default: the platform's own.")
@click.option("--platform", default="claude_api", show_default=True)
@click.option("--cases", is_flag=True, help="Send the rules' cases instead, for audit.")
@click.option("--dry-run", is_flag=True, help="Only say what it would cost.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask before sending.")
@options.spec_option
@options.overlay_option
def probe(
    model: str,
    out: Path,
    base_url: str | None,
    platform: str,
    cases: bool,
    dry_run: bool,
    yes: bool,
    spec: Path | None,
    overlays: tuple[Path, ...],
) -> None:
    """Ask the API what MODEL accepts, and save its answers for verify, import and audit.

    It spends money. The official SDK finds the credentials, such as ANTHROPIC_API_KEY.
    Status 1 if a request got no answer; run it again to go on.
    """
    loaded, catalog = load_facts(spec, overlays)
    check_platform(catalog, platform)
    try:
        asker = Asker(loaded, model, platform, base_url, out)
    except InputError:
        # A dry run needs no credentials.
        if not dry_run:
            raise
        asker = None
    answers = answers_in(out, model, platform, asker.host if asker else None, loaded)

    def trials(answer_to: Callable[[str], Answer | None]) -> Iterator[Trial]:
        plan = Plan(loaded, catalog, model, platform, answer_to)
        yield from [plan.control] if cases else plan.of_controls()
        for part in [plan.of_cases] if cases else [plan.of_facts, plan.of_signatures]:
            yield from part()

    if asker:
        is_own = is_own_host(asker.host, platform, loaded)
        say(f"Host: {asker.host}" + ("" if is_own else _OF_ANOTHER_HOST))
    most = [
        each
        for each in trials(lambda name: answers.get(name) or costliest_answer(name))
        if each.id not in answers
    ]
    _print_cost(most, model)
    if dry_run or not asker:
        return
    if most and not (yes or sys.stdin.isatty()):
        raise InputError(
            "this spends money, and there is no terminal to ask on; add --yes"
        )
    if most and not (yes or click.confirm("Send them?")):
        sys.exit(FAILED)
    run = Run(
        asker,
        answers,
        Phrasebook(loaded, catalog),
        lambda line: click.echo(safe(line), err=True),
    )
    run.send(trials(answers.get), len(most))
    then = (
        f"thinkspec audit {out}"
        if cases
        else f"thinkspec import {out} --update --spec DIR"
    )
    say(f"{counted(run.sent, 'request')} sent. Next: {then}")
    for gap in gaps_in_histories(answers):
        say(f"Not measured: {gap}.")
    if run.unanswered:
        say(
            f"{counted(run.unanswered, 'answer')} said nothing of the model; run this again to retry."
        )
        sys.exit(FAILED)


def _print_cost(trials: list[Trial], model: str) -> None:
    tokens = sum(each.input_tokens for each in trials), sum(map(output_bound, trials))
    say(
        f"At most {counted(len(trials), 'request')}, {tokens[0]:,} input tokens and {tokens[1]:,} output tokens."
    )
    if others := {each.request["model"] for each in trials} - {model}:
        say(
            f"Some go to {counted(len(others), 'other model')}, to see whose thinking is read."
        )
