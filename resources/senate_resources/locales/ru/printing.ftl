## The command

printing-cli = Сохранить раздаточный материал или комплект на цикл в PDF.
printing-cli-what = pack, prices, cards, barbarians, acta, aediles, production, map, poster, checklist, battles, receipts, slips, rules, badge, carry-on, badges, briefs, purses, payouts, ballots, roll-call, minutes, posts или test-page.
printing-cli-output = Куда записать; по умолчанию ЧТО.pdf. Секретные страницы комплекта идут в соседний файл ФАЙЛ-organisers.pdf.
printing-cli-changed = Только изменившиеся карточки и список для обмена (в комплекте так по умолчанию) или все.
printing-cli-units = Карточки только этих отрядов.
printing-cli-province = Лист только этой битвы.
printing-cli-entry = Квитанция только к этой записи.
printing-cli-cycle = Цикл для вестника, отчёта эдилов, квитанций и протокола.
printing-cli-senators = Бейджики, вводные или кошельки только этих сенаторов.
printing-cli-question = Вопрос для бюллетеней или поимённого листа; по умолчанию текущий.
printing-cli-copies = Число копий; для бланков — число страниц.
printing-cli-paper = Формат бумаги.
printing-cli-backs = Печатать обороты карточек, для двусторонней печати.
printing-cli-loyalty = Отмечать лояльность на карточках.
printing-cli-across = Ширина плаката в листах.
printing-cli-contents = Состав комплекта и число копий.
printing-cli-save = Запомнить для игры заданные бумагу, язык, обороты, лояльность, ширину и состав.
printing-cli-draft = Не считать напечатанным.
printing-saved = Сохранён файл { $path }: { $pages } { $pages ->
    [one] страница
    [few] страницы
   *[many] страниц
}.

## Printers

printing-no-printer = Принтер не найден. Подключите его и повторите или сохраните PDF.
printing-printer-gone = Принтер «{ $printer }» пропал. Проверьте кабель, выберите другой или сохраните PDF.
printing-printer-failed = Принтер «{ $printer }» не принял задание. Проверьте его и повторите или сохраните PDF.
printing-sent = Отправлено на принтер «{ $printer }»: { $pages } { $pages ->
    [one] страница
    [few] страницы
   *[many] страниц
}.
printing-one-sided = Этот принтер не печатает с двух сторон, поэтому обороты карточек вышли на отдельных листах.
printing-busy = Прошлое задание ещё готовится. Дождитесь его или прервите.
printing-not-remembered = Страницы готовы, но отметить их в файле игры как напечатанные не удалось: те же карточки и номера будут предложены снова.
printing-settings-not-kept = PDF записан, но запомнить эти настройки в файле игры не удалось.
printing-saved-secret = Сохранён файл только для организаторов, не раздавайте его: { $path }, { $pages } { $pages ->
    [one] страница
    [few] страницы
   *[many] страниц
}.
printing-sent-secret = Только для организаторов, отдельным заданием на принтер «{ $printer }»: { $pages } { $pages ->
    [one] страница
    [few] страницы
   *[many] страниц
}. Заберите листы с чёрной полосой.
printing-secret-not-out = Страницы для организаторов не вышли.
printing-secret = Только для организаторов: на этих страницах секреты. Не раздавайте их.
printing-apart = Это страницы для игроков. Страницы для организаторов выйдут отдельным заданием или файлом.

## The print screen

printing-handout = Материал
printing-in-pack = В комплекте
printing-copies-in-pack = { $handout }: число копий в комплекте
printing-print-pack = Напечатать комплект
printing-print = Напечатать
printing-save = Сохранить PDF
printing-again = Повторить последнюю печать
printing-cancel = Прервать
printing-preparing = Готовим страницы…
printing-page = Страница { $page } из { $pages }
printing-previous = Предыдущая страница
printing-next = Следующая страница
printing-zoom = Увеличить
printing-settings = Настройки
printing-printer = Принтер
printing-printer-none = не найден
printing-paper = Бумага
printing-language = Язык
printing-language-same = как на экране
printing-poster = Плакат
printing-poster-suffix = {" "}л. в ширину
printing-backs = Обороты карточек (с двух сторон)
printing-loyalty = Отмечать лояльность
printing-copies = Копий
printing-cycle-latest = последний
printing-scope-changed = Изменившиеся карточки
printing-scope-all = Все карточки
printing-scope-chosen = Выбранные карточки
printing-tick-cards = Отметьте карточки, которые нужно напечатать.
printing-new-card = Напечатать новую
printing-not-a-card = Сканер считал код, но это не карточка. Ничего не введено и не подтверждено.
printing-type-anyway = Вставить как текст
