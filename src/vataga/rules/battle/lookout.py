"""Narrow questions about a battle, answered from what one fighter's side knows. A whole view is slower."""

from typing import NamedTuple

from vataga.rules import hands
from vataga.rules.battle import blows
from vataga.rules.battle.aiming import has_ranged_weapon, is_hostile, require_aim
from vataga.rules.battle.cells import Cell
from vataga.rules.battle.routes import Ways
from vataga.rules.battle.sight import watched_cells
from vataga.rules.battle.state import Battle, Fighter, Manner
from vataga.rules.numbers import Numbers
from vataga.rules.refusal import allowed


class Figure(NamedTuple):
    """A standing fighter. His numbers and health are None where B3 hides them."""

    name: str
    at: Cell
    wields: tuple[str, ...]
    exposed: bool
    numbers: Numbers | None
    health: int | None


Blows = tuple[tuple[int, int], ...]  # The chance and the damage of each.


class Lookout:
    def __init__(self, battle: Battle, fighter: Fighter) -> None:
        self._battle, self._fighter = battle, fighter
        self.book, self.field, self.round = battle.book, battle.field, battle.round
        self.name, self.side, self.at = fighter.name, fighter.side, fighter.at
        self.sheet, self.numbers = fighter.sheet, fighter.in_play
        self.knows_numbers = battle.book.settings.enemy_sheets != "looks"
        self._seen = [one for one in battle.fighters if one.seen and one.stands and one.side != fighter.side]
        self.enemies = self._figures(self._seen)
        if not self.knows_numbers:
            self.enemies = [one._replace(numbers=None, health=None) for one in self.enemies]
        self._ends = 0

    def _figures(self, fighters: list[Fighter]) -> list[Figure]:
        exposed = self._battle.is_exposed
        return [Figure(f.name, f.at, f.sheet.wields, exposed(f), f.in_play, f.sheet.health) for f in fighters]

    @property
    def ends(self) -> int:
        """The mask of the cells that he may end his move on."""
        self._ends = self._ends or Ways(self._battle, self._fighter).ends
        return self._ends

    def figure(self) -> Figure:
        return self._figures([self._fighter])[0]

    def friends(self) -> list[Figure]:
        return self._figures([one for one in self._battle.standing(self.side) if one is not self._fighter])

    def yet_to_attack(self) -> list[tuple[Figure, bool]]:
        """The enemies in sight who may still declare an attack this round, and whether after a move."""
        figures = zip(self._seen, self.enemies, strict=True)
        moves_later = self.side == "attackers"
        return [(figure, moves_later) for one, figure in figures if moves_later or one.is_watching]

    def open_to(self, enemy: Figure, steps: int) -> list[Manner]:
        """How the enemy could attack him where he stands (B11, B12). His spells are not known."""
        manners: list[Manner] = []
        if self.field.strike_zone(enemy.at, steps) >> self.at & 1:
            manners.append("strike")
        if has_ranged_weapon(self.book, enemy.wields) and self.field.has_line(enemy.at, self.at):
            manners.append("shoot")
        return manners

    def glimpsed(self) -> list[Figure]:
        """Enemies who have gone from sight this round, where last noticed. Some may be shot at (B13)."""
        return [
            Figure(one.name, one.last_noticed, (), False, None, None)
            for one in self._battle.fighters
            if one.noticed and not one.seen and one.side != self.side and one.last_noticed is not None
        ]

    def trails(self) -> list[tuple[int, Cell]]:
        """The round and the cell in which each enemy who is out of sight was lost."""
        return [
            (one.lost_in, one.last_noticed)
            for one in self._battle.fighters
            if one.lost_in and not one.seen and one.side != self.side and one.last_noticed is not None
        ]

    def in_view(self) -> int:
        """The mask of the cells on which the enemies in sight would notice him."""
        return watched_cells(self._battle, self._seen, self._battle.is_exposed(self._fighter))

    def in_sight(self) -> int:
        """The mask of the cells on which his side would notice any enemy."""
        return watched_cells(self._battle, self._battle.standing(self.side), exposed=False)

    def can_hold(self, item: str) -> bool:
        return allowed(hands.equip, self.book, self.sheet, (item,))

    def may_aim(self, manner: Manner, spell: str | None, target: str) -> bool:
        """From where he stands."""
        battle = self._battle
        return allowed(require_aim, battle, self._fighter, manner, spell, battle.named(target), self.at)

    def is_under(self, name: str, spell: str) -> bool:
        """Or soon will be. Of a friend and a blessing, or an enemy and a curse: the side's own doing."""
        battle = self._battle
        one = battle.named(name)
        if one is None or is_hostile(battle, spell) == (one.side == self.side):
            return False
        intents = (friend.intent for friend in battle.standing(self.side))
        return spell in one.spells_in_force or any(
            i and (i.spell, i.target) == (spell, one.id) for i in intents
        )

    def coming(self, *, at_enemies: bool) -> dict[str, Blows]:
        """The blows declared at each of the enemy, or at each of his side, where the numbers are known."""
        battle, settings = self._battle, self.book.settings
        found: dict[str, Blows] = {}
        for one in battle.fighters if self.knows_numbers else ():
            if (intent := one.intent) and intent.target is not None and (one.side == self.side) == at_enemies:
                target = battle.fighters[intent.target]
                damage = blows.damage(settings, intent.manner, intent.spell, one.in_play)
                if damage and (target if at_enemies else one).seen:
                    chance = blows.chance(settings, intent.manner, one.in_play, target.in_play)
                    found[target.name] = (*found.get(target.name, ()), (chance, damage))
        return found
