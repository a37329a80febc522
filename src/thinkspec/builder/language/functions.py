"""The closed table of functions that a condition can call. runtime/ implements each."""

from typing import NamedTuple


class Function(NamedTuple):
    # `any` is a field or a fact; `pattern`, `string`, `number` and `boolean` are literals.
    parameters: tuple[str, ...]
    result: str
    # The module of the runtime that has it.
    module: str = "functions"
    # Whether it has an answer for every value.
    total: bool = False
    # Whether it keeps what it works out in the call.
    remembers: bool = False
    values: tuple[str, ...] | None = None


FUNCTIONS = {
    "is_name": Function(("any",), "boolean", total=True),
    "is_empty": Function(("any",), "boolean", total=True),
    "is_blank": Function(("any",), "boolean", total=True),
    "length": Function(("any",), "number"),
    "matches": Function(("any", "pattern"), "boolean"),
    "any_matches": Function(("any", "pattern"), "boolean"),
    "unfit_key": Function(("any", "pattern"), "string"),
    "has_duplicates": Function(("any",), "boolean"),
    "has_containers": Function(("any",), "boolean"),
    "has_boolean": Function(("any",), "boolean"),
    "last_value": Function(("any", "string"), "string"),
    "count_of": Function(("any", "string"), "number"),
    "count_where": Function(("any", "string", "boolean"), "number"),
    "count_given": Function(("any",), "number"),
    "has_half_character": Function(("any",), "boolean", total=True),
    "most_tokens_to_mark": Function(("any",), "number", "cache_marks", remembers=True),
    "has_key": Function(("any", "pattern"), "boolean"),
    "types_conflict": Function(("any",), "boolean", "json_schema"),
    "model_of": Function(("any",), "string"),
    "output_limit_of": Function(("any",), "number"),
    "region_of": Function(("any",), "string"),
    "newest_version": Function(("any", "any", "any"), "string"),
    "is_base64": Function(("any",), "boolean", "media"),
    "file_type": Function(("any",), "string", "media"),
    "longest_side": Function(("any",), "number", "media"),
    "patch_count": Function(("any", "number"), "number", "media"),
    "optional_count": Function(("any", "any"), "number", "json_schema"),
    "lacks_required": Function(("any", "any"), "boolean", "json_schema"),
    "regex_fault": Function(("any",), "string", "json_schema"),
    "ref_fault": Function(
        ("any", "any", "any"),
        "string",
        "json_schema",
        remembers=True,
        values=("circular", "missing"),
    ),
}
