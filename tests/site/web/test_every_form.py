"""Every form of the site is sent twice, with the first answer lost. A new one fails until it is here."""

import re
from contextlib import contextmanager
from datetime import timedelta
from io import BytesIO
from pathlib import Path

import pytest
from django.db import transaction
from django.template.library import SimpleNode
from django.test import Client
from django.utils import timezone

import vataga
from tests.forums.fixtures import forum
from tests.server import PASSWORD
from tests.site.backups.zips import packed
from tests.site.characters import people
from tests.site.deadlines import games as timed
from tests.site.fights import fighting
from tests.site.forum_import.moving import Moving
from tests.site.games import MASTER, Stored, account, battle, campaign, campaign_file, story
from tests.site.lived_in import APPLICANT, HEIR, NEWCOMER, every_row, lived_in
from tests.site.notifications.servers import TOKEN, MailServer, Telegram
from tests.site.notifications.telling import tell
from tests.site.notifications.vk_server import KEY, SETTINGS, VkServer
from tests.site.pages.lore import Lore
from tests.site.recruitment import recruiting
from tests.site.recruitment.recruiting import by
from tests.site.stories.telling import Told
from tests.site.turns.scenes import Turning
from tests.site.web.browsing import fill, picture
from tests.site.web.sending import form_in, opened
from tests.site.worlds.sharing import SECOND, Shared
from vataga.accounts import codes
from vataga.backups import games, importer, whole_site
from vataga.backups.models import Site, site
from vataga.games.models import ArbiterRequest, Claim, Clipping, Clock, Game, Handover
from vataga.notifications import contacts, setup
from vataga.notifications.channels.mail import letters
from vataga.notifications.failures import CAUSES
from vataga.notifications.models import Delivery
from vataga.recruitment import applications
from vataga.rulesets.duel.web import challenges
from vataga.rulesets.library import edits
from vataga.rulesets.library.web import storage

TEMPLATES = {
    path.as_posix().rpartition("/templates/")[2]: path.read_text()
    for path in Path(vataga.__file__).parent.glob("**/templates/**/*.html")
}
SIGN_UP = {"name": "Новенькая", "password": PASSWORD, "again": PASSWORD}
SHEET = "Имя: Торин\nСила: 24"
__all__ = ["forum"]
pytestmark = pytest.mark.one_database


class Sender:
    def __init__(self):
        self.sent, self.pages = set(), set()

    def __call__(self, who, page, /, mark="", typed=None, **more):
        """`page` is an address, or the answer that a form's earlier step gave. Nothing stays stored."""
        client = by(who) if isinstance(who, str) else who
        with undone():
            form = opened(client, page, mark) if isinstance(page, str) else form_in(page, mark)
            first = form.send_and_lose_the_answer(mark, typed, **more)
            where = (page if isinstance(page, str) else form.action, mark)
            is_applied = first.streaming or "vataga_sent" in first.cookies
            assert is_applied, (
                where,
                first.status_code,
                re.findall(r'(?:error|wrong)"[^>]*>([^<]+)', first.text),
            )
            stored = every_row("tables_secret") if first.streaming else every_row()
            second = form.press(mark, typed, **more)
            assert (every_row("tables_secret") if first.streaming else every_row()) == stored, where
            assert second.status_code == (200 if first.streaming else 302), where
            assert second.get("Location") == first.get("Location", second.get("Location")), where
            if not first.streaming:
                landing = form.response.client.get(second.url, follow=True)
                shown = re.sub("<template.*?</template>", "", landing.text, flags=re.DOTALL)
                assert (landing.status_code, 'class="notice error" role' in shown) == (200, False), where
        self.sent.update(re.findall(r"<!--tokens (\S+)-->", form.html))
        self.pages.update(one.name for one in form.response.templates)


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.fixture
def twice(monkeypatch):
    render = SimpleNode.render

    def marked(node, context):
        mark = f"<!--tokens {node.origin.template_name}:{node.token.lineno}-->"
        return render(node, context) + mark * (node.func.__name__ == "form_tokens")

    monkeypatch.setattr(SimpleNode, "render", marked)
    return Sender()


