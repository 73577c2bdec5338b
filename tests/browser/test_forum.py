"""A master whose players stay on their forum runs whole games by paste, confirm and copy."""

import os
from html import escape
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.desk.forum import tag

POST = """
<div class="post" id="p{number}"><h3><span><a class="sharelink">Поделиться</a><strong>{number}</strong>
<a class="permalink">2026-03-12 21:14:{number:02}</a></span></h3><div class="container">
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
        self.go_to(0)

    def go_to(self, place):
        self.place = place
        self.master.open(f"{self.url}{place}/forum/")

    def paste(self, posts):
        topic = self._topics.setdefault(self.place, [])
        for author, text in posts.items():
            number, text = next(self._numbers), escape(text).replace("\n", "<br>")
            topic.append(POST.format(number=number, author=author, text=text, quote=QUOTE * (number % 2)))
        self._forum.set_content(f"<h1>Гнилая гать</h1>{''.join(topic)}<p>Быстрый ответ</p>")
        self._forum.keyboard.press("ControlOrMeta+A")
        self._forum.keyboard.press("ControlOrMeta+C")
        self.page.get_by_label("Посты с форума").press("ControlOrMeta+V")
        self._read(len(posts))

    def type(self, lines):
        waiting = self.page.locator(".proposal").count()
        self.page.get_by_label("Посты с форума").fill("\n".join(lines))
        self._read(waiting + len(lines))

    def _read(self, expected):
        self._press("Разобрать")
        assert self.page.locator(".proposal").count() == expected

    def confirm(self, then=None, text=""):
        if then:
            self.page.locator("#then label", has_text=then).first.click()
        if text:
            self.master.words.fill(text)
        self._press("Подтвердить")
        assert self.page.locator(".proposal, .notice.error").all_inner_texts() == []

    def copy(self):
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            self.master.press("Скопировать")
        return self.page.evaluate("navigator.clipboard.readText()")

    def _press(self, button):
        with self.page.expect_navigation():
            self.master.press(button)

    def look(self, name):
        if folder := os.environ.get("VATAGA_PICTURES"):
            self.page.screenshot(path=Path(folder) / f"forum-{name}.png", full_page=True, scale="css")


@pytest.fixture
def desk_of(visitor, site):
    def start(game):
        permissions = ["clipboard-read", "clipboard-write"]
        master = visitor(site, storage_state=site.signed_in, permissions=permissions, **DESKTOP)
        made = site.call(site.token, "/games", game)[1]
        desk = Desk(master, made["url"])
        desk.state = lambda: site.call(site.token, f"/games/{made['id']}")[1]["state"]
        return desk

    return start


@pytest.mark.thorough
def test_an_election_and_three_turns_of_two_groups(desk_of):
    groups = {"Ясень": ("Торин", "Вера", "Илья"), "Вяз": ("Лис", "Яра")}
    sheet = {"spells": ["heal"], "health": 5, "magic_attack": 50}
    desk = desk_of(
        {"kind": "campaign", "groups": {g: {"members": dict.fromkeys(m, sheet)} for g, m in groups.items()}}
    )
    desk.paste({"Сыч": "Голосую за Веру.", "vera_88": "Вера краснеет. Я за себя.", "Илья": "Мне всё равно."})
    desk.page.get_by_label("Сыч: чей пост").select_option(label="Торин")
    desk.page.get_by_text("Торин: Голосовать").wait_for()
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
    expect(desk.page.get_by_label("Ответ для форума").last).to_contain_text("правило B9")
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
        desk.confirm("Завершить ход стороны")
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
    assert "Волк бьёт. Цель: Яра." in desk.copy()
