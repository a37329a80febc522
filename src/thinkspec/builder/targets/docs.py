"""The Markdown tables and the rule index."""

import re

from ..project import Project
from ..spec.resolved.catalog import Catalog
from ..tables.build import build_table, table_names
from ..tables.formats import to_markdown
from .rendering import render_template

RULE_INDEX = "rules"


def render(project: Project) -> dict[str, str]:
    catalog = project.catalog
    tables = [
        build_table(catalog, name)
        for name in table_names(catalog)
        if name != RULE_INDEX
    ]
    files = {
        f"docs/{table.name}.md": render_template(
            "docs/table.md.j2",
            table=table,
            cells=to_markdown(table),
            sources=[catalog.sources[name] for name in table.sources],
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
    return files


def _fence(catalog: Catalog) -> str:
    """Return a code fence that no condition can close."""
    conditions = [rule.condition or "" for rule in catalog.rules.values()]
    runs = re.findall("`+", " ".join([*conditions, *catalog.terms.values()]))
    return "```" + max(runs, key=len, default="")
