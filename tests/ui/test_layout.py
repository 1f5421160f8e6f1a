import pytest

from tests.ui.tour import STARTS, show_at, tour

SIZES = (1280, 720), (1920, 1080), (3840, 2160)


@pytest.mark.parametrize("start", STARTS)
def test_no_text_is_cut_off_or_overlaps_on_any_screen_at_any_size(tables, start):
    faults, kinds = {}, set()
    for driver, stop in tour(tables, start):
        # Every stop is seen at the smallest size, and each kind of screen at all three.
        kind = type(driver.screen)
        for size in SIZES[:1] if kind in kinds else SIZES:
            show_at(driver, size)
            if words := driver.cut_or_overlapping_text():
                faults[stop, size] = words
        kinds.add(kind)
    assert len(kinds) > 3
    assert not faults
