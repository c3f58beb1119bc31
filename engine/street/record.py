"""The record of a round of Street Blackjack."""

from collections import Counter
from typing import Any

from engine import record as r
from engine.street.events import Event
from engine.street.moves import Move, read_move
from engine.street.play import Deal, apply, deal
from engine.street.powers import Powers
from engine.street.rules import HAND_SIZES, MAX_SEATS, MIN_SEATS, SWITCHES, Rules, Runs, rules_to_json
from engine.street.state import State

Replay = r.Playback[State, Move, Event]


def new_record(seed: str, players: int, dealer: int, rules: Rules) -> dict[str, Any]:
    written = rules_to_json(rules)
    return {
        "format": r.FORMAT if tuple(written) == SWITCHES else r.CREW_FORMAT,
        "game": "street",
        "seed": seed,
        "players": players,
        "dealer": dealer,
        "rules": written,
        "moves": [],
    }


def replay(record: r.Record) -> Replay:
    found = r.fields(record, "a record")
    players = r.whole_number(found.get("players"), "'players'", MIN_SEATS, MAX_SEATS)
    dealer = r.whole_number(found.get("dealer", 0), "'dealer'", 0, players - 1)
    set_up = None if found.get("deal") is None else _read_deal(found["deal"], players)
    seed = r.text(found.get("seed", "" if set_up else None), "'seed'")
    known = Rules._fields if found.get("format") == r.CREW_FORMAT else SWITCHES
    state, opening = deal(seed, players, dealer, _read_rules(found.get("rules", {}), known), set_up)
    moves = r.read_moves(found.get("moves", []), players, read_move)
    return r.Playback(state, opening, list(r.play_back(state, moves, apply)))


def position(played: Replay) -> dict[str, Any]:
    state = played.state
    always = {
        "over": state.over,
        "refused": played.refused,
        "hands": [[card.name for card in hand] for hand in state.hands],
        "top": state.top.name,
        "deck": len(state.deck),
    }
    if state.over:
        return always | {"winner": state.winner}
    return always | {
        "turn": state.turn,
        "direction": state.direction,
        "suit": state.suit,
        "fire": state.fire,
        "status": [status.value for status in state.status],
    }


def _read_rules(value: object, known: tuple[str, ...]) -> Rules:
    return Rules(**{key: _read_rule(key, given) for key, given in r.fields(value, "'rules'").items() if key in known})


def _read_rule(key: str, value: object) -> Any:
    what = f"the rule '{key}'"
    if key == "hand_size":
        return r.whole_number(value, what, HAND_SIZES[0], HAND_SIZES[-1])
    if key == "powers":
        entries = {name: r.text(power, f"the power of {name[:20]!r}") for name, power in r.fields(value, what).items()}
        try:
            return Powers(entries)
        except ValueError as error:
            raise r.BadRecord(f"{what}: {error}") from None
    if key == "runs":
        if (kind := r.text(value, what).strip().lower()) not in list(Runs):
            raise r.BadRecord(f"{what} must be one of {', '.join(Runs)}")
        return Runs(kind)
    if not isinstance(value, bool):
        raise r.BadRecord(f"{what} must be true or false")
    return value


def _read_deal(value: object, players: int) -> Deal:
    found = r.fields(value, "'deal'")
    hands = [r.card_list(hand, "a hand") for hand in r.listed(found.get("hands"), "'hands'")]
    if len(hands) != players:
        raise r.BadRecord(f"the deal has {len(hands)} hands for {players} players")
    starter, deck = r.one_card(found.get("starter"), "'starter'"), r.card_list(found.get("deck", []), "'deck'")
    [(card, copies)] = Counter([starter, *deck, *(card for hand in hands for card in hand)]).most_common(1)
    if copies > 1:
        raise r.BadRecord(f"{card} is in the deal more than once")
    return Deal(hands, starter, deck)
