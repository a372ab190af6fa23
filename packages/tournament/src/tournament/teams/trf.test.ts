import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lacksReferenceData, referencePath } from '../../../../../test/reference-data.ts';
import { Desk, START_MS } from '../../../test/desk.ts';
import { mustParseTrf, referenceArchive } from '../../../test/dutch-archive.ts';
import { teamStandings } from '../../standings/index.ts';
import { formatTrf } from '../../trf/index.ts';
import { draftRound, exportTrf, flawOf, teamStandingsOf, tournamentFromTrf } from '../index.ts';

const archived = (name: string) => referenceArchive('teams.tar.gz').get(name)!;

function imported(text: string | Uint8Array) {
  const desk = new Desk(tournamentFromTrf(mustParseTrf(text), START_MS).value);
  expect(flawOf(desk.state)).toBeNull();
  return desk;
}

const exported = (desk: Desk) => mustParseTrf(formatTrf(exportTrf(desk.view(), 1))).teamEvent;
const valuesOf = ({ rows }) => Object.fromEntries(rows.map(({ id, values }) => [id, values]));

describe.skipIf(lacksReferenceData)('the reference team events, imported as tournaments', () => {
  test('go on with the same pairs in all 546 rounds', () => {
    const expected: Record<string, number[][]> = JSON.parse(archived('pairs.json'));
    for (const [name, matches] of Object.entries(expected)) {
      const { drafts, problems } = draftRound(imported(archived(name)).view());
      expect(problems, name).toEqual([]);
      const [{ pairs, bye }] = drafts;
      const found = [...pairs.map(({ white, black }) => [white, black]), ...(bye ? [[bye, 0]] : [])];
      expect(found.map(String).sort(), name).toEqual(matches.map(String).sort());
    }
  });

  test('have the same tie-break values, and keep them in the export', () => {
    const expected = JSON.parse(archived('tiebreaks.json'));
    for (const name of Object.keys(expected)) {
      const desk = imported(archived(name));
      const [section] = desk.state.sections;
      const tiebreaks = Object.keys(expected[name][1]);
      const ranked = teamStandingsOf(desk.state, { ...section, teamPlay: { ...section.teamPlay, tiebreaks } });
      expect(valuesOf(ranked), name).toEqual(expected[name]);
      expect(valuesOf(teamStandings(exported(desk), tiebreaks)), name).toEqual(expected[name]);
    }
  });

  test.each(['team-sharly-26.trf', 'team-trf26-249.trf'])('%s keeps every team’s scores, in and out', (name) => {
    const bytes = readFileSync(referencePath('pairing', 'events', name));
    // One has a round under way, whose open boards a file's standings take for draws and the desk's do not.
    const afterRound = name.includes('sharly') ? 1 : undefined;
    const scores = ({ rows }) =>
      rows.map(({ id, matchPoints, gamePoints }) => `${id} ${matchPoints} ${gamePoints}`).sort();
    const { teamEvent } = mustParseTrf(bytes);
    const desk = imported(bytes);
    expect(scores(teamStandingsOf(desk.state, desk.state.sections[0], afterRound))).toEqual(
      scores(teamStandings(teamEvent, [], { afterRound })),
    );
    expect(scores(teamStandings(exported(desk), []))).toEqual(scores(teamStandings(teamEvent, [])));
  });
});
