"""Ways to spoil a good run's evidence, each with the check that has to notice and what it has to say."""

import json
from dataclasses import replace
from functools import partial

from bot.games.street.notation import pack_run
from engine import classic, street
from tests.players import SUITS
from tests.soak import checks, kinds
from tests.soak.evidence import Delivered, Round, as_delivered
from tests.soak.languages import LANGUAGES, in_words
from tests.soak.moves import match
from tests.soak.plan import CHIP, STAKE
from tests.soak.talk import Remark

SIGNS = {suit: sign for sign, suit in SUITS.items()}
HARMS = []


def seen_by(check, words):
    def note(harm):
        HARMS.append((harm, check, words))
        return harm

    return note


def in_group(evidence):
    return evidence.stories[0]


def at_classic(evidence):
    return evidence.stories[1]


def with_a_page(evidence):
    return evidence.stories[3]


def in_tournament(evidence):
    return evidence.stories[4]


def with_a_queue(evidence):
    return evidence.stories[5]


def at_night(evidence):
    return evidence.stories[6]


def deal_classic(evidence):
    """In place of all that happened there, which need not have got as far as a deal. Returns the record."""
    story = at_classic(evidence)
    record = classic.new_record("a seed", [1000], [[CHIP]]) | {"shoe": ["2c", "3c", "4c", "5c", "6c"]}
    story.rounds, story.buttons, story.delivered = [Round(1, record, ["Dee1"], dealt_at=0, kept=False)], [], []
    return record


@seen_by(checks.moves, "in no record")
def lose_the_moves(evidence):
    in_group(evidence).rounds[0].record["moves"].clear()


@seen_by(checks.moves, "no tap accounts")
def make_a_move_twice(evidence):
    moves = in_group(evidence).rounds[0].record["moves"]
    moves.insert(1, moves[0])


@seen_by(checks.moves, "in no record")
def acknowledge_a_second_move_on_a_page(evidence):
    story = next(story for story in evidence.stories if any(each.on_page for each in match(story).applied))
    played = next(each for each in match(story).applied if each.on_page)
    story.buttons.append(replace(played, name="suit", args="none", acknowledged={"another": 0}))


@seen_by(checks.moves, "no tap accounts")
def make_up_a_move(evidence):
    in_group(evidence).buttons.clear()


@seen_by(checks.moves, "no tap accounts")
def make_up_a_classic_decision(evidence):
    deal_classic(evidence)["moves"].append("0 stand")


@seen_by(checks.moves, "in no record")
def lose_a_tournaments_moves(evidence):
    for dealt in in_tournament(evidence).rounds:
        dealt.record["moves"].clear()


@seen_by(checks.moves, " bet ")
def add_a_chip_twice(evidence):
    story = at_classic(evidence)
    who = next(iter(story.bets))
    story.bets[who] = CHIP * (1 + sum(len(each.sent) for each in story.buttons if each.who == who))


@seen_by(checks.moves, " bet 0 ")
def lose_the_bets(evidence):
    story = at_classic(evidence)
    story.bets = dict.fromkeys(story.bets, 0)
    story.rounds.clear()


@seen_by(checks.replays, "stored state")
def store_another_state(evidence):
    in_group(evidence).rounds[-1].state["fire"] += 2


@seen_by(checks.replays, "is missing")
def lose_a_finished_round(evidence):
    in_group(evidence).rounds[0].number += 1


@seen_by(checks.replays, "rules refuse")
def record_a_move_out_of_turn(evidence):
    dealt = in_group(evidence).rounds[0]
    dealt.record["moves"].insert(0, f"{1 - street.replay(dealt.record).dealt.turn} draw")


@seen_by(checks.replays, "kept but not over")
def keep_an_unfinished_round(evidence):
    dealt = in_group(evidence).rounds[0]
    dealt.kept, dealt.record["moves"] = True, []


@seen_by(checks.chips, "ledger is out")
def unbalance_the_ledger(evidence):
    evidence.discrepancies.append("a pot")


@seen_by(checks.chips, "should have")
def mint_a_chip(evidence):
    evidence.chips["Dee0"] += 1


@seen_by(checks.chips, "should have")
def pay_the_wrong_player(evidence):
    evidence.chips["Dee0"] += 10
    evidence.chips["Mo0"] -= 10


