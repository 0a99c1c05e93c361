## Badges at the till

till-badge-unreadable = Бейдж считался с ошибкой. Отсканируйте его ещё раз или выберите плательщика по имени.
till-badge-foreign = Это бейдж из другой игры. Выберите плательщика по имени и напечатайте ему новый бейдж.
till-badge-unknown = Сенатора с этого бейджа нет в списке: возможно, запись о нём отменили. Выберите плательщика по имени.
till-badge-retired = { $senator } больше не в игре, и бейдж недействителен. Чтобы всё же принять оплату, наберите имя в строке товаров.

## The organisers' own wares

desk-slot-ware = Товар
till-more-wares = Ещё { $count }
till-ware-unlisted = Товар «{ $ware }» снят с продажи.
till-ware-unknown = Товара «{ $ware }» нет в списке цен.
till-ware-count = Укажите одно количество, от 1 до { $limit }.
till-ware-alone = Добавьте товар «{ $ware }» отдельно, а остальное — следом.
till-ware-which = «{ $text }» не добавлено: подходят несколько товаров. Выберите из списка.
till-not-added = «{ $text }» не добавлено. { $why }
till-not-understood = Непонятно: { $words }.
till-not-in-the-list = В списке цен этого нет: { $words }.
till-ware-no-discount = { $what }: { $amount }, эдилу столько же
till-ware-for-another = Да, за { $amount }: этот товар стоит для всех одинаково.
till-wares-heading = Товары организаторов
till-rule-ware = Этот товар продают организаторы, они же назначают цену.
till-rule-no-discount = Скидка эдила на него не действует.

## Taking the coins

till-short-listed = { $short }. Долг записан в список выплат.
till-short-unlisted = { $short }. Долг не удалось внести в список выплат: запишите его на бумаге.
till-balance-rule = Касса показывает остаток только того счёта, с которого списывает.
