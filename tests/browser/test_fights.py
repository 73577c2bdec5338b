"""A duel and a battle inside a story's scene, on phones."""

from playwright.sync_api import expect

STORY = "kind: story\ntitle: Дождь\ncharacters: {Марта: {}, Глеб: {}, Громила: {npc: true}}"
SET_TO_ONE = "(input) => { input.value = 1; input.dispatchEvent(new Event('change', { bubbles: true })); }"
# What a preview does whose answer comes while the form is on its way.
PREVIEW_AFTER_SENDING = """() => addEventListener("submit", ({ target }) => {
  target.append(Object.assign(document.createElement("input"), { type: "hidden", name: "late", value: "1" }));
})"""


def test_a_scene_has_a_duel_and_a_battle_and_goes_on(site, master, visitor):
    (link,) = master.start_from_file(STORY)
    game = master.page.url.split("/")[4]
    marta, gleb = visitor(site), visitor(site)
    for player, name in ((marta, "Марта"), (gleb, "Глеб")):
        player.open(link).page.get_by_role("radio", name=name).check()
        player.sign_up(f"{name} из-под дождя")
        player.press("Вступить")
        player.page.wait_for_url(f"**/games/{game}/**")
    made = site.call(
        site.token, f"/games/{game}/scenes", {"title": "Причал", "cast": ["Марта", "Глеб", "Громила"]}
    )
    scene = made[1]["url"]

    master.open(scene).follow("Бои в сценах")
    for box in master.page.get_by_role("checkbox").all():
        box.check()
    master.press("Сохранить")

    marta.open(scene).follow("Вызвать на поединок")
    marta.fill({"Кого": "Глеб"})
    marta.press("Послать вызов")
    gleb.open().follow("Марта — Глеб")
    gleb.press("Принять вызов")
    expect(gleb.whose).to_contain_text("Марта")

    expect(marta.page.get_by_role("link", name="Ваш ход")).to_be_visible(timeout=15_000)  # With no reload.
    marta.follow("Ваш ход")
    marta.choose("Сдаться")
    marta.page.on("dialog", lambda question: question.accept())
    marta.confirm()
    marta.follow("К сцене")
    expect(marta.thread).to_contain_text("Поединок окончен")

    master.open(scene).follow("Начать бой")
    master.page.locator("[name=defenders-Волк]").evaluate(SET_TO_ONE)
    master.page.evaluate(PREVIEW_AFTER_SENDING)
    master.press("Начать бой")
    expect(master.token("Громила")).to_be_visible()
    fight = master.page.url.split("/")[4]
    site.call(site.token, f"/games/{fight}/moves", {"do": "end_battle", "winner": "attackers"})
    expect(marta.thread).to_contain_text("Марта: здоровье 20 из 20, очки +5", timeout=15_000)
    master.open(scene).follow("Начать бой")
    master.page.wait_for_load_state()
    assert master.page.evaluate("Object.keys(localStorage).filter((id) => id.includes('/battle/'))") == []
    expect(master.page.locator("[name=defenders-Волк]")).not_to_have_value("1")

    marta.open(f"/games/{game}/characters/").page.locator("main").get_by_role("link", name="Марта").click()
    marta.follow("Анкета для боя")
    marta.follow("Распределить очки")
    marta.page.get_by_label("сила (10)").fill("5")
    marta.press("Сохранить")
    expect(marta.page.get_by_text("Сила 10 → 15")).to_be_visible()


RANKS = """kind: battle
title: Строй
map: |
  ....
  ....
fighters:
  Марта: {side: attackers, at: A1}
  Глеб: {side: attackers, at: A2}
  Волк: {side: defenders, at: D1}
"""


def test_a_rename_leaves_the_character_and_the_action_that_an_open_page_has(site, master):
    master.start_from_file(RANKS)
    moves = f"/games/{master.page.url.split('/')[4]}/moves"
    master.act_as("Глеб")
    master.words.fill("Стою.")
    master.choose("Выжидать")

    def rename(old, new):
        assert site.call(site.token, moves, {"do": "correct", "target": old, "set": {"name": new}})[0] == 200

    def is_ready(name):
        expect(master.page.locator(".actors [aria-current]")).to_have_text(name, timeout=15_000)
        expect(master.choices.locator("[name=choice]:checked")).to_have_value('{"do":"wait"}')

    rename("Глеб", "Глеб Рыжий")
    is_ready("Глеб Рыжий")
    address = master.page.url.split("?")[0].split("#")[0]
    master.open("/")
    rename("Глеб Рыжий", "Рыжий")
    master.open(address)
    is_ready("Рыжий")
    master.confirm()
    expect(master.thread).to_contain_text("Рыжий выжидает")


def test_an_action_that_the_game_has_overtaken_is_taken_off_and_he_is_told(site, master):
    master.start_from_file(RANKS)
    moves = f"/games/{master.page.url.split('/')[4]}/moves"
    trouble, chosen = master.page.locator("#trouble"), master.choices.locator("[name=choice]:checked")
    master.act_as("Глеб")
    master.words.fill("Иду вперёд.")

    def is_told_after(move):
        expect(chosen).to_have_count(1)
        expect(trouble).to_be_empty()
        assert site.call(site.token, moves, move)[0] == 200
        expect(trouble).to_contain_text("Выберите действие заново", timeout=15_000)
        expect(chosen).to_have_count(0)
        expect(master.words).to_have_value("Иду вперёд.")

    master.choose("Удар →")
    is_told_after({"do": "correct", "target": "Волк", "set": {"name": "Вожак"}})
    master.choose("Выжидать")
    master.tap("B2")
    is_told_after({"who": "Марта", "do": "move", "to": "B2"})
