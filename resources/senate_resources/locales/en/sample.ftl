## The sample's own texts. The bundled scenario holds them in English.

sample-text-optimates = Optimates
sample-text-populares = Populares
sample-text-estates = estates
sample-text-tribute = tribute
sample-text-scipio = Take Africa while you are still consul. You owe Crassus 30 denarii, and nobody else knows.
sample-text-marius = Your soldiers trust you more than they trust the Senate. Keep your command, whatever is voted.
sample-text-cato = Let no sitting end without a word against Carthage. Find out whom Crassus is paying.
sample-text-paullus = Leave a temple that bears your name. It is best if somebody else pays for it.
sample-text-fabius = Rome wins by waiting. Keep the Senate from approving more than two legions in a cycle.
sample-text-marcellus = Sicily has made you rich, and its books would not bear a close look. Stay its governor.
sample-text-flaminius = Get a road built to the Po. The land along it already belongs to your family.
sample-text-gracchus = Carry a law for the poor, and veto any that burdens them. Brutus has promised you his vote.
sample-text-sulla = Become consul and take over Marius's legions. Until then, be his friend.
sample-text-cicero = You have no famous ancestors, so win an office by your speeches. Both parties count you as theirs.
sample-text-crassus = End the game as the richest man in Rome. Scipio owes you 30 denarii: ask for a favour instead.
sample-text-brutus = Let nobody hold power for too long. You have promised your vote to Gracchus, and to Cato too.

## What is said in the demo's sittings

sample-demo-levy = Raise two legions against the Gauls
sample-demo-rents = The provinces shall pay the treasury and their governors
sample-demo-omen = An owl sat on the Senate house at noon. The augurs advise caution at sea.
sample-demo-supply = Pay a denarius more for each legion's supply
sample-demo-tax = Levy a war tax on every senator
sample-demo-relief = Raise a legion to win back Sicily
sample-demo-peace = Ask Carthage for peace
sample-demo-thanks = Thank the army of Sicily and reward the consuls
