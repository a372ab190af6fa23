<!-- @component On a club's device: the way to each competition that is going on, and from one to the meeting. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { ClubView } from '@pawnhall/tournament/club';
  import { openAsDevice } from '../device.svelte.ts';

  /** `here` is the tournament whose page this is. */
  let { club, view, here }: { club: string; view: ClubView; here?: string } = $props();

  const meeting = $derived(view.underWay ? [{ tournament: view.underWay, name: t('club-season.toMeeting') }] : []);
</script>

{#each [...meeting, ...view.seasons].filter(({ tournament }) => tournament !== here) as { tournament, name } (tournament)}
  <button class="button" onclick={() => openAsDevice(club, tournament)}>{name}</button>
{/each}
