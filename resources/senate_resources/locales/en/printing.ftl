## The command

printing-cli = Write a handout, or the cycle pack, as a PDF.
printing-cli-what = pack, prices, cards, barbarians, acta, aediles, production, map, poster, checklist, battles, receipts, slips, rules, badge, carry-on, badges, briefs, purses, payouts, ballots, roll-call, minutes, posts or test-page.
printing-cli-output = The file to write; by default WHAT.pdf. A pack's secret pages go beside it, in FILE-organisers.pdf.
printing-cli-changed = Only the cards that changed, with a list of those to collect (the pack's default), or all of them.
printing-cli-units = Only these units' cards.
printing-cli-province = Only this battle's sheet.
printing-cli-entry = Only this entry's receipt.
printing-cli-cycle = The cycle for the Acta, the aediles' report, receipts and the minutes.
printing-cli-senators = Only these senators’ badges, briefs or purses.
printing-cli-question = The question for ballots or a roll call; by default the one in hand.
printing-cli-copies = How many copies; for slips, how many pages.
printing-cli-paper = The paper size.
printing-cli-backs = Print the cards' backs, for a duplex printer.
printing-cli-loyalty = Mark loyalty on the cards.
printing-cli-across = The poster's width in pages.
printing-cli-contents = What the pack holds, with copy counts.
printing-cli-save = Keep this run's paper, language, backs, loyalty, width and contents for the game.
printing-cli-draft = Don't remember it as printed.
printing-saved = Saved { $path }: { $pages } { $pages ->
    [one] page
   *[other] pages
}.

## Printers

printing-no-printer = No printer was found. Connect one and try again, or save a PDF.
printing-printer-gone = The printer “{ $printer }” is no longer there. Check its cable, choose another, or save a PDF.
printing-printer-failed = The printer “{ $printer }” did not take the job. Check it and try again, or save a PDF.
printing-sent = Sent to “{ $printer }”: { $pages } { $pages ->
    [one] page
   *[other] pages
}.
printing-one-sided = This printer doesn’t print on both sides, so the cards’ backs are on sheets of their own.
printing-busy = The last job is still being prepared. Wait for it, or cancel it.
printing-not-remembered = The pages are ready to use, but the game’s file couldn’t remember them as printed: the same cards and numbers will be offered again.
printing-settings-not-kept = The PDF was written, but the game’s file couldn’t keep these settings.
printing-saved-secret = Organisers only, not to be handed round: saved { $path }, { $pages } { $pages ->
    [one] page
   *[other] pages
}.
printing-sent-secret = Organisers only, as a job of its own: { $pages } { $pages ->
    [one] page
   *[other] pages
} sent to “{ $printer }”. Take the pages with the black band off the printer.
printing-secret-not-out = The organisers’ pages did not come out.
printing-secret = Organisers only: these pages hold secrets. Don’t hand them round.
printing-apart = These are the players’ pages. The organisers’ pages follow as a job, or a file, of their own.

## The print screen

printing-handout = Handout
printing-in-pack = In the pack
printing-copies-in-pack = { $handout }: copies in the pack
printing-print-pack = Print the pack
printing-print = Print
printing-save = Save PDF
printing-again = Print the last job again
printing-cancel = Cancel
printing-preparing = Preparing the pages…
printing-page = Page { $page } of { $pages }
printing-previous = Previous page
printing-next = Next page
printing-zoom = Enlarge
printing-settings = Settings
printing-printer = Printer
printing-printer-none = none found
printing-paper = Paper
printing-language = Language
printing-language-same = as on screen
printing-poster = Poster
printing-poster-suffix = {" "}pages wide
printing-backs = Card backs (two-sided)
printing-loyalty = Mark loyalty on cards
printing-copies = Copies
printing-cycle-latest = the latest
printing-scope-changed = Changed cards
printing-scope-all = All cards
printing-scope-chosen = Chosen cards
printing-tick-cards = Tick the cards to print.
printing-new-card = Print a new card
printing-not-a-card = The scanner read a code that is not a card. Nothing was typed or entered.
printing-type-anyway = Type it as text
