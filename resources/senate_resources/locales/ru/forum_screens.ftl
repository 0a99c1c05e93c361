## The header

page-turn = Ход
page-results = Итоги
page-states = Страны
forum-resolve = Завершить ход
forum-throw-dice = Бросить кубики
forum-resolve-anyway = Всё равно завершить
forum-nobody-rolled = В этом ходу ещё никто не роллил.
forum-absent = Ещё не роллили: { $states }
forum-all-rolled = Роллили все
forum-no-states = Государств пока нет
forum-winners = Победа: { $states }
forum-orders-land = Роллы, земля и война
forum-orders-buildings = Постройки
forum-orders-weapons = Оружие
forum-orders-diplomacy = Дипломатия
forum-orders-host = Решения ОПа

## The queue

forum-paste = Вставить тред
forum-open = Открыть файл…
forum-thread-too-big = Тред больше допустимых { $limit } МБ. Загрузите только последние посты.
forum-thread-too-long = Тред слишком длинный. Пределы: постов — { $posts }, строк — { $lines }, значений в JSON — { $values }. Загрузите только последние посты.
forum-thread-too-deep = слишком глубокая вложенность
forum-thread-files = Треды (*.json *.txt *.html *.htm);;Все файлы (*)
forum-show-talk = И разговоры
forum-forget = Очистить очередь
forum-forget-ask = Забыть ещё не исполненные посты и ваши решения по ним? Их можно будет загрузить снова.
forum-guide = Постов для этого хода пока нет
forum-guide-1 = 1. Скопируйте весь тред из браузера и нажмите здесь Ctrl+V или откройте его JSON. Уже загруженные посты пропускаются.
forum-guide-2 = 2. Разберите посты с пометкой «неясно» или «отказ».
forum-guide-3 = 3. На карте видно, что займёт каждый пост. Поправьте кистью.
forum-guide-4 = 4. Нажмите F5 и отправьте в тред карту и текст.
forum-whose = Чей пост?
forum-is-roll = Это ролл
forum-accept = Оставить так
forum-allow = Всё равно разрешить
forum-nothing-to-allow = В посте { $post } нет ничего, что запрещали бы правила.
forum-allow-needs-reason = Укажите причину: она попадёт в журнал.
forum-cli-override = Разрешить то, что в посте запрещают правила, и записать эту причину в журнал.
forum-allow-reason = ОП разрешил пост { $post }
forum-skip = Пропустить пост
forum-postpone = Перенести на следующий ход
forum-reset = Вернуть, как было понято
forum-add-order = Приказ
forum-complete = Дополнить основание
forum-save-order = Сохранить приказ
forum-cancel = Отмена

## The map

forum-brush = Кисть
forum-map-hint = Перетаскивайте карту; колесо меняет масштаб.
forum-brush-hint = Ведите, чтобы добавить; с выбранной клетки — чтобы стереть. Правая кнопка двигает карту.
forum-paint-hint = Каждый мазок — запись с пометкой «вручную». Правая кнопка двигает карту.
forum-zoom-in = Приблизить
forum-zoom-out = Отдалить
forum-zoom-fit = Вся карта

## Results

forum-drawing = Рисуем карту…
forum-save-map = Сохранить карту…
forum-copy-map = Копировать карту
forum-copy-text = Копировать текст
forum-copy-part = Копировать часть { $part } из { $parts }
forum-post-limit = по { $limit } в посте
forum-take-back = Вернуть ход
forum-cannot-take-back = После завершения хода были другие записи. Сначала отмените их.
forum-length = { $count ->
    [one] { $count } знак
    [few] { $count } знака
   *[other] { $count } знаков
}
forum-text-copied = Текст скопирован.
forum-map-copied = Карта скопирована.
forum-map-saved = Сохранено: { $path }.

## States

forum-state-orders = Отдать приказ
forum-show-on-map = На карте
forum-set-flag = Картинка флага…
forum-picture-files = Картинки (*.png *.jpg *.jpeg *.gif *.webp *.bmp)
forum-column-tie = Отношение
forum-tie-war = Объявлена война
forum-tie-alliance = Союз
forum-tie-leaving = Союз, истекает
forum-tie-passage = Даёт проход
forum-tie-vassal = Сюзерен и вассал
forum-tie-offer-alliance = Предложен союз
forum-tie-offer-peace = Предложен мир
forum-change-tie = Прекратить или принять…
forum-do-upgrade = Улучшить
forum-do-sell = Продать
forum-do-mothball = Консервация

## Settings

forum-rulings = Где правила молчат
forum-apply = Применить изменения
forum-rules = Правила
forum-export = Выгрузка
forum-bring-forward = Все они относятся к этому ходу
forum-cli-this-turn = Отнести все ждущие посты к этому ходу, что бы ни объявлялось в треде.
forum-drop-refused = Без этого приказа
forum-says-saves = копит
forum-says-expansion = расширение
forum-warning-unfounded = Приказы не действуют, пока государство не основано.
