import { LiveClient, type LiveState } from './client.ts';
import { applyLiveChange } from './live-tournament.ts';
import type { LiveChange, LiveMessage, LiveSnapshot, LiveTournament } from './live-tournament.ts';

export { LiveClient, type LiveState } from './client.ts';
export { applyLiveChange, keepsLiveBoards, liveBoardId, liveBoardIds, liveGameIds } from './live-tournament.ts';
export type { LiveBoard, LiveChange, LiveMessage, LiveSnapshot, LiveTournament } from './live-tournament.ts';

/** @deprecated Use `LiveClient`. */
export const HallClient = LiveClient;
/** @deprecated Use `LiveClient`. */
export type HallClient = LiveClient;
/** @deprecated Use `LiveState`. */
export type HallState = Omit<LiveState, 'tournament'>;
/** @deprecated Use `applyLiveChange`. */
export const applyHallChange = applyLiveChange;
/** @deprecated Use `LiveTournament`. */
export type Hall = LiveTournament;
/** @deprecated Use `LiveChange`. */
export type HallChange = LiveChange;
/** @deprecated Use `LiveMessage`. */
export type HallMessage = LiveMessage;
/** @deprecated Use `LiveSnapshot`. */
export type HallSnapshot = LiveSnapshot;
