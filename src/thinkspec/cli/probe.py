"""`thinkspec probe`."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from ..common.errors import InputError
from . import options
from .terminal import FAILED, counted, safe, say

_MOST_UNANSWERED_IN_A_ROW = 5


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
    from ..builder.probing.answers import CONTROL, Answer, Trial
    from ..builder.probing.asking import Asker, answers_in, output_bound
    from ..builder.probing.plan import Plan
    from ..builder.project import load_facts
    from ..builder.tables.build import check_platform

    loaded, catalog = load_facts(spec, overlays)
    check_platform(catalog, platform)
    answers = answers_in(out, model, platform, loaded)

    def trials(answer_to: Callable[[str], Answer | None]) -> Iterator[Trial]:
        plan = Plan(loaded, catalog, model, platform, answer_to)
        yield plan.control
        for part in [plan.of_cases] if cases else [plan.of_facts, plan.of_signatures]:
            yield from part()

    best = Answer(200, {"content": [{"signature": "any"}]})
    most = [
        each
        for each in trials(lambda name: answers.get(name, best))
        if each.id not in answers
    ]
    tokens = sum(each.input_tokens for each in most), sum(map(output_bound, most))
    others = {each.request["model"] for each in most} - {model}
    say(
        f"At most {counted(len(most), 'request')}, {tokens[0]:,} input tokens and {tokens[1]:,} output tokens."
    )
    if others:
        say(
            f"Some go to {counted(len(others), 'other model')}, to see whose thinking is read."
        )
    if dry_run or not most:
        return
    if not (yes or sys.stdin.isatty()):
        raise InputError(
            "this spends money, and there is no terminal to ask on; add --yes"
        )
    if not (yes or click.confirm("Send them?")):
        sys.exit(FAILED)
    asker, sent, unanswered, in_a_row = (
        Asker(loaded, model, platform, base_url, out),
        0,
        0,
        0,
    )
    for trial in trials(answers.get):
        if not (answer := answers.get(trial.id)) or (
            trial.id == CONTROL and answer.status != 200
        ):
            answer, sent = asker.ask(trial), sent + 1
            click.echo(
                safe(f"{sent}/{len(most)} {trial.id}: {answer.status}"), err=True
            )
        if trial.id == CONTROL and not (
            answer.status == 200 and answer.is_final(loaded.probes)
        ):
            raise InputError(
                f"the control request failed with {answer.status}: {answer.text[:300]}"
            )
        if answer.is_final(loaded.probes):
            answers[trial.id], in_a_row = answer, 0
        elif trial.request["model"] == model:
            unanswered, in_a_row = unanswered + 1, in_a_row + 1
            click.echo(safe(f"  {answer.text[:200]}"), err=True)
        if in_a_row == _MOST_UNANSWERED_IN_A_ROW:
            say(f"Stopped after {answer.status}: {answer.text}")
            break
    then = (
        f"thinkspec audit {out}"
        if cases
        else f"thinkspec import {out} --update --spec DIR"
    )
    say(f"{counted(sent, 'request')} sent. Next: {then}")
    if unanswered:
        say(
            f"{counted(unanswered, 'answer')} said nothing of the model; run this again to retry."
        )
        sys.exit(FAILED)
