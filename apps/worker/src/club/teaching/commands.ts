import { COLORS, ok } from '@pawnhall/engine';
import { ProgressSchema } from '@pawnhall/protocol/club';
import { isKnown, meetingUnderWay, withId } from '@pawnhall/tournament/club';
import { decideClassroom, mergeProgress, TEACHING_LIMITS, type Progress } from '@pawnhall/tournament/teaching';
import type { ClassGame, Classroom, ClassroomCommand, LibraryCommand, Pupil } from '@pawnhall/tournament/teaching';
import type { NewGameHeader } from '../../game/header.ts';
import { parseBody } from '../../http/body.ts';
import { newId } from '../../ids.ts';
import { refuse, type Reply } from '../../reply.ts';
import { NOT_ALLOWED, ownMemberOf } from '../access.ts';
import { hasHadName, memberOfDevice } from '../names.ts';
import type { Results } from '../results.ts';
import type { ClubChange, ClubWithAccess } from '../stored.ts';
import type { Reader } from '../views.ts';
import type { Teaching } from './stored.ts';

/** What a club sends to make a game between two of its tablets. The game's id is its lane. */
export type OpenGame = { readonly kind: 'game'; readonly header: NewGameHeader };

type Room = ClubWithAccess & { readonly results: Results };

/** Gives each device with the name that it has at the meeting under way. Last week's name on a shared tablet is nobody's. */
export function pupilsOf({ club, access, results }: Room): (device: string) => Pupil {
  const meeting = meetingUnderWay(club, (id) => results.headline(id))?.id ?? null;
  return (device) => {
    const member = memberOfDevice(access, device, meeting);
    return { device, member: member !== null && isKnown(withId(club.members, member)) ? member : null };
  };
}

/** Children of one group come together, to be paired. During a meeting, a device with no name may be the projector. */
function presentPupils(room: Room, connected: ReadonlySet<string | null>): Pupil[] {
  const { club, access, results } = room;
  const pupils = access.devices.filter((device) => connected.has(device)).map(pupilsOf(room));
  if (!meetingUnderWay(club, (id) => results.headline(id))) return pupils;
  const groupOf = ({ member }: Pupil): number => withId(club.members, member!)!.group;
  return pupils.filter(({ member }) => member).sort((a, b) => groupOf(a) - groupOf(b) || a.member! - b.member!);
}

function openGame({ id, variant, fen, players }: ClassGame): OpenGame {
  const [white, black] = COLORS.map((color) => ({ name: null, key: players[color]!.device }));
  const setup = { variant, fen, clock: null, kind: 'friendly', autoClaim: true } as const;
  return { kind: 'game', header: { id, setup, seats: { white: white!, black: black! } } };
}

type InClass = Room & {
  readonly classroom: Classroom;
  /** The secret hashes that have a socket. */
  readonly connected: ReadonlySet<string | null>;
  readonly secretHash: string;
  readonly nowMs: number;
};

/** What happens in a lesson passes too quickly to be worth a line in the club's log. */
export function decideInClass(situation: InClass, command: ClassroomCommand): Reply<ClubChange> {
  const { club, access, classroom, connected, secretHash, nowMs } = situation;
  const decided = decideClassroom(
    {
      ...{ classroom, nowMs, newId },
      sender: pupilsOf(situation)(secretHash),
      present: presentPupils(situation, connected),
      variantOf: (member) => withId(club.groups, withId(club.members, member)!.group)!.variant,
    },
    command,
  );
  if (!decided.ok) return refuse(decided.error);
  const messages = decided.value.newGames.map((game) => ({ lane: game.id, message: openGame(game) }));
  return ok({ next: { club, access }, classroom: decided.value.classroom, messages });
}

export function decideLibrary(
  { club, teaching }: ClubWithAccess & { readonly teaching: Teaching },
  command: LibraryCommand,
): Reply<Pick<ClubChange, 'writeTeaching'>> {
  const { lessons, homework } = teaching;
  const hasRoom = (keys: readonly string[], key: string, most: number): boolean =>
    keys.length < most || keys.includes(key);
  switch (command.type) {
    case 'save-lesson':
      if (!hasRoom(lessons.keys, command.lesson.key, TEACHING_LIMITS.lessons)) return refuse('too-many-lessons');
      return ok({ writeTeaching: () => lessons.put(command.lesson) });
    case 'set-homework': {
      const { key, group } = command.homework;
      if (group !== null && !withId(club.groups, group)) return refuse('unknown-group');
      if (!hasRoom(homework.keys, key, TEACHING_LIMITS.homework)) return refuse('too-much-homework');
      return ok({ writeTeaching: () => homework.put(command.homework) });
    }
    case 'delete-lesson':
      return ok(lessons.get(command.key) ? { writeTeaching: () => lessons.delete(command.key) } : {});
    case 'delete-homework':
      return ok(homework.get(command.key) ? { writeTeaching: () => homework.delete(command.key) } : {});
  }
}

/** A member's progress with what was sent added, or `null` if that adds nothing. */
export function mergedProgress(reader: Reader, member: number, text: string): Reply<Progress | null> {
  const { club, access, secretHash, teaching } = reader;
  if (ownMemberOf(access, secretHash) !== member && !hasHadName(access, secretHash, member)) return NOT_ALLOWED;
  if (!isKnown(withId(club.members, member))) return refuse('unknown-member');
  const sent = parseBody(ProgressSchema, text);
  if (!sent.ok) return sent;
  const known = teaching.progress(member);
  const merged = mergeProgress(known, sent.value);
  return ok(JSON.stringify(merged) === JSON.stringify(known) ? null : merged);
}
