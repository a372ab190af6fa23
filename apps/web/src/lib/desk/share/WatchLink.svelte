<script lang="ts">
  import { tournamentHref } from '#lib/tournament/links.ts';
  import Segmented from '#lib/ui/Segmented.svelte';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { newSecret } from '@pawnhall/protocol/client';
  import type { Settings } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import ReplaceLink from './ReplaceLink.svelte';

  const DELAYS_MS = [0, 1, 2, 5, 10, 15, 30].map((minutes) => minutes * 60_000);
  const ADVISED_DELAY_MS = 5 * 60_000;

  const desk = useDesk();
  const { watchKey: watchSecret } = $derived(desk.view.links);
  const { viewerNames, broadcastDelayMs, showsEvaluation, boards } = $derived(desk.settings);
  const nameChoices = (['short', 'full'] as const).map((value) => ({
    value,
    label: t(`desk-share.watch.nameChoices.${value}`),
  }));

  const wasOn = untrack(() => showsEvaluation);

  /** The advice is at the foot of a dialog that may scroll. */
  function reveal(advice: HTMLElement): void {
    if (!wasOn) advice.scrollIntoView({ block: 'nearest' });
  }

  function configure(settings: Partial<Settings>): void {
    void desk.send({ type: 'configure', settings });
  }
</script>

<p>{t('desk-share.watch.hint')}</p>
<ShareLink label={t('desk-share.watch.label')} href={tournamentHref(desk.id, watchSecret)} />
<Segmented
  label={t('desk-share.watch.names')}
  options={nameChoices}
  bind:value={() => viewerNames, (value) => configure({ viewerNames: value })}
/>
{#if boards !== 'wooden' || desk.settings.isRated || desk.view.links.hasRelay}
  <label class="field">
    {t('desk-share.watch.delay')}
    <select bind:value={() => broadcastDelayMs, (value) => configure({ broadcastDelayMs: value })}>
      {#each new Set([...DELAYS_MS, broadcastDelayMs]) as ms (ms)}<option value={ms}>
          {t('desk-share.watch.delayChoice', { minutes: ms / 60_000 })}
        </option>{/each}
    </select>
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={() => showsEvaluation, (value) => configure({ showsEvaluation: value })} />
    {t('desk-share.watch.evaluation')}
  </label>
  {#if showsEvaluation && broadcastDelayMs === 0}
    <div class="note warning small row" role="status" {@attach reveal}>
      <p>{t('desk-share.watch.delayAdvice')}</p>
      <button class="button" onclick={() => configure({ broadcastDelayMs: ADVISED_DELAY_MS })}>
        {t('desk-share.watch.takeAdvice', { minutes: ADVISED_DELAY_MS / 60_000 })}
      </button>
    </div>
  {:else if showsEvaluation}
    <p class="muted small">{t('desk-share.watch.evaluationHint')}</p>
  {/if}
{/if}
<ReplaceLink
  onreplace={() => desk.send({ type: 'replace-link', link: 'watch', secret: newSecret(), closesGames: true })}
/>
