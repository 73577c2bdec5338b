"""What pages and books say of a fight, and who stands in there."""

from datetime import timedelta

from django.utils import timezone

from tests.site.caller import Caller
from tests.site.fights import fighting
from tests.site.fights.fighting import battle, challenge, duel, give, scene, won_battle
from tests.site.games import MASTER, account
from tests.site.recruitment.recruiting import by
from tests.site.stories.telling import Told
from vataga.deadlines import absences
from vataga.fights import challenges
from vataga.gameplay.views.home import GameCard
from vataga.games.models import Game
from vataga.scenes import game_settings


def go_away(told, player, stand_in):
    now = timezone.now()
    absences.announce(told.game.id, account(player), now, now + timedelta(days=2), stand_in)


def waiting(name):
    return [card.game.pk for card in by(name).get("/").context["waiting"] if isinstance(card, GameCard)]


def test_a_stand_in_from_outside_a_battle_plays_it_until_the_player_is_back():
    told = scene()
    fight = battle(told)
    go_away(told, "Arn", "Cid")
    assert (fight.viewer("Cid").party, fight.id in waiting("Cid")) == ("attackers", True)
    assert fight.url + "#play" in by("Cid").get(told.url).text
    page = by("Cid").get(fight.url)
    assert (page.context["is_my_move"], f"/games/{fight.id}/pace/" in page.text) == (True, False)
    assert by("Arn").get(f"/games/{fight.id}/pace/").context["absences"][0].stand_in == account("Cid")
    assert Caller("Cid").post(f"/games/{fight.id}/moves", {"who": "Arn", "do": "wait"})[0] == 200
    absences.come_back(told.game.id, account("Arn"))
    assert fight.viewer("Cid").party is None


def test_a_stand_in_plays_one_side_only_and_never_in_a_scene_closed_to_him():
    told = scene()
    fight = battle(told, Arn="attackers", Bor="defenders")
    go_away(told, "Arn", "Bor")
    assert fight.viewer("Bor").characters(0) == ["Bor"]
    go_away(told, "Arn", "Cid")
    go_away(told, "Bor", "Cid")
    assert fight.viewer("Cid").characters(0) == ["Arn"]
    told.change(private=True)
    assert by("Cid").get(fight.url).status_code == 404
    assert fight.viewer().loaded.absences.stand_in_for(account("Arn")) is None


def test_the_first_page_and_the_scene_ask_the_fallen_for_his_wound_roll():
    told = scene()
    fight = won_battle(told, "Arn", "Bor")
    assert (fight.id in waiting("Bor"), fight.id in by("Arn").get("/").text) == (True, False)
    for url in ("/", told.url):
        assert "Bor: Бросьте" in by("Bor").get(url).text
    assert "Дождь · " in by("Bor").get("/").text.partition(fight.url)[2].partition("</a>")[0]
    fight.do("Bor", "wound")
    assert fight.id not in by("Bor").get("/").text


def test_a_new_name_reaches_the_title_and_outlasts_a_rewind():
    told = scene()
    fight = duel(told)
    fight.do("Arn", "attack")
    told.game.master("rename", target="Arn", name="Арн")
    page = by(MASTER).get(fight.url).text
    assert ("Автозакрытие" in page, "Новое имя: Arn → Арн." in page) == (False, True)
    fight.master("rewind", count=2)
    assert (list(fight.holders()), fight.viewer().game.title) == (["Арн", "Bor"], "Арн — Bor")
    fight.do("Арн", "yield", by="Arn")
    assert "Arn" not in told.texts()[-1]


def test_a_battle_follows_its_scenes_title():
    told = scene()
    fight = battle(told)
    told.change(title="Якорь")
    assert fight.viewer().game.title == "Якорь"


def test_the_page_of_a_rewind_says_what_the_sheets_lose():
    told = scene()
    fight = won_battle(told)
    url = f"{fight.url}overrule/{fight.story().length}/"
    page = by(MASTER).get(url).text
    assert ("Итог боя тоже отменится" in page, "куплено" in page) == (True, False)
    fighting.save(told.game, "Arn", "battle", "spend", {"points": {"mind": 4}}, by="Arn")
    assert "куплено на награду: Arn." in by(MASTER).get(url).text


