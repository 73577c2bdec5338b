"""The concern of `lockouts` for worlds: who masters each, which games it has, and what its visitors see."""

from vataga.accounts.models import Person
from vataga.backups.access_keys import Facts, identity_of, key_of
from vataga.games.models import Game, Scene, World
from vataga.worlds import games, hall, masters


def read_worlds() -> Facts:
    people = {one.pk: identity_of(one) for one in Person.objects.all()}
    facts: Facts = dict.fromkeys(people.values(), True)
    for world in World.objects.prefetch_related("co_masters"):
        facts[key_of("world", world.pk)] = {
            "is_open": world.is_open,
            "owner": people[world.owner_id],
            "offered_to": world.offered_to_id and people[world.offered_to_id],
            "co_masters": [people[one.pk] for one in world.co_masters.all()],
        }
    for game, world_id, is_shown in Game.objects.filter(parent=None).values_list("pk", "world", "is_shown"):
        facts[key_of("game", game)] = {"world": world_id, "is_shown": is_shown, "scenes": []}
    for game, code in Scene.objects.filter(is_shown=True).values_list("game", "code"):
        facts[key_of("game", game)]["scenes"].append(code)
    return facts


def keep_worlds(facts: Facts, is_same_site: bool) -> None:
    if not is_same_site:
        return
    people = {identity_of(one): one for one in Person.objects.filter(is_gone=False)}
    for world in World.objects.all():
        now = facts.get(key_of("world", world.pk))
        world.is_open &= bool(now and now["is_open"])  # One that was deleted comes back closed.
        if world.offered_to and not (now and now.get("offered_to") == identity_of(world.offered_to)):
            world.offered_to = None
        world.save(update_fields=["is_open", "offered_to"])
        if now:
            if (heir := people.get(now["owner"])) and heir != world.owner:
                masters.pass_to(world, heir)
            kept = {now["owner"], *now["co_masters"]}
            present = world.co_masters.all()
            world.co_masters.remove(*(one for one in present if identity_of(one) in facts.keys() - kept))
            hall.follow(world)
    for game in Game.objects.filter(is_hall=False).exclude(world=None).defer("setup"):
        _keep_in_place(game, facts)


def _keep_in_place(game: Game, facts: Facts) -> None:
    now = facts.get(key_of("game", game.pk))
    if now is None or now["world"] != game.world_id:
        games.hide_whole(game)
        if now and key_of("world", game.world_id) in facts:  # A world that was deleted gets its games back.
            game.world = World.objects.filter(pk=now["world"]).first()
    else:
        game.is_shown &= now["is_shown"]
        game.scenes.filter(is_shown=True).exclude(code__in=now["scenes"]).update(is_shown=False)
    game.save(update_fields=["world", "is_shown"])
