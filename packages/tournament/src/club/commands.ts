import type { Variant } from '@pawnhall/engine';
import type { ClubSettings, MemberDetails, Scoring, Season } from './state.ts';

/** A row of a roster. `group` is a group's name, and the group is made if need be. */
export type NewMember = Partial<MemberDetails> & { readonly name: string; readonly group?: string | null };

type On<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;

export type ClubChange =
  | On<'configure', { settings: Partial<ClubSettings> }>
  /** Those already on the roster are passed over, unless `areAllNew` says that they are namesakes. */
  | On<'add-members', { members: readonly NewMember[]; areAllNew?: boolean }>
  | On<'edit-member', { member: number; details?: Partial<MemberDetails>; group?: number; hasLeft?: boolean }>
  /** Cannot be undone. The member's games stay, against a removed player. */
  | On<'erase-member', { member: number }>
  | On<'add-group', { name: string; variant: Variant }>
  | On<'edit-group', { group: number; name?: string; variant?: Variant }>
  | On<'start-term', { name: string }>
  | On<'edit-term', { term: number; name?: string; scoring?: Scoring }>
  /** `date` is the club's own day, which a server in another time zone cannot know. */
  | On<'start-meeting', { date: string; clock?: ClubSettings['clock'] }>
  /** Among some members, who play the game of one group. */
  | On<'start-season', Season & { date: string; group: number }>
  | On<'move-meeting', { meeting: number; term: number }>
  /** Cannot be undone. */
  | On<'delete-meeting', { meeting: number }>;

export type ClubRefusal =
  | 'unknown-member'
  | 'unknown-group'
  | 'unknown-term'
  | 'unknown-meeting'
  | 'member-erased'
  | 'impossible-birth'
  | 'group-name-taken'
  | 'group-has-played'
  | 'too-many-members'
  | 'too-many-groups'
  | 'too-many-terms'
  | 'too-many-meetings'
  | 'meeting-too-large';

/** Something that one of the club's meetings must be told. It names nobody, so it can wait in an outbox. */
export type MessageToMeeting = { readonly tournament: string } & (
  | { readonly kind: 'open' | 'remove' | 'follow-recording' }
  /** `update-details` leaves sections and attendance alone. */
  | { readonly kind: 'enter' | 'update' | 'update-details'; readonly members: readonly number[] }
  | { readonly kind: 'erase'; readonly member: number }
);