def test_one_who_cannot_fight_is_told_before_he_taps():
    told = scene()
    url = challenges.page_of(told.seen(), challenge(told))
    assert "Принять вызов" in by("Bor").get(url).text
    duel(Told(told.game, "Cid Bor", private=True), "Cid", "Bor")
    page = by("Bor").get(url).text
    assert ("Принять вызов" in page, "в другом бою" in page, "Отклонить" in page) == (False, True, True)
    assert "в другом бою" not in by("Arn").get(url).text


def test_a_challenge_that_nobody_withdrew_has_lapsed():
    told = scene()
    challenge(told)
    told.set_status("finished")
    assert told.texts()[-1] == "Вызов больше не в силе: Arn — Bor."


def test_a_stopped_fight_says_what_has_stopped_it():
    told = scene()
    fight = battle(told)
    told.set_status("paused")
    for url in (fight.url, "/"):
        page = by("Arn").get(url).text
        assert ("Сцена на паузе" in page, "Игра на паузе" in page) == (True, False)
    game_settings.set_status(told.game.id, account(MASTER), Game.Status.PAUSED)
    page = by("Arn").get("/").text
    assert ("Игра на паузе" in page, "История продолжается" in page) == (True, False)
    game_settings.set_status(told.game.id, account(MASTER), Game.Status.RUNNING)
    fight.call_off()
    for url in (fight.url, f"/games/{told.game.id}/book/", f"/games/{fight.id}/book/"):
        page = by("Arn").get(url).text
        assert ("Бой отменён" in page, "Ждём" in page) == (True, False)
    assert "Бой отменён" in str(Caller("Arn").post(f"/games/{fight.id}/moves", {"who": "Arn", "do": "wait"}))


def test_a_fight_is_shown_once_on_its_scenes_page_and_told_once_in_the_book():
    told = scene()
    fight = won_battle(told)
    fight.master("rewind", count=1)
    assert by("Arn").get(told.url).text.count('class="card fight') == 1
    fight.do("Barman", "wait")
    book = by("Arn").get(f"/games/{told.game.id}/book/").text
    once = ("Начинается бой.", "Бой окончен", "очки +5")
    assert ([book.count(text) for text in once], "<s>" in book) == ([1, 1, 1], False)


def test_health_below_zero_is_shown_as_on_a_battles_page():
    told = scene()
    give(told.game, "Arn", health=-4)
    assert "Здоровье 0 из 20" in by("Arn").get(fighting.sheet_page(told.game, "Arn")).text
    assert "здоровье 0 из 20" in by(MASTER).get(told.url + "battle/").text


def test_ones_own_posts_and_moves_by_the_api_are_never_unread():
    told = scene()
    told.post("Bor")
    Caller("Arn").post(f"/games/{told.game.id}/scenes/{told.code}/posts", {"who": "Arn", "text": "Да."})
    pages = {name: by(name).get(f"/games/{told.game.id}/scenes/") for name in ("Arn", "Cid")}
    assert {name: page.context["unread_in_scenes"] for name, page in pages.items()} == {"Arn": 1, "Cid": 2}
    fight = duel(told)
    by("Arn").get(fight.url)
    Caller("Arn").post(f"/games/{fight.id}/moves", {"who": "Arn", "do": "attack", "text": "Выпад."})
    assert [card.unread for card in by("Arn").get("/").context["running"] if card.game.pk == fight.id] == [0]


def test_after_a_battle_the_master_is_led_to_his_fallen_npc_and_not_to_the_librarys_wolf():
    told = scene()
    give(told.game, "Arn", **fighting.STRONG)
    fight = battle(told, {"defenders-Волк": "1"})
    for name in ("Barman", "Волк"):
        fight.master("correct", target=name, set={"health": 0})
    card = by(MASTER).get(told.url).text
    assert ("Barman: Бросьте" in card, "Волк: Бросьте" in card) == (True, False)
    assert by(MASTER).get(fight.url).context["actor"] == "Barman"
    fight.do("Barman", "wound", by=MASTER)
    assert "Бросьте" not in by(MASTER).get(told.url).text
    assert by(MASTER).get(fight.url).context["actor"] == ""


def test_the_first_page_waits_for_the_stand_in_and_not_for_the_player_who_is_away():
    told = scene()
    battle(told, Arn="attackers", Bor="attackers", Barman="defenders")
    go_away(told, "Arn", "Bor")
    assert "Ждём игроков: Bor<" in by(MASTER).get("/").text
    assert "Ждём игроков" not in by("Bor").get("/").text
