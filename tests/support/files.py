"""Paths of the checkout, and ways to write files and run programs."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
GENERATED = ROOT / "generated"
SITE = GENERATED / "site"
THINKSPEC = [sys.executable, "-m", "thinkspec"]

# The same text as editors and platforms save it.
SAVED_FORMS = {
    "clean": lambda text: text,
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines around": lambda text: f"\n\n{text}\n \n",
    "no last newline": lambda text: text.rstrip("\n"),
}


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


def execute(*command, stdin="", **options):
    done = subprocess.run(
        list(map(str, command)),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        **options,
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


def output_of(*command, **options):
    outcome = execute(*command, **options)
    assert outcome.status == 0, outcome.out + outcome.err
    return outcome.out


def write(path, content):
    """Write indented text, or any other value as JSON."""
    text = textwrap.dedent(content) if isinstance(content, str) else json.dumps(content)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def write_lines(path, values):
    return write(path, "".join(json.dumps(value) + "\n" for value in values))


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def line_of(path, text):
    lines = path.read_text("utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
