// Made by scripts/wire_types.py from paddlestar.games.star. Change that, and run the script.

export type Special = {
  works: boolean;
  why: string | null;
  wealth: number;
  turns?: number;
};

export type Thing = {
  name: string;
  picture: string;
  count: number;
};

export type PlayerView = {
  at: string | null;
  money: number;
  character: string | null;
  star: boolean;
  horseshoes: number;
  skip: number;
  held: boolean;
  pilgrim: boolean;
  near: string | null;
  late_horseshoe: boolean;
  on_deck: boolean;
  won: boolean;
  waits: Record<string, number>;
  escape_face?: number;
  astronomy?: boolean;
  mount?: string | null;
  robbers?: number;
  special?: Special;
  things?: Array<Thing>;
};

export type StepView = {
  rule: string;
  purpose: string;
};

export type StarView = {
  round: number;
  face_down: Array<string>;
  crisis: boolean;
  players: Array<PlayerView>;
  order: Array<number>;
  mover: number | null;
  phase: "setting_out" | "opening" | "closing" | "over";
  step: StepView | null;
  tokens_left: Record<string, number>;
  star_found: boolean;
  richest: Array<number>;
  cape_town_prize: number;
  bank?: number;
  rolls?: Array<number>;
};

export type Target = {
  seat: number;
  odds: number;
};

export type NextRoll = {
  seat: number;
  move: string;
};

export type StarOffer = {
  move: string;
  verb: string;
  rule: string;
  why?: string;
  by_hand?: boolean;
  word: string;
  price: number;
  money: number;
  to?: string;
  path?: Array<string>;
  where?: string;
  place?: string;
  allowance?: number;
  fare?: number;
  boost?: boolean;
  preview?: Array<StarEvent>;
  harmless?: boolean;
  at?: string;
  face?: number;
  odds?: number;
  prize?: number;
  turns?: number;
  victim?: number;
  way?: string;
  targets?: Array<Target>;
  range?: number;
  covers?: Array<string>;
  hits?: Array<number>;
  value?: number;
  reaches?: Array<string>;
  alike?: boolean;
  character?: string;
  wealth?: number;
  next?: NextRoll | null;
};

export type Dot = {
  id: string;
  x: number;
  y: number;
};

export type Place = {
  id: string;
  x: number;
  y: number;
  kind: "start" | "goal" | "city" | "extra" | "fork";
  island?: boolean;
};

export type Route = {
  from: string;
  to: string;
  kind: string;
  dots: Array<Dot>;
  rule?: string;
};

export type Landmark = {
  name: string;
  rule: string;
  mark?: string;
  place?: string;
  offsets?: Array<Array<number>>;
  size?: Array<number>;
  scale?: number;
};

export type Poster = {
  source: string;
  climate?: string;
  land: Array<Array<Array<number>>>;
  abroad: string;
  rivers: string;
  lakes: string;
  forests: Array<Array<number>>;
  deserts: Array<Array<number>>;
  compass: Array<number>;
  cartouche: Array<number>;
  start_signs: Record<string, string>;
  scenery: Record<string, Record<string, Array<Array<number>>>>;
  landmarks: Array<Landmark>;
};

export type MapData = {
  view_box: Array<number>;
  places: Array<Place>;
  routes: Array<Route>;
  flights: Array<Array<string>>;
  goals: Array<string>;
  marks: Record<string, Array<string>>;
  wilds: Array<Array<string>>;
  pilgrim_lands: Array<string>;
  poster: Poster;
};

export type HomeMade = {
  rule: string;
  name: string;
  at?: string;
  picture?: string;
  receive?: number;
  pay?: number;
  pay_to?: string;
  lose_turns?: number;
  carry_to?: string;
  faces?: Array<number>;
  characters?: Array<string>;
  between?: Array<string>;
  fare?: number;
};

