"""The floor: the least that a signed-in Django page and a durable write cost on this machine.

    python benchmarks/floor.py PORT FOLDER

/login signs in. /page makes five queries and draws sixty translated, linked rows.
/write changes one row and adds another in one transaction. It is stock Django on stock
uvicorn and a2wsgi, and shares no code with Tablée, so that it does not move when Tablée does.
"""

import sys
from pathlib import Path

import django
import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.db import connection, models, transaction
from django.http import HttpRequest, HttpResponse
from django.template import Context, Template
from django.urls import path

PORT, FOLDER = int(sys.argv[1]), Path(sys.argv[2])

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": FOLDER / "floor.sqlite3",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
    },
}
settings.configure(
    ALLOWED_HOSTS=["127.0.0.1"],
    DATABASES={"default": SQLITE},
    INSTALLED_APPS=[
        "django.contrib.auth",
        "django.contrib.contenttypes",
        "django.contrib.sessions",
    ],
    LANGUAGE_CODE="fr",
    MIDDLEWARE=[
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.locale.LocaleMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    ROOT_URLCONF=__name__,
    SECRET_KEY="guards nothing",
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates"}],
)
django.setup()

TABLE = Template(
    "{% load i18n %}<h1>{{ user }}, {{ top.label }}, {{ changed }}</h1><table>"
    "{% for row in rows %}<tr><th>{{ row.label }}</th><td>{{ row.value }}</td><td>"
    "<button hx-post=\"{% url 'write' %}?row={{ row.pk }}\">{% translate 'Yes' %}</button>"
    "</td></tr>{% endfor %}</table>"
)


class Row(models.Model):
    label = models.CharField(max_length=40)
    value = models.IntegerField()

    class Meta:
        app_label = "floor"


class Change(models.Model):
    row = models.ForeignKey(Row, on_delete=models.CASCADE)

    class Meta:
        app_label = "floor"


def sign_in(request: HttpRequest) -> HttpResponse:
    auth.login(request, auth.get_user_model().objects.get())
    return HttpResponse()


@login_required
def draw_page(request: HttpRequest) -> HttpResponse:
    # Loading the session and the user were the first two queries.
    rows = list(Row.objects.all())
    top = Row.objects.latest("value")
    changed = Change.objects.exists()
    return HttpResponse(
        TABLE.render(Context({"user": request.user, "rows": rows, "top": top, "changed": changed}))
    )


@login_required
def write(request: HttpRequest) -> HttpResponse:
    with transaction.atomic():
        row = Row.objects.select_for_update().get(pk=1)
        row.value += 1
        row.save()
        Change.objects.create(row=row)
    return HttpResponse(str(row.value))


urlpatterns = [path("login", sign_in), path("page", draw_page), path("write", write, name="write")]

call_command("migrate", verbosity=0)
with connection.schema_editor() as editor:
    for model in (Row, Change):
        editor.create_model(model)
Row.objects.bulk_create(Row(label=f"Compétence {number}", value=number) for number in range(60))
auth.get_user_model().objects.create_user("player")
application = WSGIMiddleware(WSGIHandler(), workers=8)  # type: ignore[arg-type]
uvicorn.run(application, port=PORT, log_level="warning")
