## The handouts' names

handout-prices = Таблица цен
handout-cards = Карточки легионов
handout-barbarians = Карточки варваров
handout-acta = Вестник
handout-aediles = Отчёт эдилов
handout-production = Ведомость производства
handout-map = Карта
handout-poster = Карта-плакат
handout-checklist = Изменения на карте
handout-battles = Листы битв
handout-receipts = Квитанции
handout-slips = Бланки приказов
handout-rules = Действующие правила
handout-badge = Бейджик экономиста
handout-carry-on = Аварийный лист
handout-trial = Пробная страница
handout-pack = Комплект на цикл
handout-pack-title = Комплект на цикл { $cycle }
handout-pack-secret-title = Только для организаторов: комплект на цикл { $cycle }

## Shared words

# A strftime pattern.
handout-time-format = %d.%m.%Y %H:%M
handout-cycle = Цикл { $cycle }
handout-when = Цикл { $cycle } · { $phase }
handout-footer = { $game } · напечатано { $time }
handout-organisers-only = Только для организаторов · игрокам не показывать
handout-staff-only = Только для команды игры · игрокам не показывать
handout-unit-title = { $legion ->
    [yes] Легион
   *[no] Отряд
} { $unit }
handout-legions = Легионы
handout-people = Народ
handout-supply = Снабжение
handout-total = Итого
handout-checkers = { $pieces } { $pieces ->
    [one] шашка
    [few] шашки
   *[many] шашек
}

## Remarks and failures

handout-nothing = Печатать нечего.
handout-nothing-public = Для игроков в комплекте ничего нет. Страницы для организаторов — в отдельном файле.
handout-pack-empty = Комплект пуст: выберите, что в него входит.
handout-input-no-cycle = Цикла { $cycle } в игре не было: сейчас идёт цикл { $last }.
handout-missing-characters = Ни в одном шрифте нет знаков { $characters }, поэтому вместо них печатается «?», например в строке «{ $example }». Чтобы этого не было, измените имя.
handout-duplex = Печатайте с двух сторон, с переворотом по длинному краю.
handout-save-folder = { $path } — это папка. Укажите имя файла PDF.
handout-save-full = На диске нет места, файл { $path } не сохранён. Освободите место или сохраните на другой диск.
handout-save-held = Не удаётся заменить { $path }: файл открыт в другой программе или защищён от записи. Закройте его или сохраните под другим именем.

## Price sheet

handout-prices-version = Версия { $version } · цикл { $cycle } · в динариях
handout-prices-item = Строка расходов
handout-prices-list = Цена
handout-prices-aedile = Эдилу
handout-prices-note = Цена для эдила действует на его личные и государственные расходы, но не на расходы других игроков.
handout-prices-round = Платежи округляются вверх, выплаты — вниз.
handout-prices-changed = Что изменилось после версии { $version }
handout-prices-was = { $item }: { $now } (было { $was })
handout-prices-aedile-was = { $item }: для эдила { $now } (было { $was })
handout-prices-route-is = Морской путь { $route }: { $length ->
    [0] закрыт
   *[other] длина { $length }
}
handout-prices-more = …и ещё { $changes }: см. таблицы
handout-prices-spoils = Награда и грабёж
handout-prices-bounty = За захват варварской провинции командующий получает { $amount } { $amount ->
    [one] динарий
    [few] динария
   *[many] динариев
}.
handout-prices-plunder = Грабёж приносит ему треть цены строений. { $example }
handout-prices-loot = По нынешним ценам, за уровень, дорогу и укрепление: { $sum }.
handout-prices-fares = Перевозка одного легиона морем
handout-prices-route = Маршрут
handout-prices-any-route = Любой маршрут
handout-prices-sea = { $discount ->
    [yes] Скидка эдила действует и на перевозку морем.
   *[no] За перевозку морем эдил платит полную цену.
}

## Cards

