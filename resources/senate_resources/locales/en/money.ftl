## The pay-out list

debt-for-grant = { $what }
debt-for-short = Too few coins at the till, entry { $entry }: { $what }
payouts-total = { $purse ->
    [state] The state's coins
   *[bank] Cash box
}: { $ways ->
    [out] hand out { $out }
    [back] collect { $back }
   *[both] hand out { $out }, collect { $back }
}.
