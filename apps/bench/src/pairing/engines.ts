import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Crosstable, formatTrf } from '@pawnhall/tournament';
import { NO_LEGAL_PAIRING, ourAnswer } from '../../../../packages/tournament/test/engine-answer.ts';

export { NO_LEGAL_PAIRING, ourAnswer };

/** The command of bbpPairings, if the setting names its executable. */
export const BBP = process.env.PAWNHALL_BBP ? [process.env.PAWNHALL_BBP] : null;
/** The Node that starts `pawnhall`. Builds of Node differ threefold in how long they take to start. */
export const NODE = process.env.PAWNHALL_NODE ?? process.execPath;
export const PAWNHALL = [NODE, fileURLToPath(new URL('../../../../bin/pawnhall.js', import.meta.url))];

/** Runs a command. The time is that of its whole process, threads and children included, as the shell's `times` counts it. */
export function timeCommand(command: readonly string[]): SpawnSyncReturns<string> & { cpuMs: number } {
  // With this variable, Node reads and checks a file of certificates before it runs any program.
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const script = '"$@"; code=$?; times >&3; exit $code';
  const result = spawnSync('bash', ['-c', script, 'bash', ...command], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const childTimes = [...String(result.output[3]).matchAll(/(\d+)m(\d+)[.,](\d{3})s/g)].slice(2);
  const cpuMs = childTimes.reduce((sum, [, m, s, ms]) => sum + Number(m) * 60_000 + Number(s) * 1000 + Number(ms), 0);
  return { ...result, cpuMs };
}

/** Asks an engine for the next round. */
export function askEngine(command: readonly string[], table: Crosstable): { answer: string; cpuMs: number } {
  const folder = mkdtempSync(join(tmpdir(), 'pawnhall-pairing-'));
  try {
    const file = join(folder, 'round.trf');
    // bbpPairings 6.0.0 knows the points for an absence only by the letter Z.
    writeFileSync(file, formatTrf(table).replace(/^(162 .*) A /m, '$1 Z '));
    const { status, stdout, stderr, cpuMs } = timeCommand([...command, '--dutch', file, '-p']);
    return { answer: status === 0 ? stdout : status === 1 ? NO_LEGAL_PAIRING : `exit ${status}: ${stderr}`, cpuMs };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
