"""Works out the attributes by which earlier releases told of a platform's exceptions."""

from typing import Any

from ..attributes import DISPUTED, name_of
from ..formats.model_file import ModelFile, Section
from ..loading.load import Spec
from ..migrations.format_2 import BEDROCK, EXCEPTIONS


def older_facts(model: ModelFile, spec: Spec) -> dict[str, Any]:
    sections = model.sections()
    return {
        name_of(path, entry): _value(path, section, spec)
        for path, entry in spec.facts.models.items()
        if entry.replaced_by and (section := sections.get(path.partition(".")[0]))
    }


def _value(path: str, section: Section, spec: Spec) -> Any:
    entries = section.by_platform
    if path in EXCEPTIONS:
        key, held = EXCEPTIONS[path]
        return [
            platform
            for platform, entry in entries.items()
            if (
                key in entry.disputed_keys
                if held == DISPUTED
                else getattr(entry, key) is held
            )
        ]
    if path == "system_messages.disputed":
        return "supported" in section.disputed_keys
    if path == "tools.only_on_bedrock":
        refused = {name: each.refused for name, each in entries.items()}
        return [
            tool
            for tool in refused.get("claude_api", ())
            if not any(tool in refused.get(name, ()) for name in BEDROCK)
        ]
    return getattr(section, path.partition(".")[2])
