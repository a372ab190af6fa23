import { formatTrf, parseTrf } from '@pawnhall/tournament';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Desk, entries } from '../../../tournament/test/desk.ts';
import {
  applyPatch,
  BOARD_RESULTS,
  bracketOf,
  byId,
  currentPairings,
  currentRound,
  diffView,
  directorView,
  draftRound,
  evolve,
  exportTrf,
  flawOf,
  formatOf,
  isPostponed,
  SYSTEMS,
  TEAM_SYSTEMS,
  teamOf,
  teamPlayOf,
  teamStandingsOf,
  USUAL_RULES,
  USUAL_TEAM_PLAY,
} from '@pawnhall/tournament/tournament';
import {
  messagesToGames,
  lateOpponents,
  noShows,
  openBoards,
  boardResultOf,
  standingsOf,
} from '@pawnhall/tournament/tournament';
import type { Command, Context, Section, ServerCommand, Tournament } from '@pawnhall/tournament/tournament';
import { keepsLiveBoards, liveBoardIds } from '../feed/index.ts';
import { backupHead, parseBackup } from './backup.ts';

type Dice = [number, number, number];
type Move = [Command | ServerCommand, Partial<Context>?];

const RAPID = { initialMs: 600_000, incrementMs: 5000 };

const PRIZES = { ratingFrom: null, ratingBelow: 2399, ageFrom: null, ageBelow: null, sex: null, amounts: [500, 250] };

const TEAMS = { ...USUAL_TEAM_PLAY, boards: 2 };
const FORMATS = [
  ...SYSTEMS.map((system) => ({ system, teamPlay: null })),
  ...TEAM_SYSTEMS.map((system) => ({ system, teamPlay: TEAMS })),
];
const KNOCKOUTS = [
  { ...USUAL_RULES.knockout, games: 2, hasThirdPlace: true },
  { ...USUAL_RULES.knockout, playoffs: 0, decider: 'director' as const },
];

const pick = <Item>(items: readonly Item[], roll: number) => items[roll % items.length]!;

