from django.db import migrations


def place_sessions(apps, schema_editor):
    """From the log, find where each session starts and ends, and who has just rested."""
    standing = apps.get_model("campaigns", "Event").objects.filter(undone=False).order_by("seq")
    characters = apps.get_model("characters", "Character").objects
    for session in apps.get_model("play", "Session").objects.exclude(state="void"):
        events = standing.filter(campaign=session.campaign_id)
        own = events.filter(payload__number=session.number)
        start = own.filter(kind="session.started").last()
        if start is None:
            continue  # Only an archive that was edited by hand can lack the entry.
        end = own.filter(kind="session.ended").last()
        session.first_seq, session.last_seq = start.seq, end and end.seq
        session.save(update_fields=["first_seq", "last_seq"])
        if end is None and not events.filter(seq__gt=start.seq, kind="scene.opened").exists():
            healed = [each["character"] for each in start.payload["recovered"]]
            characters.filter(campaign=session.campaign_id, pk__in=healed).update(just_rested=True)


class Migration(migrations.Migration):
    dependencies = [("play", "0002_sessions_by_seq"), ("characters", "0003_just_rested")]

    operations = [migrations.RunPython(place_sessions, migrations.RunPython.noop)]
