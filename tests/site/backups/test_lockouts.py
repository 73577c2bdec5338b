"""A restore brings back the games, but not access that has since been ended."""

import json
from io import BytesIO

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db.models import ForeignKey
from django.test import Client

from tests.server import PASSWORD
from tests.site.backups.sites import backup, become_a_new_site, restore
from tests.site.backups.zips import found_in, packed, upload, with_manifest
from tests.site.games import MASTER, account, campaign, duel
from tests.site.lived_in import HEIR, HELPER, every_row, lived_in
from tests.site.web.forms import signed_in
from vataga.accounts import codes, people, tokens
from vataga.accounts.models import Code, Invitation, Person, Token, new_code
from vataga.backups import games, importer, rows, snapshots
from vataga.backups.models import site
from vataga.backups.redaction import LINKS
from vataga.characters import claims, seats
from vataga.deletion import accounts
from vataga.deletion import games as deleting
from vataga.games.models import Call, Claim, Game, Handover, Listing, Prose, Seat, SeatInvitation
from vataga.notifications import contacts
from vataga.notifications.channels.mail import MAIL
from vataga.notifications.models import Contact
from vataga.recruitment import departures, handover, listings
from vataga.scenes import game_settings

NEW_PASSWORD = "совсем-другое-слово"


def links():
    kinds = rows.models_by_table(apps)
    return {
        table: set(kinds[table].objects.values_list(link.column, flat=True)) for table, link in LINKS.items()
    }


def every_link():
    return {code for found in links().values() for code in found}


def with_every_kind_of_link():
    game = lived_in()
    importer.import_game(BytesIO(packed(games.write, duel().id)), account(MASTER))
    Call.objects.create(seat=Seat.objects.first())
    SeatInvitation.objects.create(seat=Seat.objects.filter(player=None).first())
    assert all(links().values())
    return game


def is_signed_in(client):
    return client.get("/account/").status_code == 200


def signs_in(name, password):
    return Client().post("/login/", {"username": name, "password": password}).status_code == 302


def players_of(game):
    return set(Seat.objects.filter(party__scene__game=game.id).values_list("player__name", flat=True)) - {
        None
    }


def test_each_code_is_known_as_a_link_or_as_an_address():
    """A link works for whoever holds it, and belongs in `LINKS`. An address asks who the visitor is."""
    addresses = {"applicant", "application", "backdrop", "challenge", "handover", "latemove", "picture"}
    addresses |= {"arbiterrequest", "prose", "fight", "scene", "question", "character", "ledgerline"}
    addresses |= {"rollrequest", "page", "version", "pagepicture", "import"}
    found = {
        (table, name)
        for table, kind in rows.models_by_table(apps).items()
        for name, field in rows.columns(kind).items()
        if field.default is new_code and kind._meta.model_name not in addresses
    }
    assert found == {(table, link.column) for table, link in LINKS.items()}


