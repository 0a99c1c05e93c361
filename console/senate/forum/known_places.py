"""Places that every player knows, though a map doesn't name them. Each is put together from what the map does name."""

from collections.abc import Iterator, Mapping

from senate.kernel.names import Name

_UNIONS = {
    "balkans": ("The Balkans", "Балканы", "AL BA BG GR HR ME MK RS XK"),
    "scandinavia": ("Scandinavia", "Скандинавия", "DK NO SE"),
    "iberia": ("Iberia", "Иберия", "ES PT"),
    "caucasus": ("The Caucasus", "Кавказ", "AM AZ GE"),
    "british_isles": ("The British Isles", "Британские острова", "GB IE"),
    "near_east": ("The Middle East", "Ближний Восток", "IL IQ JO LB PS SY"),
    "north_africa": ("North Africa", "Северная Африка", "DZ EG LY MA TN"),
    "anatolia": ("Anatolia", "Анатолия", "TR"),
    "baltics": ("The Baltics", "Прибалтика", "EE LT LV"),
    "central_asia": ("Central Asia", "Средняя Азия", "KG KZ TJ TM UZ"),
    "indochina": ("Indochina", "Индокитай", "KH LA MM TH VN"),
    "arabia": ("Arabia", "Аравия", "AE OM SA YE"),
}
"""Of countries, by their ISO codes."""
_ON_BUNDLED_MAPS = {
    ("city:UA95", "Odesa"): {
        "crimea": ("Crimea", "Крым", "UA102 UA103 UA104 UA105 UA107 UA108"),
        "sicily": ("Sicily", "Сицилия", "IT51 IT52 IT53 IT54 IT55"),
        "sardinia": ("Sardinia", "Сардиния", "IT35 IT36 IT41 IT46"),
        "corsica": ("Corsica", "Корсика", "FR98 FR99"),
        "wales": ("Wales", "Уэльс", "GB26 GB30 GB33 GB34 GB39"),
        "england": (
            "England",
            "Англия",
            "GB24 GB25 GB27 GB28 GB29 GB31 GB32 GB35 GB36 GB37 GB38 GB40 GB41 GB42 GB43 GB44 GB45 GB46 GB47 GB48",
        ),
    },
    ("city:RU26", "Novosibirsk"): {
        "siberia": ("Siberia", "Сибирь", "RU2 RU4 RU5 RU6 RU9 RU14 RU15 RU16 RU23 RU24 RU26 RU27"),
        "far_east": ("The Far East", "Дальний Восток", "RU7 RU10 RU11 RU12 RU17 RU18 RU19 RU25 RU28 RU30"),
        "alaska": ("Alaska", "Аляска", "US1 US2 US3 US4"),
        "crimea": ("Crimea", "Крым", "UA2"),
    },
}
"""Of cells, on the map that has this city in this cell."""

OTHER_NAMES = {
    "Saint Petersburg": "Питер, Петербург, СПб, Ленинград, St Petersburg, Petersburg",
    "Moscow": "Мск",
    "Istanbul": "Константинополь, Царьград, Constantinople",
    "Kyiv": "Kiev",
    "Kharkiv": "Kharkov",
    "Odesa": "Odessa",
    "Kraków": "Krakow",
    "Gdańsk": "Gdansk, Danzig, Данциг",
    "Volgograd": "Сталинград, Stalingrad",
    "Britain": "Великобритания, Great Britain, UK, United Kingdom, England, Англия",
    "Netherlands": "Голландия, Holland",
    "Belarus": "Белоруссия",
    "Moldova": "Молдавия",
    "Czechia": "Czech Republic",
    "Russia": "РФ, Рашка",
    "USA": "Штаты, United States",
    "Iran": "Персия, Persia",
    "The Balkans": "Балканский полуостров",
    "Scandinavia": "Скандинавский полуостров",
    "Iberia": "Пиренейский полуостров, Iberian Peninsula",
    "Anatolia": "Малая Азия, Asia Minor",
    "Rio de Janeiro": "Рио, Rio",
}
"""By a place's English name. They give way to a name that the map has itself."""


def known_places(names: Mapping[str, Name]) -> Iterator[tuple[str, Name, list[str]]]:
    """The id, the name and the parts of each that fits a map with these landmarks."""
    fitting = dict(_UNIONS)
    for (city, called), places in _ON_BUNDLED_MAPS.items():
        fitting |= places if city in names and names[city].text == called else {}
    taken = {spelling for name in names.values() for spelling in name.spellings()}
    for key, (english, russian, parts) in fitting.items():
        if key not in names and taken.isdisjoint((english, russian)) and names.keys() >= set(parts.split()):
            yield key, Name(english, {"ru": russian}), parts.split()
