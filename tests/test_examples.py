"""The programs under examples/."""

import os
import sys

from .support.files import ROOT, execute, output_of

EXAMPLES = ROOT / "examples"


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
