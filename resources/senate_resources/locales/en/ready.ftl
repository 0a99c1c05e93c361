ready-title = Ready for the day
ready-search-words = checklist, check, test, printer, scanner, projector, mirror, sleep, cloud
ready-summary = { $fine } of { $lines } fine
ready-close = Close
ready-looking = Looking…
ready-grade-fine = Fine
ready-grade-attention = Needs attention
ready-grade-untried = Not tried
ready-grade-unknown = Can't tell

ready-mirror = Mirror
ready-mirror-none = There is no mirror: if this laptop dies, the game goes with it.
ready-mirror-plug-in = Plug in a USB stick.
ready-mirror-stick = A stick is plugged in: { $stick }.
ready-mirror-away = The mirror is out of reach: { $path }.
ready-mirror-same-disk = The mirror is on the same disk as the game, and would be lost with it: { $path }.
ready-mirror-behind = The mirror is not a whole copy of the game as it now stands: { $path }
ready-mirror-unknown-disk = The mirror is up to date, but the system doesn't say which disk it is on. Make sure that this is a USB stick: { $path }
ready-mirror-fine = On a second disk, and up to date: { $path }
ready-choose-mirror = Choose a folder…
ready-use-stick = Mirror to this stick
ready-update-mirror = Update the mirror

ready-cloud = Cloud folder
ready-cloud-synced = { $cloud } syncs the game's folder. It may lock the file in mid-play, or put an older copy in its place. Move the game to an ordinary folder.
ready-cloud-fine = No sign that a cloud syncs the game's folder: { $path }
ready-cloud-new-game = { $cloud } syncs this folder. It may lock the file in mid-play, or put an older copy in its place. Better choose another folder.
ready-move-game = Move the game…

ready-sleep = Sleep
ready-sleep-free = Left alone, the laptop may fall asleep.
ready-sleep-held = The laptop is held awake until you close the game.
ready-sleep-held-now = The laptop is held awake while the projector or the phones are on.
ready-sleep-refused = The system would not hold the laptop awake. Turn sleep off in its power settings.
ready-sleep-yours = The rest is up to you: plug in the charger, and don't close the lid.
ready-keep-awake = Keep it awake

ready-projector = Projector
ready-projector-one = There is only one screen: the projector is not connected, or it duplicates this one and would show the hall your secrets.
ready-projector-duplicated = The second screen duplicates this one, and would show the hall your secrets.
ready-projector-extend = Choose “Extend” in the display settings (Win+P in Windows).
ready-projector-idle = There is a second screen, and it extends this one. Put the hall's picture on it.
ready-projector-fine = The hall's picture is on the second screen. Look at the wall: this window must not be there.
ready-project = Show it to the hall

ready-printer = Printer
ready-printer-none = Print a page with a ruler, Cyrillic and a QR code, on the printer that you will use.
ready-printer-missing = No printer was found. Connect one, or save the test page as a PDF and print it where you will print the cards.
ready-printer-out = Measure the scale on the printed page. Is it { $length } mm long, and is every letter there?
ready-printer-true = You found the scale { $length } mm long, and every letter there.
ready-printer-false = Set the printer to 100%, with no “fit to page”, and check the paper's size and the ink. Then print again.
ready-print = Test page…
ready-ruler-true = Yes
ready-ruler-false = No

ready-scanner = Scanner
ready-scanner-none = Scan the test page or any card now, in either keyboard layout. It does nothing in the game. If this line stays as it is, set the scanner to work as a USB keyboard.
ready-scanner-whole = The scanner works: every digit of the code came through.
ready-scanner-garbled = Some of the code was lost. Scan again; if it keeps happening, try another USB port, or slow the scanner's typing as its leaflet says.
ready-scanner-foreign = The scanner's keys arrive, but that code is not ours, so it can't be checked. Scan the test page or a card.

ready-phones = Phones
ready-phones-no-network = The laptop is on no network. Join the Wi-Fi that the phones will use; it needs no internet.
ready-phones-off = Phones are off. If players or staff will use them, turn them on and try one. If the firewall asks, allow access.
ready-phones-waiting = Point a phone's camera at the code and open the link. If nothing opens, put the phone on the same Wi-Fi as the laptop, turn its mobile data and VPN off, and allow the console through the firewall, on public networks too.
ready-phones-fine = Another device has reached the laptop. Players join by this code.
ready-hotspot-limit = Windows lets only { $devices } devices join a laptop's hotspot by default, so a hall needs a router.
ready-turn-on = Turn phones on
ready-open-phones = Go to Phones
