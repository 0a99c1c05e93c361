## The papers' names

handout-badges = Бейджи сенаторов
handout-briefs = Личные вводные
handout-purses = Раскладка кошельков
handout-payouts = Ведомость выплат
handout-ballots = Бюллетени
handout-roll-call = Поимённый лист
handout-minutes = Протокол Сената
