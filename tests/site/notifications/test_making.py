"""Who is told of what, and the inbox."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.site.games import AMBUSH, MASTER, Stored, account, battle, battle_file, campaign, duel
from tests.site.notifications.telling import tell, told
from tests.site.web.forms import signed_in
from vataga.accounts.models import Person
from vataga.games.models import Notice
from vataga.notifications.notices import inbox, sender
from vataga.notifications.notices.kinds import all_kinds
from vataga.notifications.notices.of_the_clock import DEADLINE_NEAR, YOUR_MOVE
from vataga.readers import mentions
from vataga.scenes import overrule, threads
from vataga.scenes.posts import compose


def play_a_round(game):
    for name in ("Arn", "Bor", "Orc"):
        game.do(name, "wait")


def test_a_round_s_result_goes_to_all_but_him_who_ended_it():
    play_a_round(battle())
    assert told("Arn") == told("Bor") == ["Итоги раунда 1.", "Ваш ход."]
    assert (told(MASTER), told("Orc")) == (["Итоги раунда 1."], ["Ваш ход."])


def test_closed_orders_are_no_news_for_a_rival_even_in_open_threads():
    game = campaign(rules={"open_threads": True})
    game.do("Arn", "travel", by="Arn")
    game.master("close_turn", group="Ravens")
    assert (told("Bor"), told("Eik")) == (["Приём заявок на этот ход закрыт."], [])


def test_the_winners_learn_of_a_race_that_a_rival_s_move_settles():
    game = campaign()
    game.do("Arn", "travel", by="Arn")
    game.master("close_turn", group="Ravens", days=5)
    game.master("finish", group="Ravens")
    won = "Гонку выигрывает: Ravens."
    assert won not in told("Bor") + told("Eik")
    game.do("Eik", "travel", by="Eik")
    game.master("close_turn", group="Foxes")
    assert told("Bor").count(won) == told("Eik").count(won) == 1


def test_a_group_that_fell_out_early_learns_that_nobody_has_won():
    game, over = campaign(), "Гонка окончена: до цели не дошла ни одна группа."
    for group, leader, times in (("Ravens", "Arn", 0), ("Foxes", "Eik", 1)):
        game.do(leader, "camp")
        game.master("close_turn", group=group)
        game.master("defeat", group=group)
        assert told("Bor").count(over) == times


def test_the_end_of_a_duel_is_told():
    duel().do("Arn", "yield")
    assert told("Bor") == ["Поединок окончен."]


def test_a_name_in_prose_that_he_cannot_read_tells_him_nothing():
    game = battle(AMBUSH, players="Arn Orc")
    game.do("Rat", "post", text="Крадусь к Arn, пока Orc шумит.")
    assert (told("Arn"), told("Orc")) == ([], ["Rat упоминает вас."])
    game = campaign()
    game.do("Eik", "post", text="Bor нас не догонит.")
    compose.talk(game.id, account("Eik"), game.viewer("Eik").rooms[1].thread.name, "Bor не слышит.")
    assert told("Bor") == []


@pytest.mark.parametrize(
    ("name", "yes", "no"),
    [
        ("Орк", ["Бью Орка!", "@орку", "ОРКОМ", "[b]Орк[/b]"], ["Оркестр", "орк"]),
        ("Вера", ["с Верой", "Вере"], ["вера в победу", "Верно", "Вер"]),
        ("Пётр", ["Петру"], ["Петрушка"]),
        ("Павел", ["у Павла"], ["Павлин"]),
        ("Игорь", ["Игорю"], ["Игорный"]),
        ("Старый Ворон", ["Старому  Ворону"], ["Старый дуб"]),
        ("Торин Дубощит", ["к Торину"], ["Тор"]),
        ("Волк 2", ["Волка 2"], ["Волк 21", "Волк"]),
        ("a.b (c)", ["эй, a.b (c)!"], ["axb c"]),
    ],
)
def test_a_name_is_found_in_any_russian_case(name, yes, no):
    found = [
        text for text in yes + no if any(mentions.is_named(way, text) for way in mentions.ways_to_call(name))
    ]
    assert found == yes


def test_a_quote_tells_its_author_and_not_those_named_in_it():
    game = campaign()
    game.do("Cid", "post", text='[quote="Arn"]Где Bor?[/quote] Не знаю. [spoiler]Вру.[/spoiler]')
    (one,) = inbox.page(account("Arn")).notices
    assert (one.text, one.lines, told("Bor")) == ("Cid цитирует вас.", ["Не знаю. […]"], [])


def test_an_edit_tells_only_those_whom_it_newly_names():
    game = campaign()
    game.master("post", group="Ravens", text="Arn спит.")
    story = game.story()
    for text in ("Arn и Bor спят.", "Все спят.", "Arn и Bor встают."):
        compose.edit(game.id, account(MASTER), story.name, story.length, text)
    assert told("Arn") == told("Bor") == ["Мастер упоминает вас."]


def test_whispers_go_both_ways_and_are_read_with_their_own_thread():
    game = campaign()
    room, client = threads.whisper_slug(account("Arn").pk), signed_in(account("Arn"))
    compose.talk(game.id, account("Arn"), room, "Bor ворует.")
    compose.talk(game.id, account(MASTER), room, "<b>Знаю</b> %s")
    assert (told(MASTER), told("Bor")) == (["Arn пишет вам лично."], [])
    tell("Arn", game=game.game)
    assert '<span class="badge">2</span></a>' in client.get("/").text
    client.get(f"/games/{game.id}/0/")
    (whisper,) = Notice.objects.filter(person=account("Arn"), read_at=None)
    assert 'id="post-2"' in client.get(whisper.path).text
    assert inbox.unread(account("Arn")) == 0
    assert "&lt;b&gt;Знаю&lt;/b&gt; %s" in client.get("/notices/").text


def test_a_page_that_refreshes_itself_does_not_silence_a_deadline():
    game = duel()
    tell("Arn", DEADLINE_NEAR, game.game, due=timezone.now().isoformat())
    for query, left in (("?live", 1), ("", 0)):
        signed_in(account("Arn")).get(f"/games/{game.id}/0/{query}")
        assert inbox.unread(account("Arn")) == left


def test_nothing_stays_of_a_move_taken_back_or_of_a_thread_lost_from_sight():
    game = battle()
    game.do("Arn", "wait", text="Bor, за мной!")
    assert inbox.unread(account("Bor")) == 1
    game.take_back("Arn")
    assert (inbox.unread(account("Bor")), told("Bor")) == (0, [])
    game.do("Arn", "post", text="Bor, стой.")
    game.free("Bor")
    tell("Bor", game=game.game)
    freed = ["Мастер освобождает ваше место: вы больше не играете за Bor.", str(YOUR_MOVE.text)]
    assert told("Bor") == freed
    game.free("Orc")
    game.seat("Orc", "Bor")
    assert told("Bor") == freed


def test_an_amendment_is_one_notice_and_a_game_file_none():
    Stored(battle_file() | {"moves": [{"do": "end_phase", "text": MASTER}] * 4})
    assert not Notice.objects.exists()
    game = battle()
    game.do("Arn", "post", text="Bor!")
    play_a_round(game)
    play_a_round(game)
    move = {"who": "Arn", "do": "move", "to": "B1"}
    overrule.amend(game.id, account(MASTER), 0, 3, move, "", length=game.story().length)
    news = [text for text in told("Bor") if text != YOUR_MOVE.text]
    assert news == ["Arn упоминает вас.", "Мастер переигрывает часть событий."]


def test_a_due_is_in_the_reader_s_zone_and_every_kind_can_be_worded(master):
    Person.objects.update(zone="Asia/Kolkata")
    for kind in all_kinds().values():
        tell(MASTER, kind, due="2027-01-15T20:00:00+00:00")
    assert all(len(kind) <= Notice._meta.get_field("kind").max_length for kind in all_kinds())
    texts = [one.text for page in range(1, 6) for one in inbox.page(account(MASTER), page).notices]
    assert len(texts) == len(all_kinds())
    assert any("16 января, 01:30 (UTC+5:30)" in text for text in texts)


def test_pruning_lets_no_notice_go_twice():
    game = battle()
    play_a_round(game)
    for _ in range(2):
        sender.notify([account("Arn")], YOUR_MOVE, game.game, "round 2", "/")
        inbox.prune(timezone.now() + inbox.KEPT + timedelta(days=1))
    sender.notify([account("Arn")], YOUR_MOVE, game.game, "round 2", "/")
    assert (Notice.objects.exclude(post=None).count(), told("Arn")) == (0, [])
