"""What links to a page or a character, and where either has appeared in play."""

from collections.abc import Iterator
from functools import cached_property

from django.db.models import QuerySet

from campaigns import answers
from campaigns.cache.prepared import prepared
from campaigns.models import Member
from campaigns.paging import Offset
from casebook.models import Link, OtherName, Page
from casebook.models.pages import has_a_link
from casebook.queries.directory import HEADING_COLUMNS, Directory, LinkOrigin
from casebook.rules.links import key_of, keys_in
from casebook.state.registry import Appearance, Passage, Play, Target
from characters.models import Character
from characters.rules.reveals import Reveal
from dice.rules.names import sort_key

APPEARANCES_A_PAGE = 12


class Backlinks:
    """Finds what links to one thing or to many, among the texts that the viewer may read."""

    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self.viewer = directory.viewer

    def to(self, holder: Page | Character) -> tuple[Target, ...]:
        """Pages in alphabetical order, then characters, Scenes, Panels and sessions."""
        keys = self._keys_of(holder)
        pages = sorted(self._linking_pages(holder, keys), key=lambda page: sort_key(page.title))
        passages = (
            passage.source
            for passage, linked in self._passages
            for key in linked & keys
            if self.directory.leads_to(key, LinkOrigin(passage.is_gms), holder)
        )
        itself = self.directory.target(holder)
        found = dict.fromkeys((*map(self.directory.target, pages), *passages))
        return tuple(target for target in found if target != itself)

    def _keys_of(self, holder: Page | Character) -> set[str]:
        if isinstance(holder, Page):
            return {holder.key, *(key for (key,) in _page_names(holder.pk))}
        former = (key for (key,) in _character_names(holder.pk))
        return {key_of(holder.name), key_of(holder.known_as), *former}

    def _linking_pages(self, holder: Page | Character, keys: set[str]) -> Iterator[Page]:
        rows = _links_to(self.viewer.campaign_id, *sorted(keys))
        known = {page.pk: page for page in self._known_sources(keys)} if rows else {}
        for page_id, key, in_secret in rows:
            if (page := known.get(page_id)) and (self.viewer.is_gm or not in_secret):
                origin = LinkOrigin.of_secret(page) if in_secret else LinkOrigin.of(page)
                if self.directory.leads_to(key, origin, holder):
                    yield page

    def _known_sources(self, keys: set[str]) -> Iterator[Page]:
        return filter(self.directory.knows_page, _sources(self.viewer.campaign_id, *sorted(keys)))

    @cached_property
    def _passages(self) -> list[tuple[Passage, set[str]]]:
        passages = (*self._character_passages(), *Play.passages(self.viewer))
        return [(passage, set(keys_in(passage.text))) for passage in passages]

    def _character_passages(self) -> Iterator[Passage]:
        for character in _characters_with_links(self.viewer.campaign_id):
            source = self.directory.target(character)
            if character.revealed_to(self.viewer, Reveal.NAME):
                yield Passage(source, character.description, is_gms=character.npc)
            if character.controlled_by(self.viewer):
                yield Passage(source, character.notes, is_gms=character.npc)


def list_character_backlinks(viewer: Member, *, character: Character) -> answers.Page[Target]:
    """The pages, characters, Scenes, Panels and summaries that link to a character."""
    return answers.Page(Backlinks(Directory(viewer)).to(character))


def get_character_appearances(
    viewer: Member, *, character: Character, offset: Offset = 0
) -> answers.Page[Appearance]:
    """The Scenes that a character was in, newest first: what they did, and how it ended."""
    return _page_of(Play.character_appearances(viewer, character, _window(offset)), offset)


def get_page_appearances(
    viewer: Member, *, page: Page, offset: Offset = 0
) -> answers.Page[Appearance]:
    """The Scenes in which a page was shared or linked, newest first."""
    return page_appearances(viewer, page, Backlinks(Directory(viewer)).to(page), offset)


def page_appearances(
    viewer: Member, page: Page, backlinks: tuple[Target, ...], offset: int
) -> answers.Page[Appearance]:
    return _page_of(Play.page_appearances(viewer, page, backlinks, _window(offset)), offset)


def _window(offset: int) -> slice:
    """One more than a page, which shows whether there is another."""
    return slice(offset, offset + APPEARANCES_A_PAGE + 1)


def _page_of(found: list[Appearance], offset: int) -> answers.Page[Appearance]:
    rest = f"?offset={offset + APPEARANCES_A_PAGE}" if len(found) > APPEARANCES_A_PAGE else None
    return answers.Page(tuple(found[:APPEARANCES_A_PAGE]), rest)


@prepared
def _page_names(page: int) -> QuerySet[OtherName, tuple[str]]:
    return OtherName.objects.filter(page=page).values_list("key")


@prepared
def _character_names(character: int) -> QuerySet[OtherName, tuple[str]]:
    return OtherName.objects.filter(character=character).values_list("key")


@prepared
def _links_to(campaign: int, *keys: str) -> QuerySet[Link, tuple[int, str, bool]]:
    links = Link.objects.filter(campaign=campaign, key__in=keys).order_by("pk")
    return links.values_list("page", "key", "in_secret")


@prepared
def _sources(campaign: int, *keys: str) -> QuerySet[Page]:
    linking = Link.objects.filter(campaign=campaign, key__in=keys).values("page")
    return Page.objects.filter(pk__in=linking).only(*HEADING_COLUMNS)


@prepared
def _characters_with_links(campaign: int) -> QuerySet[Character]:
    return Character.objects.of(campaign).filter(has_a_link("description", "notes"))
