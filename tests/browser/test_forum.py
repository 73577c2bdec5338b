"""A master whose players stay on their forum runs whole games by paste, confirm and copy."""

import os
from datetime import datetime
from html import escape
from itertools import count
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.site.desk.forum import FIGHT, tag

POST = """
<div class="post" id="p{number}" data-user-id="{account}">
<h3><span><a class="sharelink">Поделиться</a><strong>{number}</strong>
<a class="permalink">{at}</a></span></h3><div class="container">
<div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>{author}</a></li>
<li class="pa-posts">Сообщений: 45</li></ul></div>
<div class="post-body"><div class="post-box"><div class="post-content">{quote}<p>{text}</p>
<dl class="post-sig"><dt>Подпись автора</dt><dd><p>Бью без промаха, иду на A1</p></dd></dl></div></div></div>
<div class="post-links"><ul><li><a>Цитировать</a></li></ul></div></div></div>
"""
QUOTE = """<div class="quote-box answer-box"><cite>Сыч написал(а):</cite>
<blockquote><p>Сдаюсь.</p></blockquote></div>"""
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}


class Desk:
    """The master, with the forum's topics open in another tab. A topic is always copied whole."""

    def __init__(self, master, url):
        self.master, self.page, self.url = master, master.page, url
        self._forum, self._topics, self._numbers = master.page.context.new_page(), {}, count(1)
        self._accounts, self._zone = (
            {},
            self.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone"),
        )
        self.go_to(0)

    def go_to(self, place):
        self.place = place
        self.master.open(f"{self.url}{place}/forum/")

    def paste(self, posts, edits=()):
        """Add posts to the topic, change words in the earlier ones, and bring it all to the desk."""
        topic, waiting = self._topics.setdefault(self.place, []), self.cards.count()
        for was, now in edits:
            topic[:] = [one.replace(was, now) for one in topic]
        for author, text in posts.items():
            number, text = next(self._numbers), escape(text).replace("\n", "<br>")
            account = self._accounts.setdefault(author, len(self._accounts) + 2)
            facts = {"number": number, "author": author, "account": account, "text": text}
            at = f"{datetime.now(ZoneInfo(self._zone)):%Y-%m-%d %H:%M:%S}"
            topic.append(POST.format(**facts, at=at, quote=QUOTE * (number % 2)))
        self.bring("".join(topic), waiting + len(posts) + len(edits))

    def bring(self, html, expected):
        self._forum.set_content(f"<h1>Гнилая гать</h1>{html}<p>Быстрый ответ</p>")
        self._forum.keyboard.press("ControlOrMeta+A")
        self._forum.keyboard.press("ControlOrMeta+C")
        self.page.get_by_label("Посты с форума").press("ControlOrMeta+V")
        self._read(expected)

    def type(self, lines):
        waiting = self.cards.count()
        self.page.get_by_label("Посты с форума").fill("\n".join(lines))
        self._read(waiting + len(lines))

    def _read(self, expected):
        self.press("Разобрать")
        assert self.cards.count() == expected

    @property
    def cards(self):
        return self.page.locator(".proposal")

    def card(self, author):
        return self.cards.filter(has=self.page.locator("header b", has_text=author))

    def tap(self, *cells):
        self.page.locator(".map").scroll_into_view_if_needed()
        for cell in cells:
            self.page.mouse.click(*self.master.spot(cell))
        self.saved()

    def answer(self, author, button):
        self.card(author).get_by_role("button", name=button, exact=True).click()
        self.saved()

    def saved(self):
        expect(self.page.get_by_text("Сохранено", exact=True)).to_be_visible()

    def accept_all(self):
        """Say yes to each guess at an author, and to each suggested order."""
        while (offered := self.page.locator(".asks ~ .answers .offered")).count():
            offered.first.click()
            self.saved()

    def confirm(self, then=None, text=""):
        self.accept_all()
        if then:
            self.page.locator("#then label", has_text=then).first.click()
        if text:
            self.master.words.fill(text)
        self.press("Подтвердить")
        assert self.page.locator(".proposal, .notice.error").all_inner_texts() == []

    def copy(self):
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            self.master.press("Скопировать")
        return self.page.evaluate("navigator.clipboard.readText()")

    def press(self, button):
        with self.page.expect_navigation():
            self.master.press(button)

    def look(self, name):
        if folder := os.environ.get("VATAGA_PICTURES"):
            self.page.evaluate("scrollTo(0, 0)")
            self.page.screenshot(path=Path(folder) / f"forum-{name}.png", full_page=True, scale="css")


@pytest.fixture
def desk_of(visitor, site):
    def start(game, screen=DESKTOP):
        permissions = ["clipboard-read", "clipboard-write"]
        master = visitor(site, storage_state=site.signed_in, permissions=permissions, **screen)
        made = site.call(site.token, "/games", game)[1]
        desk = Desk(master, made["url"])
        desk.state = lambda: site.call(site.token, f"/games/{made['id']}")[1]["state"]
        return desk

    return start