@seen_by(checks.chips, "should have")
def refund_a_buy_in(evidence):
    evidence.chips[in_tournament(evidence).people[0]] += STAKE


@seen_by(checks.failing_prompts, "owner's faults")
def forget_the_fault(evidence):
    evidence.faults.clear()


@seen_by(checks.failing_prompts, "none can reach")
def try_for_ever(evidence):
    evidence.stories[-2].tries = 206


@seen_by(checks.failing_prompts, "still waiting")
def wait_for_ever(evidence):
    evidence.is_brief = evidence.stories[-2].rounds[0].kept = False


@seen_by(checks.muted_groups, "never came back")
def cut_off_the_group(evidence):
    in_group(evidence).has_its_group = False


@seen_by(checks.muted_groups, "never came back")
def leave_the_board_behind(evidence):
    in_group(evidence).group_posted_at = in_group(evidence).unmuted_at - 1


@seen_by(checks.pages, "had no view")
def freeze_a_page(evidence):
    views = in_group(evidence).streams[None]
    views[:] = [each for each in views if each[0] <= evidence.calm_at]


@seen_by(checks.pages, "no move")
def play_only_in_chats(evidence):
    for story in evidence.stories:
        story.buttons = [each for each in story.buttons if not each.on_page]


@seen_by(checks.versions, "older view")
def serve_an_older_view(evidence):
    views = in_group(evidence).streams[None]
    at, room, version = views[-1]
    views.append((at, room, version - 1))


@seen_by(checks.bill, "over the limit")
def pass_the_limit(evidence):
    evidence.bill.days = [evidence.bill.limit + 1]


@seen_by(checks.bill, "never reached")
def stay_under_the_limit(evidence):
    evidence.bill.days = [evidence.bill.limit - 1]


@seen_by(checks.bill, "the bot counted")
def send_one_uncounted(evidence):
    evidence.bill.taken = evidence.bill.counted + 1


@seen_by(checks.bill, "the bot counted")
def count_what_was_refused(evidence):
    evidence.bill.taken = evidence.bill.counted - evidence.bill.in_doubt - 1


@seen_by(checks.bill, "their share")
def answer_every_stranger(evidence):
    evidence.bill.to_strangers = evidence.bill.limit // 4


@seen_by(checks.progress, "no move")
def stop_a_table(evidence):
    story = in_group(evidence)
    story.buttons = [each for each in story.buttons if each.seen_at <= evidence.calm_at]


@seen_by(checks.timeouts, "was timed out")
def time_someone_out(evidence):
    in_group(evidence).rounds[0].record["moves"].append("0 timeout")


@seen_by(checks.timer, "never timed out")
def switch_the_timer_off(evidence):
    evidence.stories[-1].rounds[0].record["moves"].clear()


def at_the_deal(story, reader, text="", data=()):
    story.delivered.append(Delivered(story.rounds[0].dealt_at, reader, text, [], list(data)))


def first_card(story):
    return street.replay(story.rounds[0].record).dealt.hands[0][0]


@seen_by(checks.hidden_cards, "hidden card")
def send_a_players_messages_to_the_group(evidence):
    """These are real, so this shows that the check can still read a hand as the bot words it."""
    story = in_group(evidence)
    own = [each for each in story.delivered if each.reader == story.people[0]]
    story.delivered += [replace(each, reader=None, labels=[], data=[]) for each in own]


@seen_by(checks.hidden_cards, "hidden card")
def send_a_players_views_to_a_watcher(evidence):
    story = with_a_page(evidence)
    story.delivered += [replace(each, reader=None) for each in story.delivered if each.on_page]


@seen_by(checks.hidden_cards, "hidden card")
def name_a_held_card_in_the_group(evidence):
    card = first_card(in_group(evidence))
    at_the_deal(in_group(evidence), None, f"Dee drew {card.rank}{SIGNS[card.suit]}")


@seen_by(checks.hidden_cards, "hidden card")
def list_a_held_card_in_another_hand(evidence):
    story = in_group(evidence)
    at_the_deal(story, story.rounds[0].seats[1], f"{SIGNS[first_card(story).suit]} {first_card(story).rank}")


@seen_by(checks.hidden_cards, "hidden card")
def put_a_held_card_in_another_players_button(evidence):
    story = in_group(evidence)
    at_the_deal(story, story.rounds[0].seats[1], data=[f"run {pack_run([first_card(story)])}|{story.code}1.1.0"])


