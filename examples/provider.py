"""A framework's provider layer and its model picker's data, with no list of models in it."""

import json
from typing import Any

import thinkspec_rules as rules


def picker(platform: str) -> list[dict[str, Any]]:
    return [
        {"id": each.id, "label": each.name, "most_tokens": each.max_output_tokens}
        for each in rules.list_models(platform)
    ]


def request(
    model: str, prompt: str, level: str, platform: str, temperature: float
) -> dict[str, Any]:
    body: dict[str, Any] = {
        "model": model,
        "max_tokens": 8000,
        "messages": [{"role": "user", "content": prompt}],
    }
    try:
        facts = rules.capabilities(model, platform)
        body["model"] = rules.model_id(model, platform)
    except LookupError:
        # The model is newer than the rules. Guess nothing from its name, and send only
        # what every model takes.
        return body
    body["max_tokens"] = min(body["max_tokens"], facts.max_output_tokens or 4096)
    body |= rules.thinking_fields(
        model, level, max_tokens=body["max_tokens"], platform=platform
    )
    warmer = body | {"temperature": temperature}
    return body if rules.validate(warmer, platform=platform).errors else warmer


if __name__ == "__main__":
    newest = picker("bedrock")[0]["id"]
    print(json.dumps(request(newest, "Hello", "none", "bedrock", 0.2), indent=2))
