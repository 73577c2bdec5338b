"""Each page of the site leads to its own section of the help."""

import pytest
from django.urls import get_resolver
from selectolax.lexbor import LexborHTMLParser

from tests.site.games import MASTER, account, duel
from tests.site.web.forms import signed_in
from vataga.help import articles
from vataga.help.sections import SECTIONS
from vataga.web import errors

pytestmark = pytest.mark.one_database
NAMES = {name for name in get_resolver().reverse_dict if isinstance(name, str)}
THE_HELP = "help guide reference"
FILES = """
    backdrop carry_out dice_record game_file library_file library_picture manifest page_picture picture
    report_map service_worker takeout world_cover world_scene_picture
"""
FOR_SCRIPTS = """
    draft health library_sight offline page_draft page_upload pulse push_device roll_odds typed_order upload
"""
BUTTONS_AND_REDIRECTS = """
    act_in_story_scene another_character answer_roll call_off_fight clock demo demo_choice game language
    logout post_link react setup story_clock story_switch take_back world_talk
"""


def test_every_page_has_a_section():
    others = " ".join((THE_HELP, FILES, FOR_SCRIPTS, BUTTONS_AND_REDIRECTS)).split()
    assert NAMES - set(SECTIONS) == set(others)


def test_every_section_exists_and_belongs_to_a_page_that_does():
    anchors = set(articles.guides())
    for name in articles.guides():
        anchors |= {f"{name}#{one.anchor}" for one in articles.guide(name, "ru").sections}
    assert set(SECTIONS.values()) - anchors == set()
    assert {page.partition(":")[0] for page in SECTIONS} - NAMES == set()


def leads_to(client, address):
    link = LexborHTMLParser(client.get(address, follow=True).text).css_first("header a.to-help")
    assert link.text() == "Справка"
    return link.attrs["href"].removeprefix("/help/").replace("/", "")


def test_a_page_links_to_its_section_or_to_that_of_its_kind():
    game, client = duel(), signed_in(account(MASTER))
    client.post("/library/", {"starter": ""})
    for address, page in {
        "/notices/": "notices",
        f"/games/{game.id}/": "scene:duel",
        "/library/items/": "library_entry",
        "/library/maps/": "library_entry:maps",
        "/library/system/stats/": "library_system_part:stats",
    }.items():
        assert leads_to(client, address) == SECTIONS[page], address


def test_a_stranger_on_the_first_page_gets_the_contents(client):
    assert leads_to(client, "/") == ""


@pytest.mark.parametrize(
    ("fail", "status"),
    [
        (lambda request: errors.forbidden(request, PermissionError()), 403),
        (lambda request: errors.not_found(request, LookupError()), 404),
        (errors.stale_form, 403),
        (errors.broken, 500),
    ],
)
def test_a_page_of_failure_links_to_the_help(rf, fail, status):
    response = fail(rf.get("/nowhere/"))
    link = LexborHTMLParser(response.text).css_first('a[href="/help/"]')
    assert (response.status_code, link.text() in ("Справка", "Help")) == (status, True)
