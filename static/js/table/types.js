/** What the server sends, field for field (docs/protocol.md), and what the table offers its plug-ins. */

/**
 * @typedef {string} Card Rank then suit, such as "3H".
 * @typedef {string} Move As its game spells it. Only the server takes one apart.
 * @typedef {{move: Move, card: Card, takes: Card[], call: string | null}} Offer A move and its parts.
 * @typedef {Record<string, boolean | number>} Options
 * @typedef {"french" | "italian" | "piacentine" | "sicilian"} Deck "italian" is the Neapolitan.
 * @typedef {"waiting" | "cutting" | "playing" | "counted" | "over" | "closed"} Phase
 *
 * @typedef {PlayEvent
 *   | {type: "turn" | "pluck", seat: number, packet: number, card: Card}
 *   | {type: "draw" | "trump_drawn" | "sweep", seat: number, card: Card}
 *   | {type: "declare" | "leftovers", seat: number, cards: Card[]}
 *   | {type: "round", seat: number}
 *   | {type: "private_draw", seat: number, card?: Card}
 *   | TrickEvent} GameEvent
 *   The server never sends a private draw's card. position.js adds the seat's own.
 * @typedef {{type: "play", seat: number} & Offer} PlayEvent
 * @typedef {{type: "trick", seat: number, cards: Card[], worth: number}} TrickEvent
 *
 * @typedef {object} Board Everything public about a hand. Each game adds fields.
 * @property {Record<string, boolean | number>} options
 * @property {Card[]} face_up
 * @property {number[]} held
 * @property {Card[][]} shown
 * @property {number} stock
 * @property {number | null} turn
 * @property {GameEvent[]} log
 *
 * @typedef {{seat: number | null, hand: Card[], board: Board, partner?: Card[]}} View
 * @typedef {{hash: string, secret: string, cuts: string[]}} Seal
 * @typedef {{code: string, detail: Record<string, string>}} Objection
 * @typedef {{id: number, chair: number, name: string, computer: boolean, level: string | null, stand_in: boolean,
 *   present: boolean, ready: boolean, readmissions: number, program: boolean}} Player
 * @typedef {{game: string, options: Record<string, boolean | number>, target: number, level: string | null, voice: boolean,
 *   coach: boolean, practice: boolean, bar: boolean, daily?: string}} Setup
 * @typedef {{number: number, totals: number[], before: number[], hands: number[][], winner: number | null,
 *   resigned: number | null, timed_out: boolean, abandoned: number | null, tally: number[]}} Match
 * @typedef {{number: number, dealer: number, moves: number, hash: string | null, has_cut: boolean[],
 *   your_cut: string | null, seal: Seal | null, voided: Seal | null, previous: number | null}} Hand
 * @typedef {{chair: number, phrase: string}} Said
 * @typedef {{id: number, chair: number, word: string, others: number}} Knock
 * @typedef {{id: number, matter: "redeal" | "resign" | "leave" | "rematch", chair: number, waiting_for: number[],
 *   declined: number | null, terms: {setup: Setup, swap: number[] | null} | null}} Proposal
 *
 * @typedef {object} Snapshot Lists are in the seat order of the hand on the table.
 * @property {"snapshot"} type
 * @property {number} revision
 * @property {Phase} phase
 * @property {"admin" | "expired" | "decided" | "taken_back" | null} closed
 * @property {Setup} setup
 * @property {[string, number][]} values
 * @property {number | null} you
 * @property {(Player | null)[]} players
 * @property {Knock | null} knock
 * @property {Proposal | null} proposal
 * @property {boolean} can_leave
 * @property {{number: number, dealer: number, hash: string} | null} next_hand
 * @property {{seconds: number, chairs: number[]} | null} clock
 * @property {Said[]} missed
 * @property {string | null} watch
 * @property {number} onlookers
 * @property {Match} match
 * @property {Hand | null} hand
 * @property {View | null} view
 * @property {Move[]} legal
 * @property {Offer[]} offers
 * @property {Record<Card, Objection>} blocked
 * @property {{points: number[]} | null} count Each game adds its working.
 *
 * @typedef {Objection & {type: "refused", text: string, of: string | null}} Refused
 * @typedef {{type: string, [field: string]: any}} Message
 * @typedef {"connecting" | "open" | "paused" | "preparing" | "stalled" | "reconnecting" | "blocked" | "refused" | "gone"} Connection
 *
 * @typedef {object} Config
 * @property {string} code
 * @property {string} game
 * @property {string} title The game's.
 * @property {unknown[]} terms The game, target, options and `bar` that the page was made for.
 * @property {boolean} has_coach Whether the game has hints and reviews.
 * @property {boolean} isRoom
 * @property {string} eveningUrl Of the club evening that seated this table, if one did.
 * @property {string} dailyUrl Of the result, at a deal of the day.
 * @property {boolean} amongStrangers
 * @property {string[]} levels The computer's, in this game.
 * @property {string} reviewUrl Of the review that opened this practice table, if one did.
 * @property {string} socketUrl
 * @property {string} recordUrl
 * @property {string} shareUrl
 * @property {string} qrUrl
 * @property {string} deviceUrl
 * @property {string} sponsorUrl
 * @property {number} roomDays How long an idle room is kept.
 * @property {number} awaySeconds How long a player must be away before the others can act on it.
 * @property {boolean} localOnly
 * @property {boolean} hasRelay Whether the site has a TURN server for voice.
 * @property {number} heartbeat In seconds.
 */