def test_an_election_and_three_turns_of_two_groups(desk_of):
    groups = {"Ясень": ("Торин", "Вера", "Илья"), "Вяз": ("Лис", "Яра")}
    sheet = {"spells": ["heal"], "health": 5, "magic_attack": 50}
    desk = desk_of(
        {"kind": "campaign", "groups": {g: {"members": dict.fromkeys(m, sheet)} for g, m in groups.items()}}
    )
    desk.paste({"Сыч": "Голосую за Веру.", "vera_88": "Вера краснеет. Я за себя.", "Илья": "Мне всё равно."})
    desk.page.get_by_label("Сыч: чей пост").select_option(label="Торин")
    desk.page.get_by_text("Торин: Голосовать").wait_for()
    desk.page.get_by_label("vera_88: чей пост").select_option(label="Вера")
    desk.page.get_by_text("Вера: Голосовать").wait_for()
    desk.look("election")
    desk.confirm()
    assert "Вера" in desk.copy()
    desk.go_to(1)
    desk.paste({"Лис": "Голосую за себя.", "Яра": "За Лиса!"})
    desk.confirm()
    turns = [
        (0, {"vera_88": f"Лечу Илью {tag(12)}, идём дальше {tag(75)}"}, "торговец"),
        (1, {"Лис": f"Встаём лагерем. {tag(5)}"}, "союзник"),
        (
            0,
            {"vera_88": f"Привал. {tag(40)}", "Сыч": "Точит топор.", "Илья": "Спит."},
            "ничего не происходит",
        ),
        (1, {"Лис": "Идём дальше, выпало 65", "Яра": "Иду за всеми."}, "поселение"),
        (0, {"vera_88": f"В путь! {tag(25)}", "Сыч": "Ворчит."}, "находка"),
        (1, {"Лис": f"Идём. {tag(15)}", "Яра": "Поёт."}, "нейтральн"),
    ]
    for place, posts, encounter in turns:
        desk.go_to(place)
        desk.paste(posts)
        desk.confirm("Закрыть приём заявок")
        desk.confirm("Начать следующий ход", "Дорога вьётся дальше.")
        report = desk.copy()
        assert encounter in report
        assert (report.count("Дорога вьётся"), "Лис" in report) == (1, place == 1)
    ash, elm = desk.state()["groups"].values()
    assert [(one["leader"], one["turn"], one["day"]) for one in (ash, elm)] == [
        ("Вера", 4, 90),
        ("Лис", 4, 90),
    ]
    assert [one["misses"] for one in ash["members"].values()] == [0, 0, 1]


def test_three_rounds_of_five_against_five(desk_of):
    heroes = ("Торин", "Лис", "Яра", "Велес", "Вера")
    sheet = {"life": 40, "wields": [], "spells": ["bolt"]}
    fighters = {name: sheet | {"side": "attackers", "at": f"A{row}"} for row, name in enumerate(heroes, 1)}
    fighters["Яра"]["wields"] = ["лук"]
    fighters |= {f"Волк {row}": {"side": "defenders", "at": f"G{row}"} for row in range(1, 6)}
    items, rows = (
        {"лук": {"kind": "ranged", "hands": 2}},
        ["........", "........", "....~...", "........", "...*...."],
    )
    desk = desk_of({"kind": "battle", "items": items, "map": rows, "fighters": fighters})
    desk.paste(
        {
            "Торин": "Торин поднял щит и шагнул в воду.\nИду на D1.",
            "Лис": "3 вправо",
            "Яра": f"Стою, стреляю в третьего волка. {tag(10)}",
            "Велес": f"Бью волка магией! {tag(20)}",
            "Вера": "Бегу на H5",
        }
    )
    desk.look("round")
    expect(desk.card("Вера")).to_contain_text("Правило B9")
    for name, cell in (("A4", "G4"), ("A5", "B5")):
        desk.page.mouse.click(*desk.master.spot(name))
        desk.page.mouse.click(*desk.master.spot(cell))
        desk.page.locator(".verdict.enter", has_text="Волк 4" if cell == "G4" else "(B5)").wait_for()
    desk.look("fixed")
    desk.confirm()
    assert "[code]" in desk.copy()
    bites = ["Волк 1: подбегаю к Торину и кусаю, 99", "Волк 2: на E2, кусаю Лиса, 1"]
    desk.type([*bites, *(f"Волк {n}: жду" for n in (3, 4, 5))])
    desk.confirm()
    desk.look("report")
    assert "Волк 3" in desk.copy()
    for roll in (30, 31):
        blows = {
            "Торин": "Бью первого волка",
            "Лис": "Рублю волка 2",
            "Яра": "Выстрел в волка 3",
            "Велес": "Магией бью волка 4",
        }
        desk.paste({name: f"{blow} {tag(roll)}" for name, blow in blows.items()} | {"Вера": "Жду."})
        desk.confirm()
        desk.confirm("Завершить ход защищающихся")
        report = desk.copy()
        assert (str(roll) in report, str(roll - 1) in report.replace("30/40", "")) == (True, False)
    state = desk.state()
    assert (state["round"], [one["health"] for one in state["fighters"].values()]) == (
        4,
        [40, 30, 40, 40, 40, 0, 0, 5, 5, 20],
    )


