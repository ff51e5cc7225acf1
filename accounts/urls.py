from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import path
from django.views.i18n import set_language

from accounts.views import entry, profile, recovery

urlpatterns = [
    path("", profile.account, name="account"),
    path("password/", profile.ChangePassword.as_view(), name="password_change"),
    path("people/", profile.people, name="people"),
    path("people/<id:user_id>/reset/", recovery.reset_link, name="reset_link"),
    # Public.
    path("login/", entry.SignIn.as_view(), name="login"),
    path("logout/", login_not_required(LogoutView.as_view()), name="logout"),
    path("language/", login_not_required(set_language), name="set_language"),
    path("setup/<slug:token>/", entry.setup, name="setup"),
    path("sign-up/", entry.sign_up, name="sign_up"),
    path("forgot/", recovery.forgot, name="password_forgot"),
    path("reset/<uidb64>/<token>/", recovery.ResetPassword.as_view(), name="password_reset"),
]
