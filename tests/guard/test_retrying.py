"""What `on_error="retry"` repairs and learns, and what a guard tells of its work."""

import logging
import re

import httpx
import pytest

from thinkspec.common.rules_package import load_rules
from thinkspec.guard.refusals import our_words, refusal_text
from thinkspec.integrations.httpx import GuardTransport
from thinkspec_rules import validate

from ..support.behaviour import BODY, DOOMED, continued
from ..support.files import read_lines

NEW = BODY | {"model": "claude-opus-9"}
NO_TEMPERATURE = "`temperature` is deprecated for this model."


@pytest.fixture
def guarded(api):
    def guarded(**options):
        client = httpx.Client(transport=GuardTransport(**options), base_url=api.url)
        return lambda body, path="": client.post(f"/v1/messages{path}", json=body)

    return guarded


@pytest.mark.parametrize(
    "fields, said",
    [
        ({"temperature": 0.2}, NO_TEMPERATURE),
        ({"top_k": 5}, "`top_k` is deprecated for this model."),
        (
            {
                "thinking": {"type": "enabled", "budget_tokens": 2000},
                "max_tokens": 4000,
            },
            '"thinking.type.enabled" is not supported for this model. Use "thinking.type.adaptive" and "output_config.effort" to control thinking behavior.',
        ),
        (
            {"thinking": {"type": "adaptive"}, "max_tokens": 4000},
            "adaptive thinking is not supported on this model",
        ),
        (
            {"output_config": {"effort": "low"}},
            "This model does not support the effort parameter.",
        ),
    ],
)
def test_a_model_that_the_spec_lacks(api, guarded, fields, said):
    name = next(iter(fields))
    api.refusal = lambda body: body.get(name) == fields[name] and said
    send = guarded(on_error="retry")
    assert [send(NEW | fields).status_code for _ in range(2)] == [200, 200]
    assert len(api.received) == 3
    assert api.received[1]["messages"] == NEW["messages"]


@pytest.mark.parametrize(
    "fields, said, repaired",
    [
        (
            {"thinking": {"type": "between_tools"}},
            '"thinking.type.between_tools" is not supported for this model.',
            {"type": "disabled"},
        ),
        (
            {"output_config": {"effort": "xhigh"}},
            "This model does not support effort level 'xhigh'. Supported levels: low, medium.",
            {"effort": "medium"},
        ),
    ],
)
def test_the_repair_is_the_nearest(api, guarded, fields, said, repaired):
    (name,) = fields
    api.refusal = lambda body: body.get(name) == fields[name] and said
    guarded(on_error="retry")(NEW | fields)
    assert api.received[1][name] == repaired


def test_a_lesson_stays_with_its_model(api, guarded):
    api.refusal = (
        lambda body: "temperature" in body and "9" in body["model"] and NO_TEMPERATURE
    )
    send = guarded(on_error="retry")
    send(NEW | {"temperature": 0.2})
    send(NEW | {"temperature": 0.2, "model": "claude-opus-8"})
    assert api.received[-1]["temperature"] == 0.2


def test_a_repair_that_failed_teaches_nothing(api, guarded):
    api.refusal = lambda body: NO_TEMPERATURE if "temperature" in body else "No credit."
    send = guarded(on_error="retry")
    assert "No credit" in send(NEW | {"temperature": 0.2}).text
    send(NEW | {"temperature": 0.2})
    assert ["temperature" in each for each in api.received] == [True, False] * 2


def test_at_most_three_times(api, guarded):
    fields = {"temperature": 0.2, "top_p": 0.5, "top_k": 5, "max_tokens": 999_999}

    def refusal(body):
        name = next((each for each in fields if each in body), None)
        said = f"`{name}` is deprecated for this model."
        return (
            f"max_tokens: {body[name]} > 10, which is the maximum allowed number of output tokens for x"
            if name == "max_tokens"
            else said
        )

    api.refusal = refusal
    assert guarded(on_error="retry")(NEW | fields).status_code == 400
    assert len(api.received) == 4


@pytest.mark.parametrize(
    "mode, action",
    [
        ("raise", "refused"),
        ("warn", "warned"),
        ("adapt", "adapted"),
        ("retry", "retried"),
    ],
)
def test_one_event_for_a_call_with_something_to_say(api, guarded, mode, action):
    api.refusal = (
        lambda body: mode == "retry" and "temperature" in body and NO_TEMPERATURE
    )
    events = []
    send = guarded(on_error=mode, on_event=events.append)
    send(BODY)
    send(BODY | {"temperature": 0.2})
    assert [(each.action, each.model, each.rules) for each in events] == [
        (action, "claude-opus-5-5", ("temperature-fixed",))
    ]


def test_a_callback_that_fails_stops_no_call(guarded):
    assert (
        guarded(on_error="warn", on_event=lambda event: 1 / 0)(DOOMED).status_code
        == 200
    )


def test_a_refusal_is_logged(guarded, caplog):
    guarded()(DOOMED)
    (record,) = caplog.records
    assert record.levelno == logging.ERROR and "max-tokens-too-large" in record.message


def test_a_loss_is_said_once(guarded, caplog):
    send = guarded(on_error="adapt", drop_thinking=True)
    body = continued(BODY, send(BODY).json()["content"]) | {"system": "Be long."}
    for _ in range(20):
        body = continued(body, send(body).json()["content"])
    assert caplog.text.count("removed this block") == 1 and len(caplog.records) <= 2


@pytest.mark.parametrize("ids, status", [("ab", 200), ("aa", 400)])
def test_a_batch_is_refused_only_for_what_refuses_it_whole(guarded, ids, status):
    items = [
        {"custom_id": name, "params": body}
        for name, body in zip(ids, (BODY, DOOMED), strict=True)
    ]
    assert (
        guarded(on_error="raise")({"requests": items}, "/batches").status_code == status
    )


def test_a_refusal_begins_as_the_api_was_reported_to(shared):
    """Of the reported refusals for which we give the API's words, most get just those."""
    same = worded = 0
    for case in read_lines(shared / "api-answers.jsonl"):
        context = {
            key: case[key]
            for key in ("platform", "betas", "model", "endpoint")
            if key in case
        }
        errors = (
            validate(case.get("request"), **context).errors
            if case["kind"] == "request"
            else []
        )
        if errors and (said := case.get("api_message")):
            text = refusal_text(errors, case["request"], context, load_rules(None))
            if text != our_words(errors):
                theirs, ours = (
                    set(re.findall("[a-z_]{3,}", each.lower()))
                    for each in (said, text.splitlines()[0])
                )
                worded += 1
                same += len(theirs & ours) >= 0.8 * min(len(theirs), len(ours))
    assert worded > 80 and same > 0.85 * worded
