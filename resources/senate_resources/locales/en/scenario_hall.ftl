## What can be wrong with a scenario's governors, wares, stipends and questions

scenario-governor-abroad = { $senator } governs { $name }, which is not Rome's.
scenario-ware-id-taken = A ware's id can't be “{ $word }”: one of the rulebook's prices has it.
scenario-stipend-of-nothing = The stipend “{ $word }” needs an amount other than zero. Write a tax with a minus.
scenario-stipend-for-nobody = Nobody matches the stipend “{ $word }” yet. Check its office and party.
scenario-blank-question = A motion needs its text, and an election its office.
scenario-no-candidates = An election needs candidates.
scenario-not-a-candidate = “{ $word }” has votes or a seat, but is not among the candidates.
scenario-item-unreadable = This is not an order that a motion can carry out. { $why }
scenario-item-stale = The motion { $word } can't be carried out as it stands. { $why }
