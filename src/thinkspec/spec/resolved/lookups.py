"""What can be asked of a catalog, whether pydantic has checked it or not."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..spelling import spelling_key

if TYPE_CHECKING:
    from .capabilities import ModelEntry, PlatformEntry
    from .catalog import SourceEntry


class Lookups:
    if TYPE_CHECKING:
        platforms: dict[str, PlatformEntry]
        models: dict[str, ModelEntry]
        sources: dict[str, SourceEntry]

    @cached_property
    def worded(self) -> dict[str, object]:
        """Where `Words` keeps itself, for each language."""
        return {}

    @cached_property
    def facts_date(self) -> str:
        """The day of the latest source or release, which stands in for a clock."""
        released = (getattr(each, "released_on", None) for each in self.models.values())
        return max(
            filter(None, (*released, *(each.date for each in self.sources.values()))),
            default="",
        )

    def model_on(self, model_id: str, platform: str | None) -> ModelEntry:
        """Return a model's record with each fact as it holds on a platform."""
        model = self.models[model_id]
        if platform is None:
            return model
        if (model_id, platform) not in self._resolved:
            facts: dict[str, Any] = {"on_platform": platform}
            if own := model.by_platform.get(platform):
                facts |= own.facts
                facts["sources"] = model.sources | own.sources
            self._resolved[model_id, platform] = model.with_facts(facts)
        return self._resolved[model_id, platform]

    @cached_property
    def _resolved(self) -> dict[tuple[str, str], ModelEntry]:
        return {}

    def ids_to_send(self, model_id: str, platform: str) -> list[str]:
        """Give the ids as a request needs them: on Bedrock, mostly behind a region's prefix."""
        model, usual = self.models[model_id], self.platforms[platform].usual_profile
        needs_one = usual and model.needs_bedrock_profile is not False
        prefix = f"{(model.bedrock_profiles or (usual,))[0]}." if needs_one else ""
        return [prefix + each for each in model.ids.get(platform, ())]

    def sources_of(
        self, model_id: str, path: str, platform: str | None
    ) -> tuple[str, ...]:
        model = self.models[model_id]
        there = model.by_platform.get(platform or "")
        own = (
            ids
            for fact, ids in (there.sources.items() if there else ())
            if f"{path}.".startswith(f"{fact}.")
        )
        return next(own, model.sources.get(path.partition(".")[0], ()))

    def can_read(self, reader_id: str, writer_id: str, platform: str) -> bool | None:
        reader, writer = self.models[reader_id], self.models[writer_id]
        if writer_id in reader.reads_models:
            where = reader.reads_models[writer_id]
            if isinstance(where, tuple):
                return platform in where or self.platforms[platform].reads_when_unnamed
            return None if where is None else bool(where)
        if reader is writer or writer.group in reader.reads_groups:
            return True
        return reader.reads_others if writer.readers_documented else None

    @cached_property
    def spelling_keys(self) -> dict[str, str]:
        """Map the key of each id to its model, leaving out keys that two models share."""
        owners: dict[str, set[str]] = {}
        for model in self.models.values():
            for spelling in (
                model.id,
                *(each for ids in model.ids.values() for each in ids),
            ):
                owners.setdefault(spelling_key(spelling), set()).add(model.id)
        return {key: min(ids) for key, ids in owners.items() if len(ids) == 1 and key}

    @cached_property
    def exact_names(self) -> dict[str, str]:
        return {
            name: model.id
            for model in self.models.values()
            for name in (model.name, model.id, *model.aliases)
        }

    def find_model(self, name: str) -> str | None:
        """Return the id of the model that a name or any spelling stands for."""
        keys, key = self.spelling_keys, spelling_key(name[:2048])
        return self.exact_names.get(name) or keys.get(key) or keys.get(f"claude-{key}")
