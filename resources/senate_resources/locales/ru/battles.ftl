## The page

battles-none = Открытых битв нет
battles-none-hint = Битва появится здесь, как только враги сойдутся в одной провинции.
battles-earlier = Прошедшие битвы
battles-over = Окончена
battles-dismiss = Убрать
battles-sheet = Напечатать лист битвы
battles-locate = Показать на карте
battles-no-game = Обошлось без партии.
battles-province-kept = Провинция остаётся у прежнего владельца.

## Who fights

battles-army = { $side ->
    [attacker] Нападающие, белые
   *[other] Оборона, чёрные
}: { $pieces ->
    [one] { $pieces } шашка
    [few] { $pieces } шашки
   *[other] { $pieces } шашек
}
battles-diagram = Начальная расстановка
battles-setup = Шашки { $kind }, начинают белые.
battles-begin = Партия началась
battles-on-screen = Играть на экране

## The result

battles-who-won = Кто победил
battles-left = Осталось шашек
battles-damaged-hint = Это предложение пульта: командующий может выбрать другие отряды.
battles-enter-result = Внести итог

## Lots

battles-draw = Бросить жребий
battles-odds = Каждому повреждённому отряду выпадает число от 1 до { $sides }. При { $threshold } и меньше он расформирован.
battles-by-hand = Вручную:
battles-redraw = Перебросить…
battles-lot-owed = { $unit } ждёт жребия
battles-lot-falling = { $unit }: жребий брошен…
battles-lot-fate = { $unit } { $disbanded ->
    [yes] расформирован
   *[no] уцелел
}
battles-lot-seen = Уже выпадало { $value }: { $disbanded ->
    [yes] расформирован
   *[no] уцелел
}. Выпадет то же самое.
battles-lot-entry = Показать этот жребий в журнале

## Retreats

battles-withdraw = { $count ->
    [1] Легион { $units } без снабжения. Куда он отходит?
   *[other] Легионы { $units } без снабжения. Куда они отходят?
}
battles-retreat = Куда { $count ->
    [1] отступает
   *[other] отступают
} { $units }?
battles-retreat-hint = Можно щёлкнуть по провинции на карте.
battles-elsewhere = Отступить в другую провинцию…

## The board on screen

board-title = { $province } — { $kind } шашки
board-men = { $side ->
    [attacker] Белые
   *[other] Чёрные
}: { $pieces ->
    [one] { $pieces } шашка
    [few] { $pieces } шашки
   *[other] { $pieces } шашек
}
board-to-move = Ход { $side ->
    [attacker] белых
   *[other] чёрных
}{ $capture ->
    [yes] : бить обязательно
   *[no] {""}
}.
board-ended = { $winner ->
    [attacker] Победа белых
    [defender] Победа чёрных
   *[draw] Ничья
}{ $how ->
    [resignation] : соперник сдался
    [agreement] {" "}по согласию
    [time] {" "}по времени
    [repetition] : позиция повторилась трижды
    [only_kings] : слишком долго ходили одни дамки, без взятий
    [three_kings] : три дамки не взяли одну за 15 ходов
    [long_diagonal] : одинокая дамка 5 ходов держит большую дорогу
    [small_ending] : за 5 ходов нет выигрыша против одинокой дамки
    [same_forces] : слишком долго не было ни взятий, ни новых дамок
   *[play] {""}
}. Итог вписан в карточку битвы.
board-resign = Сдаться
board-draw = Ничья
board-take-back = Отменить ход
board-turn = Перевернуть доску
board-clocks = Пустить или остановить часы
board-limit = { $minutes ->
    [0] Без контроля времени
    [one] По { $minutes } минуте
    [few] По { $minutes } минуты
   *[other] По { $minutes } минут
}
board-limit-hint = При выборе контроля часы обоих игроков начинают отсчёт заново
board-news = { $province }: партия на экране окончена, осталось подтвердить итог.
board-to-result = К итогу
