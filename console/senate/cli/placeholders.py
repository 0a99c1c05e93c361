"""Words in capitals stand for what the user fills in, so they are translated. All other syntax is typed as it is."""

import re

from senate.language import Words

_PLACEHOLDER = re.compile(r"(?<![\w-])[A-Z][A-Z_]*(?![\w-])")


def worded(syntax: str, words: Words) -> str:
    def translate(found: re.Match[str]) -> str:
        key = f"cli-value-{found[0].lower()}"
        return words(key) if words.has(key) else found[0]

    return _PLACEHOLDER.sub(translate, syntax)
