<!-- @component The first three places. Players who share a place stand on its step together. -->
<script lang="ts">
  import { pointsText } from '#lib/i18n/results.ts';
  import type { TableLine } from './slides.ts';

  let { steps }: { steps: readonly (readonly TableLine[])[] } = $props();
</script>

<ol>
  {#each steps as step (step[0]!.rank)}
    {const { rank, points } = $derived(step[0]!)}
    <li class="place-{rank}">
      <p class={{ crowded: step.length > 3 }}>
        {#each step as { name }, index (index)}<b dir="auto">{name}</b>{/each}
      </p>
      <div class="step"><span>{rank}</span>{pointsText(points)}</div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.5em;
    align-items: end;
    justify-content: center;
    height: 100%;
    margin: 0;
    padding: 0;
    list-style: none;
    text-align: center;
  }

  li {
    flex: 0 1 13em;
    min-width: 0;
  }

  p {
    display: grid;
    margin-bottom: 0.3em;
    font-size: 1.5em;
    line-height: 1.15;
  }

  .crowded {
    font-size: 0.85em;
  }

  .step {
    display: grid;
    place-content: center;
    height: 30cqh;
    border-radius: 0.6em 0.6em 0 0;
    background: var(--sunken);
    font-weight: 750;
  }

  span {
    font-size: 3em;
    font-weight: 900;
    line-height: 1;
  }

  .place-1 .step {
    height: 56cqh;
    background: var(--accent);
    color: var(--on-accent);
  }

  .place-2 {
    order: -1;
  }

  .place-2 .step {
    height: 42cqh;
    background: var(--primary);
    color: var(--on-primary);
  }
</style>
