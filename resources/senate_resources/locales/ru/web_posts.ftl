## The posts' links

web-cli-till = Помощнику на кассе (держите в тайне): { $url }
web-cli-battles = Судьям (держите в тайне): { $url }
web-cli-revoke-post = Отозвать ссылку поста (till или battles) и создать новую.
web-phones-till = Помощнику на кассе
web-phones-till-note = Только продажи: без тайн и без обхода правил. Отказ можно передать организатору.
web-phones-battles = Судье у досок
web-phones-battles-note = Итоги, жребии и отступления, без тайн. Откройте ссылку один раз, а дальше сканируйте тем же телефоном лист битвы.

## A battle's sheet, and what it opens for the hall

referee-sheet-title = На телефоне
referee-sheet-note = Судья сканирует код, чтобы вести битву. Остальные могут за ней следить.
web-tab-battle = Битва
web-battle-over = Эта битва окончена. Исход — в новостях.
web-battle-referee = Вы судья? Сначала отсканируйте судейский код на ноутбуке организатора.

## The referee's page

web-tab-battles = Битвы
referee-all = Все битвы
referee-pick = Выберите битву или отсканируйте её лист
referee-no-such-battle = Этой битвы в игре больше нет.
referee-name-first = Сначала введите своё имя: под ним делается каждая запись.
referee-setup = Начальная расстановка
referee-begin-hint = Нажмите с первым ходом. После этого в битву никто не вступит.
referee-left = Осталось { $side ->
    [attacker] белых
   *[other] чёрных
} шашек
referee-winner = { $winner ->
    [attacker] Белые, нападающие
    [defender] Чёрные, оборона
   *[draw] Ничья
}
referee-damaged = { $side ->
    [attacker] Повреждены у нападающих
   *[other] Повреждены у обороны
}
referee-damaged-hint = Если командующий выбирает другой отряд, коснитесь его.
referee-incomplete = Укажите, кто победил и сколько осталось шашек.
referee-by-hand = Жребий бросили за столом
referee-who-goes = { $stage ->
    [withdrawal] Легионы без снабжения отходят до партии. Куда?
   *[other] Куда отступают эти отряды?
}
referee-untick = Уходят все отмеченные. Снимите отметку с тех, кто пойдёт другим путём.
referee-elsewhere = В другую провинцию
referee-sending = Отправляется…
referee-in-doubt = Пульт пока не ответил. Отправка будет повторяться, пока он не ответит; дважды ничего не запишется.
referee-entered = Сохранено: { $count ->
    [1] запись
   *[other] записи
} { $entries }.
referee-undone = С тех пор это отменили.
referee-not-entered = Ваша запись не внесена.
referee-rest-not-entered = Остальное не внесено.
referee-organiser = организатор
referee-overtaken = Вас опередили ({ $operator }, запись { $entry }):
referee-lot-owed = { $unit }: жребий не брошен
referee-lot-fate = { $unit }: отряд { $disbanded ->
    [yes] расформирован
   *[no] уцелел
}
