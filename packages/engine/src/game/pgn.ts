import { formatPgn } from '../pgn/format.ts';
import type { ClockSettings } from './clock.ts';
import { gameResultOf, type Game } from './game.ts';
import { formatPeriods } from './periods.ts';

/** In the words of the PGN standard, section 9.8.1. */
function termination({ ruling, ending }: Game): string {
  if (ruling) return 'adjudication';
  if (!ending) return 'unterminated';
  if (ending.kind === 'forfeit' || ending.kind === 'aborted') return 'abandoned';
  return ending.kind === 'timeout' || ending.kind === 'timeout-cannot-mate' ? 'time forfeit' : 'normal';
}

/**
 * The standard's `TimeControl` (9.6.1) can state neither odds nor a delay, and readers fail on other spellings of it.
 * So it keeps to White's time and the increment, and the rest has tags of its own. Those for odds are Cute Chess's.
 */
function clockTags(clock: ClockSettings | null): Record<string, string> {
  if (!clock) return { TimeControl: '-' };
  const { initialMs, incrementMs, delayMs = 0, blackInitialMs = initialMs } = clock;
  const control = (startMs: number): string =>
    clock.stages?.length
      ? formatPeriods(clock, startMs)
      : `${Math.ceil(startMs / 1000)}+${Math.round(incrementMs / 1000)}`;
  const [white, black] = [control(initialMs), control(blackInitialMs)];
  return {
    TimeControl: white,
    ...(black !== white && { WhiteTimeControl: white, BlackTimeControl: black }),
    ...(delayMs > 0 && { TimeDelay: String(delayMs / 1000) }),
  };
}

/**
 * The game with its clock times. `tags` are those that only its host knows, such as the players' names. A `Date` among
 * them serves only a game that does not know its own day.
 */
export function formatGamePgn(game: Game, tags: Readonly<Record<string, string>>): string {
  const date = game.day && { Date: game.day.replaceAll('-', '.') };
  return formatPgn({
    tags: { ...tags, ...date, ...clockTags(game.setup.clock), Termination: termination(game) },
    start: game.start,
    moves: game.moves.map(({ uci, clockMs }) => ({ uci, clockMs: clockMs ?? undefined })),
    result: gameResultOf(game) ?? '*',
  });
}
