"""The words in which players give orders, in Russian and English. Text is folded first: lower case, no ё."""

import re
from functools import lru_cache

from senate.forum.threads.gazetteer import WORDS_REMEMBERED
from senate.forum.threads.small_talk import ASIDE, WISH
from senate.forum.threads.small_talk import any_of as _words

WEAPONS = {
    "veterans": _words("опытн* десант*|veteran*(?: landing*)?"),
    "landing": _words("десант*|landing*|paratroop*"),
    "airstrike": _words("авиаудар*|авианалет*|air ?strike*"),
    "air_defence": _words("пво|air defen[cs]e*"),
    "thermonuke": _words("термояд*(?: (?:оружи*|бомб*))?|ТО|thermonu*"),
    "antimatter": _words("антиматер*|ао|antimatter"),
    "shield": _words("ПРО|аяо|противоракет*|shield*|missile defen[cs]e*|abm"),
    "nuke": _words(
        "яо|ядерк*|ядерн*(?: (?:оружи*|бомб*|удар*))?|нюк*|nuke*|nuking|nuclear(?: (?:bomb|weapon|strike))?"
    ),
}
SHOUTED = {"ТО", "ПРО"}
"""Weapons whose abbreviations are everyday words in lower case."""

WORKS = {
    "port": _words("порт|порт[аыу]|портов|ports?"),
    "factory": _words("завод*|фабрик*|factor(?:y|ies)"),
    "base": _words("(?:военн* )?баз[ауые]?|(?:military )?bases?"),
    "lab": _words("(?:исследовательск|научн)*(?: центр*)?|иц|нии|лаб[ау]|лаборатор*|research(?: cent(?:re|er))?|labs?"),
}
HEADINGS = {
    "north": _words("север[уе]?|северн(?:ом|ое)(?= направлени)|вверх|наверх|north|northwards?"),
    "south": _words("юг[уеа]?|южн(?:ом|ое)(?= направлени)|вниз|south|southwards?"),
    "east": _words("восток|восток[уе]|восточн(?:ом|ое)(?= направлени)|вправо|направо|east|eastwards?"),
    "west": _words("запад|запад[уе]|западн(?:ом|ое)(?= направлени)|влево|налево|west|westwards?"),
}

