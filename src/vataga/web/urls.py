"""The pages' addresses. Links to them are kept and sent on, so they are public."""

from django.contrib.auth.views import LoginView, LogoutView
from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import set_language

from vataga.web.forms.accounts import SignIn
from vataga.web.views import (
    accounts,
    battles,
    home,
    lookback,
    new_games,
    overruling,
    posts,
    seats,
    sheets,
    table,
)

_table = [
    path("", table.table, name="table"),
    path("sheet/", sheets.sheet, name="sheet"),
    path("correct/", overruling.correct, name="correct"),
    path("overrule/<int:number>/", overruling.overrule, name="overrule"),
    path("road/", lookback.road, name="road"),
    path("battle/", battles.start_battle, name="start_battle"),
    path("reinforce/", battles.reinforce, name="reinforce"),
    path("battles/<slug:battle>/<int:round>/", lookback.rounds, name="rounds"),
]
_game: list[URLPattern | URLResolver] = [
    path("", table.game, name="game"),
    path("<int:place>/", include(_table)),
    path("players/", seats.players, name="players"),
    path("rules/", lookback.rules, name="rules"),
    path("talk/<slug:name>/", posts.talk, name="talk"),
    path("posts/<slug:name>/<int:number>/", posts.post, name="post"),
    path("posts/<slug:name>/<int:number>/take-back/", posts.take_back, name="take_back"),
    path("pictures/", posts.upload, name="upload"),
    path("pictures/<slug:code>.webp", posts.picture, name="picture"),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("demo/", home.demo, name="demo"),
    path("setup/", accounts.setup, name="setup"),
    path(
        "login/",
        LoginView.as_view(template_name="accounts/login.html", authentication_form=SignIn),
        name="login",
    ),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("language/", set_language, name="language"),
    path("account/", accounts.account, name="account"),
    path("invitations/", accounts.invitations, name="invitations"),
    path("invited/<slug:code>/", accounts.invited, name="invited"),
    path("join/<slug:code>/", seats.join, name="join"),
    path("new/", new_games.new_game, name="new_game"),
    path("new/campaign/", new_games.new_campaign, name="new_campaign"),
    path("new/battle/", new_games.new_battle, name="new_battle"),
    path("new/duel/", new_games.new_duel, name="new_duel"),
    path("games/<slug:game>/", include(_game)),
    path("pulse/", posts.pulse, name="pulse"),
]
