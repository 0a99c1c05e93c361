## The pages

web-tab-legion = Legion
web-tab-prices = Prices
web-tab-ask = Ask
web-tab-till = Till
web-tab-map = Map
web-tab-news = News
web-staff = Staff
web-cycle = Cycle { $cycle }
web-clock-paused = paused
web-stale = Out of date: no word from the console since { $time }. Trying again…
web-offline = The console doesn't answer. What you typed is kept.
web-needs-scripts = Without JavaScript this page doesn't refresh by itself.
web-anyone = Anyone
web-aedile = Aedile
web-office-consul = Consuls
web-office-aedile = Aediles
web-no-news = Nothing has happened yet.
web-zoom-in = Zoom in
web-zoom-out = Zoom out
web-map-key = A number is the level; ═ is a road, ▣ a fort, ⚔ a battle. Tap a province to ask about it.
web-legion = Legion { $unit }
web-unit = Unit { $unit }
web-unit-gone = It has been disbanded.
web-in-battle = in a battle
web-nobody = nobody
web-supply = Supply
web-reach = This turn
web-clerk = Your name, for the log
web-name-first = Enter your name first: each sale is logged under it.
web-in-doubt = No answer from the console yet. The sale will be sent again until there is one, and can't be charged twice.
web-sending = Sending the sale…
web-withdraw = Withdraw the sale
web-withdrawing = The sale won't be sent again. Once the console answers, you will see whether it had gone through.
web-waiting = The console doesn't answer. Your changes are kept, and will be made when it does.
web-will-add = To be added: { $what }
web-will-park = To be parked
web-will-resume = To be resumed: { $what }
web-will-clear = To be cleared
web-scanned = A scanner's code was ignored.
web-no-receipt = There is no receipt at this address. Ask the clerk for it again.
web-home = To the players' page

## What goes wrong

web-bad-request = The console couldn't read that request. Reload the page.
web-link-revoked = This staff link doesn't work any more. Ask the organiser for the new one.
web-error-403 = Changes are taken only from the console's own staff page.
web-error-404 = There is no such page.
web-error-413 = That request is too large.
web-error-421 = Open the console by the address that it shows.
web-error-429 = Too many requests. Wait a moment.
web-error-500 = Something went wrong at the console. Tell the organisers.
web-port-busy = Port { $port } is in use by another program, or another console. Choose another port.
web-port-forbidden = The system doesn't let the console use port { $port }. Choose another, above 1024.
web-not-our-address = { $host } is not an address of this laptop. Check that it is on the Wi-Fi or the hotspot.
web-cannot-listen = The pages can't be served: { $cause }
web-no-network = This laptop is on no network, so phones can't reach it. Join the Wi-Fi that the phones will use; no internet is needed.

## The command line

web-cli-serve = Serve the phone pages, with no window.
web-cli-host = The address to listen on; 0.0.0.0 is all of this laptop's.
web-cli-port = The port; 0 takes any free one.
web-cli-revoke = Revoke the staff link and make a new one.
web-cli-players = Players: { $url }
web-cli-staff = Staff (keep it secret): { $url }
web-cli-loopback = Only this laptop can open these. For phones, add --host 0.0.0.0
web-cli-revoked = The old link is revoked. The pages that are being served already take the new one.
web-cli-revoked-only = The old link is revoked. The new one is the console's address followed by { $path }
web-cli-stop = Ctrl+C stops the server.

## The window's Phones page

web-phones-on = Phones are on
web-phones-off = Phones are off
web-phones-turn-on = Turn on
web-phones-turn-off = Turn off
web-phones-address = Address
web-phones-port = Port
web-phones-this-laptop = This laptop only
web-phones-advice-off = Put the laptop and the phones on one Wi-Fi; a hall needs a router. No internet is needed, and nothing is installed. If the system asks about its firewall, allow access. On a Wi-Fi with no internet, turn the phones' mobile data off.
web-phones-advice-on = Legion cards printed from now on open their legion's page. If phones can't connect, turn their mobile data off, check the firewall, or use your own router: some venues' Wi-Fi keeps devices apart.
web-phones-loopback = At this address only the laptop's own browser opens the pages. For phones, choose another.
web-phones-lost = The laptop has left the network that phones were using. Rejoin it, or turn phones off and on for a new address.
web-phones-players = For players
web-phones-players-note = Prices, the map, the clock, news and answers. Nothing secret, and nothing can be changed.
web-phones-staff = For staff
web-phones-staff-note = Every answer, and the till. Whoever has this link can sell and see secrets.
web-phones-join = Join the game's Wi-Fi, turn mobile data off, and point the camera at the code.
web-phones-no-code = The code appears once phones are on.
web-phones-concealed = Hidden, so that nobody scans it over your shoulder.
web-phones-reveal = Show
web-phones-revoke = Revoke
web-phones-revoke-ask = { $post ->
    [till] Every volunteer's till
    [battles] Every referee's phone
   *[staff] Every phone with the staff link
} will stop working until it scans the new code.
web-phones-print = Print
web-phones-copy = Copy the link
web-phones-copied = The link is copied.
web-phones-open = Open in this laptop's browser
