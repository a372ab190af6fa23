import type { Color, FenCause } from '@pawnhall/engine';
import type { GameRefusal } from '@pawnhall/engine/game';
import type { TrfCause } from '@pawnhall/tournament';
import type { ClubRefusal, ScoresheetCause } from '@pawnhall/tournament/club';
import type { RosterCause } from '@pawnhall/tournament/roster';
import type { TeachingRefusal } from '@pawnhall/tournament/teaching';
import type { Refusal as TournamentRefusal, TrfImportCause } from '@pawnhall/tournament/tournament';

/** What is wrong with one field. `limit` is the bound that was passed, or a length for `too-long`. */
export type FieldProblem =
  | { readonly problem: 'missing' | 'unexpected' | 'empty' | 'wrong-type' | 'not-whole' | 'invalid' }
  | { readonly problem: 'too-low' | 'too-high' | 'too-long'; readonly limit: number };

/** `path` is dotted, as in `setup.sections.0.name`, and empty where the body as a whole is wrong. */
export type Malformed =
  | { readonly problem: 'not-json' | 'cut-off' }
  | { readonly problem: 'too-deep'; readonly limit: number }
  | (FieldProblem & { readonly path: string });

/** Which limit was passed. */
export type TooLarge =
  | { readonly what: 'request' | 'club-backup' | 'club-backup-part'; readonly limitBytes: number }
  | { readonly what: 'tournament'; readonly limitBytes: number; readonly gameLimitBytes: number }
  | { readonly what: 'games' | 'values' | 'objects' | 'list-items' | 'field-names'; readonly limit: number }
  | { readonly what: 'change' };

export type BackupFlaw = 'not-json' | 'too-deep' | 'bad-field' | 'bad-game' | 'bad-scoresheet' | 'inconsistent';

/** `path` names a bad field. `meeting` counts the meetings in a club's file from 1. */
export type BackupDamage = { readonly flaw: BackupFlaw; readonly path?: string; readonly meeting?: number };

/** Who refused, where a code that tournaments use means something else to a game, a club or a round's PGN. */
export type Subject = 'game' | 'club' | 'broadcast';

type SharedCode =
  | 'not-allowed'
  | 'secret-in-use'
  | 'impossible-birth'
  | 'board-is-online'
  | 'no-clock'
  | 'nothing-to-take-back'
  | 'no-such-round'
  | 'not-a-backup';

/** The ids of the players or boards concerned, where the code alone does not say. */
type Concerned = Omit<TournamentRefusal, 'code'>;

/** A client gives these itself, so they have no status. */
export type ClientCode = 'unreachable' | 'closed';

type AnyRouteCode =
  | 'not-found'
  | 'no-secret'
  | 'too-many-requests'
  | 'needs-passphrase'
  | 'quota-used'
  | 'not-a-socket'
  | 'too-many-sockets'
  | 'newer-data'
  | 'newer-backup';

type GameCode = GameRefusal | 'not-a-player' | 'wrong-invite' | 'game-full' | 'damaged-game';
type TournamentAccessCode = 'link-replaced' | 'unknown-code' | 'belongs-to-club';
type ClubCode = ClubRefusal | TeachingRefusal | 'unknown-link' | 'too-many-assistants' | 'unknown-board';

type PlainCode = Exclude<ClientCode | AnyRouteCode | GameCode | TournamentAccessCode | ClubCode, SharedCode>;

/** Every code, with the type of its `details`. They carry whatever `message` says, so that an app can word it anew. */
export type RefusalDetails = Record<PlainCode, undefined> &
  Record<Exclude<TournamentRefusal['code'], SharedCode>, Concerned | undefined> &
  Record<SharedCode, (Concerned & { readonly subject?: Subject }) | undefined> & {
    malformed: Malformed;
    unavailable: { readonly cause: 'daily-limit' } | undefined;
    'too-large': TooLarge;
    'seat-taken': { readonly color: Color };
    'bad-position': { readonly cause: FenCause };
    'bad-roster': { readonly cause: RosterCause };
    'bad-trf': { readonly line?: number; readonly cause: TrfCause | TrfImportCause };
    'bad-scoresheet': { readonly cause: ScoresheetCause };
    'damaged-backup': BackupDamage;
  };

export type RefusalCode = keyof RefusalDetails;

/**
 * A refusal, or only those with the given codes. `message` is English, for scripts and logs. A newer server may send a
 * code that is not listed here, so whoever switches over `code` needs a fallback.
 */
export type ApiError<Code extends RefusalCode = RefusalCode> = {
  [C in Code]: { readonly code: C; readonly message: string } & (undefined extends RefusalDetails[C]
    ? { readonly details?: RefusalDetails[C] }
    : { readonly details: RefusalDetails[C] });
}[Code];
