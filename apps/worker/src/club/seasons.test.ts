import { standingsOf } from '@pawnhall/tournament/tournament';
import { expect, test } from 'vitest';
import { soon } from '../../test/api.ts';
import { TestClub } from '../../test/clubs.ts';
import { TestTournament } from '../../test/tournaments.ts';

const SEVEN = ['Ana Silva', 'Bo Chen', 'Cara Finch', 'Dev Rao', 'Eli Stone', 'Fay Moss', 'Gus Hale'].join('\n');

async function meet(club: TestClub, day: number) {
  const meeting = await club.meet(`2027-02-0${day}`);
  await meeting.do({ type: 'set-attendance', players: [1, 2, 3, 4, 5, 6, 7], attendance: 'present' });
  return meeting;
}

test('over seven meetings of one round, seven children each sit out once, and a bye wins no meeting', async () => {
  const club = await TestClub.create(SEVEN);
  const [byes, games] = [[], []];
  for (let day = 1; day <= 7; day++) {
    const meeting = await meet(club, day);
    for (const { id } of await meeting.pair())
      await meeting.do({ type: 'set-result', pairing: id, attempt: 1, result: '1-0' });
    await club.finish(meeting);
    const view = await meeting.view();
    const memberOf = (id: number) => view.players.find((one) => one.id === id).member;
    const [bye] = view.rounds[0].byes;
    byes.push(memberOf(bye));
    games.push(...view.pairings.map(({ white, black }) => [white, black].map(memberOf).sort().join()));
    expect(standingsOf(view, 1).rows.find(({ id }) => id === bye).rank).toBe(4);
  }
  expect(new Set(byes).size).toBe(7);
  // Each evening is paired without knowing who comes to the next, so the last ones may be forced into a repeat.
  expect(new Set(games.slice(0, 12)).size).toBe(12);
});

test('a season runs beside the meetings, counts for ratings, follows erasure and is in the backup', async () => {
  const club = await TestClub.create(SEVEN);
  const { tournament } = await club.do({
    type: 'start-season',
    name: 'Cup',
    system: 'round-robin',
    members: [1, 2, 3, 4],
    group: 1,
    date: '2027-01-20',
  });
  const season = new TestTournament(tournament, club.director);
  const [first, second] = await season.pair();
  expect((await club.snapshot()).view).toMatchObject({ underWay: null, meetings: [], seasons: [{ name: 'Cup' }] });
  await season.do({ type: 'postpone', pairings: [second.id] });
  await club.finish(await meet(club, 1));
  await season.do({ type: 'set-result', pairing: first.id, attempt: 1, result: '1-0' });
  const view = await season.view();
  expect(view.links.hasLaterMeeting).toBeFalsy();
  const winner = view.players.find(({ id }) => id === first.white);
  const games = async (of: TestClub) =>
    (await of.get(`/members/${winner.member}`)).json.visits.flatMap((visit) => visit.games);
  await soon(async () => expect(await games(club)).toHaveLength(1));
  expect((await club.snapshot(await club.device())).view.seasons).toMatchObject([{ tournament }]);

  const loser = view.players.find(({ id }) => id === first.black);
  await club.do({ type: 'erase-member', member: Number(loser.member) });
  await soon(async () => expect((await season.get('/backup')).text).not.toContain(loser.name));
  const copy = await TestClub.restore((await club.get('/export')).json);
  expect(await games(copy)).toHaveLength(1);
  const [restored] = (await copy.snapshot()).view.seasons;
  expect((await new TestTournament(restored.tournament, copy.director).view()).pairings).toEqual(
    (await season.view()).pairings,
  );
});
