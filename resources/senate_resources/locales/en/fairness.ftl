## senate verify

fairness-column-entry = No.
fairness-column-whose = For
fairness-column-subject = Drawn from
fairness-column-value = Number
fairness-column-threshold = Disbands at
fairness-column-outcome = Outcome
fairness-column-stands = Stands
fairness-column-matches = Matches
fairness-column-remark = Remark
fairness-roll = { $state }: roll
fairness-salvo = { $state }: salvo at { $cells }
fairness-by-hand = entered by hand
fairness-outcome = { $outcome ->
    [disbanded] disbanded
    [survives] survives
    [none] set aside
   *[other] { $outcome }
}
fairness-replaces = Replaces entry { $entry }.
fairness-unmarked = No override was given.
fairness-replaced = Outcomes replaced after they were known: { $count }. See the remarks.
fairness-revealed = The seed was revealed after entry { $entry } ({ $time }, operator: { $operator }), and play went on. Lots drawn since: { $later }.
fairness-restored = Play went on from a copy of the game at entry { $entry } ({ $time }, operator: { $operator }). { $loss }
fairness-not-recorded = The game could not record that its seed was revealed.
