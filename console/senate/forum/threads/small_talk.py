"""The words of a thread that give no order, and those by which talk is known to be more than talk."""

import re


def any_of(pattern: str) -> re.Pattern[str]:
    """A star stands for any ending."""
    return re.compile(r"(?<!\w)(?:" + pattern.replace("*", r"\w*") + r")(?!\w)")


WISH = any_of(
    "го+|гоу|погнали|поехали|понеслась|давай(?:те|ка)?|вперед|слав[аеу]|ура+|удач[аиуе]|дабл*|трипл*|квадрипл*|гет|"
    "побед[аыу]|удачн*|наудачу|пусть|милостив*|скоре[ей]|фортун*|боги|богов|аве|виват|здравствует|приди|повезет|"
    "помоги|господи|боже|богом|хоба|оп+а|go+|let['’]?s|c['’]?mon|come|glory|hail|luck|dubs|trips|quads|gets?|deus|"
    "vult|ave|onwards?|forward"
)
"""What is said over a throw."""
ASIDE = any_of(
    "ну+|мда+|нда+|мм+|ээ+х|увы|ща|че|чо|шо|окда|лады|епрст|ебана|епта|чуваки|мужики|друзья|пасаны|бро|брат|братан|"
    "хост|гм|народ|пожалуй|значится|собственно|наверно?е?|нагло|дерзко|активно|медленно|уверенно|же|ж|уж|вот|так|таки|"
    "ка|ладно|лан|короче|кароч*|крч|значит|итак|штош|ок|окей|ага|угу|да|эх+|ох+|ах|ух|ой|хм+|э+|лол|кек|лул|рофл|"
    "[ахп]{4,12}|ха|сор+[ия]н?|извини(?:те)?|прости(?:те)?|пардон|хз|имхо|блядский|ой|(?:хе)+х?|азаз*|бля+|бля[дт]ь|"
    "блин|сука|епт*|ебать|нах|нахуй|нахер|пиздец|черт|пацаны|посоны|парни|ребят[аы]?|братва|братья|господа|товарищи|"
    "анон|аноны|анончик*|двач|оп|опчик|опушка|ведущий|привет|всем|здаров*|здоров[оа]|спасибо|спс|пожалуйста|пж|пжл|"
    "пжлст|плиз|плз|бамп|просто|тупо|чисто|уже|теперь|сейчас|щас|смело|срочно|быстро|тихо|мирно|спокойно|потихоньку|"
    "понемногу|дружно|наконец|кстати|конечно|также|сразу|sorry|sry|tbh|imo|btw|lol|lmao|lmfao|rofl|welp|ugh|meh|aight|"
    "aw+|gents|fellas|folks|chat|frens?|gonna|wanna|kek|lel|(?:ha)+h?|heh|ok|okay|alright|well|so|oh|ah|hm+|yeah|yes|"
    "yep|yo|hi|hey|hello|thanks|thx|ty|pls|plz|please|boys|bois|lads|guys|bros?|anons?|baby|op|fuck|fucking|damn|shit|"
    "just|now|finally|also|bump|time|here"
)
"""May stand anywhere, even inside an order, and changes nothing."""
ENDING = any_of("дабл*|трипл*|квадрипл*|dubs|trips|quads")
"""Beside an order, it may be its condition."""
LIMITING = any_of("только|лишь|кроме|без|но|сначала|сперва|after|only|except|without|but|first")
GOVERNING = any_of(
    "уже|спасибо|спс|привет|всем|слав[аеу]|удач[аиуе]|нах|нахуй|нахер|черт|ебать|помоги|пиздец|thanks|thx|ty|hi|hello|"
    "hey|luck|glory|hail|fuck|damn"
)
"""Wishes and asides that may take the next words for their own, as «нахуй союз» and «удачи в Испании» do."""
COURTESY = re.compile(
    r"(?:спасибо|спс|благодарю) за |удачи (?:в|на|с|¤)|"
    r"(?:привет|слава|hail|ave|glory to) ¤$|good luck|thanks for"
)
CHEER = re.compile(
    r"(?:слава|хвала|во славу|во имя|да здравствует|аве|hail|glory to|long live)(?: \w+){1,2}|"
    rf"(?:\w+ )?(?:дай(?:те)?|храни|пошли|даруй|give|grant)(?: мне| нам| me| us)? {ENDING.pattern}"
)
URGING = re.compile(r"(?:оп )?(?:считай|подводи|закрывай|обновляй|пили|делай)(?: уже)? (?:ход|итог\w*|карту)")
ANYWHERE = "куда[ -](?:угодно|получится|нибудь|хочешь|попало|влезет)|в любую сторону|во все стороны|wherever|anywhere"
_FLOURISHES = any_of(
    f"{ANYWHERE}|"
    "(?:(?:вс[её],? )?что|сколько) (?:выпадет|получится|хватит|смогу|есть сил)|"
    "(?:на|в) это[тм] ход[уе]?|"
    "^ход [0-9]{1,3}(?=[.:,]|$)|^turn [0-9]{1,3}(?=[.:,]|$)|по максимуму|на все деньги|"
    "(?:мои |наши |моя |наша )?[а-яё]+(?:ые|ие|ая)(?= (?:легионы|войска|воины|армия|орды))|по суше|пока что|"
    "(?:в|на) этот раз|this time|for now|(?:выпало|выбил|у меня|got) [0-9]{1,3}(?: очк*|"
    " points)?(?=[,.][ \\n]+[а-яёa-z])|ничего не делаю|(?:в )?перв(?:ый|ом) ход[уе]?|в ответ|this turn|as (?:much|"
    "far) as (?:i can|possible)|whatever i (?:get|roll)|(?:my|our) (?:glorious|great|mighty)"
)
FLOURISH = re.compile(_FLOURISHES.pattern, re.IGNORECASE | re.MULTILINE)
"""Said of an order without changing it."""
FLOURISH_HINTS = (
    *("что", "сколько", "куда", "сторон", "ход", "макс", "деньги", "суше", "раз", "выпало", "выбил", "у меня"),
    *("got", "time", "now", "ничего", "легион", "войск", "воин", "арми", "останется"),
    *("орды", "ответ", "-", "turn", "as ", "ever", "where", "my ", "our "),
)
"""Each set phrase holds one of these, which are quicker to look for."""
CHAT = any_of(
    "тред*|перекат*|борд*|доск[аеиу]|сажа|сажи|карт[аыуе]|картой|карточк*|игр[аыуе]|игрой|игрок*|игроч*|правил[аоы]?|"
    "правилах|итог*|результат*|апдейт*|обнов[аыу]|обновлени*|формат*|рандом*|баланс*|флаг[аиу]?|пик|пикч*|мем*|"
    "пост[аые]?|народ[ау]|люд[иея]*|красив*|красот*|красав*|хорош*|неплох*|фиаско|лень|токсич*|ненави*|обожаю|уважа*|"
    "почтени*|замес*|мяс[оа]|занят[аы]?|опоздал*|проспал*|пропада*|чека*|зырь*|смотри(?:те)?|глянь*|бесит|рад[аы]?|"
    "доволен|нервы|лошар*|пидор*|пидр*|даун*|аутист*|петух*|чмо|чушпан*|идиот*|шиз*|крыс[аы]|читер*|подкрут*|ебан*|"
    "ебуч*|сран*|уродлив*|убог*|ссы|ной|ныть|плачь|держись|терпи|терпим|страдай|завиду*|бомбит|горит|пригорел*|"
    "подгор*|душн*|базирован*|найс|изи|гг|збс|огонь|шикарн*|прикольн*|офиген*|мило|милота|печаль*|боль|позор*|стыд*|"
    "слезы|ржу|смеюсь|отойду|отошел|вернусь|афк|поем|поесть|сплю|выходн*|пятниц*|школ*|универ*|пар[ыа]|комп*|телефон*|"
    "капч*|бан|модер*|абу|раскраск*|истори*|лор*|плох*|отличн*|крут(?:о|ой|ая|ые)|класс*|годн*|топ*|"
    "лучш(?:ий|ая|ее|ие)|норм*|ламп*|интересн*|скучн*|скук*|смешн*|забавн*|весел*|грустн*|жалко?|обидно|странн*|"
    "страшн*|эпичн*|мощн*|сильн*|слаб*|крив*|жирн*|огромн*|больш(?:ой|ая|ие)|мелк*|маленьк*|велик*|жест[ьк]*|жиза|"
    "кринж*|имба|зашквар*|говн*|дерьм*|хуйн*|херн*|фигн*|ахуе*|охуе*|охрене*|заеб*|нихуя|нифига|ого|вау|капец|пипец|"
    "ужас*|лох*|дурак*|дебил*|долбо*|мудак*|клоун*|нуб*|школьник*|молод(?:ец|цы|чик*)|везет|везуч*|везени*|повезло|"
    "фарт*|лак(?:ер)?|поздравля*|грац*|респект*|сочувству*|соболезн*|жив(?:ой|ая|ы)?|мертв*|спит|спать|сплю|сон|"
    "ноч[ьи]|ночью|утр[оа]|утром|вечер*|день|дня|сегодня|вчера|спокойной|добр(?:ый|ое|ого|ой)|работ[аеуы]|завтра|"
    "единиц[аыу]|единичк*|двойк*|тройк*|подряд|раз|пизда|конец|хана|соси|сосать|сосет|тащит|затащит|чай|чаю|чаем|кофе|"
    "пив*|обед*|ужин*|попкорн*|погод*|жд(?:у|ем|ать|ет)|думаю|вижу|знаю|помню|люблю|надеюсь|чувствую|чую|смотрю|слежу|"
    "наблюдаю|читаю|болею|ору|орнул|проиграл|двачую|удваиваю|нравится|кажется|похоже|походу|выглядит|бывает|"
    "рассказываю|threads?|board|maps?|games?|players?|rules|results?|updates?|rng|flags?|posts?|people|guy|dude|man|"
    "sage|nice|good|great|cool|best|bad|worst|awesome|amazing|beautiful|ugly|comfy|cozy|fun|funny|boring|sad|cursed|"
    "blessed|based|cringe|epic|huge|big|tiny|lucky|unlucky|rigged|dead|alive|slow|asleep|sleep*|bed|night|morning|"
    "today|work|coffee|popcorn|late|sides|cares|nobody|absolute|bloodbath|disgusting|gross|gg|gl|brb|afk|inb4|404|tfw|"
    "mfw|kys|fag*|autis*|nerd*|loser*|chad|kino|soul|dank|salty|mad|shitty|trash|garbage|pain|suffering|holy|digits|"
    "jannies|janny|mods|captcha|tomorrow|tonight|dinner|lunch|everyone|anyone|hf|wp|gn|gm|rip|f|wow|wtf|omg|oof|bruh|"
    "checked|witnessed|congrats|cope|seethe|noob|retard*|love|hate|like|think|hope|wait(?:ing)?|watching|lurking|"
    "looks?|hell|sucks?|drink|beer|wrecked|rekt|bordergore|gore|blob*"
)
"""Of the thread, the weather and one's opinion of others. It marks talk, and has no place in an order."""
ASKING = any_of("когда|кто|что|че|чо|где|как|почему|зачем|сколько|как(?:ой|ая|ие)|when|who|what|where|why|how")
GRAMMAR = any_of(
    "не|ни|бы|ли|но|то|эт(?:о|от|а|и|у|ой|ом|их|ого)|т(?:от|а|е|ой|ех)|так(?:ой|ая|ое|ие)|тут|там|здесь|очень|слишком|"
    "совсем|вообще|ваще|реально|прям*|всегда|никогда|никто|ничего|скоро|долго|давно|много|мало|сам*|даже|ведь|вроде|"
    "есть|будет|будут|больше|меньше|он|она|они|его|ее|их|ему|ей|им|него|нее|них|про|о|об|чем|кого|кому|чего|потом|is|"
    "are|was|were|be|been|has|does|did|will|(?:it|that|he|what|who|there)['’]?s|this|that|these|those|there|another|"
    "such|very|too|really|so|much|still|already|ever|never|always|not|no|but|he|she|they|his|her|their|getting|next|"
    "about"
)
OTHER_PLAYER = any_of("ты|вы|теб[яе]|тобой|вас|вам|тво(?:й|я|е|и|ю|ей|их|его)|ваш*|you|your|you['’]re|u|ur")
SELF = any_of("я|мы|мне|меня|мной|нам|нас|мо(?:й|я|е|и|ю|ей|их|его|ем)|наш*|i|i['’]?(?:m|ll|d|ve)|me|my|mine|we|us|our")
SECOND_THOUGHT = any_of(
    "нет|неа|стоп|отбой|отмен*|отстав*|фикс*|исправ*|поправ*|ошиб*|опечат*|перепут*|передум*|переигр*|вместо|точнее|"
    "вернее|хотя|шут*|пошут*|игнор*|забудь*|забыл*|забей|(?:за|по)?счита*|пересчит*|пропус*|пас|скип*|"
    "лив(?:аю|нул|ну)|сда(?:юсь|емся|лся)|ушел|вышел|выхожу|ухожу|выпил*|удал*|убер*|перекрас*|переимен*|смен*|"
    "поменя*|замен*|верни*|прошл*|предыдущ*|раньше|обычно|прежн*|аналогично|повтор*|самое|вкат*|присоедин*|запиш*|"
    "впиш*|добав*|хватит|окончен*|слил(?:ся|ись)|слива*|мест[ао]|можно|название|цвет*|no|nope|nah|усмотрени*|реши|"
    "решай|приказ*|stop|cancel*|fix*|correct*|typo|meant|mistake|oops|instead|actually|nvm|nevermind|scratch|ignore|"
    "disregard|jk|kidding|jok*|forgot|missed|count*|skip*|pass|quit*|out|done|surrender*|forfeit*|resign*|chang*|"
    "switch*|renam*|recolou?r*|undo|same|last|previous|before|usual|ditto|join*|add|remove|name|colou?r"
)
"""Takes back, repeats or alters something, or asks the host to."""
