## Файлы

scenario-no-file = Файла { $path } нет.
scenario-no-such = Нет ни сценария, ни файла «{ $word }». Встроенные сценарии: { $bundled }.{ $guess }
scenario-is-folder = { $path } — папка, а не файл.
scenario-is-game = { $path } — игра, а не сценарий. Чтобы получить сценарий, выгрузите её позицию.
scenario-is-spreadsheet = { $path } — таблица, а не сценарий. Сначала импортируйте её: «Новая игра → Таблица» или senate import.
scenario-is-picture = { $path } — картинка, а не сценарий. Нарисуйте по ней карту: «Новая игра → Картинка или фото вашей карты».
scenario-is-log = { $path } — не сценарий. Журнал в JSON служит только для чтения; чтобы играть с позиции, выгрузите её в .toml или .xlsx.
scenario-cannot-read = Не удалось прочитать { $path }: { $cause }.
scenario-disk-full = Файл { $path } не сохранён: на диске нет места. Освободите место или выберите другой диск.
scenario-read-only = Файл { $path } не сохранён: в эту папку нельзя записывать. Выберите другую.
scenario-cannot-write = Не удалось записать { $path }: { $cause }. Если файл открыт в другой программе, закройте его или выберите другое имя.
scenario-would-replace-game = { $path } — файл игры, поэтому он не перезаписан. Выберите другое имя.
scenario-file-too-big = Файл { $path } больше допустимых { $limit } МБ.
scenario-not-text = { $path } — не сценарий: файл повреждён или не текстовый.
scenario-empty = Файл сценария пуст.
scenario-other-game = Этот сценарий — для игры { $games }, а не для { $game }.
scenario-newer-format = Сценарий записан более новой версией пульта. Обновите пульт, чтобы открыть его.
scenario-syntax = Строка { $line }, позиция { $column }: не удалось разобрать «{ $text }» ({ $cause }). Проверьте кавычки, запятые и скобки.
scenario-syntax-repeated = Строка { $line }: «{ $text }» повторяет ключ, заданный выше.
scenario-syntax-end = Файл оборван, или в нём не закрыта кавычка либо скобка ({ $cause }).

## Ключи и значения

scenario-at = { $key }: { $what }
scenario-guess = {" "}Может быть, «{ $guess }»?
scenario-choices = {" "}Есть такие: { $names }.
scenario-many-more = Есть и другие ошибки. Сначала исправьте эти.
scenario-missing = Этот ключ обязателен.
scenario-unknown-key = Такого ключа нет.{ $guess }
scenario-given-twice = «{ $word }» указано дважды.
scenario-expected-text = Нужен текст в кавычках, а не { $word }.
scenario-expected-flag = Нужно true или false без кавычек, а не «{ $word }».
scenario-expected-number = Нужно целое число без кавычек, а не «{ $word }».
scenario-expected-list = Нужен список в квадратных скобках, а не «{ $word }».
scenario-expected-table = Нужна таблица с ключами, а не «{ $word }».
scenario-expected-pair = Нужны два названия, например ["roma", "etruria"], а не { $word }.
scenario-expected-point = Нужны два числа, например [120, 80], а не { $word }.
scenario-expected-checkers = Нужно число шашек каждой стороны, например [8, 4], а не { $word }.
scenario-expected-line = Нужно не меньше { $fewest } точек в виде «x,y x,y …», а не «{ $word }».
scenario-expected-colour = Нужен цвет вида #a83232, а не «{ $word }».
scenario-out-of-range = Нужно число от { $low } до { $high }, а не { $word }.
scenario-not-a-choice = Значение «{ $word }» не подходит. Допустимы: { $choices }.
scenario-too-long = Текст длиннее допустимого; наибольшее число знаков — { $limit }.
scenario-too-deep = Слишком глубокая вложенность ключа или списка. Наибольшее число частей в ключе — { $limit }.
scenario-too-intricate = В сценарии слишком много значений, скобок и строк; предел — { $limit }.
scenario-position-unknown = В сохранённой позиции названо то, чего нет в игре: { $words }.
scenario-too-many = Записей больше, чем допустимо; предел — { $limit }.
scenario-unknown =
    Нет { $kind ->
        [province] провинции
        [faction] стороны
        [senator] сенатора
        [unit] отряда
        [account] счёта
        [player] игрока
        [item] цены
       *[other] объекта
    } «{ $word }».{ $guess }
scenario-ambiguous = Под «{ $word }» подходит несколько записей. Укажите один из идентификаторов: { $ids }.
scenario-paired-with-itself = С обеих сторон указано одно и то же: «{ $word }».
scenario-two-lengths = У морского пути { $one } — { $other } указаны две разные длины.
scenario-picture-damaged = Картинка повреждена, или это не PNG, JPEG или SVG.
scenario-picture-too-large = Картинка больше допустимых { $limit } мегапикселей.

## Позиция

scenario-no-provinces = На карте нет провинций.
scenario-bad-id = «{ $word }» не годится в идентификаторы: нужна одна строка не длиннее { $limit } знаков, без запятых и пробелов по краям.
scenario-reserved-id = Идентификатор «{ $word }» нельзя дать сенатору: state и bank заняты казной и банком.
scenario-nameless = У «{ $word }» нет названия.
scenario-ids-alike = Эти идентификаторы различаются только регистром, поэтому в приказах их придётся писать точно: { $ids }.
scenario-same-name = Имя «{ $name }» встречается несколько раз ({ $ids }).
scenario-unreachable = Ни граница, ни морской путь не связывают с остальной картой: { $names }.
scenario-no-rome = Нет ни одной римской стороны, а значит, нет и Рима.
scenario-no-aedile = Нет эдила: пока его не назначат, набирать легионы нельзя.
scenario-no-consul = Нет консула: пока его не назначат, легионам нельзя дать командующего.
scenario-no-home = У Рима нет исконных провинций, поэтому набирать легионы негде.
scenario-above-max-level = { $name }: уровень выше наибольшего ({ $limit }).
scenario-enemies-together = { $name }: враги стоят вместе — { $one } и { $other }. Переставьте один из отрядов или объявите их стороны союзниками.
scenario-no-commander = У легиона { $unit } нет командующего, и до его назначения легион не выполняет приказы.
scenario-bad-battle = { $name }: описание битвы не сходится с отрядами, которые там стоят.
