import { liveGameIds } from '@pawnhall/protocol/feed';
import { classroomAt } from '@pawnhall/tournament/teaching';
import { meOf, view } from '@pawnhall/tournament/tournament';
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { roleOf as clubRoleOf } from '../../src/club/access.ts';
import { snapshotFor } from '../../src/club/views.ts';
import { seatsOf } from '../../src/game/header.ts';
import { boardOf, snapshotOf } from '../../src/game/views.ts';
import { summaryOf } from '../../src/objects/game-updates.ts';
import { roleOf } from '../../src/tournament/access.ts';
import type { Cloud } from './runtime/cloud.ts';
import { assertSame, storedClub, storedGame, storedTournament } from './stored.ts';
import type { Device, Screen, World } from './world.ts';

const CHECKS = { game: checkGame, tournament: checkTournament, live: checkLive, club: checkClub };

/** Every open screen is connected, and shows what storage says that its role may see, unless its link was replaced. */
export function checkScreens({ cloud, screens }: World): void {
  for (const [name, screen] of screens) {
    const { state } = screen.client;
    const label = `${name} ${screen.id}`;
    const status = state.status;
    if (isShutOut(cloud, screen)) {
      assertSame(status, 'refused', `the connection of ${label}`);
      continue;
    }
    // A device whose sockets failed in a storm may go on polling for some minutes before it tries another.
    if (status !== 'polling')
      assertSame(status, screen.device.blocksSockets ? 'polling' : 'live', `the connection of ${label}`);
    CHECKS[screen.kind](cloud, screen as never, label);
  }
}

function isShutOut(cloud: Cloud, { kind, id, device }: Screen): boolean {
  return (kind === 'live' || kind === 'tournament') && !roleOf(storedTournament(cloud, id).access, hashOf(device));
}

function hashOf({ secret }: Device): string | null {
  return secret && createHash('sha256').update(secret).digest('hex').slice(0, 32);
}

function checkGame(cloud: Cloud, { id, device, client }: Screen<'game'>, label: string): void {
  const stored = storedGame(cloud, id);
  const { game, details, isMovePending } = client.state;
  assert.ok(game && details && !isMovePending, `${label} is still waiting`);
  const seats = seatsOf(stored.header, hashOf(device));
  const { players, occasion, rematchId } = snapshotOf(stored, seats, details, Date.now());
  const truth = stored.gameIn(stored.view(seats.length > 0 ? 'insider' : 'viewer', Date.now()));
  assertSame({ ...game, ...summaryOf(game) }, { ...truth, ...summaryOf(truth) }, label);
  assertSame(details, { ...details, seats, players, occasion, rematchId }, label);
}

function checkTournament(cloud: Cloud, { id, device, client }: Screen<'tournament'>, label: string): void {
  const current = storedTournament(cloud, id);
  const secretHash = hashOf(device);
  const role = roleOf(current.access, secretHash)!;
  const me = role === 'player' ? meOf(current, secretHash!) : null;
  assertSame(client.state.view, { ...view(current, role, Date.now()), me }, label);
  assertSame(client.state.pending, [], `the pending commands of ${label}`);
}

function checkLive(cloud: Cloud, { id, client }: Screen<'live'>, label: string): void {
  const truth = view(storedTournament(cloud, id), 'viewer', Date.now());
  const { tournament } = client.state;
  assertSame(tournament?.view, truth, label);
  for (const gameId of liveGameIds(truth)) {
    const shown = tournament?.boards[gameId];
    const board = boardOf(storedGame(cloud, gameId), Date.now());
    assertSame(shown, { ...board, sentMs: shown?.sentMs }, `board ${gameId} of ${label}`);
  }
}

function checkClub(cloud: Cloud, { id, device, client }: Screen<'club'>, label: string): void {
  const { current, results, journal, teaching, classroom } = storedClub(cloud, id);
  const secretHash = hashOf(device)!;
  const today = new Date().toISOString().slice(0, 10);
  // No lesson is given in a storm, so no pupil has a game or an opponent to ask about.
  const reader = { ...current!, results, teaching, classroom: classroomAt(classroom, Date.now()), today, secretHash };
  assertSame(
    client.state.snapshot,
    snapshotFor({ ...reader, role: clubRoleOf(reader.access, secretHash)! }, journal.lastSeq),
    label,
  );
}
