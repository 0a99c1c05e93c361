## The posted text and map

forum-turn = Ход { $turn }
forum-text-results = Итоги хода { $turn }
forum-text-so-far = Ход { $turn }, пока
forum-text-over = Игра окончена
forum-text-saved-before = { $points } накоплено
forum-text-left = остаток { $points }
forum-text-no-roll = ролла не было
forum-text-cells = Клетки: { $before } → { $after }.
forum-text-omitted = Не засчитано:
forum-omitted-skipped = Ведущий пропустил пост.
forum-omitted-orders = Приказы не выполнены.
forum-text-part = { $heading } ({ $part }/{ $parts })
forum-text-rounded = Половины и доли округлены вниз. Это наше решение, в правилах его нет.
forum-text-renamed = { $old } теперь зовётся { $name }.
forum-text-recoloured = { $name } меняет цвет на { $colour }.
forum-text-new-flag = { $name } меняет флаг.
forum-text-hit = Под ударом: { $state } — { $cells }.
forum-text-hit-neutral = Под ударом: ничейная земля — { $cells }.
forum-text-blocked = { $state } отражает удар.
forum-text-lost = { $state } теряет { $cells }.
forum-text-missile = Ракета по { $cell } ({ $state }): { $die }, { $hit ->
    [yes] попадание
   *[no] сбита
}.
forum-cells = { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
   *[other] { $count } клеток
}
forum-bonus = бонус +{ $bonus }
forum-saved = накоплено { $points }
forum-score = счёт { $points }
forum-allies = союз: { $states }
forum-enemies = война: { $states }
forum-lord = сюзерен: { $states }
forum-guests = проход: { $states }
forum-legend-neutral = нейтральная земля
forum-legend-wasteland = пустошь
forum-legend-city = малый город, +1
forum-legend-large_city = крупный город, +2
forum-legend-idle = консервация
forum-legend-lane = морской путь
forum-legend-regions = Бонус за весь регион
forum-legend-more = и ещё { $count }

## Tables

forum-table-buildings = Постройки
forum-table-stakes = Ставки
forum-table-queue = Посты хода { $turn }
forum-column-bonus = Бонус
forum-column-roll = Ролл
forum-column-arsenal = Оружие
forum-column-relations = Отношения
forum-column-order = Как понято
forum-column-status = Статус
forum-column-notes = Замечания
forum-column-upgrades = Улучшения
forum-column-pattern = Комбинация

## The queue

forum-status-unclear = неясно
forum-status-refused = отказ
forum-status-waiting = ждёт кубиков
forum-status-warned = замечание
forum-status-ready = готово
forum-status-done = в журнале
forum-status-talk = разговор
forum-status-host = пост ОПа
forum-status-skipped = пропущен
forum-says-found = основание: { $name }, { $start }
forum-says-expand = { $amount }{ $aim ->
    [none] {""}
   *[other] {" "}→ { $aim }
}
forum-says-attack = { $amount } против: { $against }{ $aim ->
    [none] {""}
   *[other] {" "}→ { $aim }
}
forum-says-all = все очки
forum-says-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[other] { $count } очков
}
forum-says-nothing = без приказа
forum-intake = Новых постов: { $new }{ $seen ->
    [0] {""}
   *[other] ; уже загружены: { $seen }
}{ $later ->
    [0] {""}
   *[other] ; ждут следующих ходов: { $later }
}.
forum-needs-host = Сначала нужно ваше решение: { $count ->
    [one] { $count } пост
    [few] { $count } поста
   *[other] { $count } постов
}.

## The command line

forum-cli-roll = Оценить номера постов.
forum-cli-founding = Оценить как посты основания.
forum-cli-turn = Провести ход форумной игры по треду.
forum-cli-import = Загрузить тред: JSON с 2ch или 4chan, сохранённую страницу либо скопированный текст (- — стандартный ввод).
forum-cli-queue = Показать посты хода и то, как они поняты.
forum-cli-rule = Вынести решение по посту.
forum-cli-state = Чей это пост.
forum-cli-is-roll = Считать ли его роллом.
forum-cli-order = Приказ вместо понятых. Можно повторять.
forum-cli-accept = Оставить как понято.
forum-cli-skip = Пропустить пост.
forum-cli-reset = Отозвать своё решение.
forum-cli-dice = Бросить кубики, которых ждут посты хода.
forum-cli-resolve = Исполнить посты и завершить ход.
forum-cli-past-doubts = Пропустить всё неясное и отклонённое.
forum-cli-results = Вывести текст хода и нарисовать карту.
forum-cli-which-turn = Номер хода. По умолчанию — последний завершённый.
forum-cli-limit = Сколько знаков борда принимает в одном посте. Более длинный текст делится на части.
forum-cli-map = Куда сохранить карту в PNG.
