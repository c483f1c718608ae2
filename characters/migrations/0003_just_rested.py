from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0002_renamed_starter_entries"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="just_rested",
            field=models.BooleanField(default=False, verbose_name="rest"),
        ),
    ]
