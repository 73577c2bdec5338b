"""A record of dice that holds, and the ways to spoil one. The page and the command are given the same."""

KEY = bytes(range(32)).hex()
HASH = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def record():
    rolls = [{"number": n, "sides": 100, "value": value} for n, value in enumerate((70, 9, 97, 28, 70), 1)]
    waiting = [{"number": None, "sides": 10, "value": 4}]
    secrets = [
        {"number": 1, "kind": "play", "hash": HASH, "secret": KEY, "count": 5, "rolls": rolls},
        {"number": 2, "kind": "play", "hash": "ab" * 32, "secret": None, "count": None, "rolls": waiting},
    ]
    typed = [{"sides": 100, "value": 1, "typed": True}]
    return {
        "format": "vataga-dice",
        "version": 1,
        "game": "g",
        "count": 2,
        "secrets": secrets,
        "typed": typed,
    }


def spoilt(how):
    found = record()
    secret = found["secrets"][0]
    rolls = secret["rolls"]
    match how:
        case "changed":
            rolls[2]["value"] = 7
        case "dropped":
            del rolls[1]
        case "last dropped":
            del rolls[4]
        case "reordered":
            rolls[1], rolls[2] = rolls[2], rolls[1]
        case "renumbered":
            rolls[1]["value"], rolls[2]["value"] = 97, 9
        case "added":
            rolls.append(rolls[0] | {"number": 6})
        case "another die":
            rolls[0]["sides"] = 20
        case "another secret":
            secret["secret"] = "00" * 32
        case "secret dropped":
            del found["secrets"][0]
    return found
