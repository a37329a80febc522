"""What `retry` has learned is forgotten after an hour, and stays on its platform."""

import time

from thinkspec.guard.memory import Memory, scope_of
from thinkspec.guard.retrying import Lesson
from thinkspec_rules.toolkit import Call

from ..support.requests import request

LESSON = Lesson("temperature-fixed", "temperature", None, None, (), True)


def test_a_lesson_expires(monkeypatch):
    memory, now = Memory(), time.monotonic()
    memory.learn("a", [LESSON])
    for minutes, held in (59, [LESSON]), (61, []):
        monkeypatch.setattr(time, "monotonic", lambda late=minutes: now + 60 * late)
        assert memory.lessons("a") == held


def test_one_gateway_has_a_scope_for_each_platform():
    calls = (Call(request(), platform=each) for each in ("claude_api", "foundry"))
    assert (
        len(
            {scope_of("http://127.0.0.1/v1/messages", {}, None, each) for each in calls}
        )
        == 2
    )


def test_a_guess_is_not_kept():
    memory = Memory()
    memory.learn("a", [LESSON._replace(is_certain=False)])
    assert memory.lessons("a") == []
