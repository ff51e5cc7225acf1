from django.urls import include, path

from play.calls.views import answer, ask

call_urls = [
    path("characters/<id:character_id>/roll/", answer.roll, name="call_roll"),
    path("opponent/roll/", answer.roll_for_opponent, name="call_roll_opponent"),
    path("roll/", answer.roll_for_the_rest, name="call_roll_rest"),
    path("reveal/", answer.reveal, name="call_reveal"),
    path("again/", answer.replay, name="call_again"),
    path("close/", answer.close, name="call_close"),
]

urlpatterns = [
    path("calls/new/", ask.form, name="call_form"),
    path("calls/odds/", ask.odds, name="call_odds"),
    path("calls/send/", ask.send, name="call_send"),
    path("calls/<id:call_id>/", include(call_urls)),
]
