/* engine/ai/heuristic.py again, as a sparring partner. Python fills in `style` from weights.py. */
enum { TRAITS = 17 };
struct {
    float traits[TRAITS], draw, draw_each_held, draw_under_threat, pick_up, pick_up_each, bare_cover, wasted_turn,
        last_card_penalty, can_follow, ready_to_go_out, name_suit, fire, fire_each, fire_on_threat, fire_with_answer,
        fire_in_reserve, skip, reverse, dodge_threat;
} style;

static float worth(const Table *t, Cards hand, Cards *exits) {
    const Rules *r = t->rules;
    const Links *l = links_of(t);
    Cards firsts, lasts = split(l, hand, &firsts), tops = 0;
    int cards = COUNT(hand), chains = COUNT(lasts), suits = 0;
    *exits = chains <= 2 ? ways_out(l, hand) : 0;
    EACH(card, *exits) tops |= l->goes_on[card];
    if (tops) chains = 1, lasts = 0;
    for (int suit = 0; suit < 4; suit++) suits += !!(hand & SUITED(suit));
    float sum = 0, traits[TRAITS] = {
        cards, 2.0 / (cards + 1), chains, 2.0 / (chains + 1), COUNT(lasts & l->dead_ends), !!tops,
        COUNT(tops) / (float)PACK, suits, COUNT(hand & r->wilds), !!(hand & r->wilds),
        COUNT(hand & r->fires & ~r->big_fires), COUNT(hand & r->big_fires), COUNT(hand & r->wipes), !!(hand & r->fires),
        !!(hand & (r->fires | r->wipes)), COUNT(hand & r->covers), COUNT(hand & (r->skips | r->reverses))};
    for (int at = 0; at < TRAITS; at++) sum += style.traits[at] * traits[at];
    return sum;
}

static int longest_suit(Cards cards) {
    int longest = 0;
    for (int suit = 1; suit < 4; suit++) if (COUNT(cards & SUITED(suit)) > COUNT(cards & SUITED(longest))) longest = suit;
    return longest;
}

static float threat_of(const Table *t, int seat) { return 1.0 / (COUNT(t->hands[seat]) ?: 1); }

static Turn medium(const Table *t) {
    static Turn options[MOST_RUNS];
    const Rules *r = t->rules;
    const Links *l = links_of(t);
    int count = turns(t, options), following = after(t, t->turn, t->direction);
    Turn best = options[0];
    if (count == 1) return best;
    Cards hand = t->hands[t->turn], exits;
    float threat = threat_of(t, following), reserve = r->bring_backs * style.fire_in_reserve * threat;
    float most = worth(t, hand, &exits) + style.draw_under_threat * threat + reserve * !!(hand & r->fires);
    if (t->fire) most += style.pick_up + style.pick_up_each * t->fire;
    else if (!t->drawn) most += style.draw + style.draw_each_held * COUNT(hand);
    if (t->waiting[following]) most -= 1000;
    for (Turn *turn = options + 1; turn < options + count; turn++) {
        Cards bit = BIT(turn->last), rest = turn->rest;
        float score = style.last_card_penalty;
        if (rest) {
            score = worth(t, rest, &exits) + reserve * !!(rest & r->fires);
            if (bit & r->wilds) turn->suit = longest_suit(exits & ~r->wilds ?: rest & ~r->wilds), score += style.name_suit;
            Cards fits = l->opening[turn->last][turn->suit];
            if (bit & l->dead_ends) score += bit & r->covers ? style.bare_cover : style.wasted_turn;
            else if (fits & exits) score += style.ready_to_go_out;
            if (fits & rest) score += style.can_follow;
        } else if (goes_out(t, *turn)) score = 100 - !!(bit & r->fires) + !!(bit & l->again);
        if (bit & r->fires) {
            score += style.fire + style.fire_each * (r->fire[turn->last] + turn->carried + turn->live * t->fire);
            score += style.fire_on_threat * threat + style.fire_with_answer * !!(rest & (l->answers[turn->last] | r->wipes));
        } else {
            int reached = reached_by(t, *turn);
            if (bit & (r->skips | r->reverses) && reached != t->turn)
                score += (bit & r->skips ? style.skip : style.reverse) + style.dodge_threat * (threat - threat_of(t, reached));
            if (t->waiting[reached]) score -= 1000;
        }
        if (score >= most) most = score, best = *turn;
    }
    return best;
}
