"""Throw-away servers on loopback, and clients for them. The tests of hosting use them too."""
