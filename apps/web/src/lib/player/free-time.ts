import type { ClubDevice } from '#lib/club/device.svelte.ts';
import { createContext } from 'svelte';

/** What a player's page lends to the choices that a free player has, wherever on it they are shown. */
export const [useFreeTime, provideFreeTime] = createContext<{ readonly device: ClubDevice; readonly secret: string }>();