handout-card-heading = { $legion ->
    [yes] { $faction }
   *[no] Варвары
}
handout-card-price = { $list } · эдилу { $aedile }
handout-card-paid = Оплачено в цикле
handout-card-strength = На доске
handout-card-mutinous = не подчиняется
handout-card-devoted = против Сената
handout-card-footer = Карточка № { $serial } · цикл { $cycle }, { $time }
handout-card-new = Ещё не печаталась
handout-card-changed = Изменилось: { $fields }
handout-card-gone = Выбыл из игры
handout-field-name = название
handout-field-faction = сторона
handout-field-commander = командующий
handout-field-province = провинция
handout-field-supply = цена снабжения
handout-field-loyalty = лояльность
handout-cards-none = В игре нет { $legion ->
    [yes] легионов
   *[no] варварских отрядов
}.
handout-cards-unchanged = Карточки { $legion ->
    [yes] легионов
   *[no] варваров
} перепечатывать не нужно.
handout-cards-other-address = На { $cards } { $cards ->
    [one] выданной карточке
   *[other] выданных карточках
} нет нынешнего адреса для телефонов. USB-сканер их читает; для телефонов напечатайте все карточки заново.
handout-exchange = Обмен карточек
handout-exchange-collect = Забрать
handout-exchange-give = Выдать
handout-exchange-why = Причина
handout-exchange-card = № { $serial }: { $holder }
handout-back-note = Правила вкратце
handout-back-supply = Снабжение
handout-back-supply-text = Платите каждый цикл. Без платы легион стоит, а от врага отступает.
handout-back-march = Поход
handout-back-march-text = Три перехода за ход, по дорогам — пять. Море — два перехода и плата.
handout-back-battle = Битва
handout-back-battle-text = Легион — четыре шашки. Судьбу повреждённого решает жребий.
handout-back-spoils = Добыча
handout-back-spoils-text = За варварскую провинцию — награда, а в следующем цикле — грабёж.
handout-back-loyalty = Лояльность
handout-back-loyalty-text = Ниже −3 — не слушает приказов. Выше +4 — пойдёт и против Сената.
handout-back-horde-march = Поход
handout-back-horde-march-text = Двигайтесь в ход варваров. Горы непроходимы, а нападение завершает поход.
handout-back-horde-battle = Битва
handout-back-horde-battle-text = Встреча с врагом — партия в шашки. Судьбу повреждённого отряда решает жребий.
handout-back-horde-plunder = Грабёж
handout-back-horde-plunder-text = Отнятую у Рима провинцию можно разграбить и в тот же ход идти дальше.

## Scanning a card

handout-scan-current = Карточка { $legion ->
    [yes] легиона
   *[no] отряда
} { $unit } действительна.
handout-scan-outdated = Эта карточка { $legion ->
    [yes] легиона
   *[no] отряда
} { $unit } устарела. Обменяйте её на новую.
handout-scan-gone = Карточка устарела: отряд { $unit } выбыл из игры. Заберите её.
handout-scan-foreign = Это карточка из другой игры.
handout-scan-unreadable = Карточки с таким кодом в игре нет. Попробуйте считать ещё раз.

## Battle sheet

handout-battles-none = Открытых битв нет.
handout-battle-title = Битва: { $province }
handout-battle-colour = { $side ->
    [attacker] Белые нападают
   *[defender] Чёрные обороняются
}: { $pieces }
handout-battle-total = итого { $pieces }
handout-battle-unpaid = Без снабжения и должны отступить до начала партии: { $units }.
handout-battle-setup = Шашки { $kind }. Нападающие играют белыми и начинают; сначала заполняются задние ряды.
handout-battle-result = Исход
handout-battle-winner-attacker = Победа нападающих
handout-battle-winner-defender = Победа обороны
handout-battle-winner-draw = Ничья
handout-battle-left-attacker = Осталось шашек у нападающих
handout-battle-left-defender = Осталось шашек у обороны
handout-battle-lots-title = Жребий и отступление
handout-battle-damaged = Повреждён
handout-battle-lot = Жребий
handout-battle-retreat = Куда может отступить (обведите)
handout-battle-cornered = некуда: при поражении расформируется
handout-battle-lots = { $who ->
    [loser] У проигравших
   *[both] У каждой стороны
} за каждые четыре потерянные шашки (с округлением вверх) повреждён один отряд; вероятность его расформирования — { $percent }%. Отступают проигравшие, а при ничьей — нападающие.

