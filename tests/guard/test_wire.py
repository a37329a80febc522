"""Codings, streams and hosts as they really come."""

import gzip
import zlib
from base64 import b64encode
from codecs import BOM_UTF8

import httpx
import pytest

from thinkspec.integrations.httpx import GuardTransport
from thinkspec.wire.codings import Decoder
from thinkspec.wire.streams import response_message

from ..support.behaviour import BODY
from ..support.conversations import thought
from ..support.responses import events, message, server_sent

DATA = b"A fern. " * 500


@pytest.mark.parametrize("size", [1, 7, 10_000])
@pytest.mark.parametrize(
    "coding, packed",
    [
        ("deflate", zlib.compress(DATA)),
        ("deflate", zlib.compress(DATA, wbits=-15)),
        ("gzip", gzip.compress(DATA[:99]) + gzip.compress(DATA[99:])),
    ],
    ids=["zlib", "raw", "two members"],
)
def test_codings_in_any_chunks(coding, packed, size):
    decoder = Decoder(coding)
    chunks = (packed[at : at + size] for at in range(0, len(packed), size))
    assert b"".join(map(decoder.decode, chunks)) == DATA


def test_a_bom_before_the_first_event():
    whole = message([thought("A plan.")], BODY["model"])
    stream = BOM_UTF8 + b"".join(
        server_sent(each).partition(b"\n")[2] for each in events(whole)
    )
    assert response_message(stream)["content"] == whole["content"]


def test_redacted_reasoning_in_two_deltas():
    deltas = [
        {
            "contentBlockDelta": {
                "contentBlockIndex": 0,
                "delta": {
                    "reasoningContent": {"redactedContent": b64encode(piece).decode()}
                },
            }
        }
        for piece in (b"a", b"bc")
    ]
    stream = [
        {"messageStart": {"role": "assistant"}},
        *deltas,
        {"contentBlockStop": {"contentBlockIndex": 0}},
        {"messageStop": {"stopReason": "end_turn"}},
    ]
    assert b64encode(b"abc").decode() in str(response_message(stream))


@pytest.mark.parametrize(
    "host, named",
    [
        ("ours.services.ai.azure.com", "Foundry"),
        ("ours.westeurope.cloudapp.azure.com", "on Claude API"),
        (
            "vpce-1.aws-external-anthropic.us-east-1.vpce.amazonaws.com",
            "Claude Platform on AWS",
        ),
    ],
)
def test_the_platform_of_a_host(host, named, caplog):
    transport = GuardTransport(
        httpx.MockTransport(lambda _: httpx.Response(500)), on_error="raise"
    )
    body = BODY | {"model": "claude-opus-5-5[1m]"}
    httpx.Client(transport=transport).post(f"https://{host}/v1/messages", json=body)
    assert named in caplog.text
