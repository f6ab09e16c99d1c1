import re

from solution import aim


def test_it_fires_from_the_last_slot_that_stands() -> None:
    slot, path = aim(0, [2], ["." * 15] * 9)
    assert slot == 2
    assert re.fullmatch("[0-7]+", path)