## Receipts and slips

handout-receipts-none = В цикле { $cycle } платежей не было.
handout-receipt-none = К записи { $entry } нет квитанции: в ней нет платежей.
handout-receipt-title = Квитанция № { $entry }
handout-receipt-title-amended = Квитанция № { $entry } · исправлена
handout-receipt-title-void = Квитанция № { $entry } · отменена
handout-receipt-void = Недействительна: эти платежи отменены
handout-receipt-amended = Исправлена записью { $entry }, { $time }.
handout-receipt-struck = Вычеркнута записью { $entry }, { $time }.
handout-receipt-undone = Отменена записью { $entry }, { $time }.
handout-receipt-redone = Восстановлена записью { $entry }, { $time }.
handout-receipt-amendment-undone = Исправление { $target } отменено записью { $entry }, { $time }.
handout-receipt-amendment-redone = Исправление { $target } восстановлено записью { $entry }, { $time }.
handout-receipt-to-give = Осталось выдать: { $amount } ({ $account }).
handout-receipt-to-take = Осталось получить: { $amount } ({ $account }).
handout-receipt-was-taken = Заменяет квитанцию, по которой принято { $amount }.
handout-receipt-was-given = Заменяет квитанцию, по которой выдано { $amount }.
handout-receipt-when = Цикл { $cycle } · { $time }
handout-receipt-charged = Со счёта: { $account }
handout-receipt-paid-to = Получатель: { $account }
handout-receipt-taken = Принято: { $amount } { $amount ->
    [one] динарий
    [few] динария
   *[many] динариев
}
handout-receipt-given = Выдано: { $amount } { $amount ->
    [one] динарий
    [few] динария
   *[many] динариев
}
handout-slip-title = Приказ № { $number }
handout-slip-subtitle = Заполните и отдайте организаторам
handout-slip-level = Повысить уровень
handout-slip-road = Построить дорогу
handout-slip-fort = Построить укрепление
handout-slip-legion = Собрать легион
handout-slip-supply = Оплатить снабжение
handout-slip-move = Идти или плыть
handout-slip-plunder = Разграбить
handout-slip-transfer = Перевести деньги
handout-slip-where = Провинция, путь или получатель
handout-slip-units = Легионы
handout-slip-signature = Подпись
handout-slip-entry = № записи (организатору)

## Acta, the aediles' report and production

handout-acta-title = Acta Diurna
handout-acta-subtitle = Римский вестник: события цикла { $cycle }
handout-aediles-subtitle = Сенату — о государственных расходах в цикле { $cycle }
handout-aediles-nothing = Государственных расходов не было.
handout-aediles-list = По цене
handout-aediles-paid = Уплачено
handout-aediles-saved = Сбережено
handout-aediles-total = Всего эдилы потратили на нужды государства { $amount } { $amount ->
    [one] динарий
    [few] динария
   *[many] динариев
}.
handout-production-idle = в этом цикле нет
handout-production-issued = Выдано
handout-production-none = У Рима нет провинций.
handout-production-sums = По товарам
handout-production-provinces = Производят провинций
handout-production-levels = Сумма их уровней

## Maps

