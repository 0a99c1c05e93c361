## The manual in the window

manual-open = Справка (F1)
manual-title = Руководство
manual-back = Назад (Alt+←)
manual-forward = Вперёд (Alt+→)
manual-search = Поиск по руководству (Ctrl+F)
manual-nothing = Ничего не найдено. Попробуйте другое слово.
manual-missing = Не удаётся прочитать файлы руководства. Установите пульт заново: игры сохранятся.
manual-selftest = Руководство открывается: { $pages ->
    [one] { $pages } страница.
    [few] { $pages } страницы.
   *[many] { $pages } страниц.
}
