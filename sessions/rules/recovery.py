"""Who may recover by resting, in a Transition Scene or between sessions."""


def bar_to_rest(*, in_parked_action: bool, just_rested: bool) -> str:
    """Why a character does not recover now, or an empty string if they do.

    `just_rested` says that the time between sessions healed them, and no Scene has run since.
    """
    if in_parked_action:
        return "In a parked Action Scene."
    return "Already recovered between sessions." if just_rested else ""