/** Commands that mostly fit the state, so that runs go deep, with a share that must be refused. */
function moves(desk: Desk, [, one, two]: Dice): (() => Move)[] {
  const { state } = desk;
  const player = pick(state.players, one)?.id ?? 1;
  const section = pick(state.sections, two).id;
  const board = pick(two % 3 ? currentPairings(state) : state.pairings, one);
  const at = { pairing: board?.id ?? 1, attempt: board?.attempt ?? 1 };
  const device = { by: 'player', device: `device-${two % 4}` } as const;
  const own = state.players.find((other) => other.device === device.device)?.id;
  const ownBoard = currentPairings(state).find(({ white, black }) => white === own || black === own)?.id ?? 1;
  const report = {
    ...at,
    gameId: board?.game?.id ?? '',
    status: 'over',
    result: pick(['1-0', '1/2-1/2'] as const, two),
    isForfeit: false,
  } as const;
  const team = pick(state.teams, one) ?? { id: 1, players: [] };
  const match = state.matches.at(-1 - (two % 2)) ?? { id: 1, white: 1, black: 2 };
  const side = one % 2 ? match.white : match.black;
  const leaveOut = noShows(state);
  const publish = (): Move => [{ type: 'publish', drafts: draftRound(desk.view(), { leaveOut }).drafts, leaveOut }];
  const result = (): Move => [
    {
      type: 'set-result',
      ...at,
      result: pick([...BOARD_RESULTS, null], two),
      isProvisional: two % 7 === 0,
      withdraw: one % 9 === 1 ? board?.white : undefined,
    },
  ];
  const undo = (): Move => [{ type: 'undo', version: Math.max(1, state.version - (one % 12)) }];
  return [
    ...[publish, publish, (): Move => [{ type: 'pair' }], result, result, undo, undo, undo],
    () => [{ type: 'set-result', ...at, result: '0-1' }, { by: 'assistant' }],
    () => [
      { type: 'add-players', entries: [{ name: `Late ${one % 3}`, section, attendance: 'present', family: 'Same' }] },
    ],
    () => [
      {
        type: 'set-attendance',
        players: [player],
        attendance: pick(['present', 'expected', 'withdrawn'] as const, two),
      },
    ],
    () => [{ type: 'set-bye', player, round: 1 + (two % 4), bye: pick(['half', 'zero', null] as const, one) }],
    () => [
      {
        type: 'edit-player',
        player,
        section,
        kFactor: pick([10, 20, 40, null], one),
        fixedBoard: one % 2 ? 1 + (two % 3) : null,
        details: { name: `Renamed ${two}` },
      },
    ],
    () => [{ type: 'erase-player', player }],
    () => [
      { type: 'edit-players', edits: [player, 1].map((id) => ({ player: id, rating: two, details: { title: 'FM' } })) },
    ],
    () => [
      {
        type: 'sign-up',
        form: { firstName: 'New', lastName: `Entry ${one}`, fideId: null, rating: two, section, halfByes: [] },
      },
      { by: 'server' },
    ],
    () => [
      {
        type: 'answer-sign-ups',
        signUps: [1 + (one % 2)],
        answer: pick(['approve', 'decline', 'erase'] as const, two),
      },
    ],
    () => [
      {
        type: 'relay',
        boards: [{ pairing: at.pairing, white: board?.white ?? 1, offer: pick(['1-0', null] as const, two) }],
      },
      { by: 'game' },
    ],
    () => [
      {
        type: 'edit-section',
        section,
        setup: { isAccelerated: one % 2 === 0, dates: [null, '2027-02-01'], prizes: [PRIZES] },
      },
    ],
    () => [{ type: 'configure', settings: { isRated: true, report: { city: `Town ${one}` }, prizeSharing: 'hort' } }],
    () => [{ type: 'announce', text: one % 3 ? `Renamed ${two}, come to the desk` : null }],
    () => [{ type: 'configure', settings: { clock: { initialMs: 60_000 + one, incrementMs: 0, delayMs: two } } }],
    () => [{ type: 'edit-section', section, setup: pick(FORMATS, one) }],
    () => [{ type: 'edit-section', section, setup: { hasStreakBonus: true, knockout: pick(KNOCKOUTS, one) } }],
    () => [
      {
        type: 'configure',
        settings: { isSeason: one % 2 === 0, keepsSchoolsApart: two % 2 === 0, schoolTableSize: 2 },
      },
    ],
    () => [{ type: 'postpone', pairings: [at.pairing], isPostponed: two % 4 > 0 }],
    () => [
      { type: 'open-by-link', pairing: state.pairings.find(isPostponed)?.id ?? 1, links: { white: 'a', black: 'b' } },
      { by: 'server' },
    ],
    () => [{ type: 'take-break' }, device],
    () => [{ type: 'add-team', section, name: `Added ${one}`, players: [player] }],
    () => [{ type: 'edit-team', team: team.id, players: [player, ...team.players], isWithdrawn: two % 4 === 0 }],
    () => [{ type: 'remove-team', team: team.id }],
    () => [
      {
        type: 'set-lineup',
        team: side,
        match: two % 3 ? match.id : undefined,
        lineup:
          byId(state.teams, side)
            ?.players.slice(one % 3)
            .slice(0, 2) ?? null,
      },
    ],
    () => [{ type: 'forfeit-match', match: match.id, team: side, isForfeit: two % 3 > 0 }],
    () => [{ type: 'decide-match', match: match.id, winner: side }],
    () => [{ type: 'configure', settings: { halfByeLimit: { most: one % 3, notInLastRounds: two % 2 } } }],
    () => [{ type: 'edit-section', section, setup: { clock: pick(['tournament', null, RAPID] as const, one) } }],
    () => [{ type: 'unpair', sections: [section], round: board?.round ?? 1 }],
    () => [{ type: 'pair-late', player, opponent: lateOpponents(state, player)[0] ?? 1 }],
    () => [{ type: 'correct-colors', pairing: at.pairing, white: board?.black ?? 1 }],
    () => [{ type: 'replay', ...at }],
    () => [{ type: pick(['reopen-game', 'finish-on-wood'] as const, two), pairing: at.pairing }],
    () => [{ type: 'extend-table', player: state.lastIds.players }],
    () => [{ type: 'configure', settings: { isUnattended: one % 3 > 0, roundPauseMs: two } }],
    () => [{ type: 'check-in' }, device],
    () => [{ type: 'claim', player }, device],
    () => [{ type: 'sit', pairing: ownBoard, isShared: one % 2 === 0 }, device],
    () => [{ type: 'move-seat', player, device: device.device }, { by: 'server' }],
    () => [{ type: 'free-name', player }],
    () => [{ type: 'remove-device', player }],
    () => [{ type: 'game-news', news: report }, { by: 'game' }],
    () => [{ type: pick(['finish', 'reopen-tournament', 'start-clocks'] as const, one) }],
  ];
}

const PAID = {
  '1-0': 1,
  '0-1': 1,
  '1/2-1/2': 1,
  '+-': 1,
  '-+': 1,
  '--': 0,
  '0-0': 0,
  '1/2-0': 0.5,
  '0-1/2': 0.5,
  void: 0,
};

