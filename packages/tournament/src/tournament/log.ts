import type { Color } from '@pawnhall/engine';
import type { ClockReason } from './commands.ts';
import type {
  BoardResult,
  Header,
  ListName,
  OnlineGame,
  Pairing,
  Player,
  RequestedBye,
  TournamentRole,
  Settings,
  Tournament,
} from './state.ts';

/** A board as it was at the time, so that its line can be read after the round is unpaired. */
export type BoardRef = Pick<Pairing, 'id' | 'section' | 'round' | 'board' | 'white' | 'black'>;

type Did<Kind extends string, Fields = unknown> = { readonly kind: Kind } & Readonly<Fields>;

/** What happened, for people to read. Players appear by id only. */
export type TournamentEvent =
  | Did<'created' | 'imported' | 'restored' | 'announced' | 'finished' | 'tournament-reopened' | 'signed-up'>
  | Did<'sign-ups-declined' | 'sign-ups-erased', { count: number }>
  | Did<'link-replaced', { link: 'director' | 'assistant' | 'watch' | 'join' | 'relay' | 'sign-up' | 'captain' }>
  | Did<'configured', { settings: readonly (keyof Settings)[] }>
  | Did<'section-added' | 'section-edited' | 'section-removed' | 'playoff-entered', { section: number }>
  | Did<'players-added' | 'players-edited' | 'devices-removed', { players: readonly number[] }>
  | Did<'attendance-set', { players: readonly number[]; attendance: Player['attendance'] }>
  | Did<'bye-set', { player: number; round: number; bye: RequestedBye['bye'] | null }>
  | Did<
      | 'player-edited'
      | 'player-erased'
      | 'name-claimed'
      | 'name-released'
      | 'name-freed'
      | 'seat-moved'
      | 'table-extended',
      { player: number }
    >
  | Did<'published' | 'unpaired', { rounds: readonly { readonly section: number; readonly round: number }[] }>
  | Did<
      'result-set',
      {
        board: BoardRef;
        result: BoardResult | null;
        was: BoardResult | null;
        isProvisional: boolean;
        withdrawn?: number;
      }
    >
  | Did<'result-disputed', { board: BoardRef; result: BoardResult; withdrawn?: number }>
  | Did<'result-reported', { board: BoardRef; result: BoardResult }>
  | Did<'game-status', { board: BoardRef; status: OnlineGame['status'] }>
  | Did<
      'paired-late' | 'colors-corrected' | 'replayed' | 'sat-down' | 'game-reopened' | 'moved-to-wood' | 'links-made',
      { board: BoardRef }
    >
  | Did<'clocks-started' | 'paused' | 'resumed' | 'relayed', { pairings: readonly number[] }>
  /** `ms` is what was added to that clock: less than zero if time was taken. */
  | Did<'clock-changed', { board: BoardRef; color: Color; ms: number; reason: ClockReason }>
  | Did<'penalized', { board: BoardRef; color: Color; ms: number; isGivenToOpponent: boolean; isWooden: boolean }>
  | Did<'taken-back', { board: BoardRef; plies: number }>
  | Did<'team-added' | 'team-edited' | 'team-removed' | 'lineup-set' | 'match-forfeited', { team: number }>
  | Did<'match-decided', { section: number; round: number }>
  | Did<'postponed', { pairings: readonly number[]; isPostponed: boolean }>
  | Did<'undone', { version: number }>;

export type Item<List extends ListName> = Tournament[List][number];

/** Fields of one record before and after. `null` for a record that is added or removed, whose other side is whole. */
export type Change =
  | { readonly of: 'settings'; readonly id: 0; readonly before: Partial<Header>; readonly after: Partial<Header> }
  | {
      [List in ListName]: {
        readonly of: List;
        readonly id: number;
        readonly before: Partial<Item<List>> | null;
        readonly after: Partial<Item<List>> | null;
      };
    }[ListName];

export type Author = Exclude<TournamentRole, 'viewer'> | 'captain' | 'game' | 'server';

export type LogEntry = {
  /** The tournament's version once this is applied. */
  readonly version: number;
  readonly atMs: number;
  readonly by: Author;
  /** Tells apart two devices that use one link. */
  readonly origin: string | null;
  /** The event. `deed` is its name in stored logs and in the API. */
  readonly deed: TournamentEvent;
  readonly changes: readonly Change[];
};

/** An entry as the desk sees it. */
export type LogLine = Pick<LogEntry, 'version' | 'atMs' | 'by' | 'deed'> & {
  /** Whether `undo` would be accepted now. */
  readonly canUndo: boolean;
  readonly isUndone: boolean;
};
