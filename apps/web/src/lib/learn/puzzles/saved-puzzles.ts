import { stored } from '#lib/ui/stored.ts';
import { VARIANTS, parseFen } from '@pawnhall/engine';
import * as v from 'valibot';
import { replay } from '../positions.ts';
import type { PuzzleRun } from './href.ts';

/** Long enough to come back from the analysis board. Later, a finished puzzle gives way to a new one. */
const FINISHED_KEPT_MS = 30 * 60_000;

const moves = v.pipe(v.array(v.string()), v.readonly());

const SavedSchema = v.object({
  challenge: v.object({
    id: v.string(),
    variant: v.picklist(VARIANTS),
    fen: v.string(),
    moves,
    lastMove: v.nullable(v.string()),
  }),
  /** The right moves so far, with their replies. */
  played: moves,
  /** The most help that was needed: none, a second try or a hint, or being shown a move. */
  help: v.picklist(['none', 'some', 'shown']),
  ending: v.nullable(v.picklist(['solved', 'shown'])),
  savedMs: v.number(),
});

export type Saved = Omit<v.InferOutput<typeof SavedSchema>, 'savedMs'>;

const StoreSchema = v.fallback(v.record(v.string(), v.unknown()), {});
const store = stored<unknown>('open-puzzles', 1, {});

/** The puzzle that was last on the screen for a topic. */
export function readSaved(topic: PuzzleRun): Saved | null {
  const saved = v.parse(StoreSchema, store.read())[topic];
  if (!v.is(SavedSchema, saved) || (saved.ending && Date.now() - saved.savedMs > FINISHED_KEPT_MS)) return null;
  const { challenge, played, ending } = saved;
  const start = parseFen(challenge.fen, challenge.variant);
  const isWhole = ending ? played.length > 0 : played.length < challenge.moves.length;
  return isWhole && start.ok && replay(start.value, played) && replay(start.value, challenge.moves) ? saved : null;
}

export function writeSaved(topic: PuzzleRun, saved: Saved | null): void {
  const entry = saved && v.parse(SavedSchema, { ...saved, savedMs: Date.now() });
  store.write({ ...v.parse(StoreSchema, store.read()), [topic]: entry });
}
