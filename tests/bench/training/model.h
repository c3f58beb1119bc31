/* engine/ai's rollout, chains and signs again, for training, which needs fifty times Python's speed.
   Which card goes on which comes from Python. A round that runs out of cards is abandoned. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Cards;
#define BIT(card) ((Cards)1 << (card))
#define COUNT(cards) __builtin_popcountll(cards)
#define HIGHEST(cards) (63 - __builtin_clzll(cards))
#define EACH(card, cards) for (Cards left = (cards), card; left && (card = HIGHEST(left), left ^= BIT(card), 1);)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define SUITED(suit) ((Cards)0x1fff << 13 * (suit))
enum { PACK = 52, SEATS = 6, SMALL_HAND = 9, LONGEST_KEPT = 10, BIG_HAND_STEPS = 150, MOST_RUNS = 4096 };
enum { UNTOLD, QUIET, HOPEFUL, READY, WAITING, ANSWERS = 4, ANY = 99 };

typedef struct {
    Cards again, finishers, barred, dead_ends, opening[PACK][4], answers[PACK], answers_in_run[PACK], onward[PACK],
        before[PACK], goes_on[PACK];
} Links;

typedef struct {
    Links links[3]; /* for more than two seats; for two; for two of which one waits */
    Cards fires, big_fires, wipes, skips, reverses, wilds, covers, adding_up;
    int fire[PACK], inputs[5], hand_size, bring_backs, play_after_draw, call_as_you_go;
} Rules;

typedef struct {
    const Rules *rules;
    Cards hands[SEATS], discards, drawn;
    int deck[PACK], deck_size, seats, turn, direction, top, suit, fire, uncalled, over, winner;
    int waiting[SEATS]; /* 0, or when the seat went out */
    int outs, tells[SEATS], may_hold[SEATS][5], plays[SEATS];
} Table;

typedef struct { Cards rest; int last, live, carried, suit; } Turn; /* no card is played if rest is the hand */

static uint64_t dice = 1;
static double luck(void) {
    dice ^= dice << 13, dice ^= dice >> 7, dice ^= dice << 17;
    return (dice * 0x2545F4914F6CDD1D >> 11) * 0x1p-53;
}

static int first_waiting(const Table *t) {
    int first = -1;
    for (int seat = 0; seat < t->seats; seat++)
        if (t->waiting[seat] && (first < 0 || t->waiting[seat] < t->waiting[first])) first = seat;
    return first;
}
static const Links *links_of(const Table *t) {
    return &t->rules->links[t->seats > 2 ? 0 : t->waiting[0] || t->waiting[1] ? 2 : 1];
}
static int after(const Table *t, int seat, int direction) { return (seat + direction + t->seats) % t->seats; }

static Cards split(const Links *l, Cards hand, Cards *firsts) {
    Cards lasts = *firsts = 0;
    while (hand) {
        int card = 0;
        for (Cards choices = hand, starting = 1; choices; choices = l->onward[card] & hand, starting = 0) {
            int fewest = 999;
            EACH(other, choices) {
                int ways_in = 2 * COUNT(l->before[other] & hand) - (int)(l->dead_ends >> other & 1);
                if (ways_in < fewest && (card = other, fewest = ways_in) <= 0) break;
            }
            hand ^= BIT(card), *firsts |= starting << card;
        }
        lasts |= BIT(card);
    }
    return lasts;
}

/* Those of `starts` from which the whole hand plays out; any one of them will do unless `all`. */
static Cards exits_among(const Links *l, Cards hand, Cards starts, int all) {
    if (COUNT(hand) < 2) return starts & l->finishers;
    Cards unreachable = 0, found = 0;
    EACH(card, hand) if (!(l->before[card] & hand)) unreachable |= BIT(card);
    if (COUNT(unreachable) > 1) return 0;
    EACH(card, unreachable ? unreachable & starts : starts) {
        if (l->onward[card] & hand && exits_among(l, hand ^ BIT(card), l->onward[card] & hand, 0)) found |= BIT(card);
        if (found && !all) break;
    }
    return found;
}
static Cards ways_out(const Links *l, Cards hand) {
    if (COUNT(hand) <= SMALL_HAND) return exits_among(l, hand, hand, 1);
    Cards firsts, lasts = split(l, hand, &firsts);
    return COUNT(lasts) == 1 && lasts & l->finishers ? firsts : 0;
}