handout-map-level = Уровень развития
handout-map-road = Дорога
handout-map-tower = Укрепление
handout-map-ridge = Горы
handout-map-route = Морской путь и длина
handout-map-legions = Легионы
handout-map-barbarians = Отряды варваров
handout-map-stack = { $units } { $units ->
    [one] отряд
    [few] отряда
   *[many] отрядов
}
handout-poster-note = Обрежьте лист по сплошным меткам и приклейте этот край по пунктирным меткам предыдущего листа.
handout-checklist-none = После прошлого списка на карте ничего не изменилось.
handout-checklist-do = Что сделать
handout-checklist-links = Границы и пути
handout-checklist-name = Переименовать (было: { $was }).
handout-checklist-owner = Новый владелец: { $owner }.
handout-checklist-level = Уровень { $now } (был { $was }).
handout-checklist-road = { $built ->
    [yes] Добавить дорогу.
   *[no] Убрать дорогу.
}
handout-checklist-fort = { $built ->
    [yes] Добавить укрепление.
   *[no] Убрать укрепление.
}
handout-checklist-move = Переставить из провинции { $origin } в провинцию { $goal }.
handout-checklist-place = Поставить в провинцию { $goal }.
handout-checklist-remove = Убрать из провинции { $origin }.
handout-checklist-link = { $link ->
    [land] Отметить сухопутную границу.
    [mountains] Отметить горы.
    [sea] Отметить морской путь длиной { $length }.
   *[none] Зачеркнуть связь.
}

## Carry-on sheet

handout-carry-subtitle = { $when } · по запись { $entry } включительно
handout-carry-first = В этом цикле первыми ходят { $first ->
    [romans] римляне
   *[barbarians] варвары
}, в следующем — { $later ->
    [romans] римляне
   *[barbarians] варвары
}.
handout-carry-quota = Утверждено и ещё не собрано легионов: { $quota }.
handout-carry-lots = Жребий бросайте вручную: повреждённый отряд расформировывается с вероятностью { $percent }%.
handout-carry-allies = Союзники: { $one } и { $other }.
handout-carry-attack = В этот ход сторона «{ $faction }» нападала из провинции { $origin }: её врагам туда отступать нельзя.
handout-carry-owed = Ещё не выдано: { $amount }, получатель — { $account } ({ $what }).
handout-carry-due = Ещё не получено: { $amount }, плательщик — { $account } ({ $what }).
handout-carry-debts = Незакрытые расчёты
handout-carry-disbanded = Расформированы: { $units }.
handout-carry-lots-owed = Осталось бросить жребий: { $units }.
handout-carry-retreat = Отряд { $unit } должен отступить, на выбор: { $options }.
handout-carry-retired = в отставке
handout-carry-notes = Пометки
handout-carry-spent = ход потрачен
handout-carry-steps = переходов: { $steps }{ $rough ->
    [yes] , вне дорог
   *[no] , по дорогам
}
handout-carry-old-loyalty = лояльность { $loyalty } ({ $commander })
handout-carry-level = Ур.
handout-carry-road = Дор.
handout-carry-fort = Укр.
handout-carry-ways = Соседи (длина морского пути)
handout-carry-by-sea = морем: { $routes }
handout-carry-home = исконная
handout-carry-built = уже строили
handout-carry-raised = легион уже собран
handout-carry-idle = без товаров
handout-carry-bounty = награда выдана
handout-carry-captured = { $roman ->
    [yes] отнята у римлян
   *[no] захвачена
} в цикле { $cycle }
handout-carry-rulings = Действующие решения организаторов
handout-carry-latest = Последние записи

## Badge, join sheets and the test page

handout-badge-title = Экономика
handout-badge-subtitle = Спросите меня о ценах, стройке и снабжении
handout-badge-note = Два бейджика 90 × 60 мм и табличка на стол: вырежьте её и согните по пунктиру.
handout-join-footer = Подключитесь к Wi-Fi игры и наведите камеру телефона на код.
handout-trial-subtitle = Печатайте в натуральную величину, 100%
handout-trial-card = Размер карточки легиона: { $width } × { $height } мм
handout-trial-check = Что проверить
handout-trial-size = Длина шкалы — { $length } мм. Если нет, отключите подгонку под размер страницы.
handout-trial-letters = Все буквы на месте: Senatus Populusque Romanus, Сенат и народ Рима, ёж, № 7, ⅓, −3.
handout-trial-scan = Код читается: отсканируйте его в окне «Готовность к игре». Телефон покажет в нём { $text }.
