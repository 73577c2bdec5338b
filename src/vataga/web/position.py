"""What a table's page shows above its thread: the map, the race or the duellists."""

from typing import Any

from vataga.rules.campaign.view import GroupView
from vataga.rules.duel.engine import is_short
from vataga.rules.duel.view import DuelView
from vataga.rules.scenes import battle_in
from vataga.tables import posts
from vataga.tables.visit import Visit
from vataga.web import maps
from vataga.web.moves import odds, titles
from vataga.web.thread import shown
from vataga.web.trouble import trouble


def is_ruling(visit: Visit, place: int) -> bool:
    """Whether the duel waits for this very person's ruling, which is then his first offer."""
    return visit.is_master and visit.table(place).phase == "ruling"


def position_context(visit: Visit, place: int, actor: str | None) -> dict[str, Any]:
    view = visit.table(place)
    battle = battle_in(view)
    last = posts.latest(visit.story(place), visit.person)
    names = (
        [m.sheet.name for m in view.members]
        if isinstance(view, GroupView)
        else [f.name for f in view.fighters]
    )
    context: dict[str, Any] = {"last_post": last, "portraits": maps.portraits(visit, place, names)}
    context["parties"] = list(
        dict.fromkeys(seat.party for seat in visit.roster.seats() if seat.table == place)
    )
    if last and last.may_be_taken_back:
        context["last_line"] = " ".join(line.text for line in shown(last).own)
    if battle:
        drawn = maps.live_map(visit, place, battle, actor)
        closed = drawn.outlook.closed if drawn.outlook else ()
        context |= {
            "battle": battle,
            "battle_name": visit.rounds.battle_name(place),
            "map": drawn,
            "falling": odds.of_falling(visit.stakes(place, actor)),
            "past_round": battle.round if battle.phase == "over" else battle.round - 1,
            "closed": [
                (one, titles.attack_title(one.manner, one.spell), trouble(one.refusal)) for one in closed
            ],
        }
    if isinstance(view, GroupView):
        race = zip(visit.view.groups, visit.view.tables, strict=True)
        context["race"] = [(p, name, group, visit.is_his_move(p)) for p, (name, group) in enumerate(race)]
    if isinstance(view, DuelView):
        voice = last.voice if last and view.phase != "over" and not is_ruling(visit, place) else None
        rules = visit.book.settings
        context["strain_marks"] = [
            (rules.tired_at, "tired"),
            (rules.spent_at, "spent"),
            (rules.collapsed_at, "collapsed"),
        ]
        context["declarations"] = visit.declarations(place) if is_ruling(visit, place) else []
        context["was_short"] = bool(voice and voice.is_mine and voice.speaker and is_short(voice.text))
    return context
