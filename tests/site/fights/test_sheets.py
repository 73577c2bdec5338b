"""Combat sheets in a story: who changes them, and who sees it."""

from random import Random

from tests.site.fights import fighting
from tests.site.fights.fighting import duel, give, scene, sheet, sheet_page, with_fights, won_battle
from tests.site.games import MASTER, account
from tests.site.recruitment.recruiting import by
from tests.site.web.browsing import Form, fill
from vataga.fights.hooks import FightHooks
from vataga.games.loading import load_game
from vataga.games.models import Notice
from vataga.rulesets.common.files.sheets import Sheet
from vataga.rulesets.library import edits
from vataga.rulesets.library.starter import starter_set
from vataga.rulesets.library.web import storage
from vataga.scenes.dice.shown import as_data


def test_a_player_makes_his_sheet_by_the_points_and_it_counts_once_approved():
    game = with_fights()
    page = sheet_page(game, "Arn")
    assert fill(by("Arn"), page + "make/", {"race": "орк", "points.strength": "16"}).status_code == 422
    assert fill(by("Arn"), page + "make/", {"race": "орк", "points.strength": "15"}).status_code == 302
    assert sheet(game, "Arn")["strength"] == 10
    assert page in by(MASTER).get("/").text

    assert fill(by("Arn"), page, approve="").status_code == 422
    fill(by(MASTER), page, remark="Зачем так много?")
    assert "Зачем так много?" in by("Arn").get(page).text
    assert Form(by("Arn").get(page + "make/")).values["points.strength"] == ["15"]
    fill(by("Arn"), page + "make/", {"points.strength": "5"})
    read = by(MASTER).get(page)
    assert "Сила 10 → 20" in read.text
    Form(read).send(approve="")
    assert sheet(game, "Arn")["strength"] == 20
    assert by("Arn").get(page + "make/").url == page


def test_the_master_approves_only_what_he_has_read():
    game = with_fights()
    page = sheet_page(game, "Arn", "duel")
    fill(by("Arn"), page + "change/", {"skills.0.name": "выпад", "skills.0.power": "3"})
    read = Form(by(MASTER).get(page))
    fill(by("Arn"), page + "change/", {"skills.0.power": "30"})
    assert read.send(approve="").status_code == 422
    assert sheet(game, "Arn", "duel")["skills"] == {}


def test_an_approval_keeps_what_a_fight_has_done_meanwhile():
    told = scene()
    give(told.game, "Arn", **fighting.STRONG)
    fill(by("Arn"), (page := sheet_page(told.game, "Arn")) + "change/", {"sheet.mind": "12"})
    won_battle(told)
    fill(by(MASTER), page, approve="")
    assert [sheet(told.game, "Arn")[key] for key in ("mind", "health", "points")] == [12, 20, 5]


def test_points_are_spent_by_the_rules_with_no_approval_and_the_master_is_told():
    game = with_fights()
    give(game, "Arn", points=5)
    page = sheet_page(game, "Arn")
    assert fill(by("Arn"), page + "spend/", {"points.life": "6"}).status_code == 422
    fill(by("Arn"), page + "spend/", {"points.life": "5"})
    assert (sheet(game, "Arn")["life"], sheet(game, "Arn")["points"]) == (30, 0)
    assert Notice.objects.get(person=account(MASTER), kind="combat_spent").path == page
    assert "20 → 30" in by(MASTER).get(page).text


def test_a_sheet_is_closed_to_all_but_its_player_and_the_masters():
    game = with_fights().open_up()
    for name, whose in (("Bor", "Arn"), ("Прохожий", "Arn"), ("Arn", "Barman")):
        for page in ("", "change/", "make/"):
            assert by(name).get(sheet_page(game, whose) + page).status_code == 404
            assert by(name).post(sheet_page(game, whose) + page, {"rest": ""}).status_code == 404


