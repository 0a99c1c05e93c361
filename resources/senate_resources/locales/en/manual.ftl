## The manual in the window

manual-open = Help (F1)
manual-title = Help
manual-back = Back (Alt+←)
manual-forward = Forward (Alt+→)
manual-no-earlier = This is the first page that you opened.
manual-no-later = This is the last page that you opened.
manual-search = Search (Ctrl+F)
manual-nothing = Nothing found. Try another word.
manual-missing = The manual's files can't be read. Install the console again: your games will stay.
manual-selftest = The manual opens: { $pages ->
    [one] { $pages } page.
   *[other] { $pages } pages.
}
