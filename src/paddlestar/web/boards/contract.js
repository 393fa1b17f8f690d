/**
 * What passes between the shell and a game's board. The shell knows no game, and a board knows
 * no rule: it draws the views, events and offers that the server sends.
 *
 * A game has these files in `boards/<game>/`, each loaded when it is first needed. One with no
 * such folder gets `boards/plain/`.
 *   board.js   exports `createBoard(table: Table): Board`
 *   board.css  its styles, built on `tokens.css`
 *   cover.js   exports `cover(preset: string): SVGElement`, a light 320×180 picture that may be
 *              cropped, for the home page
 *   illustrations.js  exports `illustrations(chapter, board): Node[]`, for the rulebook
 *   tools.js   exports `Tools`, if the game has a map of spaces or a referee
 * A script that must fetch something first also exports `prepare(): Promise`.
 *
 * An element that plays a move when pressed carries `data-move="<notation>"`. When a decision
 * comes to someone at a keyboard, the shell moves the focus to the element with `data-first`,
 * or else to the first action button, or else to the first thing on the board that takes focus.
 */

/**
 * @template {Types} [G=Types]
 * @typedef {object} Table What a board is given.
 * @property {string} game
 * @property {G["board"]} board The game's fixed data under these rules, such as its map.
 * @property {Record<string, any>} settings
 * @property {Seat[]} seats
 * @property {import("../kit/voice.js").Voice} voice A change of language makes a new board.
 * @property {import("../kit/motion.js").Motion} motion All animation goes through this.
 * @property {HTMLElement} stage Where to draw. It is positioned, clips, and is a size container.
 * @property {HTMLElement} actions Where the buttons go: a row of about 76 px under the stage on
 *   an upright screen, and a column beside it on a wide one. The board fills and empties it.
 * @property {(seat: number) => boolean} holds Whether a person at this screen plays that seat.
 * @property {(move: string, next?: NextMove) => void} play Answers the decision that is shown.
 *   With `next`, it answers the following one at this screen too, if that allows the move.
 * @property {(seat: number) => void} callOn Says whose turn it is, while an event is acted out.
 * @property {(text: string) => void} prompt Says what to do now, under whose turn it is.
 * @property {(offer: Offer) => void} explain Says why a move is barred.
 * @property {(rule: string) => void} openRule Opens a rule's text, with this table's numbers.
 * @property {(name: Sound) => void} sound
 * @property {(what: number | string) => Element} anchor A seat's card, or a fact by its id: a
 *   place for `motion.fly` to start or end.
 */

/**
 * @template {Types} [G=Types]
 * @typedef {object} Board What a board gives.
 * @property {(view: G["view"], decision: Decision<G> | null) => void} show Draws this position at once,
 *   with the decision's choices or with none. It follows every run of events, and is called with
 *   no decision as soon as a move is chosen.
 * @property {(event: G["event"]) => Promise<void> | void} animate Acts out one event, from
 *   whatever is on the screen; its log line waits for this. Many may come between two views.
 * @property {(view: G["view"], seat: number) => Node} card The inside of a player's card, under their
 *   name. It is a container named `card`: about 100 px wide and two lines high on a phone, 280 px
 *   wide on a desktop. Whatever has the class `roomy` is shown only in a card of 200 px or more,
 *   such as the one that opens when a player's name is pressed. Like a fact's value and picture,
 *   it is drawn by `patch`, and so has no listeners.
 * @property {(view: G["view"]) => Fact[]} facts What belongs to the whole table, such as the bank.
 * @property {(view: G["view"]) => string[]} describe The position in sentences, for a screen reader.
 * @property {(view: G["view"], seat: number) => Node | string} score A player's result, for the ending.
 * @property {(view: G["view"], winners: number[]) => string[]} [epilogue] How the game was won, and
 *   more sentences for the ending.
 * @property {(past: G["event"][]) => void} [recall] Before the first view, lays out what earlier
 *   events have left on the board and no view holds, such as the dice.
 * @property {(event: G["event"]) => number[]} [befalls] The seats that should still see this event's
 *   line when their next choice comes.
 * @property {boolean} [isWide] On a wide screen the players go above it, and not beside it.
 * @property {(decision: Decision<G>) => boolean} [isSecret] Whether others must look away.
 * @property {(offer: G["offer"]) => Node} [pictureOf] Of a move that can be left in advance.
 * @property {(moves: string[]) => void} [highlight] Points out where these moves are made.
 * @property {() => void} [destroy] Lets go of observers and timers.
 */

/**
 * @typedef {object} Tools What the editor, the rule sheet and the referee borrow from a game.
 * @property {(picking: Picking) => Promise<{element: HTMLElement, destroy: () => void,
 *   choose: (ids: string[]) => void}>} mapPicker
 * @property {(voice: Voice, board: View) => Promise<Node[]>} rulesMap
 * @property {(name: string) => SVGElement} icon A drawing, or a character's emblem.
 * @property {(holder: {art: string}) => void} addArt More drawings for `icon`.
 * @property {(face: number) => SVGElement} diePicture
 * @property {(kind: string) => SVGElement} token
 * @property {(view: View) => RefereedView} refereed
 *
 * @typedef {object} Picking
 * @property {View} board
 * @property {Voice} voice
 * @property {string} label
 * @property {(id: string) => void} onPick
 * @property {"space" | "city" | string[]} [only] What may be picked.
 * @property {string[]} [chosen]
 *
 * @typedef {{mover: number | null, step: {rule: string, purpose: string} | null,
 *   players: {money: number, at: string | null, skip: number}[]}} RefereedView
 */

/**
 * @template {Types} [G=Types]
 * @typedef {{id: string, seat: number, legal: string[], offers: G["offer"][]}} Decision
 */

/**
 * A game's own messages, whose types are made from the Python ones.
 * @typedef {{view: View, offer: Offer, event: GameEvent, board: View}} Types
 * @typedef {import("../net/wire.js").View} View
 * @typedef {import("../net/wire.js").Offer} Offer
 * @typedef {import("../net/wire.js").GameEvent} GameEvent
 * @typedef {import("../net/wire.js").SeatFace & {open?: boolean}} Seat
 * @typedef {import("../kit/voice.js").Voice} Voice
 * @typedef {{seat: number, move: string}} NextMove
 * @typedef {"tap" | "step" | "dice" | "flip" | "coin" | "gem" | "water" | "splash" | "whoosh"
 *   | "bang" | "good" | "bad" | "turn" | "win"} Sound
 */

/**
 * @typedef {object} Fact
 * @property {string} id
 * @property {string} label Its name. A phone shows only the picture and the value.
 * @property {Node | string} value
 * @property {Node} [picture]
 * @property {() => Node} [more] What opens when the fact is pressed.
 * @property {string} [rule] Or the rule that opens.
 */

export {};
