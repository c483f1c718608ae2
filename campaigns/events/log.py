from campaigns.events.happening import Happening, Namer


class Undone(Happening, kind="undone"):
    """Entries were reversed. `seqs` holds their numbers, oldest first."""

    seqs: tuple[int, ...]

    def sentence(self, name: Namer) -> str:
        return "Undone:"  # The log adds the first entry's own sentence.
