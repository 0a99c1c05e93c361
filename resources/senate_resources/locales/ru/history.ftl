## The log and its filters

history-search = Поиск по журналу (Ctrl+F)
history-what = Что произошло
history-marks = Пометки
history-cycle = Цикл { $number }
history-turn = Ход { $number }
history-date = { $cycle }, { $phase }
history-any-entry = Все записи
history-any-order = Все приказы
history-any-time = Вся игра
history-any-operator = Все операторы
history-only-undone = Отменённые
history-only-struck = Вычеркнутые
history-only-amended = Исправления
history-only-override = Вопреки правилам
history-only-by_hand = Внесённые вручную
history-only-in_force = Действующие
history-only-payment = С платежом
history-only-lot = Со жребием
history-mark-undone = отменена
history-mark-struck = вычеркнута
history-mark-amended = правка
history-mark-override = вопреки
history-mark-by_hand = вручную
history-total = { $total ->
    [one] { $total } запись
    [few] { $total } записи
   *[other] { $total } записей
}
history-found = Найдено { $found } из { $total }
history-searching = Идёт поиск… пока найдено { $found }

## One entry

history-tab-entry = Запись
history-entry = Запись { $entry }
history-empty = Пока ничего не произошло
history-none-listed = В списке нет записей
history-struck-by = вычеркнута записью { $entry }
history-amended-by = исправлена записью { $entry }
history-is-amendment = исправление
history-as-command = В виде команды: { $order }
history-first-written = Первоначально: { $told }
history-revised = Запись { $entry }: { $told }
history-cost = Стоимость: { $amount }
history-payout = Выплата: { $amount }
history-related = Связанная запись
history-map = { $start ->
    [yes] Карта в начале игры
   *[no] Карта сразу после записи { $entry }
}
history-amend = Исправить…
history-strike = Вычеркнуть…

## Amending

history-tab-amend = Исправление { $entry }
history-replace-with = Заменить на
history-strike-out = Вычеркнуть
history-replacement-reason = Чтобы всё равно выполнить, укажите причину
history-replacement-refused = Правила не допускают такой замены.{ $liftable ->
    [yes] {" "}Укажите причину, чтобы внести её всё равно.
   *[no] {""}
}
history-payer = { $account } ({ $amount })
history-pays = Кто платит: { $payers }.
history-pays-instead = Кто платит: { $payers }. Раньше: { $before }.
history-before = Было:
history-unchanged = Измените что-нибудь — и здесь появятся последствия.
history-replaying = Пересчитываем последующие записи…
history-later = { $count ->
    [0] Последующие приказы не затронуты.
    [one] Затронут { $count } приказ.
    [few] Затронуты { $count } приказа.
   *[other] Затронуто { $count } приказов.
}
history-conflicts = { $count ->
    [one] { $count } приказ получил бы отказ
    [few] { $count } приказа получили бы отказ
   *[other] { $count } приказов получили бы отказ
}. Решите, оставить или вычеркнуть.
history-fate = Запись { $entry }: { $fate }
history-keep = Оставить
history-drop = Вычеркнуть
history-keep-all = Оставить все
history-drop-all = Вычеркнуть все
history-confirm = Внести исправление
history-let-stand = Не исправлять
history-amended = Запись { $entry } { $struck ->
    [yes] вычеркнута
   *[no] исправлена
}.
