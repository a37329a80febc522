"""Changing any one tabled fact fails the tests against the vendor's tables.

A model's verdicts rest on its own file alone. So one run changes the same fact in every
file, and each model has to fail by itself.
"""

import pytest
from ruamel.yaml import YAML

import thinkspec_rules

from ..support import vendor_tables as vendor
from ..support.specs import python_rules

MODELS = {model for model, *_ in vendor.output_cells("thinking")}
TYPES = ["adaptive", "enabled", "between_tools", "disabled"]


def flip_type(kind):
    def change(model):
        thinking = model["thinking"]
        if thinking["types"].pop(kind, "rejected") == "rejected":
            thinking["types"][kind] = "accepted"
        elif thinking["default"] == kind:
            # The spec would not load with a default that the model refuses.
            thinking["default"] = "not_documented"
        return True

    return change


def flip_deprecation(kind):
    def change(model):
        types = model["thinking"]["types"]
        if types.get(kind, "rejected") == "rejected":
            return False
        entry = (
            types[kind] if isinstance(types[kind], dict) else {"support": types[kind]}
        )
        was_deprecated = entry.get("support") == "deprecated"
        types[kind] = entry | {
            "support": "accepted" if was_deprecated else "deprecated"
        }
        return True

    return change


def move_cap(level):
    def change(model):
        caps = [
            each
            for each in model["thinking"]["types"].values()
            if isinstance(each, dict)
        ]
        for entry in caps:
            entry["max_effort"] = level
        return bool(caps)

    return change


def flip_default(model):
    thinking = model["thinking"]
    is_off = thinking["default"] == "disabled"
    taken = [kind for kind, entry in thinking["types"].items() if entry != "rejected"]
    others = [each for each in taken if (each in TYPES[:2]) == is_off]
    thinking["default"] = others[0] if others else "not_documented"
    return True


def move_output(key, step):
    def change(model):
        old = model["output"][key]
        model["output"][key] = 300_000 if old == "none" else old + step
        return True

    return change


CHANGES = {
    **{f"support for {kind}": flip_type(kind) for kind in TYPES},
    **{f"deprecation of {kind}": flip_deprecation(kind) for kind in TYPES},
    "a lower cap": move_cap("medium"),
    "a higher cap": move_cap("xhigh"),
    "the default": flip_default,
    **{
        f"{key} {step:+}": move_output(key, step)
        for key in ("max_tokens", "batch_max_tokens")
        for step in (-1, 1)
    },
}


def changed_spec(spec, models, change):
    changed = set()
    for model_id in models:
        path = spec / "models" / f"{model_id}.yaml"
        model = YAML(typ="safe").load(path)
        if change(model):
            changed.add(model_id)
            YAML(typ="safe").dump(model, path)
    return changed


def test_the_unchanged_spec_has_no_fault():
    assert vendor.models_at_fault(thinkspec_rules) == set()


@pytest.mark.parametrize("name", CHANGES)
def test_a_changed_fact_is_caught(name, spec, tmp_path):
    changed = changed_spec(spec, MODELS, CHANGES[name])
    assert changed
    assert vendor.models_at_fault(python_rules(tmp_path / "out", spec)) == changed


def test_a_changed_reading_is_caught(spec, tmp_path):
    cells = list(vendor.reading_cells())
    for reader in {reader for reader, _, _ in cells}:
        flipped = {
            w: "none" if reads else "all" for r, w, reads in cells if r == reader
        }
        changed_spec(
            spec,
            [reader],
            lambda model, new=flipped: not model["reads"].update(models=new),
        )
    rules = python_rules(tmp_path / "out", spec)
    assert not [cell for cell in cells if rules.can_read(*cell[:2]) == cell[2]]
