"""Writing is the default, an action is added to a post, and few actions are in view."""

import html
import json
import re

import pytest

from tests.paths import ROOT
from tests.site.gameplay.test_move_form import CAMPAIGN, CLOSED, DUEL, ELECTED, MELEE, POSITIONS
from tests.site.web.forms import MoveForm, seated, signed_in, started
from vataga.scenes.submit import submit
from vataga.scenes.viewer import get_viewer

FIGHT = """kind: battle
map: [".....", ".....", "....*"]
fighters:
  Торин: {side: attackers, at: A1, strength: 9, melee_attack: 30}
  Лиэль: {side: attackers, at: A3}
  Орк: {side: defenders, at: C1, life: 9}
  Тень: {side: defenders, at: E3}
"""


class Seat:
    """One person at the scene's page, with no scripts."""

    def __init__(self, master, setup, moves=(), player=None, party="", who=""):
        self.master, self.who = master, who
        self.game = started(master, f"{setup}\nmoves: {json.dumps(moves)}")
        self.client = seated(self.game, master, player, party, who) if player else signed_in(master)
        self.url = f"/games/{self.game}/0/"

    def open(self):
        return self.client.get(self.url, {"as": self.who})

    def send(self, text, form=None, **more):
        return self.client.post(self.url, MoveForm(form or self.open()).values | {"text": text} | more)

    def read(self, text, who=None):
        sent = {"text": text, "who": self.who if who is None else who}
        return self.client.post(f"{self.url}typed-order/", sent).text.strip()

    @property
    def awaited(self):
        return get_viewer(self.game, self.master).scene_view(0).awaited

    @property
    def texts(self):
        posts = get_viewer(self.game, self.master).story(0).posts.order_by("number")
        return [post.prose.text for post in posts if post.prose and post.prose.text]


@pytest.fixture
def thorin(master, person):
    return Seat(master, FIGHT, player=person("Оля"), party="attackers", who="Торин")


def order_in(response):
    return html.unescape(re.search('name="typed" value="([^"]+)"', response.text)[1])


def test_a_post_with_no_action_is_sent_and_the_order_is_still_due(thorin):
    assert "Заявка всё ещё за вами" not in thorin.open().text
    assert thorin.send("Торин хмурится.").status_code == 302
    assert (thorin.texts, "Торин" in thorin.awaited) == (["Торин хмурится."], True)
    assert "Пост отправлен. Заявка всё ещё за вами." in thorin.open().text
    assert thorin.send(" ").context["trouble"].message == "Напишите что-нибудь или выберите действие."


@pytest.mark.parametrize("line", ["Бью орка", "Заявка: иду на B2, бью орка", "Бью орка, выпало 1"])
def test_a_typed_order_is_shown_before_it_is_played_and_then_played_once(thorin, line):
    text = f"Торин перехватывает топор.\n\n{line}"
    asked = thorin.send(text)
    assert thorin.send(text, asked).status_code == asked.status_code == 422  # A second tap plays nothing.
    assert re.search(r"есть заявка: <b>Удар → Орк[^<]*</b> · \d+%", asked.text)
    assert ("бросок не учитывается" in asked.text) == ("выпало" in line)
    assert (f"\n{text}</textarea>" in asked.text, thorin.texts, "Торин" in thorin.awaited) == (True, [], True)
    assert [thorin.send(text, asked, typed=order_in(asked)).status_code for _ in range(2)] == [302, 302]
    assert thorin.send(text, asked).status_code == 302  # As after a lost answer.
    assert (thorin.texts, "Торин" in thorin.awaited) == ([text], False)


@pytest.mark.parametrize("answer", [{"typed": ""}, {"choice": '{"do":"post"}'}])
def test_a_typed_order_can_be_left_as_words(thorin, answer):
    assert thorin.send("Бью орка", **answer).status_code == 302
    assert (thorin.texts, "Торин" in thorin.awaited) == (["Бью орка"], True)


def test_a_chosen_action_comes_before_a_typed_one(thorin):
    assert thorin.send("Бью орка", choice='{"do":"wait"}').status_code == 302
    assert "Удар → Орк" not in thorin.open().text.partition('id="play"')[2]
    assert "выжидает" in thorin.open().text


@pytest.mark.parametrize(
    "text", ["Торин вспомнил, как когда-то ударил орка.", "— Бей орка!", "[quote]Бью орка[/quote]"]
)
def test_story_speech_and_quotes_are_no_orders(thorin, text):
    assert 'name="choice"' not in thorin.read(text)
    assert thorin.send(text).status_code == 302


def test_a_stale_or_anothers_typed_order_is_refused_and_its_words_are_kept(master):
    seat = Seat(master, FIGHT, who="Торин")
    asked = seat.send("Жду")
    anothers = seat.client.get(seat.url, {"as": "Лиэль"})
    assert seat.send("Жду", anothers, typed=order_in(asked)).status_code == 422
    submit(seat.game, master, {"do": "end_phase"})
    late = seat.send("Жду", asked, typed=order_in(asked))
    assert late.context["trouble"].message.startswith("Пока вы писали")
    assert ("\nЖду</textarea>" in late.text, seat.texts) == (True, [])


def test_reading_an_order_tells_of_nobody_hidden_and_serves_only_ones_own(thorin):
    assert "Удар → Орк" in thorin.read("Бью орка")
    assert thorin.read("Бью тень").replace("тень", "пень") == thorin.read("Бью пень")
    assert [thorin.read("Жду", who) for who in ("Тень", "Некто", "Лиэль")] == [""] * 3
    assert thorin.read("Конец фазы", "") == ""