def a_new_site(twice):
    twice(Client(), "/", "again", SIGN_UP)
    twice(Client(), "/", "/demo/")
    twice(Client(), "/", "language")


def the_demo(twice):
    guest = Client()
    scene = guest.post("/demo/").url
    twice(guest, "/", "Стычка у старой стены")
    twice(guest, scene, "chosen", chosen="reply")
    Game.objects.update(demo_step="end")
    twice(guest, scene, "restart")


def accounts(twice):
    owner, vera = account("Хозяин"), account("Вера")
    twice(Client(), "/login/", username="Вера", password=PASSWORD)
    twice(Client(), f"/invited/{owner.invitations.create().code}/", typed=SIGN_UP)
    twice(Client(), f"/reset/{codes.issue(vera, 'reset')}/", password="иной-пароль-1", again="иной-пароль-1")
    twice("Вера", "/invitations/")
    twice("Хозяин", "/invitations/", "withdraw")
    twice("Вера", "/account/", "/logout/")
    twice("Вера", "/account/", "token")
    twice("Вера", "/account/", "/account/data/")
    new = dict.fromkeys(("new_password1", "new_password2"), "иной-пароль-1")
    twice("Вера", "/account/", "old_password", new, old_password=PASSWORD)
    twice("Вера", "/account/delete/", password=PASSWORD)
    for _ in range(31):
        tell("Вера")
    twice("Вера", "/notices/")
    twice("Хозяин", "/listings/", "strangers")
    twice("Хозяин", person := f"/owner/people/{vera.pk}/", 'value="block"', do="block")
    twice("Хозяин", person, "megabytes", do="quota", megabytes="5")
    twice("Хозяин", person + "delete/", "delete")
    twice("Хозяин", f"/owner/games/{battle().id}/delete/", "delete")


def channels(twice):
    account("Хозяин")
    contacts.link(vera := account("Вера"), "mail", "vera@example.org")
    with MailServer() as smtp, Telegram() as bot, VkServer(is_ready=False):
        twice("Хозяин", "/owner/", "url", do="site", url="https://vataga.example")
        twice("Хозяин", "/owner/", "host", {k: v or "" for k, v in smtp.settings().items()}, do="mail")
        twice("Хозяин", "/owner/", "api", do="telegram", token=TOKEN, api=bot.url)
        twice("Хозяин", "/owner/", 'id="vk"', do="vk", token=KEY)
        twice("Хозяин", "/owner/", "name", do="reset", name="Вера")
        setup.keep_site_address("https://vataga.example")
        setup.turn_on("mail", smtp.settings())
        setup.turn_on("telegram", {"token": TOKEN, "api": bot.url, "bot": "vataga_bot"})
        setup.turn_on("vk", SETTINGS)
        twice("Хозяин", "/owner/", "to", do="trial")
        assert len(smtp.letters) == 1
    twice(Client(), "/forgotten/", who="Вера")
    twice("Вера", "/notices/settings/", "address", do="mail", address="new@example.org")
    twice("Вера", "/notices/settings/", 'id="telegram"', do="telegram")
    twice("Вера", "/notices/settings/", 'id="vk"', do="vk")
    twice("Вера", "/notices/settings/", "shown", {"mail-move": []}, do="topics")
    device = vera.contacts.create(channel="push", address="phone", label="Android")
    twice("Вера", "/notices/settings/", 'id="push"', {"push-trial": str(device.pk)})
    twice("Вера", "/notices/settings/", "zone", do="clock", zone="Asia/Omsk")
    twice(Client(), f"/confirm/{codes.issue(vera, 'confirm', 'new@example.org')}/")
    letters.ask_to_reset("Вера")
    Delivery.objects.update(state="failed", cause=next(iter(CAUSES)))
    twice("Хозяин", "/owner/", 'value="retry"', do="retry")


