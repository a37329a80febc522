"""`thinkspec adapt`."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import click

from ..adapt import adapt as adapt_request
from ..common.rules_package import known_rule_ids, load_rules, toolkit_of
from ..logs.exchanges import Exchange
from . import options
from .reading import Reading
from .terminal import FAILED, FINE, print_json, safe

# Stands for a batch that was too large to hold.
_PRINTED = object()


class _Adapted(NamedTuple):
    id: Any
    request: Any
    context: dict[str, Any]
    changes: list[dict[str, Any]]
    report: Any


@click.command()
@options.files_argument
@click.option(
    "--to", metavar="MODEL", help="Adapt for this model, and write it into the request."
)
@options.context_options
@options.rules_option
@options.ignore_option
@options.format_option("text", "json")
def adapt(
    files: tuple[str, ...],
    to: str | None,
    rules: Path | None,
    ignore: tuple[str, ...],
    output: str,
    **flags: Any,
) -> None:
    """Print the nearest request that a model accepts.

    A log gives one request a line. The changes go to standard error; with --format json,
    each request is in one object with its changes and its context.
    """
    package = load_rules(rules)
    ignored = known_rule_ids(package, options.comma_separated(ignore))
    context = options.given_context(package, flags)
    if (
        to
        and "model" not in context
        and (meant := options.id_of_short_name(package, to))
    ):
        hint = f"write {meant}, or add --model {meant} if this is a deployment's name"
        raise click.BadParameter(
            f"it goes into the request as given; {hint}", param_hint="--to"
        )
    reading, status = Reading(files, package), FINE
    results = reading.results(
        lambda exchange: _adapted(
            exchange, to, package, ignored, context, output == "json"
        )
    )
    first = list(islice(results, 2))
    is_log = len(first) > 1 or reading.status != FINE
    for result in chain(first, results):
        _print(result, output, is_log)
        status = FAILED if result.report.errors else status
    sys.exit(max(status, reading.status))


def _adapted(
    exchange: Exchange,
    to: str | None,
    rules: Any,
    ignored: frozenset[str],
    given: dict[str, Any],
    wrapped: bool,
) -> Iterator[_Adapted]:
    logged = exchange.context.items()
    context: dict[str, Any] = {
        key: value for key, value in logged if not (to and key == "model")
    }
    context |= given
    changes: list[dict[str, Any]] = []

    def one(request: Any, place: str = "", **more: Any) -> Any:
        try:
            result = adapt_request(request, to, rules, ignore=ignored, **context | more)
        except LookupError as error:
            raise ValueError(error.args[0]) from None
        for change in result.changes:
            changes.append(change.to_dict() | {"path": place + change.path})
        return result

    request = exchange.request
    if exchange.is_foreign:
        report = rules.Report([], None)
    elif exchange.is_batch:
        items = _items(request["requests"], one)
        if isinstance(request["requests"], Iterator):
            report = _print_as_read(items, rules, context, exchange.id, wrapped)
            request = _PRINTED
        else:
            request = request | {"requests": list(items)}
            report = _batch_report(rules.validate_batch(request, **context), rules)
        report = report.without(ignored)
    else:
        result = one(request)
        request, report = result.request, result.report
        # What the URL said stays out of the body.
        if exchange.streams_by_url:
            request.pop("stream", None)
        if to and "model" in exchange.context and "model" not in exchange.request:
            context.setdefault("model", to)
            request.pop("model", None)
    yield _Adapted(exchange.id, request, context, changes, report)


def _items(items: Iterable[Any], one: Callable[..., Any]) -> Iterator[Any]:
    for index, item in enumerate(items):
        if isinstance(item, dict) and "params" in item:
            place = f"requests.{index}.params."
            params = one(item["params"], place, endpoint="batches").request
            item = item | {"params": params}
        yield item


def _print_as_read(
    items: Iterator[Any], rules: Any, context: dict[str, Any], name: Any, wrapped: bool
) -> Any:
    """Print a large batch an item at a time. `wrapped` leaves an object around it open."""

    def printed() -> Iterator[Any]:
        for index, item in enumerate(items):
            sys.stdout.write("," * bool(index))
            print_json(item, name=name, end="")
            yield item

    sys.stdout.write('{"request": ' * wrapped + '{"requests": [')
    reports = toolkit_of(rules).validate_items(printed(), **context)
    report = _batch_report(reports, rules)
    sys.stdout.write("]}" + (", " if wrapped else "\n"))
    return report


def _batch_report(reports: Iterable[tuple[str, Any]], rules: Any) -> Any:
    findings = []
    models: dict[str | None, None] = {}
    for name, report in reports:
        models[report.model] = None
        for finding in report.findings:
            finding.path = f"{name}: {finding.path}".removesuffix(": ")
            findings.append(finding)
    return rules.Report(findings, next(iter(models), None) if all(models) else None)


def _print(result: _Adapted, output: str, is_log: bool) -> None:
    if output == "json":
        logged = {"id": result.id, **result.context} if is_log else {}
        outcome = {"changes": result.changes, "report": result.report.to_dict()}
        if result.request is _PRINTED:
            sys.stdout.write(json.dumps(logged | outcome, default=repr)[1:] + "\n")
        else:
            print_json({**logged, "request": result.request, **outcome}, name=result.id)
        return
    if result.request is not _PRINTED:
        print_json(result.request, None if is_log else 2, result.id)
    notes = []
    for change in result.changes:
        old, new = (
            "(absent)" if each is None else json.dumps(each, default=repr)
            for each in (change["old"], change["new"])
        )
        meaning = ", which changes its meaning" if change["changes_meaning"] else ""
        notes.append(
            f"changed {change['path']}: {old} -> {new}{meaning} [{change['rule']}]"
        )
    for finding in result.report.findings:
        notes.append(f"{finding.severity} {finding} {finding.fix} [{finding.rule}]")
    for note in notes:
        click.echo(safe(f"{result.id}: {note}" if is_log else note), err=True)
