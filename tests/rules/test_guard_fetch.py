"""`guardFetch` in the official JavaScript SDK and in Vercel's."""

import json
import sys

import pytest

from ..support.behaviour import BODY
from ..support.files import GENERATED, output_of
from ..support.loopback import KEY

DOOMED = BODY | {"model": "claude-opus-4-6", "output_config": {"effort": "xhigh"}}
CLIENTS = {
    "official": """
        import Anthropic from "@anthropic-ai/sdk";
        const send = (fetch, body) => new Anthropic({ baseURL: url, apiKey, fetch }).messages.create(body);
    """,
    "vercel": """
        import { createAnthropic } from "@ai-sdk/anthropic";
        import { generateText } from "ai";
        const send = (fetch, { model, output_config }) => generateText({
            model: createAnthropic({ baseURL: `${url}/v1`, apiKey, fetch })(model),
            prompt: "Hello",
            providerOptions: { anthropic: output_config ?? {} },
        });
    """,
}


@pytest.fixture(params=CLIENTS)
def send(api, node, tsc, request):
    def send(body, options):
        script = f"""
            import {{ guardFetch }} from {json.dumps((GENERATED / "js" / "index.js").as_uri())};
            const [url, apiKey, body, options] = {json.dumps([api.url, KEY, body, options])};
            globalThis.AI_SDK_LOG_WARNINGS = false;
            {CLIENTS[request.param]}
            await send(options ? guardFetch(fetch, options) : fetch, body).catch(
                (error) => console.log(error.status ?? error.statusCode, error.message));
        """
        return output_of(node, "--input-type=module", "-e", script, cwd=sys.prefix)

    return send


def test_a_doomed_request_gets_the_clients_own_400(api, send):
    printed = send(DOOMED, {"onError": "raise"})
    assert printed.startswith("400") and "effort-unsupported" in printed
    assert api.received == []


def test_adapt_repairs_it_and_warn_does_not(api, send):
    assert send(DOOMED, {"onError": "adapt"}) == send(DOOMED, {"onError": "warn"}) == ""
    adapted, warned = (each["output_config"]["effort"] for each in api.received)
    assert adapted in ("high", "max") and warned == "xhigh"


def test_a_fine_request_goes_out_byte_for_byte(api, send):
    assert send(BODY, {"onError": "adapt"}) == send(BODY, None) == ""
    assert api.raw[0] == api.raw[1]


@pytest.mark.parametrize("query", ["", "?X-Amz-Signature=a"])
def test_adapt_keeps_long_numbers_and_leaves_a_signed_url_alone(api, node, query):
    tool = {"name": "a", "input_schema": {"type": "object", "const": 2**63 - 1}}
    script = f"""
        import {{ guardFetch }} from {json.dumps((GENERATED / "js" / "index.js").as_uri())};
        const body = {json.dumps(json.dumps(DOOMED | {"tools": [tool]}))};
        await guardFetch(fetch, {{ onError: "adapt", log() {{}} }})("{api.url}/v1/messages{query}", {{ method: "POST", body }});
    """
    output_of(node, "--input-type=module", "-e", script)
    assert [each["tools"] for each in api.received] == ([] if query else [[tool]])


def test_retry_repairs_by_the_apis_words(api, send):
    said = "This model does not support the effort parameter."
    api.refusal = lambda body: "effort" in body.get("output_config", {}) and said
    assert send(DOOMED | {"model": "claude-opus-9"}, {"onError": "retry"}) == ""
    assert len(api.received) == 2


def test_a_relative_url_is_guarded_and_a_lesson_is_kept(node):
    script = f"""
        import {{ guardFetch }} from {json.dumps((GENERATED / "js" / "index.js").as_uri())};
        const error = {{ message: "`temperature` is deprecated for this model." }};
        const api = async (_, {{ body }}) => Response.json({{ error }}, {{ status: body.includes("temperature") ? 400 : 200 }});
        const send = guardFetch(api, {{ onError: "retry", log() {{}}, onEvent: (each) => console.log(each.action) }});
        const body = {json.dumps(json.dumps(BODY | {"model": "claude-opus-9", "temperature": 0.2}))};
        for (const _ of [1, 2]) console.log((await send("/api/v1/messages", {{ method: "POST", body }})).status);
    """
    assert output_of(node, "--input-type=module", "-e", script).split() == [
        "retried",
        "200",
        "adapted",
        "200",
    ]
