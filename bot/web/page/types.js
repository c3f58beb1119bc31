// The API's shapes. Only the type checker reads this file.
// Generated from the server's types: run `python -m tests.bot.web.page_types`, and don't edit it.

/** @typedef {{version: number, now: number} & Timed & Table} View */
/** @typedef {{seats: StreetSeat[]} & View & Street} StreetView */
/** @typedef {{seats: ClassicSeat[]} & View & Classic} ClassicView */
/** @typedef {View & Bracket & {bracket: Heat[][]}} BracketView */

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {string} room
 * @property {string} game
 * @property {"lobby" | "playing" | "between" | "finished" | "closed"} phase
 * @property {string} title
 * @property {string[]} terms
 * @property {string} settings_stamp
 * @property {string | null} watch
 * @property {string | null} invite
 * @property {number} free
 * @property {Join[]} join
 * @property {Choice[]} menu
 * @property {Person[]} people
 * @property {Choice[]} controls
 * @property {Choice[]} bots
 * @property {boolean} paused
 * @property {boolean} reactions_only
 * @property {number} round
 * @property {number} pot
 * @property {Score[]} tonight
 * @property {string} stamp
 * @property {number | null} you
 * @property {number | null} turn
 * @property {string | null} top
 * @property {string[]} hand
 * @property {Choice[]} choices
 * @property {Later[]} later
 * @property {number | null} next_at
 * @property {string} notice
 * @property {Note[]} talk
 */

/**
 * @typedef {object} Timed
 * @property {Me | null} me
 * @property {Seat[]} seats
 */

/**
 * @typedef {object} Street
 * @property {number | null} turn
 * @property {string} top
 * @property {string[]} hand
 * @property {string} suit
 * @property {number} fire
 * @property {number} direction
 * @property {number} deck
 * @property {string[]} pile
 * @property {Record<string, Mark>} marks
 * @property {GameEvent[]} events
 * @property {Line[]} story
 * @property {Result | null} result
 * @property {string} game
 * @property {string} title
 * @property {number | null} you
 * @property {string} notice
 * @property {string | null} drawn
 * @property {boolean} can_lay
 * @property {string[] | null} fits
 * @property {string} advice
 * @property {Lesson | null} lesson
 */

/**
 * @typedef {object} StreetSeat
 * @property {string} name
 * @property {number} cards
 * @property {boolean} bot
 * @property {boolean} host
 * @property {number} wins
 * @property {string[]} badges
 * @property {string} label
 * @property {Clock | null} clock
 * @property {number | null} away_at
 * @property {"playing" | "waiting" | "safe" | "forfeited"} status
 * @property {boolean} last_card
 */

/**
 * @typedef {object} Classic
 * @property {number | null} you
 * @property {number | null} turn
 * @property {string[]} hand
 * @property {number} pot
 * @property {Hand | null} dealer
 * @property {string} pays
 * @property {string} question
 * @property {Betting | null} betting
 * @property {string} [notice]
 */

/**
 * @typedef {object} ClassicSeat
 * @property {string} name
 * @property {number} cards
 * @property {boolean} bot
 * @property {boolean} host
 * @property {number} wins
 * @property {string[]} badges
 * @property {string} label
 * @property {Clock | null} clock
 * @property {number | null} away_at
 * @property {Box[]} boxes
 * @property {number[]} bets
 * @property {boolean} ready
 * @property {number} chips
 * @property {number} staked
 * @property {Insurance | null} insurance
 * @property {number | null} net
 */

/**
 * @typedef {object} Bracket
 * @property {string} title
 * @property {Heat[][] | null} bracket
 * @property {number | null} champion
 * @property {number | null} [you]
 * @property {string} [notice]
 */

/**
 * @typedef {object} Preview
 * @property {boolean | null} legal
 * @property {string[] | null} fits
 * @property {string} does
 * @property {boolean} needs_suit
 * @property {string} line
 * @property {boolean} may_call
 */

/**
 * @typedef {object} Review
 * @property {string} key
 * @property {string[]} names
 * @property {number} you
 * @property {Step[]} steps
 * @property {string | null} verdict
 * @property {Moment[]} moments
 */

/**
 * @typedef {object} Replay
 * @property {Position[]} positions
 * @property {number} moment
 * @property {number | null} hand_of
 */

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {Span[]} spans
 * @property {Button[][]} buttons
 * @property {string} [answered_by]
 * @property {Panel} [panel]
 */

/**
 * @typedef {object} Crew
 * @property {string} locale
 * @property {boolean} rtl
 * @property {Record<string, string>} words
 * @property {string} name
 * @property {string[]} nights
 * @property {CrewTable[]} tables
 * @property {Standings[]} standings
 * @property {string[]} titles
 */

/**
 * @typedef {object} Season
 * @property {string} title
 * @property {SeasonRow[]} rows
 */

/**
 * @typedef {object} Join
 * @property {string} label
 * @property {string} url
 */

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} line
 * @property {string} style
 * @property {string} kind
 * @property {string[]} [cards]
 * @property {string} [suit]
 * @property {number} [amount]
 * @property {boolean} [by_cookie]
 */

