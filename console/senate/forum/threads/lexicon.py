"""The words in which players give orders, in Russian and English. Text is folded first: lower case, no ё."""

import re
from functools import lru_cache

from senate.forum.threads.gazetteer import WORDS_REMEMBERED


def _words(pattern: str) -> re.Pattern[str]:
    """A star stands for any ending."""
    return re.compile(r"(?<!\w)(?:" + pattern.replace("*", r"\w*") + r")(?!\w)")


WEAPONS = {
    "veterans": _words("опытн* десант*|veteran*(?: landing*)?"),
    "landing": _words("десант*|landing*|paratroop*"),
    "airstrike": _words("авиаудар*|air ?strike*"),
    "air_defence": _words("пво|air defen[cs]e*"),
    "thermonuke": _words("термояд*|ТО|thermonu*"),
    "antimatter": _words("антиматер*|ао|antimatter"),
    "shield": _words("ПРО|аяо|противоракет*|shield*|missile defen[cs]e*|abm"),
    "nuke": _words("яо|ядерк*|ядерн*|nuke*|nuclear"),
}
SHOUTED = {"ТО", "ПРО"}
"""Weapons whose abbreviations are everyday words in lower case."""

WORKS = {
    "port": _words("порт|порт[аыу]|портов|ports?"),
    "factory": _words("завод*|фабрик*|factor(?:y|ies)"),
    "base": _words("баз[ауые]|баз|bases?"),
    "lab": _words("исследовательск*|иц|нии|лаборатор*|research|labs?"),
}
HEADINGS = {
    "north": _words("север|север[уе]|north|northwards?"),
    "south": _words("юг|юг[уе]|south|southwards?"),
    "east": _words("восток|восток[уе]|east|eastwards?"),
    "west": _words("запад|запад[уе]|west|westwards?"),
}

GIVE = _words("переда*|отда*|дар[юи]*|подар*|перевож*|перевод*|give*|gift*|send*|transfer*|hand*|cede*")
BUY = _words("покуп*|купл*|купить|закуп*|buy*|purchas*")
RECEIVE = _words("принима*|прием|receiv*|accept*")
LAND = _words("клет*|террит*|терр?[ыу]?|земл*|земель|т|cells?|territor*|lands?|tiles?")
REVOKE = _words("закрыва*|отзыва*|отмен*|лиша*|revok*|clos*|den(?:y|ies)|withdraw*")
_TAKE = (
    "беру|берем|взять|забира*|захват*|занима*|крашу|красим|покрас*|[дз][оа]кра[шс]*|залива*|заполня*|"
    "take|takes|taking|captur*|claim*|grab*|paint*|fill*|spill*"
)
TAKE = _words(_TAKE)

ACTIONS = {
    "leave": _words(
        r"(?:выхо*|выйти|разрыва*|расторга*|покида*)(?: \w+)? (?:союз*|альянс*)|"
        r"(?:leav*|break*|quit*|end)(?: \w+)? alliance"
    ),
    "passage": _words("проход*|passage"),
    "reparations": _words("репарац*|reparation*"),
    "release": _words("освобожда*|отпуска*|releas*"),
    "submit": _words(
        "станов* вассал*|стать вассал*|(?:иду|идем) в вассалы|присяга*|becom*(?: an?| the)? vassal|submit*|swear*"
    ),
    "subjugate": _words("вассал*|vassal*"),
    "merge": _words("присоединя[юе]*с[ья]|объединя*|влива*|вхо[жд]* в состав|merg*|unite*"),
    "peace": _words("мир|мира|мирюсь|миримся|перемири*|peace|truce"),
    "ally": _words("союз|союз[ае]|альянс*|ally|alliance"),
    "declare": _words(r"объявля*(?: \S+)? войн*|войн* объявля*|declar* war"),
    "upgrade": _words("улучш*|апгрейд*|апаю|upgrad*"),
    "sell": _words("прода*|sell*"),
    "reopen": _words("расконсерв*|возобновля*|reopen*|restart*"),
    "mothball": _words("(?:за)?консерв*|приостан*|mothball*"),
    "demolish": _words("сно[шс]*|снести|разруша*|demolish*|raze"),
    "build": _words("стро[юи]*|постро*|возво*|став(?:лю|им) (?:завод|порт|базу)|build*|construct*"),
    "launch": _words("ракет*|залп*|запуск*|пуск*|missiles?|launch*|salvo|fire"),
    "defend": _words("защи*|оборон*|отбива*|defen[dcs]*"),
    "attack": _words("против|атак*|напад*|напас*|войн[ауе]|вою*|наступ*|бью|against|attack*|invad*|vs|war"),
    "save": _words(
        "коплю|копим|копить|накоп(?:ить|ление)|в (?:копилку|накопления|запас)|сохран*|откладыва*|save|saving|bank"
    ),
    "expand": _words(
        "расшир*|экспанси*|нейтрал*|иду|идем|идут|движ*|двига*|march*|advanc*|плыв*|высажива*|expan*|spread*|neutral*|sail*|"
        + _TAKE
    ),
}