GIVE = _words(
    "переда[юемтч]*|передать|отда*|даю|даем|держи|лови|дар[юи]*|подар*|перевож*|перевод*|скидыва*|перекидыва*|шлю|"
    "уступа*|жертвую|give*|giving|gift*|send*|transfer*|hand(?:ing)?(?: over)?|cede*|donat*"
)
BUY = _words("покуп*|купл*|купить|закуп*|приобрета*|buy*|purchas*")
RECEIVE = _words("принима*|прием|receiv*|accept*")
LAND = _words(
    "клет*|кл|террит*|террик*|терр?(?:[ыуа]|ок|к[иу])?|земл*|земель|т|провинци*|пров[ыу]?|гекс*|cells?|territor*|"
    "lands?|tiles?|provinces?|hexes"
)
POINTS = _words("очк*|оч|ввп|балл*|поинт*|бонус*|points?|pts?|gdp|bonus")
REVOKE = _words("закрыва*|отзыва*|отмен*|лиша*|запреща*|revok*|clos*|den(?:y|ies)|withdraw*")
_TAKE = (
    "беру|берем|берет|возьму|взять|забира*|заберу|захват*|захвачу|занима*|займу|(?:за|по|до)?крась(?: мне)?|крашу|"
    "красим|красить|покра[сш]*|[дз][оа]кра[шс]*|залива*|заполня*|добира*|добива*|доеда*|хапа*|отжима*|отхватыва*|"
    "прибира*|поглоща*|завоевыва*|покоря*|подминаю|жру|съедаю|gimme|eat(?:ing)?|nab|yoink|seiz*|secur(?:e|ing)|"
    "колониз*|осваива*|заселя*|оккупир*|аннексир*|присоединяю|take|takes|taking|captur*|claim*|grab*|paint*|fill*|"
    "spill*|finish(?:ing)?|annex*|coloni[sz]*|occupy*|settl*|conquer*"
)
TAKE = _words(_TAKE)
SPEND = _words(
    "тра(?:чу|тим|тить)|броса(?:ю|ем)|потрачу|вкладыва*|влива(?:ю|ем)|закидыва*|вкидыва*|пуска(?:ю|ем)|"
    "направля(?:ю|ем)|отправля(?:ю|ем)|став(?:лю|им|ка)|кладу|использу(?:ю|ем)|юзаю|добавля(?:ю|ем)|spend(?:ing)?|"
    "put(?:ting)?|dump(?:ing)?|us(?:e|ing)|throw(?:ing)?|stak(?:e|ing)|goes"
)
FIRE = _words(
    "удар*|бах*|жах*|сбрасыва*|скидыва*|бомб*|стреля*|пуля*|шлю|наношу|применя*|высажива*|drop*|shoot*|strike|send*"
)
OFFER = _words(
    "предлага*|запрашива*|как насчет|хочешь|будешь|(?:want|wish)(?: to)?|how about|предложени*|заключ*|подписыва*|"
    "подтвержда*|вступа*|белый|вечный|военный|оборонительный|прошу|просим|хочу|offer*|propos*|form*|mak(?:e|ing)|"
    "sign*|request*"
)
YOU = _words("теб[яе]|тобой|вам|вас|вами|тво[йе]|you|your")
ALLY = _words("союзник[уа]|союзнице|ally")
ARMY = _words("легионы|войска|воины|орды|армия|империя|держава")
THERE = _words("туда|there")
CAPITAL = _words("столиц*|capital")
AROUND = _words("вокруг|рядом|около|возле|границ*|столиц*|around|near(?:by)?|borders?|capital")
SIGNING = {"за", "я", "мы", "это", "as", "i'm", "im", "am"}
"""Before a realm's name, they say that the post is that realm's. So do `PRESENT` after it."""
PRESENT = ("here", "на связи", "тут", "здесь", "в треде", "итт")
ALL = _words("вс[её]|all|everything")
ALL_IN_HAND = _words(
    "вс[её] (?:свои |мои |наши )?(?:очки|ввп|баллы)|всеми очками|вс[её] что (?:есть|имею)|ва банк|олл? ин|"
    "all (?:of )?(?:my |our |the )?(?:points|pts)|all in(?= against| on| vs|$)|"
    "(?:all|everything) (?:i|we) (?:have|got)"
)

