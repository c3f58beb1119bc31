// The API's shapes, as docs/live-api.md gives them. Only the type checker reads this file.

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} line
 * @property {string} style
 * @property {string} [kind]
 * @property {string[]} [cards]
 * @property {string} [suit]
 * @property {number} [amount]
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} cards
 * @property {boolean} bot
 * @property {boolean} host
 * @property {number} wins
 * @property {string[]} badges
 * @property {string} label
 * @property {{seconds: number | null, ends_at: number | null} | null} clock
 * @property {string} [status]
 * @property {boolean} [last_card]
 */

/** @typedef {{id: number, seat: number | null, name: string | null, text: string, said: boolean}} Note */

/**
 * @typedef {object} View
 * @property {number} version
 * @property {string} stamp
 * @property {number} now
 * @property {string} code
 * @property {string} room
 * @property {"street" | "classic" | "tournament"} game
 * @property {"lobby" | "playing" | "between" | "finished" | "closed"} phase
 * @property {string} title
 * @property {string[]} terms
 * @property {string | null} watch
 * @property {number} free
 * @property {{label: string, url: string}[]} join
 * @property {{name: string, host: boolean, on_page: boolean} | null} me
 * @property {Seat[]} seats
 * @property {number | null} you
 * @property {number | null} turn
 * @property {string | null} top
 * @property {string[]} hand
 * @property {Choice[]} choices
 * @property {Choice[]} menu
 * @property {boolean} paused
 * @property {number | null} next_at
 * @property {string} notice
 * @property {Note[]} talk
 * @property {boolean} reactions_only
 * @property {number} round
 * @property {number} pot
 */

/**
 * @typedef {object} GameEvent
 * @property {number} id
 * @property {number} turn
 * @property {string} type
 * @property {number} [seat]
 * @property {string} [card]
 * @property {string[]} [cards]
 * @property {number} [count]
 * @property {number} [fire]
 * @property {string} [suit]
 */

/** @typedef {{turn: number, text: string, big: boolean}} Line */
/** @typedef {{winner: number | null, places: number[], headline: string, lines: string[]}} Result */

/**
 * @typedef {object} StreetKeys
 * @property {string} top
 * @property {string} suit
 * @property {number} fire
 * @property {number} direction
 * @property {number} deck
 * @property {string[]} pile
 * @property {Record<string, {power: string, sign: string, label: string}>} marks
 * @property {string | null} drawn
 * @property {boolean} can_lay
 * @property {string[] | null} fits
 * @property {string} advice
 * @property {GameEvent[]} events
 * @property {Line[]} story
 * @property {Result | null} result
 */
/** @typedef {View & StreetKeys} StreetView */

/** @typedef {{turn: number | null, seat: number | null, top: string, suit: string, fire: number, hands: string[][], lines: string[]}} Step */
/** @typedef {{key: string, names: string[], you: number, steps: Step[], verdict: string | null, moments: {turn: number, lines: string[]}[]}} Review */

/** @typedef {{cards: string[], total: string, fate: string}} Hand */
/** @typedef {Hand & {bet: number, net: number | null, active: boolean}} Box */
/** @typedef {Seat & {boxes: Box[], bets: number[], ready: boolean, chips: number, net: number | null}} ClassicSeat */
/** @typedef {{seats: ClassicSeat[], dealer: Hand | null, question: string, pays: string} & View} ClassicView */

/** @typedef {{code: string | null, title: string, seats: number[], winner: number | null, done: boolean}} Heat */
/** @typedef {View & {bracket: Heat[][], champion: number | null}} BracketView */

/** @typedef {{legal: boolean | null, fits: string[] | null, does: string, needs_suit: boolean, line: string}} Preview */

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {{text: string, kind: string}[]} spans
 * @property {{label: string, style: string, line?: string, url?: string}[][]} buttons
 */

export {};
