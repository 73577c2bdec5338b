"""A form saved from an old tab applies only what was changed in it, or shows the conflict."""

import pytest

from tests.site.games import MASTER, Stored, account, campaign, campaign_file
from tests.site.notifications.telling import with_mail
from tests.site.recruitment.recruiting import by, refusal
from tests.site.web.sending import form_in, opened
from vataga.games.models import Prose
from vataga.notifications import setup
from vataga.rulesets.library.schema import read_library
from vataga.rulesets.library.web import storage
from vataga.scenes.posts import compose, display

LEGS = [{"name": name, "ways": [{"days": 5, "fight": "Засада"}]} for name in ("Лес", "Гора")]
LIBRARY = {
    "items": {"меч": {"kind": "melee"}, "щит": {"kind": "shield"}},
    "enemies": {"Волк": {"sheet": {"wields": ["меч"]}}},
    "maps": {"Луг": {"map": "....\n....", "starts": {"attackers": ["A1"], "defenders": ["D1", "D2"]}}},
    "fights": {"Засада": {"map": "Луг", "enemies": {"Волк": 2}}},
    "missions": {"Поход": {"legs": LEGS}},
}


@pytest.fixture
def tab(master):
    storage.change(master, lambda _: read_library(LIBRARY))
    client = by(MASTER)
    return lambda address: opened(client, f"/library/{address}")


def own():
    return storage.own(account(MASTER))


@pytest.mark.parametrize("in_a_game", [True, False])
def test_house_rules_from_an_old_tab_keep_three_newer_changes(tab, in_a_game):
    game = campaign()

    def page():
        return opened(by(MASTER), f"/games/{game.id}/rules/change/") if in_a_game else tab("rules/")

    def settings():
        return game.viewer().config.settings if in_a_game else own().config().settings

    old, older = page(), page()
    page().send({"rule-month": "20", "rule-fatal_misses": "3", "rule-alphabet": "cyrillic"})
    assert old.send({"rule-speed_price": "7"}).status_code == 302
    now = settings()
    assert (now.month, now.fatal_misses, now.alphabet, now.speed_price) == (20, 3, "cyrillic", 7)

    conflict = older.send({"rule-month": "25"})
    assert ("«20»" in refusal(conflict), form_in(conflict).wrong, settings()) == (True, ["rule-month"], now)
    form_in(conflict).send()
    assert (settings().month, settings().fatal_misses, settings().speed_price) == (25, 3, 7)


def test_a_set_battle_keeps_an_enemy_that_was_renamed_meanwhile(tab):
    old, recounted = tab("fights/?name=Засада"), tab("fights/?name=Засада")
    tab("enemies/?name=Волк").send(name="Волчара")
    tab("maps/?name=Луг").send(name="Поле")
    assert old.send(about="У брода").status_code == 302
    fight = own().fights["Засада"]
    assert (fight.about, fight.map, fight.enemies) == ("У брода", "Поле", {"Волчара": 2})
    count = next(name for name in recounted.values if name.startswith("enemies."))
    assert "«Волк». Эту запись переименовали или удалили. Вы ввели: «3»" in refusal(
        recounted.send({count: "3"})
    )


def test_a_tick_on_a_thing_that_was_renamed_is_not_dropped_unseen(tab):
    old = tab("enemies/?name=Волк")
    tab("items/?name=меч").send(name="клинок")
    conflict = old.send({"sheet.wields": ["меч", "щит"]})
    assert "«клинок»" in refusal(conflict)
    assert form_in(conflict).send().status_code == 422
    assert own().enemies["Волк"].sheet.wields == ("клинок",)


def test_an_entry_removed_twice_stays_removed_and_one_saved_after_that_asks(tab):
    first, second, third = (tab("items/?name=щит") for _ in range(3))
    assert [one.press("remove").status_code for one in (first, second)] == [302, 302]
    asked = third.send(about="Дубовый")
    assert ("больше нет" in refusal(asked), list(own().items)) == (True, ["меч"])
    form_in(asked).send()
    assert own().items["щит"].about == "Дубовый"


def test_two_tabs_edit_different_legs_and_a_renamed_battle_stays_in_both(tab):
    one, other = tab("missions/?name=Поход"), tab("missions/?name=Поход")
    tab("fights/?name=Засада").send(name="Налёт")
    one.send({"legs.0.text": "Темно."})
    other.send({"legs.1.text": "Круто."})
    legs = own().missions["Поход"].legs
    assert [(leg.text, leg.ways[0].fight) for leg in legs] == [("Темно.", "Налёт"), ("Круто.", "Налёт")]


def test_a_note_never_lands_on_another_leg_after_they_were_moved(tab):
    noted, pitched = tab("missions/?name=Поход"), tab("missions/?name=Поход")
    form_in(tab("missions/?name=Поход").send(rows="up:legs.1")).send()
    pitched.send(pitch="В путь!")
    assert "«Гора, Лес»" in refusal(noted.send({"legs.0.notes": "Тут леший."}))
    mission = own().missions["Поход"]
    assert (mission.pitch, [(leg.name, leg.notes) for leg in mission.legs]) == (
        "В путь!",
        [("Гора", ""), ("Лес", "")],
    )


def test_the_rules_of_creation_are_merged(tab):
    old = tab("creation/")
    tab("creation/").send(points="41")
    old.send(coins="9")
    assert (own().creation.points, own().creation.coins) == (41, 9)


