## The roster

roster-column-name = Имя
roster-column-present = Явка
roster-column-player = Игрок
roster-column-party = Партия
roster-column-offices = Должности
roster-column-province = Провинция
roster-column-purse = Кошелёк
roster-column-notes = Заметки
roster-column-brief = Вводная
roster-here = в зале
roster-absent = отсутствует
roster-find = Найти по имени, должности или партии
roster-every-column = И пустые столбцы
roster-reveal = Кошельки, игроки, вводные
roster-keys = Печатайте или нажмите Enter: значение получат все выбранные строки. Пробел отмечает явку. Ctrl+C и Ctrl+V — как в таблице. Esc снимает выделение.
roster-for-many = для { $count } { $count ->
    [one] сенатора
   *[other] сенаторов
}
roster-save = Сохранить (Ctrl+Enter)
roster-cancel = Отмена (Esc)
roster-unsaved = Не сохранено. Enter откроет набранное, затем Esc его сбросит.
roster-at = Не сохранено: { $senator }, столбец «{ $column }».
roster-needs-name = Сенатору нужно имя. Если игрок ушёл, выведите сенатора из игры.
roster-yes-or-no = Явка — это «да» или «нет», а не «{ $word }».
roster-whole-number = В кошельке должно быть целое число, а не «{ $word }».
roster-one-governor = { $province }: наместник у провинции только один.
roster-no-room = Ничего не вставлено: размер блока { $rows } × { $columns } (строки × столбцы), а от этой ячейки помещается { $rows_left } × { $columns_left }.
roster-too-wide = Во вставленных строках больше столбцов, чем было на экране ({ $columns }). Скопируйте их вместе с заголовками.
roster-print-for = { $count ->
    [0] Для всех:
   *[other] Для выбранных ({ $count }):
}
roster-print-badges = Бейджики
roster-print-briefs = Вводные
roster-print-purses = Кошельки

## Attendance

roster-all-here = Все в зале
roster-all-absent = Никого нет
roster-attendance-keys = Наберите имя, затем Enter и пробел.
roster-done = Готово

## A cast list

roster-cast = Сетка ролей…
roster-cast-title = Сетка ролей
roster-cast-file = Открыть файл…
roster-cast-help = Откройте любой список людей или вставьте его ячейки: сетку ролей, ответы на анкету, столбец имён. Если столбцы неясны, пульт спросит. Пока вы не примете изменения, игра останется прежней.
roster-cast-counts = Новых сенаторов: { $added }. Изменится: { $changed }. Сенаторы сверяются по именам, никто не удаляется.
roster-cast-same = Этот список ничего не меняет.
roster-cast-unread = В таком виде список принять нельзя. Исправьте его и откройте или вставьте снова.
roster-cast-what = Что
roster-cast-now = Сейчас
roster-cast-then = Станет
roster-cast-new = новый сенатор
roster-cast-purses-count = Заменить кошельки и тем, кто уже в игре ({ $count })
roster-cast-accept = Принять изменения

## Governors and loyalty

roster-governor = Наместник: { $senator }
roster-loyalty-value = Лояльность числом
roster-loyalty-set = Задать
roster-loyalty-number = Введите лояльность целым числом, например 3 или −2.
