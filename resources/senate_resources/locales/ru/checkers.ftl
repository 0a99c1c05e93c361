## The command line

checkers-cli = Шашки без файла игры: подсчёт ходов и ход компьютера.
checkers-cli-perft = Сосчитать последовательности ходов заданной длины: глубина до { $depth }, примерно до { $millions } млн последовательностей.
checkers-cli-move = Показать ход компьютера.
checkers-cli-fen = Позиция, например W:Wc3,Ke1:Bd6. По умолчанию начальная.
checkers-cli-variant = Вид шашек. В любом из них белые стоят внизу и начинают.
checkers-cli-seconds = Сколько думать: до { $most } с.
checkers-bad-seconds = Для --seconds нужно число больше 0 и не больше { $most }, а не «{ $word }».
checkers-too-many-sequences = На глубине { $depth } эта позиция даст больше { $millions } млн последовательностей, а это предел. Уменьшите глубину.
declined-checkers_over = Партия окончена: у { $loser ->
    [white] белых
   *[black] чёрных
} нет ходов, они проиграли.
checkers-fen-shape = «{ $fen }» — не FEN. Укажите, чей ход, затем шашки белых и чёрных, дамки с буквой K: W:Wc3,Ke1:Bd6.
checkers-fen-no-square = В FEN стоит «{ $square }», а нужно поле от a1 до h8, латинскими буквами.
checkers-fen-light = В FEN шашка стоит на светлом поле { $square }. Шашки ставят на тёмные поля, такие как a1.
checkers-fen-twice = В FEN на поле { $square } стоят две шашки.
checkers-fen-uncrowned = В FEN простая шашка стоит на { $square }, где она стала бы дамкой. Напишите K{ $square }.
checkers-fen-empty = В FEN нет ни одной шашки.
checkers-fen-too-many = В FEN у { $colour ->
    [w] белых
   *[b] чёрных
} больше { $most } шашек.

## The computer at the board

board-player = Кто играет за эту сторону: человек или компьютер
board-player-is = { $strength ->
    [easy] Компьютер, слабый
    [medium] Компьютер, средний
    [strong] Компьютер, сильный
   *[person] Человек
}
board-thinking = Компьютер думает за { $side ->
    [attacker] белых
   *[other] чёрных
}…

## Judging an unfinished game

judging-open = Время вышло? Компьютер оценит позицию
judging-title = { $province } — оценка недоигранной партии
judging-how = Повторите позицию с доски. Щелчок ставит шашку, второй делает её дамкой, третий убирает.
judging-army = { $side ->
    [attacker] Белые (нападают)
   *[other] Чёрные (защищаются)
}: { $pieces }
judging-turn = Чей ход?
judging-side = { $side ->
    [attacker] Белых
   *[other] Чёрных
}
judging-clear = Очистить доску
judging-waiting = Расставьте шашки обеих сторон.
judging-too-many = В начале этой битвы шашек у { $side ->
    [attacker] белых
   *[other] чёрных
} было { $most }, а на доске их { $pieces }.
judging-thinking = Компьютер думает…
judging-verdict = { $margin ->
    [level] Позиция равная.
    [forced] { $side ->
        [attacker] Белые
       *[other] Чёрные
    } выигрывают.
   *[other] У { $side ->
        [attacker] белых
       *[other] чёрных
    } { $margin ->
        [clear] явный перевес.
       *[slight] небольшой перевес.
    }
}
judging-sureness = { $margin ->
    [forced] { $moves ->
        [0] Это точно: сопернику нечем ходить.
        [one] Это точно: самое большее за { $moves } ход, при любой защите.
        [few] Это точно: самое большее за { $moves } хода, при любой защите.
       *[other] Это точно: самое большее за { $moves } ходов, при любой защите.
    }
    [clear] Победа очень вероятна, хотя и не доказана.
    [slight] Компьютер не уверен, что его хватит для победы. Решать вам.
   *[level] Компьютер не видит выигрыша ни за одну из сторон: справедлива ничья.
}
judging-award = Вписать в карточку битвы:
judging-winner = { $winner ->
    [attacker] Победа белых
    [defender] Победа чёрных
   *[draw] Ничья
}
