## What happened in a forum game

fact-forum-points = { $state }: { $reason ->
    [roll] ролл
    [bonus] бонус
    [tribute] дань
    [received] получено
    [sale] продажа
    [refund] возврат ставки
    [land] земля
    [crossing] переправа
    [stake] ставка
    [building] стройка
    [weapon] оружие
    [transfer] передача
    [deposit] в накопления
    [lost] сгорело
   *[host] от ОПа
} { $source ->
    [bank] +
   *[other] −
}{ $amount }.
fact-forum-founded = Основано государство { $name }.
fact-forum-restyled = Заданы название и цвет: { $name }, { $colour }.
fact-forum-rolled = { $state }: ролл { $shown } даёт { $points }.
fact-forum-cells_taken = { $state }: { $how ->
    [founding] старт в { $cells }
    [merger] земли присоединены
    [war] завоёвано { $cells }
    [landing] высадка в { $cells }
    [gift] получено в дар { $cells }
    [host] отдано ОПом { $cells }
   *[expansion] занято { $cells }
}.
fact-forum-cells_freed = Теперь нейтральны: { $cells }.
fact-forum-cells_wasted = Теперь пустошь: { $cells }.
fact-forum-built = { $state }: стройка в { $cell } за { $price } — { $what ->
    [port] порт
    [factory] завод
    [base] военная база
   *[lab] исследовательский центр
}.
fact-forum-upgraded = { $state }: завод в { $cell } улучшен до +{ $upgrades } за { $price }.
fact-forum-mothballed = { $state }: { $idle ->
    [yes] консервация
   *[no] расконсервация
} в { $cell } — { $what ->
    [port] порт
    [factory] завод
    [base] военная база
   *[lab] исследовательский центр
}.
fact-forum-razed = { $state }: { $why ->
    [sold] продажа
   *[destroyed] разрушение
} в { $cell } — { $what ->
    [port] порт
    [factory] завод
    [base] военная база
   *[lab] исследовательский центр
}.
fact-forum-armed = { $state } { $why ->
    [gained] получает
    [given] передаёт
   *[used] расходует
}: { $weapon ->
    [landing] десант
    [veterans] опытный десант
    [airstrike] авиаудар
    [air_defence] ПВО
    [nuke] ЯО
    [thermonuke] ТО
    [antimatter] АО
   *[shield] ПРО
}.
fact-forum-struck = { $state } применяет { $weapon ->
    [landing] десант
    [veterans] опытный десант
    [airstrike] авиаудар
    [air_defence] ПВО
    [nuke] ЯО
    [thermonuke] ТО
    [antimatter] АО
   *[shield] ПРО
}, под ударом { $size ->
    [one] { $size } клетка
    [few] { $size } клетки
   *[other] { $size } клеток
}{ $blocked ->
    [yes] . Удар отражён
   *[no] {""}
}.
fact-forum-salvo_fired = { $state } даёт залп.
fact-forum-missile_fell = Ракета по { $cell }: { $die }, { $hit ->
    [yes] попадание
   *[no] сбита
}.
fact-forum-missiles_unlocked = Ядерное оружие теперь доступно.
fact-forum-staked = { $state } ставит { $points }; противник — { $against }.
fact-forum-fought = Война: { $state } { $stake } — { $against } { $counter }; { $taken ->
    [0] границы прежние
    [one] { $state } берёт { $taken } клетку
    [few] { $state } берёт { $taken } клетки
   *[other] { $state } берёт { $taken } клеток
}.
fact-forum-war_declared = { $state } объявляет войну; противник — { $other }.
fact-forum-peace_made = { $state } и { $other } заключают мир.
fact-forum-offered = { $state } предлагает { $pact ->
    [peace] мир
   *[alliance] союз
}; ответ даёт { $other }.
fact-forum-allied = { $state } и { $other } заключают союз.
fact-forum-notice_given = { $state } выходит из союза в конце хода; союзник — { $other }.
fact-forum-alliance_ended = { $state } и { $other } больше не союзники.
fact-forum-passage_set = { $state } { $granted ->
    [yes] даёт
   *[no] отзывает
} право прохода: { $other }.
fact-forum-fealty_set = { $state } { $sworn ->
    [yes] становится вассалом; сюзерен
   *[no] больше не вассал; бывший сюзерен
} — { $other }.
fact-forum-land_given = Передача земли: { $state } → { $other }, { $size ->
    [one] { $size } клетка
    [few] { $size } клетки
   *[other] { $size } клеток
}.
fact-forum-points_sent = { $state } передаёт { $sent }, { $other } получает { $received }.
fact-forum-merged = { $state } и { $other } объединяются в одно государство: { $other }.
fact-forum-wearied = { $state }: началась усталость от войны, довоенный бонус { $prewar_bonus }.
fact-forum-rested = { $state }: усталость от войны прошла.
fact-forum-eliminated = { $state } выбывает из игры.
fact-forum-turn_opened = Начался ход { $turn }.
fact-forum-game_ended = Игра окончена. { $decided ->
    [yes] Победа: { $winners }.
   *[no] Победитель не назван.
}
fact-forum-ruling_set = Настройка { $name } теперь равна { $value }.
fact-forum-ending_set = Окончание { $digits } теперь даёт { $points }.
fact-forum-noted = Заметка: { $text }
