"""Runs the generated JavaScript."""

import json

from .files import GENERATED, output_of


def evaluate_in_node(node, function, values, out=GENERATED):
    """Map a JavaScript function over JSON values. `rules` is the generated module."""
    script = f"""
        import * as rules from {json.dumps((out / "js" / "index.js").as_uri())};
        import {{ readFileSync }} from "node:fs";
        console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map({function})));
    """
    return json.loads(
        output_of(node, "--input-type=module", "-e", script, stdin=json.dumps(values))
    )


def validate_in_node(node, calls, out=GENERATED):
    function = """([request, { api_version, ...options }]) =>
        rules.validate(request, { ...options, apiVersion: api_version })"""
    return evaluate_in_node(node, function, calls, out)


def without_whole_floats(value):
    """JavaScript cannot tell 16.0 from 16."""

    def number(text):
        return int(float(text)) if float(text).is_integer() else float(text)

    return json.loads(json.dumps(value), parse_float=number)
