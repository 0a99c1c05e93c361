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

## The window

editor-window = Map editor
editor-untitled = Our game
editor-description = About this scenario
editor-title = Title
editor-open = Open…
editor-save = Save
editor-save-as = Save as…
editor-saved = The scenario is saved as { $path }
editor-scenarios = Scenarios
editor-pictures = Pictures
editor-import = Spreadsheets
editor-undo = Undo
editor-redo = Redo
editor-finish = Done
editor-cancel = Cancel
editor-fit = Whole map
editor-key = Key: { $key }
editor-mend-first = Mend the errors first. Meanwhile your work is kept as a draft.
editor-picture = Picture
editor-picture-load = Load a picture…
editor-picture-trace = Find the regions
editor-picture-remove = Remove the picture
editor-picture-loaded = Have the regions found and look them over, or click each one with Add: it fills to its lines.
editor-traced = On the map: { $count ->
    [one] { $count } region
   *[other] { $count } regions
} and { $borders ->
    [one] { $borders } border
   *[other] { $borders } borders
}. { $rome ->
    [yes] Type the selected one's name; Enter goes on to the next.
   *[no] Delete or merge any that you don't need.
}
editor-shapes = Shapes
editor-shapes-propose = Propose all shapes again from the points
editor-shapes-dry = Forget the water that was marked
editor-shapes-relink = Borders follow the shapes
editor-working-picture = Loading the picture…
editor-working-trace = Finding the regions…
editor-working-open = Opening the scenario…
editor-draft-found = There is an unsaved draft, “{ $name }”. { $rome ->
    [yes] Provinces
   *[no] Cells
} in it: { $count }.
editor-draft-restore = Restore
editor-draft-discard = Delete it
editor-draft-unkept = The draft could not be kept. Save the scenario somewhere else before you close this window.
editor-checks = Errors: { $errors }. Warnings: { $doubts }.
editor-checks-pass = All checks pass.

## Tools

editor-tool-select = Select
editor-tool-water = Water
editor-tool-add = Add
editor-tool-outline = Outline
editor-tool-reshape = Reshape
editor-tool-split = Split
editor-tool-merge = Merge
editor-tool-borders = Borders
editor-tool-routes = Sea route
editor-tool-captions = Lettering
editor-tool-paint = Paint
editor-tool-units = Units
editor-hint-select = { $rome ->
    [yes] Click a province to edit it. Drag its name to move it, or a counter to move a unit.
   *[no] Click a cell to edit it. Drag the middle of the selected cell to move it.
} The wheel zooms, and the right button pans with any tool.
editor-hint-water = Click an area of the picture to mark it as sea, and again for land. Or draw a loop round any water.
editor-hint-add = Click the middle of each { $rome ->
    [yes] province
   *[no] cell
} and type its name. Shapes and borders are proposed as you go.
editor-hint-outline = Draw a loop round the land. It is taken from whatever was there.
editor-hint-reshape = Drag a border or a coast. All within the circle follows.
editor-hint-split = Draw a line right across a { $rome ->
    [yes] province
   *[no] cell
}. The side with the name keeps it.
editor-hint-merge = Drag from the { $rome ->
    [yes] province
   *[no] cell
} that goes to the one that stays, or click them in that order.
editor-hint-borders = Click a border to change it: open, mountains, none (×). Drag from one { $rome ->
    [yes] province
   *[no] cell
} to another to join them by land.
editor-hint-routes = Drag from one { $rome ->
    [yes] province to another, then type the length
   *[no] cell to another
}. Click a route to change or remove it.
editor-hint-paint = { $rome ->
    [yes] Click or drag over provinces. Home, road and fort are taken away by painting them again.
   *[no] Click or drag over cells. A stroke that begins on a painted cell rubs out.
}
editor-hint-captions = Click and type a name, such as a sea’s. Click one to change it, or drag it. Clear the text to remove it.
editor-hint-units = Click a province to place a unit of this faction.
editor-outline-extends = Add to the selected one
editor-reshape-size = Circle
editor-route-remove = Remove the route
editor-step-move = Move
editor-brush-owner = Owner: { $name }
editor-brush-regions = Region: { $name }
editor-brush-areas = Country: { $name }
editor-brush-seas = Coast: { $name }

## Pages

editor-page-province = Province
editor-page-senators = Senators
editor-page-factions = Factions
editor-page-units = Units
editor-page-cell = Cell
editor-page-regions = Regions
editor-page-areas = Countries
editor-page-seas = Seas
editor-province = Province
editor-provinces = Provinces
editor-cells = Cells
editor-sea = The Sea
editor-find = Find by name
editor-nothing-selected = Nothing is selected. Click on the map, or find a place by its name.
editor-name = Name
editor-other-language = In Russian
editor-add = Add
editor-delete = Delete
editor-nobody = Nobody
editor-links-land = Neighbours
editor-links-mountains = Over mountains
editor-links-sea = By sea
editor-new-senator = A new senator's name
editor-new-faction = A new faction's name
editor-new-regions = A new region's name
editor-new-areas = A new country's name
editor-new-seas = A new sea's name
editor-office-consul = Consul
editor-office-aedile = Aedile
editor-other-offices = Other offices
editor-coins = Denarii
editor-treasury = In the treasury
editor-allies = Allies
editor-choose-colour = Choose…
editor-usual-start = Fill the offices and six legions
editor-region = Region
editor-bonus = Bonus
editor-coast = Put every shore that has no sea on a new one
editor-city-name = City's name
editor-feature-town = Small city
editor-feature-city = Large city
editor-feature-factory = Factory
editor-feature-port = Port

