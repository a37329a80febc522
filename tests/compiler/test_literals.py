"""A literal means its value, and black would leave it as it is."""

import ast

import black
from hypothesis import given, settings
from hypothesis import strategies as st

from thinkspec.compiler.printers.literals import python_block, python_string

TEXTS = st.text("ab '\"\\\n\x00é", max_size=30)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 10**6) | TEXTS,
    lambda inner: st.lists(inner, max_size=6).map(tuple)
    | st.dictionaries(st.text("ab", max_size=8), inner, max_size=6),
)


@given(TEXTS)
def test_a_string(text):
    line = f"text = {python_string(text)}\n"
    assert ast.literal_eval(python_string(text)) == text
    assert black.format_str(line, mode=black.Mode()) == line


@settings(max_examples=50)
@given(st.dictionaries(st.text("ab", max_size=8), VALUES, max_size=4))
def test_a_block(value):
    source = python_block(value, "table = ") + "\n"
    assert ast.literal_eval(python_block(value)) == value
    assert black.format_str(source, mode=black.Mode()) == source
