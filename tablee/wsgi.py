import os

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from tablee import staticfiles

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tablee.settings")
django.setup(set_prefix=False)
# WhiteNoise lists the collected files once, when the handler is made.
if not settings.DEBUG:
    staticfiles.collect()
application = WSGIHandler()