def test_each_reference_to_a_person_is_known_to_give_access_or_not():
    """If a new one lets a person in or keeps him out, `lockouts` must carry it over a restore."""
    carried = {
        "Token": "person",
        "Author": "player",
        "CastMember": "withheld_from",
        "Code": "person",
        "Contact": "person",
        "Game": "master",
        "Game_co_masters": "person",
        "Handover": "heir",
        "Mute": "player",
        "OpenList": "opened_by",
        "Reader": "person",
        "Removal": "person",
        "Seat": "player",
        "World": "owner offered_to",
        "World_co_masters": "person",
    }
    as_in_the_backup = {
        "Absence": "player stand_in",
        "Addressee": "person",  # Who may read a text goes back with the text.
        "Applicant": "person",
        "Application": "player",
        "ArbiterRequest": "arbiter",
        "Author": "absent",
        "Backdrop": "owner",
        "Bookmark": "person",
        "Challenge": "challenger opponent arbiter",
        "Claim": "absent",
        "Delivery": "person",
        "Entry": "author",
        "Fight": "started_by",
        "ForumTopic": "given_by",  # A restore ends his sign-in to the forum.
        "Import": "master",
        "Invitation": "made_by",
        "LateMove": "author",
        "LedgerLine": "author",
        "Notice": "person",
        "OrderAhead": "author",
        "Outcome": "person",
        "PageDraft": "person",
        "PagePicture": "uploader",
        "Picture": "uploader",
        "Prose": "author",
        "Reaction": "person",
        "Receipt": "person",
        "SavedDraft": "person",
        "Scene": "started_by",  # He may change it only while he reads it.
        "Seat": "arbiter last_player",
        "SheetChange": "author",
        "SheetProposal": "author",
        "Thread": "player",  # A whisper opens only to one who has a seat.
        "Usage": "person",
        "UsedPlace": "person",
        "Version": "author",
    }
    known = {
        f"{kind}.{name}"
        for kind, names in (*carried.items(), *as_in_the_backup.items())
        for name in names.split()
    }
    found = {
        f"{kind.__name__}.{field.name}"
        for kind in rows.models_by_table(apps).values()
        for field in kind._meta.fields
        if isinstance(field, ForeignKey) and field.related_model is Person
    }
    assert found - known == set()


def test_a_backup_and_a_carried_game_hold_no_link_token_code_or_session():
    game = with_every_kind_of_link()
    signed_in(account("Arn"))
    codes.issue(account("Arn"), "reset")
    secrets = [
        *every_link(),
        *Token.objects.values_list("digest", flat=True),
        *Code.objects.values_list("digest", "detail").get(),
        *Session.objects.values_list("pk", flat=True),
        site().signing_key,
    ]
    assert found_in(packed(snapshots.write), secrets) == secrets
    assert found_in(backup(), secrets) == []
    assert found_in(packed(games.write, game.id), secrets) == []


@pytest.mark.parametrize("names_its_site", [True, False], ids=["of today", "of the first release"])
def test_passwords_tokens_and_sign_ins_stay_as_they_are_now(names_its_site):
    duel()
    arn, master = account("Arn"), account(MASTER)
    thief, left, stays = signed_in(arn), signed_in(master), signed_in(master)
    revoked, replaced = tokens.issue(arn), tokens.issue(master)
    contacts.link(arn, MAIL, "stolen@vataga.example")
    used = codes.issue(master, "reset")
    saved = backup() if names_its_site else with_manifest(backup(), site=None)
    people.reset_password(arn, NEW_PASSWORD)
    contacts.link(arn, MAIL, "arn@vataga.example")
    tokens.revoke(arn)
    codes.use(codes.find(used, "reset"))
    left.post("/logout/")
    token, sent = tokens.issue(master), codes.issue(arn, "reset")

    assert restore(saved).is_same_site

    assert (signs_in("Arn", PASSWORD), signs_in("Arn", NEW_PASSWORD)) == (False, True)
    assert [tokens.holder(one) for one in (revoked, replaced, token)] == [None, None, master]
    assert [is_signed_in(one) for one in (thief, left, stays)] == [False, False, True]
    assert (codes.find(used, "reset"), codes.find(sent, "reset").person) == (None, arn)
    assert Contact.objects.get().address == "arn@vataga.example"


def test_a_guest_who_has_registered_since_keeps_his_account_under_a_name_that_was_freed(master):
    guest, first = people.admit_guest(), account("Аня")
    saved = backup()
    accounts.erase(first, with_words=False)
    people.register("Аня", NEW_PASSWORD, guest=guest)
    restore(saved)
    assert (people.named("Аня"), signs_in("Аня", NEW_PASSWORD)) == (guest, True)


