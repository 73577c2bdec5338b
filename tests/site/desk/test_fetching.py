"""The desk fetches a topic's posts by its address."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.forums import paged, stand_in
from tests.forums.stand_in import dice, mask, quote
from tests.site.desk.following import Following
from tests.site.desk.forum import MONSTERS, ROAD, marked_up, post, typed_rolls
from tests.site.games import Stored
from vataga.desk import clippings
from vataga.forums import topics
from vataga.games import quotas
from vataga.games.models import Clipping, ForumTopic

STRIKE = f"Иду на С2, бью орка. {dice(47, sides=100)}"
AS_DRAWN = "Иду на С2, бью орка.\nИгрок кинул 1 куб с 100 гранями. Результат броска: 47"
AT = datetime(2027, 1, 1, 10, 20, 30, tzinfo=UTC)
TALE = "Брумгар долго смотрит на реку и наконец решает ждать остальных."


def test_a_round_is_fetched_and_entered(followed):
    followed.write("Сыч", f"{quote('Фёкла', 'Стреляю в орка')}<p>{STRIKE}</p>{mask('Брумгар')}")
    followed.write("Фёкла", "Заявка: жду")
    followed.follow()
    assert (followed.said, "Бой у брода" in followed.page.text) == ("2 новых поста.", True)
    assert followed.waiting == [("Сыч", STRIKE), ("Фёкла", "Заявка: жду")]
    followed.save({0: {"who": "=Брумгар"}}).paste(MONSTERS).confirm()
    assert (typed_rolls(), followed.waiting) == ([("Брумгар", 47)], [])
    assert followed.fetch().said == "Новых постов на форуме нет."


@pytest.mark.parametrize(
    "address",
    ["forum.test:{port}/viewtopic.php?id=1&p=3#p9", "http://forum.test:{port}/viewtopic.php?pid=1#p1"],
)
def test_the_address_is_kept_in_one_form(followed, forum, address):
    followed.write("Сыч", "Жду.")
    followed.follow(address.format(port=forum.port))
    assert followed.stored.address == f"http://forum.test:{forum.port}/viewtopic.php?id=1"
    assert followed.waiting == [("Сыч", "Жду.")]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("бой у брода", "не адрес"),
        ("http://inner.test:{port}/viewtopic.php?id=1", "внутренней сети"),
        ("nowhere.invalid/viewtopic.php?id=1", "не найден"),
        ("http://forum.test:{port}/rules.html", "ошибка 404"),
    ],
)
def test_a_wrong_address_is_refused_and_the_old_one_stays(followed, forum, address, cause):
    followed.write("Сыч", "Жду.")
    calls = len(followed.follow().forum.calls)
    followed.follow(address := address.format(port=forum.port))
    assert cause in followed.page.context["trouble"].message
    assert address in followed.page.text
    assert (followed.stored.address, len(forum.calls)) == (forum.address(1), calls)


def test_an_edit_takes_the_posts_place_and_its_first_roll_stands(followed, forum):
    first = followed.write("Брумгар", STRIKE)
    followed.follow()
    forum.edit(first, f"Иду на С2, бью орка. {dice(99, sides=100)}")
    followed.write("Фёкла", "Заявка: жду")
    followed.fetch().paste(MONSTERS).confirm()
    assert typed_rolls() == [("Брумгар", 47)]


def test_an_edit_that_the_forum_does_not_mark_or_that_only_strikes_out_is_seen(followed, forum):
    first = followed.write("Брумгар", "Жду.")
    followed.follow()
    forum.posts[first]["message"] = "<p><del>Жду.</del></p>"
    assert followed.fetch().waiting == [("Брумгар", "[s]Жду.[/s]")]
    assert Clipping.objects.last().first == Clipping.objects.first()


def test_a_renamed_user_is_the_same_author_and_whoever_takes_his_name_is_not(followed, forum):
    followed.write("Сыч", "Осматриваюсь.")
    followed.follow().save({0: {"who": "=Брумгар"}}).confirm()
    forum.rename("Сыч", "Филин")
    followed.write("Филин", "Заявка: жду")
    followed.write("Сыч", "Заявка: иду на B2")
    followed.write("Филин", "Заявка: иду на B1", guest=True)
    assert [row.proposal.who for row in followed.fetch().rows] == ["Брумгар", None, None]


def shown_at(hours, seconds=True):
    return f"{AT + timedelta(hours=hours):%Y-%m-%d %H:%M{':%S' * seconds}}"


@pytest.mark.parametrize(
    ("written", "pasted"),
    [
        (STRIKE, lambda: marked_up("Сыч", AS_DRAWN, 1, 2, shown_at(3))),
        (STRIKE, lambda: post("Сыч", AS_DRAWN, at=shown_at(0))),
        (STRIKE, lambda: post("Сыч", AS_DRAWN, at=shown_at(3))),
        (STRIKE, lambda: post("Сыч", AS_DRAWN, at=shown_at(0, seconds=False))),
        (f"<p>{TALE}</p>{mask('Брумгар')}", lambda: post("Брумгар", TALE, at=shown_at(-5))),
    ],
    ids=["markup", "text", "another zone", "no seconds", "a mask"],
)
@pytest.mark.parametrize("is_pasted_first", [True, False])
@pytest.mark.one_database
def test_a_post_that_is_pasted_and_fetched_is_one_post(followed, forum, written, pasted, is_pasted_first):
    number = forum.post(followed.topic, "Сыч", written, AT)
    followed.paste(pasted()).follow() if is_pasted_first else followed.follow().paste(pasted())
    assert Clipping.objects.count() == 1
    forum.edit(number, "Передумал и жду.")
    assert followed.fetch().waiting == [("Сыч", "Передумал и жду.")]
    assert Clipping.objects.last().first == Clipping.objects.first()


@pytest.mark.parametrize("edited", [AS_DRAWN + "\nUPD: отмена", AS_DRAWN.replace("47", "99")])
def test_a_fetched_post_that_is_pasted_with_an_unmarked_edit_is_edited(followed, forum, edited):
    forum.post(followed.topic, "Сыч", STRIKE, AT)
    assert followed.follow().paste(post("Сыч", edited, at=shown_at(3))).waiting == [("Сыч", edited)]
    assert Clipping.objects.last().first == Clipping.objects.first()


def test_a_bare_post_that_was_pasted_is_not_fetched_again(followed):
    followed.write("Сыч", TALE)
    assert followed.paste(TALE).follow().waiting == [("", TALE)]


def test_the_same_words_written_again_are_a_new_post(followed, forum):
    forum.post(followed.topic, "Сыч", "Жду.", AT)
    followed.paste(post("Сыч", "Жду.", at=shown_at(0))).follow()
    forum.post(followed.topic, "Сыч", "Жду.", AT + timedelta(hours=1))
    assert followed.fetch().waiting == [("Сыч", "Жду.")] * 2


def test_old_posts_stay_on_the_forum_even_when_they_are_edited(followed, forum):
    old = [followed.write("Сыч", f"Давно, {n}.", timedelta(days=400 - n)) for n in range(300)]
    assert followed.follow().waiting == []
    assert "Более ранние посты не загружены" in followed.said
    assert len(forum.calls) == 2
    forum.edit(old[-1], "Список игроков.")
    followed.write("Сыч", "Жду.")
    assert followed.fetch().waiting == [("Сыч", "Жду.")]


def test_a_busy_topic_gives_only_its_latest_posts_at_first(followed):
    for n in range(120):
        followed.write("Сыч", f"Пост {n}.")
    assert [text for _, text in followed.follow().fetch().waiting] == [f"Пост {n}." for n in range(90, 120)]


def test_posts_of_earlier_rounds_are_not_fetched(followed):
    followed.write("Брумгар", "Заявка: иду на B2")
    followed.clock.shift(600)
    followed.paste(f"Фёкла: жду\nБрумгар: жду\n{MONSTERS}").confirm()
    followed.write("Брумгар", "Заявка: жду")
    assert followed.follow().waiting == [("Брумгар", "Заявка: жду")]


def test_what_a_full_desk_cannot_take_comes_later_and_in_order(followed, monkeypatch):
    monkeypatch.setattr(clippings, "MOST_WAITING", 70)
    followed.write("Сыч", "Пост 0.")
    followed.follow()
    for n in range(1, 130):
        followed.write("Сыч", f"Пост {n}.")
    assert "Стол полон" in followed.fetch().page.text
    Clipping.objects.update(status="aside")
    assert "Стол полон" not in followed.fetch().page.text
    assert [one.text for one in Clipping.objects.all()] == [f"Пост {n}." for n in range(130)]


def test_a_master_with_no_space_is_told_and_loses_no_post(followed, monkeypatch):
    followed.write("Сыч", "Жду.")
    with monkeypatch.context() as patch:
        patch.setattr(quotas, "has_room", lambda person, size=0: not size)
        assert ("кончилось место" in followed.follow().page.text, followed.waiting) == (True, [])
    assert followed.fetch().waiting == [("Сыч", "Жду.")]


def test_a_post_past_the_limits_is_named_and_stops_no_other(followed):
    followed.write("Сыч", "а" * 100_001)
    followed.write("Хорь", "<div>" * 300 + "Глубоко.")
    followed.write("Фёкла", "<p></div></div>Жду.</p><script>alert(1)</script>")
    assert followed.follow().waiting == [("Фёкла", "Жду.")]
    assert followed.page.text.count("Пост не взят") == 2
    assert re.findall(r"Пост не взят \((\w+), 1 января, 12:\d\d UTC\)", followed.page.text) == ["Сыч", "Хорь"]


def test_it_is_named_on_an_empty_desk_too(followed):
    followed.write("Фёкла", "Жду.")
    followed.follow().confirm().write("Сыч", "а" * 100_001)
    assert followed.fetch().said.startswith("Пост не взят (Сыч")
    assert (followed.reload().rows, "Пост не взят (Сыч" in followed.page.text) == ([], True)


@pytest.mark.one_database
@pytest.mark.parametrize("failure", stand_in.FAILURES)
def test_a_failing_forum_is_told_and_the_desk_keeps_what_it_has(followed, forum, failure):
    followed.write("Сыч", "Жду.")
    followed.follow().write("Хорь", "Бегу.")
    forum.failure = failure
    assert "можно вставлять как обычно" in followed.fetch().page.text
    assert (followed.said, followed.waiting) == ("", [("Сыч", "Жду.")])
    assert len(followed.paste(marked_up("Хорь", "Бегу.", 2, 3)).waiting) == 2
    forum.failure = None
    assert "можно вставлять как обычно" not in followed.fetch().page.text
    assert len(followed.waiting) == 2


def test_an_address_that_is_given_while_the_forum_is_away_is_kept(followed, forum):
    followed.write("Сыч", "Жду.")
    forum.failure = "away"
    assert "ошибка 502" in followed.follow(f"forum.test:{forum.port}/viewtopic.php?pid=1").page.text
    forum.failure = None
    followed.wait(minutes=11)
    assert (followed.waiting, followed.stored.title) == ([("Сыч", "Жду.")], "Бой у брода")


def test_rolls_come_from_a_topic_of_their_own(followed, forum):
    followed.write("Брумгар", "Иду на С2, бью орка.")
    followed.write("Брумгар", dice(47, sides=100), topic=(rolls := forum.topic("Кубики")))
    followed.write("Фёкла", "Заявка: жду")
    followed.follow().follow(forum.address(rolls), "rolls").paste(MONSTERS).confirm()
    assert typed_rolls() == [("Брумгар", 47)]


def test_two_groups_that_follow_one_topic_share_no_post(followed, forum, clock):
    game = Stored(ROAD)
    ash, elm = (Following(game, forum, clock, place, followed.topic) for place in (0, 1))
    ash.write("Прохожий", "Начало.")
    ash.follow(), elm.follow()
    ash.write("Сыч", "Иду.")
    ash.fetch(), elm.fetch(), ash.fetch()
    assert [(one.author, one.scene.index) for one in Clipping.objects.all()] == [("Прохожий", 1), ("Сыч", 0)]


def test_stopping_keeps_the_posts(followed):
    followed.write("Сыч", "Жду.")
    followed.follow().on_the_topics_page(stop=followed.stored.pk)
    assert (ForumTopic.objects.count(), followed.waiting, followed.wait()) == (0, [("Сыч", "Жду.")], 0)


def test_another_engines_pages_are_followed(followed):
    with paged.running("vBulletin 3", 7) as topic:
        assert len(followed.follow(topic.origin + topic.path(1)).waiting) == 4
        topic.posts[4:] = ["Пост 5, иначе.", "Пост 6.", "Пост 7.", "Пост 8.", "Пост 9.", "Пост 10."]
        followed.wait()
    assert [text[5:] for _, text in followed.waiting] == ["4.", "6.", "7.", "5, иначе.", "8.", "9.", "10."]
    assert "не отвечает" in followed.fetch().page.text


def test_an_edit_of_a_waiting_post_is_seen_several_pages_back(followed):
    with paged.running("vBulletin 3", 7) as topic:
        followed.follow(topic.origin + topic.path(1))
        topic.posts += [f"Пост {n}." for n in range(8, 17)]
        followed.wait()
        topic.posts[0], topic.posts[3] = "Пост 1, иначе.", "Пост 4, иначе."
        followed.wait()
    assert [text[5:] for _, text in followed.waiting] == [*(f"{n}." for n in range(5, 17)), "4, иначе."]


@pytest.mark.parametrize(
    ("first", "second", "cause"), [("posts", "rolls", "Это игровая тема"), ("rolls", "posts", "Это тема для")]
)
def test_one_topic_is_not_taken_for_both_posts_and_rolls(followed, forum, first, second, cause):
    followed.write("Брумгар", STRIKE)
    followed.follow(kind=first).follow(f"{forum.origin}/viewtopic.php?pid=1#p1", second)
    assert cause in followed.page.text
    assert (ForumTopic.objects.get().is_for_rolls, Clipping.objects.get().is_for_rolls) == (
        first == "rolls",
    ) * 2


def test_an_edit_is_not_counted_as_a_new_post(followed, forum):
    first = followed.write("Сыч", "Жду.")
    followed.follow().write("Фёкла", "Заявка: жду")
    forum.edit(first, "Бегу.")
    assert followed.fetch().said == "1 новый пост. 1 исправленный пост."


@pytest.mark.parametrize(
    "hidden",
    ["<p>[hide=999]Прячу перстень.[/hide]</p>", '<div class="quote-box hide-box">Прячу перстень.</div>'],
)
def test_what_a_fetched_post_hides_is_not_in_the_report(followed, hidden):
    followed.write("Фёкла", f"<p>Гляжу на реку.</p>{hidden}<p>Заявка: жду</p>")
    assert followed.follow().confirm().waiting == []
    page = LexborHTMLParser(followed.press("quotes", "all").reload().page.text)
    report = page.css_first("textarea[readonly]").text()
    assert ("Гляжу на реку" in report, "перстень" in report) == (True, False)


@pytest.mark.parametrize(
    ("is_an_error", "failure", "cause"),
    [(False, None, "нет такой темы"), (True, None, "Access denied"), (False, "away", "ошибка 502")],
)
def test_an_address_that_cannot_be_read_replaces_no_working_topic(
    followed, forum, is_an_error, failure, cause
):
    followed.write("Сыч", "Жду.")
    before = followed.follow().stored
    forum.closed_is_an_error, forum.failure = is_an_error, failure
    said = followed.follow(forum.address(99)).page.context["trouble"].message
    assert (cause in said, "прежняя тема" in said, followed.stored) == (True, True, before)
    forum.failure = None
    followed.write("Хорь", "Бегу.")
    followed.wait()
    assert followed.waiting == [("Сыч", "Жду."), ("Хорь", "Бегу.")]


def test_a_fetched_posts_time_is_shown_in_the_masters_zone(followed, forum, master):
    forum.post(followed.topic, "Сыч", "Жду.", AT)
    followed.follow()
    master.zone = "Asia/Omsk"
    master.save()
    card = LexborHTMLParser(followed.reload().page.text).css_first("article header small")
    assert card.text() == "1 января, 16:20"


@pytest.mark.one_database
def test_edits_are_seen_as_far_back_as_posts_wait_and_no_further(followed, forum, monkeypatch):
    monkeypatch.setattr(topics, "RECENT", 5)
    monkeypatch.setattr(topics, "MOST_REREAD", 20)
    for n in range(9):
        followed.write("Сыч", f"Раньше, {n}.")
    first = followed.write("Брумгар", "Жду.")
    followed.follow()
    Clipping.objects.exclude(post_id=first).update(status="aside")
    for n in range(13):
        followed.write("Сыч", f"Пост {n}.")
    followed.wait()
    Clipping.objects.exclude(post_id=first).update(status="aside")
    forum.edit(first, "Бегу.")
    assert (followed.wait(), followed.waiting) == (3, [("Брумгар", "Бегу.")])

    Clipping.objects.filter(status="waiting").update(status="words")  # It is entered, and its turn is open.
    forum.edit(first, "Стою.")
    assert (followed.wait(), followed.waiting) == (3, [("Брумгар", "Стою.")])

    for n in range(12):
        followed.write("Сыч", f"Ещё {n}.")
    assert [followed.wait(), len(followed.waiting)] == [4, 13]
    Clipping.objects.update(status="aside")
    assert followed.wait() == 1
