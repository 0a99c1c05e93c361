## The command

printing-cli = Write a handout, or the cycle pack, as a PDF.
printing-cli-what = pack, prices, cards, barbarians, acta, aediles, production, map, poster, checklist, battles, receipts, slips, rules, badge, carry-on or test-page.
printing-cli-output = The file to write; by default WHAT.pdf.
printing-cli-changed = Only the cards that changed, with a list of those to collect (the pack's default), or all of them.
printing-cli-units = Only these units' cards.
printing-cli-province = Only this battle's sheet.
printing-cli-entry = Only this entry's receipt.
printing-cli-cycle = The cycle for the Acta, the aediles' report and receipts.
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
