// Made by `mancala-web --types` from app/protocol.hpp and screens/view.hpp, which explain it.
export interface Action {
  verb: ("go" | "field" | "search" | "pick" | "remove" | "start" | "done" | "cancel" | "next" | "retry" | "hint" | "review" | "press" | "answer" | "swap" | "clear" | "reset" | "undo" | "redo" | "skip" | "finish" | "resign" | "restart" | "onwards" | "harder" | "replay" | "resume" | "arrange" | "send" | "show" | "source" | "step" | "seek" | "node" | "other_line" | "promote" | "next_mistake" | "best_line" | "set_up" | "save" | "share" | "share_position" | "copy" | "paste" | "backup");
  number: number;
  key: string;
  text: string;
}
export interface Animation {
  counts: number[];
  beats: Beat[];
}
export interface Beat {
  seconds: number;
  caption: string;
  hands: Hand[];
  taken: number[];
  counts: number[];
}
export interface Board {
  rows: number;
  columns: number;
  isBoat: boolean;
  hasPairs: boolean;
  hasTrays: boolean;
  hollows: Hollow[];
  text: string;
}
export interface Cell {
  row: number;
  column: number;
}
export interface Chart {
  values: number[];
  mistakes: number[];
  at: number;
  summaries: string[];
}
export interface Confirmation {
  question: string;
  refusal: string;
}
export interface Control {
  label: string;
  action: Action;
  detail: string;
  isPrimary: boolean;
  isDisabled: boolean;
  isCurrent: boolean;
  isFaint: boolean;
  icon: ("none" | "previous" | "next" | "left" | "right" | "up" | "down");
  confirmation?: Confirmation;
  board?: Board;
  preview?: Preview;
  extras: Control[];
}
export interface Ending {
  title: string;
  lines: string[];
  rounds: string[][];
  cheers: boolean;
}
export interface Field {
  key: string;
  title: string;
  detail: string;
  text: string;
  choices: string[];
  chosen: number;
  showsAll: boolean;
  isNumber: boolean;
}
export interface File {
  name: string;
  text: string;
}
export interface Hand {
  side: number;
  at: number;
  seeds: number;
}
export interface Hollow {
  holds: ("pit" | "store" | "hand" | "nothing");
  across: Cell;
  upright: Cell;
  seeds: number;
  label: string;
  spoken: string;
  tag: Said;
  note: Said;
  isClosed: boolean;
  isSquare: boolean;
  isPlayable: boolean;
  wasPlayed: boolean;
  wasLandedIn: boolean;
  hasFlag: boolean;
  preview?: Preview;
  owned?: number;
  status: string;
  clock: Said;
  face?: number;
}
export type Labels = Record<"back" | "board" | "cancel" | "cannotThink" | "chooseEncoding" | "chooseFile" | "close" | "copy" | "done" | "fileIsTooLarge" | "fileIsUnreadable" | "gameIsTooLong" | "home" | "inHand" | "lessonsDone" | "licences" | "linkIsCopied" | "linkIsDamaged" | "linkIsNotCopied" | "linkIsTooLong" | "linkIsWhole" | "menu" | "moves" | "notSaved" | "ok" | "openText" | "pasteText" | "playOn" | "position" | "saved" | "seeds" | "sendLink" | "share" | "storageIsDenied" | "storageIsFull" | "theLink" | "wentBack" | "whichSpelling", string>;
export interface List {
  title: string;
  sections: Section[];
  search?: Field;
  isHome: boolean;
  opensFiles: boolean;
}
export interface Order {
  key: string;
  weights: string;
  text: string;
  job: unknown;
}
export interface Preferences {
  theme: string;
  speed: string;
  hasSound: boolean;
}
export interface Preview {
  text: string;
  tags: Said[];
}
export interface Question {
  text: string;
  answers: Control[];
}
export interface Reply {
  route: string;
  replaces: boolean;
  visit: number;
  list?: List;
  table?: Table;
  animation?: Animation;
  order?: Order;
  preferences: Preferences;
  labels: Labels;
  notices: string[];
  download?: File;
  share?: string;
}
export interface Request {
  route?: string;
  action?: Action;
  file?: File;
  link?: string;
  tick?: Tick;
  result?: Result;
  isUpright?: boolean;
  isStale?: boolean;
}
export interface Result {
  key: string;
  found: unknown;
}
export interface Said {
  text: string;
  tone: ("plain" | "faint" | "act" | "guide" | "gain" | "danger");
}
export interface Section {
  heading: string;
  look: ("unseen" | "seen" | "folded");
  paragraphs: string[];
  boards: Board[];
  fields: Field[];
  items: Control[];
  buttons: Control[];
}
export interface Shortcut {
  key: ("left" | "right" | "up" | "down" | "home" | "end" | "undo" | "redo");
  action: Action;
}
export interface Table {
  board: Board;
  title: string;
  subtitle: string;
  side: string;
  editsAll: boolean;
  isSecret: boolean;
  isSavedMatch: boolean;
  lines: Said[];
  meanwhile?: Said[];
  buttons: Control[];
  menu: Control[];
  corner?: Control;
  shortcuts: Shortcut[];
  question?: Question;
  ending?: Ending;
  moves: Control[];
  fields: Field[];
  chart?: Chart;
  progress: boolean[];
  haste: number;
  ticks: boolean;
}
export interface Tick {
  milliseconds: number;
  isMoving: boolean;
}
