"""The Markdown tables and the rule index."""

import re

from ...compiler.language.functions import FUNCTIONS
from ...compiler.language.names import Vocabulary
from ...compiler.printers.records import records_of
from ...compiler.project import Project
from ...spec.formats.rule_file import Rule
from ...spec.resolved.catalog import Catalog
from ..tables.build import build_table, table_names
from ..tables.choice import Choice
from ..tables.formats import Grid, markdown_grid, to_markdown
from .changes import notes_of
from .rendering import render_template

RULE_INDEX = "rules"


def render(project: Project) -> dict[str, str]:
    catalog = project.catalog
    tables = [
        build_table(catalog, name, Choice())
        for name in table_names(catalog)
        if name != RULE_INDEX
    ]
    files = {
        f"docs/{table.name}.md": render_template(
            "docs/table.md.j2",
            table=table,
            cells=to_markdown(table),
        )
        for table in tables
    }
    files["docs/README.md"] = render_template("docs/index.md.j2", tables=tables)
    files["docs/rules.md"] = render_template(
        "docs/rules.md.j2",
        catalog=catalog,
        fence=_fence(catalog),
        terms=[f"{name} = {text}" for name, text in catalog.terms.items()],
    )
    files["docs/language.md"] = _language(project)
    files["docs/changes.md"] = render_template(
        "docs/changes.md.j2", **notes_of(project)
    )
    files["docs/facts.md"] = _facts(project)
    return files


def _facts(project: Project) -> str:
    records, catalog = records_of(project), project.catalog
    attributes = [
        [
            each.name,
            each.type_text("python"),
            each.description or "",
            ", ".join(each.values) if isinstance(each.values, tuple) else "",
        ]
        for each in records.public
    ]
    needs = catalog.facts.needs
    return render_template(
        "docs/facts.md.j2",
        attributes=markdown_grid(
            Grid("", ["Attribute", "Type", "Meaning", "Values"], attributes)
        ),
        needs={
            name: needs[name].label
            for name in records.needs.names
            if name in needs and name not in records.needs.tool_names
        },
        tools=records.needs.tool_names,
    )


def _language(project: Project) -> str:
    spec, vocabulary = project.spec, Vocabulary(project.spec)
    return render_template(
        "docs/language.md.j2",
        spec=spec,
        functions=FUNCTIONS,
        keys=[
            (name, each.description)
            for name, each in Rule.model_fields.items()
            if each.description
        ],
        call_facts=[
            name
            for name in vocabulary.request.operands
            if "." not in name and name not in spec.api.tallies
        ],
        shapes=[
            (name, each.variants, vocabulary.ancestors_of(name))
            for name, each in spec.shapes.items()
        ],
    )


def _fence(catalog: Catalog) -> str:
    """Return a code fence that no condition can close."""
    conditions = [rule.condition or "" for rule in catalog.rules.values()]
    runs = re.findall("`+", " ".join([*conditions, *catalog.terms.values()]))
    return "```" + max(runs, key=len, default="")
