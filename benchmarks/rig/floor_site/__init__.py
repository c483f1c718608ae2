"""The least that a Django project can do for someone who is signed in."""
