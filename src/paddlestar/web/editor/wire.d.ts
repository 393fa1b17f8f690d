// Made by scripts/wire_types.py from paddlestar.engine.inventions.menu. Change that, and run the script.

export type PartView = {
  key: string;
  kind: string;
  usual: any;
  low: number;
  high: number;
  among: string;
  only: Array<string>;
};

export type WordView = {
  role: string;
  label: string;
  value: PartView;
  more: Array<PartView>;
  needs: Array<string>;
};

export type MomentView = {
  key: string;
  label: string;
  gives: Array<string>;
};

export type NameView = {
  spelling: string;
  text: string;
};

export type Idea = {
  key: string;
  picture: string;
  inventions: Array<Record<string, any>>;
};

export type Menu = {
  kinds: Record<string, Array<PartView>>;
  moments: Array<MomentView>;
  words: Array<WordView>;
  lists: Record<string, Array<NameView>>;
  ideas: Array<Idea>;
  art: string;
};
