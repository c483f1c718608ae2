from campaigns.events.happening import Happening, Namer
from campaigns.rules import Audience


class NoteSaved(Happening, kind="note.saved"):
    """The GM wrote or changed a note."""

    audience = Audience.GM

    title: str

    def sentence(self, name: Namer) -> str:
        return f"The GM saves the note “{self.title}”."


class NoteDeleted(Happening, kind="note.deleted"):
    """The GM threw a note away."""

    audience = Audience.GM

    title: str

    def sentence(self, name: Namer) -> str:
        return f"The GM deletes the note “{self.title}”."
