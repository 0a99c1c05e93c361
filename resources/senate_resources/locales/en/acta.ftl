## News of a barbarian unit that has no name

fact-rome-mustered-nameless = A new warband ({ $people }) appears in { $province }.
fact-rome-plundered-nameless = { $province } is plundered by a warband ({ $people }).
fact-rome-retreated-nameless = A warband ({ $people }) retreats to { $to }.
fact-rome-disbanded-nameless = A warband ({ $people }) { $cause ->
    [lot] is destroyed in battle
    [cornered] is destroyed: it has nowhere to retreat
   *[decree] is disbanded
}.
