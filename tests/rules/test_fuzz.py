"""Each parser that we wrote gives a result or a clear error, whatever it is fed."""

import base64
import json
import shlex
from contextlib import suppress
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from thinkspec.common.errors import InputError
from thinkspec.compiler.language.conditions import compile_condition
from thinkspec.compiler.language.names import Vocabulary
from thinkspec.compiler.language.tree import RuleError
from thinkspec.logs.curl import parse_curl
from thinkspec.logs.exchanges import read_exchanges
from thinkspec.update.pages.phrases import Phrasebook
from thinkspec.update.sources import read_page
from thinkspec.wire.streams import MessageAssembler, response_message
from thinkspec_rules import validate

from ..logs.test_reader import FORMS
from ..support.conversations import text, thought, tool_call
from ..support.requests import request
from ..support.responses import bedrock_frame, events, message, server_sent
from ..support.specs import bundled_project


def soup(*pieces, joiner=""):
    return st.lists(st.sampled_from(pieces), max_size=25).map(joiner.join)


@st.composite
def damaged(draw, samples):
    data = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        put = draw(st.binary(max_size=2) | soup(*"'\"\\{}[]<>,:\n$#").map(str.encode))
        data = data[:at] + put + data[at + draw(st.integers(0, 20)) :]
    return data


@cache
def vocabulary():
    return Vocabulary(bundled_project().spec).request


@given(
    soup(
        *"( ) not and or in == < [ ] , 1 1e999 'a' model.prefill thinking.type given( length( matches( beta( . -".split(),
        joiner=" ",
    )
)
def test_conditions(condition):
    with suppress(RuleError):
        assert compile_condition(condition, vocabulary()) is not None


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r")).map("{".__add__))
def test_curl_gives_back_what_a_shell_quoted(body):
    ((_, call),) = parse_curl(f"curl http://127.0.0.1/ -d {shlex.quote(body)}", "a")
    assert call.body == body


@given(data=damaged([each.encode() for each in FORMS.values()]))
def test_logs_and_commands(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_bytes(data)
    assert list(read_exchanges([str(path)]))


WHOLE = message([thought("é"), text("a\u2028b"), tool_call()], "claude-opus-5-5")
STREAMS = [b"".join(map(each, events(WHOLE))) for each in (server_sent, bedrock_frame)]


@given(
    st.sampled_from([*STREAMS, STREAMS[0].replace(b"\n", b"\r\n")]), st.integers(1, 99)
)
def test_streams_in_chunks_of_any_size(stream, size):
    assembler = MessageAssembler()
    for start in range(0, len(stream), size):
        assembler.feed(stream[start : start + size])
    assert assembler.message()["content"] == WHOLE["content"]


@given(damaged(STREAMS))
def test_damaged_streams(stream):
    assert isinstance(response_message(stream), dict | None)


HEADERS = [
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1",
    b"\xff\xd8\xff\xe0\0\4ab\xff\xc0\0\x11\x08\0\1\0\1",
    b"GIF89a\1\0\1\0",
    *(b"RIFF\0\0\0\0WEBPVP8" + kind + bytes(20) for kind in (b" ", b"L", b"X")),
]


@given(damaged(HEADERS))
def test_image_headers(data):
    source = {
        "type": "base64",
        "media_type": "image/png",
        "data": base64.b64encode(data).decode(),
    }
    body = request(
        messages=[{"role": "user", "content": [{"type": "image", "source": source}]}]
    )
    json.dumps(validate(body).to_dict())


ROWS = [
    ("Model", "Max output", "Tool versions"),
    ("Claude Opus 5*", "128k<sup>1</sup>", "bash_20250124"),
]
PAGES = [
    "|{}|\n|-|-|-|\n|{}|\n\n\\* A note.\n".format(*map("|".join, ROWS)),
    "<html><table><tr><th colspan=1>{}</th></tr><tr><td>{}</td></tr></table><p>* A note.</p>".format(
        *map("</td><td>".join, ROWS)
    ),
]


@cache
def phrasebook():
    project = bundled_project()
    return Phrasebook(project.spec, project.catalog)


@given(damaged([each.encode() for each in PAGES]))
def test_vendor_tables(data):
    with suppress(InputError):
        reading = read_page(data.decode(errors="replace"), "a", phrasebook())
        assert all(claim.models and claim.line >= 0 for claim in reading.claims)