def test_a_correction_changes_only_what_the_master_changed():
    file = campaign_file()
    file["groups"]["Ravens"]["members"]["Arn"] = {"wounds": ["broken_arm", "broken_arm"]}
    game = Stored(file)
    old, wounded, renamed = (opened(by(MASTER), f"/games/{game.id}/0/correct/?name=Arn") for _ in range(3))
    game.master("correct", target="Arn", set={"coins": 5, "spells": ["heal"]})
    assert old.send(health="7").status_code == 302
    assert wounded.send(wounds=["broken_arm", "concussion"]).status_code == 302
    sheet = game.viewer().scene_view(0).members[0].sheet
    assert (sheet.health, sheet.coins, sheet.spells) == (7, 5, ("heal",))
    assert sorted(sheet.wounds) == ["broken_arm", "broken_arm", "concussion"]
    game.master("correct", target="Arn", set={"name": "Arne"})
    late = renamed.send(health="1", text="Ошибся в счёте.")
    assert (late.status_code, "Ошибся в счёте." in late.text) == (409, True)


def test_an_edit_from_an_old_tab_shows_the_newer_wording_first():
    game = campaign()
    compose.talk(game.id, account("Arn"), "talk", "Первое.")
    untouched, old, new = (opened(by("Arn"), f"/games/{game.id}/posts/talk/1/") for _ in range(3))

    def text():
        return display.latest(game.viewer("Arn").thread("talk"), None).voice.text

    new.send(text="Второе.")
    untouched.send()
    conflict = old.send(text="Третье.")
    assert ("«Второе.»" in refusal(conflict), text()) == (True, "Второе.")
    form_in(conflict).send()
    assert text() == "Третье."


def test_settings_of_notices_are_merged(master):
    setup.turn_on("mail", {"host": "localhost"})
    with_mail(MASTER)
    client = by(MASTER)
    for mark, deed, one, other in (
        ("zone", "clock", {"zone": "Asia/Omsk"}, {"quiet_from": "23:00", "quiet_until": "07:00"}),
        ("shown", "topics", {"mail-move": []}, {"mail-game": []}),
    ):
        old = opened(client, "/notices/settings/", mark)
        opened(client, "/notices/settings/", mark).send(one, do=deed)
        old.send(other, do=deed)
    master.refresh_from_db()
    assert (master.zone, master.quiet_from.hour) == ("Asia/Omsk", 23)
    assert sorted(master.contacts.get().muted) == ["game", "move"]


def test_a_form_whose_time_has_passed_gives_its_text_back():
    game = campaign()
    game.do("Arn", "camp")
    game.master("close_turn", group="Ravens")
    form = opened(by(MASTER), f"/games/{game.id}/0/battle/")
    game.master("next_turn", group="Ravens")
    late = form.press("start", text="Из кустов выходят волки.")
    assert (late.status_code, "Из кустов выходят волки." in late.text) == (409, True)


def test_an_order_in_words_that_only_follows_keeps_those_words():
    game = campaign()
    game.do("Bor", "words", words="Иду за всеми")
    game.do("Cid", "words", words="Иду за всеми", text="Зеваю.")
    assert game.texts() == ["Иду за всеми", "Зеваю."]


def test_a_renamed_leg_is_no_conflict_and_a_moved_one_shows_what_would_be_lost(tab):
    old, older = tab("missions/?name=Поход"), tab("missions/?name=Поход")
    tab("missions/?name=Поход").send({"legs.0.name": "Чёрный лес", "legs.0.text": "Темно."})
    old.send({"legs.1.text": "Круто."})
    legs = [(leg.name, leg.text) for leg in own().missions["Поход"].legs]
    assert legs == [("Чёрный лес", "Темно."), ("Гора", "Круто.")]
    form_in(tab("missions/?name=Поход").send(rows="up:legs.1")).send()
    assert "пропадёт: «Круто., Темно.»" in refusal(older.send({"legs.1.notes": "Тут леший."}))


def test_a_post_goes_out_for_a_character_who_was_renamed_while_it_was_written():
    game = campaign()
    tab = opened(by("Arn"), f"/games/{game.id}/0/", "who")
    game.master("correct", target="Arn", set={"name": "Arne"})
    assert tab.send(text="Арн зевает.").status_code == 302
    game.master("correct", target="Arne", set={"name": "Arnold"})
    tab.send(text="Арн зевает.")
    assert list(Prose.objects.filter(text="Арн зевает.").values_list("speaker", flat=True)) == ["Arne"]


def test_a_post_that_is_sent_again_after_a_rename_is_not_doubled():
    game = campaign()
    tab = opened(by("Arn"), f"/games/{game.id}/0/", "who")
    tab.send_and_lose_the_answer(text="Арн зевает.")
    game.master("correct", target="Arn", set={"name": "Arne"})
    assert tab.send(text="Арн зевает.").status_code == 302
    assert Prose.objects.filter(text="Арн зевает.").count() == 1


def test_a_form_stays_with_its_character_when_another_takes_his_name():
    game = campaign(players="Eik")
    tab = opened(by(MASTER), f"/games/{game.id}/0/?as=Arn", "who")
    game.master("correct", target="Arn", set={"name": "Arne"})
    game.master("correct", target="Bor", set={"name": "Arn"})
    assert tab.send(text="Арн зевает.").status_code == 302
    assert Prose.objects.get(text="Арн зевает.").speaker == "Arne"