## After long work

editor-picture-under-map = The map now lies on the picture. To drag each place to where it belongs, loosen their shapes first.
editor-picture-loosen = Loosen the shapes
editor-loosened = Shapes now follow the points as you drag them. Borders stay as they were, until you turn on “Borders follow the shapes”.

editor-take-back = Undo this
editor-merge-shorter-route = Both had a sea route to { $name }. The shorter stays, of length { $kept }; the one of length { $dropped } is gone.
editor-merge-one-route = Both had a sea route to { $name }. One stays.
editor-merge-route-within = The sea route between the two is gone.
editor-merge-mountains-within = The mountains between the two are gone.
editor-merge-opened = The mountains are gone where one of the two had an open border: { $names }.
editor-merge-owner = { $name } is lost to its owner, { $owner }.
editor-lost = Gone with { $name }: { $things }.
editor-lost-routes = Its sea routes are gone: { $names }.
editor-left-region = { $name } has left the region { $region }.
editor-units-moved = Its units have moved over: { $units }.
editor-units-lost = Its units are gone: { $units }.
editor-battles-lost = The open battle is forgotten: { $names }.
editor-attacks-lost = This cycle's attacks on it or from it are forgotten.
editor-border-opened = A new border: { $one } — { $other }.
editor-border-parted = A border is gone: { $one } — { $other }.
editor-split-parted = { $name } has lost its borders with: { $names }.
editor-split-mountains = { $child } is behind mountains from: { $names }.
editor-split-routes = These sea routes start on the new province's shore, and go with it: { $names }.
editor-split-unlinked = { $child } has no borders yet, since borders don't follow the shapes.
editor-split-stays = { $name } keeps: { $things }.
editor-thing-level = level { $level }
editor-thing-road = the road
editor-thing-fort = the fort
editor-thing-home = its standing as a home province
editor-thing-goods = goods ({ $goods })
editor-thing-city = the city { $city }
editor-thing-factory = a factory
editor-thing-port = a port
editor-thing-buildings = its buildings

## Reading a picture

editor-any-file = Any file
editor-picture-in-play = Show the picture in play
editor-add-fills = Fill to the lines
editor-whole-colour = All of this colour
editor-hint-review = Blue is sea, and every other patch a region. A click turns sea into land, or land into sea.
editor-review-found = Found { $count ->
    [one] { $count } region
   *[other] { $count } regions
}
editor-review-keep = Keep these regions
editor-review-drop = Cancel
editor-review-names = Names, owners, units and marked water stay.
editor-review-compare = Compare them with the picture. Nothing changes until you keep them.
editor-review-doubtful = The result is doubtful. Look at the red rings; a click on a line leaves only its own.
editor-review-first = First keep the regions that were found, or cancel them.
editor-traced-doubtful = The tracing was doubtful, so check the coasts and borders. Undo brings back the earlier map.
editor-traced-adrift = These stand in no region, and keep their old shapes: { $names }.
editor-doubt-rough = The picture is too full of marks to be traced well. It is safer to place the points with Add.
editor-doubt-dropped = Large areas left out as sea: { $count }. Click any that is land.
editor-doubt-vast = Regions far larger than the rest: { $count }. Such a one may be sea, or several with a broken line between.
editor-doubt-broken = Lines that run into a region and part nothing: { $count }. If one is a border, cut there afterwards with Split.
editor-doubt-sealike = Regions that look like the sea: { $count }. Click any that is water.
editor-doubt-strips = Narrow strips: { $count }. They may be hatching or rivers. Click any that is water.
editor-doubt-specks = Very small regions: { $count }. They may be islets or bits of lettering; merge or delete them afterwards.
editor-doubt-across = Places where land may touch across water: { $count }. If one is a strait, close it afterwards with Borders.
editor-doubt-boxes = Rectangles that stand apart: { $count }. Click any that is a title or a legend.
editor-doubt-apart = Hardly any of the regions border each other. The lines between them may have been taken for water.
editor-doubt-many = That is a great many regions for a photo. Hatching or a grid may have been traced.
editor-doubt-dry = No sea was found. If there is one, click it.
editor-doubt-unmarked = No water is marked, so proposed shapes may meet across the sea. Mark it with Water.
editor-doubt-border = { $one } and { $other } share a border, but the picture may show water between them.
