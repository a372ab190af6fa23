<!-- @component A strip with a block for each position, coloured by who could win there. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { Value } from '@pawnhall/engine/solver';

  const VALUES: readonly Value[] = ['win', 'draw', 'loss', 'unknown'];

  let { values, ply }: { values: readonly Value[]; ply: number } = $props();

  const legend = $derived(VALUES.filter((value) => values.includes(value)));
</script>

<figure>
  <div class="strip" dir="ltr" aria-hidden="true">
    {#each values as value, index (index)}<span class={[value, { now: index === ply }]}></span>{/each}
  </div>
  <figcaption class="row small muted">
    {t('review.timeline')}
    {#each legend as value (value)}<span class="key">
        <span class={value}></span>{t(`review.legend.${value}`)}
      </span>{/each}
  </figcaption>
</figure>

<style>
  .strip {
    display: flex;
    gap: 1px;
    height: 1.5rem;
    margin-block: var(--space-1) var(--space-2);
  }

  .strip span {
    flex: 1;
  }

  .strip span,
  .key span {
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  .now {
    z-index: 1;
    outline: 3px solid var(--accent);
  }

  .key {
    display: inline-flex;
    gap: var(--space-1);
    align-items: center;

    & span {
      width: 0.9em;
      height: 0.9em;
    }
  }

  /* The colours of the pieces, which are the same in dark mode. */
  .win {
    background: #fff;
  }

  .loss {
    background: #111;
  }

  .draw {
    background: var(--square-dark);
  }

  .unknown {
    background: repeating-linear-gradient(45deg, var(--line-strong) 0 1px, transparent 1px 5px);
  }
</style>
