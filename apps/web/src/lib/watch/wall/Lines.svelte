<!-- @component A list in as many columns as it needs, read downwards. Each child is one `<li>`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { GAP, LINE_HEIGHT, lineGrid, scaled, type Stage } from './layout.ts';

  let { stage, scale, count, children }: { stage: Stage; scale: number; count: number; children: Snippet } = $props();

  const { columns, rows } = $derived(lineGrid(scaled(stage, scale), count));
</script>

<ul
  style:grid-template="repeat({rows}, {LINE_HEIGHT}em) / repeat({columns}, minmax(0, 26em))"
  style:font-size="{scale}em"
  style:column-gap="{GAP}em"
>
  {@render children()}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-flow: column;
    justify-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  ul :global(li) {
    display: flex;
    gap: 0.4em;
    align-items: center;
    margin-bottom: 0.12em;
    padding-inline: 0.45em;
    container-type: inline-size;
    border-radius: 0.3em;
    background: var(--surface);
    white-space: nowrap;
  }

  ul :global(.figure) {
    min-width: 1.4em;
    color: var(--primary);
    font-variant-numeric: tabular-nums;
    font-weight: 900;
    text-align: center;
  }
</style>
