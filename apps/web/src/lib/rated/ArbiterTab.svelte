<!-- @component What a rated tournament needs around its rounds, in the order in which it is needed. -->
<script lang="ts">
  import { useDesk, type ArbiterPanel } from '#lib/desk/desk.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { Component } from 'svelte';
  import PrizesPanel from './prizes/PrizesPanel.svelte';
  import RatingListPanel from './rating-list/RatingListPanel.svelte';
  import RelayPanel from './relay/RelayPanel.svelte';
  import ReportPanel from './ReportPanel.svelte';
  import SignUpPanel from './sign-up/SignUpPanel.svelte';

  const PANELS: Record<ArbiterPanel, Component> = {
    'sign-up': SignUpPanel,
    'rating-list': RatingListPanel,
    relay: RelayPanel,
    prizes: PrizesPanel,
    report: ReportPanel,
  };

  const desk = useDesk();
  // A club's meeting takes its players from the roster.
  const names = $derived(
    (Object.keys(PANELS) as ArbiterPanel[]).filter((name) => name !== 'sign-up' || !desk.view.links.club),
  );
  const shown = $derived(names.includes(desk.arbiterPanel) ? desk.arbiterPanel : names[0]!);
  const Panel = $derived(PANELS[shown]);
</script>

<div class="row" role="group" aria-label={t('desk.tabs.arbiter')}>
  {#each names as name (name)}
    <button class="button" aria-pressed={name === shown} onclick={() => (desk.arbiterPanel = name)}>
      {t(`arbiter.panels.${name}`)}
    </button>
  {/each}
</div>
<div class="panel"><Panel /></div>

<style>
  .panel {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-4);
    align-items: start;
  }

  .panel :global(.pair) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    gap: var(--space-3);
    align-items: end;
  }
</style>