@pytest.mark.parametrize("with_words", [False, True])
def test_a_deleted_account_stays_deleted(with_words):
    game = lived_in()
    game.free("Gus")
    game.seat("Gus", "Ярополк").do("Gus", "post", by="Ярополк", text="Мои слова.")
    contacts.link(account("Ярополк"), MAIL, "yar@vataga.example")
    saved = backup()
    accounts.erase(account("Ярополк"), with_words=with_words)

    restore(saved)

    stored = json.dumps(every_row(), ensure_ascii=False).lower()
    assert ("ярополк" in stored, "yar@" in stored, "мои слова" in stored) == (False, False, not with_words)


def test_a_master_who_archived_his_game_and_left_does_not_stop_a_restore(master):
    game = duel()
    Game.objects.update(master=account("Вера"))
    saved = backup()
    game_settings.set_status(game.id, account("Вера"), Game.Status.ARCHIVED)
    accounts.erase(account("Вера"), with_words=False)
    restore(saved)
    assert (people.named("Вера"), Game.objects.get().status) == (None, "archived")
    assert signed_in(account("Arn")).get(f"/games/{game.id}/0/").status_code == 200


def test_nobody_regains_a_part_in_a_game_and_nothing_opens_to_strangers_again(master):
    game = lived_in().open_up()
    listings.open_to_strangers(master, is_open=True)
    saved = backup()
    departures.remove(game.id, master, "Eik")
    game.free("Gus")
    game_settings.remove_co_master(game.id, master, HELPER)
    handover.recall(game.id, master)
    game.open_up(False)
    listings.unlist(game.id, master)
    listings.open_to_strangers(master, is_open=False)

    restore(saved)

    assert players_of(game) == {"Arn", "Fay"}
    for name, status in [("Eik", 404), ("Gus", 404), (HELPER, 404), (HEIR, 404), ("Arn", 200)]:
        assert signed_in(account(name)).get(f"/games/{game.id}/", follow=True).status_code == status
    assert signed_in(account("Eik")).get(f"/join/{game.link_of('Eik')}/").status_code == 404
    assert not Handover.objects.exists()
    assert (Listing.objects.get().is_listed, listings.is_open_to_strangers()) == (False, False)


@pytest.mark.parametrize("stays", [False, True])
def test_a_game_that_was_handed_over_stays_with_its_new_master(master, stays):
    game, heir = duel(), account(HEIR)
    saved = backup()
    handover.offer(game.id, master, HEIR, stays=stays)
    handover.accept(Handover.objects.get().code, heir)
    restore(saved)
    assert (Game.objects.get().master, list(game.game.co_masters.all())) == (heir, [master] * stays)


def test_a_deleted_game_comes_back_without_those_who_had_been_removed_from_it(master):
    game = lived_in().open_up()
    saved, then = backup(), links()["tables_party"]
    departures.remove(game.id, master, "Eik")
    deleting.delete(game.id, master, game.game.title)
    restore(saved)
    assert (players_of(game), game.game.co_masters.get().name) == ({"Arn", "Fay", "Gus"}, HELPER)
    assert (Game.objects.get(parent=None).is_open, links()["tables_party"] & then) == (False, set())


def test_links_stay_as_they_are_now(master):
    game = with_every_kind_of_link()
    saved, then = backup(), every_link()
    seats.renew_link(game.id, master, "Ravens")
    listings.renew_links(game.id, master)
    claims.renew(Claim.objects.first().game_id, master)
    Invitation.objects.all().delete()
    contacts.unlink(account("Arn"), MAIL)
    now = every_link()

    restore(saved)

    assert len(then - now) >= 6
    assert not every_link() & (then - now)
    assert every_link() >= now
    assert not found_in(saved, every_link())


def test_a_player_who_has_claimed_his_place_since_gets_a_new_link_to_it(master):
    carried = importer.import_game(BytesIO(packed(games.write, duel().id)), master)
    saved, used = backup(), Claim.objects.get(absent__name="Arn").code
    claims.take(used, account("Арн"))
    restore(saved)
    assert Client().get(f"/claims/{used}/").status_code == 404
    claims.take(Claim.objects.get(absent__name="Arn").code, account("Арн"))
    assert Seat.objects.filter(party__scene__game=carried, player=account("Арн")).exists()


