## senate verify

fairness-column-entry = №
fairness-column-whose = Чей
fairness-column-subject = Строка жребия
fairness-column-value = Выпало
fairness-column-threshold = Порог
fairness-column-outcome = Исход
fairness-column-stands = В силе
fairness-column-matches = Совпадает
fairness-column-remark = Примечание
fairness-roll = { $state }: ролл
fairness-salvo = { $state }: залп по { $cells }
fairness-by-hand = внесён вручную
fairness-outcome = { $outcome ->
    [disbanded] расформирован
    [survives] уцелел
    [none] не в счёт
   *[other] { $outcome }
}
fairness-replaces = Взамен записи { $entry }.
fairness-unmarked = Без решения мастеров.
fairness-replaced = Исходов, заменённых после того, как они стали известны: { $count }. См. примечания.
fairness-revealed = Ключ был раскрыт после записи { $entry } ({ $time }, оператор: { $operator }), а игра продолжилась. Жребиев с тех пор: { $later }.
fairness-restored = Игра продолжена с копии после записи { $entry } ({ $time }, оператор: { $operator }). { $loss }
fairness-not-recorded = В игре не удалось отметить, что ключ раскрыт.
