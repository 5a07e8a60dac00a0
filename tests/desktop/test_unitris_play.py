"""Steering by keyboard and by drag."""
import pytest
from Xlib import X

from harness.bystander import Bystander
from harness.shell import alt_tab, switch_to
from harness.unitris import SECOND_IS_SPECIAL, TITLE, Well
from harness.waiting import until


def test_u4_u5_a_tap_moves_the_block_one_column_and_it_stays_where_it_lands(dropcade, desktop):
    well = Well(dropcade)

    def tap_one_block():
        well.sees_normal_block(3)
        desktop.press("Left")
        until("the block to land", lambda: not well.falling())
        return (2, 11, False) in [(block.column, block.row, block.marked) for block in well.blocks() or []]
    well.attempts("a block on the floor of the third column", tap_one_block)


def test_held_arrows_repeat_without_the_systems_help_and_the_later_wins(dropcade, desktop):
    desktop.x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
    well = Well(dropcade)

    def reaches(column):
        block = until("the wall, or the end", lambda: well.blocks() is None or (
            (b := well.falling()) and not b.marked and b.column == column and b), seconds=120)
        return block is not True

    def hold_both():
        desktop.key("Left", True)
        left = reaches(0)
        desktop.key("Right", True)
        right = reaches(5)
        desktop.key("Right", False)
        back = reaches(0)
        desktop.key("Left", False)
        return left and right and back
    well.attempts("the block at each wall in turn", hold_both)


@pytest.mark.parametrize("composited", [True, pytest.param(False, marks=pytest.mark.desktop(compositor=False))])
def test_u7_u11_the_trace_leaves_the_well_and_the_block_follows(dropcade, desktop, composited):
    Bystander(desktop)
    well = Well(dropcade)

    def seen_through(trace, colour):
        """Whether the middle of the trace is between the block's colour and that of what lies behind it."""
        middle = desktop.screenshot(trace).crop((20, 24, 40, 44)).resize((1, 1)).getpixel((0, 0))
        return all(min(pair) + 3 < value < max(pair) - 3 for value, *pair in zip(middle, colour, Bystander.COLOUR))

    def drag_out_on_both_sides():
        if not (block := well.grab()) or not (trace := well.drag_to(-3)):
            return False
        assert (trace.width, trace.height) == well.cell and trace.x + trace.width < well.window.x
        assert desktop.taskbar() == [Bystander.TITLE, TITLE]
        assert desktop.active().title == TITLE
        # Wine claims to give opacity even where the X server can't.
        translucent = (dropcade.is_wine and not composited) or well.while_dragging(
            lambda: seen_through(trace, block.colour))
        return (translucent and well.dragged_block(lambda b: b.column == 0)
                and well.drag_to(9, 10) and well.dragged_block(lambda b: b.column == 5)
                and well.drag_to(1, 0) and well.dragged_block(lambda b: b.column == 1))
    well.attempts("a whole drag", drag_out_on_both_sides)


@pytest.mark.full
def test_u7_the_trace_ends_up_under_the_pointer_however_fast_it_moved(dropcade, desktop):
    well = Well(dropcade)
    flicks = []

    def flick_until_it_lands():
        dragging = well.grab()
        while dragging and len(flicks) < 40:
            end = well.centre_of((-3, 8)[len(flicks) % 2], 3)
            for column in range(6):
                desktop.move(*well.centre_of(column, 3))
            desktop.move(*end)
            start = well.dragged_block(lambda b: True)
            dragging = start and well.dragged_block(lambda b: trace_is_at(end) or b.row >= start.row + 4)
            if dragging and (trace := well.trace()):
                flicks.append(trace.centre == end)
        return len(flicks) == 40

    def trace_is_at(point):
        return (trace := well.trace()) and trace.centre == point

    well.attempts("forty flicks", flick_until_it_lands)
    assert all(flicks)


def test_u8_arrows_do_nothing_until_a_release_outside_ends_the_drag(dropcade, desktop):
    Bystander(desktop)
    well = Well(dropcade)

    def drag_and_release():
        if not (well.grab() and well.drag_to(-3) and (held := well.dragged_block(lambda b: b.column == 0))):
            return False
        desktop.press("Right")
        if not (later := well.dragged_block(lambda b: b.row >= held.row + 2)):
            return False
        assert later.column == 0
        desktop.button(False)
        until("the trace to vanish", lambda: not well.trace())
        desktop.press("Right")
        moved = until("a move or a landing", lambda: [b] if not (b := well.falling()) or b.column != 0 else None)[0]
        return moved and moved.column == 1 and moved.row >= later.row and not moved.marked
    well.attempts("the same block to obey the arrows again", drag_and_release)


def test_u8_u9_a_trace_vanishes_with_its_block_and_a_special_one_moves_nothing(dropcade, desktop):
    well = Well(dropcade, seed=SECOND_IS_SPECIAL)

    def hold_to_the_end(special):
        if not (grabbed := well.grab(special)) or not well.drag_to(-2 if grabbed.column >= 3 else 7):
            return False
        if not (later := well.dragged_block(lambda b: b.row >= grabbed.row + 2 and (special or b.column == 0))):
            return False
        assert later.column == (grabbed.column if special else 0)
        until("the trace to vanish under the held button", lambda: not well.trace())
        return True
    well.attempts("a normal block held until it lands", lambda: hold_to_the_end(False))
    well.attempts("a special block held until it is gone", lambda: hold_to_the_end(True))


def test_u7_a_click_that_misses_does_nothing(dropcade, desktop):
    well = Well(dropcade)
    well.play()
    desktop.move(*well.centre_of(1, 5))
    desktop.button(True)
    desktop.move(*well.centre_of(0, 5))
    well.sees_normal_block(3, from_row=6)
    assert not well.trace() and well.height(0) == 0


@pytest.mark.full
def test_u7_a_fast_drag_stops_at_a_stack(dropcade):
    well = Well(dropcade)

    def jump_across():
        if well.height(3) > 6:
            return well.restart()
        if well.height(3) < 4 or not (well.grab() and well.drag_to(8)):
            return False
        beside = well.dragged_block(lambda b: b.column == 5 and b.row >= 12 - well.height(3))
        if not (beside and well.drag_to(-3) and (stopped := well.dragged_block(lambda b: b.column != 5))):
            return False
        assert stopped.column == 4
        return True
    well.attempts("a drag across the stack", jump_across)


def test_alt_tab_ends_a_drag_cleanly(dropcade, desktop):
    bystander = Bystander(desktop)
    well = Well(dropcade)
    well.attempts("a drag", lambda: well.grab() and well.drag_to(-3))
    alt_tab(desktop)
    until("the well to be minimised", well.minimised)
    assert not well.trace()
    desktop.button(False)
    before = bystander.button_events()
    desktop.click(*well.centre_of(2, 6))
    until("the pointer to be free", lambda: bystander.button_events() >= before + 2)
    switch_to(desktop, TITLE)
    well.says("Paused")
    well.attempts("another drag", lambda: well.grab() and well.drag_to(8))


def test_arcade_has_a_hard_drop_and_a_shadow(dropcade, desktop):
    well = Well(dropcade)
    light = well.background
    desktop.press("Right")
    well.says("Hard drop")
    until("Arcade's colours", lambda: well.learn_colours() or well.background != light)
    desktop.press("Return", "Left", "space", "p")
    # Nothing but a drop scores this early.
    assert "Paused 0 " not in well.says("Paused")
    desktop.press("Return")

    def dim_and_bright_blocks():
        return {max(block.colour) > 140 for block in well.blocks() or []} == {False, True}
    until("a shadow among the blocks", dim_and_bright_blocks)
