/* Lets a test watch a round of the trainer's model, to hold it to the engine's. */
#include "self_play.c"

static Table table;
static Prospect found[4 * MOST_RUNS];

/* Each of these fills `out` and returns how many numbers that took. */
int start(const Rules *rules, int seats, int64_t *out) {
    table = dealt(rules, seats, 0);
    int count = 0;
    out[count++] = table.turn, out[count++] = table.top;
    for (int seat = 0; seat < seats; seat++) out[count++] = table.hands[seat];
    for (int at = 0; at < table.deck_size; at++) out[count++] = table.deck[at];
    return count;
}

int rate(int64_t *out) {
    int count = table.over ? 0 : prospects(&table, found);
    for (Prospect *each = found; each < found + count; each++)
        *out++ = each->turn.rest, *out++ = each->turn.last, *out++ = each->turn.suit, *out++ = each->log_odds * 1e6;
    return 4 * count;
}

void choose(int at) { take(&table, found[at].turn); }