def turns(twice):
    scene = Turning(story(deadline="48h"), "Arn Bor")
    twice("Arn", scene.url, "pass")
    twice(MASTER, scene.url, 'value="3d"', extend="3d")
    twice(MASTER, f"{scene.url}order/", "turn")
    Clock.objects.filter(scene=scene.pk).update(lapses=3, deadline_at=None)
    twice(MASTER, scene.url, "extend")


def archives(twice, folder):
    account("Хозяин")
    game = battle()
    twice("Хозяин", "/owner/backups/", "folder", folder=str(folder))
    twice("Хозяин", "/owner/backups/", "now")
    Site.objects.filter(pk=site().pk).update(awaited_channels={"mail": {}})
    twice("Хозяин", "/", "without_channels")
    twice("Хозяин", "/restore/", archive=("site.zip", packed(whole_site.write)))
    twice(MASTER, f"/games/{game.id}/players/", "/carry/")
    twice(MASTER, "/new/carried/", archive=("game.zip", carried := packed(games.write, game.id)))
    copy = importer.import_game(BytesIO(carried), account(MASTER))
    twice(MASTER, f"/games/{copy.pk}/players/", "renew_claims")
    twice(Client(), f"/claims/{Claim.objects.first().code}/", typed=SIGN_UP)


def library(twice):
    twice(MASTER, "/library/", "starter")
    twice(MASTER, "/library/system/ready/", "blank", system="blank")
    twice(MASTER, "/library/", "import", file=("a.yaml", "skills: {свист: {}}".encode()))
    opened(by(MASTER), "/library/", "starter").press("starter")
    twice(MASTER, "/library/rules/", typed={"rule-month": "20"})
    twice(MASTER, "/library/creation/", points="41")
    twice(MASTER, "/library/skills/", name="свист")
    twice(MASTER, "/library/maps/", name="Луг")
    twice(MASTER, "/library/items/?name=меч", name="клинок")
    twice(MASTER, "/library/maps/paste/", "start", name="Луг", own_map="...\n...")
    read = opened(by(MASTER), "/library/heroes/paste/").press("read", pasted=SHEET)
    twice(MASTER, read, "start")
    game = campaign()
    opened(by(MASTER), "/library/skills/").send(name="свист")
    twice(MASTER, f"/games/{game.id}/library/")
    twice(MASTER, "/library/skills/?name=свист", "remove")
    twice(MASTER, "/library/system/stats/", name="мана")
    twice(MASTER, "/library/system/round/", initiative="d20")
    asked = opened(by(MASTER), "/library/system/ready/").send(system="pool")
    twice(MASTER, asked, "sure")


def new_games(twice):
    twice(MASTER, "/new/", "start", text="kind: duel\nfighters: {Арн: , Бор: }")
    for kind in ("campaign", "battle", "duel"):
        twice(MASTER, f"/new/{kind}/", "start")
    read = opened(by(MASTER), "/new/campaign/under-way/").press("read", pasted=SHEET)
    twice(MASTER, read, "start")


def duels(twice):
    for name in (MASTER, "Gus"):
        account(name)
    twice("Arn", "/new/challenge/", name="Задира", opponent="Gus")
    code = challenges.send(account("Arn"), {"name": "Задира", "opponent": "Gus"}, None)
    twice("Arn", f"/challenges/{code}/", "drop")
    twice("Gus", f"/challenges/{code}/", "drop")
    twice("Gus", f"/challenges/{code}/", name="Тихоня")
    game = challenges.accept(code, account("Gus"), {"name": "Тихоня"}, None, "ru")
    twice("Arn", players := f"/games/{game.pk}/players/", "arbiter", arbiter=MASTER)
    for name in ("Arn", "Gus"):
        opened(by(name), players, "arbiter").send(arbiter=MASTER)
    twice(MASTER, f"/arbiters/{ArbiterRequest.objects.get().code}/", "accept")


