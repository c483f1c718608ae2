from campaigns.models import Event
from campaigns.services.undo import undo
from sessions.models.plot_points import PlotPointEntry
from sessions.rules.plot_points import Flow, Reason
from sessions.services.attendance import set_attendance
from sessions.services.plot_points import change_plot_points, set_plot_points
from sessions.services.resolutions.opening import open_resolution


def test_the_gm_gives_and_a_player_spends(gm, player, session, ada, points, shown, last_line):
    change_plot_points(gm, session=session, character=ada, change=2)
    change_plot_points(player, session=session, character=ada, change=-1)
    assert (points(ada), last_line()) == ((3, 0), "Ada spends 1 Plot Point.")
    assert (shown().reserve, shown(player).reserve) == (Flow(paid_out=5, returned=1), None)


def test_a_player_neither_gives_nor_spends_for_others(player, session, ada, bo, refused):
    with refused("forbidden"):
        change_plot_points(player, session=session, character=ada, change=1)
    with refused("forbidden"):
        change_plot_points(player, session=session, character=bo, change=-1)


def test_nobody_spends_what_is_not_there(gm, session, bo, points, refused):
    with refused("not_enough_plot_points"):
        change_plot_points(gm, session=session, character=bo, change=-2)
    assert points(bo) == (1, 0)


def test_an_override_writes_a_grant(gm, session, bo, points):
    change_plot_points.overriding(gm, session=session, character=bo, change=-3)
    lines = PlotPointEntry.objects.filter(character=bo).order_by("pk")
    assert [(line.reason, line.change) for line in lines] == [
        (Reason.SESSION_START, 1),
        (Reason.GRANT, 2),
        (Reason.SPENT, -3),
    ]
    assert points(bo) == (0, 0)


def test_a_gift_that_was_spent_cannot_be_undone(gm, session, bo, points, refused):
    change_plot_points(gm, session=session, character=bo, change=1)
    gift = Event.objects.latest("seq")
    change_plot_points(gm, session=session, character=bo, change=-2)
    with refused("not_enough_plot_points"):
        undo(gm, event=gift)
    assert points(bo) == (0, 0)


def test_an_undone_gift_is_no_part_of_the_flow(gm, session, bo, shown, undo_last):
    change_plot_points(gm, session=session, character=bo, change=4)
    undo_last()
    assert shown().reserve == Flow(paid_out=3, returned=0)


def test_the_gm_sets_them_in_place(gm, player, session, ada, points, last_line, undo_last, refused):
    open_resolution(player, session=session, actor=ada, roll=False)
    change_plot_points(gm, session=session, character=ada, change=1)
    set_plot_points(gm, session=session, character=ada, spendable=6)
    assert (points(ada), last_line()) == ((6, 1), "The GM sets Ada’s Plot Points to 6, from 2.")
    set_plot_points(gm, session=session, character=ada, spendable=0)
    assert points(ada) == (0, 1)
    undo_last()
    assert points(ada) == (6, 1)
    with refused("forbidden"):
        set_plot_points(player, session=session, character=ada, spendable=9)


def test_minors_hold_none(gm, session, ghoul, refused):
    with refused("not_major"):
        change_plot_points(gm, session=session, character=ghoul, change=1)


def test_a_hidden_npcs_are_secret(gm, player, session, villain, ada, bo, shown, points, last_line):
    set_attendance(gm, session=session, character=villain)
    change_plot_points(gm, session=session, character=villain, change=1)
    assert points(villain) == (2, 0)
    assert [held.character for held in shown(player).plot_points] == [ada.pk, bo.pk]
    assert last_line(player).startswith("Session 1 begins.")
