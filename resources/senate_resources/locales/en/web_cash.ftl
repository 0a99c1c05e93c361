## Transfers and the pay-out list on the till post's phone

cash-transferred = Transferred: { $amount }, { $source } → { $target }. Entry { $entry }.
cash-not-transferred = Nothing was transferred.
cash-unticked = Back on the list — { $what }.
cash-row-gone = That row has changed, or somebody else has dealt with it. Check the list before any coins change hands.
cash-nothing-owed = Nothing is waiting to be handed out or collected.
