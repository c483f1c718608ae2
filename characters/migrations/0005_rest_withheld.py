from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0004_numbered_alias")]

    operations = [
        migrations.AddField(
            model_name="character",
            name="rest_withheld",
            field=models.JSONField(blank=True, default=[], verbose_name="withheld rest"),
        ),
    ]
