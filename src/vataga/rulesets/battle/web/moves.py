"""A battle's orders as the choices of a form."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from django.urls import reverse
from django.utils.translation import gettext as _

from vataga.deadlines.viewing import timing_of
from vataga.engine.state import View
from vataga.engine.step import Move, Offer
from vataga.rulesets.battle.messages import terms as battle_terms
from vataga.rulesets.battle.rules import moves
from vataga.rulesets.battle.rules.current import battle_in
from vataga.rulesets.battle.rules.view import BattleView
from vataga.rulesets.battle.web import actions, move_texts, odds
from vataga.rulesets.battle.web.viewing import awaited_fighters, stakes_for
from vataga.rulesets.common.files.systems import book
from vataga.rulesets.common.messages import descriptions, terms
from vataga.rulesets.common.rules.config import HEAL, GameConfig
from vataga.rulesets.common.web.moves import BookMoves
from vataga.scenes.moves import cells
from vataga.scenes.moves.form import Choice, Field
from vataga.scenes.moves.hooks import PlainPost, odds_of, of_kinds
from vataga.scenes.moves.layout import MOST_IN_VIEW
from vataga.scenes.viewer import Viewer
from vataga.web.language import words
from vataga.words.terms import listed


class BattleMoves(BookMoves):
    titles, helps = move_texts.TITLES, move_texts.HELP
    pages: ClassVar[Mapping[type[Move], str]] = {moves.Reinforce: "reinforce"}
    needs_text = ("post", "improvise")
    groups = move_texts.GROUPS
    final: ClassVar[tuple[type[Move], ...]] = (moves.Flee, moves.Surrender, moves.EndBattle)

    def choices(self, viewer: Viewer, scene: int, who: str | None) -> list[Choice]:
        # A spell on each friend in turn would push the usual orders down the menu.
        offers = sorted(viewer.offers(scene, who), key=lambda offer: _is_blessing(offer, viewer.config))
        battle = battle_in(viewer.scene_view(scene))
        stakes, choices = stakes_for(viewer, scene, who), []
        for offer in offers:
            choices.append(choice := self.choice(viewer, scene, offer))
            choice.odds, choice.chances = odds.of_an_attack(offer, stakes), odds.with_friends(offer, stakes)
            choice.worth = choice.worth or _worth(offer, battle)
            if choice.odds != odds_of(offer) or choice.chances:
                choice.footnote = _(
                    "“Fells” is the chance that the enemy is out of the fight by the end of this round."
                )
            if offer.move is moves.Watch:
                has_map = battle and battle.field.has_cells
                choice.note = _("wait for the enemy, then attack") if has_map else _("after the enemy's move")
            if action := actions.action_in(viewer.config, battle, offer):
                choice.odds = listed(filter(None, [choice.odds, descriptions.cost(words(), action.cost)]))
        return choices

    def expected(self, viewer: Viewer, scene: int, who: str | None, actions: list[Choice]) -> Choice | None:
        """Return a fighter's best attack, or else his walk; or what a round waits for from the master."""
        if who is not None:
            due = _attacks(actions) + of_kinds(actions, moves.RollWound, moves.Walk, moves.Wait)
        elif _running_phase(viewer.scene_view(scene)) == "master" or timing_of(viewer, scene).is_overdue:
            due = of_kinds(actions, moves.EndPhase)
        elif awaited_fighters(viewer, scene):
            url = reverse("orders", args=[viewer.game.pk, scene])
            due = [Choice({"do": "orders"}, _("Order all your fighters"), url=url)]
        else:
            due = []
        return next(iter(due), None)

    def usual(self, viewer: Viewer, scene: int, who: str | None, others: list[Choice]) -> list[Choice]:
        if who is None:
            return of_kinds(others, moves.Release, moves.EndPhase, moves.Reinforce)
        plain = [
            *of_kinds(others, moves.Walk),
            *of_kinds(others, moves.Wait),
            *of_kinds(others, moves.Watch)[:1],
        ]
        aimed = _attacks(others) + of_kinds(others, moves.PickUp)
        return aimed[: MOST_IN_VIEW - len(plain)] + plain

    def plain_post(self, viewer: Viewer, scene: int, who: str | None) -> PlainPost:
        view = viewer.scene_view(scene)
        if not (_running_phase(view) and who in view.awaited):
            return PlainPost()
        return PlainPost(
            note=_("No order is chosen: only the words will go."), still_due=_("The order is still due.")
        )

    def title(self, offer: Offer, view: View) -> str:
        fixed = offer.fixed
        match offer.move:
            case moves.Strike | moves.Shoot | moves.Cast:
                name = attack_title("shoot" if offer.move is moves.Shoot else "strike", fixed.get("spell"))
                return f"{name} → {fixed['target']}" if "target" in fixed else name
            case moves.Watch:
                return _watch_title(str(fixed["manner"]), fixed.get("spell"))
            case moves.Release:
                battle = battle_in(view)
                pleas = {one.name: one.asks for one in battle.fighters} if battle else {}
                if pleas.get(str(fixed["target"])) == "surrender":
                    return _("Accept the surrender: %(target)s") % fixed
                return _("Let go: %(target)s") % fixed
            case moves.EndPhase if _running_phase(view) == "master":
                return _("Roll the round's dice")
            case moves.PickUp:
                return _("Pick up: %(item)s") % fixed
            case moves.UseSkill:
                return f"{str(fixed['skill']).capitalize()} → {fixed['target']}"
        return super().title(offer, view)

    def summary(self, move: Mapping[str, Any]) -> str:
        match self.ruleset.move_schemas[move["do"]].plays:
            case moves.PickUp:
                line = _("Pick up: %(item)s") % move
            case moves.Release:
                line = _("Let go: %(target)s") % move
            case _:
                line = super().summary(move)
        route = " ".join([move["to"]] if move.get("to") else move.get("path") or ())
        return f"{line} ({cells.relettered(route)})" if route else line

    def spelled_out(self, move: Mapping[str, Any]) -> str:
        """Say that the cell is where he goes, and not where his target stands."""
        if not move.get("to") or move["do"] == "move":
            return self.summary(move)
        facts = {"order": self.summary({**move, "to": None}), "cell": cells.relettered(move["to"])}
        return _("%(order)s, going to %(cell)s") % facts

    def summary_name(self, move: Mapping[str, Any]) -> str:
        match self.ruleset.move_schemas[move["do"]].plays:
            case moves.Strike | moves.Shoot | moves.Cast:
                return attack_title(move["do"], move.get("spell"))
            case moves.Watch:
                return _watch_title(move["with"], move.get("spell"))
        return super().summary_name(move)

    def help(self, viewer: Viewer, scene: int, offer: Offer) -> str:
        phase = _running_phase(viewer.scene_view(scene))
        if offer.move is moves.Cast and (spell := str(offer.fixed["spell"])) != HEAL:
            if not (rule := viewer.config.spell(spell)).is_plain and (phase or rule.healing):
                battle = battle_in(viewer.scene_view(scene)) if phase else None
                return actions.spell_help(viewer.config, battle, offer, rule)
            if "target" not in offer.fixed:
                return _("Outside battle magic works once a month, and the master tells what comes of it.")
            effect = terms.changes(words(), viewer.config.spell(spell).effect)
            return effect and _("From the next round to the end of the battle: %(effect)s.") % {
                "effect": effect
            }
        if offer.move is moves.EndPhase and phase == "master":
            return _("Whoever you have not let go stays in the battle.")
        return super().help(viewer, scene, offer)

    def example_order(self, view: View) -> str:
        if (battle := battle_in(view)) and not battle.field.has_cells:
            return _("Such as: strike the orc")
        return _("Such as: go to %(cell)s, strike the orc") % {"cell": cells.relettered("C4")}

    def completed(self, move: dict[str, Any], like: Choice) -> dict[str, Any]:
        """Add the cell to go to, where the order cannot be carried out from where he stands."""
        stands = [cell for one in like.fields if one.path == ("to",) for cell, _label in one.options]
        has_a_way = move.get("to") or move.get("path") or None in stands
        return move | {"to": stands[0]} if stands and not has_a_way else move

    def fields(self, viewer: Viewer, scene: int, offer: Offer) -> Iterator[Field]:
        battle = battle_in(viewer.scene_view(scene))
        has_map = battle is None or battle.field.has_cells
        yield from (one for one in super().fields(viewer, scene, offer) if has_map or one.path != ("to",))
        if has_map and "to" in offer.choices:
            hint = _("Each cell stepped on: %(cells)s") % {"cells": cells.relettered("B2 B3 C3")}
            yield Field(("path",), _("Or your own route"), "cells", hint=hint, is_extra=True)
        if offer.move is moves.Reshape:
            yield Field(("cells",), _("Cells"), "cells", hint=cells.relettered("C3 C4 D4"))
        if offer.move is moves.Affect:
            yield Field(("rounds",), _("Rounds, with this one"), "number", values=["1"])
            for number in viewer.config.system.shown:
                if number != "life":
                    yield Field(("effect", number), f"± {terms.number(words(), number)}", "signed")

    def masters_fields(self, viewer: Viewer, scene: int, offer: Offer) -> Iterator[Field]:
        config = viewer.config
        action = actions.action_in(config, battle_in(viewer.scene_view(scene)), offer)
        for field in super().masters_fields(viewer, scene, offer):
            if action and field.path == ("roll",):
                field.hint = actions.roll_hint(action)
            elif offer.move is moves.EndPhase and config.system != book():
                field.hint = _("As they are needed: any initiative, then each blow's dice, then conditions")
            yield field

    def typed_roll(self, name: str) -> Field:
        if name == "harm_roll":
            return Field((name,), _("Roll for harm, if thrown elsewhere"), "number", is_extra=True)
        return super().typed_roll(name)

    def label(self, name: str, offer: Offer) -> str:
        labels = {
            "to": _("Go to"),
            "items": _("In hand"),
            "winner": _("The winner"),
            "skill": _("Skill"),
            "item": _("The thing"),
            "sign": _("It becomes"),
            "condition": _("A condition"),
        }
        return labels.get(name) or super().label(name, offer)

    def option(self, name: str, value: Any, offer: Offer, view: View) -> str:
        match name:
            case "to":
                return _("stay here") if value is None else cells.shown(value)
            case "items":
                return _("only: %(items)s") % {"items": listed(value)} if value else _("put everything away")
            case "winner":
                return terms.side(words(), value) if value else _("nobody")
            case "condition" if value is None:
                return "—"
            case "sign":
                return battle_terms.terrain(words(), value)
        return super().option(name, value, offer, view)


