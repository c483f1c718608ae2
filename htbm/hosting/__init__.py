"""Running the site: its environment variables, start-up, the server, health and backups."""
