editor-rome = Рим
editor-barbarians = Варвары

## What an edit can't do

editor-needs-rome = В игре нужна хотя бы одна римская фракция.
editor-rome-landless = У Рима нет свободной провинции, куда поставить легионы. Сначала закрасьте ему хотя бы одну.
editor-port-inland = Клетка { $name } не выходит к морю, порта в ней быть не может. Сначала отнесите её к побережью какого-нибудь моря.
editor-no-sea = Здесь не нашлось пятна одного цвета. Щёлкните по открытой воде или обведите её.
editor-would-drown = Тогда под воду уйдёт «{ $name }». Обведите море точнее.
editor-would-swallow = Тогда от «{ $name }» ничего не останется. Воспользуйтесь объединением или удалением.
editor-cut-missed = Линия должна пройти насквозь, от края до края.
editor-too-many-to-propose = Очертания можно предложить не более чем для { $limit } мест сразу.
editor-too-close = В этой самой точке уже стоит «{ $name }».
editor-loop-empty = Удерживая кнопку, обведите область петлёй.
editor-no-picture = Сначала загрузите картинку.
editor-draft-damaged = Черновик повреждён, восстановить его не получится.

## The window

editor-window = Редактор карты
editor-untitled = Наша игра
editor-description = Описание сценария
editor-title = Название
editor-open = Открыть…
editor-save = Сохранить
editor-save-as = Сохранить как…
editor-saved = Сценарий сохранён в { $path }
editor-scenarios = Сценарии
editor-pictures = Картинки
editor-import = Таблицы
editor-undo = Отменить
editor-redo = Вернуть
editor-finish = Готово
editor-cancel = Прервать
editor-fit = Вся карта
editor-key = Клавиша: { $key }
editor-mend-first = Сначала исправьте ошибки. А пока ваша работа хранится в черновике.
editor-picture = Картинка
editor-picture-load = Загрузить картинку…
editor-picture-trace = Найти области
editor-picture-remove = Убрать картинку
editor-picture-loaded = Найдите области и проверьте их либо щёлкайте по каждой инструментом «Точка»: она зальётся до своих линий.
editor-traced = На карте { $count ->
    [one] { $count } область
    [few] { $count } области
   *[other] { $count } областей
} и { $borders ->
    [one] { $borders } граница
    [few] { $borders } границы
   *[other] { $borders } границ
}. { $rome ->
    [yes] Введите название выделенной; Enter переводит к следующей.
   *[no] Лишние удалите или объедините.
}
editor-shapes = Очертания
editor-shapes-propose = Заново предложить все очертания по точкам
editor-shapes-dry = Забыть отмеченную воду
editor-shapes-relink = Границы следуют за очертаниями
editor-working-picture = Картинка загружается…
editor-working-trace = Идёт поиск областей…
editor-working-open = Сценарий открывается…
editor-draft-found = Остался несохранённый черновик «{ $name }». { $rome ->
    [yes] Провинций
   *[no] Клеток
} в нём: { $count }.
editor-draft-restore = Восстановить
editor-draft-discard = Удалить
editor-draft-unkept = Черновик не удалось записать. Прежде чем закрыть окно, сохраните сценарий в другое место.
editor-checks = Ошибок: { $errors }. Замечаний: { $doubts }.
editor-checks-pass = Все проверки пройдены.

## Tools

