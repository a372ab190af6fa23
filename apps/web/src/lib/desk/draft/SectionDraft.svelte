<script lang="ts">
  import ColorDot from '#lib/ui/ColorDot.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';

  import { pointsText, resultText } from '#lib/i18n/results.ts';
  import { markProvisional } from '#lib/standings/describe.ts';
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import type { Color } from '@pawnhall/engine';
  import { pointsFor, type Pair } from '@pawnhall/tournament';
  import {
    byId,
    checkDraft,
    crosstableOf,
    forfeitsOf,
    formatOf,
    pointsBeforeRound,
    provisionalRounds,
    swapColors,
    type ProposedDraft,
  } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../LongList.svelte';
  import { describeBreach, describeMethod } from './describe-pairing.ts';
  import { useDrafting } from './drafting.svelte.ts';
  import Why from './Why.svelte';
  import WhyBye from './WhyBye.svelte';

  const MOST_WARNINGS = 5;
  const MOST_NAMES = 20;

  type Props = {
    draft: ProposedDraft;
    boards: readonly number[];
    picked: number | null;
    onpick: (player: number) => void;
  };

  let { draft, boards, picked, onpick }: Props = $props();

  const desk = useDesk();
  const drafting = useDrafting();
  const label = $derived(desk.sectionLabel(draft.section));
  const section = $derived(byId(desk.sections, draft.section));
  const isEditable = $derived(section !== undefined && formatOf(section).allows.handEdits);
  const isExplained = $derived(section !== undefined && !!(formatOf(section).dutchInput ?? formatOf(section).fixtures));
  const isByHand = $derived(draft.departures.includes('fixed-by-hand'));
  const forfeits = $derived(forfeitsOf(desk.view, draft, drafting.leaveOut));
  const outsiders = $derived(section ? formatOf(section).outsiders(desk.view, section) : []);
  const free = $derived(draft.unpaired.filter((id) => !outsiders.includes(id)));
  const provisional = $derived(provisionalRounds(desk.view.pairings.filter((one) => one.section === draft.section)));
  const rows = $derived(
    draft.pairs
      .map((pair, index) => ({ pair, board: boards[index]!, forfeit: forfeits[index] }))
      .sort((one, other) => one.board - other.board),
  );
  const warnings = $derived(isByHand ? checkDraft(desk.view, draft) : [...draft.exceptions, ...draft.unmetWishes]);
  const scores = $derived.by(() => {
    if (section && formatOf(section).scoreTerms) return pointsBeforeRound(desk.view, section.id, draft.round);
    const { players, points } = crosstableOf(desk.view, draft.section);
    return new Map(
      players.map(({ id, rounds }) => [id, rounds.reduce((sum, entry) => sum + pointsFor(entry, points), 0)]),
    );
  });
  let asked = $state.raw<Pair | 'bye' | null>(null);

  /** What the player was paired by: the rating in round 1, and the score after it. */
  function measure(player: number): string {
    if (draft.round === 1) return String(byId(desk.players, player)?.rating ?? '');
    return markProvisional(pointsText(scores.get(player) ?? 0), provisional.has(player));
  }
</script>

