from games.art import Box

BOX = Box(10, 20, 100, 50)


def test_each_cut_gives_the_strip_and_then_the_rest():
    assert BOX.cut_top(10, gap=5) == (Box(10, 20, 100, 10), Box(10, 35, 100, 35))
    assert BOX.cut_bottom(10, gap=5) == (Box(10, 60, 100, 10), Box(10, 20, 100, 35))
    assert BOX.cut_left(10, gap=5) == (Box(10, 20, 10, 50), Box(25, 20, 85, 50))
    assert BOX.cut_right(10, gap=5) == (Box(100, 20, 10, 50), Box(10, 20, 85, 50))


def test_columns_reach_both_edges_even_when_the_width_does_not_divide():
    spans = [(column.x, column.right) for column in BOX.columns(3, gap=4)]
    assert spans == [(10, 40), (44, 75), (79, 110)]
    assert BOX.columns(0) == []


def test_a_grid_is_in_reading_order():
    assert [(cell.x, cell.y) for cell in BOX.grid(2, 2)] == [(10, 20), (60, 20), (10, 45), (60, 45)]
