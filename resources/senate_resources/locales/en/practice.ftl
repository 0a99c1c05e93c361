practice-start = Practise
practice-banner = PRACTICE. This is a copy, and nothing done here counts. Don't serve real players.
practice-again = Start again
practice-end = Go to the real game
practice-over = Practice is over. This is the real game, and everything you enter counts.
practice-lost = The practice could not be opened again, so the post is locked. Call the organiser.
practice-watermark = PRACTICE
practice-game = PRACTICE: { $game }

## What the copy is staged with

practice-senator-1 = Gaius
practice-senator-2 = Lucius
practice-senator-3 = Titus
practice-barbarians = Barbarians
practice-motion-games = Hold games in honour of Jupiter
practice-motion-envoys = Send envoys to the neighbours