{#snippet name(player: number, color?: Color)}
  <button
    class={['button quiet name', color]}
    aria-pressed={picked === player}
    disabled={!isEditable}
    onclick={() => onpick(player)}
  >
    {#if color}<ColorDot {color} />{/if}<span>{desk.nameOf(player)}</span>
    <small>{measure(player)}</small>
  </button>
{/snippet}

{#if label}<h3>{t('desk-boards.sectionRound', { section: label, round: draft.round })}</h3>{/if}
{#snippet warn(heading: string)}
  {#if warnings.length > 0}
    <div class={['note warning', { isByHand }]} role="alert">
      <b>{heading}</b>
      {#each warnings.slice(0, isByHand ? MOST_WARNINGS : undefined) as warning, index (index)}<p>
          {describeBreach(warning, desk.nameOf)}
        </p>{/each}
      {#if isByHand && warnings.length > MOST_WARNINGS}<p>
          {t('desk-pairing.draft.moreWarnings', { count: warnings.length - MOST_WARNINGS })}
        </p>{/if}
    </div>{/if}{/snippet}

{#if !isByHand}{@render warn(
    draft.obstacle ? t(`desk-pairing.obstacle.${draft.obstacle}`) : t('desk-pairing.draft.warnings'),
  )}{/if}
<ul class="card" aria-label={t('desk-pairing.draft.list', { section: label ?? desk.settings.name })}>
  <LongList items={rows} keyOf={({ board }) => board}>
    {#snippet children({ pair, board, forfeit })}
      <li>
        <b class="board">{board}</b>
        {@render name(pair.white, 'white')}
        <button
          class="button quiet icon swap"
          disabled={!isEditable}
          aria-label={t('desk-pairing.draft.swapColors', { board })}
          title={t('desk-pairing.draft.swapColors', { board })}
          onclick={() => drafting.replace(swapColors(draft, pair.white))}
        >
          <ArrowLeftRight />
        </button>
        {@render name(pair.black, 'black')}
        {#if isExplained}
          <button
            class="button quiet why"
            aria-label={t('desk-pairing.draft.why', { board })}
            onclick={() => (asked = pair)}
          >
            {t('desk-pairing.draft.whyShort')}
          </button>
        {/if}
        {#if forfeit}<span class="badge warning forfeit">
            {t('desk-hall.draft.forfeit', {
              result: resultText(forfeit, desk.nameOf(pair.white), desk.nameOf(pair.black)),
            })}
          </span>{/if}
      </li>
    {/snippet}
  </LongList>
  {#if draft.bye !== null}
    <li class="bye">
      <b class="board">{t('desk-pairing.draft.bye')}</b>
      {@render name(draft.bye)}
      {#if isExplained}
        <button class="button quiet why" aria-label={t('desk-pairing.draft.whyBye')} onclick={() => (asked = 'bye')}>
          {t('desk-pairing.draft.whyShort')}
        </button>
      {/if}
    </li>
  {/if}
</ul>
{#if isByHand}{@render warn(t('desk-pairing.draft.warnings'))}{/if}
{#if provisional.size > 0}<p class="small">{t('standings.provisional.legend')}</p>{/if}
{#if outsiders.length > 0}<p>
    {t('desk-hall.draft.outsiders', { names: formatList(outsiders.map(desk.nameOf), MOST_NAMES) })}
  </p>{/if}
{#if free.length > 0}<p>
    {t('desk-pairing.draft.free', { names: formatList(free.map(desk.nameOf), MOST_NAMES) })}
  </p>{/if}
{#if section}<p class="muted small">{describeMethod(section, draft.departures)}</p>{/if}

{#if asked}
  <Dialog
    title={asked === 'bye' ? t('desk-pairing.draft.whyBye') : t('desk-boards.dialog.why')}
    onclose={() => (asked = null)}
  >
    {#if asked === 'bye'}<WhyBye {draft} />{:else}<Why
        pair={{ ...asked, section: draft.section, round: draft.round }}
        {draft}
      />{/if}
  </Dialog>
{/if}

<style>
  /* In sight wherever in a long list the change was made, and without moving the list. */
  .isByHand {
    position: sticky;
    bottom: var(--space-2);
    box-shadow: var(--shadow-high);
    pointer-events: none;
  }

  ul {
    margin: 0;
    padding: var(--space-1);
    border: 2px dashed var(--line-strong);
    box-shadow: none;
    list-style: none;
  }

  li {
    display: grid;
    grid-template: 'board white swap' 'board black why' / 2.25rem minmax(0, 1fr) 3.5rem;
    align-items: center;
    padding: 2px var(--space-1);
    content-visibility: auto;
    contain-intrinsic-size: auto 3rem;

    & + li {
      border-top: 1px solid var(--line);
    }
  }

  .board {
    grid-area: board;
    color: var(--muted);
    text-align: center;
  }

  .button {
    padding-inline: var(--space-2);
    outline-offset: -3px;
  }

  .name {
    grid-area: white;
    justify-content: start;
    font-weight: 600;
    text-align: start;
    overflow-wrap: anywhere;
  }

  small {
    flex: none;
    color: var(--muted);
  }

  .black {
    grid-area: black;
  }

  .swap {
    grid-area: swap;
    justify-self: center;
    color: var(--primary);
  }

  .why {
    grid-area: why;
    justify-self: end;
    color: var(--primary);
    font-size: 0.875rem;
  }

  .forfeit {
    grid-column: 2 / -1;
    justify-self: start;
    margin: 0 var(--space-2) var(--space-2);
    white-space: normal;
  }

  .bye {
    grid-template-areas: 'board white why';
    grid-template-rows: auto;
  }

  @media (width >= 40rem) {
    li,
    .bye {
      grid-template: 'board white swap black why' / 3rem minmax(0, 16rem) 5rem minmax(0, 16rem) minmax(4rem, 1fr);
    }
  }
</style>
