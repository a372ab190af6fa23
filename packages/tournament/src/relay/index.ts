export { type RelayedGame, type RelayedPosition, nextRelayedMs, relayedAt, relayedPgn } from './game.ts';
export { endsWithResult, type RelayLine, type RelayTarget, takeUpload } from './upload.ts';
