from campaigns.events.happening import Happening, Namer


class TvLinkIssued(Happening, kind="tv_link.made"):
    """A link now shows the public table. Everyone is told, since it may be an audience's."""

    def sentence(self, name: Namer) -> str:
        return "A TV link is made, which shows the public table to whoever holds it."


class TvLinkRevoked(Happening, kind="tv_link.revoked"):
    """A TV link stopped working."""

    def sentence(self, name: Namer) -> str:
        return "A TV link is revoked."
