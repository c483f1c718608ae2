"""The REST API's base, and the endpoints for campaigns, people and the log."""
