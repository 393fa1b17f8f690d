/** The contract, with this game's own messages. */

/**
 * @typedef {import("./wire.js").StarView} View
 * @typedef {import("./wire.js").PlayerView} Player
 * @typedef {import("./wire.js").StarOffer} Offer
 * @typedef {import("./wire.js").StarEvent} GameEvent
 * @typedef {import("./wire.js").Events} Events
 * @typedef {import("./wire.js").StarBoard} BoardData
 * @typedef {{view: View, offer: Offer, event: GameEvent, board: BoardData}} Types
 * @typedef {import("../contract.js").Table<Types>} Table
 * @typedef {import("../contract.js").Board<Types>} Board
 * @typedef {import("../contract.js").Decision<Types>} Decision
 */

export {};