ACTIONS = {
    "leave": _words(
        r"(?:выхо*|выйти|разрыва*|рв(?:у|ем)|расторга*|покида*)(?: из| свой| наш)? (?:союз[а]?|альянс*)|"
        r"(?:leav*|break*|quit*|end(?:ing)?)(?: the| my| our)? alliance"
    ),
    "passage": _words("проход*|passage"),
    "reparations": _words("репарац*|reparation*"),
    "release": _words("освобожда*|отпуска*|releas*"),
    "submit": _words(
        "станов* вассал*|стать вассал*|(?:иду|идем) в вассалы|присяга*|becom*(?: an?| the)? vassal|submit*|swear*"
    ),
    "subjugate": _words("вассал*|vassal*"),
    "merge": _words("присоединя[юе]*с[ья]|объединя*|влива[юе]м?с[ья]|вхо[жд]* в состав|merg*|unite*"),
    "peace": _words("мир|мира|о мире|мирюсь|мириться|миримся|перемири*|peace|truce"),
    "ally": _words("союз|союз[ае]|альянс*|ally|alliance"),
    "declare": _words(r"объявля*(?: ¤| тебе| вам)? войн*|войн*(?: ¤)? объявля*|declar* war"),
    "upgrade": _words("улучш*|апгрейд*|апаю|прокачива*|качаю|upgrad*"),
    "sell": _words("прода*|sell*"),
    "reopen": _words("расконсерв*|возобновля*|reopen*|restart*"),
    "mothball": _words("(?:за)?консерв*|приостан*|mothball*"),
    "demolish": _words("сно[шс]*|снести|разруша*|demolish*|raze"),
    "build": _words("стро[юи]*|стройк*|закладыва*|сооружа*|постро*|возво*|build*|construct*"),
    "launch": _words("ракет*|залп*|запуск*|пуск*|missiles?|launch*|salvo|fire"),
    "defend": _words("защи*|(?:держ(?:у|им) )?оборон*|отбива*|деф*|defen[dcs]*|def"),
    "attack": _words(
        "против|гашу|громлю|кошмарю|нагибаю|фигачу|херачу|crush*|smash*|(?:контр)?атак*|напад*|напас*|"
        "войн(?:[ауе]|ой)|вою*|воевать|(?:контр)?наступ*|вторг*|вторжени*|штурм*|бью|бьем|удар(?:яю|ом)?|ебаш(?:у|им)|"
        "хуяр(?:ю|им)|моч(?:у|им)|дав(?:лю|им)|against|(?:counter)?attack*|invad*|invasion|assault*|hit(?:ting)?|"
        "fight*|vs|war"
    ),
    "save": _words(
        "коплю|копим|копит|копить|[нп][ао]д?коплю|накоп(?:ить|ление)|"
        "в (?:копилку|накоплени[яе]|запас|банк|казну|резерв|кубышку|сейв)|сохран*|откладыва*|отложу|сейв*|накаплива*|"
        "на (?:копилку|накопления)|rest saved|оставля[юе]м? на (?:потом|следующий ход)|банкую|заначива*|hoard*|"
        "оставля[юе]м? в (?:накоплени*|копилке|запасе|казне)|"
        "придерж*|приберег*|прибереж*|сберега*|save|saving|bank(?:ing)?|stockpil*|(?:in)?to savings"
    ),
    "expand": _words(
        "расшир*|экспанс*|экспанд*|нейтрал*|иду|идем|идет|идут|пойду|пойдем|пру|прем|лезу|лезем|ползу|ползем|качусь|"
        "топаю|шагаю|прирост|тян(?:усь|емся)|ломл?(?:юсь|имся)|еду|едем|валю|валим|бегу|лечу|направля(?:юсь|емся)|"
        "отправля(?:юсь|емся)|стремлюсь|разраста*|расползаюсь|захожу|заходим|выступа(?:ю|ем)|развива(?:юсь|емся)|"
        "пуш(?:у|им)|идти|курс(?= на )|поход|рост|ничейн*|ничьи|пуст(?:ые|ых)|маршир*|прорыва*|пробива*|расту|растем|"
        "(?:про|вы)?движ*|(?:про|вы)?двига*|плыв*|высажива*|высадка|march*|advanc*|expan*|spread*|neutral*|sail*|"
        "push*|"
        "mov(?:e|ing)|head(?:ing)?|grow*|" + _TAKE
    ),
}
GENRE = _words("покрас")
"""Both taking land and what such games are called."""
PACT = _words("союз*|мир(?:ом|у|е)|пакт*|договор*|ненападени*|нап|nap|pact|treaty|allies|allied")
"""Treaties as they are talked of, whether or not the rules know them."""
OWN_MOVE = _words(r"\w+(?:[аяеу]ю|юсь|усь|емся|[аяу]ем|лю|шу|ing)|беру|иду|строю|бью|дарю")
"""The forms in which a player speaks of his own move."""

