import { newSecret } from '@pawnhall/protocol/client';
import { api } from './api.ts';
import { TestClub } from './clubs.ts';
import { homework, lesson } from './teaching.ts';
import { entries, TestTournament } from './tournaments.ts';

export const ROLES = ['stranger', 'viewer', 'player', 'assistant', 'director'] as const;
export type Role = (typeof ROLES)[number];

/** A tournament with one game on screen, and a club with one meeting. Each role's secret is the same in both. */
export async function worldWithEveryRole() {
  const club = await TestClub.create();
  await club.playMeeting('2027-01-07');
  await club.do({ type: 'save-lesson', lesson: lesson() });
  await club.do({ type: 'set-homework', homework: homework() });
  const { director } = club;
  const [viewer, player, assistant] = [await club.family(1), await club.device(), await club.assistant()];

  const made = await api('/tournaments', { secret: director, body: { setup: { entries: entries(6) } } });
  const tournament = new TestTournament(made.json.id, director);
  await tournament.pair();
  await tournament.do({ type: 'replace-link', link: 'watch', secret: viewer });
  await tournament.do({ type: 'replace-link', link: 'assistant', secret: assistant });
  const code = (await tournament.view()).links.joinCode!;
  await api('/join', { secret: player, body: { code } });
  await tournament.do({ type: 'claim', player: 1 }, player);
  await tournament.do({ type: 'sit', pairing: 1 }, player);

  const signUp = await tournament.do({ type: 'replace-sign-up-code', isOpen: true });

  const ids: Record<string, string> = {
    games: (await tournament.board(1)).game!.id,
    tournaments: tournament.id,
    clubs: club.id,
    'sign-up': signUp.code,
  };
  const secrets: Record<Role, string> = { stranger: newSecret(), viewer, player, assistant, director };
  /** A path of the OpenAPI document, with this world's id in it and 1 for every number. */
  const pathOf = (template: string, id = ids[template.split('/')[1]!]!, number = '1') =>
    template.replace(/\{(\w+)\}/g, (_, name) => (name === 'id' || name === 'code' ? id : number));
  return { club, tournament, code, secrets, pathOf };
}

export type World = Awaited<ReturnType<typeof worldWithEveryRole>>;

/** Every operation of the OpenAPI document, its path without the leading `/api`. */
export async function operations() {
  const { paths } = (await api('/openapi.json')).json;
  return Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => {
      return { ...paths[path][method], method: method.toUpperCase(), path: path.replace('/api', '') };
    }),
  );
}