@seen_by(checks.hidden_cards, "hidden card")
def show_a_watcher_a_held_card(evidence):
    story = in_group(evidence)
    view = {"events": [{"cards": [first_card(story).name]}]}
    story.delivered.append(as_delivered(story.rounds[0].dealt_at, None, json.dumps(view).encode()))


@seen_by(checks.hidden_cards, "hidden card")
def show_a_page_a_card_from_another_table(evidence):
    story = in_tournament(evidence)
    one, reader = story.rounds[0], story.rounds[1].seats[0]
    view = {"hand": [card.name for card in street.replay(one.record).dealt.hands[0]]}
    story.delivered.append(as_delivered(one.dealt_at, reader, json.dumps(view).encode()))


@seen_by(checks.hidden_cards, "own link")
def show_a_players_link_to_another(evidence):
    story = with_a_page(evidence)
    at_the_deal(story, story.people[1], next(iter(story.owners)))


@seen_by(checks.hidden_cards, "hidden card")
def show_the_hole_card(evidence):
    hole = classic.replay(deal_classic(evidence)).dealt.dealer[1]
    at_the_deal(at_classic(evidence), "Dee1", f"Dealer has {hole.rank}♣")


@seen_by(checks.hidden_cards, "the seed")
def show_the_seed(evidence):
    at_the_deal(in_group(evidence), None, in_group(evidence).rounds[0].record["seed"])


def typed_move(evidence):
    """Returns a story, and a line there that made a move with no tap to help it."""
    for story in evidence.stories:
        applied = match(story).applied
        for line in applied:
            if line.typed and line.acknowledged and sum(each.step == line.step for each in applied) == 1:
                story.refusals.clear()
                return story, line
    raise AssertionError("no move was typed")


@seen_by(checks.moves, "was not played or refused")
def lose_a_typed_move(evidence):
    story, line = typed_move(evidence)
    story.buttons = [line]
    story.rounds.clear()


@seen_by(checks.moves, "was not played or refused")
def ask_again_for_a_typed_move(evidence):
    story, line = typed_move(evidence)
    story.buttons, line.asked_again_at = [line], evidence.ended_at + 60


@seen_by(checks.moves, "no tap accounts")
def play_a_typed_move_again_on_a_later_turn(evidence):
    """The line is then the one for an earlier turn, and nothing accounts for this one."""
    _, line = typed_move(evidence)
    line.step = "0.1.0"


@seen_by(checks.moves, "in no record")
def lose_the_guests_moves(evidence):
    with_a_queue(evidence).rounds[0].record["moves"].clear()


@seen_by(checks.moves, "in no record")
def lose_the_moves_at_a_nights_second_table(evidence):
    rounds = at_night(evidence).rounds
    rounds[:] = [each for each in rounds if each.code == rounds[0].code]


@seen_by(checks.progress, "no move")
def stop_one_of_a_nights_tables(evidence):
    story = at_night(evidence)
    stopped = max(story.tables, key=lambda code: len(story.tables[code]))
    story.buttons = [each for each in story.buttons if each.code != stopped or each.seen_at <= evidence.calm_at]


def show_everyone_what_was_sent_in(locale, evidence):
    """These are real, so this shows that the check can read a hand as the bot words it in this language."""
    for story in evidence.stories:
        own = [each for each in story.delivered if story.locales.get(each.reader) == locale]
        story.delivered = [replace(each, reader=None, labels=[], data=[]) for each in own]


def name_a_held_card_in(locale, evidence):
    at_the_deal(in_group(evidence), None, in_words(first_card(in_group(evidence)), locale).capitalize())


for locale in LANGUAGES:
    for harm in (show_everyone_what_was_sent_in, name_a_held_card_in):
        seen_by(checks.hidden_cards, "hidden card")(partial(harm, locale))


def hand_in_the_group(evidence):
    story = with_a_page(evidence)
    hands = [each for each in story.delivered if each.in_group]
    story.delivered.clear()
    return story, hands


@seen_by(checks.hidden_cards, "hidden card")
def show_a_hand_in_the_group_to_all_of_it(evidence):
    story, hands = hand_in_the_group(evidence)
    story.delivered += [replace(each, reader=None, labels=[], data=[]) for each in hands]


