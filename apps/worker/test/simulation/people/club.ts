import { newSecret, request } from '@pawnhall/protocol/client';
import { joinByCode } from '@pawnhall/protocol/tournament';
import { placeOf } from '@pawnhall/tournament/tournament';
import type { Device, World } from '../world.ts';
import { play } from './player.ts';
import { assistantCommand, FORMATS, rosterCommand, teacherCommand } from './staff.ts';

const ROSTER = ['Ana Silva', 'Bo Chen', 'Cara Finch', 'Dev Rao', 'Eli Stone', 'Fay Moss'];
/** The other members play on wood. */
const TABLETS = 4;

type Link = { readonly id: string; readonly secret: string | null };

/** A club that holds one meeting after another, each in the next format. The seed says which comes first. */
export async function runClub(world: World, seed: number): Promise<void> {
  const { dice } = world.cloud;
  const teacher = world.device('teacher', newSecret());
  const clock = { initialMs: dice.pick([20_000, 180_000]), incrementMs: 0 };
  const body = { name: 'Oak Lane', roster: ROSTER.join('\n'), settings: { clock } };
  const { id } = await world.insist(() =>
    request<{ id: string }>('/api/clubs', { ...teacher.network, secret: teacher.secret, body }),
  );
  const club = world.show(teacher, 'club', id);

  void world.keepDoing(1500, () => {
    if (!club.state.snapshot) return;
    const desk = eveningOf(world, teacher, id);
    if (!desk) return club.channel.send({ type: 'start-meeting', date: '2027-01-12' } as { type: string });
    if (dice.chance(0.04)) return club.channel.send(rosterCommand(dice));
    const format = FORMATS[(seed + club.state.snapshot.view.meetings.length) % FORMATS.length];
    if (desk.state.view?.rounds.length) world.formats.add(format);
    return desk.state.view && desk.send(teacherCommand(desk.state.view, format, dice));
  });

  const assistant = world.device('assistant', newSecret(), dice.chance(0.2));
  const invitation = { type: 'add-assistant', secret: assistant.secret, label: 'Assistant' };
  await club.channel.send(invitation);
  void world.keepDoing(5000, () => {
    const desk = eveningOf(world, assistant, id);
    const command = desk?.state.view && assistantCommand(desk.state.view, dice);
    return command && desk.send(command);
  });

  while (!club.state.snapshot) await world.wait(500);
  const { joinCode } = club.state.snapshot.links!;
  for (let player = 1; player <= TABLETS; player++) void useTablet(world, player, joinCode);
  for (const name of ['wall', 'parent 1', 'parent 2', 'parent 3']) {
    watch(world, world.device(name, null, dice.chance(0.3)), () => {
      const id = club.state.snapshot?.view.underWay;
      return id ? { id, secret: world.show(teacher, 'tournament', id).state.view?.links.watchKey ?? null } : null;
    });
  }
}

function eveningOf(world: World, device: Device, clubId: string) {
  const underWay = world.show(device, 'club', clubId).state.snapshot?.view.underWay;
  return underWay ? world.show(device, 'tournament', underWay) : undefined;
}

async function useTablet(world: World, player: number, joinCode: string): Promise<void> {
  const { dice } = world.cloud;
  const tablet = world.device(`tablet ${player}`, newSecret(), dice.chance(0.3));
  const { id } = await world.insist(() => joinByCode(tablet.secret!, joinCode, tablet.network));
  void world.keepDoing(1200, () => {
    const meeting = eveningOf(world, tablet, id);
    const view = meeting?.state.view;
    if (!meeting || !view?.me) return;
    if (view.me.player === null) return meeting.send({ type: 'claim', player });
    const place = placeOf(view, player);
    if (place.kind !== 'board') return;
    const { game, id: pairing } = place.pairing;
    return game ? play(world.show(tablet, 'game', game.id), dice) : meeting.send({ type: 'sit', pairing });
  });
}

/** The wall stays on the live boards. A parent also opens boards and the standings, and is slow to get a new link. */
function watch(world: World, device: Device, currentLink: () => Link | null): void {
  const { dice } = world.cloud;
  const isWall = device.name === 'wall';
  let link: Link | null = null;
  void world.keepDoing(4000, () => {
    if (!link || isWall || dice.chance(0.3)) link = currentLink();
    if (!link) return;
    const holder = { ...device, secret: link.secret };
    const games = Object.keys(world.show(holder, 'live', link.id).state.tournament?.boards ?? {});
    if (!isWall && dice.chance(0.1)) world.show(holder, 'tournament', link.id);
    if (!isWall && games.length > 0 && dice.chance(0.3)) world.show(device, 'game', dice.pick(games));
  });
}
