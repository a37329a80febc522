"""Pages in the vendor's manner, made from the cells under spec/tables/."""

from .files import ROOT

NEW_ROWS = {
    "| Claude Opus 5.5 | Adaptive": "| Claude Example 9 | Adaptive thinking | Adaptive thinking "
    "| 400 error | 400 error | Thinking off at high effort or below |\n",
    "| Claude Opus 5.5 | 128K": "| Claude Example 9 | 256K | — |\n",
}


def page(name):
    return (ROOT / "spec" / "tables" / f"{name}.md").read_text("utf-8")


def page_with_a_new_model():
    text = page("thinking")
    for below, row in NEW_ROWS.items():
        assert below in text
        text = text.replace(below, row + below)
    return text
