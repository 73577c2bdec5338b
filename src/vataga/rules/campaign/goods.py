"""Things and coins on the road: finds, traders, gifts, and what members hold and wear."""

from collections.abc import Sequence
from dataclasses import replace

from vataga.rules import hands, limits
from vataga.rules.battle.events import Equipped
from vataga.rules.battle.moves import Equip
from vataga.rules.book import Book
from vataga.rules.campaign import moves
from vataga.rules.campaign.events import Dressed, Given, Taken, Traded, TraderCame
from vataga.rules.campaign.standing import living_member
from vataga.rules.campaign.state import Group, Member
from vataga.rules.character import Character
from vataga.rules.refusal import Refusal, Why
from vataga.rules.step import Chronicle


def owned(sheet: Character) -> tuple[str, ...]:
    return (*sheet.carries, *sheet.wields, *sheet.wears)


def _gain(sheet: Character, items: Sequence[str], coins: int) -> Character:
    limits.require_within(len(owned(sheet)) + len(items), limits.THINGS)
    return replace(sheet, carries=(*sheet.carries, *items), coins=sheet.coins + coins)


def _lose(sheet: Character, items: Sequence[str], coins: int) -> Character:
    """Of two alike, the spare one goes."""
    if coins > sheet.coins:
        raise Refusal(Why.TOO_FEW_COINS, who=sheet.name, cost=coins, left=sheet.coins)
    for item in items:
        if item in sheet.carries:
            sheet = replace(sheet, carries=hands.without(sheet.carries, item))
        elif item in sheet.wields:
            sheet = replace(sheet, wields=hands.without(sheet.wields, item))
        elif item in sheet.wears:
            sheet = replace(sheet, wears=hands.without(sheet.wears, item))
        else:
            raise Refusal(Why.NOT_HIS, who=sheet.name, item=item)
    return replace(sheet, coins=sheet.coins - coins)


def give(group: Group, giver: Member | None, move: moves.Give, chronicle: Chronicle) -> Group:
    """The master gives out of nothing, and a member of his own."""
    taker = living_member(group, move.target)
    if (not move.items and not move.coins) or taker is giver:
        raise Refusal(Why.NOTHING_GIVEN)
    if giver:
        group = group.with_sheet(giver, _lose(giver.sheet, move.items, move.coins))
    chronicle.tell(Given(move.who, taker.name, move.items, move.coins))
    return group.with_sheet(taker, _gain(taker.sheet, move.items, move.coins))


def take(group: Group, move: moves.Take, chronicle: Chronicle) -> Group:
    member = living_member(group, move.target)
    if not move.items and not move.coins:
        raise Refusal(Why.NOTHING_GIVEN)
    chronicle.tell(Taken(member.name, move.items, move.coins))
    return group.with_sheet(member, _lose(member.sheet, move.items, move.coins))


def set_prices(group: Group, move: moves.Trader, chronicle: Chronicle) -> Group:
    if not (move.sells or move.buys or group.sells or group.buys):
        raise Refusal(Why.NOTHING_PRICED)
    chronicle.tell(TraderCame(dict(move.sells), dict(move.buys)))
    return replace(group, sells=move.sells, buys=move.buys)


def after_trade(group: Group, member: Member, item: str, *, buying: bool) -> tuple[Character, int]:
    price = (group.sells if buying else group.buys).get(item)
    if price is None:
        raise Refusal(Why.NO_PRICE, item=item)
    if buying:
        return _gain(_lose(member.sheet, (), price), (item,), 0), price
    return _gain(_lose(member.sheet, (item,), 0), (), price), price


def trade(group: Group, member: Member, move: moves.Buy | moves.Sell, chronicle: Chronicle) -> Group:
    buying = isinstance(move, moves.Buy)
    sheet, price = after_trade(group, member, move.item, buying=buying)
    chronicle.tell(Traded(member.name, move.item, price, buying))
    return group.with_sheet(member, sheet)


def equip(group: Group, member: Member, move: Equip, chronicle: Chronicle) -> Group:
    if move.path or move.to is not None:
        raise Refusal(Why.NO_BATTLE)
    chronicle.tell(Equipped(member.name, move.items))
    return group.with_sheet(member, hands.equip(group.book, member.sheet, move.items))


def wearable(book: Book, sheet: Character) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name in owned(sheet) if book.items[name].kind == "worn"))


def wear(group: Group, member: Member, items: tuple[str, ...], chronicle: Chronicle) -> Group:
    """Sets all that he wears. Two alike would only double their bonus, so one of each."""
    sheet, items = member.sheet, tuple(dict.fromkeys(items))
    undressed = replace(sheet, wears=(), carries=(*sheet.carries, *sheet.wears))
    chronicle.tell(Dressed(member.name, items))
    return group.with_sheet(member, replace(_lose(undressed, items, 0), wears=items))
