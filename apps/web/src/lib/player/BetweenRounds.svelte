<!--
@component
For the pages on which a tournament's player may wait for the next round. It shows the way back, and takes the player
there as soon as they are wanted. On a device that is in no tournament it shows and loads nothing.
-->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { t } from '#lib/i18n/t.ts';
  import { useScreenAwake } from '#lib/ui/screen-awake.svelte.ts';
  import { onMount } from 'svelte';
  import { currentTournament, leaveTournament } from './current-tournament.ts';

  const tournament = currentTournament();
  const href = `/t/${encodeURIComponent(tournament?.id ?? '')}`;
  let stage = $state<'free' | 'wanted' | 'unwatched' | 'over'>(tournament?.call ? 'wanted' : 'free');

  // A board that the player has already seen only earns a reminder: its game may be over, with no result entered yet.
  function oncall(call: string | null): void {
    const isNew = call !== null && call !== tournament?.call;
    stage = call === null ? 'free' : 'wanted';
    if (isNew) void goto(href);
  }

  function onend(): void {
    leaveTournament(tournament!.id);
    stage = 'over';
  }

  onMount(() => {
    if (!tournament) return undefined;
    const stopping = import('./await-call.ts')
      .then(({ awaitCall }) => awaitCall(tournament, { oncall, onclass: () => void goto(href), onend }))
      .catch(() => void (stage = 'unwatched'));
    return () => void stopping.then((stop) => stop?.());
  });

  useScreenAwake(() => tournament !== null && stage === 'free');
</script>

{#if tournament}
  <aside class={['no-print small', stage]} aria-label={tournament.name}>
    <p role="status">{t(`between-rounds.${stage}`)}</p>
    <a class="button" {href}>{t('between-rounds.back')}</a>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    padding: var(--space-1) var(--space-3);
    background: var(--primary-soft);
    line-height: 1.2;
  }

  /* Screens with a board fit themselves below this strip and the top bar. */
  aside ~ :global(*) {
    --above: 6.75rem;
  }

  .wanted,
  .unwatched {
    background: var(--warning-soft);
  }

  p {
    min-width: 0;
  }

  a {
    flex: none;
    padding-inline: var(--space-3);
  }
</style>
