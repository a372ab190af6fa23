<!-- @component Heads a team match's boards, and opens its line-ups. -->
<script lang="ts">
  import MatchScore from '#lib/formats/MatchScore.svelte';
  import type { Match } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';

  let { match }: { match: Match } = $props();

  const desk = useDesk();
</script>

<li class={{ isDense: desk.isDense }}>
  <button disabled={!desk.isDirector} onclick={() => (desk.dialog = { kind: 'match', id: match.id })}>
    <MatchScore view={desk.view} {match} />
  </button>
</li>

<style>
  li {
    break-after: avoid;
  }

  button {
    display: flex;
    align-items: center;
    width: 100%;
    min-height: var(--touch);
    padding-inline: var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: var(--sunken);
    color: inherit;
    outline-offset: -3px;
  }

  @media (width >= 70rem) and (pointer: fine) {
    .isDense button {
      min-height: 1.5rem;
    }
  }
</style>
