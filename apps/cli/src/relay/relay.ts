import { isTemporary } from '@pawnhall/protocol/client';
import { sendRoundPgn } from '@pawnhall/protocol/tournament';
import { endsWithResult, type RelayLine } from '@pawnhall/tournament/relay';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Output, printable } from '../output.ts';
import { type ChangedFile, changedFiles, LARGEST_FILE_BYTES } from './changed-files.ts';

type Options = { readonly round?: number; readonly section?: number; readonly once?: boolean };

const LOOK_EVERY_MS = 250;
const RETRY_MS = 5000;
/** For games that had no board, since their round may have been published since. */
const OFFER_AGAIN_MS = 30_000;

function parseLink(link: string): { origin: string; id: string; secret: string } | null {
  const [, origin, id, secret] =
    /^(https?:\/\/[^/]+)\/t\/(\w+)[^#]*#(?:key=)?([\w.~-]{22,128})$/.exec(link.trim()) ?? [];
  return origin && id && secret ? { origin, id, secret } : null;
}

/** Whole files go together, as few requests as they fit. One that breaks off goes alone, or it would run into the next. */
function requestsFor(files: readonly ChangedFile[]): ChangedFile[][] {
  const requests: ChangedFile[][] = [];
  let room = 0;
  for (const file of files) {
    const text = file.text ?? '';
    const isWhole = endsWithResult(text);
    const fits = isWhole && text.length <= room;
    if (fits) requests.at(-1)!.push(file);
    else requests.push([file]);
    room = isWhole ? (fits ? room : LARGEST_FILE_BYTES) - text.length : -1;
  }
  return requests;
}

function describe(line: RelayLine): string {
  const place = line.board === undefined ? `Game ${line.game}` : `Round ${line.round}, board ${line.board}`;
  return printable(`${place}: ${'message' in line ? line.message : `${Math.ceil(line.plies / 2)} moves`}`);
}

/** Runs until it is stopped, or its link no longer works. */
export async function relay(link: string, path: string, options: Options, output: Output): Promise<void> {
  const target = parseLink(link);
  if (!target) return output.error('This is not a relay link. Copy it from the desk, and put it in quotes.');
  const { round = 'latest', section, once } = options;
  const sent = new Map<string, string>();
  const retryAtMs = new Map<string, number>();
  /** A fault that lasts is told once. */
  let told = new Set<string>();

  async function complain(message: string, details?: object): Promise<void> {
    if (!told.has(message)) await output.error(message, details);
    told.add(message);
  }

  /** False if there is no use in going on. */
  async function send(files: readonly ChangedFile[]): Promise<boolean> {
    const text = files.map((file) => file.text).join('\n\n');
    const answer = await sendRoundPgn(target!.secret, target!.id, { round, section }, text, { origin: target!.origin });
    const lines = answer.ok ? answer.value.games : [];
    const mayFitLater = !answer.ok || lines.some(({ status }) => status === 'no-board' || status === 'other-round');
    for (const file of files) {
      sent.set(file.path, file.stamp);
      if (mayFitLater) retryAtMs.set(file.path, Date.now() + (answer.ok ? OFFER_AGAIN_MS : RETRY_MS));
    }
    if (!answer.ok) {
      await complain(answer.error.message, { code: answer.error.code });
      return isTemporary(answer.error) || answer.error.code === 'no-such-round' || answer.error.code === 'too-large';
    }
    told = new Set([...told].filter((message) => /^(Game|Round) /.test(message)));
    for (const line of lines) {
      if ('message' in line) await complain(describe(line), line);
      else if (line.status === 'taken' || once) await output.item(line, () => describe(line));
    }
    return true;
  }

  if (!once) console.error(printable(`Watching ${path}. Ctrl-C stops.`));
  for (;;) {
    for (const [file, atMs] of retryAtMs) if (atMs <= Date.now() && retryAtMs.delete(file)) sent.delete(file);
    const changed = await changedFiles(path, sent).catch(() => null);
    if (!changed) await complain(`Cannot read ${path}.${once ? '' : ' It is sent as soon as it is there.'}`);
    for (const file of changed?.filter(({ text }) => text === null) ?? []) {
      sent.set(file.path, file.stamp);
      await complain(`${file.path} is too large to be one round’s games.`);
    }
    for (const files of requestsFor(changed?.filter(({ text }) => text !== null) ?? []))
      if (!(await send(files))) return;
    if (once) return;
    await sleep(LOOK_EVERY_MS);
  }
}
