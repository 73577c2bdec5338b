"""How stored data of each format becomes that of the next. They work on plain JSON, never on the models."""

from collections.abc import Callable
from typing import Any

_NEW_IN_EVENTS: dict[str, dict[str, Any]] = {
    "attacked": {"target": None},
    "accepted": {"attackers": []},
    "proposed": {"attacker": None},
    "landed": {"attacker": None},
}


def to_format_2(subject: str, data: Any) -> Any:
    """Duels gain sides and rounds; campaigns, missions and rivals; fighters, silence and temperaments."""
    upgrades: dict[str, Callable[[Any], Any]] = {"book": _book, "state": _state, "events": _events}
    return upgrades[subject](data) if subject in upgrades else data


def _book(book: Any) -> Any:
    return book | {"mission": None, "settings": book["settings"] | {"alphabet": "latin"}}


def _state(data: Any) -> Any:
    kind, state = data
    return [kind, {"battle": _battle, "group": _group, "duel": _duel}[kind](state)]


def _battle(battle: dict[str, Any]) -> dict[str, Any]:
    fighters = [_with_sheet(one) | {"silent_rounds": 0, "lost_in": 0} for one in battle["fighters"]]
    return battle | {"picture": "", "fighters": fighters}


def _with_sheet(one: dict[str, Any]) -> dict[str, Any]:
    return one | {"sheet": one["sheet"] | {"temperament": None}}


def _group(group: dict[str, Any]) -> dict[str, Any]:
    members = [_with_sheet(member) | {"advice": None} for member in group["members"]]
    battle = group["battle"] and _battle(group["battle"])
    return group | {
        "members": members,
        "battle": battle,
        "rival": None,
        "seals": 0,
        "fork": None,
        "trek": None,
    }


def _duel(duel: dict[str, Any]) -> dict[str, Any]:
    fighters = [one | {"side": None, "out": None, "off_balance": False} for one in duel["fighters"]]
    if proposal := duel["proposal"]:
        counter = proposal["counter"] and proposal["counter"] | {"target": None}
        proposal = proposal | {"counter": counter, "guard": None}
    return duel | {"fighters": fighters, "proposal": proposal, "round": None, "agreed": []}


def _events(data: Any) -> Any:
    return [[kind, event | _NEW_IN_EVENTS.get(kind, {})] for kind, event in data]


def to_format_3(subject: str, data: Any) -> Any:
    """An undone roll says whether it was typed in."""
    if subject == "events":
        for event in (event for kind, event in data if kind == "rewound"):
            event["rolls"] = [roll | {"typed": False} for roll in event["rolls"]]
    return data
