import { err, ok } from '@pawnhall/engine';
import { errorFrom } from '@pawnhall/protocol/refusals';
import { takeUpload, type RelayLine, type RelayTarget } from '@pawnhall/tournament/relay';
import { directorView } from '@pawnhall/tournament/tournament';
import type { Decision } from '../objects/command-object.ts';
import { refuse, type Reply } from '../reply.ts';
import { mayRelay } from './access.ts';
import { askRules } from './commands.ts';
import type { StoredTournament, TournamentChange } from './stored.ts';

export type PgnUpload = RelayTarget & { readonly secretHash: string; readonly text: string };

/** An upload states all of its games, so it needs no id to be harmless when repeated. */
export function decideUpload(
  { current, relayed }: StoredTournament,
  { secretHash, text, ...target }: PgnUpload,
  nowMs: number,
): Reply<Decision<{ games: readonly RelayLine[] }, TournamentChange>> {
  if (!mayRelay(current.access, secretHash)) return refuse('not-allowed');
  const upload = takeUpload(directorView(current), target, text, relayed, nowMs);
  if (!upload) return err(errorFrom('broadcast', 'no-such-round'));
  const noted = askRules(current, { type: 'relay', boards: upload.boards }, { by: 'game', nowMs });
  if (!noted.ok) return noted;
  const { change } = noted.value;
  const isChanged = change !== undefined || upload.games.length > 0;
  return ok({ answer: { games: upload.lines }, change: isChanged ? { ...change, relayed: upload.games } : undefined });
}
