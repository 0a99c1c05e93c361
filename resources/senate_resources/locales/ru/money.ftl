## The pay-out list

debt-for-grant = { $what }
debt-for-short = Недоплата в кассе, запись { $entry }: { $what }
payouts-total = { $purse ->
    [state] Монеты казны
   *[bank] Ящик
}: { $ways ->
    [out] выдать { $out }
    [back] забрать { $back }
   *[both] выдать { $out }, забрать { $back }
}.
