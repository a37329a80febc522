class Capabilities:
    id: str
    name: str
    on_platform: str | None
    aliases: tuple[str, ...]
    ids: dict[str, tuple[str, ...]]
    bedrock_profiles: tuple[str, ...] | None
    needs_bedrock_profile: bool | None
    max_output_tokens: int | None
    default_thinking: str | None
    default_effort: str | None
    effort_caps: dict[str, str]
    def __init__(self, **facts: object) -> None: ...

class PlatformFacts:
    inference_profiles: bool
    usual_profile: str | None
    id_marks: tuple[str, ...]
