## The papers' names

handout-badges = Senators’ badges
handout-briefs = Private briefs
handout-purses = Purses to fill
handout-payouts = Pay-out list
handout-ballots = Ballot papers
handout-roll-call = Roll-call sheet
handout-minutes = Minutes