ROLL = _words(
    "р+о+л+|рол+(?:[юиаыу]|и[мт]|ить|ом|ьн(?:у|ем)|ь?чик|ецкий|иру(?:ю|ем)|яю|инг|ан)|ре?рол+*|кида(?:ю|ем)|кручу|"
    "крутим|крутану|брос(?:ок|аю|аем)|куб(?:ы|ик|ики)|кости|дайсы?|roll*|rol|reroll*|dice|2d6|2д6"
)
FOUND = _words("созда[юе]*|основыва*|основать|вкат*|found|founding|creat[ei]*")
AGREE = _words("соглас(?:ен|на|ны)|соглаша*|принима*|принято|по рукам|договорились|agreed?|accept*|deal")
REST = _words("остал[ьн]*|остат*|останется|сдач[ау]|оставш*|излиш*|rest|remain*|leftovers?|spill*")
FRACTION = _words("половин*|пополам|поровну|трет[ьи]|четверт[ьи]|част[ьи]|half|halves|third|quarter|evenly|%")
REQUEST = _words("прошу|просим|требу[юе]*|(?:пере|от)?дай(?:те)?|мне|нам|меня|нас|ask*|demand*|request*|me|us")
OPENER = _words("строю|расширяюсь|коплю|покупаю|улучшаю|продаю|атакую|передаю|объявляю|build|expand|save|buy|upgrade")
"""Verbs that begin an order of their own, even with no comma before them."""
GRANTED = _words("дарован*|даровал*|подарен*|granted")
EVERYTHING = _words(
    "накоплен(?:и[йя]|ных|н[ыо]е|ным|иями)|копилк(?:и|ой)|запас(?:[аы]|ами|ом)|сбережени*|заначк*|savings|saved"
)
BY_SEA = _words("по морю|морем|через море|плыв*|высажива*|by sea|overseas|sail*")
TOWARD = _words("к|ко|до|сторону|направлени*|towards?|to")
NEGATION = _words("не|нет|отказ*|отмена|not|no|never|don['’]?t|won['’]?t|cancel*|refus*")
CONDITION = _words("если|иначе|или|либо|случае|if|else|unless|otherwise|or")
PREPOSITION = _words("в|во|на|к|ко|до|по|у|сторону|in|into|at|on|onto|to|towards?")
CELL_MARK = _words("в|во|на|к|по|клетк[уае]|cell|in|at|on|to|№|#")
JOINER = _words("и|а|затем|потом|and|then")
FILLER = _words(
    "вс[еяю]|всех|весь|всеми|ход|себ[яе]|сво(?:[йяеию]|их|ей|ими?)|мо(?:[йяеию]|их|ей)|наш(?:[аеиу]|их|ей)?|я|мы|"
    "дальше|далее|еще|тоже|снова|опять|пока|нов(?:ый|ую|ые)|за|из|с|со|от|для|плюс|свободн*|ближайш*|соседн*|любы*|"
    "продолжа(?:ю|е[мт])|начина(?:ю|е[мт])|целиком|полностью|цель|мощь|мощью|воины|орды|импери[яюи]|держав[ауы]|владения|"
    "это|легионы|войска|арми[яюи]|силы|силами|штуки?|шт|all|everything|turn|my|our|the|an?|more|again|by|further|new|"
    "with|from|for|of|it|free|any|i|we|i['’]?(?:m|ll)|keep|continu(?:es?|ing)|going|plus|up|empire|legions|realm|troops|"
    "army|forces|nearest|adjacent"
)
"""They add nothing to an order, whichever it is."""
NUMBERS = {
    word: value
    for value, words in enumerate(
        (
            *("один одну одна одной one", "два две two", "три three", "четыре four", "пять five", "шесть six"),
            *("семь seven", "восемь eight", "девять nine", "десять ten"),
        ),
        start=1,
    )
    for word in words.split()
}

_KNOWN = (
    *(*WEAPONS.values(), *WORKS.values(), *HEADINGS.values(), *ACTIONS.values()),
    *(GIVE, BUY, LAND, REVOKE, ROLL, FOUND, EVERYTHING, BY_SEA, TOWARD, PREPOSITION, JOINER, FILLER),
    *(AGREE, REST, FRACTION, POINTS, SPEND, ALLY, OFFER, THERE, AROUND, ASIDE, WISH),
)
KNOWN = re.compile("|".join(pattern.pattern for pattern in _KNOWN))


@lru_cache(WORDS_REMEMBERED)
def is_known(word: str) -> bool:
    return KNOWN.fullmatch(word) is not None


def all_of(table: dict[str, re.Pattern[str]], text: str) -> list[str]:
    return [key for key, pattern in table.items() if pattern.search(text)]


def first_of(table: dict[str, re.Pattern[str]], text: str) -> str | None:
    return next((key for key, pattern in table.items() if pattern.search(text)), None)


SO_MANY_EACH = _words(f"по (?:[0-9]+|{'|'.join(NUMBERS)}|ракете|заводу|фабрике|базе|клетке)")
"""«По две ракеты» and «по заводу» give that many to each place in a list."""
