"""A framework's provider layer and its model picker's data, with no list of models in it."""

import json
from typing import Any, Literal

import thinkspec_rules as rules


def picker(platform: rules.PlatformValue) -> list[dict[str, Any]]:
    return [
        {"id": each.id, "label": each.name, "most_tokens": each.max_output_tokens}
        for each in rules.list_models(platform)
    ]


def request(
    model: str,
    prompt: str,
    level: rules.EffortValue | Literal["none"],
    platform: rules.PlatformValue,
    temperature: float,
) -> dict[str, Any]:
    # A model that is newer than the rules gets what all the latest ones accept.
    facts = rules.capabilities(model, platform, assume=True)
    most = min(8000, facts.max_output_tokens or 4096)
    body: dict[str, Any] = {
        "model": rules.model_id(model, platform) if platform in facts.ids else model,
        "max_tokens": most,
        "messages": [{"role": "user", "content": prompt}],
        **rules.thinking_fields(
            model, level, max_tokens=most, platform=platform, assume=True
        ),
    }
    if not facts.supports("temperature"):
        return body
    warmer = body | {"temperature": temperature}
    return body if rules.validate(warmer, platform=platform).errors else warmer


if __name__ == "__main__":
    newest = picker("bedrock")[0]["id"]
    print(json.dumps(request(newest, "Hello", "none", "bedrock", 0.2), indent=2))
