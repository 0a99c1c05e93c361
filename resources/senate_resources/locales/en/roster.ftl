## The roster

roster-column-name = Name
roster-column-present = Attendance
roster-column-player = Player
roster-column-party = Party
roster-column-offices = Offices
roster-column-province = Governs
roster-column-purse = Purse
roster-column-notes = Notes
roster-column-brief = Brief
roster-here = present
roster-absent = absent
roster-find = Find by name, office or party
roster-every-column = Empty columns too
roster-reveal = Purses, players, briefs
roster-keys = Type or press Enter to edit; several selected rows all get the value. Space marks attendance. Ctrl+C and Ctrl+V work with a spreadsheet. Esc deselects.
roster-for-many = for { $count } senators
roster-save = Save (Ctrl+Enter)
roster-cancel = Cancel (Esc)
roster-unsaved = Not saved. Enter opens it; Esc then discards it.
roster-at = Not saved: { $senator }, column “{ $column }”.
roster-needs-name = A senator needs a name. To take him out of the game, retire him.
roster-yes-or-no = Attendance is yes or no, not “{ $word }”.
roster-whole-number = A purse is a whole number, not “{ $word }”.
roster-one-governor = { $province }: a province has only one governor.
roster-no-room = Nothing was pasted: the block is { $rows } × { $columns } (rows × columns), and from this cell there is room for { $rows_left } × { $columns_left }.
roster-too-wide = The pasted rows have more columns than the { $columns } that the roster showed. Copy them with their headings.
roster-print-for = { $count ->
    [0] For everyone:
   *[other] For the { $count } selected:
}
roster-print-badges = Badges
roster-print-briefs = Private sheets
roster-print-purses = Purse list

## Attendance

roster-all-here = All present
roster-all-absent = All absent
roster-attendance-keys = Type a name, then Enter and Space.
roster-done = Done

## A cast list

roster-cast = Cast list…
roster-cast-title = Cast list
roster-cast-file = Open a file…
roster-cast-help = Open any table of people, or paste its cells: a cast list, a form’s answers, a column of names. If its columns aren’t clear, you are asked. Nothing changes until you accept.
roster-cast-counts = New senators: { $added }. Changed: { $changed }. Senators are matched by name, and nobody is removed.
roster-cast-same = The list changes nothing.
roster-cast-unread = The list can’t be taken as it is. Correct it, then open or paste it again.
roster-cast-what = What
roster-cast-now = Now
roster-cast-then = Will be
roster-cast-new = new senator
roster-cast-purses-count = Also replace the purses of those already in the game ({ $count })
roster-cast-accept = Accept the changes

## Governors and loyalty

roster-governor = Governor: { $senator }
roster-loyalty-value = Loyalty as a number
roster-loyalty-set = Set
roster-loyalty-number = Type loyalty as a whole number, such as 3 or −2.
