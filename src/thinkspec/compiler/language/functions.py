"""The closed table of functions that a condition can call. runtime/ implements each."""

from typing import NamedTuple


class Function(NamedTuple):
    meaning: str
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
    "is_name": Function(
        "A text of ASCII letters, digits, `_` and `-`.", ("any",), "boolean", total=True
    ),
    "is_empty": Function(
        "An empty text, list or object.", ("any",), "boolean", total=True
    ),
    "is_blank": Function(
        "A text of white space alone, or a list of such text blocks.",
        ("any",),
        "boolean",
        total=True,
    ),
    "length": Function("The number of characters, items or keys.", ("any",), "number"),
    "matches": Function(
        "The whole text matches the regular expression.", ("any", "pattern"), "boolean"
    ),
    "any_matches": Function(
        "Some text of a list matches.", ("any", "pattern"), "boolean"
    ),
    "unfit_key": Function(
        "A key of an object that does not match, if there is one.",
        ("any", "pattern"),
        "string",
    ),
    "has_duplicates": Function("A list has some text twice.", ("any",), "boolean"),
    "has_containers": Function(
        "A list holds a list or an object.", ("any",), "boolean"
    ),
    "has_boolean": Function(
        "Some value of an object is true or false.", ("any",), "boolean"
    ),
    "last_value": Function(
        "The text at a dotted path, taking the last item of each list on the way.",
        ("any", "string"),
        "string",
    ),
    "count_of": Function(
        "How many objects of a list have this type, or a field of this name.",
        ("any", "string"),
        "number",
    ),
    "count_where": Function(
        "How many objects have this field true, or false.",
        ("any", "string", "boolean"),
        "number",
    ),
    "count_given": Function(
        "How many fields of an object are not null.", ("any",), "number"
    ),
    "has_half_character": Function(
        "A text was cut in the middle of an emoji or the like.",
        ("any",),
        "boolean",
        total=True,
    ),
    "most_tokens_to_mark": Function(
        "A bound on the tokens before a cache mark, given the number of earlier marks.",
        ("any",),
        "number",
        "cache_marks",
        remembers=True,
    ),
    "has_key": Function(
        "Some key of an object matches.", ("any", "pattern"), "boolean"
    ),
    "types_conflict": Function(
        "No value can have the type of every schema in a list.",
        ("any",),
        "boolean",
        "json_schema",
    ),
    "model_of": Function(
        "The undated id of the model that a text names.", ("any",), "string"
    ),
    "output_limit_of": Function(
        "The output limit of the model that a text names.", ("any",), "number"
    ),
    "region_of": Function("The region prefix of a Bedrock id.", ("any",), "string"),
    "newest_version": Function(
        "For a tool's type, its newest other version that is in the first list and not in the second.",
        ("any", "any", "any"),
        "string",
    ),
    "is_base64": Function("A text starts as base64.", ("any",), "boolean", "media"),
    "file_type": Function(
        "The media type that base64 data really has.", ("any",), "string", "media"
    ),
    "longest_side": Function(
        "An image's longer side, in pixels.", ("any",), "number", "media"
    ),
    "patch_count": Function(
        "How many squares of this side cover an image.",
        ("any", "number"),
        "number",
        "media",
    ),
    "optional_count": Function(
        "How many of a schema's properties are not among the required ones.",
        ("any", "any"),
        "number",
        "json_schema",
    ),
    "lacks_required": Function(
        "Some example lacks one of the required names.",
        ("any", "any"),
        "boolean",
        "json_schema",
    ),
    "regex_fault": Function(
        "The first part of a pattern that structured outputs cannot express.",
        ("any",),
        "string",
        "json_schema",
    ),
    "ref_fault": Function(
        "Whether a `$ref` is circular or missing, in the first of two schemas that is given.",
        ("any", "any", "any"),
        "string",
        "json_schema",
        remembers=True,
        values=("circular", "missing"),
    ),
}
