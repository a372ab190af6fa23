import { writeFileSync, writeSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { err, ok, type Result } from '@pawnhall/engine';
import type { Trf } from '@pawnhall/tournament';
import { describeFileError } from '../files.ts';
import { printable, standardOutput } from '../output.ts';
import { checkRounds } from './check-rounds.ts';
import { EXIT_CODES, type Failure } from './failures.ts';
import { boardsOf, nextSwissRound, readTournament } from './next-round.ts';

const USAGE = `Usage:
  pawnhall --dutch FILE.trf -p [OUT]   pair the next round
  pawnhall --dutch FILE.trf -c         pair every round again and list the differences`;

type Request = { readonly file: string; readonly mode: '-p' | '-c'; readonly out: string | undefined };

function parseRequest([system, file, mode, out, ...extra]: readonly string[]): Request | null {
  if (system !== '--dutch' || file === undefined || extra.length > 0) return null;
  const isValid = mode === '-p' ? !out?.startsWith('-') : mode === '-c' && out === undefined;
  return isValid ? { file, mode: mode as Request['mode'], out } : null;
}

function pairNextRound(trf: Trf): Result<string, Failure> {
  const round = nextSwissRound(trf);
  if (!round.ok) return round;
  const lines = boardsOf(round.value).map((board) => board.join(' '));
  return ok([lines.length, ...lines, ''].join('\n'));
}

function save(path: string, text: string): Result<null, Failure> {
  try {
    writeFileSync(path, text);
    return ok(null);
  } catch (error) {
    return err({ exitCode: EXIT_CODES.fileAccess, message: `Cannot write ${path}: ${describeFileError(error)}.` });
  }
}

/** A pairing is plain ASCII, and setting up `process.stdout` takes longer than pairing a small round. */
function printPairing(text: string): void {
  let written = 0;
  try {
    written = writeSync(1, text);
  } catch {
    // The stream knows what to do about a pipe that is full or closed.
  }
  if (written < text.length) standardOutput().write(text.slice(written));
}

function answer({ file, mode, out }: Request): Result<null, Failure> {
  const trf = readTournament(file);
  if (!trf.ok) return trf;
  if (trf.value.teamEvent) {
    console.error(printable(`${file}: This is a team event, and --dutch pairs only its players. Use "pawnhall pair".`));
  }
  const text = mode === '-p' ? pairNextRound(trf.value) : checkRounds(parse(file).name, trf.value);
  if (out === undefined) {
    if (!text.ok) return text;
    if (mode === '-p') printPairing(text.value);
    else standardOutput().write(text.value);
    return ok(null);
  }
  // As with bbpPairings, a bare name goes beside the input.
  const path = basename(out) === out ? join(dirname(file), out) : out;
  if (resolve(path) === resolve(file)) {
    return err({
      exitCode: EXIT_CODES.badRequest,
      message: 'The pairing would overwrite the tournament. Name another file.',
    });
  }
  if (text.ok) return save(path, text.value);
  // The previous round's pairing must not pass for this one's.
  if (text.error.exitCode === EXIT_CODES.impossible) save(path, '');
  return text;
}

/** Returns the exit code. */
export function runEngine(args: readonly string[]): number {
  const request = parseRequest(args);
  if (!request) {
    console.error(USAGE);
    return args.includes('--help') ? EXIT_CODES.done : EXIT_CODES.badRequest;
  }
  try {
    const result = answer(request);
    if (result.ok) return EXIT_CODES.done;
    console.error(printable(`${request.file}: ${result.error.message}`));
    return result.error.exitCode;
  } catch (error) {
    // Node's own code for a crash is 1, which the caller would take for "no legal pairing".
    console.error('Pawnhall failed unexpectedly:', error);
    return EXIT_CODES.bug;
  }
}