def a_race(twice):
    game = lived_in()
    g = f"/games/{game.id}/"
    for mark in ("renew", "onlookers", "dismiss", "status", "expel", "readmit", "recall", "free"):
        twice(MASTER, g + "players/", mark)
    twice(MASTER, g + "players/", "co_master", co_master=account("Прохожий").name)
    twice(
        "Arn", g + "players/", "biography", biography="Иная.", portrait=("a.png", picture().read()), tell=""
    )
    twice("Arn", g + "players/", "leave")
    twice(MASTER, g + "appearance/", theme="noir", cover=("a.png", picture().read()))
    twice(MASTER, g + "delete/", title=game.game.title)
    twice(HEIR, f"/handovers/{Handover.objects.get().code}/", "accept")
    twice(Client(), f"/join/{game.viewer().roster.links()['Ravens']}/", typed=SIGN_UP, character="Bor")
    twice(Client(), game.listing, typed=SIGN_UP, words="Возьмите меня.")
    twice(APPLICANT, game.request, "withdraw")
    for mark in ("decline", "unlist", "renew"):
        twice(MASTER, g + "recruitment/", mark)
    twice(MASTER, g + "recruitment/", "accept", where="own:Owls:")
    twice(NEWCOMER, sheet := f"/sheets/{game.application}/", "send", name="Сова", race="человек")
    applications.save(game.application, account(NEWCOMER), {"name": "Сова", "race": "человек"}, None)
    applications.send(game.application, account(NEWCOMER))
    twice(MASTER, sheet, "approve")

    twice("Arn", g + "0/", "who", choice='{"do":"wait"}', text="Жду.")
    twice("Arn", g + "talk/talk/", "text", text="Тсс.")
    twice("Arn", g + "posts/talk/1/", text="Иначе.")
    twice("Arn", g + "posts/talk/1/remove/", "delete")
    twice(MASTER, g + "posts/talk/1/remove/", "hide", reason="Грубо.")
    twice("Arn", g + "talk/talk/", "/react/", add="1 like")
    twice(MASTER, g + "muting/", "mute", player="Arn", reason="Грубо.")
    twice(MASTER, g + "muting/", "unmute")
    twice(MASTER, g + "rules/change/", typed={"rule-month": "20"})
    twice(MASTER, g + "0/correct/?name=Arn", health="7")
    strike = next(one.number for one in game.posts() if one.voice and "размаху" in one.voice.text)
    twice(MASTER, g + f"0/overrule/{strike}/", "rewind")
    twice(MASTER, g + "0/orders/", "give", {"order-Bor": '{"do":"wait"}'}, text="Стоят.")
    twice(MASTER, g + "3/enlist/", name="Сыч")
    twice(MASTER, opened(by(MASTER), g + "3/enlist/paste/").press("read", pasted=SHEET), "start")
    twice(MASTER, g + "2/forum/", "paste", posts="Gus: жду")
    twice(MASTER, g + "2/forum/", "confirm", text="Светает.")
    game.master("close_turn", group="Geese")
    twice(MASTER, g + "2/battle/", "start", {"enemies-Волк": "1"})
    twice(MASTER, g + "0/report/", "dialect")
    twice(MASTER, g + "0/report/", "quotes")
    twice(MASTER, g + "0/report/", "link", link="https://example.org/map.png")


def a_closed_forum(twice, forum):
    table = f"/games/{battle().id}/0/forum/"
    forum.user("Ведун", PASSWORD)
    forum.post(
        topic := forum.topic("Совет", forum.section("Тайное", closed=True)), "Сыч", "Жду.", timezone.now()
    )
    sign_in = {"forum_login": "Ведун", "forum_password": PASSWORD}
    twice(MASTER, table, "follow", {"address": forum.address(topic)})
    opened(by(MASTER), table, "follow").press("follow", {"address": forum.address(topic)})
    twice(MASTER, table + "topics/", "sign_in", sign_in)
    opened(by(MASTER), table + "topics/", "sign_in").press("sign_in", sign_in)
    twice(MASTER, table, "fetch")
    twice(MASTER, table + "topics/", "sign_out")
    twice(MASTER, table + "topics/", "stop")


