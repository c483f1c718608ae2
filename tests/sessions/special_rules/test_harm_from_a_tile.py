"""How special rules meet harm that the GM deals from a tile."""

from django.utils.html import strip_tags

from characters.rules.entries import EntryKind
from characters.rules.harm import HarmType, Track
from dice.rules.ladder import D6, D8
from sessions.models.resolutions import Resolution
from sessions.queries.retelling import Clash, retold_panels
from sessions.services import panels
from sessions.services.resolutions import effects
from sessions.services.special_rules import harm
from sessions.services.tv import issue_tv_link
from tests.sessions.resolution.play import fresh
from tests.sessions.special_rules.test_at_the_table import HIDE, SILVER


class TestHarmFromATile:
    def deal(self, table, character):
        harm.aim_harm(table.gm, character=character, type=HarmType.STRESS, track=Track.BODY, die=D8)

    def test_it_offers_a_hunter_the_change_of_type(self, table, ada):
        self.deal(table, ada)
        table.resolution = Resolution.objects.get()
        effect = table.resolution.effects.get()
        table.do(effects.change_stress_type, ada, effect=effect)
        table.do(effects.land_effect, ada, effect=effect)
        assert (fresh(ada).ego_stress, fresh(table.resolution).is_open) == (D8, False)

    def test_it_is_told_as_harm_and_not_as_a_roll(self, table, fight, ada, player, client_of):
        def read(page):
            return " ".join(strip_tags(client_of(player).get(page).text).split())

        panels.pass_turn(table.gm, scene=fight, character=ada)
        self.deal(table, ada)
        waiting = read(f"/campaigns/{ada.campaign_id}/table/")
        assert "Harm to Ada" in waiting
        assert "Ada is about to be hurt…" in waiting
        assert not any(words in waiting for words in ("Beaten!", "does not react", "unopposed"))
        on_tv = read(issue_tv_link(table.gm, campaign=ada.campaign).url)
        assert ("Body Stress for Ada" in on_tv, "Beaten!" in on_tv) == (True, False)
        table.resolution = Resolution.objects.get()
        table.do(effects.land_effect, ada, effect=table.resolution.effects.get())
        [[clash]] = (panel.clashes for panel in retold_panels(player, table.session))
        assert clash == Clash(True, "", ("Ada takes d8 Body Stress.",), dealt=True)
        assert not table.act(ada, "Melee").second_in_panel

    def test_the_gm_is_told_whose_rule_landing_it_passes_up(self, table, ada, gm, client_of):
        table.give(ada, "Silver", SILVER, EntryKind.LIMIT)
        self.deal(table, ada)
        page = strip_tags(client_of(gm).get(f"/campaigns/{ada.campaign_id}/table/").text)
        _, folded = page.split("Act for them")
        question, warning = folded.index("Is it silver?"), folded.index("passes up Ada’s Silver")
        assert question < warning < folded.index("Take the hit")

    def test_it_meets_the_targets_rules(self, table, ghoul):
        table.give(ghoul, "Hide", HIDE)
        self.deal(table, ghoul)
        assert fresh(ghoul).body_stress is D6

    def test_it_lands_at_once_if_there_is_nothing_to_answer(self, table, ghoul):
        self.deal(table, ghoul)
        assert (fresh(ghoul).body_stress, Resolution.objects.exists()) == (D8, False)
