"""A game is packed, and taken in again beside itself, where every id is taken."""

from base64 import b64encode
from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.apps import apps
from django.test import Client
from django.utils import timezone

from tests.server import PASSWORD
from tests.site.backups.zips import downloaded, found_in, members, packed, stored_hashes, upload, with_row
from tests.site.games import MASTER, Stored, account, duel
from tests.site.lived_in import APPLICANT, HELPER, NEWCOMER, as_known_to, every_row, lived_in
from tests.site.scenes.test_pictures import drawn
from tests.site.web.forms import signed_in
from vataga.backups import games, importer, rows
from vataga.games.models import Claim, Game, Seat, Secret
from vataga.readers.errors import ParseError
from vataga.reports.drafts import Drafts
from vataga.rulesets.library.ready import ready_systems
from vataga.scenes import game_settings
from vataga.scenes.posts import pictures
from vataga.scenes.submit import submit
from vataga.scenes.viewer import get_viewer

OF_PAGES = {
    "Page",
    "Version",
    "Reader",
    "OldTitle",
    "PagePicture",
    "PagePicture_shown_in",
    "Pin",
    "PageDraft",
}
OF_THE_SITE = {"Person", "Token", "Invitation", "Code", "Challenge", "Heartbeat", "OpenList"}
OF_THE_SITE |= {"SiteAddress", "Channel", "Contact", "Delivery", "Notice", "Claim", "Handover"}
OF_THE_SITE |= {
    "ArbiterRequest",
    "Outcome",
    "Usage",
    "HiddenPicture",
    "HiddenQuote",
    "HiddenText",
    "SavedDraft",
    "SeatInvitation",
}
OF_THE_SITE |= {model.__name__ for model in apps.get_app_config("forum_import").get_models()}
OF_THE_SITE |= {"World", "World_co_masters", "WorldInvitation", "WorldLibrary"}


def counts(game_id):
    kinds = (one for one in games.carried().items() if one[0] is not Secret)
    return {kind.__name__: kind._base_manager.filter(**{way: game_id}).count() for kind, way in kinds}


def portraits(game_id):
    return set(Seat.objects.filter(party__scene__game=game_id).values_list("portrait", flat=True))


def test_each_kind_of_row_goes_with_a_game_or_is_known_to_stay():
    assert {
        kind.__name__ for kind in set(rows.models_by_table(apps).values()) - set(games.carried())
    } == OF_THE_SITE | OF_PAGES


def test_a_game_arrives_whole_and_paused_and_goes_on_with_new_secrets(master):
    game = lived_in()
    saved = packed(games.write, game.id)
    assert not found_in(saved, [*stored_hashes(), "arn@vataga.example"])

    copy = importer.import_game(BytesIO(saved), master, by_name=True)

    assert (copy.pk != game.id, copy.status) == (True, "paused")
    assert counts(copy.pk) == counts(game.id)
    for name in (MASTER, HELPER, *game.players):
        assert as_known_to(account(name), copy.pk) == as_known_to(account(name), game.id)
    assert pictures.webp_of(copy.pk, account("Arn"), game.picture)
    assert not set(get_viewer(copy.pk, master).roster.links().values()) & set(
        game.viewer().roster.links().values()
    )
    in_use = Secret.objects.filter(ended="").values_list("key", flat=True)
    assert not any(key.encode() in members(saved)["tables_secret.jsonl"] for key in in_use)
    assert not Drafts(get_viewer(copy.pk, master), 0, "").next().has_news  # It was copied to the forum.

    known = as_known_to(master, game.id)
    game_settings.set_status(copy.pk, master, Game.Status.RUNNING)
    submit(copy.pk, account("Arn"), {"who": "Arn", "do": "strike", "target": "Eik"})
    assert as_known_to(master, game.id) == known != as_known_to(master, copy.pk)


@pytest.mark.parametrize("system", ready_systems("ru"), ids=lambda one: one.demo["title"])
def test_a_ready_game_arrives_with_its_system_and_its_drawings(master, system):
    game = Stored(system.demo)
    game.master("end_phase")
    copy = importer.import_game(BytesIO(packed(games.write, game.id)), master)
    assert as_known_to(master, copy.pk) == as_known_to(master, game.id)
    assert portraits(copy.pk) == portraits(game.id) != {""}


def test_a_player_comes_back_by_his_own_link_and_a_namesake_gets_nothing(person):
    game = lived_in()
    saved = downloaded(signed_in(account(MASTER)).post(f"/games/{game.id}/carry/"))
    host = signed_in(person("Хозяин"))
    arrived = host.post("/new/carried/", {"archive": upload(saved), "by_name": "on"}, follow=True)
    copy = arrived.context["game"].pk
    links = {claim.absent.name: f"/claims/{claim.code}/" for claim in arrived.context["claims"]}
    assert set(links) == {HELPER, NEWCOMER, APPLICANT, *game.players}
    assert signed_in(account("Arn")).get(f"/games/{copy}/0/").status_code == 404

    back = Client().post(links["Arn"], {"name": "Арн", "password": PASSWORD, "again": PASSWORD})
    assert back.url == f"/games/{copy}/"
    assert as_known_to(account("Арн"), copy)[:2] == as_known_to(account("Arn"), game.id)[:2]
    assert Client().get(links["Arn"]).status_code == 404
    assert signed_in(account("Арн")).post(links["Eik"]).status_code == 422
    assert host.post(links["Eik"]).status_code == 422

    with time_machine.travel(timezone.now() + timedelta(days=60)):
        assert signed_in(account("Eik")).post(links["Eik"]).status_code == 404
        host.post(f"/games/{copy}/players/", {"renew_claims": ""})
        signed_in(account("Eik")).post(f"/claims/{Claim.objects.get(absent__name='Eik').code}/")
    assert as_known_to(account("Eik"), copy)[:2] == as_known_to(account("Eik"), game.id)[:2]


def test_a_game_keeps_its_address_on_a_site_that_lacks_it(master):
    game = duel()
    saved = packed(games.write, game.id)
    game.game.delete()
    assert importer.import_game(BytesIO(saved), master).pk == game.id


@pytest.mark.parametrize(("format", "side"), [("WEBP", 1401), ("PNG", 40)])
def test_a_picture_that_no_upload_could_have_made_is_refused(master, format, side):
    game = duel()
    pictures.upload(game.id, account("Arn"), drawn())
    doctored = b64encode(drawn(format, (side, 20))).decode()
    saved = with_row(packed(games.write, game.id), "tables_picture", webp=doctored)
    with pytest.raises(ParseError):
        importer.import_game(BytesIO(saved), master)


def test_a_doctored_file_reaches_no_row_of_this_site(master):
    other, game = duel(), duel()
    game.do("Arn", "attack", text="Выпад.")
    saved, stood = packed(games.write, game.id), every_row()
    for table, changes in [
        ("tables_post", {"thread_id": other.story().pk}),
        ("tables_seat", {"player_id": 10**6}),
        ("tables_table", {"game_id": other.id}),
        ("tables_table", {"head_id": None}),
        ("tables_game", {"kind": "chess"}),
        ("tables_entry", {"state": "AAAA"}),
        ("tables_party", {"code": "../"}),
        ("tables_party", {"code": "wolf"}),
        ("tables_seat", {"portrait": "../wolf"}),
        ("tables_thread", {"party_id": 999999}),
    ]:
        with pytest.raises(ParseError):
            importer.import_game(BytesIO(with_row(saved, table, **changes)), master)
        assert every_row() == stood
