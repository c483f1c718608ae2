"""Play: sessions, Scenes, Plot Points, doom and resolutions."""
