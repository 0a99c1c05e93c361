## News of a barbarian unit that has no name

fact-rome-mustered-nameless = В провинции { $province } появился новый отряд варваров ({ $people }).
fact-rome-plundered-nameless = Отряд варваров ({ $people }) грабит провинцию { $province }.
fact-rome-retreated-nameless = Отряд варваров ({ $people }) отступает в провинцию { $to }.
fact-rome-disbanded-nameless = Отряд варваров ({ $people }) { $cause ->
    [lot] погиб в бою
    [cornered] погиб: отступать некуда
   *[decree] распущен
}.