/** Counted from the boards and byes, not through the crosstable. */
function pointsPaid({ pairings, rounds, players }: Tournament, ranked: number[]) {
  const boards = pairings.map(boardResultOf).reduce((sum, result) => sum + (result ? PAID[result] : 0), 0);
  const halves = players
    .filter(({ id }) => ranked.includes(id))
    .flatMap(({ id, section, byes }) => byes.filter(({ bye, round }) => bye === 'half' && isFree(id, section, round)));
  function isFree(id: number, section: number, number: number) {
    const round = rounds.find((one) => one.section === section && one.number === number);
    // A last round whose every game was left out has not taken place, and pays nobody.
    const counts = (one: { section: number }, at: number) => one.section === section && at >= number;
    const tookPlace =
      rounds.some((one) => counts(one, one.number) && one.byes.length > 0) ||
      pairings.some((one) => counts(one, one.round) && boardResultOf(one) !== 'void');
    return (
      tookPlace &&
      round &&
      !round.byes.includes(id) &&
      !pairings.some((one) => one.round === number && [one.white, one.black].includes(id))
    );
  }
  return boards + rounds.flatMap(({ byes }) => byes).length + halves.length / 2;
}

function checkBackup({ state, register, log }: Desk) {
  const setup = { variant: 'standard', fen: '', clock: state.settings.clock, kind: 'tournament', autoClaim: false };
  const games = state.pairings.flatMap(({ game }) => (game ? { id: game.id, createdAtMs: 0, setup, events: [] } : []));
  const written = { ...backupHead({ state, register }, log.toReversed()), games };
  const restored = parseBackup(JSON.parse(JSON.stringify(written)));
  expect(restored).toEqual({ ok: true, value: written });
  // Only the devices and the links stay behind.
  const players = state.players.map((player) => ({ ...player, device: null, isOnScreen: false, formerDevice: null }));
  const pairings = state.pairings.map((one) =>
    one.game?.links ? { ...one, game: { ...one.game, links: { white: '', black: '' } } } : one,
  );
  expect(directorView(restored.value)).toEqual(directorView({ state: { ...state, players, pairings }, register }));
}

/** What must hold in any format. */
function checkSection({ state }: Desk, section: Section) {
  const boards = state.pairings.filter((one) => one.section === section.id);
  const { rows } = standingsOf(state, section.id);
  expect(rows.map(({ id }) => id)).toEqual(
    expect.arrayContaining(boards.flatMap(({ white, black }) => [white, black])),
  );
  for (const { id, points } of rows) {
    const terms = formatOf(section).scoreTerms?.(state, section, id) ?? [];
    if (terms.length > 0) expect(terms.reduce((sum, { amount }) => sum + amount, 0)).toBeCloseTo(points);
  }
  if (formatOf(section).hasBracket) {
    const counted = bracketOf(state, section).flatMap((ties) => ties.flatMap((tie) => tie.state?.boards ?? []));
    expect(counted.length).toBe(boards.length);
  }
  if (teamPlayOf(section)) {
    const teams = teamStandingsOf(state, section).rows.map(({ id }) => id);
    for (const { white, black, inMatch } of boards) {
      const match = byId(state.matches, inMatch.match);
      expect([teamOf(state, white).id, teamOf(state, black).id].sort()).toEqual([match.white, match.black].sort());
      expect(teams).toEqual(expect.arrayContaining([match.white, match.black]));
    }
  }
}

function checkState(desk: Desk) {
  const { state } = desk;
  checkBackup(desk);
  expect(flawOf(state)).toBeNull();
  const inRounds = state.pairings.filter(({ section }) => !formatOf(byId(state.sections, section)).isRolling);
  const seated = inRounds.flatMap(({ round, white, black }) => [`${round} ${white}`, `${round} ${black}`]);
  expect(new Set(seated).size).toBe(seated.length);
  const boards = inRounds.filter((one) => !one.postponed).map(({ round, board }) => `${round} ${board}`);
  expect(new Set(boards).size).toBe(boards.length);
  for (const section of state.sections) checkSection(desk, section);
  const byPoints = state.sections.filter((section) => formatOf(section).allows.tiebreaks).map(({ id }) => id);
  const own = ({ section }) => byPoints.includes(section);
  const rows = byPoints.flatMap((id) => standingsOf(state, id).rows);
  expect(rows.reduce((sum, { points }) => sum + points, 0)).toBe(
    pointsPaid(
      { ...state, pairings: state.pairings.filter(own), rounds: state.rounds.filter(own) },
      rows.map(({ id }) => id),
    ),
  );
}

