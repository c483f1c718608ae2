"""The tables of play."""

from sessions.models import (
    compels,
    doom,
    goals,
    notes,
    plot_points,
    resolutions,
    scenes,
    sessions,
    traits,
    tv,
)

__all__ = [
    "compels",
    "doom",
    "goals",
    "notes",
    "plot_points",
    "resolutions",
    "scenes",
    "sessions",
    "traits",
    "tv",
]
