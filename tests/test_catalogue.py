"""Every language has every message, once, with the same parameters."""

import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast, parse

import senate
from senate.games import GAMES, rulebook_for
from senate.kernel.fields import fields_of
from senate.kernel.phrases import by_ruling
from senate.kernel.records import tag_of
from senate.language import LANGUAGES, LOCALES, system_language, words_for
from senate.reports.narration import order_title


@pytest.mark.parametrize("language", LANGUAGES)
def test_files_parse_and_define_each_message_once(language):
    entries = [entry for path in (LOCALES / language).rglob("*.ftl") for entry in parse(path.read_text("utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    keys = Counter(entry.id.name for entry in entries if isinstance(entry, ast.Message))
    assert [key for key, times in keys.items() if times > 1] == []
    assert keys.keys() == words_for(language).sources.keys() == words_for("en").sources.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_asks_for_no_parameter_that_english_lacks(language):
    def parameters(words, key):
        return set(re.findall(r"\$(\w+)", words.sources[key]))

    english, other = words_for("en"), words_for(language)
    assert [key for key in english.sources if parameters(other, key) - parameters(english, key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_with_no_parameters_reads_as_fluent_would_have_it(language):
    words, bundle = words_for(language), FluentBundle([language], use_isolating=False)
    fixed = {key: source for key, source in words.sources.items() if "$" not in source}
    bundle.add_resource(FluentResource("\n".join(fixed.values())))
    assert [key for key in fixed if words(key) != bundle.format_pattern(bundle.get_message(key).value)[0]] == []


def test_every_key_that_the_source_spells_out_exists():
    calls = r'\b(?:phrase|by_ruling|bad_input|words|text|\.label|\.button|\.checkbox|\.line_edit)\(\s*"([a-z]+-[\w-]+)"'
    sources = (path.read_text("utf-8") for path in Path(senate.__file__).parent.rglob("*.py"))
    known = words_for("en").sources
    spelled = {key for source in sources for key in re.findall(calls, source)}
    # A module may put its own prefix on its keys.
    assert {key for key in spelled - known.keys() if not any(whole.endswith(f"-{key}") for whole in known)} == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_order_and_field_has_a_title(game):
    rulebook, words = rulebook_for(game), words_for("en")
    for order in rulebook.orders:
        assert words.has(order_title(rulebook, order).key)
        for field in fields_of(order):
            assert (
                field.shape == "other"
                or words.has(f"field-{field.key}")
                or words.has(f"field-{tag_of(order)}-{field.key}")
            )


def test_russian_plurals_and_the_mark_of_a_ruling():
    russian = words_for("ru")
    assert [russian("concern-unpaid", count=n).split()[1] for n in (1, 3, 5, 21)] == [
        "легион",
        "легиона",
        "легионов",
        "легион",
    ]
    assert russian.say(by_ruling("rome-refusal-no_commander", unit="I")).endswith("командующего (наше решение).")


def test_the_system_language_is_used_if_we_speak_it(monkeypatch):
    monkeypatch.delenv("SENATE_LANG")
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert system_language() == "ru"
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert system_language() == "en"
