// Made by scripts/wire_types.py from paddlestar.groups.wire. Change that, and run the script.

export type MemberView = {
  id: string;
  name: string;
  organiser: boolean;
  gone: boolean;
  devices: number;
};

export type DeviceView = {
  id: string;
  label: string;
  seen: number;
  current: boolean;
  alerts: boolean;
};

export type OpenTable = {
  id: string;
  game: string;
  preset: string;
  seats: Array<SeatView>;
  started: boolean;
  to_move: Array<number>;
  yours: Array<number>;
  changed: number;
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

export type CharacterTally = {
  character: string;
  games: number;
  wins: number;
};

export type StandingView = {
  member: string;
  games: number;
  wins: number;
  even_wins: number;
  rating: number;
  titles: Record<string, number>;
  characters: Array<CharacterTally>;
  beat: Record<string, number>;
  luck: number | null;
  mean_roll: number | null;
  expected_roll: number | null;
};

export type BestView = {
  kind: string;
  game: string | null;
  value: number;
  members: Array<string>;
  result: string;
  played: number;
};

export type LeagueView = {
  season: number;
  games: number;
  standings: Array<StandingView>;
  bests: Array<BestView>;
};

export type PlaceView = {
  name: string;
  member: string | null;
  bot: string | null;
  won: boolean;
  score: number | null;
  title: string | null;
  character: string | null;
};

export type ResultView = {
  id: string;
  played: number;
  game: string;
  preset: string;
  changes: number;
  how: string;
  rounds: number | null;
  places: Array<PlaceView>;
};

export type ResultPage = {
  results: Array<ResultView>;
  more: boolean;
};

export type NoteView = {
  time: number;
  deed: string;
  by: string | null;
  about: string;
};

export type AlertsView = {
  key: string | null;
  on: boolean;
  quiet: Array<number> | null;
};

export type GroupPage = {
  id: string;
  name: string;
  you: string;
  links_made: number;
  members: Array<MemberView>;
  devices: Array<DeviceView>;
  tables: Array<OpenTable>;
  seasons: Array<string>;
  league: LeagueView;
  latest: ResultPage;
  notes: Array<NoteView>;
  alerts: AlertsView;
};

export type RuleSetView = {
  id: string;
  name: string;
  game: string;
  preset: string;
  settings: Record<string, any>;
};

export type Link = {
  secret: string;
  links_made: number;
};

export type Admission = {
  id: string;
  token: string;
  links_made: number;
};
