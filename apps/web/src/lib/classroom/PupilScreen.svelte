<!-- @component A tablet during a lesson or a friendly game. It takes the place of the whole page. -->
<script lang="ts">
  import type { ClubDevice } from '#lib/club/device.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import Page from '#lib/ui/Page.svelte';
  import { useScreenAwake } from '#lib/ui/screen-awake.svelte.ts';
  import type { PupilView } from '@pawnhall/tournament/teaching';
  import type { Snippet } from 'svelte';
  import ClassGame from './ClassGame.svelte';
  import FollowBoard from './FollowBoard.svelte';
  import { isFollowing } from './takes-screen.ts';

  /** `actions` go in the bar at the top, in place of links that would lead away. */
  let { device, pupil, actions }: { device: ClubDevice; pupil: PupilView; actions: Snippet } = $props();

  const { shown, playOut, friendly } = $derived(pupil);

  useScreenAwake();
</script>

{#if isFollowing(pupil) && shown}
  <Page title={t('classroom.stages.follow')} width="full" {actions}><FollowBoard {device} {pupil} {shown} /></Page>
{:else if playOut?.game}
  <ClassGame game={playOut.game} title={t('classroom.stages.play')} {actions} />
{:else if playOut}
  {#await import('./ClassComputer.svelte') then { default: ClassComputer }}
    {#key playOut.key}<ClassComputer {playOut} {actions} />{/key}
  {/await}
{:else if friendly}
  <ClassGame game={friendly} title={t('classroom.friendly')} actions={leave} ending={leave} />
{/if}

{#snippet leave()}
  <button class="button" onclick={() => device.send({ type: 'leave-friendly' })}>{t('classroom.leave')}</button>
{/snippet}
