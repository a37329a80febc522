"""`thinkspec explain`."""

import json
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import click

from thinkspec_rules._explain import Explainer
from thinkspec_rules.toolkit import edited, locate, value_at

from ..common import bundled
from ..common.errors import InputError
from ..common.files import read_text
from ..common.json_input import parse_json
from ..common.limits import JSON_BYTES, PAGE_BYTES
from ..common.rules_package import load_rules
from ..compiler.printers.errors import error_tables
from ..compiler.project import load_project
from ..generate.examples.requests import case_data
from ..generate.examples.running import example_of
from ..ledger import Ledger, SqliteStore
from ..logs.audit import replay
from ..spec.problems import allowed
from . import options
from .reading import Reading
from .terminal import FAILED, FINE, complain, print_finding, print_json, say

_MOST_SHOWN = 3
_LIKE_A_RULE_ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)+")


class _Book(NamedTuple):
    """What there is to say of the rules: `capabilities.json` and the cases, as plain data."""

    catalog: dict[str, Any]
    cases: dict[str, Any]
    explainer: Explainer


@click.command()
@click.argument("text", nargs=-1, required=True, metavar="TEXT")
@click.option("--request", metavar="FILE", help="Point at the place in this request.")
@options.context_options
@options.spec_option
@options.overlay_option
@options.rules_option
@options.format_option("text", "json")
def explain(
    text: tuple[str, ...],
    request: str | None,
    spec: Path | None,
    overlays: tuple[Path, ...],
    rules: Path | None,
    output: str,
    **flags: Any,
) -> None:
    """Explain an error text of the API, or a rule by its id.

    --model, --platform and --api-version tell apart the causes that share a text. `-` reads
    the text from standard input. Status 1 if no rule matches.
    """
    words = read_text("-", PAGE_BYTES) if text == ("-",) else " ".join(text)
    package = load_rules(rules)
    book = _book_of_spec(spec, overlays) if spec or overlays else _published(rules)
    known, name = book.catalog["rules"], words.strip().strip("[]").lower()
    if name not in known and _LIKE_A_RULE_ID.fullmatch(name):
        raise InputError(f"unknown rule {name!r}; {allowed(name, known)}")
    context = options.given_context(package, flags)
    sent = {key: value for key, value in context.items() if key != "betas"}
    found, tied = ([name], 1) if name in known else book.explainer.explain(words, sent)
    matches = [each for each in found if each in known]
    places, status = (
        _places(request, package, context, matches) if request else ([], FINE)
    )
    # The request, or else how it was sent, settles which of the rules that share a text it is.
    if in_the_request := [r for r in matches if any(f.rule == r for _, f in places)]:
        matches, tied = in_the_request, 1
    elif possible := [
        r for r in matches[:tied] if sent and _fires(book, package, r, sent)
    ]:
        matches, tied = possible, len(possible)
    entries = [
        _entry(book, package, rule, words, context.get("model"))
        for rule in matches[: max(tied, _MOST_SHOWN)]
    ]
    cause = None if matches else book.explainer.cause(words)
    if output == "json":
        findings = [{"id": str(where), **each.to_dict()} for where, each in places]
        answer = {
            "rules": entries,
            "tied": min(tied, len(entries)),
            "findings": findings,
        }
        print_json(answer | {"cause": cause}, 2)
    elif cause:
        say(f"No rule causes this. {cause}")
    elif name in known:
        _print_rule(book, entries[0])
    else:
        _print_causes(entries, tied)
    if output == "text" and request and matches:
        say(
            "", "In the request:" if places else "This request does not show the fault."
        )
        for where, finding in places[:10]:
            say(where)
            print_finding(finding)
    if not (matches or cause):
        complain(
            "no rule is known to cause this error; its cause is outside the request, or is new"
        )
    sys.exit(max(status, FINE if matches else FAILED))


def _published(rules: Path | None) -> _Book:
    """Read the book from an --out folder, or from the bundled rules."""
    # A folder that was generated with --only python has neither file.
    own = rules if rules and (rules / "cases.json").is_file() else None
    paths = [
        (own or bundled.GENERATED) / f"{name}.json"
        for name in ("capabilities", "cases")
    ]
    catalog, cases = (
        parse_json(read_text(each, JSON_BYTES), str(each)) for each in paths
    )
    errors = import_module("._errors", load_rules(own).__name__).ERRORS
    return _Book(catalog, cases["cases"], Explainer(errors))


def _book_of_spec(spec: Path | None, overlays: tuple[Path, ...]) -> _Book:
    project = load_project(spec, overlays)
    cases = {rule: case_data(project, rule) for rule in project.spec.cases}
    explainer = Explainer(error_tables(project))
    return _Book(project.catalog.model_dump(mode="json"), cases, explainer)


