from django.urls import path

from sheets.views import reveal, undo

urlpatterns = [
    path("<id:entry_id>/undo/", undo.confirm, name="undo_page"),
    path("<id:entry_id>/undo/save/", undo.undo, name="undo"),
    path("<id:entry_id>/reveal/", reveal.reveal, name="reveal"),
]
