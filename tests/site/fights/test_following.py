"""A fight follows its story: its people, its pace, and its fate."""

import json
from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone

from tests.site.backups.zips import members, packed
from tests.site.caller import Caller
from tests.site.fights import fighting
from tests.site.fights.fighting import Inside, battle, character, duel, scene, sheet, won_battle
from tests.site.fights.test_duels import refusal
from tests.site.games import MASTER, account, everything_stored
from tests.site.lived_in import as_known_to
from tests.site.recruitment.recruiting import by
from tests.site.stories.telling import Told
from tests.site.turns.scenes import Turning
from vataga.backups import games, importer, takeout, whole_site
from vataga.characters import claims, npcs, seats
from vataga.deadlines import absences, pace
from vataga.deletion import accounts
from vataga.deletion import games as deletion
from vataga.games import fights
from vataga.games.loading import load_game
from vataga.games.models import Claim, Clock, Game, Handover, Notice, Outcome, Party, Prose
from vataga.recruitment import departures, handover
from vataga.scenes import game_settings, threads
from vataga.scenes.submit import submit
from vataga.scenes.viewer import get_viewer
from vataga.web.exceptions import NotFound


def test_a_seat_in_a_fight_changes_hands_with_its_character():
    told = scene()
    fight = duel(told)
    told.game.free("Arn")
    assert fight.holders() == {"Arn": None, "Bor": "Bor"}
    assert by("Arn").get(fight.url).status_code == 404
    told.game.seat("Arn", "Bor")  # He cannot play both.
    assert fight.holders() == {"Arn": None, "Bor": "Bor"}
    seats.free(told.game.id, account(MASTER), "Arn")
    told.game.seat("Arn", "Новичок")
    fight.do("Arn", "attack", by="Новичок")


def test_a_removed_player_loses_every_fight_and_his_open_pages():
    told = scene()
    ended = duel(told)
    ended.do("Arn", "yield")
    fight = duel(told)
    polled = fight.pulses("Cid")
    for name in ("Arn", "Cid"):
        departures.remove(told.game.id, account(MASTER), name)
        assert [by(name).get(one.url).status_code for one in (ended, fight)] == [404, 404]
    assert fight.holders()["Arn"] is ended.holders()["Arn"] is None
    assert not Game.objects.filter(threads__pulse__in=polled).exists()
    assert threads.have_changed(polled)


@pytest.mark.parametrize("way", ["leave", "account"])
def test_a_player_who_goes_in_mid_fight_is_told_of_once(way):
    told = scene()
    duel(told)
    if way == "leave":
        departures.leave(told.game.id, account("Arn"))
    else:
        accounts.erase(account("Arn"), with_words=False)
    gone = Notice.objects.filter(person=account("Bor"), kind__in=["player_gone", "opponent_gone"])
    assert [one.game_id for one in gone] == [told.game.id]


def test_the_sites_owner_is_shown_a_fights_posts_before_he_deletes_its_story():
    told = scene()
    fight, page = duel(told), f"/owner/games/{told.game.id}/delete/"
    before = by(MASTER).get(page).context["posts"]
    fight.do("Arn", "attack", text="Выпад.")
    assert by(MASTER).get(page).context["posts"] == before + 1


def test_the_masters_of_a_fight_are_those_of_its_story():
    told = scene()
    fight, story = duel(told), told.game.id
    game_settings.add_co_master(story, account(MASTER), account("Помощник").name)
    assert fight.viewer("Помощник").is_master
    game_settings.remove_co_master(story, account(MASTER), "Помощник")
    assert by("Помощник").get(fight.url).status_code == 404
    handover.offer(story, account(MASTER), account("Наследник").name, stays=False)
    handover.accept(Handover.objects.get().code, account("Наследник"))
    assert (fight.viewer("Наследник").is_master, by(MASTER).get(fight.url).status_code) == (True, 404)
    assert load_game(fight.id).game.master.name == "Наследник"


def test_a_rename_reaches_a_running_fight_and_its_result_finds_the_sheet():
    told = scene()
    fight = battle(told)
    assert fight.refused(None, "correct", target="Arn", set={"name": "Арн"}) == "in_a_story"
    told.game.master("rename", target="Arn", name="[b]Арн")
    barman = character(told.game, "Barman").code
    npcs.change(told.game.id, account(MASTER), barman, "Бармен", "", is_introduced=False)
    assert list(fight.holders()) == ["[b]Арн", "Бармен"]
    fight.master("end_battle", winner="attackers")
    assert sheet(told.game, "[b]Арн")["points"] == 5
    assert "[b]Арн: здоровье" in by("Bor").get(told.url).text
    told.change(cast=["Bor"])
    assert refusal(npcs.delete, told.game.id, account(MASTER), barman) == "in_use"