def test_lockouts_outlast_a_restore_of_a_backup_that_has_neither_the_people_nor_the_game(master):
    early = backup()
    game = lived_in()
    late = backup()
    people.reset_password(account("Arn"), NEW_PASSWORD)
    departures.remove(game.id, master, "Eik")
    accounts.erase(account("Gus"), with_words=False)
    now = links()["tables_party"]

    restore(early)
    assert list(Person.objects.all()) == [master]
    restore(late)

    assert (signs_in("Arn", PASSWORD), signs_in("Arn", NEW_PASSWORD)) == (False, True)
    assert (players_of(game), people.named("Gus"), links()["tables_party"]) == ({"Arn", "Fay"}, None, now)


def test_a_restore_is_undone_by_the_backup_that_was_made_before_it(master):
    game = duel(players="")
    saved = backup()
    game.seat("Arn")
    game_settings.add_co_master(game.id, master, account(HELPER).name)
    tokens.issue(account("Arn"))
    stood = every_row("tables_secret", "tables_notice")
    restore(restore(saved).before.read_bytes())
    assert every_row("tables_secret", "tables_notice") == stood


@pytest.mark.parametrize("has_an_owner", [False, True])
def test_on_another_site_sign_ins_and_tokens_end_and_links_are_new(has_an_owner):
    game = with_every_kind_of_link()
    browser, saved, then = signed_in(account("Arn")), backup(), links()
    become_a_new_site()
    client = signed_in(account("Временный")) if has_an_owner else Client()

    answer = client.post("/restore/", {"archive": upload(saved)}, follow=True)

    assert "Ссылки на игры теперь новые" in answer.text
    assert (is_signed_in(browser), is_signed_in(client), tokens.holder(game.token)) == (False, False, None)
    assert [(len(now), now & then[table]) for table, now in links().items()] == [
        (len(old), set()) for old in then.values()
    ]
    assert not found_in(saved, every_link())
    assert (signs_in("Arn", PASSWORD), players_of(game)) == (True, set(game.players))
    assert Prose.objects.filter(text="Бью с размаху.").exists()


def test_a_site_that_comes_back_to_its_stale_copy_keeps_the_later_of_each_password(master):
    game = duel()
    token, laptop, from_the_laptop = tokens.issue(account("Arn")), site(), backup()
    stale, stale_links = every_row(), every_link()
    become_a_new_site()
    restore(from_the_laptop)
    people.reset_password(account("Arn"), NEW_PASSWORD)
    from_the_server = backup()
    become_a_new_site()
    laptop.save()
    rows.replace_all(rows.models_by_table(apps), lambda table: stale.get(table, ()))
    people.reset_password(master, NEW_PASSWORD)

    assert not restore(from_the_server).is_same_site

    assert [signs_in(name, NEW_PASSWORD) for name in ("Arn", MASTER)] == [True, True]
    assert (tokens.holder(token), every_link() & stale_links) == (None, set())
    assert players_of(game) == set(game.players)


def test_a_player_who_was_moved_within_his_party_keeps_his_new_seat(master):
    game = campaign("Arn Bor")
    saved, link = backup(), game.link_of("Arn")
    for name in ("Arn", "Bor"):
        game.free(name)
    seats.take(link, account("Arn"), "Bor")
    seats.take(link, account("Bor"), "Arn")
    swapped = backup()
    restore(saved)

    def holders():
        return {one.name: one.player for one in game.viewer().roster.seats() if one.player}

    assert holders() == {"Arn": "Bor", "Bor": "Arn"}
    seats.free(game.id, master, "Arn")
    seats.take(link, account("Arn"), "Arn")
    seats.free(game.id, master, "Bor")
    restore(swapped)
    assert holders() == {"Arn": "Arn"}