export type VerbLook = {
  picture: string;
  badge: string;
  aim: "button" | "point" | "ticket" | "ride" | "target" | "direction" | "stake" | "character";
  rank: number;
};

export type Cue = {
  act: "cheer" | "setback" | "take" | "ruin" | "throw" | "shoot" | "chase";
  picture?: string;
};

export type StarBoard = {
  view_box: Array<number>;
  places: Array<Place>;
  routes: Array<Route>;
  flights: Array<Array<string>>;
  goals: Array<string>;
  marks: Record<string, Array<string>>;
  wilds: Array<Array<string>>;
  pilgrim_lands: Array<string>;
  poster: Poster;
  game: string;
  rules: Array<string>;
  house_rules: boolean;
  unplaced: Array<string>;
  custom: Array<HomeMade>;
  verbs: Record<string, VerbLook>;
  cues: Record<string, Cue>;
  art: string;
};

export type Adjusted = {
  kind: "adjusted";
  rule: string;
  seat: number;
  what: string;
  was: number;
  now: number;
};

export type Carried = {
  kind: "carried";
  rule: string;
  seat: number;
  means: string;
  origin: string;
  to: string;
};

export type Converted = {
  kind: "converted";
  rule: string;
  seat: number;
};

export type Corrected = {
  kind: "corrected";
  rule: string;
  seat: number;
  what: string;
  was: number | string;
  now: number | string;
  where: string;
  place: string;
};

export type Crisis = {
  kind: "crisis";
  rule: string;
  losses: Array<number>;
  which: string;
};

export type CutOff = {
  kind: "cut_off";
  rule: string;
  seat: number;
  most: number;
};

export type Delayed = {
  kind: "delayed";
  rule: string;
  seat: number;
  turns: number;
};

export type Drew = {
  kind: "drew";
  rule: string;
  seat: number;
};

export type Excepted = {
  kind: "excepted";
  rule: string;
  seat: number;
  what: string;
};

export type Fired = {
  kind: "fired";
  rule: string;
  seat: number;
  range: number;
  outcome: string;
  hit: Array<number>;
};

export type Freed = {
  kind: "freed";
  rule: string;
  seat: number;
};

export type Gained = {
  kind: "gained";
  rule: string;
  seat: number;
  thing: string;
  count: number;
};

export type Held = {
  kind: "held";
  rule: string;
  seat: number;
  by: string;
};

export type Kept = {
  kind: "kept";
  rule: string;
  seat: number;
  face: number;
  value: number;
};

export type Lapsed = {
  kind: "lapsed";
  rule: string;
  seat: number;
  how: string;
};

export type LastRound = {
  kind: "last_round";
  rule: string;
  seats: Array<number>;
};

export type LateHorseshoe = {
  kind: "late_horseshoe";
  rule: string;
  seat: number;
};

export type Lost = {
  kind: "lost";
  rule: string;
  seat: number;
  thing: string;
  count: number;
};

export type LostStake = {
  kind: "lost_stake";
  rule: string;
  seat: number;
  pounds: number;
};

export type Lucky = {
  kind: "lucky";
  rule: string;
  seat: number;
  luck: string;
  value: number;
};

export type MilouRan = {
  kind: "milou_ran";
  rule: string;
  seat: number;
  through: string;
  covers: Array<string>;
  outcome: string;
  hit: Array<number>;
};

export type MoneyEvent = {
  kind: "money_event";
  rule: string;
};

export type Morphed = {
  kind: "morphed";
  rule: string;
  seat: number;
  character: string;
};

export type OrderSettled = {
  kind: "order_settled";
  rule: string;
  order: Array<number>;
};

export type OutOfRounds = {
  kind: "out_of_rounds";
  rule: string;
  round: number;
};

export type Paid = {
  kind: "paid";
  rule: string;
  seat: number;
  to: number | null;
  pounds: number;
  payee: string;
};

export type Picked = {
  kind: "picked";
  rule: string;
  seat: number;
  character: string;
};

