/* Temporal-difference learning from the network's rounds against itself and medium, with Adam. */
#include "prospects.h"
#include "medium.h"

#define LAMBDA 0.6          /* how far a turn is judged by what happened, and not by the next turn's estimate */
#define HASTE 0.997         /* a win is worth this much a turn later, or a seat that is behind learns to stall */
#define EXPLORING 0.05      /* the share of turns chosen with heavy noise */
#define ALWAYS_CALLING 0.12 /* the share of seats */
enum { BATCH = 1024, MAX_TURNS = 250 };

typedef struct { Inputs inputs; int seat, decided, was_best; float best; } Taken;

static float slope[SIZE][UNITS], momentum[SIZE][UNITS], spread[SIZE][UNITS];
static long samples, steps;

static void learn(const Inputs *x, float target, float rate) {
    float hidden[UNITS], push[UNITS] = {0};
    add_rows(hidden, push, x, 0);
    float error = (chance(output(hidden)) - target) / BATCH;
    for (int unit = 0; unit < UNITS; unit++) push[unit] = hidden[unit] <= 0 ? 0 : unit < UNITS / 2 ? error : -error;
    for (int at = 0; at < x->count; at++)
        for (int unit = 0; unit < UNITS; unit++) slope[x->on[at]][unit] += push[unit];
    if (++samples % BATCH) return;
    float memory = fmaxf(0.002f, 1.0f / ++steps);
    for (int row = 0; row < SIZE; row++)
        for (int unit = 0; unit < UNITS; unit++) {
            float now = slope[row][unit], *w = &weights[row][unit];
            momentum[row][unit] += 0.1f * (now - momentum[row][unit]);
            spread[row][unit] += memory * (now * now + 1e-14f - spread[row][unit]);
            *w -= rate * (momentum[row][unit] / (sqrtf(spread[row][unit]) + 1e-5f) + 0.005f * *w);
            slope[row][unit] = 1e-12f; /* subnormal numbers are slow */
        }
}

/* Plays one round and learns from it. Returns how many turns the network took. */
int train_on_round(const Rules *rules, int seats, float mediums, float rate) {
    static Prospect found[4 * MOST_RUNS];
    static Taken trail[MAX_TURNS];
    Table t = dealt(rules, seats, ALWAYS_CALLING);
    int length = 0, is_medium[SEATS] = {0};
    for (int seat = 1; mediums && seat < seats; seat++) is_medium[seat] = luck() < mediums;
    for (int turn = 0; !t.over && turn < MAX_TURNS; turn++) {
        if (is_medium[t.turn]) {
            take(&t, medium(&t));
            continue;
        }
        int count = prospects(&t, found);
        Prospect *best = best_of(found, count, 0), *chosen = luck() < EXPLORING ? best_of(found, count, 0.8) : best;
        trail[length++] = (Taken){chosen->inputs, t.turn, chosen->decided != 0, chosen == best, chance(best->log_odds)};
        take(&t, chosen->turn);
    }
    float targets[SEATS];
    for (int seat = 0; seat < seats; seat++) targets[seat] = t.winner == seat;
    for (int at = length - 1; at >= 0; at--) {
        Taken *taken = &trail[at];
        float *target = &targets[taken->seat];
        if (!taken->decided) learn(&taken->inputs, *target, rate);
        *target = HASTE * (taken->best + LAMBDA * taken->was_best * (*target - taken->best));
    }
    return length;
}
