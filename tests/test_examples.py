"""The programs under examples/."""

import os
import subprocess
import sys

import anthropic
import pytest

from .support.files import ROOT, execute, output_of
from .support.loopback import KEY
from .support.requests import request

EXAMPLES = ROOT / "examples"


@pytest.fixture
def gateway():
    command = [sys.executable, EXAMPLES / "gateway.py", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield anthropic.Anthropic(
            base_url=server.stdout.readline().strip().removesuffix("/v1/messages"),
            api_key=KEY,
            http_client=anthropic.DefaultHttpxClient(trust_env=False),
        )
        server.terminate()


def test_the_gateway_answers_400_itself(gateway):
    with pytest.raises(anthropic.BadRequestError, match="between_tools"):
        gateway.messages.create(
            **request("claude-sonnet-5-5", thinking={"type": "disabled"})
        )
    for model in "claude-sonnet-5", "claude-example-9":
        body = request(model, thinking={"type": "disabled"})
        assert gateway.messages.with_raw_response.create(**body).json() == body


def test_the_router_picks_the_model_that_reads_the_thinking():
    assert output_of(sys.executable, EXAMPLES / "router.py") == "claude-opus-5-5\n"


def test_the_agents_test_fails_only_when_the_prefix_is_edited():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-p",
        "no:cacheprovider",
        EXAMPLES / "test_agent_prefix.py",
    ]
    assert "1 passed" in output_of(*command)
    outcome = execute(*command, env=os.environ | {"CLOCK_IN_SYSTEM": "1"})
    assert (outcome.status, "prefix-system-changed" in outcome.out) == (1, True)