editor-tool-select = Выбор
editor-tool-water = Вода
editor-tool-add = Точка
editor-tool-outline = Обводка
editor-tool-reshape = Форма
editor-tool-split = Разрезать
editor-tool-merge = Объединить
editor-tool-borders = Границы
editor-tool-routes = Морской путь
editor-tool-captions = Надпись
editor-tool-paint = Кисть
editor-tool-units = Отряды
editor-hint-select = { $rome ->
    [yes] Щёлкните по провинции, чтобы её изменить. Название и фишки можно перетаскивать.
   *[no] Щёлкните по клетке, чтобы её изменить. Выбранную клетку можно тянуть за середину.
} Колесо меняет масштаб, правая кнопка двигает карту.
editor-hint-water = Щелчок по области на картинке делает её морем, второй — сушей. Воду можно и обвести петлёй.
editor-hint-add = Щёлкайте в середину каждой { $rome ->
    [yes] провинции
   *[no] клетки
} и вводите название. Очертания и границы появляются сами.
editor-hint-outline = Обведите землю петлёй: она отойдёт от прежних соседей.
editor-hint-reshape = Тяните границу или берег: сдвигается всё, что внутри круга.
editor-hint-split = Проведите линию через всю { $rome ->
    [yes] провинцию
   *[no] клетку
}. Название останется у той части, где оно написано.
editor-hint-merge = Тяните от { $rome ->
    [yes] провинции
   *[no] клетки
}, которая исчезнет, к той, что останется, или щёлкните по ним по очереди.
editor-hint-borders = Щелчок по границе меняет её: открыта, горы, нет прохода (×). Чтобы связать две { $rome ->
    [yes] провинции
   *[no] клетки
} по суше, тяните от одной к другой.
editor-hint-routes = Тяните от одной { $rome ->
    [yes] провинции к другой и введите длину
   *[no] клетки к другой
}. Щёлкните по пути, чтобы изменить или убрать его.
editor-hint-paint = { $rome ->
    [yes] Щёлкайте или ведите по провинциям. Исконность, дорога и укрепление снимаются повторным щелчком.
   *[no] Щёлкайте или ведите по клеткам. Мазок, начатый с закрашенной клетки, стирает.
}
editor-hint-captions = Щёлкните и введите надпись, например название моря. Готовую можно править и перетаскивать; пустая исчезает.
editor-hint-units = Щёлкните по провинции, чтобы поставить отряд этой стороны.
editor-outline-extends = Прибавить к выбранной
editor-reshape-size = Круг
editor-route-remove = Убрать путь
editor-step-move = Перемещение
editor-brush-owner = Владелец: { $name }
editor-brush-regions = Регион: { $name }
editor-brush-areas = Страна: { $name }
editor-brush-seas = Побережье: { $name }

## Pages

editor-page-province = Провинция
editor-page-senators = Сенаторы
editor-page-factions = Стороны
editor-page-units = Отряды
editor-page-cell = Клетка
editor-page-regions = Регионы
editor-page-areas = Страны
editor-page-seas = Моря
editor-province = Провинция
editor-provinces = Провинций
editor-cells = Клеток
editor-sea = Море
editor-find = Найти по названию
editor-nothing-selected = Ничего не выбрано. Щёлкните по карте или найдите место по названию.
editor-name = Название
editor-other-language = По-английски
editor-add = Добавить
editor-delete = Удалить
editor-nobody = Никто
editor-links-land = Соседи
editor-links-mountains = За горами
editor-links-sea = По морю
editor-new-senator = Имя нового сенатора
editor-new-faction = Название новой стороны
editor-new-regions = Название нового региона
editor-new-areas = Название новой страны
editor-new-seas = Название нового моря
editor-office-consul = Консул
editor-office-aedile = Эдил
editor-other-offices = Другие должности
editor-coins = Динариев
editor-treasury = В казне
editor-allies = Союзники
editor-choose-colour = Выбрать…
editor-usual-start = Добрать должности и шесть легионов
editor-region = Регион
editor-bonus = Бонус
editor-coast = Отнести все берега без моря к новому морю
editor-city-name = Имя города
editor-feature-town = Малый город
editor-feature-city = Крупный город
editor-feature-factory = Завод
editor-feature-port = Порт

## After long work

editor-picture-under-map = Карта легла на картинку. Чтобы перетащить каждое место туда, где ему положено быть, сначала освободите очертания.
editor-picture-loosen = Освободить очертания
editor-loosened = Теперь очертания следуют за точками. Границы останутся прежними, пока вы не включите «Границы следуют за очертаниями».

