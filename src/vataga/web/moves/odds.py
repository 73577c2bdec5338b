"""The chances that stand beside a choice."""

from django.utils.translation import gettext as _

from vataga.accounts.language import words
from vataga.odds.answers import answers
from vataga.odds.stakes import Stakes
from vataga.rules.duel import moves as duel
from vataga.rules.duel.view import DuelView
from vataga.rules.settings import Settings
from vataga.rules.step import Offer
from vataga.words import chances, terms


def of_an_attack(offer: Offer, stakes: Stakes | None) -> str:
    parts = [] if offer.chance is None else [f"{min(max(offer.chance, 0), 100)}%"]
    if offer.damage is not None:
        parts.append(_("damage %(damage)s") % {"damage": offer.damage})
        if stakes and (fell := stakes.to_fell(offer, offer.fixed.get("target"))):
            parts.append(_("fells: %(chance)s") % {"chance": chances.percent(words(), fell)})
    return ", ".join(parts)


def with_friends(offer: Offer, stakes: Stakes | None) -> str:
    """Whether the blow is needed at all."""
    target = offer.fixed.get("target")
    without = stakes.to_fell(None, target) if stakes and offer.damage else None
    if not (stakes and without):
        return ""
    facts = {
        "without": chances.percent(words(), without),
        "with": chances.percent(words(), stakes.to_fell(offer, target) or 0),
    }
    return (
        _("The chance to fell him with the attacks already declared is %(without)s, and with yours %(with)s.")
        % facts
    )


def of_falling(stakes: Stakes | None) -> list[str]:
    say, lines = words(), []
    declared, at_worst = (stakes.to_fall, stakes.to_fall_at_worst) if stakes else (None, None)
    if declared is not None:
        text = _("Your chance to fall this round, to the attacks that you see declared: %(chance)s.")
        lines.append(text % {"chance": chances.percent(say, declared)})
    if at_worst and at_worst != declared:
        text = _(
            "Your chance to fall here, if all the enemies in sight who can strike or shoot do: %(chance)s."
        )
        lines.append(text % {"chance": chances.percent(say, at_worst)})
    return lines


def of_falling_in_brief(stakes: Stakes | None) -> str:
    """For a list of fighters: only to the attacks that are declared."""
    if not (stakes and (chance := stakes.to_fall)):
        return ""
    return _("chance to fall: %(chance)s") % {"chance": chances.percent(words(), chance)}


def of_an_answer(offer: Offer, view: DuelView, settings: Settings) -> str:
    both = (
        answers(settings, view, offer.who) if offer.who and offer.move in (duel.Accept, duel.Defend) else None
    )
    if both is None:
        return ""
    say, answer = words(), both[offer.move is duel.Defend]
    wounds = ", ".join(
        f"{terms.wound(say, one)} {chances.percent(say, p)}" for one, p in answer.worst_wound.items()
    )
    if offer.move is duel.Accept:
        parts = [_("Strain +%(strain)s.") % {"strain": answer.strain}]
    else:
        is_one = len(view.waiting_on(offer.who)) == 1
        parts = [
            (_("Chances: %(wounds)s.") if is_one else _("The worst of the wounds: %(wounds)s."))
            % {"wounds": wounds},
            _("Strain +%(strain)s on average, before a skill's cost.")
            % {"strain": chances.decimal(say, float(answer.strain))},
        ]
    if answer.stumble:
        parts.append(
            _("The attacker loses his balance: %(chance)s.")
            % {"chance": chances.percent(say, answer.stumble)}
        )
    if answer.collapse:
        parts.append(
            _("Your strength gives out: %(chance)s.") % {"chance": chances.percent(say, answer.collapse)}
        )
    return " ".join(parts)
