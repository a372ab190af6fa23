import { newSecret, request } from '@pawnhall/protocol/client';
import { draftRound, openBoards } from '@pawnhall/tournament/tournament';
import type { Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { countTaps, expect } from '../harness/index.ts';

const GIVEN = 'Ada Ben Chloé Dev Elif Finn Gia Hiro Ines Jon Kira Leopold'.split(' ');

/** The name of player 1 to 24. They are invented, and the last two must stay text. */
export function nameOf(player: number) {
  return { 23: '=1+1', 24: '<b>Al</b>' }[player] ?? `${GIVEN[(player - 1) % 12]} ${player <= 12 ? "O'Marsh" : 'Núñez'}`;
}

/** Players 1 to 16 play chess, and 3 and 4 are siblings. The odd ones are ten years old, and the even ones nine. */
export const ROSTER = [
  'Name\tAge\tGroup\tFamily\n',
  ...Array.from({ length: 24 }, (_, index) => {
    const player = index + 1;
    return [
      ` ${nameOf(player)}`,
      9 + (player % 2),
      player <= 16 ? 'Chess' : 'Pawn Game',
      player === 3 || player === 4 ? 'Twins' : '',
    ].join('\t');
  }),
].join('\n');

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}

export function link(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('link', { name, exact: true });
}

/** Taps each locator and runs each function, in turn, in no more than `budget` taps. Returns how many it took. */
export async function inTaps(budget: number, page: Page, ...steps: (Locator | (() => Promise<unknown>))[]) {
  const taps = await countTaps(page, async () => {
    for (const step of steps) await (typeof step === 'function' ? step() : step.click());
  });
  expect(taps).toBeLessThanOrEqual(budget);
  return taps;
}

export async function downloaded(page: Page, steps: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), steps()]);
  const path = await download.path();
  return { path, text: await readFile(path, 'utf8') };
}

export async function printedPages(page: Page, format = 'A4') {
  const pdf = await page.pdf({ format, preferCSSPageSize: true });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g)!.length;
}

/** A club driven through the API, for the state that a test starts from and the facts that it checks. */
export class TestClub {
  readonly origin: string;
  readonly id: string;
  readonly secret: string;

  static async create(origin: string, roster = ROSTER, more = {}) {
    const secret = newSecret();
    const made = await request('/api/clubs', {
      origin,
      secret,
      body: { name: 'Oak Lane Chess Club', roster, ...more },
    });
    return new TestClub(`${origin}/c/${made.value.id}#key=${secret}`);
  }

  constructor(teacherLink: string) {
    [, this.origin, this.id, this.secret] = /(http\S+)\/c\/(\w+)#key=(\S+)/.exec(teacherLink)!;
  }

  href(below = '') {
    return `/c/${this.id}${below}#key=${this.secret}`;
  }

  async ask(path: string, command?: object) {
    const answer = await request(`/api${path}`, { ...this, body: command && { id: newSecret(), ...command } });
    if (!answer.ok) throw new Error(answer.error.message);
    return answer.value;
  }

  read(below = '') {
    return this.ask(`/clubs/${this.id}${below}`);
  }

  send(command: object) {
    return this.ask(`/clubs/${this.id}/commands`, command);
  }

  /** The director's view of the last meeting. */
  async meeting() {
    const { tournament } = (await this.read()).view.meetings.at(-1);
    return { id: tournament, ...(await this.ask(`/tournaments/${tournament}`)).view };
  }

  async sendToMeeting(command: object) {
    return this.ask(`/tournaments/${(await this.meeting()).id}/commands`, command);
  }

  async pair() {
    await this.sendToMeeting({ type: 'publish', drafts: draftRound(await this.meeting()).drafts });
  }

  async enterResults() {
    const meeting = await this.meeting();
    for (const { id, white, black } of openBoards(meeting)) {
      const result = id % 7 === 0 ? '1/2-1/2' : white < black === (id % 4 !== 0) ? '1-0' : '0-1';
      await this.ask(`/tournaments/${meeting.id}/commands`, { type: 'set-result', pairing: id, attempt: 1, result });
    }
  }

  async playMeeting(date: string, rounds = 1) {
    await this.send({ type: 'start-meeting', date });
    for (let round = 0; round < rounds; round++) {
      await this.pair();
      await this.enterResults();
    }
    await this.sendToMeeting({ type: 'finish' });
    await expect.poll(async () => (await this.read()).view.underWay).toBeNull();
  }
}
