"""One form of each kind: reloaded, with its answer lost, from an old tab, and on an older phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import vataga
from tests.browser.test_thread import ROAD, picture

DRAFT = "Это ваш несохранённый черновик."
BATTLE = """
kind: battle
map: "....\\n...."
fighters:
  Торин: {side: attackers, at: A1}
  Вера: {side: attackers, at: B2}
  Орк: {side: defenders, at: D1}
"""
# What Safari 15.0 and WebView 90 lack. FormData there takes no button.
OLDER_PHONE = """
for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"])
  delete Array.prototype[name];
delete String.prototype.at; delete Object.hasOwn; delete window.structuredClone; delete AbortSignal.timeout;
delete HTMLFormElement.prototype.requestSubmit; delete SubmitEvent.prototype.submitter;
window.FormData = class extends FormData { constructor(form) { super(form); } };
"""
TOO_NEW = r"\.at\(|\.submitter|requestSubmit|FormData\([^()]*,|findLast|structuredClone|hasOwn\("
TOO_NEW += r"|toSorted|toReversed"
TOO_NEW += r"|groupBy|randomUUID|AbortSignal\.|\(\?<[=!]|\"beforeunload\"|showModal|\.inert|checkVisibility"


def lose_the_answer(person):
    """The next form reaches the site, and nothing comes back."""

    def lose(route):
        if route.request.method != "POST" or b"preview" in (route.request.post_data_buffer or b""):
            return route.fallback()
        cookies = person.page.context.cookies()
        assert route.fetch(max_redirects=0).status < 400
        person.page.context.clear_cookies()
        person.page.context.add_cookies(cookies)
        lost.append(route.request.url)
        return route.abort()

    lost = []
    person.page.route(lambda url: not lost, lose)
    return lost


def press_and_lose_the_answer(person, button):
    address, lost = person.page.url, lose_the_answer(person)
    with person.page.expect_event("requestfailed", lambda request: request.url in lost):
        person.press(button)
    person.page.unroute_all()
    person.page.wait_for_load_state()
    person.page.context.new_page().close()  # Lets the browser's own error page settle.
    person.open(address.partition("#")[0])


def another_tab(person, visitor, site):
    return visitor(site, storage_state={"cookies": person.page.context.cookies()}).open(person.page.url)


@pytest.fixture
def thorin(master, visitor, site):
    return visitor(site).join(master.start_from_file(ROAD)[0], "Торин")


@pytest.fixture
def librarian(builder):
    one = builder().open("/library/")
    one.press("Начать со стартового набора")
    return one


def test_a_post_whose_answer_was_lost_is_one_post_after_a_reload_and_a_mended_typo(thorin):
    thorin.choose("Идти дальше")
    thorin.words.fill("Идём на сеер.")
    press_and_lose_the_answer(thorin, "Подтвердить")
    expect(thorin.words).to_have_value("Идём на сеер.")
    expect(thorin.page.locator("#trouble")).to_contain_text("пост мог дойти")
    thorin.words.fill("Идём на север.")
    thorin.send()
    expect(thorin.words).to_have_value("")
    expect(thorin.thread.locator(".prose")).to_have_text(["Идём на север."])

    thorin.confirm("Идём на север!")
    expect(thorin.thread.locator(".prose")).to_have_text(["Идём на север.", "Идём на север!"])


def test_confirm_waits_for_a_picture_and_what_is_typed_meanwhile_stays(thorin):
    held = []
    thorin.page.route("**/pictures/", lambda route: held.append(route))
    thorin.words.fill("Смотрите: ")
    with thorin.page.expect_request("**/pictures/"):
        thorin.page.get_by_label("Добавить картинку").set_input_files(picture())
    thorin.send()
    expect(thorin.page.locator("#trouble")).to_contain_text("Пост её дождётся")
    thorin.page.route("**/0/?*", lambda route: held.append(route), times=1)
    with thorin.page.expect_request(lambda request: request.method == "POST"):
        held[0].continue_()
    thorin.words.press_sequentially("И ещё")
    held[1].continue_()
    expect(thorin.thread.locator(".prose img")).to_have_count(1)
    expect(thorin.words).to_have_value(re.compile("И ещё"))


def test_a_mission_with_added_rows_outlasts_a_reload_back_a_failed_send_and_a_lost_answer(librarian):
    page = librarian.open("/library/missions/").page
    librarian.fill({"Название": "Поход", "Название этапа": "Лес", "Дней в пути": 3})
    librarian.press("Ещё этап")
    second = page.get_by_label("Этап 2", exact=True)
    librarian.fill({"Название этапа": "Гора", "Дней в пути": 9}, second)

    def is_all_there():
        expect(second.get_by_label("Название этапа")).to_have_value("Гора")
        expect(page.locator("[name='legs.0.name']")).to_have_value("Лес")

    page.reload()
    is_all_there()
    page.go_back()
    is_all_there()
    page.context.set_offline(True)
    with page.expect_event("requestfailed"):
        librarian.press("Сохранить")
    page.context.set_offline(False)
    page.context.new_page().close()
    librarian.open("/library/missions/")
    is_all_there()
    expect(page.get_by_text(DRAFT)).to_be_visible()
    press_and_lose_the_answer(librarian, "Сохранить")
    is_all_there()
    librarian.press("Сохранить")
    expect(page.locator("#missions li", has_text="Поход")).to_have_text(["Поход Лес → Гора"])
    librarian.open("/library/missions/")
    expect(page.get_by_label("Название", exact=True)).to_have_value("")


def test_an_entry_from_an_old_tab_keeps_the_newer_change_and_a_draft_can_be_discarded(
    librarian, visitor, site
):
    librarian.open("/library/items/?name=меч").fill({"В двух словах": "Старый"})
    other = another_tab(librarian, visitor, site)
    other.fill({"Сила": 3})
    other.press("Сохранить")
    librarian.page.reload()
    librarian.press("Сохранить")
    expect(librarian.page.locator("#items li").first).to_contain_text(
        re.compile(r"сила \+3.*Старый|\+3.*Старый")
    )
    librarian.open("/library/items/?name=меч").fill({"В двух словах": "Лишнее"})
    librarian.page.reload()
    librarian.press("Сбросить черновик")
    expect(librarian.page.get_by_label("В двух словах")).to_have_value("Старый")
    expect(librarian.page.get_by_text(DRAFT)).to_have_count(0)


def test_house_rules_are_kept_applied_once_and_merged(master, visitor, site):
    master.start_from_file(ROAD)
    game = master.page.url.rsplit("/", 2)[0]
    month, misses = "[name=rule-month]", "[name=rule-fatal_misses]"
    master.open(f"{game}/rules/change/").page.fill(month, "20")
    other = another_tab(master, visitor, site)
    other.page.fill(misses, "3")
    other.press("Сохранить")
    master.page.reload()
    expect(master.page.locator(month)).to_have_value("20")
    master.fill({"Причина": "Месяц короче."})
    press_and_lose_the_answer(master, "Сохранить")
    master.press("Сохранить")
    master.open(f"{game}/rules/change/")
    assert [master.page.input_value(one) for one in (month, misses)] == ["20", "3"]
    expect(master.open(f"{game}/0/").thread.get_by_text("Месяц короче.")).to_have_count(1)


def test_a_lineup_and_pasted_sheets_are_kept_and_make_one_game_each(builder):
    master = builder()
    page = master.open("/new/battle/").page
    master.fill({"Название": "У брода"})
    page.fill("[name=defenders-Волк]", "3")
    page.get_by_label("Волк 3: имя").fill("Вожак")
    page.reload()
    expect(page.locator("[data-row=Вожак] input").first).to_have_value("Вожак")
    press_and_lose_the_answer(master, "Начать игру")
    expect(page.locator("[data-row=Вожак]")).to_be_visible()
    master.press("Начать игру")
    page.wait_for_url("**/players/*")

    master.open("/new/campaign/under-way/").page.fill("[name=pasted]", "Имя: Торин\nСила: 24")
    master.press("Прочитать анкеты")
    master.fill({"Название": "С форума"})
    master.open("/").open("/new/campaign/under-way/")
    expect(page.get_by_role("heading", name="Торин")).to_be_visible()
    press_and_lose_the_answer(master, "Продолжить игру")
    expect(page.get_by_role("heading", name="Торин")).to_be_visible()
    master.fill({"Название": "С форума!"})
    master.press("Продолжить игру")
    expect(page.get_by_role("heading", name="Эта форма уже отправлена")).to_be_visible()
    expect(master.open("/").page.locator(".games [href^='/games/'] .title")).to_have_text(
        [re.compile("^У брода"), re.compile("^С форума")]
    )


def test_all_his_orders_are_kept_but_not_carried_into_another_round(master, visitor, site):
    master.start_from_file(BATTLE.replace("at:", "life: 500, at:"))  # Nobody may fall to the round's dice.
    orders = master.page.url.split("?")[0] + "orders/"
    master.open(orders).fill({"Торин: заявка": "Выжидать", "Вера: клетка": "C1"})
    master.words.fill("Идут.")
    master.open("/").page.go_back()
    master.page.reload()
    expect(master.page.get_by_label("Вера: клетка")).to_have_value("C1")
    other = another_tab(master, visitor, site)
    for _phase in range(2):
        other.open(orders).press("Предложить заявки")
        other.press("Отдать заявки")
    master.page.reload()
    expect(master.words).to_have_value("Идут.")
    expect(master.page.get_by_label("Вера: клетка")).to_have_value("")


def test_a_character_sheet_is_kept(master, visitor, site):
    (link,) = master.start_from_file("kind: campaign\ngroups: {Ясень: {muster: true}}")
    player = visitor(site).open(link)
    player.sign_up("Хранительница")
    player.press("Вступить")
    player.fill({"Имя персонажа": "Мирослава", "Сила": 5, "Биография": "Родилась в лесу."})
    player.page.reload()
    expect(player.page.get_by_label("Биография")).to_have_value("Родилась в лесу.")
    expect(player.page.locator("[id='out-points.strength']")).not_to_have_text("= 10")
    assert "колокол" not in player.page.evaluate("JSON.stringify(localStorage)")


def test_on_an_older_phone_a_preview_makes_no_move(thorin, builder):
    thorin.page.add_init_script(OLDER_PHONE)
    thorin.page.reload()
    thorin.choose("Идти дальше")
    thorin.words.fill("Пробую.")
    thorin.press("Предпросмотр")
    expect(thorin.page.locator("#preview")).to_have_text("Пробую.")
    expect(thorin.thread.locator(".prose")).to_have_count(0)
    thorin.words.press("Control+Enter")
    expect(thorin.thread.locator(".prose")).to_have_text(["Пробую."])

    master = builder()
    master.page.add_init_script(OLDER_PHONE)
    master.open("/library/").press("Начать со стартового набора")
    master.open("/library/skills/").fill({"Название": "свист"})
    master.press("Сохранить")
    master.page.once("dialog", lambda dialog: dialog.dismiss())
    with master.open("/library/skills/?name=свист").page.expect_event("dialog"):
        master.press("Удалить из библиотеки")


def test_the_scripts_use_nothing_that_an_older_phone_lacks():
    scripts = Path(vataga.__file__).parent.glob("**/static/**/*.js")
    assert [(one.name, found) for one in scripts for found in re.findall(TOO_NEW, one.read_text())] == []


def test_orders_for_the_next_round_after_a_lost_answer_are_new_orders(master):
    master.start_from_file(BATTLE.replace("}", ", life: 900}"))  # Nobody falls, whatever the dice.
    scene = master.page.url.split("?")[0]
    master.press("Защищающиеся играют сами")
    master.open(scene + "orders/").press("Предложить заявки")
    master.words.fill("Раунд один")
    press_and_lose_the_answer(master, "Отдать заявки")
    master.open(scene + "orders/").press("Предложить заявки")
    master.words.fill("Раунд два")
    master.press("Отдать заявки")
    expect(master.thread.locator(".prose")).to_have_text(["Раунд один", "Раунд два"])

    for name, text in (("Торин", "Жду."), ("Вера", "Раунд три")):
        master.open(scene).act_as(name)
        master.choose("Выжидать")
        master.words.fill(text)
        press_and_lose_the_answer(master, "Подтвердить") if name == "Вера" else master.confirm()
    expect(master.words).to_have_value("Раунд три")
    master.choose("Выжидать")
    master.confirm("Раунд три прошёл")
    expect(master.thread.locator(".prose")).to_contain_text([re.compile("Раунд три$"), "Раунд три прошёл"])


def test_a_sheet_whose_answer_was_lost_does_not_conflict_with_itself(master, visitor, site):
    (link,) = master.start_from_file("kind: campaign\ngroups: {Ясень: {muster: true}}")
    player = visitor(site).open(link)
    player.sign_up("Переписчица")
    player.press("Вступить")
    player.fill({"Имя персонажа": "Мирослава", "Биография": "Версия один"})
    press_and_lose_the_answer(player, "Сохранить")
    player.fill({"Биография": "Версия два"})
    with player.page.expect_navigation() as saved:
        player.press("Сохранить")
    assert saved.value.status == 200
    expect(player.page.get_by_label("Биография")).to_have_value("Версия два")


def test_a_post_to_a_game_that_was_just_deleted_says_so(master, thorin):
    thorin.page.route("**/pulse/**", lambda route: route.abort())
    thorin.words.fill("Есть кто?")
    master.open(master.page.url.rsplit("/", 2)[0] + "/delete/").press("Удалить игру навсегда")
    expect(master.page.get_by_text("Игра удалена.")).to_be_visible()
    thorin.send()
    expect(thorin.page.locator("#trouble")).to_contain_text("удалена")
    expect(thorin.words).to_have_value("Есть кто?")


def test_going_back_and_sending_again_makes_no_second_game_unasked(master):
    master.open("/new/story/").fill({"Название": "Туда и обратно"})
    master.press("Начать игру")
    master.page.wait_for_url("**/players/*")
    made = master.page.url.split("#")[0]
    master.page.go_back()
    master.fill({"Название": "Туда и обратно"})
    master.press("Начать игру")
    master.page.wait_for_url("**/players/*")
    assert master.page.url.split("#")[0] == made
    master.page.go_back()
    master.fill({"Название": "Туда"})
    master.press("Начать игру")
    expect(master.page.get_by_role("link", name="Открыть")).to_be_visible()
