"""Says whether the answers of a run can be believed, and how far."""

from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase

from ...spec.loading.load import Spec
from .answers import MUST_REFUSE, Answer
from .plan import asks_another_model


def is_own_host(host: str | None, platform: str, spec: Spec) -> bool:
    """Say whether a host is the platform's own, and no gateway in front of it."""
    return all(
        any(fnmatchcase(host or "", each) for each in patterns)
        for patterns in (spec.platforms[platform].hosts, spec.probes.own_hosts)
    )


def reason_to_doubt(
    name: str, answers: Mapping[str, Answer], model_of: Callable[[str], str | None]
) -> str | None:
    """Say why nothing can be drawn from a run. `model_of` gives the id behind any spelling."""
    expected = model_of(name)
    for trial, answer in answers.items():
        if trial.startswith(MUST_REFUSE) and answer.status == 200:
            return f"it took {trial}, which the API refuses, so its other answers mean nothing"
        if answer.model and not asks_another_model(trial):
            # An alias or a deployment stands for whichever model answers first.
            served = model_of(answer.model) or answer.model
            if served != (expected := expected or served) and answer.model != name:
                return f"{answer.model} answered {trial}, which was sent to {name}"
    return None
