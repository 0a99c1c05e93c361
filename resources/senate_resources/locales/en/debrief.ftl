## Charts

debrief-charts = Charts
debrief-provinces = Provinces held
debrief-provinces-note = at each cycle's end
debrief-legions = Legions
debrief-legions-note = and barbarian units, at each cycle's end
debrief-spending = Spending
debrief-spending-note = denarii in each cycle, whoever paid
debrief-loyalty = Loyalty
debrief-loyalty-note = the mean of each commander's legions
debrief-barbarians = { $others ->
    [yes] Other barbarians
   *[no] Barbarians
}
debrief-spent-building = Building
debrief-spent-levy = Raising legions
debrief-spent-supply = Supply
debrief-spent-sea = Sea fares
debrief-would-rebel = above this, a legion follows a rebel
debrief-would-mutiny = below this, it takes no orders
debrief-total = in all { $total }
debrief-start = start
debrief-opening = The start of the game

## The replay

debrief-replay = Replay of the map
debrief-play = Play or pause
debrief-back = One step back
debrief-forward = One step on
debrief-pace-slow = Slowly
debrief-pace-usual = Steadily
debrief-pace-fast = Quickly
