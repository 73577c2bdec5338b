"""Taking the place of a character who died of absence (C9)."""

from dataclasses import replace

from vataga.rules import limits
from vataga.rules.campaign.events import Joined
from vataga.rules.campaign.moves import Replace
from vataga.rules.campaign.state import Group, Member
from vataga.rules.numbers import NUMBERS
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Chronicle


def require_vacancy(group: Group, name: str) -> Member:
    gone = group.named(name)
    if gone is None or gone not in group.vacancies():
        raise Refusal(Why.NO_VACANCY, name=name)
    limits.require_within(len(group.members) + 1, limits.MEMBERS)
    return gone


def join(group: Group, move: Replace, chronicle: Chronicle) -> Group:
    gone = require_vacancy(group, move.target)
    old, new = gone.sheet.numbers, gone.sheet.numbers.with_values(move.swap)
    swap = {number: new[number] for number in NUMBERS if new[number] != old[number]}
    same_values = sorted(swap.values()) == sorted(old[number] for number in swap)
    crippled = any(swap.get(number, 1) < 1 for number in ("life", "speed"))
    if not same_values or set(swap) - set(group.book.settings.swappable) or crippled:
        raise Refusal(Why.NOT_A_SWAP)

    sheet = replace(gone.sheet, name=move.name, numbers=new, health=min(gone.sheet.health, new.life))
    # He counts as having acted, since he cannot miss the turn in which he joins.
    newcomer = Member(len(group.members), sheet, acted=True, cast_on_day=gone.cast_on_day)
    obstacles = tuple(
        replace(o, tries=tuple(replace(t, member=newcomer.id) if t.member == gone.id else t for t in o.tries))
        for o in group.obstacles
    )
    chronicle.tell(Joined(move.name, gone.name, swap))
    group = group.with_member(replace(gone, replaced=True))
    return replace(group, members=(*group.members, newcomer), obstacles=obstacles)
