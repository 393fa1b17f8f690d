// Made by scripts/wire_types.py from paddlestar.tables.wire. Change that, and run the script.

export type View = Record<string, unknown>;

export type GameEvent = { kind: string; rule: string; version?: number } & TableEventFields;

export type TableEventFields = {
  seat?: number;
  name?: string | null;
  text?: string;
  reaction?: string;
  seconds?: number | null;
  bot?: string | null;
  why?: string;
  undoes?: number;
  spares?: number;
};

export type SeatFace = {
  name: string | null;
  bot: string | null;
  colour: number;
};

export type SeatView = {
  name: string | null;
  bot: string | null;
  colour: number;
  open: boolean;
  away: boolean;
  resigned: boolean;
  host: boolean;
  member: boolean;
};

export type AdvanceView = {
  round: number;
  offers: Array<Offer>;
  move: string | null;
};

export type Offer = {
  move: string;
  verb: string;
  rule: string;
  why?: string;
  by_hand?: boolean;
};

export type Deadline = {
  seat: number;
  time: number;
};

export type ProposalView = {
  id: number;
  seat: number;
  waiting: Array<number>;
  events: Array<GameEvent>;
};

export type KnockView = {
  id: number;
  seat: number;
  name: string | null;
  yours: boolean;
};

export type Decision = {
  id: string;
  seat: number | null;
  legal: Array<string>;
  offers: Array<Offer>;
};

export type CommonPart = {
  id: string;
  version: number;
  game: string;
  preset: string;
  seats: Array<SeatView>;
  started: boolean;
  to_move: Array<number>;
  over: boolean;
  winners: Array<number>;
  standings: Array<number>;
  rematch: string | null;
  score: Array<number>;
  ended: boolean;
  wait: boolean;
  ticks: Record<string, Array<number>>;
  chat: boolean;
  open_chat: boolean;
  hints: boolean;
  referee: boolean;
  clock: number | null;
  bank: boolean;
  brisk: boolean;
  group: string | null;
  paused: boolean;
  deadlines: Array<Deadline>;
  proposal: ProposalView | null;
};

export type OwnPart = {
  seat: number | null;
  yours: Array<number>;
  removed: boolean;
  host: boolean;
  member: boolean;
  advance: AdvanceView | null;
  take_back: boolean;
  take_backs: Array<number>;
  knocks: Array<KnockView>;
  events: Array<GameEvent>;
};

export type Snapshot = {
  id: string;
  version: number;
  game: string;
  preset: string;
  seats: Array<SeatView>;
  started: boolean;
  to_move: Array<number>;
  over: boolean;
  winners: Array<number>;
  standings: Array<number>;
  rematch: string | null;
  score: Array<number>;
  ended: boolean;
  wait: boolean;
  ticks: Record<string, Array<number>>;
  chat: boolean;
  open_chat: boolean;
  hints: boolean;
  referee: boolean;
  clock: number | null;
  bank: boolean;
  brisk: boolean;
  group: string | null;
  paused: boolean;
  deadlines: Array<Deadline>;
  proposal: ProposalView | null;
  seat: number | null;
  yours: Array<number>;
  removed: boolean;
  host: boolean;
  member: boolean;
  advance: AdvanceView | null;
  take_back: boolean;
  take_backs: Array<number>;
  knocks: Array<KnockView>;
  events: Array<GameEvent>;
  build: string;
  decision: Decision | null;
  view: View;
};

export type PresentHere = {
  connected: Array<number>;
  looking: Array<number>;
  spectators: number;
  host_seen: number | null;
};

export type Presence = {
  connected: Array<number>;
  spectators: number;
  host_gone_from: number | null;
};

export type EventPage = {
  earlier: Array<GameEvent>;
  events: Array<GameEvent>;
  next: number | null;
};

export type Difference = {
  setting: string;
  value: any;
  preset: any;
};

export type RulesReply = {
  game: string;
  preset: string;
  settings: Record<string, any>;
  most_players: number;
  characters: Array<string>;
  chapters: Array<Chapter>;
  warnings: Array<string>;
  choices: Record<string, Array<string>>;
  board: View;
  texts: Record<string, Record<string, string>>;
  differences: Array<Difference>;
};

export type Chapter = {
  rule: string;
  group: string;
  values: Record<string, any>;
  pictures: Array<string>;
};

export type SettingReply = {
  key: string;
  rule: string;
  name: string;
  kind: string;
  default: any;
  low: number;
  high: number;
  choices: Array<string>;
  group: string;
  is_order: boolean;
};

export type BoxReply = {
  name: string;
  fewest_players: number;
  most_players: number;
  default_preset: string;
  referee: boolean;
  own_board: boolean;
  title: string;
  bots: Array<string>;
  presets: Record<string, Record<string, any>>;
  settings: Array<SettingReply>;
};

export type Shelf = {
  games: Array<BoxReply>;
  bots: Array<string>;
};

export type Frame = {
  seat: number | null;
  move: string | null;
  events: Array<GameEvent>;
  view: View;
};

export type Replay = {
  rules: RulesReply;
  seats: Array<SeatFace>;
  frames: Array<Frame>;
  next: number | null;
  over: boolean;
  winners: Array<number>;
  standings: Array<number>;
};

export type TableOptions = {
  wait?: boolean;
  clock?: number | null;
  bank?: boolean;
  brisk?: boolean;
  chat?: boolean;
  hints?: boolean;
  referee?: boolean;
};

export type Version = {
  version: number;
};

export type Token = {
  token: string;
};

export type TableId = {
  id: string;
};

export type NewTable = {
  id: string;
  token: string;
};

export type Invitation = {
  code: string;
  seconds: number;
};

export type Pass = {
  pass: string;
  seconds: number;
};