ROLL = _words("рол+|рол+[юиаы]|рол+(?:им|ить|ю)|рерол+*|кида*|брос(?:ок|аю)|roll*|reroll*|dice|2d6|2д6")
FOUND = _words("созда[юе]*|основыва*|основать|вкат*|found|founding|creat[ei]*")
AGREE = _words("соглас(?:ен|на|ны)|соглаша*|принима*|принято|agreed?|accept*")
REST = _words("остал[ьн]*|остат*|оставш*|излиш*|rest|remain*|leftovers?|spill*")
FRACTION = _words("половин*|пополам|поровну|трет[ьи]|четверт[ьи]|част[ьи]|half|halves|third|quarter|evenly|%")
REQUEST = _words("прошу|просим|требу[юе]*|(?:пере|от)?дай(?:те)?|мне|нам|меня|нас|ask*|demand*|request*|me|us")
OPENER = _words("строю|расширяюсь|коплю|покупаю|улучшаю|продаю|атакую|передаю|объявляю|build|expand|save|buy|upgrade")
"""Verbs that begin an order of their own, even with no comma before them."""
GRANTED = _words("дарован*|даровал*|подарен*|granted")
EVERYTHING = _words("накоплен(?:ий|ных|ные|иями)|копилки|запас[аы]|savings|saved")
BY_SEA = _words("по морю|морем|через море|плыв*|высажива*|by sea|overseas|sail*")
TOWARD = _words("к|ко|до|сторону|направлени*|towards?|to")
NEGATION = _words("не|нет|отказ*|отмена|not|no|never|don['’]?t|won['’]?t|cancel*|refus*")
CONDITION = _words("если|иначе|или|либо|if|unless|otherwise|or")
PREPOSITION = _words("в|во|на|к|ко|до|по|у|сторону|против|in|into|at|on|to|towards?|against")
CELL_MARK = _words("в|во|на|к|по|клетк[уае]|cell|in|at|on|to|№|#")
JOINER = _words("и|а|затем|потом|and|then")
FILLER = _words(
    "вс[ея]|всех|весь|очк*|очков|ввп|бонус*|ход*|себ[яе]|сво*|мо[йяеию]*|наш*|вокруг|рядом|около|границ*|"
    "столиц*|побереж*|берег*|мор[еюя]*|дальше|еще|тоже|снова|опять|пока|новы*|нов[уо]*|военн*|центр*|оружи*|удар*|"
    "направля*|вклад*|став*|трач*|пожалуйста|оп|за|из|с|со|от|для|раз*|свободн*|ближайш*|соседн*|любы*|"
    "all|every*|points?|gdp|bonus|turn|my|our|the|an?|around|near*|borders?|capital|coast*|sea|more|"
    "again|by|further|new|military|cent(?:re|er)|please|op|with|from|for|of|it|them|free|any*|i|we"
)
NUMBERS = {
    word: value
    for value, words in enumerate(
        ("один одну одна one", "два две two", "три three", "четыре four", "пять five", "шесть six"), start=1
    )
    for word in words.split()
}

_KNOWN = (
    *(*WEAPONS.values(), *WORKS.values(), *HEADINGS.values(), *ACTIONS.values()),
    *(GIVE, BUY, LAND, REVOKE, ROLL, FOUND, EVERYTHING, BY_SEA, TOWARD, PREPOSITION, JOINER, FILLER),
    *(AGREE, REST, FRACTION),
)
KNOWN = re.compile("|".join(pattern.pattern for pattern in _KNOWN))


@lru_cache(WORDS_REMEMBERED)
def is_known(word: str) -> bool:
    return KNOWN.fullmatch(word) is not None


def all_of(table: dict[str, re.Pattern[str]], text: str) -> list[str]:
    return [key for key, pattern in table.items() if pattern.search(text)]


def first_of(table: dict[str, re.Pattern[str]], text: str) -> str | None:
    return next((key for key, pattern in table.items() if pattern.search(text)), None)
