"""Django's admin, for accounts alone. No other model is registered, so it cannot touch a sheet."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin import ActionLocation
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names, throttle
from accounts.access import require_administrator
from accounts.fields import NameField
from accounts.models import User
from pages.wording import say
from play.transfer.accounts import delete_account, farewell
from rules.refusal import Refusal


class Site(admin.AdminSite):
    site_header = site_title = "Tablée"
    enable_nav_sidebar = False
    final_catch_all_view = False

    def has_permission(self, request: HttpRequest) -> bool:
        require_administrator(request)
        return True

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """Without Django's pages for signing in and passwords: ours are throttled."""
        unwanted = ("login", "logout", "password_change", "password_change_done")
        unwanted += ("autocomplete", "view_on_site")  # type: ignore[assignment]
        return [url for url in super().get_urls() if getattr(url, "name", "") not in unwanted]

    def index(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return redirect("admin:accounts_user_changelist")

    app_index = index


class AccountForm(forms.ModelForm):  # type: ignore[type-arg]
    username = NameField(help_text=_("They sign in under this name from now on."))

    class Meta:
        labels = {"is_superuser": _("Administrator"), "is_active": _("May sign in")}
        help_texts = {
            "is_superuser": _("An administrator can open any account with a reset link."),
            "is_active": _("Unticking this signs them out everywhere, and deletes nothing."),
        }

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if User.objects.filter(name_key=names.name_key(name)).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Another account has that name."))
        return name


class MaySignIn(admin.BooleanFieldListFilter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title = _("right to sign in")


site = Site()


@admin.register(User, site=site)
class Accounts(admin.ModelAdmin):  # type: ignore[type-arg]
    form = AccountForm
    fields = ["username", "email", "is_active", "is_superuser", "last_login", "forgotten"]
    list_display = ["username", "email", "may_sign_in", "administrator", "last_login"]
    list_filter = [("is_active", MaySignIn)]
    show_facets = admin.ShowFacets.NEVER
    search_fields = ["name_key", "email"]
    ordering = ["name_key"]
    actions = ["unlock"]
    media = forms.Media(js=["admin/js/core.js", "admin/js/actions.js"])  # No jQuery.

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, Any] = {"change": self.change_view, "history": self.history_view}
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="accounts_user_changelist"),
            *(
                path(f"<slug:object_id>/{name}/", guarded(view), name=f"accounts_user_{name}")
                for name, view in (views | {"delete": self.delete_view}).items()
            ),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(stand_in=None)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return super().get_search_results(request, queryset, names.name_key(search_term[:200]))

    def lookup_allowed(self, lookup: str, value: Any, request: Any = None) -> bool:
        return lookup == "is_active__exact"  # Django would filter by any field, hashes included.

    def get_actions(
        self, request: HttpRequest, action_location: ActionLocation = ActionLocation.CHANGE_LIST
    ) -> dict[str, Any]:
        offered = super().get_actions(request, action_location)
        return {name: action for name, action in offered.items() if name == "unlock"}

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, *args, **kwargs)
        # Nobody can lock themselves out, so there is always an administrator.
        for name in ("is_active", "is_superuser"):
            form.base_fields[name].disabled = obj == request.user
        return form

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["last_login", "forgotten"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # People sign up from an invitation, and choose their own password.

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(obj != request.user)

    @admin.display(description=_("May sign in"), boolean=True, ordering="is_active")
    def may_sign_in(self, user: User) -> bool:
        return user.is_active

    @admin.display(description=_("Administrator"), boolean=True, ordering="is_superuser")
    def administrator(self, user: User) -> bool:
        return user.is_superuser

    @admin.display(description=_("Password"))
    def forgotten(self, user: User) -> str:
        link = reverse("reset_link", args=[user.pk])
        return format_html('<a href="{}">{}</a>', link, _("Reset link"))

    @admin.action(description=_("Unlock after too many wrong passwords"))
    def unlock(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            throttle.unlock(user)
        messages.success(request, gettext("The selected accounts can try their password again."))

    def delete_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        """Django's own would cascade, or stop at the first character."""
        user = self.get_object(request, object_id)
        if user is None or not self.has_delete_permission(request, user):
            raise Http404
        if request.method == "POST":
            return self._delete(request, user)
        plan = farewell(user)
        context = {"person": user, "plan": plan, "obstacles": list(map(say, plan.obstacles))}
        return render(request, "admin/farewell.html", site.each_context(request) | context)

    def _delete(self, request: HttpRequest, user: User) -> HttpResponse:
        history = LogEntry.objects.filter(object_id=str(user.pk))  # It holds their name.
        try:
            delete_account(user)
        except Refusal:
            return redirect(request.path)  # Which says why.
        history.delete()
        messages.success(request, gettext("The account is deleted."))
        return redirect("admin:accounts_user_changelist")