/**
 * @typedef {object} Slots Lasting elements that take no room while empty. Append an element of your own to one.
 * @property {HTMLElement} lobby Fills the table while the phase is "waiting".
 * @property {HTMLElement} toolbar In the top bar. A phone has room for three `<button class="tool">`, 44 px each.
 * @property {HTMLElement} notice A strip above the board, for something that needs an answer.
 * @property {HTMLElement} coach A line or two just above your hand.
 * @property {HTMLElement} actions Among the buttons of the count and the result.
 *
 * @typedef {object} TableApi What `mount(api)` in room/index.js and coach/index.js is given, after the first snapshot.
 * @property {Config} config
 * @property {Slots} slots
 * @property {() => Snapshot} snapshot The latest.
 * @property {(listener: (snapshot: Snapshot) => void) => void} onSnapshot Called at once, then as each one arrives.
 * @property {(listener: (snapshot: Snapshot) => void) => void} onSettled Called when the cards have caught up.
 * @property {(type: string, listener: (message: any) => void) => void} onMessage
 * @property {(listener: (state: Connection) => void) => void} onConnection Called at once, then on every change.
 * @property {(message: Message) => boolean} send False if the socket is down. Nothing is queued.
 * @property {() => Said[]} takeMissed The phrases said while this player was away. Each is given once.
 * @property {(number: number) => void} takeBack Goes back to before that move. It is resent until it is answered.
 * @property {(text: string) => void} announce Adds a sentence to the log and speaks it.
 * @property {(seat: number) => string} nameOf A name fit to begin a sentence.
 * @property {(seat: number) => string} labelOf A name fit to stand alone.
 * @property {(chair: number) => HTMLElement} plateOf A lasting element beside that player's name. A bubble can hang from it.
 * @property {(chair: number) => number} seatOf
 * @property {() => Deck} deck The deck in use, for the words and pictures in cards.js.
 * @property {(move: Move | null, label?: string) => void} mark Points out one of your moves until the next play.
 * @property {(title: string, content: unknown) => HTMLDialogElement} openDialog A modal dialog, removed once closed.
 *   `content` is a node, a string or a lit-html template.
 * @property {(item: MenuItem) => void} addMenuItem
 *
 * @typedef {object} MenuItem
 * @property {string} label
 * @property {() => void} run
 * @property {string} [key] A lower-case letter that runs it too. The table has l, s, k, t, r and m.
 * @property {() => boolean} [offered] Whether it applies now. Always, if left out.
 */

export {};
