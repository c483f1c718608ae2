"""What whoever runs the site needs: settings, start-up, its address and backups."""