def _fires(book: _Book, rules: Any, rule: str, sent: dict[str, Any]) -> bool:
    """Say whether a rule's example is still at fault when it is sent so."""
    if not (case := book.cases.get(rule)):
        return True
    fires = case["fires"] | {"context": case["fires"]["context"] | sent}
    return bool(example_of(rules, rule, case | {"fires": fires}, ()))


def _places(
    file: str, rules: Any, context: dict[str, Any], wanted: list[str]
) -> tuple[list[tuple[Any, Any]], int]:
    ledger = Ledger(SqliteStore.temporary(), rules=rules)
    reading = Reading((file,), rules)
    results = reading.results(
        lambda each: replay(each.under(context, {}), ledger, frozenset())
    )
    places = [
        (result.id, finding)
        for result in results
        for finding in result.report.findings
        if finding.rule in wanted
    ]
    return places, reading.status


def _entry(
    book: _Book, rules: Any, rule: str, said: str, model: str | None
) -> dict[str, Any]:
    """Word a rule through its example, and find the models on which that fires."""
    entry, named = book.catalog["rules"][rule], book.catalog["models"]
    source = book.catalog["sources"][entry["source"]]
    example, fix, models = None, entry["fix"], None
    fixes: dict[str, list[str]] = {}
    cases = (
        _like_the_text(book.cases[rule], said, book.catalog)
        if rule in book.cases
        else ()
    )
    examples = (
        example_of(rules, rule, each, named if each["varies"] else ()) for each in cases
    )
    if found := next(filter(None, examples), None):
        meant = rules.validate({}, model=model).model
        own = [each for each in found["fixes"] if each["model"] == meant]
        for each in own or found["fixes"]:
            fixes.setdefault(each["fix"], []).append(named[each["model"]]["name"])
        example = ": ".join(filter(None, (found["path"], found["message"])))
        fix, models = (
            (own[0] if own else found)["fix"],
            [named[each]["name"] for each in found["models"]] or None,
        )
    return {
        "rule": rule,
        "severity": entry["severity"],
        "cause": entry["summary"],
        "example": example,
        "fix": fix,
        "models": models,
        "fixes": [{"fix": text, "models": names} for text, names in fixes.items()],
        "source": ", ".join(filter(None, map(source.get, ("title", "date", "url")))),
    }


def _like_the_text(
    case: dict[str, Any], said: str, catalog: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    """Yield a case with the value that the error names, on each model, and then as it is."""
    fires = case["fires"]
    keys = locate(fires["request"], case["path"])
    own = value_at(fires["request"], keys) if keys else None
    for values in (list(catalog[name]) for name in ("thinking_types", "efforts")):
        named = [each for each in re.findall(r"\w+", said) if each in values]
        if isinstance(own, str) and own in values and named and own not in named:
            request = edited(fires["request"], [(keys, named[0])])
            for model in catalog["models"]:
                yield case | {"fires": fires | {"request": request | {"model": model}}}
    yield case


def _print_fields(fields: dict[str, Any]) -> None:
    say(*(f"{name + ':':10}{value}" for name, value in fields.items() if value))


def _print_causes(entries: list[dict[str, Any]], tied: int) -> None:
    if tied > 1:
        say(
            f"This text fits {tied} causes equally. It is the one that is true of your request:"
        )
        say(*(f"  {each['rule']}: {each['cause']}" for each in entries[:tied]))
        say(
            "To settle it, give --request, or --model, --platform and --api-version.",
            "",
        )
    for index, entry in enumerate(entries):
        if index:
            say("", "Or:" if index < tied else "Less likely:")
        else:
            say("Either:" if tied > 1 else "Most likely:")
        _print_cause(entry)


def _print_cause(entry: dict[str, Any]) -> None:
    say(f"{entry['rule']} ({entry['severity']})", entry["cause"], "")
    _print_fields({"Example": entry["example"]})
    for each in entry["fixes"] or [entry]:
        _print_fields(
            {"Fix": each["fix"], "Models": ", ".join(each["models"] or ["any"])}
        )
    _print_fields({"Source": entry["source"]})


def _print_rule(book: _Book, entry: dict[str, Any]) -> None:
    rule = book.catalog["rules"][entry["rule"]]
    _print_cause(entry)
    _print_fields(
        {
            "Runs on": rule["runs_on"],
            "Fires if": rule["condition"],
            "Message": not entry["example"] and rule["message"],
            "Repair": rule["repairable"] and "thinkspec adapt can mend it",
        }
    )
    if case := book.cases.get(entry["rule"]):
        _print_example(f"Fires at {case['path'] or 'the request'}", case["fires"])
        _print_example("Does not fire", case["passes"])


def _print_example(heading: str, example: dict[str, Any]) -> None:
    say("", f"{heading}:")
    for earlier in example["history"]:
        say(f"  earlier request:  {json.dumps(earlier['request'])}")
        say(f"  its response:     {json.dumps(earlier['response'])}")
    say(f"  {json.dumps(example['request'])}")
    if example["context"]:
        say(f"  with {json.dumps(example['context'])}")
