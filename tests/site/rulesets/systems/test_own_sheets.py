"""Sheets under a master's own system: in the library, a campaign and a story."""

from urllib.parse import quote

from tests.site.fights import fighting
from tests.site.games import MASTER, account
from tests.site.recruitment.recruiting import by
from tests.site.rulesets.systems import own
from tests.site.rulesets.systems.own import said
from tests.site.web.browsing import Form, fill
from vataga.games.loading import load_game
from vataga.rulesets.campaign.web.hero_form import HeroForm
from vataga.rulesets.library.schema import read_library
from vataga.rulesets.library.web import storage
from vataga.rulesets.library.web.fight_hooks import store_library


def keep(library=own.LIBRARY):
    storage.change(account(MASTER), lambda _old: read_library(library))


def witch(game):
    return game.viewer().scene_view(0).members[0].sheet


def test_a_librarys_hero_has_the_systems_stats_within_their_bounds():
    keep()
    form = Form(by(MASTER).get("/library/heroes/"))
    assert "sheet.strength" not in form.values
    refused = form.send({"name": "Бран", "sheet.stats.might": "12"})
    assert Form(refused).wrong == ["sheet.stats.might"]
    assert Form(refused).send({"sheet.stats.might": "-2", "sheet.spent.mana": "1"}).status_code == 302
    sheet = storage.own(account(MASTER)).heroes["Бран"].sheet
    assert (sheet.numbers["armour"], sheet.spent) == (8, {"mana": 1})


def test_points_are_spent_at_the_systems_prices():
    game = own.campaign(points=5)
    page = by("Ведьма").get(f"/games/{game.id}/0/sheet/", {"name": "Ведьма"})
    assert "+1 за 2 очка" in said(page)
    form = Form(page)
    inputs = {name.split("/")[-1]: name for name in form.values if ":points/" in name}
    assert set(inputs) == {"life", "might", "mana"}
    assert "Броня: 13 → 15" in said(form.send({inputs["might"]: "4"}, preview=""))
    assert form.send({inputs["might"]: "4"}).status_code == 302
    assert (witch(game).numbers["might"], witch(game).points) == (5, 1)


def test_an_application_buys_the_systems_stats():
    form = HeroForm(load_game(own.campaign().id), 0)
    sheet = form.joining_move(form.read({"name": "Бран", "points": {"might": "6"}}))["sheet"]
    assert sheet["stats"] == {"might": 4, "armour": 14, "mana": 6}


def test_the_master_corrects_own_stats_and_resources():
    game = own.campaign()
    page = by(MASTER).get(f"/games/{game.id}/0/correct/", {"name": "Ведьма"})
    assert "Сила" not in said(page)
    typed = {f"stats-{b'might'.hex()}": "5", f"spent-{b'mana'.hex()}": "2"}
    assert Form(page).send(typed).status_code == 302
    assert (witch(game).numbers["armour"], witch(game).spent, witch(game).skills) == (15, {"mana": 2}, {})


def test_a_questionnaire_is_asked_and_read_by_the_systems_names():
    keep()
    blank = said(by(MASTER).get("/library/papers/"))
    assert "Мощь +1 за 2 очка" in blank
    assert "Сила" not in blank
    pasted = "Имя: Бран\nМощь: -2\nМана: 3/8\nБроня: 17\nЖизни: 30\nСила: 4"
    page = fill(by(MASTER), "/library/heroes/paste/", pasted=pasted, start="")
    assert "Сила: 4" in said(page)
    assert "мана 3/8" in said(page).lower().replace("мана: 3/8", "")
    assert Form(page).send(start="").status_code == 302
    assert storage.own(account(MASTER)).heroes["Бран"].sheet.written() == {
        "life": 30,
        "stats": {"might": -2, "mana": 8, "armour": 17},
        "spent": {"mana": 5},
    }


def test_gear_that_turns_out_to_be_his_only_weapon_is_put_in_hand():
    keep()
    page = fill(by(MASTER), "/library/heroes/paste/", pasted="Имя: Бран\nСнаряжение: фляга, клевец", start="")
    assert Form(page).send(start="", **{f"new-items-{quote('клевец')}": "melee"}).status_code == 302
    sheet = storage.own(account(MASTER)).heroes["Бран"].sheet.written()
    assert (sheet["wields"], sheet["carries"]) == (["клевец"], ["фляга"])


def test_a_table_of_sheets_is_read_by_them_too():
    keep()
    table = "Имя\tМощь\tМана\nБран\t2\t7\nОла\t4\t1"
    assert Form(fill(by(MASTER), "/library/heroes/paste/", pasted=table, start="")).send(start="").url
    heroes = storage.own(account(MASTER)).heroes
    assert [heroes[name].sheet.numbers["armour"] for name in ("Бран", "Ола")] == [12, 14]


def story():
    keep()
    return fighting.scene()


def test_a_storys_sheet_is_made_by_points_and_approved():
    told = story()
    address = fighting.sheet_page(told.game, "Arn")
    sent = fill(by("Arn"), f"{address}make/", {"points.might": "4"})
    assert sent.status_code == 302
    review = by(MASTER).get(address)
    assert "Мощь 1 → 3" in said(review)
    assert Form(review).send(approve="").status_code == 302
    assert fighting.sheet(told.game, "Arn")["stats"] == {"might": 3, "armour": 13, "mana": 6}


def test_a_derived_stat_follows_a_change_of_a_storys_sheet():
    told = story()
    address = fighting.sheet_page(told.game, "Arn")
    assert fill(by(MASTER), f"{address}change/", {"sheet.stats.might": "5"}).status_code == 302
    assert fighting.sheet(told.game, "Arn")["stats"]["armour"] == 15


def test_a_storys_battle_returns_resources_and_own_stats():
    told = story()
    fighting.give(told.game, "Arn", spells=["огненный шар"])
    fighting.give(told.game, "Barman", life=1)
    fight = fighting.battle(told)
    fighting.give(told.game, "Arn", coins=3)
    fight.do("Arn", "cast", spell="огненный шар", target="Barman")
    fight.do("Barman", "wait")
    fight.do("Barman", "wound", roll=1)
    arn, barman = (fighting.sheet(told.game, name) for name in ("Arn", "Barman"))
    assert (arn["spent"], arn["coins"]) == ({"mana": 4}, 3)
    assert (barman["wounds"], barman["stats"]) == (["шрам"], {"might": 0, "armour": 10, "mana": 6})
    page = by(MASTER).get(fighting.sheet_page(told.game, "Arn"))
    assert "Мана 2/6" in said(page)
    Form(page).send(rest="")
    assert "spent" not in fighting.sheet(told.game, "Arn")


def test_a_storys_sheet_opens_after_its_system_has_lost_a_stat():
    told = story()
    fighting.give(told.game, "Arn", spent={"mana": 2}, wounds=["шрам"])
    store_library(load_game(told.game.id), account(MASTER), read_library({}))
    assert "Сила" in said(by("Arn").get(fighting.sheet_page(told.game, "Arn")))
    fighting.battle(told)


def test_a_roll_in_a_post_names_the_systems_stats():
    told = story()
    told.post("Arn", "[roll]d2 * 0 + Мощь * 1000 + armour[/roll]")
    assert "1011" in said(by("Arn").get(told.url))