def a_battle(twice):
    game = battle(players="Arn Bor")
    table = f"/games/{game.id}/0/"
    twice(MASTER, table, "unattended")
    twice("Arn", table, "story_only")
    twice(MASTER, table + "reinforce/", "start", {"defenders-Волк": "1"})
    game.do("Arn", "wait")
    twice("Arn", table, "take-back/")
    twice(MASTER, table + "report/", "copied")
    opened(by(MASTER), table + "forum/", "paste").press("paste", posts="Orc: рычу")
    opened(by(MASTER), table + "forum/", "mark").send(aside_to="999999")
    twice(MASTER, table + "forum/", "mark", back=str(Clipping.objects.latest("pk").pk))


def asked_rolls(twice):
    scene = Told(battle(), "Arn Bor")
    twice(MASTER, scene.url + "rolls/ask/", dice="1d20")
    fill(by(MASTER), scene.url + "rolls/ask/", dice="1d20")
    twice("Arn", scene.url, "throw")
    twice(MASTER, scene.url, "withdraw")


def newcomers(twice):
    file = campaign_file({"fatal_misses": 1})
    file["groups"]["Ravens"]["members"] = {
        "Arn": {"skill_points": 5, "skills": {"лук": 1, "Лук": 2}},
        "Bor": {},
    }
    game = Stored(file, "Arn Bor Eik")
    twice("Arn", f"/games/{game.id}/0/sheet/?name=Arn", "choice", new_skill="свист", new_skill_points="5")
    twice(MASTER, f"/games/{game.id}/0/sheet/?name=Arn", "sum")
    game.do("Arn", "camp")
    game.master("close_turn", group="Ravens")
    game.master("next_turn", group="Ravens")
    own = recruiting.apply(f"/listings/{recruiting.seen(game).calls[0][1].code}/", "Оля")
    recruiting.listed(game)
    twice(MASTER, f"/games/{game.id}/recruitment/", "list_call")
    recruiting.accept(game, "Оля", "call:Ravens:Bor")
    twice("Оля", own, name="Ольха")
    fill(by("Оля"), own, name="Ольха")
    twice(MASTER, f"/games/{game.id}/recruitment/", "approve")


def story_scenes(twice):
    game = story()
    scenes = f"/games/{game.id}/scenes/"
    inn, secret = Told(game, "Arn", joinable=True), Told(game, "Arn", private=True)
    twice(MASTER, scenes, "players_start")
    twice(MASTER, scenes + "new/", "save", title="Док")
    twice(MASTER, scenes, "finished")
    twice(MASTER, scenes, "finished")
    twice(MASTER, inn.url + "change/", "save", title="Док")
    twice(MASTER, inn.url + "change/", "delete")
    twice(MASTER, inn.url, "status")
    twice("Arn", inn.url, "text", text="Вхожу.")
    twice("Bor", inn.url, "join")
    twice("Arn", secret.url, "leave")
    secret.post("Arn")
    game.free("Arn")
    game.seat("Arn", "Bor")
    twice(MASTER, secret.url, "let_in")


