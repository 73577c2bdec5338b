"""Each picture, by its file's name. They are taken in this order."""

from collections.abc import Callable

from PIL.Image import Image, new

from tests.forums import stand_in
from tools.screenshots.community import Community

Shot = Callable[[Community], Image]
SHOTS: dict[str, Shot] = {}


def shot(take: Shot) -> Shot:
    SHOTS[take.__name__.strip("_").replace("_", "-")] = take
    return take


@shot
def welcome(site: Community) -> Image:
    return site.phone().open("/").photograph()


@shot
def new_game(site: Community) -> Image:
    return site.master.open(site.world + "new/").photograph()


@shot
def scene(site: Community) -> Image:
    return site.player.open(site.scene + "?from=1").photograph("#thread .post")


@shot
def editor(site: Community) -> Image:
    player = site.player.open(site.scene)
    player.page.fill("#write textarea", site.text.draft)
    player.page.wait_for_timeout(1500)  # The odds come after a pause in typing.
    picture = player.photograph("#write")
    player.page.fill("#write textarea", "")
    return picture


@shot
def character(site: Community) -> Image:
    return site.player.open(site.story[site.text.heroine]).photograph()


@shot
def lore(site: Community) -> Image:
    return site.master.open(site.lore).photograph()


@shot
def world(site: Community) -> Image:
    assert site.scene
    assert site.lore
    return site.player.open(site.world).photograph()


@shot
def battle(site: Community) -> Image:
    player = site.player.open(site.battle({site.text.heroine: site.text.player}))
    player.page.locator(f'.token[data-name="{site.text.wolf} 1"]').tap(force=True)
    return player.photograph(".viewport")


@shot
def duel(site: Community) -> Image:
    return site.player.open(site.duel).photograph("#thread .entry:nth-last-child(3)")


@shot
def campaign(site: Community) -> Image:
    return site.player.open(site.campaign + "0/road/").photograph()


@shot
def search(site: Community) -> Image:
    assert site.scene
    return site.player.open(f"/search/?q={site.text.sought}").photograph()


@shot
def notices(site: Community) -> Image:
    assert site.scene
    return site.player.open("/notices/").photograph()


@shot
def library(site: Community) -> Image:
    return site.master.open(site.world + "library/").photograph()


@shot
def painter(site: Community) -> Image:
    return site.master.open(f"{site.world}library/maps/?name={site.text.ford}").photograph(".painter")


@shot
def system(site: Community) -> Image:
    return site.master.open(site.world + "library/system/attacks/?name=strike").photograph()


@shot
def desk(site: Community) -> Image:
    master = site.master.open(site.battle({}) + "0/forum/").fill(posts=site.text.forum_posts)
    master.page.locator("button[name=paste]").first.click()
    return master.photograph(".proposal")


@shot
def import_(site: Community) -> Image:
    with stand_in.running() as forum:
        for name in site.text.forum_sections.split(" / "):
            forum.section(name)
        master = site.master.open(site.world + "forums/").fill(address=forum.origin)
        episodes, setting, _ = master.press("Show its sections").page.locator(".section select").all()
        episodes.select_option(label=master.said("Scenes of the new game"))
        setting.select_option(label=master.said("Pages of the world"))
        return master.photograph("main h3")


@shot
def carrying(site: Community) -> Image:
    return site.master.open(site.story["url"] + "players/").photograph("form[action$='/carry/']")


@shot
def backups(site: Community) -> Image:
    # In place of this run's temporary folder, the one that a master on Windows would see.
    folder = site.master.open("/owner/backups/").page.locator("small > code")
    folder.evaluate("(code, path) => code.textContent = path", r"C:\Users\Igor\AppData\Local\Vataga\backups")
    return site.master.photograph()


@shot
def invitation(site: Community) -> Image:
    """It is last, since the site gets a public address for it."""
    players = site.story["url"] + "players/"
    site.server.kill()
    site.server.env["VATAGA_PUBLIC_URL"] = "http://vataga.example"
    site.server.start()
    site.master.open(players).page.locator(".qr summary").first.click()
    return site.master.photograph(".card:has(.qr)")


def overview(screens: list[Image]) -> Image:
    """Return the screens side by side, for the README."""
    (width, height), gap = screens[0].size, 24
    sheet = new("RGB", (gap + (width + gap) * len(screens), height + 2 * gap), "#dccdb2")
    for number, screen in enumerate(screens):
        sheet.paste(screen, (gap + (width + gap) * number, gap))
    return sheet.resize((sheet.width * 3 // 5, sheet.height * 3 // 5))
