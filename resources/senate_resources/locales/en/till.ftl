## Badges at the till

till-badge-unreadable = The badge was misread. Scan it again, or pick the payer by name.
till-badge-foreign = This badge is from another game. Pick the payer by name, and print him a new badge.
till-badge-unknown = This badge's senator is not on the roll: his entry may have been undone. Pick the payer by name.
till-badge-retired = { $senator } has left the game, so the badge is no longer good. To charge him all the same, type his name among the wares.
