import runpy
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from awas_core import paths
from awas_core.case import Need
from awas_core.words import LANGUAGES

FILES = sorted({path.name for path in paths.LOCALES.glob("*/*.ftl")})


class Variables(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(language, name):
    body = parse((paths.LOCALES / language / name).read_text("utf-8")).body
    return [entry for entry in body if isinstance(entry, ast.Message)]


def variables_by_key(language, name):
    found = {}
    for message in messages(language, name):
        found[message.id.name] = message.value and Variables(message.value).names
        for attribute in message.attributes:
            found[f"{message.id.name}.{attribute.id.name}"] = Variables(attribute.value).names
    return found


@pytest.mark.parametrize("name", FILES)
def test_both_languages_have_the_same_messages_and_variables(name):
    assert variables_by_key("id", name) == variables_by_key("en", name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_silently_replaces_another(language):
    ids = Counter(message.id.name for name in FILES for message in messages(language, name))
    assert [key for key, count in ids.items() if count > 1] == []


def test_the_rules_page_is_current(book):
    writer = runpy.run_path(str(Path(__file__).parents[1] / "docs" / "write_rules_page.py"))
    is_current = writer["PAGE"].read_text("utf-8") == writer["page"](book)
    assert is_current, "run: python docs/write_rules_page.py"


def test_an_alert_can_name_every_need(book):
    assert [need for need in get_args(Need) if f"trouble-{need}" not in book.words("id")] == []
