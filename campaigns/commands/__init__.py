"""The one way to change anything in a campaign."""
