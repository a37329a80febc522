"""Sends the trials of one run of `probe`, and stops where going on would be a waste."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from ...common.errors import InputError
from ..pages.model_names import id_of
from ..pages.phrases import Phrasebook
from .answers import CONTROL, Answer, Trial
from .asking import Asker
from .trust import reason_to_doubt

_MOST_UNANSWERED_IN_A_ROW = 5


@dataclass
class Run:
    asker: Asker
    # The final answers so far, by trial.
    answers: dict[str, Answer]
    book: Phrasebook
    report: Callable[[str], None]
    sent: int = 0
    unanswered: int = 0

    def send(self, trials: Iterator[Trial], most: int) -> None:
        """The first trial is the control."""
        probes, in_a_row = self.book.spec.probes, 0
        control = next(trials)
        for trial in chain([control], trials):
            answer = self.answers.get(trial.id)
            if not answer or (trial.id == CONTROL and answer.status != 200):
                answer = self._ask(trial, most)
            if trial.id == CONTROL and not self._is_good(answer):
                raise InputError(
                    f"the control request failed with {answer.status}: {answer.text[:300]}"
                )
            model = control.request["model"]
            if answer.is_final(probes):
                self.answers[trial.id], in_a_row = answer, 0
            elif trial.request["model"] == model:
                self.unanswered, in_a_row = self.unanswered + 1, in_a_row + 1
                self.report(f"  {answer.text[:200]}")
            so_far = {CONTROL: self.answers[CONTROL], trial.id: answer}
            if doubt := reason_to_doubt(
                model, so_far, lambda name: id_of(name, self.book)
            ):
                raise InputError(f"{self.asker.host} cannot be believed: {doubt}")
            # While the control still passes, the account only lacks those features.
            if in_a_row == _MOST_UNANSWERED_IN_A_ROW:
                if not self._is_good(
                    self._ask(replace(control, id=f"{CONTROL}/again"), most)
                ):
                    self.report(f"Stopped after {answer.status}: {answer.text}")
                    return
                in_a_row = 0

    def _ask(self, trial: Trial, most: int) -> Answer:
        answer, self.sent = self.asker.ask(trial), self.sent + 1
        self.report(f"{self.sent}/{most} {trial.id}: {answer.status}")
        return answer

    def _is_good(self, answer: Answer) -> bool:
        return answer.status == 200 and answer.is_final(self.book.spec.probes)
