"""People and roles, invitations, tokens, the event log with undo, and live delivery."""