def test_two_orders_in_a_line_and_the_masters_own(master):
    seat = Seat(master, CAMPAIGN, ELECTED, who="Лиэль")
    asked = seat.send(text := "Хватит.\nЛечу себя, идём дальше")
    assert re.search("<b>Лечение → Лиэль; Идти дальше</b>", asked.text)
    assert seat.send(text, asked, typed=order_in(asked)).status_code == 302
    seat.who = ""
    asked = seat.send("Закрываю приём заявок")
    assert seat.send("Закрываю приём заявок", asked, typed=order_in(asked)).status_code == 302
    assert get_viewer(seat.game, master).scene_view(0).phase == "master"


def test_a_post_while_ordering_ahead_is_a_post(master, person):
    orc = Seat(master, FIGHT, player=person("Оля"), party="defenders", who="Орк")
    assert orc.send("Орк рычит.", orc.client.get(orc.url, {"ahead": ""})).status_code == 302
    assert orc.texts == ["Орк рычит."]


def test_a_duellists_plain_post_takes_his_turn_but_never_a_wound(master):
    ash = Seat(master, DUEL, who="Ясень")
    assert "Пост без атаки тоже тратит ваш ход." in ash.open().text
    assert (ash.send("Кружит.").status_code, ash.awaited) == (302, ("Берёза",))
    for setup, target in ((DUEL, {}), (MELEE, {"target": "Берёза"})):
        birch = Seat(master, setup, [{"who": "Ясень", "do": "attack", **target}], who="Берёза")
        assert birch.send("Молчит.").context["trouble"].message.startswith("Ответьте на атаку")
    over = Seat(master, DUEL, [{"who": "Ясень", "do": "yield"}], who="Берёза")
    assert (over.send("Уходит.").status_code, over.texts) == (302, ["Уходит."])


@pytest.mark.parametrize(("setup", "moves"), POSITIONS, ids=range(len(POSITIONS)))
def test_few_actions_are_in_view_none_is_chosen_and_none_is_lost(master, setup, moves):
    seat = Seat(master, setup, moves)
    for who in MoveForm(seat.open()).actors:
        seat.who = who
        page = seat.open()
        layout, offered = page.context["layout"], page.context["choices"]
        placed = [layout.main, layout.no_action, *layout.in_view]
        placed += [one for group in layout.menu for one in group.choices]
        assert [placed.count(one) for one in offered] == [1] * len(offered)
        assert len(layout.in_view) <= 4
        assert not {one.keys["do"] for one in layout.in_view} & {"defeat", "finish", "yield", "surrender"}
        assert not re.search('name="choice"[^>]* checked', page.text)


@pytest.mark.parametrize(
    ("setup", "moves", "who", "expected"),
    [
        (FIGHT, [], "Торин", "Удар → Орк"),
        (FIGHT, [], "Орк", None),
        (FIGHT, [], "", "Заявки всем вашим бойцам"),
        (CAMPAIGN, [], "Лис", "Голосовать за лидера"),
        (CAMPAIGN, ELECTED, "Лиэль", "Идти дальше"),
        (CAMPAIGN, ELECTED, "Торин", None),
        (CAMPAIGN, [ELECTED[0], *CLOSED[3:5], {"who": "Лис", "do": "post"}], "", "Закрыть приём заявок"),
        (CAMPAIGN, [ELECTED[0], *CLOSED[3:]], "", "Начать следующий ход"),
        (DUEL, [], "Ясень", "Атаковать"),
        (DUEL, [{"who": "Ясень", "do": "attack"}, {"who": "Берёза", "do": "accept"}], "", "Вынести решение"),
    ],
)
def test_the_main_button_is_what_the_game_waits_for(master, setup, moves, who, expected):
    main = Seat(master, setup, moves, who=who).open().context["layout"].main
    assert (main and main.title) == expected


def test_what_ends_a_race_is_set_apart(master):
    *_, last = Seat(master, CAMPAIGN, CLOSED).open().context["layout"].menu
    assert (last.is_final, [one.keys["do"] for one in last.choices]) == (True, ["finish", "defeat"])


def test_watch_and_felling_are_explained_where_they_appear(thorin):
    page = thorin.open().text
    assert re.search("Дозор: удар</b> <span[^>]*>когда враг подойдёт", page)
    assert ("свалить: " in page, page.count("«Свалить» — шанс")) == (True, 1)
    submit(thorin.game, thorin.master, {"who": "Лиэль", "do": "watch", "with": "strike"})
    assert thorin.open().text.count("Боец в дозоре ждёт") == 1
    submit(thorin.game, thorin.master, {"do": "end_phase"})
    orders = signed_in(thorin.master).get(f"{thorin.url}orders/").text
    assert ("Боец в дозоре ждёт" in orders, "«Свалить» — шанс" in orders) == (True, True)


def test_there_are_five_tabs_at_most_and_every_page_is_reached_from_them(master):
    seat = Seat(master, CAMPAIGN)
    tabs = seat.open().context["tabs"]
    assert [tab.title for tab in tabs.in_view] == ["Игра", "Чат", "Путь", "Игроки"]
    assert [tab.title for tab in tabs.menu] == ["Правила", "Разбор постов", "Журнал бросков"]
    for tab in (*tabs.in_view, *tabs.menu):
        there = seat.client.get(tab.url).context["tabs"]
        assert [one.title for one in (*there.in_view, *there.menu) if one.is_current] == [tab.title]


def test_no_button_says_undo_without_what_it_undoes():
    for catalogue in (ROOT / "src").rglob("*.po"):
        assert not re.findall('msgstr "Отмен(?:ить|а)[.…]?"', catalogue.read_text(encoding="utf-8"))
