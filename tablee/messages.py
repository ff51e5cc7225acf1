"""Django's message storage, under a cookie name that no other app on the host uses."""

from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.messages.storage.fallback import FallbackStorage
from django.contrib.messages.storage.session import SessionStorage


class Cookie(CookieStorage):
    cookie_name = "tablee_messages"


class Storage(FallbackStorage):
    storage_classes = (Cookie, SessionStorage)
