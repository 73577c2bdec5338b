"""What hangs on one fighter's order this round, from what his side knows."""

from fractions import Fraction

from vataga.odds.felling import chance_to_fell
from vataga.odds.pairing import harm
from vataga.rules.battle import blows
from vataga.rules.battle.lookout import Blows, Figure, Lookout
from vataga.rules.battle.state import Battle
from vataga.rules.step import Offer


class Stakes:
    def __init__(self, lookout: Lookout) -> None:
        self._lookout = lookout
        self._at_enemies = lookout.coming(at_enemies=True)
        self._at_him = lookout.coming(at_enemies=False).get(lookout.name, ())

    def to_fell(self, offer: Offer | None, target: object) -> Fraction | None:
        """With the blows that his side has declared, and this one."""
        enemy = next((one for one in self._lookout.enemies if one.name == target), None)
        if enemy is None or enemy.health is None:
            return None
        own = ((offer.chance, offer.damage),) if offer and offer.chance and offer.damage else ()
        return chance_to_fell(enemy.health, self._at_enemies.get(enemy.name, ()) + own)

    @property
    def to_fall(self) -> Fraction | None:
        """To the blows that are declared at him. None if he knows of none."""
        return chance_to_fell(self._lookout.sheet.health, self._at_him) if self._at_him else None

    @property
    def to_fall_at_worst(self) -> Fraction | None:
        """If he stays, and all who still can strike or shoot at him do. None if nobody in sight can."""
        more = tuple(blow for one in self._lookout.yet_to_attack() for blow in self._worst_from(*one))
        return chance_to_fell(self._lookout.sheet.health, self._at_him + more) if more else None

    def _worst_from(self, enemy: Figure, may_move: bool) -> Blows:
        me, his = self._lookout, enemy.numbers
        if his is None or not (manners := me.open_to(enemy, his.speed if may_move else 0)):
            return ()
        settings = me.book.settings
        manner = max(manners, key=lambda manner: harm(settings, manner, his, me.numbers))
        chance, damage = (
            blows.chance(settings, manner, his, me.numbers),
            blows.damage(settings, manner, None, his),
        )
        return ((chance, damage or 0),)


def stakes_of(battle: Battle | None, who: str | None) -> Stakes | None:
    """While he has yet to order this round."""
    if battle is None or (fighter := battle.named(who)) is None:
        return None
    is_to_come = fighter.stands and not fighter.ordered and battle.phase == fighter.side
    return Stakes(Lookout(battle, fighter)) if is_to_come else None
