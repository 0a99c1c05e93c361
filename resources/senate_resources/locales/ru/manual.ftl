## The manual in the window

manual-open = Справка (F1)
manual-title = Справка
manual-back = Назад (Alt+←)
manual-forward = Вперёд (Alt+→)
manual-no-earlier = Это первая из открытых вами страниц.
manual-no-later = Это последняя из открытых вами страниц.
manual-search = Поиск (Ctrl+F)
manual-nothing = Ничего не найдено. Попробуйте другое слово.
manual-missing = Не удаётся прочитать файлы руководства. Установите пульт заново: игры сохранятся.
manual-selftest = Руководство открывается: { $pages ->
    [one] { $pages } страница.
    [few] { $pages } страницы.
   *[many] { $pages } страниц.
}