static int hardest_to_reach(const Links *l, Cards choices, Cards hand) {
    int found = 0, fewest = 999;
    EACH(card, choices) if (COUNT(l->before[card] & hand) < fewest) fewest = COUNT(l->before[found = card] & hand);
    return found;
}

static void walk(const Table *t, const Links *l, Turn run, Turn *found, int *count, int stop) {
    const Rules *r = t->rules;
    int wiping = run.live && r->wipes >> run.last & 1;
    if (*count >= stop || (!run.rest && l->barred >> run.last & 1 && !wiping)) return;
    for (int at = *count - 1; at > 0; at--) if (found[at].rest == run.rest && found[at].last == run.last) return;
    run.live &= !wiping, found[(*count)++] = run;
    Cards alike = r->adding_up >> run.last & 1 ? r->fire[run.last] ? r->fires : r->skips : 0;
    for (Cards following = (run.live ? l->answers_in_run : l->onward)[run.last] & run.rest; following;) {
        int card = hardest_to_reach(l, following, run.rest);
        int carried = alike >> card & 1 ? run.carried + (r->fire[run.last] ?: 1) : 0;
        following ^= BIT(card);
        walk(t, l, (Turn){run.rest ^ BIT(card), card, run.live, carried, card / 13}, found, count, stop);
    }
}

static int longer(const void *a, const void *b) { return COUNT(((Turn *)a)->rest) - COUNT(((Turn *)b)->rest); }

/* The first is to play no card. */
static int turns(const Table *t, Turn *found) {
    const Links *l = links_of(t);
    Cards hand = t->hands[t->turn];
    Cards first = t->fire ? hand & l->answers[t->top] : (t->drawn ?: hand) & l->opening[t->top][t->suit];
    int count = 1, held = COUNT(hand), big = held > SMALL_HAND;
    found[0] = (Turn){hand, t->top, t->fire > 0, 0, t->suit};
    EACH(card, first) {
        int stop = big ? count + held + BIG_HAND_STEPS / COUNT(first) : MOST_RUNS;
        walk(t, l, (Turn){hand ^ BIT(card), card, t->fire > 0, 0, card / 13}, found, &count, stop);
    }
    if (!big || count < BIG_HAND_STEPS / 2) return count;
    qsort(found + 1, count - 1, sizeof *found, longer);
    int kept = 1 + LONGEST_KEPT;
    for (int at = kept; at < count; at++) if (COUNT(found[at].rest) == held - 1) found[kept++] = found[at];
    return kept;
}

static int reached_by(const Table *t, Turn turn) {
    if (t->rules->reverses >> turn.last & 1) return t->seats == 2 ? t->turn : after(t, t->turn, -t->direction);
    int seat = after(t, t->turn, t->direction), skips = t->rules->skips >> turn.last & 1 ? 1 + turn.carried : 0;
    for (; skips && seat != t->turn && !t->waiting[seat]; skips--) seat = after(t, seat, t->direction);
    return seat;
}

static int goes_out(const Table *t, Turn turn) {
    const Links *l = links_of(t);
    Cards earlier = t->hands[t->turn] ^ BIT(turn.last), wipes = t->rules->wipes;
    if (!(l->finishers >> turn.last & 1) || (t->fire && wipes >> turn.last & 1 && !(earlier & wipes))) return 0;
    return !(t->uncalled >> t->turn & 1) || earlier & l->again;
}

static void shuffle_in(Table *t, Cards cards) {
    EACH(card, cards) {
        int at = luck() * (t->deck_size + 1);
        t->deck[t->deck_size++] = t->deck[at], t->deck[at] = card;
    }
}

