## The window

app-name = Пульт Сената
page-map = Карта
page-senate = Сенат
page-legions = Легионы
page-battles = Битвы
page-desk = Касса
page-treasury = Казна
page-print = Печать
page-history = Журнал
page-debrief = Итоги
page-phones = Телефоны
page-settings = Настройки
shell-close-game = Закрыть игру. Всё уже сохранено.
switch-language = Другой язык · Another language
switch-theme = Светлая или тёмная тема
operator-placeholder = Ваше имя
operator-tip = Кто работает за пультом. Имя попадает в каждую запись журнала.
operator-nobody = оператор без имени
search-placeholder = Найти (Ctrl+K)
search-nothing = Ничего не найдено
footer-undo = Отменить
footer-redo = Повторить
footer-entry = № { $entry }
footer-empty = Каждое действие сохраняется сразу.
undo-foreign = Запись { $entry } — чужая ({ $operator }). Отменить её?
undo-anyway = Да, отменить

## Notices and forms

notice-close = Закрыть
notice-refused = Не выполнено: { $order }
notice-reason = Впишите причину (F12)
notice-anyway = Всё равно выполнить (F12)
notice-more = …и ещё { $count }
form-add = Добавить…
form-remove = Убрать
form-leave-empty = Оставить пустым
form-unchanged = Измените хотя бы одно поле.
form-submit = Выполнить
form-incomplete = Заполните поле «{ $field }».
form-unrecognised = { $field }: по «{ $word }» не удаётся выбрать одну строку списка.

## The start screen

start-about = Стол организатора игры о римском Сенате: карта, легионы, деньги и битвы.
start-sample = Сыграть на готовой карте
start-sample-note = Средиземноморье времён Республики. Карта — наш пример: в правилах её нет.
start-sample-file = Пример
start-resume = Продолжить последнюю игру
start-new = Новая игра…
start-open = Открыть игру…
start-recent = Недавние игры
start-file-kinds = Игры (*.senate)
start-back = Назад, к началу

## More ways to find an order in the search box

search-words-build = дорога, укрепление, форт, крепость, уровень, развитие, стройка
search-words-raise = сбор, набор, нанять, новый легион
search-words-supply = снабжение, содержание, заплатить, жалованье
search-words-move = ход, идти, поход, плыть, напасть, атака
search-words-plunder = грабёж, грабить, набег, добыча
search-words-appoint = выборы, избрать, консул, эдил
search-words-approve = квота
search-words-transfer = монеты, перевод, долг, подарок
search-words-rebel = бунт, восстание, гражданская война
search-words-reunite = амнистия, мир
search-words-result = битва, бой, шашки, победа
search-words-grant = выплаты и налоги, жалованье, зарплата
search-words-muster = варвары, новый отряд

## Secrets

secret-show = Показать тайное
secret-hide = Скрыть
secret-mark = Тайна: не для игроков
secret-show-rest = Тайная часть
secret-refusal = Правила против, причина тайная.
secret-overdraft = { $account }: сейчас { $balance }, станет { $after }.
warn-overdraft = На счёте не хватает: { $account }.
