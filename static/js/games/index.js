/** What a game's board module offers. It says where cards lie and what to call things; the rules stay on the server. */

/** @import {Words} from "../table/words.js" */
/** @import {Card, Deck, GameEvent, Move, Options, Snapshot} from "../table/types.js" */

/**
 * @typedef {object} Pile A side's winnings.
 * @property {number} size
 * @property {string} label Its size, in words.
 * @property {Card[]} top The latest winnings, face up.
 * @property {string} caption What those are.
 * @property {Card[]} [crosswise] Cards set in the pile as markers.
 *
 * @typedef {object} Stack A zone of the game's own, drawn by a seat. Its top card is a button for that seat's player.
 * @property {string} name
 * @property {number} seat
 * @property {string} label
 * @property {Card | null} top Null while it is face down.
 * @property {number} depth With the top.
 * @property {boolean} [lit]
 *
 * @typedef {{hands: Card[][], faceUp: Card[], stock: Card[], zones?: Record<string, Card[]>}} Deal
 *
 * @typedef {object} Call What a move may carry besides its card.
 * @property {string} label
 * @property {string} meaning
 * @property {string} [limit] Why a card cannot carry it.
 *
 * @typedef {object} Scene Every card in sight that is not in a hand.
 * @property {Pile[]} piles By side.
 * @property {Card[][]} [played] In front of each seat.
 * @property {Card} [lead]
 * @property {Card} [winning]
 * @property {{seat: number, name: string}} [call] One that stands.
 * @property {Stack[]} [stacks]
 * @property {Card[]} [table] Cards that can be captured.
 * @property {{card: Card, taken: Card[]} | null} [capture] One being shown before its cards leave the table.
 * @property {Card[]} [fresh] Cards just drawn.
 * @property {{card: Card | null, suit: string}} [trumps] With the card under the stock, while it is there.
 *
 * @typedef {object} CountRow
 * @property {string} label
 * @property {(string | number)[]} cells By side.
 * @property {number[]} [points] What each cell earns.
 * @property {{card: Card, worth: number}[][]} [cards] The cards behind each cell.
 * @property {boolean} [sum]
 *
 * @typedef {object} Note Taught once, when it first matters.
 * @property {string} id
 * @property {(snapshot: Snapshot, board: any, words: Words) => string | false} text
 */

/**
 * @template [B=any] The game's board.
 * @template [C=any] Its count.
 * @typedef {object} Game
 * @property {string} title
 * @property {Deck} deck The usual one.
 * @property {"tricks" | "table"} layout
 * @property {2 | 4} seats
 * @property {number} handSize
 * @property {boolean} showsCards Whether a card in a hand can be known to another seat.
 * @property {(deck: Card[], options: Options) => Deal} deal For the check of the seal.
 * @property {(deal: Deal) => boolean} [accepts] False for a shuffle that is dealt again.
 * @property {(deal: Deal, event: GameEvent) => boolean} [follow] Moves the cards of the game's own zones, before the
 *   check looks at the event. False if those cards could not have given it.
 * @property {Record<string, Call>} [calls]
 * @property {(card: Card, takes: Card[]) => Move} [capture] Spells one that is not on offer, for the server to explain.
 * @property {(board: B) => B} [asDealt] The board before the events that follow a deal by themselves.
 * @property {(board: B, event: GameEvent) => {card?: Card} | null} [gain] The card that an event brings to its seat's
 *   hand from one of the game's own zones, named if everyone sees it.
 * @property {(board: B, event: GameEvent) => B} apply The game's own fields while an event is being shown.
 * @property {(board: B, event: GameEvent, words: Words) => number} hold How long to show it, in milliseconds.
 * @property {(board: B, event: GameEvent | null, words: Words) => Scene} scene `event` is the one being shown.
 * @property {(event: GameEvent, words: Words) => string} describe
 * @property {(event: GameEvent, words: Words) => string | null} [banner]
 * @property {(board: B, words: Words) => string} prompt What to tell the player on turn.
 * @property {(board: B, words: Words) => string} lying What lies in the middle, for the ear.
 * @property {{label: string, tell: (board: B, words: Words) => string}} last The last trick, or its like.
 * @property {(board: B, side: number) => [string, string | number][]} stats Labels and figures for the running score.
 * @property {(board: B, seat: number, words: Words) => string[]} [declared]
 * @property {{label: string, won: (board: B) => {seat: number, cards: Card[]}[]}} history The tricks so far, or their like.
 * @property {string} [stock] What the undealt cards are called, in a game that has any.
 * @property {string} total What the match score is called.
 * @property {(target: number) => string} goal
 * @property {(target: number) => string} aim In a line, for a table's first hand.
 * @property {string} ranks What the rank strip shows.
 * @property {(value: number) => string} worth
 * @property {(count: C, words: Words) => {rows: CountRow[], title?: string, footnote?: string}} count
 * @property {Note[]} notes
 */

/** The hands that come of dealing all these cards round the table. @param {Card[]} cards @param {number} seats @param {number} atATime */
export const dealRound = (cards, seats, atATime) =>
  Array.from({ length: seats }, (_, seat) => cards.filter((_, place) => Math.floor(place / atATime) % seats === seat));

/** @param {string} name @returns {Promise<Game>} */
export async function loadGame(name) {
  if (!/^\w[\w-]*$/.test(name)) throw new Error(`Unknown game: ${name}`);
  return (await import(`./${name}.js`)).default;
}