export type Praised = {
  kind: "praised";
  rule: string;
  seat: number;
};

export type Received = {
  kind: "received";
  rule: string;
  seat: number;
  pounds: number;
};

export type Robbed = {
  kind: "robbed";
  rule: string;
  seat: number;
  pounds: number;
  extent: string;
};

export type Rolled = {
  kind: "rolled";
  rule: string;
  seat: number;
  purpose: string;
  face: number;
  value: number;
  digits: string | null;
};

export type SetOut = {
  kind: "set_out";
  rule: string;
  seat: number;
  at: string;
};

export type Spared = {
  kind: "spared";
  rule: string;
  seat: number;
};

export type SpecialKept = {
  kind: "special_kept";
  rule: string;
  seat: number;
};

export type Staggered = {
  kind: "staggered";
  rule: string;
  seat: number;
  exit: number;
  to: string;
};

export type Stayed = {
  kind: "stayed";
  rule: string;
  seat: number;
};

export type StillHeld = {
  kind: "still_held";
  rule: string;
  seat: number;
};

export type Stole = {
  kind: "stole";
  rule: string;
  seat: number;
  victim: number;
  pounds: number;
};

export type Thrown = {
  kind: "thrown";
  rule: string;
  seat: number;
  at: string;
  outcome: string;
};

export type TokenTurned = {
  kind: "token_turned";
  rule: string;
  seat: number;
  at: string;
  token: string;
};

export type Took = {
  kind: "took";
  rule: string;
  seat: number;
  victim: number;
  thing: string;
  count: number;
};

export type TookShare = {
  kind: "took_share";
  rule: string;
  seat: number;
  victim: number;
  pounds: number;
};

export type TryFailed = {
  kind: "try_failed";
  rule: string;
  seat: number;
  at: string;
};

export type TurnBegan = {
  kind: "turn_began";
  rule: string;
  seat: number;
  round: number;
};

export type TurnGained = {
  kind: "turn_gained";
  rule: string;
  seat: number;
};

export type TurnSkipped = {
  kind: "turn_skipped";
  rule: string;
  seat: number;
};

export type Used = {
  kind: "used";
  rule: string;
  seat: number;
};

export type Walked = {
  kind: "walked";
  rule: string;
  seat: number;
  path: Array<string>;
  steps: number;
  to: string;
  where: string;
  place: string;
};

export type Won = {
  kind: "won";
  rule: string;
  seat: number;
  at: string;
  token: string;
};

export type Events = {
  adjusted: Adjusted;
  carried: Carried;
  converted: Converted;
  corrected: Corrected;
  crisis: Crisis;
  cut_off: CutOff;
  delayed: Delayed;
  drew: Drew;
  excepted: Excepted;
  fired: Fired;
  freed: Freed;
  gained: Gained;
  held: Held;
  kept: Kept;
  lapsed: Lapsed;
  last_round: LastRound;
  late_horseshoe: LateHorseshoe;
  lost: Lost;
  lost_stake: LostStake;
  lucky: Lucky;
  milou_ran: MilouRan;
  money_event: MoneyEvent;
  morphed: Morphed;
  order_settled: OrderSettled;
  out_of_rounds: OutOfRounds;
  paid: Paid;
  picked: Picked;
  praised: Praised;
  received: Received;
  robbed: Robbed;
  rolled: Rolled;
  set_out: SetOut;
  spared: Spared;
  special_kept: SpecialKept;
  staggered: Staggered;
  stayed: Stayed;
  still_held: StillHeld;
  stole: Stole;
  thrown: Thrown;
  token_turned: TokenTurned;
  took: Took;
  took_share: TookShare;
  try_failed: TryFailed;
  turn_began: TurnBegan;
  turn_gained: TurnGained;
  turn_skipped: TurnSkipped;
  used: Used;
  walked: Walked;
  won: Won;
};

export type StarEvent = Events[keyof Events];
