from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("sheets", "0001_initial")]

    operations = [
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("state", "undone")), fields=["campaign"], name="undone_entries"
            ),
        ),
        migrations.AddIndex(
            model_name="skill",
            index=models.Index(
                condition=models.Q(("name", ""), _negated=True),
                fields=["character", "key", "name"],
                name="own_skills",
            ),
        ),
    ]
