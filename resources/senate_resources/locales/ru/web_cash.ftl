## Transfers and the pay-out list on the till post's phone

cash-transferred = Переведено: { $amount }, { $source } → { $target }. Запись { $entry }.
cash-not-transferred = Перевод не сделан.
cash-unticked = Снова в списке — { $what }.
cash-row-gone = Эта строка изменилась, или её уже отметил кто-то другой. Сверьтесь со списком, прежде чем передавать монеты.
cash-nothing-owed = Выдавать и забирать пока нечего.
