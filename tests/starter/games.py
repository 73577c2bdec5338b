"""Game files made of the starter set, as a site would make them."""

from vataga.gamefile.games import read_game
from vataga.gamefile.source import Source
from vataga.rules.battle.state import other


def opened(game):
    return read_game(Source(game)).openings[0].state


def group_of(starter):
    heroes = list(starter.heroes.values())[:5]
    return {name: hero.sheet for name, hero in zip(starter.hero_names, heroes, strict=False)}


def member(starter, template):
    """The book and the character that a game makes of this template."""
    groups = {"group": {"members": {template.name: template.sheet}}}
    file = read_game(Source({"kind": "campaign", **starter.shelf, "groups": groups}))
    return file.book, file.openings[0].state.members[0].sheet


def set_fight(starter, key):
    fight = starter.fights[key]
    ground = starter.maps[fight.map]
    placed = zip(group_of(starter).items(), ground.starts[fight.side], strict=False)
    fighters = {name: {**sheet, "side": fight.side, "at": cell} for (name, sheet), cell in placed}
    fighters |= {name: {**sheet, "side": other(fight.side)} for name, sheet in fight.enemies.items()}
    return {"kind": "battle", **starter.shelf, "map": list(ground.rows), "fighters": fighters}
