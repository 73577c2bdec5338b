"""The browser's own check of the dice."""

from playwright.sync_api import expect

from tests.gamefile.records import record, spoilt

DUEL = {"kind": "duel", "fighters": {"Аста": {"wants": "dice"}, "Кай": {}}}


def test_the_page_checks_a_played_duel_and_catches_a_forged_record(site, master):
    game = site.call(site.token, "/games", DUEL)[1]
    page, check = game["url"] + "dice/", master.page.locator("#check")

    def move(who, do):
        assert site.call(site.token, f"/games/{game['id']}/moves", {"who": who, "do": do})[0] == 200

    move("Аста", "attack")
    master.open(page)
    expect(check).to_contain_text("ещё не раскрыт.Ждут раскрытия секрета: 1.")
    move("Кай", "defend")
    move("Аста", "yield")
    master.open(page)
    expect(check).to_have_text("Всё сходится. Проверено бросков: 2.")

    for forged, said in [
        (spoilt("changed"), "в броске 3 записано 7, а по секрету выходит 97"),
        (spoilt("dropped"), "бросок 2 пропущен"),
        (spoilt("reordered"), "бросок 2 пропущен или стоит не на своём месте"),
        (spoilt("another secret"), "Отпечаток секрета 1 не совпадает"),
        (record(), "Этот браузер видел отпечаток"),  # It holds, but it is not the one seen before.
    ]:
        master.page.route("**/record.json", lambda route, _, forged=forged: route.fulfill(json=forged))
        master.open(page)
        expect(check).to_contain_text(said)
