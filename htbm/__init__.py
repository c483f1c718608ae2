"""The site: settings, URLs, the server, the demo and the campaign archive."""
