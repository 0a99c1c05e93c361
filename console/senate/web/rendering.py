"""The templates, in `senate_resources/web`. They escape everything that they are given."""

from typing import Any

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

import senate_resources
from senate.kernel.names import alphabetical
from senate.language import Words

FOLDER = senate_resources.FOLDER / "web"

_templates = Environment(
    loader=FileSystemLoader(FOLDER / "templates"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters["json"] = lambda value: msgspec.json.encode(value).decode()
_templates.filters["alphabetically"] = lambda texts: sorted(texts, key=alphabetical)


def load_templates() -> None:
    for name in _templates.list_templates(extensions=["html"]):
        _templates.get_template(name)


def render(template: str, words: Words, /, **values: Any) -> Markup:
    return Markup(_templates.get_template(f"{template}.html").render(t=words, say=words.say, **values))
