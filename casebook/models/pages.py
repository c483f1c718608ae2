from typing import Any, Self

from django.db import models
from django.urls import reverse

from campaigns.cache.prepared import prepared
from campaigns.models import CampaignRow, Member, WordField
from campaigns.rules import Role
from casebook.rules.links import key_of
from casebook.rules.pages import OPEN_TO, PageKind, Visibility


class PageQuerySet(models.QuerySet["Page"]):
    def known_to(self, viewer: Member) -> Self:
        """The pages that the viewer may know of. `Page.known_to` says the same of one page."""
        return self.known_to_member(viewer.campaign_id, viewer.pk, viewer.role)

    def known_to_member(self, campaign: int, member: int, role: Role) -> Self:
        """`known_to` by ids, for a prepared query."""
        known = models.Q(visibility__in=OPEN_TO[role]) | models.Q(author=member)
        if role is not Role.GM:
            known |= models.Q(pk__in=Reader.objects.filter(member=member).values("page"))
        return self.filter(known, campaign=campaign)


class Page(CampaignRow):
    """`text` is for whoever may read the page. `secret` is the GM's side, which is never shared."""

    title = models.CharField(max_length=120)
    # The title as links match it. `save` sets this, so `bulk_create` must be given it.
    key = models.TextField(blank=True)
    kind: WordField[PageKind, PageKind] = WordField(PageKind, default=PageKind.NOTE)
    text = models.TextField(blank=True)
    secret = models.TextField("GM's side", blank=True)
    folder = models.CharField(max_length=500, blank=True)  # Its place in a vault.

    visibility: WordField[Visibility, Visibility] = WordField(Visibility, default=Visibility.GM)
    # Who began a journal or party page. Null on a GM's page, which belongs to all the GMs.
    author = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    # The `seq` of the event that shared the page with the table.
    shared_seq = models.PositiveBigIntegerField("sharing", null=True, blank=True)

    clock_size = models.PositiveSmallIntegerField("clock", default=0)  # 0 means no clock.
    clock_filled = models.PositiveSmallIntegerField("time on its clock", default=0)
    clock_shown = models.BooleanField(default=False)

    version = models.PositiveIntegerField(default=1)
    # The version in which the title, kind or text last changed. A player who can edit the page
    # gets this number, so that an edit of the GM's side does not make theirs stale.
    text_version = models.PositiveIntegerField("text", default=1)
    # The campaign's `seq` when the text was saved. Its links mean whatever had their titles then.
    text_seq = models.PositiveBigIntegerField("text", default=0)
    secret_seq = models.PositiveBigIntegerField("GM's side", default=0)  # The same, for `secret`.
    editor = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    edited_at = models.DateTimeField("text", null=True, blank=True)

    objects = PageQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index("campaign", "key", name="pages_by_title"),
            models.Index("campaign", "shared_seq", name="pages_by_sharing"),
            # Gives every secret title, for a GM's warnings, without reading the pages' texts.
            models.Index("campaign", "visibility", "title", "key", name="titles_by_visibility"),
        ]
        constraints = [
            models.CheckConstraint(
                name="a_clock_is_at_most_full",
                condition=models.Q(clock_filled__lte=models.F("clock_size")),
            )
        ]

    def save(self, *args: Any, **options: Any) -> None:
        self.key = key_of(self.title)
        if "title" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "key"]
        super().save(*args, **options)

    def get_absolute_url(self) -> str:
        return reverse("page", args=[self.pk])

    @property
    def is_gms(self) -> bool:
        return self.author_id is None

    def known_to(self, viewer: Member) -> bool:
        if may_read(viewer, self.visibility, self.author_id):
            return True
        return not viewer.is_gm and self.pk in shared_with(viewer.pk)

    def version_for(self, viewer: Member) -> int:
        """An editor's number is never reused. A reader's counts only what they could read."""
        if viewer.is_gm:
            return self.version
        if self.editable_by(viewer) or self.text_version == 1:
            return self.text_version
        return len(self.versions_open_to(viewer)) + 1

    def versions_open_to(self, viewer: Member) -> list[int]:
        """The ids of the earlier versions that the viewer may read, newest first."""
        return [each.pk for each in _versions(self.pk) if each.was_open_to(viewer, self)]

    def editable_by(self, viewer: Member) -> bool:
        """Assumes that the viewer knows of the page. Any player may edit a party page."""
        return viewer.is_gm or (viewer.role is Role.PLAYER and not self.is_gms)

    def managed_by(self, viewer: Member) -> bool:
        """Whether a viewer who knows of the page may share or delete it."""
        return viewer.is_gm or (viewer.role is Role.PLAYER and self.author_id == viewer.pk)


def may_read(viewer: Member, visibility: Visibility, author: int | None) -> bool:
    """Whether the viewer reads such a page without being one of its `Reader`s."""
    return visibility in OPEN_TO[viewer.role] or author == viewer.pk


@prepared
def titles_shared_at(campaign: int, seq: int) -> models.QuerySet[Page, tuple[str]]:
    """The title of the page that this event made public, if it still is."""
    return Page.objects.filter(campaign=campaign, shared_seq=seq).values_list("title")


class Reader(CampaignRow):
    """A member with whom a GM has shared a page."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="readers")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    first_version = models.PositiveIntegerField()  # They may not read earlier ones.
    seq = models.PositiveBigIntegerField()  # Of the event that shared it.

    class Meta:
        constraints = [models.UniqueConstraint("page", "member", name="one_reader_each")]


def shared_with(member: int) -> dict[int, Reader]:
    """The pages that were shared with this member by name, by page id."""
    return {reader.page_id: reader for reader in _readings(member)}


@prepared
def _readings(member: int) -> models.QuerySet[Reader]:
    return Reader.objects.filter(member=member)


class PageVersion(CampaignRow):
    """A page as it stood before an edit. `visibility` is the page's at the time of that edit."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=120)
    kind: WordField[PageKind, PageKind] = WordField(PageKind)
    text = models.TextField(blank=True)
    secret = models.TextField(blank=True)
    visibility: WordField[Visibility, Visibility] = WordField(Visibility)
    # True if the edit changed only the GM's side, so that readers have nothing to see here.
    only_secret_changed = models.BooleanField(default=False)
    text_version = models.PositiveIntegerField()
    text_seq = models.PositiveBigIntegerField(default=0)
    editor = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    edited_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = "version"
        constraints = [models.UniqueConstraint("page", "number", name="one_version_a_number")]

    def known_to(self, viewer: Member) -> bool:
        return self.page.known_to(viewer) and self.was_open_to(viewer, self.page)

    def was_open_to(self, viewer: Member, page: Page) -> bool:
        """Whether the viewer could read the page while this was its text."""
        if self.only_secret_changed and not viewer.is_gm:
            return False
        if may_read(viewer, self.visibility, page.author_id):
            return True
        reader = shared_with(viewer.pk).get(page.pk) if page.is_gms else None
        return reader is not None and reader.first_version <= self.number


@prepared
def _versions(page: int) -> models.QuerySet[PageVersion]:
    versions = PageVersion.objects.filter(page=page).order_by("-number")
    return versions.only("number", "visibility", "only_secret_changed")


def has_a_link(*columns: str) -> models.Q:
    """A filter for the rows of any model with a link in one of these columns."""
    return models.Q(*((f"{column}__contains", "[[") for column in columns), _connector=models.Q.OR)
