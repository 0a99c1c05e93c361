map-key-barrier = Closed border
map-key-link = Way by land
map-key-ridge = Mountains
map-key-route = Sea route
map-picture-left-out = The map is shown without its picture. { $cause }
