"""Says in one line how a source differs from the spec."""

from ..spec.resolved.fact_words import in_words
from ..update.verify import Difference


def describe(entry: Difference) -> str:
    where = f"{entry.file}:{entry.line}:"
    if entry.kind == "missing":
        what = "" if entry.model else f"the {entry.fact} "
        step = (
            "add it under shapes/"
            if what == "the value "
            else "thinkspec import drafts it"
        )
        return f"{where} {what}{entry.found} is not in the spec; {step}"
    if entry.kind == "incomplete":
        return f"{where} has_more is true, so models are missing; save the page after {entry.found} too"
    if entry.fact == "an effort level" and " " not in entry.found:
        return f"{where} the effort level {entry.found} is not in the spec; thinkspec import --update adds it"
    if entry.kind == "unreadable":
        subject = f"{entry.fact} of {entry.model}" if entry.model else entry.fact
        return f"{where} cannot read {subject}: {entry.found!r}; add new words under wordings/, and a new type or level to api.yaml"
    values = f"the spec says {in_words(entry.spec)}, this says {in_words(entry.found)}"
    if entry.disputed:
        values = "; ".join(
            f"{'this' if each in entry.found else 'the spec'} alone lists {each}"
            for each in entry.disputed
        )
    known = f" (known conflict: {entry.conflict})" if entry.conflict else ""
    return f"{where} {entry.model} {entry.fact}: {values}{known}"
