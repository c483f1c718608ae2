from dataclasses import dataclass

from campaigns import access
from campaigns.answers import Page, presents
from campaigns.models import Campaign, Member
from campaigns.rules import Role
from sessions.models.notes import Note


@dataclass(frozen=True)
class NoteHeading:
    """A note, without its text."""

    id: int
    title: str


@dataclass(frozen=True)
class NoteView(NoteHeading):
    """A GM's note. `text` is Markdown."""

    text: str
    version: int


@presents
def get_note(viewer: Member, *, note: Note) -> NoteView:
    """One of the GM's notes."""
    return NoteView(note.pk, note.title, note.text, note.version)


def list_notes(viewer: Member, *, campaign: Campaign) -> Page[NoteHeading]:
    """The GM's notes, newest first. For GMs only."""
    access.require(viewer, Role.GM)
    notes = Note.objects.filter(campaign=campaign).order_by("-pk").values_list("pk", "title")
    return Page(tuple(NoteHeading(*note) for note in notes))
