<!-- @component The matches of the next round before it is published, with who would play. Two teams can change places. -->
<script lang="ts">
  import { teamName } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import ColorDot from '#lib/ui/ColorDot.svelte';
  import type { Color } from '@pawnhall/engine';
  import { byId, nextLineupOf, swapPlayers, type ProposedDraft } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import { describeMethod } from './describe-pairing.ts';
  import { useDrafting } from './drafting.svelte.ts';

  let { draft }: { draft: ProposedDraft } = $props();

  const desk = useDesk();
  const drafting = useDrafting();
  const section = $derived(byId(desk.sections, draft.section));
  const label = $derived(desk.sectionLabel(draft.section));
  let picked = $state<number | null>(null);

  function pick(team: number): void {
    if (picked !== null && picked !== team) drafting.replace(swapPlayers(draft, picked, team));
    picked = picked === null ? team : null;
  }

  function fieldedBy(id: number): string {
    const team = byId(desk.view.teams, id);
    const lineup = team ? nextLineupOf(desk.view, team, section?.teamPlay?.boards ?? 0) : [];
    return lineup.map((player) => (player === null ? t('teams.lineup.nobody') : desk.nameOf(player))).join(' · ');
  }
</script>

{#snippet side(team: number, color?: Color)}
  <button class="button quiet" aria-pressed={picked === team} onclick={() => pick(team)}>
    <span>
      {#if color}<ColorDot {color} />{/if}
      {teamName(desk.view, team)}
    </span>
    {#if color}<small>{fieldedBy(team)}</small>{/if}
  </button>
{/snippet}

{#if label}<h3>{t('desk-boards.sectionRound', { section: label, round: draft.round })}</h3>{/if}
{#if draft.obstacle}<p class="note warning" role="alert">{t('desk-pairing.draft.teamsImpossible')}</p>{/if}
<p class="muted">{t('desk-pairing.draft.teamsHint')}</p>
<ul class="card" aria-label={t('desk-pairing.draft.list', { section: label ?? desk.settings.name })}>
  {#each draft.pairs as { white, black }, index (index)}
    <li>{@render side(white, 'white')}{@render side(black, 'black')}</li>
  {/each}
  {#if draft.bye !== null}<li>{@render side(draft.bye)}<b>{t('desk-pairing.draft.bye')}</b></li>{/if}
</ul>
{#if section}<p class="muted small">{describeMethod(section, draft.departures)}</p>{/if}

<style>
  ul {
    margin: 0;
    padding: var(--space-1);
    border: 2px dashed var(--line-strong);
    box-shadow: none;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .button {
    display: grid;
    gap: 0;
    align-content: start;
    align-self: stretch;
    justify-content: start;
    padding: var(--space-2);
    outline-offset: -3px;
    overflow-wrap: anywhere;
    text-align: start;
  }

  small {
    color: var(--muted);
    font-weight: 500;
  }
</style>