def test_a_duel_before_an_arbiter(desk_of):
    skills = {"прямой выпад": {"power": 6}, "веер": {"power": 7}}
    desk = desk_of(
        {
            "kind": "duel",
            "fighters": {name: {"wants": "arbiter", "skills": skills} for name in ("Ратша", "Сайна")},
        }
    )
    desk.paste(
        {
            "Ратша": f"Качнулся вбок и повёл клинком снизу.\nАтака, выпад: {tag(9, 10)}",
            "Сайна": f"Парирую. {tag(5, 10)}",
        }
    )
    desk.look("duel")
    desk.confirm("как предложено", "Клинок достаёт плечо.")
    assert "Клинок достаёт плечо." in desk.copy()
    desk.paste(
        {"Ратша": f"Бью снова. {tag(4, 10)}", "Сайна": f"Принимаю удар и бью в ответ веером. {tag(10, 10)}"}
    )
    desk.confirm("без ранений")
    desk.paste({"Ратша": "Принимаю."})
    desk.type(["Арбитр: Ратша получает тяжёлую рану и падает"])
    desk.confirm()
    assert "Сайна" in desk.copy().splitlines()[-1]
    state = desk.state()
    assert (state["winner"], [one["wounds"] for one in state["fighters"].values()]) == (
        "Сайна",
        [["heavy"], ["medium"]],
    )


def test_proposed_orders_lead_back_to_the_desk(desk_of):
    fighters = {"Волк": {"side": "attackers", "at": "A1"}, "Яра": {"side": "defenders", "at": "B1"}}
    desk = desk_of({"kind": "battle", "map": ["..."], "fighters": fighters})
    desk.master.follow("Предложить заявки")
    desk.master.press("Отдать заявки")
    assert "Волк бьёт Яру." in desk.copy()


FORD = {
    "kind": "battle",
    "items": {"лук": {"kind": "ranged", "hands": 2}},
    "map": ["........", "........", "..#.....", "........", "*......."],
    "fighters": {
        "Торин": {"side": "attackers", "at": "E4", "life": 50},
        "Яра": {"side": "attackers", "at": "A2", "life": 50, "wields": ["лук"]},
        "Лис": {"side": "attackers", "at": "A5", "life": 50},
        "Велес": {"side": "attackers", "at": "B1", "life": 50},
        "Упырь 1": {"side": "defenders", "at": "H2", "life": 50},
        "Упырь 2": {"side": "defenders", "at": "H5", "life": 50},
    },
}


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_the_manual_s_steps_with_corrections_in_between(desk_of, screen):
    desk = desk_of(FORD, DESKTOP if screen == "desktop" else {})
    page = desk.page
    desk.look(f"{screen}-empty")
    with page.expect_navigation():
        page.locator("[name=side]", has_text="Атакующие").click()
    desk.paste(
        {
            "Сыч": "Торин поднял щит и шагнул в воду.\nЗаявка: иду на G4",
            "Яра": f"Яра долго щурилась на тот берег, а потом выстрелила в первого упыря. {tag(10)}",
            "Лис": "Заявка: бегу на H1",
            "Велес": "Заявка: жду",
            "Зевака": "Отличная игра, читаю!",
        }
    )
    desk.look(f"{screen}-pasted")
    desk.answer("Сыч", "Это Торин")
    desk.answer("Яра", "Принять заявку")
    desk.answer("Зевака", "Не вносить")
    desk.tap("G4", "F5")
    desk.card("Велес").get_by_text("Изменить").click()
    desk.card("Велес").get_by_label("Заявка словами").press_sequentially("иду на C1", delay=60)
    desk.master.words.fill("Над гатью встаёт туман.")
    desk.saved()

    def assert_all_is_kept():
        expect(desk.card("Сыч").locator(".verdict.enter")).to_contain_text("Торин: Идти (F5)")
        expect(desk.card("Яра").locator(".verdict.enter")).to_contain_text("Упырь 1")
        expect(desk.card("Велес").locator(".verdict.enter")).to_contain_text("(C1)")
        expect(desk.card("Зевака").locator(".verdict")).to_contain_text("В игру не войдёт")
        expect(desk.master.words).to_have_value("Над гатью встаёт туман.")

    desk.type(["Упырь 1: прикрывает вожака в кустах, бегу на A1", "Упырь 2: жду"])
    assert_all_is_kept()
    desk.press("phpBB")
    page.reload()
    desk.master.open("/")
    page.go_back()
    assert_all_is_kept()
    desk.look(f"{screen}-corrected")
    desk.press("Подтвердить")
    assert [one["at"] for one in desk.state()["fighters"].values()][:4] == ["F5", "A2", "A5", "C1"]
    desk.look(f"{screen}-reply")

    desk.paste({"Лис": "Заявка: жду"})
    desk.press("Подтвердить")
    expect(desk.cards).to_have_count(1)
    desk.card("Упырь 1").get_by_label("Заявка словами").fill("жду")
    desk.saved()
    desk.confirm()
    report = desk.copy()
    assert ("туман" in report, "кустах" in report, "Лис" in report) == (True, False, True)
    desk.master.press("Скопировать ответ")
    desk.saved()
    assert "Лис (пост № 3), к сожалению" in page.evaluate("navigator.clipboard.readText()")
    expect(page.locator(".replies")).to_have_count(0)

    desk.paste({}, edits=[("иду на G4", "иду на E5")])
    desk.master.words.fill("Второй раунд.")
    desk.press("Что изменится, если переиграть")
    expect(page.locator("#forecast")).to_contain_text("E5")
    desk.look(f"{screen}-replay")
    desk.press("Переиграть с новой заявкой")
    expect(desk.master.words).to_have_value("Второй раунд.")
    assert (desk.state()["fighters"]["Торин"]["at"], desk.state()["round"]) == ("E5", 2)