static void draw(Table *t, int seat, int count) {
    for (int drawn = 0;; drawn++) {
        if (t->deck_size <= 1) shuffle_in(t, t->discards), t->discards = 0;
        if (drawn == count) return;
        if (!t->deck_size) { t->over |= !drawn; return; }
        t->hands[seat] |= BIT(t->deck[--t->deck_size]);
    }
}

static void note(Table *t, Turn turn) {
    int seat = t->turn, *most = t->may_hold[seat], belied = !turn.rest;
    Cards played = t->hands[seat] ^ turn.rest, firsts;
    if (played) {
        t->plays[seat] = turn.rest ? t->plays[seat] + 1 : 0;
        if (t->tells[seat]) t->tells[seat] = turn.rest && ways_out(links_of(t), turn.rest) ? READY : QUIET;
        for (int suit = 0; suit < 4; suit++) belied |= (most[suit] -= COUNT(played & SUITED(suit))) < 0;
        for (int kind = 0; belied && kind <= ANSWERS; kind++) most[kind] = ANY;
    } else if (!t->drawn) {
        if (t->tells[seat]) t->tells[seat] = COUNT(split(links_of(t), turn.rest, &firsts)) <= 2 ? HOPEFUL : QUIET;
        if (t->fire) t->plays[seat] = 0;
        for (int kind = 0; kind <= ANSWERS; kind++) most[kind] += t->fire ?: 1;
        most[t->fire ? ANSWERS : t->suit] = t->fire ?: 1;
    }
}

static void take(Table *t, Turn turn) {
    const Rules *r = t->rules;
    int seat = t->turn, reached = after(t, seat, t->direction);
    Cards played = t->hands[seat] ^ turn.rest;
    note(t, turn);
    if (!played) {
        if (!t->drawn) draw(t, seat, t->fire ?: 1);
        t->drawn = r->play_after_draw && !t->fire ? (t->hands[seat] ^ turn.rest) & r->links->opening[t->top][t->suit] : 0;
        if (t->drawn) return;
        t->fire = 0;
    } else {
        int out = !turn.rest && goes_out(t, turn);
        t->hands[seat] = turn.rest, t->discards = (t->discards | played | BIT(t->top)) ^ BIT(turn.last);
        t->top = turn.last, t->suit = turn.suit, t->drawn = 0;
        t->fire = (turn.live ? t->fire : 0) + (r->fire[turn.last] ? r->fire[turn.last] + turn.carried : 0);
        if (out && !r->bring_backs) { t->over = 1, t->winner = seat; return; }
        if (out) t->waiting[seat] = ++t->outs;
        else if (!turn.rest || r->covers >> turn.last & 1) draw(t, seat, 1);
        reached = reached_by(t, turn);
        if (r->reverses >> turn.last & 1) t->direction = -t->direction;
    }
    t->uncalled &= ~(1 << seat);
    for (; t->waiting[reached]; reached = after(t, reached, t->direction)) {
        if (!t->fire) { t->over = 1, t->winner = first_waiting(t); return; }
        draw(t, reached, t->fire);
        t->fire = t->waiting[reached] = 0, t->uncalled |= !r->call_as_you_go << reached;
    }
    t->turn = reached;
}

static Table dealt(const Rules *r, int seats, double always_calling) {
    Table t = {.rules = r, .seats = seats, .direction = 1, .winner = -1, .uncalled = r->call_as_you_go ? 0 : -1};
    shuffle_in(&t, BIT(PACK) - 1);
    for (int seat = 0; seat < seats; seat++) {
        draw(&t, seat, r->hand_size);
        t.tells[seat] = r->call_as_you_go || luck() < always_calling ? UNTOLD : QUIET;
        for (int kind = 0; kind <= ANSWERS; kind++) t.may_hold[seat][kind] = ANY;
    }
    t.top = t.deck[--t.deck_size], t.suit = t.top / 13, t.turn = luck() * seats;
    return t;
}
