from collections import defaultdict
from typing import Any

from django.db import migrations, models

from characters.rules.aliases import Alias, tell_apart
from characters.rules.reveals import UNNAMED


def number_shared_aliases(apps: Any, schema_editor: Any) -> None:
    characters = apps.get_model("characters", "Character").objects
    aliased = characters.filter(reveal="alias", deleted=False)
    campaigns = defaultdict[int, dict[int, Alias]](dict)
    for pk, campaign, alias in aliased.values_list("pk", "campaign_id", "alias"):
        campaigns[campaign][pk] = Alias(alias or UNNAMED)
    for aliases in campaigns.values():
        for pk, numbered in tell_apart(aliases, aliases).items():
            characters.filter(pk=pk).update(numbered_alias=numbered)


class Migration(migrations.Migration):
    dependencies = [("characters", "0003_just_rested")]

    operations = [
        migrations.AddField(
            model_name="character",
            name="numbered_alias",
            field=models.CharField(blank=True, max_length=130, verbose_name="alias number"),
        ),
        migrations.RunPython(number_shared_aliases, migrations.RunPython.noop),
    ]
