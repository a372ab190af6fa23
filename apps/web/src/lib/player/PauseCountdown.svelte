<!-- @component Counts down the pause between two rounds of an unattended tournament, and otherwise shows its children. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { secondsUntil } from '#lib/ui/countdown.ts';
  import type { TournamentClient } from '@pawnhall/protocol/tournament';
  import { roundPauseOf, type Section, type TournamentView } from '@pawnhall/tournament/tournament';
  import type { Snippet } from 'svelte';

  type Props = { view: TournamentView; client: TournamentClient; section: Section; children: Snippet };

  let { view, client, section, children }: Props = $props();

  const pause = $derived(roundPauseOf(view, section));
  const seconds = $derived(pause ? secondsUntil(pause.endsAtMs, client) : 0);
</script>

{#if pause && seconds > 0}
  <p role="timer"><b>{t(pause.isLast ? 'player.pause.last' : 'player.pause.round', { seconds })}</b></p>
{:else}
  {@render children()}
{/if}