def test_what_is_decided_with_no_connection_is_stored_when_it_returns(desk_of, visitor, site):
    desk = desk_of(FORD)
    desk.paste({"Торин": "Заявка: иду на G4", "Зевака": "Читаю!"})
    page, address = desk.page, desk.page.url
    page.route(
        "**/forum/", lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    page.mouse.click(*desk.master.spot("F5"))
    desk.card("Зевака").get_by_role("button", name="Не вносить", exact=True).click()
    desk.master.words.fill("Туман.")
    expect(page.get_by_text("Нет связи")).to_be_visible()
    page.reload()
    expect(desk.master.words).to_have_value("Туман.")
    page.unroute("**/forum/")
    desk.saved()

    phone = visitor(site, storage_state=site.signed_in, java_script_enabled=False)
    phone.page.goto(address)
    expect(phone.page.locator(".verdict")).to_contain_text(["Идти (F5)", "В игру не войдёт"])
    expect(phone.words).to_have_value("Туман.")
    phone.page.get_by_label("Куда идти").first.fill("F4")
    phone.press("XenForo")
    phone.press("Подтвердить")
    assert desk.state()["fighters"]["Торин"]["at"] == "F4"


def test_confirming_with_no_connection_leaves_the_desk_open_and_says_so(desk_of):
    desk = desk_of(FORD)
    desk.paste({"Торин": "Заявка: иду на G4"})
    page = desk.page
    page.context.set_offline(True)
    desk.master.words.fill("Туман.")
    page.get_by_role("button", name="Подтвердить").click()
    expect(page.get_by_role("alert")).to_contain_text("ничего не отправлено")
    expect(desk.master.words).to_have_value("Туман.")
    page.context.set_offline(False)
    desk.saved()
    desk.confirm()
    assert desk.state()["fighters"]["Торин"]["at"] == "G4"


def test_the_desk_of_a_site_on_this_computer_works_with_no_network(desk_of):
    desk = desk_of(FORD)
    desk.paste({"Торин": "Заявка: иду на G4"})
    desk.page.evaluate("Object.defineProperty(navigator, 'onLine', { value: false })")
    desk.page.get_by_role("button", name="Подтвердить").click()
    expect(desk.cards).to_have_count(0)
    assert desk.state()["fighters"]["Торин"]["at"] == "G4"


def test_an_order_that_a_style_strikes_out_is_withdrawn(desk_of):
    desk = desk_of(FIGHT)
    text = '<span class="gone">Иду на B2</span><br>'
    text += '<i style="text-decoration-line: line-through">Жду</i><br>Иду на C2'
    one = POST.format(number=1, account=2, author="Брумгар", at="", quote="", text=text)
    desk.bring(f"<style>.gone {{ text-decoration: line-through }}</style>{one}", 1)
    expect(desk.cards.locator(".pasted")).to_contain_text("[s]Иду на B2[/s]")
    expect(desk.cards.locator(".verdict")).to_contain_text("C2")
    expect(desk.cards.locator(".status")).to_have_text("Войдёт в игру")
