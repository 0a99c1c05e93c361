"""How long the editor's heavy steps take: `python -m tests.benchmarks.map_editing`."""

import time
from contextlib import contextmanager

from senate.kernel.atlas import Atlas, Picture, Place
from senate.kernel.names import Name
from senate.scenario.editing import background, shapes
from senate.scenario.editing.draft import blank
from senate.scenario.files import load_scenario
from senate.scenario.geometry.layout import laid_out
from tests.support.map_pictures import drawing, honeycomb, photographed


@contextmanager
def timed(what):
    start = time.process_time()
    yield
    print(f"{what}: {time.process_time() - start:.2f} s of processor time")


def over(game, image):
    return background.with_picture(blank(game, Name("Benchmark")), Picture(b"<svg/>", "svg", image.size))


def main():
    for count in (17, 400, 20_000):
        width = round(count**0.5)
        borders = tuple((str(n), str(m)) for n in range(count) for m in (n + 1, n + width) if m < count)
        with timed(f"lay out {count} provinces"):
            laid_out(Atlas({str(n): Place(Name(str(n))) for n in range(count)}, borders), set())

    sample = load_scenario().state.atlas
    image, to_pixel = drawing(sample, sea="#a9cbe8", land="#eadfc0")
    photo = photographed(image)
    with timed("find the sea in a photo"):
        draft = background.with_sea_at(over("rome", photo), photo, to_pixel(sample.captions[0].position))
    *earlier, last = [to_pixel(place.position) for place in sample.places.values()][:30]
    for point in earlier:
        draft, _ = shapes.add_place(draft, point, "Province")
    with timed("click the 30th province onto it"):
        shapes.add_place(draft, last, "Province")

    image = honeycomb(100, 50)
    with timed(f"trace a {image.width} x {image.height} outline map"):
        draft = background.traced(over("gdp", image), image, "", "Sea", lambda _: None)
    x, y = draft.atlas.places["2500"].position
    with timed(f"split one of its {len(draft.atlas.places)} cells"):
        shapes.split(draft, ((x - 16, y + 2), (x + 16, y + 2)), "")
    with timed("check them all"):
        draft.findings()


if __name__ == "__main__":
    main()
