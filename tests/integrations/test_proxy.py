"""What only the proxy does."""

import http.client
import json
import socket
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import anthropic
import httpx
import pytest

from ..support.behaviour import BODY, DOOMED, as_json, continued
from ..support.loopback import KEY
from ..support.proxy import RAISE, running_proxy


def client_of(proxy, key=KEY):
    return httpx.Client(base_url=proxy.url, headers={"x-api-key": key}, trust_env=False)


def test_other_endpoints_statuses_and_headers_pass(api):
    with running_proxy(api.url, *RAISE) as proxy:
        client = client_of(proxy)
        counted = {key: BODY[key] for key in ("model", "messages")}
        assert client.post("/v1/messages/count_tokens", json=counted).status_code == 200
        response = client.get("/v1/models?limit=1")
    assert (response.status_code, response.headers["request-id"]) == (404, "req_1")
    assert (api.paths[-1], api.headers[-1]["x-api-key"]) == ("/v1/models?limit=1", KEY)


@pytest.mark.parametrize("target", ["http://127.0.0.1:1/v1/x", "//127.0.0.1:1/v1/x"])
def test_it_talks_only_to_its_upstream(api, target):
    with running_proxy(api.url, *RAISE) as proxy:
        connection = http.client.HTTPConnection(urlsplit(proxy.url).netloc)
        connection.request("GET", target, headers={"Host": "127.0.0.1:1"})
        assert connection.getresponse().headers["request-id"] == "req_1"


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_passed_on_and_not_followed(api, status):
    api.pages["/v1/models"] = "text/plain", [b""], status
    api.more_headers = [("location", f"{api.url}/elsewhere")]
    with running_proxy(api.url, *RAISE) as proxy:
        assert client_of(proxy).get("/v1/models").status_code == status
    assert api.paths == ["/v1/models"]


def test_502_and_413():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        upstream = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with running_proxy(upstream, "--max-megabytes", 1) as proxy:
            client = client_of(proxy)
            assert client.post("/v1/messages", json=BODY).status_code == 502
            large = client.post("/v1/messages", content=b" " * 1_100_000)
    assert (large.status_code, large.json()["type"]) == (413, "error")


def test_a_shared_store_a_private_log_and_separate_accounts(api, run, tmp_path):
    log, store = tmp_path / "log.jsonl", tmp_path / "ledger.db"
    flags = ["--store", store, "--log", log]
    with (
        running_proxy(api.url, *RAISE, *flags) as one,
        running_proxy(api.url, *RAISE, *flags) as two,
    ):
        content = client_of(one).post("/v1/messages", json=BODY).json()["content"]
        edited = continued(BODY, content) | {"system": "Be long."}
        assert client_of(two).post("/v1/messages", json=edited).status_code == 400
        client_of(two).post("/v1/messages", json=DOOMED)
        client_of(two, "other").post("/v1/messages", json=edited)
    assert stat.S_IMODE(log.stat().st_mode) == 0o600
    assert all(KEY.encode() not in path.read_bytes() for path in tmp_path.iterdir())
    lines = run("audit", log, "--format", "json").json_lines
    assert [line["verdict"] for line in lines[:3]] == [
        "accepted",
        "rejected",
        "rejected",
    ]
    accounts = {
        line.split('"account": ')[1][:18] for line in log.read_text().splitlines()
    }
    assert len(accounts) == 2


@pytest.mark.parametrize(
    "finishes, last", [(True, "message_stop"), (False, "api_error")]
)
def test_sigterm_ends_open_streams_cleanly(api, finishes, last):
    api.may_finish.clear()
    with running_proxy(api.url, *RAISE) as proxy:
        body = BODY | {"stream": True}
        with client_of(proxy).stream(
            "POST", "/v1/messages", json=body, timeout=30
        ) as response:
            lines = response.iter_lines()
            next(lines)
            proxy.terminate()
            if finishes:
                api.may_finish.set()
            assert last in "".join(lines)
        assert proxy.wait(30) == 0


def test_a_damaged_store_gets_a_clear_error(api, run, tmp_path):
    (tmp_path / "ledger.db").write_text("not a database " * 100)
    outcome = run("proxy", "--upstream", api.url, "--store", "ledger.db")
    assert (outcome.status, "damaged" in outcome.err) == (2, True)


def endless(first):
    yield first
    for _ in range(400):
        time.sleep(0.05)
        yield b" "


def test_the_upstream_call_ends_when_the_client_leaves(api):
    api.pages["/v1/messages"] = "text/event-stream", endless(b": hello\n\n")
    with running_proxy(api.url, *RAISE) as proxy:
        with client_of(proxy).stream("POST", "/v1/messages", json=BODY) as response:
            next(response.iter_lines())
        assert api.was_left.wait(10)


def test_sigterm_in_the_middle_of_an_event(api):
    half = b'event: message_start\ndata: {"type": '
    api.pages["/v1/messages"] = "text/event-stream", endless(half)
    with running_proxy(api.url, *RAISE) as proxy:
        client = api.client().with_options(base_url=proxy.url)
        events = client.messages.create(**BODY, stream=True)
        proxy.terminate()
        with pytest.raises(anthropic.APIError, match="cut before its end"):
            list(events)


def test_sigterm_before_the_upstream_has_answered(api):
    api.may_answer.clear()
    with running_proxy(api.url, *RAISE) as proxy, ThreadPoolExecutor() as pool:
        call = pool.submit(client_of(proxy).post, "/v1/messages", json=BODY, timeout=30)
        while not (api.received or call.done()):
            time.sleep(0.01)
        proxy.terminate()
        assert call.result().status_code == 502


def test_the_sdk_fetches_batch_results_through_it(api):
    with running_proxy(api.url, *RAISE) as proxy:
        client = api.client().with_options(base_url=proxy.url)
        batches = client.messages.batches
        batch = batches.create(requests=[{"custom_id": "a", "params": BODY}])
        (line,) = batches.results(batch.id)
        second = continued(BODY, as_json(line.result.message.content))
        with pytest.raises(anthropic.BadRequestError, match="prefix-system-changed"):
            client.messages.create(**second | {"system": "Be long."})


def test_the_log_has_failed_calls_and_no_mcp_token(api, tmp_path):
    api.pages["/v1/messages"] = "text/html", [b"<h1>Down</h1>"], 503
    server = {"type": "url", "name": "a", "url": "https://example.com"}
    body = BODY | {"mcp_servers": [server | {"authorization_token": KEY}]}
    log = tmp_path / "log.jsonl"
    with running_proxy(api.url, "--log", log, "--on-error", "warn") as proxy:
        client_of(proxy).post("/v1/messages", json=body)
    assert (json.loads(log.read_text())["status"], api.received) == (503, [body])
    assert KEY not in log.read_text()
