from typing import Any

from django.db import migrations, models

from rooms.models import searchable


def fill(apps: Any, schema_editor: Any) -> None:
    listings = apps.get_model("rooms", "Listing").objects
    named = list(listings.exclude(names="").only("names"))
    for listing in named:
        listing.search = searchable(listing.names)
    listings.bulk_update(named, ["search"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="listing",
            name="search",
            field=models.TextField(blank=True, db_default="", help_text="The names, without case or accents"),
        ),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
