from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns.models.log import Identities
        from characters.models.characters import identities, identities_of_campaign

        Identities.load = identities
        Identities.of_campaign = identities_of_campaign
