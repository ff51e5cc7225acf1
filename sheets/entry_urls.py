from django.urls import path

from sheets.views import reveal, undo

urlpatterns = [
    path("<int:entry_id>/undo/", undo.confirm, name="undo_page"),
    path("<int:entry_id>/undo/save/", undo.undo, name="undo"),
    path("<int:entry_id>/reveal/", reveal.reveal, name="reveal"),
]
