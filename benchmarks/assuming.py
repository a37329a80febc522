"""Replays each launch of 2026 with `assume`, from the models that were released before it."""

from collections.abc import Iterator

from thinkspec.compiler.project import load_project
from thinkspec.spec.resolved.assumed import latest_models, shared_facts
from thinkspec_rules import Capabilities, Effort, validate
from thinkspec_rules._asking import fields_for
from thinkspec_rules._lookup import UNKNOWN


def replayed() -> Iterator[tuple[str, str, str]]:
    """Yield a model, a level of thinking, and today's verdict on what would have been sent."""
    catalog = load_project().catalog
    dated = [each for each in catalog.models.values() if each.released_on]
    for model in dated:
        if model.released_on < "2026":
            continue
        earlier = [each for each in dated if each.released_on < model.released_on]
        latest = [catalog.models[each] for each in latest_models(earlier)]
        facts = Capabilities(**vars(UNKNOWN) | shared_facts(catalog, latest))
        for level in "none", *Effort:
            request = {
                "model": model.id,
                "max_tokens": facts.max_output_tokens,
                "messages": [{"role": "user", "content": "Hi"}],
                **fields_for(facts, str(level), facts.max_output_tokens or 0),
            }
            yield model.id, str(level), validate(request).verdict


if __name__ == "__main__":
    rows = list(replayed())
    accepted = sum(verdict == "accepted" for *_, verdict in rows)
    print(
        f"{len({row[0] for row in rows})} launches: {accepted} of {len(rows)} requests accepted"
    )
