practice-start = Тренировка
practice-banner = ТРЕНИРОВКА. Это копия игры, здесь всё понарошку. Настоящих игроков не обслуживайте.
practice-again = Начать заново
practice-end = В настоящую игру
practice-over = Тренировка окончена. Это настоящая игра: всё, что вы вводите, идёт в счёт.
practice-lost = Тренировку не удалось открыть снова, поэтому пост заперт. Позовите организатора.
practice-watermark = ТРЕНИРОВКА
practice-game = ТРЕНИРОВКА: { $game }

## What the copy is staged with

practice-senator-1 = Гай
practice-senator-2 = Луций
practice-senator-3 = Тит
practice-barbarians = Варвары
practice-motion-games = Устроить игры в честь Юпитера
practice-motion-envoys = Отправить послов к соседям
