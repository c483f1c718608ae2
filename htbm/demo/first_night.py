"""The demo's finished session, which gives it a recap and a history."""

from characters.rules.harm import HarmType, Track
from characters.rules.reveals import Reveal
from characters.services.harm import deal_harm
from dice.rules.ladder import D6, D8
from htbm.demo.company import Company, picks
from sessions.models.sessions import Session
from sessions.rules.resolution.effects import EffectKind
from sessions.rules.structure import SceneKind
from sessions.rules.traits import Duration
from sessions.services import compels, panels, scenes, sessions
from sessions.services.resolutions import closing, effects, opportunities, pools, rolls
from sessions.services.resolutions.opening import open_resolution


def play_first_night(company: Company) -> None:
    gm = company.gm
    session = sessions.start_session(gm, campaign=company.campaign, title="Wet Footprints")
    sessions.label_session(gm, session=session, story_arc="The Buried River", story="The 5:42")
    _search_the_files(company, session)
    _meet_the_dog(company, session)
    sessions.end_session(gm, session=session)


def _search_the_files(company: Company, session: Session) -> None:
    gm, noor, player = company.gm, company.noor, company.player_of(company.noor)
    scenes.open_scene(
        gm,
        session=session,
        kind=SceneKind.TRANSITION,
        title="The Basement Files",
        opening_frame="Three people have drowned this month, all of them indoors.",
    )
    panel = panels.open_panel(player, session=session, focus=noor, intent="Find what links them.")
    traits = picks(distinction="The Basement Files", aptitude="smarts", vocation="Law Enforcement")
    search = open_resolution(player, session=session, actor=noor, traits=traits, roll=False)
    company.show_faces(player, search, 0, 1, 7, 6, 4)
    rolls.lock_total(player, resolution=search)
    search = pools.form_reaction(gm, resolution=search, roll=False)
    company.show_faces(gm, search, 1, 5, 4)
    rolls.lock_total(gm, resolution=search, seat=1)
    opportunities.grow_doom(gm, resolution=search, hitch=search.state.action.open_hitches[0].id)
    effects.aim_effect(
        player,
        resolution=search,
        kind=EffectKind.ASSET,
        target=noor,
        label="The Passenger List",
        duration=Duration.LASTING,
    )
    closing.close_resolution(gm, resolution=search)
    panels.describe_panel(player, panel=panel, outcome="All three missed the same train in 1986.")

    compel = compels.offer_compel(
        gm,
        session=session,
        target=company.felix,
        distinction="Never Met a Lock I Disliked",
        terms="That door says KEEP OUT, and the padlock is a lovely old brass one.",
    )
    compels.accept_compel(company.player_of(company.felix), compel=compel)
    compels.play_out_compel(gm, compel=compel)


def _meet_the_dog(company: Company, session: Session) -> None:
    gm, dutch = company.gm, company.dutch
    (grim,) = company.summon("kerb-grim", Reveal.SHEET)
    scene = scenes.open_scene(
        gm,
        session=session,
        kind=SceneKind.ACTION,
        title="Level B2",
        stakes="Can they reach the old station door?",
        opening_frame="One by one, the car park's lights go out. Something pads between the cars.",
        characters=(dutch, company.felix, company.odile, grim),
    )
    panel = panels.open_panel(gm, session=session, focus=grim, intent="Run down the trespassers.")
    deal_harm(gm, character=dutch, type=HarmType.STRESS, track=Track.BODY, die=D8)
    panels.describe_panel(gm, panel=panel, outcome="Dutch gets in the way, as usual.")
    panel = panels.open_panel(gm, session=session, focus=company.odile, intent="Scold it.")
    deal_harm(gm, character=grim, type=HarmType.STRESS, track=Track.EGO, die=D6)
    panels.describe_panel(gm, panel=panel, outcome="Two hundred years old, and it sits.")
    scenes.end_scene(gm, scene=scene, closing_frame="Behind the door, stairs go down into water.")