def fights(twice):
    told = fighting.scene()
    g, sheet = f"/games/{told.game.id}/", fighting.sheet_page(told.game, "Arn")
    twice(MASTER, g + "fights/", battle=[])
    twice(MASTER, g + "fights/rules/", "house_rules", {"rule-least_damage": "2"})
    storage.change(account(MASTER), lambda empty: edits.put(empty, "skills", None, "свист", {}))
    twice(MASTER, g + "fights/rules/", "bring")
    twice("Arn", sheet + "make/", race="орк")
    fill(by("Arn"), sheet + "make/", race="орк")
    twice("Arn", sheet, "withdraw")
    twice(MASTER, sheet, "approve")
    fighting.give(told.game, "Arn", health=1)
    twice(MASTER, sheet, "rest")
    twice(MASTER, sheet + "change/", typed={"sheet.mind": "12"})
    twice(MASTER, told.url + "battle/", "start")
    twice("Arn", told.url + "challenge/duel/")
    asked = f"{told.url}fights/{fighting.challenge(told).code}/"
    twice("Arn", told.url, asked, drop="")
    twice("Arn", asked, "drop")
    twice("Bor", asked, "wants")
    fill(by("Bor"), asked)
    twice(MASTER, told.url, "call-off/")


def pages(twice):
    lore = Lore()
    page = lore.page(text="Идёт. [hide]тайна[/hide]")
    first = f"{page.url}history/{page.present.code}/"
    twice(MASTER, lore.url + "pages/new/", "text", title="Степь", text="Широка.")
    twice(MASTER, page.url + "edit/", "text", text="Стоит.")
    twice(MASTER, page.url + "reveal/", "version", audience="masters", to="Arn")
    twice(MASTER, page.url, "pin")
    twice(MASTER, f"/games/{lore.game.id}/pages/", "pin")
    twice(MASTER, page.url, "delete")
    lore.edit(page, text="Стоит.")
    twice(MASTER, first, "version")
    lore.to_bin(delete=page.code)
    twice(MASTER, lore.url + "pages/bin/", "bring_back")


def deadlines(twice):
    game = timed.campaign()
    g, day = f"/games/{game.id}/", (timezone.now() + timedelta(days=2)).date().isoformat()
    twice(MASTER, g + "pace/", "pace", deadline="3 дня")
    twice("Arn", g + "pace/", "away", last=day)
    twice("Arn", g + "pace/", "plans")
    twice(MASTER, g + "0/", "extend", extend="1d")
    game.pace(closes_early=True)
    twice("Arn", g + "0/", "wait")
    game.away("Bor", days=2)
    twice("Bor", g + "pace/", "back")
    Clock.objects.update(lapses=3, deadline_at=None)
    twice(MASTER, g + "0/", "extend")

    game = timed.battle()
    table = f"/games/{game.id}/0/"
    opened(by("Orc"), table + "?ahead", "who").send(choice='{"do":"wait"}')
    twice("Orc", table, "withdraw")
    game.pace(is_on_forum=True)
    Clock.objects.update(is_overdue=True)
    opened(by("Arn"), table, "who").send(choice='{"do":"wait"}')
    twice(MASTER, table, "accept")


def characters(twice):
    game, face = people.noir(players="Arn Bor"), ("face.png", picture().read())
    at, arn = f"/games/{game.id}/", people.url(game, "Arn")
    twice(MASTER, "/new/story/", "start")
    twice(MASTER, at + "characters/", "kind", name="Коп")
    twice(MASTER, at + "questionnaire/", "title", title="Рост")
    twice(MASTER, at + "questionnaire/", "up")
    twice("Arn", at + "names/?of=Arn", gender="male")
    twice(MASTER, f"{at}questionnaire/{people.key(game, 'Облик')}/", title="Рост")
    twice(MASTER, people.url(game, "Barman"), "delete")
    twice(MASTER, people.url(game, "Cid"), "player")
    twice("Arn", arn + "edit/", biography="Курит.")
    twice("Arn", arn + "portraits/", "label", portrait=face)
    people.portrait(game, "Arn")
    twice("Arn", arn + "portraits/", "remove")
    people.answer(game, "Arn", by="Arn", Облик="Шрам")
    twice(MASTER, arn, "approve")
    change = f"{at}ledger/?for={people.character(game, 'Arn').code}"
    twice(MASTER, change, counter="Опыт", amount="1")
    fill(by(MASTER), change, counter="Опыт", amount="1")
    twice(MASTER, arn, "strike_out")
    twice("Arn", at + "characters/", "another-character")
    sheet = applications.begin(story("").viewer().roster.links()["story"], account("Arn"))
    twice("Arn", f"/sheets/{sheet}/", "copy")