@seen_by(checks.hidden_cards, "hidden card")
def show_a_hand_in_the_group_to_another_member(evidence):
    story, hands = hand_in_the_group(evidence)
    story.delivered += [replace(each, reader=story.people[0]) for each in hands]


def talk_at_the_deal(evidence, reader, card="", *, on_page=False):
    story = in_group(evidence)
    at, who = story.rounds[0].dealt_at, story.rounds[0].seats[0]
    story.remarks.append(Remark(sent=[at], acknowledged={1: at}, who=who, marker="zumzumb", card=card))
    story.delivered.append(Delivered(at, reader, "zumzumb", [], [], on_page))
    return story


@seen_by(checks.loose_talk, "unconfirmed")
def pass_on_a_line_that_names_a_held_card(evidence):
    talk_at_the_deal(evidence, None, first_card(in_group(evidence)).name)


@seen_by(checks.loose_talk, "a watcher")
def let_a_watcher_hear_talk(evidence):
    talk_at_the_deal(evidence, None, on_page=True)


@seen_by(checks.loose_talk, "another table's")
def pass_real_talk_to_another_table(evidence):
    in_group(evidence).delivered += [each for story in evidence.stories if story.remarks for each in story.delivered]


@seen_by(checks.stored_talk, "was lost")
def lose_a_line_of_talk(evidence):
    talk_at_the_deal(evidence, None)


@seen_by(checks.stored_talk, "2 times")
def say_everything_twice(evidence):
    for story in evidence.stories:
        story.said *= 2


def after_one_round(evidence):
    """Returns the story, cut to the moment after its first round, with the winner and the loser."""
    story = with_a_queue(evidence)
    [dealt] = story.rounds = story.rounds[:1]
    evidence.ended_at, winner = match(story).times[0][-1], street.replay(dealt.record).state.winner
    return story, dealt.seats[winner], dealt.seats[1 - winner]


@seen_by(checks.queues, "was dealt to")
def keep_the_loser_and_not_the_winner(evidence):
    story, _, loser = after_one_round(evidence)
    first = story.rounds[0]
    story.rounds.append(Round(2, first.record | {"moves": []}, [loser, story.people[2]], evidence.ended_at, kept=False))


@seen_by(checks.queues, "the queue is []")
def drop_the_loser_from_the_queue(evidence):
    story, winner, _ = after_one_round(evidence)
    story.tables, story.queue = {story.code: [winner, story.people[2]]}, []


@seen_by(checks.card_nights, "opened 3 tables")
def open_a_table_twice(evidence):
    at_night(evidence).tables["2AAA"] = []


@seen_by(checks.card_nights, "with only")
def lose_a_player_between_tables(evidence):
    max(at_night(evidence).tables.values(), key=len).pop()


def tell_a_night_again(guests, evidence):
    story = at_night(evidence)
    again = [each for each in story.delivered if (each.reader in story.guests) == guests]
    story.delivered += again * (1 if guests else 1 + evidence.restarts + evidence.dropped)


seen_by(checks.card_nights, f"2 {kinds.REMINDED}")(partial(tell_a_night_again, True))
seen_by(checks.card_nights, kinds.OPENED)(partial(tell_a_night_again, False))


@seen_by(checks.breadth, "no moves in ar")
def forget_everyones_language(evidence):
    for story in evidence.stories:
        story.locales = dict.fromkeys(story.locales, "en")


def never_play(evidence):
    for story in evidence.stories:
        story.buttons, story.remarks, story.delivered, story.rounds, story.found_by_cookie = [], [], [], [], 0


for kind in kinds.ALWAYS:
    seen_by(checks.breadth, f"no {kind}")(never_play)


@seen_by(checks.breadth, "no moves typed in")
def only_ever_tap(evidence):
    for story in evidence.stories:
        story.buttons = [each for each in story.buttons if not each.typed]


def log(line, evidence):
    evidence.logs.append(line.format(secret=evidence.secrets[0]))


for line, words in {
    "{secret}": "a secret",
    "+447700900001": "a number",
    "7♥": "a card",
    "0 play 10s": "a card",
    "Traceback (most recent call last)": "a traceback",
    "12:00 ERROR bot: it broke": "an error",
}.items():
    seen_by(checks.logs, words)(partial(log, line))


@seen_by(checks.mishaps, "died")
def let_a_process_die(evidence):
    evidence.mishaps.append("a process died")
