from rich.color import ColorSystem

from quadcade.terminal.cells import Cells

SLATE = (33, 38, 50)


def test_with_256_colours_a_bluish_grey_stays_grey():
    (segment,) = Cells(1, 1, SLATE).segments(0, is_true_color=False)
    assert segment.style.bgcolor.downgrade(ColorSystem.EIGHT_BIT).get_truecolor() == (38, 38, 38)


def test_true_colours_are_sent_as_they_are():
    (segment,) = Cells(1, 1, SLATE).segments(0)
    assert segment.style.bgcolor.triplet == SLATE
