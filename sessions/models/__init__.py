"""The tables of play."""

from sessions.models import doom, plot_points, resolutions, scenes, sessions, traits

__all__ = ["doom", "plot_points", "resolutions", "scenes", "sessions", "traits"]
