from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # The command line can reach a log or an archive without loading any URL.
        from campaigns.events.happening import discover

        discover()