def worlds(twice):
    game = story("Arn")
    shared, scene = Shared(game), Told(game, "Arn")
    twice(MASTER, "/new/world/", title="Север")
    twice(MASTER, shared.url + "settings/", "title", description="Снег.")
    twice(MASTER, shared.url + "settings/", "take_out")
    for button in ("invite", "remove", "hand_over"):
        twice(MASTER, shared.url + "masters/", button)
    by(MASTER).post(shared.url + "masters/", {"hand_over": account(SECOND).pk})
    for who, button in ((MASTER, "recall"), (SECOND, "take_over"), (SECOND, "decline")):
        twice(who, shared.url + "masters/", button)
    twice("Вера", f"/world-invitations/{shared.world.invitations.create().code}/", "accept")
    twice(MASTER, f"/games/{game.id}/world/", "shown")
    twice(MASTER, f"/games/{game.id}/world/", "show", show=scene.code)
    twice(MASTER, f"/games/{game.id}/world/", "move", world="")
    twice(MASTER, shared.url + "delete/", title="Заречье")


def moving_in(twice, forum):
    forum.post(forum.topic("Трактир"), "Вера", "Вхожу.")
    moved = Moving(forum)
    twice(MASTER, f"/worlds/{moved.world.pk}/forums/", address=f"http://forum.test:{forum.port}")
    forum.user("Админ", password="пароль")
    twice(MASTER, moved.url, "sign_in", forum_login="Админ", forum_password="пароль")
    twice(MASTER, moved.url, "refresh")
    twice(MASTER, moved.url, "run", {"to-1": "new"})
    twice(MASTER, moved.start("new").url, "stop")
    twice(MASTER, moved.work().url, "forget")
    twice(MASTER, moved.url + "authors/", "renew_all")
    twice(Client(), moved.link("Вера"), typed=SIGN_UP)
    forum.post(forum.topic("Подвал"), "Вера", "Спускаюсь.")
    twice(MASTER, moved.sign_in().bring().url, "open_section")


def test_every_form_that_is_sent_twice_applies_once(twice, tmp_path, forum):
    parts = (
        lambda twice: moving_in(twice, forum),
        a_new_site,
        the_demo,
        accounts,
        channels,
        library,
        new_games,
        duels,
        a_race,
        a_battle,
        lambda twice: a_closed_forum(twice, forum),
        asked_rolls,
        newcomers,
        story_scenes,
        characters,
        pages,
        fights,
        deadlines,
        turns,
        worlds,
    )
    for part in (*parts, lambda twice: archives(twice, tmp_path)):
        with undone():
            part(twice)
    forms = {
        f"{name}:{number}"
        for name, text in TEMPLATES.items()
        for number, line in enumerate(text.splitlines(), 1)
        if "{% form_tokens %}" in line
    }
    assert forms - twice.sent == set()
    # Several pages share a form's opening. The two left out have no key: see the next test.
    closing = {name for name, text in TEMPLATES.items() if "</form>" in text}
    searches = {"moderation/list.html", "characters/names.html", "search/search.html"}  # By GET.
    assert closing - twice.pages - searches == {"mail/unsubscribe.html", "sent_before.html"}


def test_no_form_that_posts_is_without_a_key():
    openings = {
        (
            Path(name).name,
            bool(re.match(r"\s*(\{% if action %\})?\{% (form_tokens|include \"reports/which)", after)),
        )
        for name, text in TEMPLATES.items()
        for after in re.split(r'<form[^>]*method="post"[^>]*>', text)[1:]
    }
    # A mail service posts the first with no page. The second draws a key of its own.
    assert {name for name, has_key in openings if not has_key} == {"unsubscribe.html", "sent_before.html"}