def test_the_master_fills_an_npcs_sheet_from_the_library_and_an_old_tab_undoes_no_fight():
    told = scene()
    page = sheet_page(told.game, "Barman") + "change/"
    Form(fill(by(MASTER), page, pick="Волк")).send()
    assert sheet(told.game, "Barman")["speed"] == starter_set("ru").library.enemies["Волк"].sheet.speed

    give(told.game, "Barman", life=20)
    give(told.game, "Arn", **fighting.STRONG)
    old = Form(by(MASTER).get(sheet_page(told.game, "Arn") + "change/"))
    won_battle(told)
    after = sheet(told.game, "Arn")
    old.send({"sheet.mind": "11"})
    assert sheet(told.game, "Arn") == after | {"mind": 11}
    assert after["points"] == 5


def test_a_story_keeps_its_own_library_and_a_player_is_offered_nothing_reserved():
    game = with_fights()
    relic = {"kind": "worn", "reserved": True}
    storage.change(
        account(MASTER), lambda _: edits.put(starter_set("ru").library, "items", None, "реликвия", relic)
    )
    give(game, "Arn", mind=11)
    page = sheet_page(game, "Arn") + "change/"
    assert "реликвия" not in by(MASTER).get(page).text
    fill(by(MASTER), f"/games/{game.id}/fights/rules/", bring="")
    assert "реликвия" in by(MASTER).get(page).text
    assert "реликвия" not in by("Arn").get(page).text
    assert fill(by("Arn"), page, {"sheet.wears": "реликвия"}).status_code == 422


def test_any_merge_of_battle_sheets_is_a_sheet():
    hooks, random, config = FightHooks.of("battle"), Random(19), starter_set("ru").library.config()
    usual = hooks.usual_sheet(load_game(with_fights().id))
    held = [name for name, item in config.items.items() if item.is_for_hands]

    def any_sheet():
        life = random.randint(1, 40)
        return usual | {
            "life": life,
            "health": random.randint(-5, life),
            "strength": random.randint(0, 20),
            "points": random.choice([0, 5]),
            "skills": random.choice([{}, {"взлом": 5}]),
            "wields": random.sample(held, random.randint(0, 1)),
            "carries": random.choices(held, k=random.randint(0, 2)),
        }

    for _ in range(300):
        now, before, after = any_sheet(), any_sheet(), any_sheet()
        Sheet.read(hooks.merged(now, before, after), config)
        assert hooks.merged(now, before, before) == now


def test_a_roll_in_a_post_can_name_a_number_of_the_battle_sheet():
    told = scene()
    give(told.game, "Arn", agility=17)
    told.post("Arn", "[roll]0 * 1d6 + Ловкость[/roll]")
    assert as_data(told.posts("Bor")[-1].voice.rolls)[0]["total"] == 17


def test_a_sheet_says_that_a_running_fight_does_not_take_its_changes():
    told = scene()
    fight = fighting.battle(told)

    def warns(name, kind="battle"):
        return "со следующего боя" in by(MASTER).get(sheet_page(told.game, name, kind)).text

    assert (warns("Arn"), warns("Arn", "duel"), warns("Bor")) == (True, False, False)
    fight.call_off()
    assert not warns("Arn")


def test_a_fallen_characters_health_is_shown_as_nothing_and_never_as_less():
    told = scene()
    won_battle(told)
    assert sheet(told.game, "Barman")["health"] < 0
    page = by(MASTER).get(sheet_page(told.game, "Barman")).text
    assert ("Здоровье 0 из 20" in page, "Здоровье 20 → 0" in page) == (True, True)
    assert "здоровье 0 из 20" in by(MASTER).get(told.url + "battle/").text


def test_a_sheets_log_names_a_duel_and_counts_its_wounds():
    told = scene()
    fight = duel(told)
    for _each in range(2):
        fight.do("Arn", "hurt", wound="light")
    fight.do("Arn", "yield")
    page = by("Arn").get(sheet_page(told.game, "Arn", "duel")).text
    assert ("Поединок: " in page, "(нет) → слабое ранение ×2." in page) == (True, True)