editor-take-back = Отменить это
editor-merge-shorter-route = Морской путь ({ $name }) был у обеих. Остался короткий, длиной { $kept }; путь длиной { $dropped } убран.
editor-merge-one-route = Морской путь ({ $name }) был у обеих. Остался один.
editor-merge-route-within = Морской путь между ними убран.
editor-merge-mountains-within = Горы между ними убраны.
editor-merge-opened = Горы убраны там, где у одной из двух была открытая граница: { $names }.
editor-merge-owner = { $name }: прежний владелец ({ $owner }) теряет эту землю.
editor-lost = { $name } — вместе с ней пропало: { $things }.
editor-lost-routes = Убраны её морские пути: { $names }.
editor-left-region = { $name } больше не входит в регион «{ $region }».
editor-units-moved = Её отряды перешли: { $units }.
editor-units-lost = Убраны её отряды: { $units }.
editor-battles-lost = Забыта начатая битва: { $names }.
editor-attacks-lost = Забыты нападения этого цикла на неё и из неё.
editor-border-opened = Новая граница: { $one } — { $other }.
editor-border-parted = Пропала граница: { $one } — { $other }.
editor-split-parted = { $name } теряет соседей: { $names }.
editor-split-mountains = { $child } отделена горами от соседей: { $names }.
editor-split-routes = Эти морские пути начинаются на берегу новой провинции и переходят к ней: { $names }.
editor-split-unlinked = { $child } пока без границ: границы не следуют за очертаниями.
editor-split-stays = { $name } сохраняет: { $things }.
editor-thing-level = уровень { $level }
editor-thing-road = дорога
editor-thing-fort = укрепление
editor-thing-home = статус исконной провинции
editor-thing-goods = товар ({ $goods })
editor-thing-city = город { $city }
editor-thing-factory = завод
editor-thing-port = порт
editor-thing-buildings = постройки

## Reading a picture

editor-any-file = Любой файл
editor-picture-in-play = Показывать картинку в игре
editor-add-fills = Заливать до линий
editor-whole-colour = Всё этого цвета
editor-hint-review = Синее — море, остальные пятна — области. Щелчок превращает море в сушу, а сушу в море.
editor-review-found = { $count ->
    [one] Найдена { $count } область
    [few] Найдены { $count } области
   *[other] Найдено { $count } областей
}
editor-review-keep = Принять области
editor-review-drop = Отмена
editor-review-names = Названия, владельцы, отряды и отмеченная вода сохранятся.
editor-review-compare = Сверьте их с картинкой. Пока вы их не примете, карта не изменится.
editor-review-doubtful = Результат сомнителен. Проверьте красные кружки; щелчок по строке оставит только её кружки.
editor-review-first = Сначала примите найденные области или откажитесь от них.
editor-traced-doubtful = Результат был сомнителен: проверьте берега и границы. Прежнюю карту вернёт кнопка «Отменить».
editor-traced-adrift = Не попали ни в одну область и сохранили прежние очертания: { $names }.
editor-doubt-rough = Картинка слишком пёстрая, и области на ней находятся плохо. Надёжнее расставить их инструментом «Точка».
editor-doubt-dropped = Больших участков, принятых за море: { $count }. Если это суша, щёлкните по ней.
editor-doubt-vast = Областей намного больше остальных: { $count }. Это может быть море или несколько областей с разрывом в линии.
editor-doubt-broken = Линий, которые ничего не разделяют: { $count }. Если это граница, потом проведите по ней инструментом «Разрезать».
editor-doubt-sealike = Областей, похожих на море: { $count }. Если это вода, щёлкните по ней.
editor-doubt-strips = Узких полос: { $count }. Это может быть штриховка или реки. Если это вода, щёлкните по ней.
editor-doubt-specks = Очень мелких областей: { $count }. Это островки или обрывки надписей; потом объедините или удалите их.
editor-doubt-across = Мест, где суша, возможно, смыкается через воду: { $count }. Если там пролив, потом уберите проход инструментом «Границы».
editor-doubt-boxes = Отдельно стоящих прямоугольников: { $count }. Если это заголовок или легенда, щёлкните по ним.
editor-doubt-apart = Области почти не граничат друг с другом. Возможно, линии между ними приняты за воду.
editor-doubt-many = Для фотографии областей слишком много. Возможно, обведена штриховка или сетка.
editor-doubt-dry = Море не найдено. Если оно есть, щёлкните по нему.
editor-doubt-unmarked = Вода не отмечена, поэтому очертания могут сомкнуться через море. Отметьте его инструментом «Вода».
editor-doubt-border = { $one } и { $other } граничат, но на картинке между ними, похоже, вода.
