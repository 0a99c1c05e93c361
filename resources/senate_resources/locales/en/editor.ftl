editor-rome = Rome
editor-barbarians = Barbarians

## What an edit can't do

editor-needs-rome = The game needs at least one Roman faction.
editor-rome-landless = Rome has no free province to put its legions in. Paint one for it first.
editor-port-inland = Cell { $name } is on no sea, so it can't have a port. Paint it into a sea's coast first.
editor-no-sea = No patch of one colour was found there. Click on open water, or draw round it.
editor-would-drown = That would put { $name } under water. Draw round the sea more closely.
editor-would-swallow = That would leave nothing of { $name }. Merge or delete it instead.
editor-cut-missed = The line must run right across, from one edge to the other.
editor-too-many-to-propose = Shapes can be proposed for at most { $limit } places at once.
editor-too-close = { $name } already stands at that very spot.
editor-loop-empty = Hold the button and draw a loop round the area.
editor-no-picture = Load a picture first.
editor-draft-damaged = This draft is damaged and can't be restored.
