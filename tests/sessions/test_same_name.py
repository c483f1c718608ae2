"""Every app compares names in the same way, and keeps stored rows that share a name."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib.auth import get_user
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from campaigns.models import Token, User
from campaigns.services.accounts import sign_up
from campaigns.views.forms import AccountForm
from characters.inputs import SheetDraft
from characters.models import CampaignReward, CatalogueEntry
from characters.models.entries import sheet_of
from characters.queries.catalogue import list_rewards, search_catalogue
from characters.rules.catalogue import CatalogueKind
from characters.rules.rewards import Difficulty
from characters.rules.sheet import Asset, Sheet
from characters.services.catalogue import add_catalogue_entry
from characters.services.edits import add_distinction
from characters.services.rewards import withdraw_reward
from characters.services.sheets import save_sheet
from dice.refusals import Invalid
from dice.rules.ladder import D6, D8, D10
from sessions.models.tricks import Favourite
from sessions.rules.resolution.picks import Group, Pick
from sessions.rules.traits import TraitKind
from sessions.services.cast import add_zone
from sessions.services.resolutions.pools import save_favourite
from sessions.services.traits import place_trait
from tests.campaigns.factories import PASSWORD, UserFactory
from tests.characters.factories import CharacterFactory

ABILITY = CatalogueKind.ABILITY


def found(gm, q):
    page = search_catalogue(gm, campaign=gm.campaign, kind=ABILITY, q=q)
    return [entry.name for entry in page.results]


def test_a_complication_stacks_whichever_apostrophe_is_typed(gm, campaign, fight, ada):
    first, second = (
        place_trait(gm, campaign=campaign, kind=TraitKind.COMPLICATION, label=label, character=ada)
        for label in ("Can't Breathe", "Can’t Breathe")
    )
    assert (second.pk, second.label, second.die) == (first.pk, "Can't Breathe", D8)


def test_a_zone_or_a_distinction_is_not_added_twice(gm, fight, ada, refused):
    add_zone(gm, scene=fight, name="Café")
    with refused("invalid"):
        add_zone(gm, scene=fight, name="cafe")
    with refused("duplicate"):
        add_distinction(gm, character=ada, text="never sleeps")


def test_a_favourite_is_replaced_by_another_spelling(player, session, ada):
    for name, aptitude in (("Ada's Best", "violence"), ("ada’s best", "smarts")):
        traits = (Pick(Group.APTITUDE, aptitude),)
        save_favourite(player, session=session, actor=ada, name=name, traits=traits)
    assert [pick.name for pick in Favourite.objects.get().picks] == ["Smarts"]


def test_the_catalogue_is_searched_and_sorted_without_accents(gm, campaign):
    for name in ("Zeal", "Électrokinésie", "Séance"):
        add_catalogue_entry(gm, campaign=campaign, kind=ABILITY, name=name, group="Zzz")
    assert found(gm, "seance")[0] == "Séance"
    assert found(gm, "zzz") == ["Électrokinésie", "Séance", "Zeal"]


def test_stored_entries_and_rewards_that_share_a_name_are_all_kept(gm, campaign):
    for name in ("Déjà Vu", "Deja Vu"):
        CatalogueEntry.objects.create(campaign=campaign, kind=ABILITY, name=name)
        CampaignReward.objects.create(campaign=campaign, name=name, difficulty=Difficulty.EASY)
    assert found(gm, "deja vu") == ["Deja Vu", "Déjà Vu"]

    withdraw_reward(gm, campaign=campaign, name="Deja Vu")
    offered = {reward.name for reward in list_rewards(gm, campaign=campaign).results}
    assert offered & {"Déjà Vu", "Deja Vu"} == {"Déjà Vu"}


def test_entries_of_a_sheet_that_share_a_name_keep_their_own_dice(gm, player):
    hunter = CharacterFactory(owner=player, sheet=Sheet(assets=(Asset("Épée"), Asset("Epee", D10))))
    reordered = SheetDraft.model_validate({"assets": [{"name": "Epee"}, {"name": "Épée"}]})
    saved = sheet_of(save_sheet(player, character=hunter, sheet=reordered))
    assert [(asset.name, asset.die) for asset in saved.assets] == [("Epee", D10), ("Épée", D6)]


@pytest.mark.parametrize("username", ["Émile", "émile", "EMILE"])
def test_a_username_is_taken_in_every_spelling(db, username):
    UserFactory(username="Émile")
    form = AccountForm({"name": "Em", "username": username, "password": PASSWORD})
    assert form.errors == {"username": ["Someone already has that username."]}


def test_of_two_namesakes_signing_up_at_once_only_one_gets_an_account(transactional_db):
    usernames = ("Émile", "Emile")
    both_validated = Barrier(len(usernames))

    def attempt(username):
        form = AccountForm({"name": "Em", "username": username, "password": PASSWORD})
        try:
            assert form.is_valid()
            both_validated.wait(timeout=20)
            sign_up(form.account())
        except Invalid as refusal:
            return refusal.message
        finally:
            connection.close()

    with ThreadPoolExecutor() as threads:
        assert set(threads.map(attempt, usernames)) == {None, "Someone already has that username."}
    assert User.objects.count() == 1


@pytest.fixture
def namesakes(db):
    """Two stored accounts that share a name. Only SQLite could store "Émile" beside "émile"."""
    other = "émile" if connection.vendor == "sqlite" else "Emile"
    return [UserFactory(username=name, password=f"{name}'s own") for name in ("Émile", other)]


def test_both_of_two_stored_namesakes_sign_in(client, namesakes):
    for user in namesakes:
        credentials = {"username": user.username, "password": f"{user.username}'s own"}
        client.post(reverse("sign-in"), credentials)
        assert get_user(client) == user
        client.logout()


def test_stored_namesakes_are_locked_out_apart(client, settings, namesakes):
    def attempt(username, password):
        return client.post(reverse("sign-in"), {"username": username, "password": password})

    locked, other = (user.username for user in namesakes)
    for _ in range(settings.AXES_FAILURE_LIMIT):
        attempt("ÉMILE", "a guess")
    assert attempt(other, f"{other}'s own").status_code == 302
    client.logout()
    assert attempt(locked, f"{locked}'s own").status_code == 429


def test_the_command_line_tells_stored_namesakes_apart(namesakes):
    call_command("token", namesakes[1].username)
    assert Token.objects.get().user == namesakes[1]