const NOTHING_TO_PAIR = ['too-few-players', 'too-few-teams', 'all-rounds-played', 'nobody-free', 'match-level'];

function checkNextRound(from: Desk) {
  const desk = new Desk(from);
  desk.do({ type: 'reopen-tournament' });
  for (const { id, attempt } of openBoards(desk.state))
    desk.do({ type: 'set-result', pairing: id, attempt, result: '1-0' });
  const { drafts, problems } = draftRound(desk.view());
  expect(problems.filter(({ code }) => !NOTHING_TO_PAIR.includes(code))).toEqual([]);
  if (drafts.length > 0) desk.do({ type: 'publish', drafts });
  checkState(desk);
  for (const { id } of desk.state.sections.filter((one) => currentRound(desk.state, one.id)))
    expect(parseTrf(formatTrf(exportTrf(desk.view(), id)))).toMatchObject({ ok: true });
}

const contents = ({ settings, sections, players, rounds, pairings, teams, matches }: Tournament) => ({
  teams,
  matches,
  settings,
  sections,
  players,
  rounds,
  pairings,
});

test('after any commands, points add up, nobody is in two games, a round can be made, a backup restores, and undo restores the state', async () => {
  const dice = fc.tuple(...[0, 1, 2].map(() => fc.noBias(fc.nat(9999)))) as fc.Arbitrary<Dice>;
  const kinds = new Set<string>();
  const played = new Set<object>();
  const run = fc.property(
    fc.integer({ min: 2, max: 13 }),
    fc.noBias(fc.constantFrom(FORMATS[0], ...FORMATS)),
    fc.array(dice, { minLength: 60, maxLength: 60 }),
    (count, format, rolls) => {
      const desk = Desk.of({
        settings: { lateEntryBye: 'half' },
        sections: [{ ...format, totalRounds: null }, { totalRounds: null }],
        entries: entries(format.teamPlay ? count + 5 : count).map((entry, index) => ({
          ...entry,
          school: `School ${index % (2 + (count % 3))}`,
          section: index % 3 === 2 ? 2 : 1,
        })),
      });
      const start = desk.state;
      let followed = desk.view('player');
      for (const roll of rolls) {
        if (roll[1] % 6 === 0)
          for (const { id, attempt } of openBoards(desk.state))
            desk.try({ type: 'set-result', pairing: id, attempt, result: '1-0' });
        desk.nowMs += 1000;
        const before = { state: desk.state, register: desk.register };
        const step = desk.try(...pick(moves(desk, roll), roll[0])());
        if (!step.ok || !step.value) continue;
        const { entry } = step.value;
        kinds.add(entry.deed.kind);
        checkState(desk);
        const opened = messagesToGames(before, step.value).filter(({ type }) => type === 'open' || type === 'unshelve');
        const gameIds = ({ pairings }: Tournament) => pairings.flatMap(({ game }) => game?.id ?? []);
        expect(opened.map(({ gameId }) => gameId).sort()).toEqual(
          gameIds(desk.state)
            .filter((id) => !gameIds(before.state).includes(id))
            .sort(),
        );

        const copy = Object.assign(new Desk(desk), { log: [entry] });
        const undone = copy.try({ type: 'undo', version: entry.version });
        if (undone.ok) expect(contents(copy.state)).toEqual(contents(before.state));
        else expect(undone.error.code, entry.deed.kind).toBe('cannot-undo');

        const seen = desk.view('player');
        const patch = JSON.parse(JSON.stringify(diffView(followed, seen)));
        if (keepsLiveBoards(followed, patch)) expect(liveBoardIds(seen).sort()).toEqual(liveBoardIds(followed).sort());
        followed = applyPatch(followed, patch);
        expect(JSON.stringify(followed)).toBe(JSON.stringify(seen));
        if (roll[2] % 3 > 0) continue;
        // A view keeps parts of the last one. Nothing is remembered of a clone, so that is worked out afresh.
        const fresh = new Desk(structuredClone({ state: desk.state, register: desk.register }));
        for (const role of ['player', 'director'] as const)
          expect(JSON.stringify(desk.view(role))).toBe(JSON.stringify(fresh.view(role)));
      }
      expect((JSON.parse(JSON.stringify(desk.log)) as typeof desk.log).reduce(evolve, start)).toEqual(desk.state);
      checkNextRound(desk);
      if (desk.state.pairings.some(({ section }) => section === 1)) played.add(format);
    },
  );
  await fc.assert(run, { numRuns: Number(process.env.PAWNHALL_RUNS ?? 150), endOnFailure: true });
  expect(kinds.size).toBeGreaterThanOrEqual(30);
  expect(played.size).toBe(FORMATS.length);
});
