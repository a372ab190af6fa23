import { newSecret } from '@pawnhall/protocol/client';
import { ClubClient } from '@pawnhall/protocol/club';
import { joinByCode, TournamentClient } from '@pawnhall/protocol/tournament';
import type { Page } from '@playwright/test';
import { button, nameOf, type TestClub } from '../club/helpers.ts';
import { expect } from '../harness/index.ts';

export const today = () => new Date().toLocaleDateString('sv');

/** As tablets show it. */
export const shortNameOf = (member: number) => new RegExp(`^${nameOf(member).replace(/ (.).*/, ' $1')}`);

export async function joinAs(tablet: Page, club: TestClub, member: number) {
  await tablet.goto(`/join#${(await club.read()).links.joinCode}`);
  await button(tablet, shortNameOf(member)).click();
  await button(tablet, /^Not /).waitFor();
  return tablet;
}

/** A tablet with no browser, on the clients that the pages use. */
export async function headlessTablet(club: TestClub, member: number) {
  const options = { origin: club.origin, secret: newSecret() };
  await joinByCode(options.secret, (await club.read()).links.joinCode, options);
  const meeting = new TournamentClient((await club.meeting()).id, options);
  expect((await meeting.send({ type: 'claim', player: member })).ok).toBe(true);
  meeting.close();
  return new ClubClient(club.id, options);
}
