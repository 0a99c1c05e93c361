"""The rules name a field by its key on the command line, which no form shows. The window says its title instead."""

from msgspec.structs import replace

from senate.kernel.phrases import Phrase, phrase
from senate.language import Words


def field_title(verb: str, key: str, words: Words) -> Phrase:
    own = f"field-{verb}-{key}"
    return phrase(own if words.has(own) else f"field-{key}")


def without_field_keys(said: Phrase, words: Words) -> Phrase:
    match said.key, said.parameters:
        case "rome-input-nothing-to-set", _:
            return phrase("form-unchanged")
        case "input-missing-keys", {"verb": str(verb), "keys": tuple(keys)}:
            return phrase("form-incomplete", field=tuple(field_title(verb, str(key), words) for key in keys))
        case code, {"key": str(key)} if code.startswith("input-") and words.has(f"field-{key}"):
            return replace(said, parameters=said.parameters | {"key": phrase(f"field-{key}")})
    return said
