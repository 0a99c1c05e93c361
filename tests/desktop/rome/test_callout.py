from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF

from senate.desktop.rome.map.marching import callout_box

ROOM, SIZE = QRectF(6, 6, 980, 560), QSizeF(220, 110)


def test_a_march_is_told_in_sight_and_never_over_its_goal():
    points = [QPointF(x, y) for x, y in product(range(10, 990, 97), range(10, 570, 55))]
    for start, goal in product(points[::7], points):
        box = callout_box(SIZE, start, goal, ROOM)
        assert ROOM.contains(box) and not box.adjusted(-20, -20, 20, 20).contains(goal), (start, goal)


def test_where_there_is_room_it_is_told_beyond_the_goal():
    goal = QPointF(500, 280)
    assert callout_box(SIZE, QPointF(500, 500), goal, ROOM).bottom() < goal.y()
    assert callout_box(SIZE, QPointF(500, 50), goal, ROOM).top() > goal.y()
