"""Minimum corridor width: where a realm is only one cell wide."""

from collections.abc import Container

from senate.kernel.atlas import Atlas


def is_neck(atlas: Atlas, held: Container[str], cell: str) -> bool:
    """Whether a cell alone joins two parts of the land around it. One cell that sticks out is no such part."""
    around = atlas.neighbours[cell]
    own = [
        near for near in around if near in held and any(far != cell and far in held for far in atlas.neighbours[near])
    ]
    if len(own) < 2:
        return False
    # Most cells are plainly no neck: the land around them holds together within their own ring of neighbours.
    if len(atlas.spread(own[:1], own.__contains__)) == len(own):
        return False
    nearby = {far for near in around for far in (near, *atlas.neighbours[near])} - {cell}
    joined = atlas.spread(own[:1], lambda other: other in nearby and other in held)
    return any(near not in joined for near in own)
