import gc
import os
import shutil
import socket
import sys
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from thinkspec import cli
from thinkspec.common import bundled
from thinkspec.compiler import project

from .support.files import SITE, Outcome

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# Some clients look for credentials or fetch a file unless they are told not to.
os.environ.update(
    AWS_EC2_METADATA_DISABLED="true",
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
)
gc.set_threshold(50_000)


def pytest_configure(config):
    """All workers of a run share one new cache, and leave the user's alone."""
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ["XDG_CACHE_HOME"] = folder.name


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "npm", "tsc"} & set(item.fixturenames):
            item.add_marker("slow")


def _sharing_the_bundled(load):
    of_the_bundled = cache(load)

    def shared_load(folder=None, overlays=(), cache=None):
        return load(folder, overlays, cache) if folder or overlays else of_the_bundled()

    return shared_load


# Before any command's module takes them.
project.load_project = _sharing_the_bundled(project.load_project)
project.load_facts = _sharing_the_bundled(project.load_facts)


def _refuse_all_but_loopback(event, arguments):
    if event == "socket.connect" and arguments[0].family != socket.AF_UNIX:
        host = arguments[1][0]
    elif event == "socket.getaddrinfo":
        host = arguments[0]
    else:
        return
    if host not in ("127.0.0.1", "::1", "localhost", b"127.0.0.1", None):
        raise OSError(f"tests may only reach loopback, not {host!r}")


sys.addaudithook(_refuse_all_but_loopback)


def needed(found, reason):
    if not found:
        (pytest.fail if os.environ.get("THINKSPEC_SKIP_NOTHING") else pytest.skip)(
            reason
        )
    return found


@pytest.fixture(scope="session")
def shared():
    folder = os.environ.get("THINKSPEC_SHARED")
    reason = "THINKSPEC_SHARED does not name the folder of vendor pages and recordings"
    return Path(needed(folder, reason)).resolve()


@pytest.fixture(scope="session")
def node():
    return needed(shutil.which("node"), "Node.js is not installed")


@pytest.fixture(scope="session")
def npm(node):
    return needed(shutil.which("npm"), "npm is not installed")


@pytest.fixture(scope="session")
def tsc(node):
    installed = shutil.which("tsc", path=Path(sys.prefix, "node_modules", ".bin"))
    return needed(
        installed, "TypeScript is not installed; `make test` adds it with npm"
    )


# Playwright runs an event loop in this thread for as long as it is open.
@pytest.fixture(scope="module")
def browser():
    path = needed(shutil.which("chromium"), "Chromium is not installed")
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def visit(browser):
    """Open a page of the site. It may throw no error, and load nothing from outside."""
    pages, faults = [], []

    def visit(path="index.html", **options):
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", faults.append)
        page.on(
            "request",
            lambda each: each.url.startswith(SITE.as_uri()) or faults.append(each.url),
        )
        page.goto(f"{SITE.as_uri()}/{path}")
        return page

    yield visit
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run the command line in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["thinkspec", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return Outcome(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def spec(tmp_path):
    """A copy of the bundled spec."""
    return shutil.copytree(bundled.SPEC, tmp_path / "spec")


@pytest.fixture
def api():
    from .support.loopback import Api

    with Api() as server:
        yield server
        server.may_finish.set()
        server.shutdown()
