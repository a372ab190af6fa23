<script lang="ts">
  import { boardsToList, isMatch, keyOfLine, underMatches } from '#lib/formats/board-lists.ts';
  import Bracket from '#lib/formats/Bracket.svelte';
  import { roundName } from '#lib/formats/describe.ts';
  import { isArena } from '#lib/formats/is-arena.ts';
  import { isSameName, matches } from '#lib/tournament/names.ts';
  import ScrollRegion from '#lib/ui/ScrollRegion.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { t } from '#lib/i18n/t.ts';
  import {
    bracketOf,
    currentRound,
    formatOf,
    isOpen,
    pointsBeforeRound,
    roundSheet,
    type Pairing,
  } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../LongList.svelte';
  import MatchRow from '../teams/MatchRow.svelte';
  import BoardRow from './BoardRow.svelte';
  import { boardRows } from './focus.ts';
  import { SHORTCUTS } from './keys.ts';
  import RoundFooter from './RoundFooter.svelte';

  /** A search finds the earlier ones. */
  const MOST_ARENA_RESULTS = 20;

  const desk = useDesk();
  const latest = $derived(desk.progress.round);
  const rounds = $derived(
    Array.from({ length: latest }, (_, index) => ({ value: index + 1, label: String(index + 1) })),
  );
  // It follows each new round, until another is chosen.
  let chosen = $derived(latest);
  let typed = $state('');
  let showsOnlyOpen = $state(false);
  let focused = $state<number>();
  let finder = $state<HTMLInputElement>();

  const sheets = $derived(
    desk.sections.flatMap((section) => {
      // A section that is a round behind still shows its boards beside the others'.
      const number = Math.min(chosen, chosen === latest ? (currentRound(desk.view, section.id)?.number ?? 0) : chosen);
      const round = desk.view.rounds.find((one) => one.section === section.id && one.number === number);
      if (!round) return [];
      const sheet = roundSheet(desk.view, section.id, number);
      const points = number > 1 && !round.isRolling ? pointsBeforeRound(desk.view, section.id, number) : null;
      const wanted = boardsToList(desk.view, section, number, sheet.pairings).filter(isWanted);
      const shown =
        isArena(section) && !typed ? wanted.slice(0, wanted.filter(isOpen).length + MOST_ARENA_RESULTS) : wanted;
      const lines = underMatches(desk.view, section, shown, typed || showsOnlyOpen ? undefined : number);
      return [{ section, round, sheet, points, shown, lines }];
    }),
  );
  const shown = $derived(sheets.flatMap((one) => one.shown));
  const tabStop = $derived((shown.find(({ id }) => id === focused) ?? shown.find(isOpen) ?? shown[0])?.id);

  function isWanted(pairing: Pairing): boolean {
    const query = typed.trim();
    if (/^\d+$/.test(query)) return pairing.board === Number(query);
    if (showsOnlyOpen && !isOpen(pairing)) return false;
    return !query || matches(desk.nameOf(pairing.white), query) || matches(desk.nameOf(pairing.black), query);
  }

  /** Slips come in any order: after a board that was searched for, the next search can be typed at once. */
  function searchAgain(): boolean {
    if (!typed) return false;
    typed = '';
    finder?.focus();
    return true;
  }

  function onFinderKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    // A whole name may also begin another, at an earlier board.
    const named = shown.find(({ white, black }) => [white, black].some((id) => isSameName(desk.nameOf(id), typed)));
    const rows = boardRows();
    (rows.find((row) => Number(row.dataset.pairing) === named?.id) ?? rows[0])?.focus();
  }

  function onWindowKey(event: KeyboardEvent): void {
    if (event.key !== '/' || desk.dialog || event.target === finder) return;
    event.preventDefault();
    finder?.focus();
    finder?.select();
  }
</script>

<svelte:window onkeydown={onWindowKey} />

{#if latest === 0}
  <p class="muted">{t('desk-boards.none')}</p>
  {#each desk.sections.filter((section) => formatOf(section).hasBracket) as section (section.id)}
    <ScrollRegion label={t('formats.bracket.title')}>
      <Bracket view={desk.view} {section} rounds={bracketOf(desk.view, section)} />
    </ScrollRegion>
  {/each}
{:else}
  <div class="row tools">
    {#if latest > 1}
      <div class="rounds">
        <b aria-hidden="true">{t('desk-boards.rounds')}</b><Segmented
          label={t('desk-boards.rounds')}
          hideLabel
          options={rounds}
          bind:value={chosen}
        />
      </div>
    {/if}
    <input
      bind:this={finder}
      bind:value={typed}
      type="search"
      aria-label={t('desk-boards.find')}
      placeholder={t('desk-boards.find')}
      onkeydown={onFinderKey}
    />
    <button class="button" aria-pressed={showsOnlyOpen} onclick={() => (showsOnlyOpen = !showsOnlyOpen)}>
      {t('desk-boards.onlyOpen')}
    </button>
    <p class={['row muted small keys', { isDense: desk.isDense }]}>
      {#each SHORTCUTS as [key, meaning] (key)}<span><kbd>{key}</kbd> {t(`desk-boards.keys.${meaning}`)}</span>{/each}
    </p>
  </div>
  {#if sheets.every(({ lines }) => lines.length === 0)}<p class="muted" role="status">
      {t('desk-boards.noMatch')}
    </p>{/if}

  {#each sheets as { section, round, sheet, points, lines } (round.id)}
    {const label = $derived(desk.sectionLabel(section.id))}
    {#if round.isRolling}<h3>{desk.inSection(section.id, roundName(desk.view, section.id, round.number))}</h3>
    {:else if label}<h3>{t('desk-boards.sectionRound', { section: label, round: round.number })}</h3>{/if}
    {#if lines.length > 0}
      <ul
        class={['card', { isDense: desk.isDense }]}
        aria-label={t('desk-boards.list', { section: label ?? desk.settings.name })}
      >
        <LongList items={lines} keyOf={keyOfLine}>
          {#snippet children(pairing)}
            {#if isMatch(pairing)}<MatchRow match={pairing} />{:else}
              <BoardRow
                {pairing}
                listedRound={round.number}
                {points}
                isTabStop={pairing.id === tabStop}
                onfocus={() => (focused = pairing.id)}
                onentered={searchAgain}
              />
            {/if}
          {/snippet}
        </LongList>
      </ul>
    {/if}
    <RoundFooter {section} {round} {sheet} />
  {/each}
{/if}

<style>
  ul {
    margin: 0;
    padding: var(--space-1);
    list-style: none;
  }

  input {
    flex: 1 1 11rem;
    width: 11rem;
  }

  .rounds {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .keys {
    --gap: var(--space-1) var(--space-4);

    flex-basis: 100%;
  }

  @media (width >= 70rem) and (pointer: fine) {
    ul.isDense {
      columns: 2;
      column-gap: var(--space-5);
      column-rule: 1px solid var(--line);
    }

    .keys.isDense {
      --gap: 0 var(--space-2);

      flex: 0 1 auto;
    }
  }

  @media (hover: none), (width < 40rem) {
    .keys {
      display: none;
    }
  }
</style>
