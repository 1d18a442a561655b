import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("rules/**/*.md")]


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [target for target in targets if ":" not in target]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_exists(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


def test_the_readme_links_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/*.md")) - linked == set()


def test_every_source_path_in_the_manual_exists():
    path = r"`((?:awas_core|bot|deploy|locales|rules|tests|training)/[\w./*-]*)`"
    named = {name for page in PAGES for name in re.findall(path, prose(page))}
    named -= {"deploy/rules/"}  # The operator makes it.
    assert "bot/app.py" in named
    assert sorted(name for name in named if not any(ROOT.glob(name))) == []


def test_every_page_that_a_message_or_a_comment_names_exists():
    sources = ("awas_core/**/*.py", "bot/**/*.py", "rules/**/*.yaml", "deploy/*")
    texts = (f.read_text("utf-8") for found in sources for f in ROOT.glob(found) if f.is_file())
    named = {name for text in texts for name in re.findall(r"docs/[\w-]+\.md", text)}
    assert "docs/settings.md" in named
    assert sorted(name for name in named if not (ROOT / name).exists()) == []
