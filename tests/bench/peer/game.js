// A small shedding game. A move is a whole turn: lay one card of the top card's suit or rank, or draw one.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

export const SEATS = 4;
const HAND_SIZE = 7;
const PACK = [..."cdhs"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

export const fits = (card, top) => card[0] === top[0] || card[1] === top[1];

function setup({ ctx, random }) {
  const deck = random.Shuffle(PACK);
  const hands = ctx.playOrder.map(() => deck.splice(0, HAND_SIZE));
  return { hands, pile: [deck.pop()], deck };
}

function play({ G, playerID }, card) {
  const hand = G.hands[playerID];
  if (!hand.includes(card) || !fits(card, G.pile.at(-1))) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.pile.push(card);
}

function draw({ G, playerID, random }) {
  if (!G.deck.length) G.deck = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
  if (G.deck.length) G.hands[playerID].push(G.deck.pop());
}

export const shedding = {
  name: "shedding",
  setup,
  disableUndo: true, // or each state would carry copies of itself
  moves: { play: { move: play, client: false }, draw: { move: draw, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf({ G }) {
    const winner = G.hands.findIndex((hand) => !hand.length);
    if (winner >= 0) return { winner };
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    counts: G.hands.map((hand) => hand.length),
    top: G.pile.at(-1),
    deck: G.deck.length,
  }),
};
