// Made by scripts/wire_types.py from paddlestar.games.niagara. Change that, and run the script.

export type Drift = {
  pushes: number;
  to: string;
};

export type Outlook = {
  drift: Array<Drift>;
  danger: "none" | "possible" | "certain";
};

export type Forecast = {
  flows: Array<number>;
  canoes: Array<Record<string, Outlook>>;
};

export type Progress = {
  has: number;
  needs: number;
};

export type Goal = {
  to_go: number;
  same: Progress;
  different: Progress;
  any: Progress;
  won_by?: "same" | "different" | "any";
};

export type CanoeView = {
  at: string;
  gem: string | null;
};

export type PlayerView = {
  gems: Record<string, number>;
  canoes: Record<string, CanoeView>;
  hand: Array<string>;
  played: Array<string>;
  chosen: boolean;
  shown: boolean;
  card: string | null;
  goal: Goal;
  house?: Record<string, Record<string, number>>;
};

export type TurnView = {
  seat: number;
  card: string;
  points: number;
  may_paddle: Array<string>;
  must_paddle: Array<string>;
};

export type NiagaraView = {
  round: number;
  weather: number;
  next_arm: string;
  sites: Record<string, Record<string, number>>;
  players: Array<PlayerView>;
  phase: "choose" | "paddle" | "over";
  lifebuoy: number;
  turn: TurnView | null;
  forecast: Forecast;
};

export type NiagaraOffer = {
  move: string;
  verb: string;
  rule: string;
  why?: string;
  by_hand?: boolean;
  card?: string;
  flows?: Array<number>;
  weather?: number;
  price?: number;
  canoe?: string;
  origin?: string;
  to?: string;
  cost?: number | null;
  gem?: string | null;
  steps?: Array<NiagaraEvent>;
  path?: Array<string>;
  cargo?: string | null;
  wins?: boolean;
  victim?: number;
  points?: number;
  drift?: Array<Drift>;
  danger?: "none" | "possible" | "certain";
  preview?: Array<NiagaraEvent>;
  way?: string;
  aside?: boolean;
};

export type Ride = {
  seat: number;
  canoe: string;
  origin: string;
  to: string;
};

export type RiverPlace = {
  name: string;
  depth: number;
  site: string | null;
};

export type WeatherRange = {
  low: number;
  high: number;
};

export type Sign = {
  rule: string;
  at: string;
};

export type NiagaraBoard = {
  places: Array<RiverPlace>;
  courses: Record<string, Array<string>>;
  gems: Array<string>;
  cards: Array<string>;
  weather: WeatherRange;
  signs: Array<Sign>;
};

export type Awarded = {
  kind: "awarded";
  rule: string;
  seat: number;
  gem: string;
};

export type CanoeLost = {
  kind: "canoe_lost";
  rule: string;
  seat: number;
  canoe: string;
  arm: string;
};

export type CanoeReturned = {
  kind: "canoe_returned";
  rule: string;
  seat: number;
  canoe: string;
};

export type CardChosen = {
  kind: "card_chosen";
  rule: string;
  seat: number;
};

export type CardPlayed = {
  kind: "card_played";
  rule: string;
  seat: number;
  card: string;
};

export type CardShown = {
  kind: "card_shown";
  rule: string;
  seat: number;
  card: string;
};

export type CardsReturned = {
  kind: "cards_returned";
  rule: string;
};

export type CardsShown = {
  kind: "cards_shown";
  rule: string;
  cards: Array<string>;
};

