language-name = Русский
ruling-mark = (наше решение)

## Orders that make no sense

input-no-order = Приказ не указан.
input-order-too-long = Приказ длиннее { $limit } знаков.
input-open-quote = Кавычка открыта, но не закрыта.
input-unknown-verb = Приказа «{ $word }» нет.
input-not-nestable = «{ $word }» нельзя вложить в другой приказ: отдайте его отдельно. Вложить можно: { $choices }.
input-unknown-ruling = В этой игре нет настройки «{ $word }».
input-did-you-mean = Может быть, «{ $guess }»?
input-not-a-pair = «{ $word }» нужно записать как ключ=значение. Значение с пробелами возьмите в кавычки.
input-unknown-key = У приказа { $verb } нет ключа «{ $word }». Допустимы: { $keys }.
input-repeated-key = Ключ «{ $word }» указан дважды.
input-missing-keys = Приказу { $verb } ещё нужно: { $keys }.
input-not-a-number = { $key }: нужно целое число, а не «{ $word }».
input-not-a-choice = { $key }: значение «{ $word }» не подходит. Выберите из: { $choices }.
input-out-of-range = { $key }: нужно число от { $low } до { $high }, а не { $word }.
input-unknown-name = Не найдено: { $kind } «{ $word }».
input-ambiguous-name = «{ $word }» может означать разное. Укажите один из кодов: { $ids }.
input-empty-text = { $key }: значение не может быть пустым.
input-text-too-long = { $key }: текст длиннее { $limit } знаков.
input-broken-text = { $key }: здесь есть байты, которые не читаются как текст. Проверьте кодировку терминала.
input-bad-id = «{ $word }» не годится как код: нужна одна строка без запятых.

## The log

log-no-such-entry = Записи { $entry } нет: последняя в журнале — { $last }.
amend-not-in-force = Запись { $entry } — не действующий приказ, поэтому исправить её нельзя.
amend-new-lot = При исправлении нельзя бросить новый жребий. Введите его исход вручную.
amend-chance-moved = Этот бросок оказался бы не в том ходу, для которого сделан.
declined-nothing_to_undo = Отменять нечего.
declined-nothing_to_redo = Возвращать нечего.
declined-log_moved = В журнале только что появилась новая запись, поэтому ничего не сделано. Проверьте и повторите.
declined-conflicts = Исправлению противоречат более поздние приказы. Сначала оставьте или вычеркните каждый из них.
declined-price_moved = Цена изменилась, теперь она { $cost }. Ничего не списано.