def attack_title(manner: str, spell: object) -> str:
    if spell:
        return terms.spell(words(), str(spell)).capitalize()
    return _("Shot") if manner == "shoot" else _("Strike")


def _watch_title(manner: str, spell: object) -> str:
    return _("Watch: %(attack)s") % {"attack": attack_title(manner, spell).lower()}


def _worth(offer: Offer, battle: BattleView | None) -> float:
    """Return above zero for an attack on an enemy: the more, the more damage it should do."""
    sides = {one.name: one.side for one in battle.fighters} if battle else {}
    is_an_attack = offer.move in (moves.Strike, moves.Shoot, moves.Cast) and offer.who in sides
    if not is_an_attack or sides.get(str(offer.fixed.get("target"))) == sides[str(offer.who)]:
        return 0
    damage = ((offer.damage or 0) + (offer.most_damage or offer.damage or 0)) / 2
    return 1 + min(max(offer.chance or 0, 0), 100) * damage


def _attacks(choices: list[Choice]) -> list[Choice]:
    return sorted((one for one in choices if one.worth), key=lambda one: -one.worth)


def _is_blessing(offer: Offer, config: GameConfig) -> bool:
    spell = offer.fixed.get("spell")
    return isinstance(spell, str) and "target" in offer.fixed and config.spell(spell).target == "ally"


def _running_phase(view: View) -> str | None:
    """Return the phase of the battle that is running in a scene, if one is."""
    battle = battle_in(view)
    return battle.phase if battle and battle.phase != "over" else None