/**
 * @typedef {object} Person
 * @property {string} name
 * @property {boolean} bot
 * @property {boolean} gone
 * @property {string[]} about
 * @property {Record<string, string>} actions
 */

/**
 * @typedef {object} Score
 * @property {string} name
 * @property {number} wins
 */

/**
 * @typedef {object} Later
 * @property {string} label
 * @property {string} line
 * @property {string} style
 * @property {string} kind
 * @property {string[]} [cards]
 * @property {string} [suit]
 * @property {number} [amount]
 * @property {boolean} [by_cookie]
 * @property {number} at
 */

/**
 * @typedef {object} Note
 * @property {number} id
 * @property {number | null} seat
 * @property {string | null} name
 * @property {string} text
 * @property {boolean} said
 */

/**
 * @typedef {object} Me
 * @property {string} name
 * @property {boolean} host
 * @property {boolean} guest
 * @property {boolean} on_page
 * @property {number} report_from
 * @property {number | null} chips
 * @property {boolean} may_host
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
 * @property {Clock | null} clock
 * @property {number | null} away_at
 */

/**
 * @typedef {object} Mark
 * @property {string} power
 * @property {string} sign
 * @property {string} label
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

/**
 * @typedef {object} Line
 * @property {number} turn
 * @property {string} text
 * @property {boolean} big
 */

/**
 * @typedef {object} Result
 * @property {number | null} winner
 * @property {number[]} places
 * @property {string} headline
 * @property {string[]} lines
 */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} tip
 */

/**
 * @typedef {object} Clock
 * @property {number | null} seconds
 * @property {number | null} ends_at
 */

/**
 * @typedef {object} Hand
 * @property {string[]} cards
 * @property {string} total
 * @property {string} fate
 */

/**
 * @typedef {object} Betting
 * @property {number[]} chips
 * @property {number[]} room
 * @property {number} last
 */

/**
 * @typedef {object} Box
 * @property {string[]} cards
 * @property {string} total
 * @property {string} fate
 * @property {string} short_total
 * @property {number} box
 * @property {number} bet
 * @property {boolean} doubled
 * @property {number | null} net
 * @property {boolean} active
 */

/**
 * @typedef {object} Insurance
 * @property {number} bet
 * @property {number | null} net
 */

/**
 * @typedef {object} Heat
 * @property {string | null} code
 * @property {string} title
 * @property {number[]} seats
 * @property {number | null} winner
 * @property {boolean} done
 * @property {number | null} leads_to
 */

/**
 * @typedef {object} Step
 * @property {number | null} turn
 * @property {number | null} seat
 * @property {string} top
 * @property {string} suit
 * @property {number} fire
 * @property {string[][]} hands
 * @property {string[]} lines
 */

/**
 * @typedef {object} Moment
 * @property {number} turn
 * @property {string[]} lines
 */

/**
 * @typedef {object} Position
 * @property {number | null} turn
 * @property {string} top
 * @property {string[]} hand
 * @property {string} suit
 * @property {number} fire
 * @property {number} direction
 * @property {number} deck
 * @property {string[]} pile
 * @property {Record<string, Mark>} marks
 * @property {GameEvent[]} events
 * @property {Line[]} story
 * @property {Result | null} result
 * @property {StreetSeat[]} seats
 */

/**
 * @typedef {object} Span
 * @property {string} text
 * @property {string} kind
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} style
 * @property {string} [line]
 * @property {string} [url]
 * @property {boolean} [by_cookie]
 */

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {string} line
 * @property {string} note
 * @property {Group[]} groups
 */

/**
 * @typedef {object} CrewTable
 * @property {string} about
 * @property {string} state
 * @property {string} players
 * @property {string | null} watch
 */

/**
 * @typedef {object} Standings
 * @property {string} title
 * @property {Standing[]} rows
 */

/**
 * @typedef {object} SeasonRow
 * @property {number} place
 * @property {string} name
 * @property {number} points
 * @property {number} wins
 * @property {number} rounds
 * @property {boolean} you
 */

/**
 * @typedef {object} Group
 * @property {string} title
 * @property {Control[]} controls
 */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} wins
 * @property {number} rounds
 * @property {number} points
 * @property {number} rating
 */

/**
 * @typedef {object} Control
 * @property {"switch" | "choice" | "stepper" | "amount" | "words" | "code" | "cards" | "link"} kind
 * @property {string} title
 * @property {string} effect
 * @property {string | null} line
 * @property {string} value
 * @property {string} shown
 * @property {Option[]} options
 * @property {string} [action]
 * @property {string} [prompt]
 * @property {number} [most]
 * @property {Rank[]} [ranks]
 */

/**
 * @typedef {object} Option
 * @property {string} value
 * @property {string} label
 * @property {string} effect
 * @property {string} [removal]
 * @property {string} [kind]
 * @property {string} [sign]
 */

/**
 * @typedef {object} Rank
 * @property {string} label
 * @property {PickedCard[]} cards
 * @property {string} why_fixed
 */

/**
 * @typedef {object} PickedCard
 * @property {string} name
 * @property {string} label
 * @property {string} typed
 * @property {string} value
 */

export {};