def test_a_fight_pauses_and_is_archived_with_its_story_or_scene_and_holds_the_scene_open():
    told = scene()
    fight, master = duel(told), account(MASTER)
    for status in ("paused", "archived"):
        game_settings.set_status(told.game.id, master, Game.Status(status))
        assert fight.refused("Arn", "attack") == status
    game_settings.set_status(told.game.id, master, Game.Status.RUNNING)
    told.set_status("paused")
    assert fight.refused("Arn", "attack") == "paused"
    told.set_status("running")
    assert fights.running(load_game(told.game.id)) == {told.pk}
    assert refusal(told.set_status, "finished") == "fight_is_on"
    fight.do("Arn", "yield")
    assert fights.running(load_game(told.game.id)) == set()
    told.set_status("finished")
    assert fight.refused(None, "rewind", count=1) == "scene_finished"


def test_a_fight_has_its_storys_pace_and_absences():
    told = scene()
    pace.set_pace(told.game.id, account(MASTER), pace.Pace(3600))
    fight, now = duel(told), timezone.now()

    def left():
        due = Clock.objects.get(scene__game=fight.id).deadline_at
        return due and round((due - now) / timedelta(hours=1))

    assert left() == 1
    holiday = (now + timedelta(days=30)).date()
    pace.set_pace(told.game.id, account(MASTER), pace.Pace(7200, holidays=[(holiday, holiday)]))
    assert left() == 2
    absences.announce(told.game.id, account("Arn"), now, now + timedelta(days=2))
    assert left() in (None, 50)
    absences.come_back(told.game.id, account("Arn"))
    assert left() == 2


def test_a_fight_is_never_managed_listed_or_joined_by_itself():
    told = scene()
    fight, master = duel(told), account(MASTER)
    for deed, *args in (
        (game_settings.set_status, fight.id, master, Game.Status.PAUSED),
        (game_settings.add_co_master, fight.id, master, "Cid"),
        (seats.free, fight.id, master, "Arn"),
        (departures.leave, fight.id, account("Arn")),
        (departures.remove, fight.id, master, "Arn"),
        (handover.offer, fight.id, master, "Cid"),
    ):
        assert refusal(deed, *args, **({"stays": True} if deed is handover.offer else {})) == "in_a_story"
    assert refusal(Told, fight, "Arn") == "not_yours"
    assert by("Cid").get(f"/join/{Party.objects.get(scene__game=fight.id).code}/").status_code == 404
    for page in ("players/", "recruitment/", "delete/", "scenes/", "characters/"):
        assert by(MASTER).get(f"/games/{fight.id}/{page}").url == f"/games/{told.game.id}/{page}"
    for page in ("", "edit/", "portraits/"):
        own, storys = (
            f"/games/{g.id}/characters/{character(g, 'Arn').code}/{page}" for g in (fight, told.game)
        )
        assert by("Arn").get(own).url == storys
    assert by(MASTER).post(f"/games/{fight.id}/carry/").status_code == 404
    assert fight.id not in by(MASTER).get("/owner/games/").text


def test_a_storys_fights_are_deleted_with_it_and_its_people_keep_their_words():
    told = scene()
    duel(told).do("Arn", "attack", text="Мой выпад.")
    deletion.delete(told.game.id, account(MASTER), "Дождь")
    assert {name for name, rows in everything_stored().items() if rows} <= {"Outcome", "Notice", "Heartbeat"}
    assert Outcome.objects.get(person=account("Arn")).own_words == "Мой выпад."


def test_a_deleted_account_leaves_its_fights_with_its_words():
    account("Хозяин")
    told = scene()
    fight = duel(told)
    fight.do("Arn", "attack", text="Мой выпад.")
    accounts.erase(account("Arn"), with_words=True)
    assert (fight.holders()["Arn"], Prose.objects.filter(text="Мой выпад.").exists()) == (None, False)
    accounts.erase(account("Bor"), with_words=False)
    accounts.erase(account("Cid"), with_words=False)
    accounts.erase(account(MASTER), with_words=False)
    assert not Game.objects.exists()