export type Collected = {
  kind: "collected";
  rule: string;
  seat: number;
  canoe: string;
  gem: string;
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

export type Flowed = {
  kind: "flowed";
  rule: string;
  pushes: number;
  lowest: number;
  weather: number;
};

export type Forfeited = {
  kind: "forfeited";
  rule: string;
  seat: number;
  gem: string;
};

export type Gained = {
  kind: "gained";
  rule: string;
  seat: number;
  thing: string;
  count: number;
};

export type GemWashedBack = {
  kind: "gem_washed_back";
  rule: string;
  seat: number;
  canoe: string;
  gem: string;
};

export type GemsValued = {
  kind: "gems_valued";
  rule: string;
  seat: number;
  value: number;
};

export type Landed = {
  kind: "landed";
  rule: string;
  seat: number;
  canoe: string;
};

export type LastRound = {
  kind: "last_round";
  rule: string;
  seat: number;
};

export type Loaded = {
  kind: "loaded";
  rule: string;
  seat: number;
  canoe: string;
  gem: string;
  site: string;
};

export type Lost = {
  kind: "lost";
  rule: string;
  seat: number;
  thing: string;
  count: number;
};

export type Paddled = {
  kind: "paddled";
  rule: string;
  seat: number;
  canoe: string;
  origin: string;
  to: string;
  path: Array<string>;
  direction: string;
};

export type Paid = {
  kind: "paid";
  rule: string;
  seat: number;
  gem: string;
};

export type PointAdded = {
  kind: "point_added";
  rule: string;
  seat: number;
  left: number;
};

export type PointsChanged = {
  kind: "points_changed";
  rule: string;
  seat: number;
  points: number;
};

export type Pushed = {
  kind: "pushed";
  rule: string;
  arm: string;
  carried: Array<Ride>;
};

export type Rested = {
  kind: "rested";
  rule: string;
  seat: number;
};

export type Rolled = {
  kind: "rolled";
  rule: string;
  seat: number;
  face: number;
};

export type RoundBegan = {
  kind: "round_began";
  rule: string;
  round: number;
  lifebuoy: number;
};

export type Spared = {
  kind: "spared";
  rule: string;
  seat: number;
};

export type Spilled = {
  kind: "spilled";
  rule: string;
  seat: number;
  canoe: string;
  gem: string;
};

export type Stole = {
  kind: "stole";
  rule: string;
  seat: number;
  canoe: string;
  gem: string;
  victim: number;
  victim_canoe: string;
};

export type Swept = {
  kind: "swept";
  rule: string;
  seat: number;
  canoe: string;
  origin: string;
  to: string;
};

export type Took = {
  kind: "took";
  rule: string;
  seat: number;
  victim: number;
  thing: string;
  count: number;
};

export type TurnEnded = {
  kind: "turn_ended";
  rule: string;
  seat: number;
};

export type Undecided = {
  kind: "undecided";
  rule: string;
  round: number;
};

export type Unloaded = {
  kind: "unloaded";
  rule: string;
  seat: number;
  canoe: string;
  gem: string;
  site: string;
};

export type Used = {
  kind: "used";
  rule: string;
  seat: number;
};

export type WeatherMoved = {
  kind: "weather_moved";
  rule: string;
  seat: number;
  direction: string;
  weather: number;
};

export type Won = {
  kind: "won";
  rule: string;
  winners: Array<number>;
};

export type Events = {
  awarded: Awarded;
  canoe_lost: CanoeLost;
  canoe_returned: CanoeReturned;
  card_chosen: CardChosen;
  card_played: CardPlayed;
  card_shown: CardShown;
  cards_returned: CardsReturned;
  cards_shown: CardsShown;
  collected: Collected;
  cut_off: CutOff;
  delayed: Delayed;
  drew: Drew;
  flowed: Flowed;
  forfeited: Forfeited;
  gained: Gained;
  gem_washed_back: GemWashedBack;
  gems_valued: GemsValued;
  landed: Landed;
  last_round: LastRound;
  loaded: Loaded;
  lost: Lost;
  paddled: Paddled;
  paid: Paid;
  point_added: PointAdded;
  points_changed: PointsChanged;
  pushed: Pushed;
  rested: Rested;
  rolled: Rolled;
  round_began: RoundBegan;
  spared: Spared;
  spilled: Spilled;
  stole: Stole;
  swept: Swept;
  took: Took;
  turn_ended: TurnEnded;
  undecided: Undecided;
  unloaded: Unloaded;
  used: Used;
  weather_moved: WeatherMoved;
  won: Won;
};

export type NiagaraEvent = Events[keyof Events];
