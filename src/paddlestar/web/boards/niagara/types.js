/** The contract, with this game's own messages. */

/**
 * @typedef {import("./wire.js").NiagaraView} View
 * @typedef {import("./wire.js").PlayerView} Player
 * @typedef {import("./wire.js").NiagaraOffer} Offer
 * @typedef {import("./wire.js").NiagaraEvent} GameEvent
 * @typedef {import("./wire.js").Events} Events
 * @typedef {import("./wire.js").NiagaraBoard} BoardData
 * @typedef {"canoe" | "origin" | "to" | "steps" | "path" | "drift" | "danger"} OfTrips
 * @typedef {Offer & Required<Pick<Offer, OfTrips>> & {cost: number}} Trip A legal one.
 * @typedef {{view: View, offer: Offer, event: GameEvent, board: BoardData}} Types
 * @typedef {import("../contract.js").Table<Types>} Table
 * @typedef {import("../contract.js").Board<Types>} Board
 * @typedef {import("../contract.js").Decision<Types>} Decision
 */

export {};
