"""What the public pages and the desk's have in common: escaping, wording and the inline style."""

import re
from base64 import b64encode
from functools import partial
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from awas_core import message
from awas_core.words import Words

TEMPLATES = Path(__file__).parent / "templates"


def inlined(*files: Path) -> Markup:
    """Inside the page, which saves a slow network a round trip."""
    text = re.sub(r"(?s)/\*.*?\*/", "", " ".join(file.read_text("utf-8") for file in files))
    return Markup(re.sub(r" ?([{};,]) ?", r"\1", " ".join(text.split())))


def allowing(inline: str) -> str:
    """Its source in a content security policy."""
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"


def environment(folder: Path, words: Words) -> Environment:
    def unindented(name: str) -> str:
        return re.sub(r"(?m)^ +", "", (folder / name).read_text("utf-8"))

    templates = Environment(
        loader=FunctionLoader(unindented),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    templates.globals["t"] = words
    templates.filters.update(
        day=partial(message.day, words=words),
        reason=partial(message.reason, words=words),
        source_label=partial(message.source_label, words=words),
        sentence=lambda text: text[:1].upper() + text[1:],
    )
    return templates
