import { type ClockSettings, formatPeriods, periodsOf, STAGE_LIMITS } from '@pawnhall/engine/game';

const PERIOD = /^(?:([1-9]\d{0,2})\/)?([1-9]\d{0,5})(?:\+(\d{1,4}))?$/;

/** One colour's periods. A clock has one increment for the whole game, and its last period has no end. */
function parsePeriods(code: string): ClockSettings | null {
  const periods = code.split(':').map((period) =>
    PERIOD.exec(period)
      ?.slice(1)
      .map((part = '0') => Number(part)),
  );
  const [, initial, increment = 0] = periods[0] ?? [];
  const isPossible = periods.every(
    (period, index) => period && period[2] === increment && (period[0] === 0) === (index === periods.length - 1),
  );
  if (!initial || !isPossible) return null;
  let afterMoves = 0;
  const stages = periods.slice(1).map((period, index) => {
    afterMoves += periods[index]![0]!;
    return { afterMoves, addMs: period![1]! * 1000 };
  });
  if (stages.length > STAGE_LIMITS.stages || afterMoves > STAGE_LIMITS.afterMoves) return null;
  return { initialMs: initial * 1000, incrementMs: increment * 1000, ...(stages.length > 0 && { stages }) };
}

/** Record 222, in seconds: `5400+30`, `40/5400+30:1800+30`, or `W300-B240` where the colours differ. */
export function parseTimeControl(code = ''): ClockSettings | null {
  const [whiteCode = '', blackCode, ...more] = code.replace(/^W/i, '').split(/-B/i);
  const white = parsePeriods(whiteCode);
  if (!white || blackCode === undefined) return white;
  const black = more.length === 0 && parsePeriods(blackCode);
  const isAlike = black && formatPeriods(black, 0) === formatPeriods(white, 0);
  return isAlike ? { ...white, blackInitialMs: black.initialMs } : null;
}

/** Records 122 and 222. The code has no way to state a delay, so with one there is only the text. */
export function formatTimeControl(clock: ClockSettings | null): { timeControl?: string; timeControlCode?: string } {
  if (!clock) return {};
  const { initialMs, incrementMs, delayMs, blackInitialMs = initialMs } = clock;
  const time = (ms: number): string => (ms % 60_000 === 0 ? `${ms / 60_000} min` : `${ms / 1000} s`);
  const isEven = blackInitialMs === initialMs;
  const start = isEven ? time(initialMs) : `${time(initialMs)} for White, ${time(blackInitialMs)} for Black`;
  const periods = periodsOf(clock, initialMs).map(
    ({ moves, ms }, index) => `${index === 0 ? start : time(ms)}${moves === null ? '' : ` for ${moves} moves`}`,
  );
  const timeControl = [
    periods.join(', then '),
    ...(incrementMs ? [`${incrementMs / 1000} s a move`] : []),
    ...(delayMs ? [`${delayMs / 1000} s delay`] : []),
  ].join(' + ');
  if (delayMs) return { timeControl };
  const [white, black] = [formatPeriods(clock, initialMs), formatPeriods(clock, blackInitialMs)];
  return { timeControl, timeControlCode: isEven ? white : `W${white}-B${black}` };
}
