/* engine/ai/prospects.py again. A test holds the two to the same numbers.
   UNITS, SIZE, DECIDED and where each group of inputs starts (in_cards and so on) come from the command line. */
#include <math.h>
#include "model.h"

enum { PLAIN, DRAWS, KEEPS, PICKS_UP, NAMES, PAYS_ONE, PAYS_FOR_LAST, GOES_OUT, TURNS };
typedef struct { int count; short on[80]; } Inputs;
typedef struct { Turn turn; float log_odds, decided; Inputs inputs; } Prospect;
#define ON(group, at) (x.on[x.count++] = in_##group + (at))
#define UP_TO(group, cards, most) ON(group, MIN(COUNT(cards), most))

float weights[SIZE][UNITS] __attribute__((aligned(64)));

static void add_rows(float *sum, const float *start, const Inputs *x, int from) {
    typedef float Eight __attribute__((vector_size(32), aligned(4)));
    Eight part[UNITS / 8]; /* few enough to stay in registers */
#define EACH_PART _Pragma("GCC unroll 16") for (int i = 0; i < UNITS / 8; i++)
    EACH_PART part[i] = ((Eight *)start)[i];
    for (int at = from; at < x->count; at++) EACH_PART part[i] += ((Eight *)weights[x->on[at]])[i];
    EACH_PART((Eight *)sum)[i] = part[i];
}

static float output(const float *hidden) {
    float sum = 0;
    for (int unit = 0; unit < UNITS / 2; unit++) sum += fmaxf(hidden[unit], 0) - fmaxf(hidden[unit + UNITS / 2], 0);
    return sum;
}

static Inputs with_hand(Inputs x, const Table *t, Cards hand, Cards unseen, Cards *exits, Cards *tops_opening) {
    const Rules *r = t->rules;
    const Links *l = links_of(t);
    Cards firsts, lasts = split(l, hand, &firsts), loners = firsts & lasts, plain = hand & ~(r->wilds | r->fires | r->wipes);
    int chains = COUNT(lasts), suits = 0, hidden_cards = COUNT(unseen) ?: 1;
    *exits = chains <= 2 ? ways_out(l, hand) : 0, *tops_opening = 0;
    Cards ends = *exits ?: firsts | lasts, tops_fitting = 0, joiners = 0, end_joiners = 0;
    EACH(card, hand) {
        joiners |= l->onward[card], tops_fitting |= l->goes_on[card], suits |= 1 << card / 13;
        if (ends >> card & 1) end_joiners |= l->onward[card], *tops_opening |= l->goes_on[card];
    }
    if (*exits && chains > 1) chains = 1, loners = 0;
    int plain_chains = plain == hand ? chains : COUNT(split(l, plain, &firsts));
    UP_TO(cards, hand, 15), ON(chains, MIN(chains, 8)), ON(plain_chains, MIN(plain_chains, 6));
    UP_TO(loners, loners, 5), ON(suits, COUNT(suits));
    if (*exits) {
        ON(tops_out, MIN(COUNT(*tops_opening) / 5, 9));
        ON(exit_powers, !!(*exits & r->fires) + 2 * !!(*exits & r->wipes) + 4 * !!(*exits & r->wilds));
    } else if (lasts & (l->dead_ends | l->barred)) UP_TO(dead_ends, lasts & (l->dead_ends | l->barred), 2);
    if (hand & r->wilds) UP_TO(wilds, hand & r->wilds, 3), UP_TO(lone_wilds, loners & r->wilds, 2);
    if (hand & r->fires) {
        UP_TO(small_fires, hand & r->fires & ~r->big_fires, 3), UP_TO(big_fires, hand & r->big_fires, 2);
        UP_TO(lone_fires, loners & r->fires, 2), UP_TO(ending_fires, ends & r->fires, 2);
    }
    if (hand & r->wipes) UP_TO(wipes, hand & r->wipes, 2);
    if (hand & r->covers) UP_TO(covers, hand & r->covers, 3);
    if (hand & r->skips) UP_TO(skips, hand & r->skips, 2);
    if (hand & r->reverses) UP_TO(reverses, hand & r->reverses, 2);
    ON(tops_opening, 10 * COUNT(*tops_opening & unseen) / hidden_cards);
    ON(tops_fitting, 10 * COUNT(tops_fitting & unseen) / hidden_cards);
    ON(joiners, 8 * COUNT(joiners & unseen) / hidden_cards);
    ON(end_joiners, MIN(16 * COUNT(end_joiners & unseen) / hidden_cards, 8));
    return x;
}

static int tell_of(const Table *t, int seat) { return t->waiting[seat] ? WAITING : t->tells[seat]; }

