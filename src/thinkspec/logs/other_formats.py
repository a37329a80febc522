"""Tells a request from the other things that people pass by mistake."""

from typing import Any

_REQUEST_KEYS = frozenset(
    "model max_tokens system thinking tools tool_choice temperature top_p top_k"
    " output_config anthropic_version modelId inferenceConfig toolConfig"
    " additionalModelRequestFields promptVariables stream stop_sequences metadata".split()
)
# What an object is if it has all of these keys, and no messages.
_KNOWN_BY_KEYS = (
    ("custom_id result", "the results of a batch"),
    ("recordId modelOutput", "the output of a Bedrock batch"),
    ("processing_status request_counts", "the status of a batch"),
    ("output stopReason", "a Converse response"),
    ("role content stop_reason", "a response"),
    ("role content usage", "a response"),
    ("role content", "one message"),
    ("choices", "a response in OpenAI's format"),
    ("model input", "a request to OpenAI's Responses or embeddings API"),
    ("model prompt", "a request to a text completions API"),
    ("contents", "a request to Gemini"),
    ("input_tokens", "a token count"),
    ("data has_more", "a list from the API"),
    ("error", "an error response; `thinkspec explain` reads its text"),
    ("format_version models", "a capabilities.json"),
    ("name lockfileVersion", "a package-lock.json"),
    ("name version", "a package.json"),
    ("dependencies", "a package.json"),
    ("devDependencies", "a package.json"),
    ("compilerOptions", "a tsconfig.json"),
    ("cells nbformat", "a notebook"),
    ("openapi", "an OpenAPI description"),
    ("$schema", "a JSON Schema, or a file of settings"),
    ("name input_schema", "a tool's definition"),
    ("schemaType", "an AWS log entry of another kind"),
)


def seems_to_be(value: Any) -> str | None:
    """Say what a value is, unless it may be a request."""
    if not isinstance(value, dict):
        text = value if isinstance(value, str) else ""
        if text.lstrip().startswith("<"):
            return "HTML or XML"
        return (
            "plain text"
            if text
            else "a list" if type(value) is list else "a single value"
        )
    own_keys = len(_REQUEST_KEYS.intersection(value))
    if "messages" in value and (own_keys or _may_be_history(value["messages"])):
        return None
    if value.keys() == {"tools"}:
        return "a list of tools"
    if value.get("type") == "model":
        return "a reply of the Models API"
    for keys, what in _KNOWN_BY_KEYS:
        if all(key in value for key in keys.split()) and "max_tokens" not in value:
            return what
    if str(value.get("type")).startswith(("message", "content_block", "ping")):
        return "a response, or an event of its stream"
    if 2 * own_keys > len(value):
        return None
    listed = ", ".join(str(key)[:30] for key in list(value)[:5])
    return f"some other object, with the keys {listed}" if value else "an empty object"


def _may_be_history(messages: Any) -> bool:
    """Chat services and translation files have `messages` too."""
    first = messages[0] if type(messages) is list and messages else None
    if isinstance(first, dict):
        return not first.keys().isdisjoint(("role", "content"))
    return type(messages) is not dict
