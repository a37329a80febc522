"""Through the proxy, a client gets what it gets without it."""

import json
import resource
import socket
from urllib.parse import urlsplit

import httpx
import pytest

from thinkspec.ledger import SqliteStore

from ..support.behaviour import BODY, DOOMED, continued
from ..support.files import read_lines
from ..support.proxy import RAISE, running_proxy


def post(proxy, body, **headers):
    return httpx.post(
        f"{proxy.url}/v1/messages", json=body, headers=headers, trust_env=False
    )


def link_to(proxy):
    return socket.create_connection(("127.0.0.1", urlsplit(proxy.url).port))


@pytest.mark.parametrize("name", [b"Rene", b"Ren\xe9"])
def test_headers_pass_as_they_came(api, name):
    api.more_headers = [("x-long", "a" * 9000), ("x-name", name.decode("latin-1"))]
    lines = b"Anthropic-Beta: a|anthropic-beta: b|Connection: close|Connection: x-hop|X-Hop: 1"
    with running_proxy(api.url, *RAISE) as proxy, link_to(proxy) as link:
        head = [
            b"GET /v1/models HTTP/1.1",
            b"Host: a",
            b"X-Name: " + name,
            *lines.split(b"|"),
        ]
        link.sendall(b"\r\n".join([*head, b"", b""]))
        answer = b""
        while b"{}" not in answer and (chunk := link.recv(99_999)):
            answer += chunk
    (got,) = api.headers
    assert (got.get_all("anthropic-beta"), got["x-hop"]) == (["a", "b"], None)
    assert got["x-name"].encode("latin-1") == name
    assert b"a" * 9000 in answer and name + b"\r\n" in answer


def test_a_stream_that_the_upstream_cuts_raises_the_same(api):
    api.more_headers = [("transfer-encoding", "chunked")]
    api.pages["/v1/messages"] = "text/event-stream", [b"5\r\n: a\n\n\r\n"]
    with running_proxy(api.url, *RAISE) as proxy:
        for server in api, proxy:
            with pytest.raises(httpx.RemoteProtocolError):
                post(server, BODY)


def test_an_account_outlives_its_keys(api):
    with running_proxy(api.url, *RAISE, "--account", "ours") as proxy:
        content = post(proxy, BODY, authorization="old").json()["content"]
        edited = continued(BODY, content) | {"system": "Be long."}
        assert post(proxy, edited, authorization="new").status_code == 400


def test_a_store_stays_within_its_bound_across_runs(api, tmp_path):
    for _ in range(2):
        with running_proxy(
            api.url, "--store", tmp_path / "a.db", "--max-blocks", 4
        ) as proxy:
            for _ in range(5):
                post(proxy, BODY)
    assert sum(":block:" in key for key in SqliteStore(tmp_path / "a.db")) == 4


def test_the_log_tells_of_a_refusal_keeps_no_secret_and_mends_a_cut_line(api, tmp_path):
    (log := tmp_path / "log.jsonl").write_text('{"cut')
    url = "https://me:secret@tools.example/secret?key=secret"
    with running_proxy(api.url, *RAISE, "--log", log) as proxy:
        post(
            proxy, DOOMED | {"mcp_servers": [{"type": "url", "name": "a", "url": url}]}
        )
        assert "refused a request" in proxy.stderr.readline()
    log.write_text(log.read_text().removeprefix('{"cut\n'))
    (line,) = read_lines(log)
    assert line["status"] == 400 and "max-tokens-too-large" in str(line["response"])
    assert "secret" not in json.dumps(line)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_its_own_lack_of_file_descriptors_is_not_blamed_on_the_upstream(api):
    with (
        running_proxy(api.url, *RAISE) as proxy,
        httpx.Client(base_url=proxy.url, trust_env=False) as client,
    ):
        client.post("/v1/messages", json=DOOMED)
        resource.prlimit(proxy.pid, resource.RLIMIT_NOFILE, (3, 1024))
        assert "file descriptors" in client.get("/v1/models").text