static Inputs with_order(Inputs x, const Table *t, int reached, int direction, int *first, int *final) {
    int order[SEATS], others = 0, fewest = 12, tell = 0;
    for (int at = 0, seat = reached; at < t->seats; at++, seat = after(t, seat, direction))
        if (seat == t->turn) ON(place, at); else order[others++] = seat;
#define SLOT(slot, seat) { \
        int count = COUNT(t->hands[seat]), answers = t->may_hold[seat][ANSWERS]; \
        ON(slot##_count, MIN(count, 12)), ON(slot##_tell, 4 * tell_of(t, seat) + MIN(count / 2, 3)); \
        ON(slot##_plays, MIN(t->plays[seat], 5)), ON(slot##_answers, answers < count ? MIN(answers, 4) : 5); }
    *first = order[0], *final = order[others - 1];
    SLOT(next, *first)
    if (others > 1) SLOT(last, *final)
    if (others > 2) SLOT(second, order[1])
    for (int at = 2; at < others - 1; at++) {
        fewest = MIN(fewest, COUNT(t->hands[order[at]]));
        if (tell_of(t, order[at]) > tell) tell = tell_of(t, order[at]);
    }
    if (others > 3) ON(others_count, fewest), ON(others_tell, tell);
    return x;
}

static Inputs with_suit(Inputs x, const Table *t, Turn turn, int lit, Cards unseen, Cards exits, Cards tops, int first, int final) {
    Cards fits = lit ? links_of(t)->answers[turn.last] : links_of(t)->opening[turn.last][turn.suit], replies = fits & unseen;
    int kind = lit ? ANSWERS : turn.suit, ways = COUNT(replies), opening = 6 * COUNT(replies & tops) / (ways ?: 1);
    int holds = MIN(t->may_hold[first][kind], COUNT(t->hands[first]));
    double misses = 1, miss = 1 - (double)ways / (COUNT(unseen) ?: 1);
    for (int card = 0; card < holds; card++) misses *= miss;
    UP_TO(own_fits, fits & turn.rest, 3), UP_TO(own_suit, SUITED(turn.suit) & turn.rest, 3);
    ON(next_can_play, (int)(10.001 - 10 * misses)), UP_TO(reply_fires, replies & t->rules->fires, 4);
    if (exits) ON(replies_out, opening), ON(fits_out, !!(fits & exits)); else ON(replies_opening, opening);
    if (holds < COUNT(t->hands[first])) ON(next_holds, MIN(holds, 4));
    if (final != first && t->may_hold[final][kind] < COUNT(t->hands[final])) ON(last_holds, MIN(t->may_hold[final][kind], 4));
    return x;
}

int prospects(const Table *t, Prospect *found) {
    static Turn options[MOST_RUNS];
    static const float nothing[UNITS];
    const Rules *r = t->rules;
    Cards hand = t->hands[t->turn], unseen = (BIT(PACK) - 1) ^ (hand | t->discards | BIT(t->top)), exits, tops;
    int count = 0, total = turns(t, options), following = after(t, t->turn, t->direction), first, final;
    Inputs x = {0};
    ON(seats, t->seats), ON(runs, r->inputs[0]), ON(endings, r->inputs[1]), ON(drawing, r->inputs[2]);
    ON(links, r->inputs[3]), ON(adding_up, r->inputs[4]), ON(deck, t->deck_size ? MIN(HIGHEST(t->deck_size) + 1, 4) : 0);
    UP_TO(unseen_fires, unseen & r->fires, 8), UP_TO(unseen_wilds, unseen & r->wilds, 4);
    UP_TO(unseen_wipes, unseen & r->wipes, 3);
    Inputs table = x;
    float on_table[UNITS], on_turn[UNITS], hidden[UNITS];
    add_rows(on_table, nothing, &table, 0);
    for (Turn *turn = options; turn < options + total; turn++) {
        x = with_hand(table, t, turn->rest, unseen, &exits, &tops);
        Cards bit = BIT(turn->last);
        int ending = PLAIN, reached = following, direction = t->direction, lit = 0, suit = turn->suit, last_suit = suit;
        if (turn == options) ending = t->fire ? PICKS_UP : t->drawn ? KEEPS : DRAWS, ON(picked_up, MIN(t->fire, 10));
        else if (bit & r->fires) {
            lit = r->fire[turn->last] + turn->carried + (turn->live ? t->fire : 0);
            ON(fire, MIN(lit, 12)), UP_TO(unseen_answers, r->links->answers[turn->last] & unseen, 6);
        } else if (bit & (r->skips | r->reverses)) ending = TURNS, reached = reached_by(t, *turn), direction *= bit & r->reverses ? -1 : 1;
        else if (bit & r->wilds) ending = NAMES, suit = 0, last_suit = 3;
        else if (bit & r->covers) ending = PAYS_ONE;
        if (turn != options && !turn->rest) ending = goes_out(t, *turn) ? GOES_OUT : PAYS_FOR_LAST;
        float decided = 0;
        if (ending == GOES_OUT && (reached == t->turn || !r->bring_backs)) decided = first_waiting(t) < 0 ? DECIDED : -DECIDED;
        else if (t->waiting[reached] && !lit && !(ending == DRAWS && r->play_after_draw)) decided = -DECIDED;
        x = with_order(x, t, reached, direction, &first, &final), ON(ending, ending);
        add_rows(on_turn, on_table, &x, table.count);
        for (; suit <= last_suit; suit++) {
            Prospect *each = &found[count++];
            each->turn = *turn, each->turn.suit = suit, each->decided = decided;
            each->inputs = with_suit(x, t, each->turn, lit, unseen, exits, tops, first, final);
            add_rows(hidden, on_turn, &each->inputs, x.count);
            each->log_odds = output(hidden) + decided;
        }
    }
    return count;
}

static float chance(float log_odds) { return 1 / (1 + expf(-log_odds)); }

static Prospect *best_of(Prospect *found, int count, double noise) {
    Prospect *best = found;
    double most = -1e9;
    for (Prospect *each = found; each < found + count; each++) {
        double score = each->log_odds + (noise ? noise * 2 * (luck() + luck() + luck() - 1.5) : 0);
        if (score > most) best = each, most = score;
    }
    return best;
}
