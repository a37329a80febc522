"""The commands that only read facts need none of the generator's libraries."""

import json
import sys

import pytest

from ..support.files import GENERATED, output_of

CATALOG = json.loads((GENERATED / "capabilities.json").read_bytes())
ON_EACH_PLATFORM = [(), *(("--platform", each) for each in CATALOG["platforms"])]


@pytest.mark.parametrize(
    "command",
    [
        *(("show", "--format", "json", *each) for each in ON_EACH_PLATFORM),
        *(("tables", *each) for each in ON_EACH_PLATFORM),
        ("show",),
        ("show", *CATALOG["models"]),
        ("tables", "--lang", "es", "--format", "csv"),
        ("tables", "platforms", "conflicts", "rules", "--format", "html"),
        ("tables", "--columns", "ids,effort_caps,reads_models,disputed_facts"),
        ("export", "litellm"),
    ],
    ids=lambda command: " ".join(command)[:50],
)
def test_they_print_what_a_checked_catalog_gives(run, command):
    outcome = run(*command)
    assert outcome.status == 0 and outcome == run(*command, "--rules", GENERATED)


@pytest.mark.parametrize(
    "command", [["show", "opus 5.5"], ["tables"], ["explain", "temperature-fixed"]]
)
def test_they_run_without_those_libraries(command):
    blocked = ["black", "jinja2", "pydantic", "ruamel"]
    program = f"""
import sys
sys.modules.update(dict.fromkeys({blocked}))
from thinkspec.cli import main
main()
"""
    assert "Claude Opus 5.5" in output_of(sys.executable, "-c", program, *command)
