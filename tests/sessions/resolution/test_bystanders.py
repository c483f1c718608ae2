"""Who is sent the card that is drawn once for all. The random-play tests check every step too."""

import pytest

from characters.models import Character
from characters.rules.reveals import Reveal
from sessions.queries.resolutions.bystanders import is_bystander
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import Group
from sessions.services.resolutions.opportunities import allow_allies
from sessions.state.rolls import TableWithRolls
from tests.sessions.resolution.test_any_play import check_bystanders

pytestmark = pytest.mark.usefixtures("fight")


@pytest.fixture
def looks_on(play, bo):
    """Whether Bo's player is a bystander of the newest roll."""

    def ask():
        check_bystanders(play.session)
        table = TableWithRolls(play.session)
        return is_bystander(bo.owner, table, table.resolutions[-1])

    return ask


def test_a_player_with_no_part_looks_on(play, ada, ghoul, looks_on):
    play.act(ada, "Melee", rolls_as=(4, 5), at=[ghoul])
    assert looks_on()


def test_a_target_does_not(play, ada, bo, looks_on):
    play.act(ada, "Melee", rolls_as=(4, 5), at=[bo])
    assert not looks_on()


def test_nor_does_one_who_lent_a_vocation(play, ada, looks_on):
    play.act(ada, Pick(Group.LENT, "Driver"))
    assert not looks_on()


def test_nor_one_who_may_buy_a_hitch(play, ada, looks_on):
    play.act(ada, "Melee", rolls_as=(1, 5), lock=True)
    play.react(None, rolls_as=(2, 2))
    assert looks_on()
    play.do(allow_allies)
    assert not looks_on()


def test_nor_one_who_may_know_what_the_intent_links(play, ada, looks_on):
    play.act(ada, "Melee", rolls_as=(4, 5), intent="Open [[The Cellar]]")
    assert not looks_on()


def test_nor_the_owner_of_a_secret_character(play, ada, bo, looks_on):
    Character.objects.filter(pk=bo.pk).update(reveal=Reveal.ALIAS)
    play.act(ada, "Melee", rolls_as=(4, 5))
    assert not looks_on()
