"""The generated JSON Schemas."""

import json
import re
import sys
from functools import cache

import jsonschema
import jsonschema_rs
import pytest

from thinkspec.common.yaml_input import parse_yaml
from thinkspec_rules import validate

from ..support.files import GENERATED, ROOT, output_of, read_lines
from ..support.javascript import without_whole_floats
from ..support.requests import MODELS, random_calls
from ..support.specs import bundled_project


@cache
def schema(name):
    return json.loads((GENERATED / "jsonschema" / f"{name}.json").read_bytes())


@cache
def is_valid(model):
    return jsonschema_rs.validator_for(schema(model)).is_valid


def spec_file_validator(definition):
    whole = schema("spec.schema")
    return jsonschema.Draft202012Validator(
        {"$defs": whole["$defs"], "$ref": f"#/$defs/{definition}"}
    )


@pytest.mark.parametrize("name", [*MODELS, "capabilities.schema", "spec.schema"])
def test_is_a_2020_12_schema(name):
    assert schema(name)["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    jsonschema_rs.meta.validate(schema(name))


def test_agrees_with_the_validator_except_where_it_says_so():
    accepted = refused = 0
    for body, context in without_whole_floats(list(random_calls(20_000, seed=3))):
        report = validate(body, **context)
        # A schema describes a Messages request, and some random bodies are in Converse's form.
        if (
            report.model is None
            or context["endpoint"] == "count_tokens"
            or "modelId" in body
        ):
            continue
        if report.verdict == "accepted":
            accepted += 1
            assert is_valid(report.model)(body), body
        elif {each.rule for each in report.errors} - {
            *re.findall("[a-z0-9-]+", schema(report.model)["allOf"][0]["$comment"])
        }:
            refused += 1
            assert not is_valid(report.model)(body), body
    assert min(accepted, refused) > 1000


def test_refuses_nothing_that_the_api_accepted(shared):
    for line in read_lines(shared / "recorded" / "traffic.jsonl"):
        model = validate(line["request"], model=line.get("model")).model
        if model and line["status"] == 200:
            assert is_valid(model)(line["request"]), line["id"]


def test_capabilities_json():
    published = json.loads((GENERATED / "capabilities.json").read_bytes())
    assert is_valid("capabilities.schema")(published)
    published["models"][MODELS[0]]["max_output_tokens"] = "many"
    assert not is_valid("capabilities.schema")(published)


def test_each_spec_file_passes_the_schema_that_it_names():
    named = 0
    for path in (ROOT / "spec").rglob("*.yaml"):
        text = path.read_text("utf-8")
        if text.startswith("# yaml-language-server"):
            named += 1
            definition = text.splitlines()[0].rpartition("/")[2]
            spec_file_validator(definition).validate(
                parse_yaml(text, path.name)[0].value
            )
    assert named > len(bundled_project().catalog.models)


@pytest.mark.parametrize(
    "thinking",
    [
        {"defualt": "adaptive"},
        {"default": "adaptiv"},
        {"types": {"enabeld": "accepted"}},
    ],
)
def test_an_editor_sees_a_mistake_in_a_model_file(thinking):
    validator = spec_file_validator("ModelFile")
    assert validator.is_valid({"name": "A", "thinking": {"source": "s"}})
    assert not validator.is_valid(
        {"name": "A", "thinking": {"source": "s", **thinking}}
    )


def test_default_ajv_compiles_them_all(node, tsc):
    script = """
        const [Ajv, fs] = [require("ajv/dist/2020"), require("fs")];
        for (const path of process.argv.slice(1)) new Ajv({ logger: false }).compile(JSON.parse(fs.readFileSync(path)));
        console.log(process.argv.length - 1);
    """
    paths = list((GENERATED / "jsonschema").glob("*.json"))
    assert int(output_of(node, "-e", script, *paths, cwd=sys.prefix)) == len(paths) > 0
