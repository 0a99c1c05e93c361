## Charts

debrief-charts = Графики
debrief-provinces = Провинции
debrief-provinces-note = на конец цикла
debrief-legions = Легионы
debrief-legions-note = и отряды варваров, на конец цикла
debrief-spending = Расходы
debrief-spending-note = динарии за цикл, со всех счетов
debrief-loyalty = Лояльность
debrief-loyalty-note = средняя по легионам командующего
debrief-barbarians = { $others ->
    [yes] Прочие варвары
   *[no] Варвары
}
debrief-spent-building = Строительство
debrief-spent-levy = Сбор легионов
debrief-spent-supply = Снабжение
debrief-spent-sea = Перевозки морем
debrief-would-rebel = выше — легион пойдёт за мятежником
debrief-would-mutiny = ниже — не слушает приказов
debrief-total = всего { $total }
debrief-start = старт
debrief-opening = Начало игры

## The replay

debrief-replay = Повтор на карте
debrief-play = Пуск или пауза
debrief-back = На шаг назад
debrief-forward = На шаг вперёд
debrief-pace-slow = Медленно
debrief-pace-usual = Обычно
debrief-pace-fast = Быстро
