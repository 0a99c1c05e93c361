geometry-picture-unknown = { $name } is not a PNG, JPEG or SVG picture. Save it in one of those formats and try again.
geometry-picture-damaged = The picture { $name } is damaged or incomplete.
geometry-picture-large = The picture { $name } has more than { $limit } megapixels. Scale it down first.
geometry-picture-heavy = The picture { $name } takes more than { $limit } MB. Save it as a JPEG.
geometry-picture-intricate = The drawing { $name } has more than { $limit } elements. Save it as a PNG.
geometry-picture-linked = The drawing { $name } shows a picture from another file. Embed that picture, or save the drawing as a PNG.
geometry-no-regions = No closed regions were found. This needs a clean outline map with unbroken lines; over any other picture, place the points by clicking.
geometry-too-many-regions = The picture falls into more than { $limit } regions. This needs a clean outline map, not a photo.