def test_a_carried_story_arrives_with_its_fights_which_go_on_and_can_be_rewound():
    told = scene("Arn Bor Cid Barman", private=True)
    ended, running = won_battle(told), duel(told, "Bor", "Cid")
    running.do("Bor", "attack", text="Выпад.")
    master, saved = account(MASTER), packed(games.write, told.game.id)

    copy = importer.import_game(BytesIO(saved), master)

    first, second = (Inside(None, one.game) for one in get_viewer(copy.pk, master).fights)
    assert ({first.id, second.id} & {ended.id, running.id}, second.game.status) == (set(), "paused")
    assert by("Cid").get(second.url).status_code == 404
    for claim in Claim.objects.all():
        claims.take(claim.code, account(claim.absent.name))
    for old, new in ((ended, first), (running, second)):
        assert as_known_to(account("Cid"), new.id) == as_known_to(account("Cid"), old.id)
    game_settings.set_status(copy.pk, master, Game.Status.RUNNING)
    submit(second.id, account("Cid"), {"who": "Cid", "do": "accept"})
    first.master("rewind", count=1)
    arn = next(one for one in load_game(copy.pk).characters.all if one.name == "Arn")
    assert (arn.row.sheets["battle"]["points"], sheet(told.game, "Arn")["points"]) == (0, 5)


def test_a_restore_brings_fights_back_but_not_a_removed_players_seat(tmp_path):
    account("Хозяин")
    told = scene()
    fight = duel(told)
    saved = packed(whole_site.write)
    departures.remove(told.game.id, account(MASTER), "Arn")
    fight.do("Bor", "yield")
    whole_site.restore(BytesIO(saved))
    assert (fight.row.status, fight.holders()) == ("running", {"Arn": None, "Bor": "Bor"})
    with pytest.raises(NotFound):
        fight.viewer("Arn")


def test_a_persons_own_data_has_his_sheets_and_his_words_in_fights():
    told = scene()
    fighting.give(told.game, "Arn", mind=33)
    fighting.give(told.game, "Bor", mind=44)
    fight = duel(told)
    fight.do("Arn", "attack", text="Мой выпад.")
    files = {name: json.loads(text) for name, text in members(packed(takeout.write, account("Arn"))).items()}
    assert [one["sheets"]["battle"]["mind"] for one in files["fights.json"]["sheets"]] == [33]
    assert files["fights.json"]["fights"] == [{"id": fight.id, "kind": "duel", "game": told.game.id}]
    assert [(one["game"], one["text"]) for one in files["posts.json"]] == [(fight.id, "Мой выпад.")]


def test_the_storys_record_of_dice_has_those_of_the_fights_that_its_reader_may_watch():
    told = scene(private=True)
    fight = won_battle(told)

    def rolls(viewer):
        return [(one.hash, one.secret, one.rolls) for one in viewer.dice().secrets if one.rolls]

    assert len(rolls(told.game.viewer("Bor"))[0][2]) == 2
    assert rolls(told.game.viewer("Bor")) == rolls(fight.viewer("Bor"))
    assert rolls(told.game.viewer("Cid")) == []
    assert by("Bor").get(f"/games/{told.game.id}/dice/").status_code == 200


def test_the_storys_book_has_each_fight_where_it_began_as_its_reader_knows_it():
    told = scene(private=True)
    told.post("Arn", "До боя.")
    fight = duel(told)
    fight.do("Arn", "attack", text="Мой выпад.")
    fight.do("Bor", "yield")
    told.post("Arn", "После боя.")
    book = by("Bor").get(f"/games/{told.game.id}/book/").text
    places = [book.index(text) for text in ("До боя.", "Мой выпад.", "Bor: без ранений", "После боя.")]
    assert places == sorted(places)
    assert "Мой выпад." not in by("Cid").get(f"/games/{told.game.id}/book/").text


def test_a_program_finds_a_scenes_fights_and_plays_them_as_games():
    told = scene()
    fight, calls = duel(told), Caller("Arn")
    listed = calls.get(f"/games/{told.game.id}/scenes/{told.code}/fights")
    assert listed == (200, {"fights": [{"id": fight.id, "kind": "duel", "status": "running", "post": 2}]})
    assert calls.post(f"/games/{fight.id}/moves", {"who": "Arn", "do": "yield"})[0] == 200
    assert fight.row.status == "ended"


def test_nobody_owes_a_post_while_a_fight_runs_and_the_order_then_goes_on():
    told = Turning(fighting.with_fights())
    told.post("Arn")
    fight = duel(told)
    assert not told.awaited()
    fight.do("Arn", "yield")
    owing = told.awaited()
    assert "Bor" in owing
    fight.master("rewind", count=1)
    assert not told.awaited()
    fight.call_off()
    assert told.awaited() == owing
