## Tempers

order-temper = Задать нрав варваров
field-temper = Нрав
field-temper-target = Цель
choice-passive = Покой
choice-guarding = Оборона
choice-raiding = Набеги
choice-invading = Вторжение
fact-rome-temper_set = Нрав стороны «{ $faction }»: { $temper }.
fact-rome-temper_set-target = Нрав стороны «{ $faction }»: { $temper }. Цель: { $target }.
rome-input-not-barbarians = Нрав бывает только у варваров, а «{ $faction }» — не варвары.

## The computer's reasons

computer-undefended = { $province } без защиты
computer-goes-to-plunder = { $province }: здесь ещё есть что грабить
computer-plunders = { $province }: провинция взята, а в набег ходят за добычей
computer-occupies = { $province } — вражеская земля, и её никто не держит
computer-attacks = { $province }: можно дать бой, шашек { $ours } против { $theirs }
computer-drives-off = { $province }: легионы без снабжения, им придётся отступить
computer-defends = { $province } под угрозой: рядом враг ({ $units })
computer-guards = { $province }: велено охранять
computer-advances = Идут к провинции { $province }, за один ход не дойти
computer-gathers = Сбор перед ударом. { $province }: у защитников { $theirs ->
        [one] { $theirs } шашка
        [few] { $theirs } шашки
       *[many] { $theirs } шашек
    }
computer-follows = Подтягиваются к месту удара: { $province }
computer-retreats = { $province } — самое надёжное убежище
computer-holds = Стоят на месте. { $province } под угрозой: рядом враг ({ $units })
computer-waits = Выжидают. { $province }: шашек в лучшем случае { $ours } против { $theirs }
computer-and-takes = { $reason }. Этим ходом будут захвачены земли: { $provinces }
computer-no-way = К провинции { $province } не пройти: мешают горы, море или соседи
computer-idle = Нечего брать и не от кого обороняться
computer-idle-moved = Все отряды уже ходили или ведут бой
computer-idle-passive = Остаются на месте
computer-idle-no-units = Нет отрядов
computer-no-barbarians = В этой игре нет варварских отрядов: компьютеру не за кого ходить.
computer-not-their-turn = Компьютер предлагает приказы только в ход варваров. Сейчас фаза: { $now }.

## The proposal

computer-help = Вывести приказы компьютера на ход варваров в том виде, в каком их принимает `do --file`. Ничего не меняет.
computer-line = { $faction }: { $reason }
computer-needs-result = { $province }: нужно завершить битву. Затем запросите остальные приказы.
computer-nothing = У компьютера нет приказов.
computer-propose = Предложить ход варваров
computer-title = Ход варваров
computer-thinking = Компьютер думает…
computer-accept = Принять ({ $count })
computer-none-ticked = Не отмечен ни один приказ
computer-close = Закрыть предложение
computer-change = Отдать другой приказ
computer-target = Цель: { $province }
computer-about-passive = Стоят на месте. Нажмите, чтобы сменить нрав или цель.
computer-about-guarding = Прикрывают свои земли и отбивают потерянные. Нажмите, чтобы сменить нрав или цель.
computer-about-raiding = Берут и грабят то, что не защищено. Нажмите, чтобы сменить нрав или цель.
computer-about-invading = Собирают силы, идут на цель и удерживают взятое. Нажмите, чтобы сменить нрав или цель.
computer-order-move = { $units } → { $province }
computer-order-attack = { $units } → { $province }, бой
computer-order-retreat = { $units } → { $province }, отход
computer-order-plunder = { $units }: разграбить
computer-order-occupy = { $units }: занять
computer-impossible = Невозможно без снятого приказа
computer-odds-now = Без снятых приказов шашек { $ours } против { $theirs }
computer-overtaken = Пока вы смотрели предложение, игра изменилась. Ничего не выполнено: вот новое.
computer-undo-all = Отменить все
computer-accepted = { $count ->
        [one] Отдан { $count } приказ.
        [few] Отдано { $count } приказа.
       *[many] Отдано { $count } приказов.
    }
