<!-- @component One board: its result first, then what can be done for each player, then the rare things. -->
<script lang="ts">
  import { analysisHref } from '#lib/analysis/href.ts';
  import { stageOf } from '#lib/formats/describe.ts';
  import { follow } from '#lib/play/session.svelte.ts';
  import { finishedGameOf, passingSecret } from '#lib/tournament/game-link.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { COLORS } from '@pawnhall/engine';
  import { GameClient } from '@pawnhall/protocol/client';
  import {
    byId,
    currentRound,
    formatOf,
    isOnline,
    isPostponed,
    latestBoards,
    whyNotPostponed,
    type BoardResult,
    type Pairing,
  } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Why from '../draft/Why.svelte';
  import SeatCode from '../players/SeatCode.svelte';
  import ClockPanel from './ClockPanel.svelte';
  import LeavingPanel from './LeavingPanel.svelte';
  import LivePanel from './LivePanel.svelte';
  import OtherResults from './OtherResults.svelte';
  import PenaltyPanel from './PenaltyPanel.svelte';
  import PlayerActions, { type Panel } from './PlayerActions.svelte';
  import PostponePanel from './PostponePanel.svelte';
  import ResultButtons from './ResultButtons.svelte';

  /** `isPostponing` outlives the dialog, which is made anew when the board gets a game. */
  let { pairing, isPostponing = $bindable() }: { pairing: Pairing; isPostponing: boolean } = $props();

  const desk = useDesk();
  // If another desk enters a result while this is open, the one entered here becomes a conflict and does not replace it.
  const basedOn = desk.view.version;
  const gameId = untrack(() => (desk.isDirector ? pairing.game?.id : undefined));
  const followed = gameId ? follow(() => new GameClient(gameId, { secret: desk.secret })) : null;
  const live = $derived(followed?.().live ?? null);
  const { ruling, report } = $derived(pairing);
  const { isRolling, dutchInput, hasFixedTable } = $derived(formatOf(byId(desk.sections, pairing.section)!));
  const isCurrent = $derived(
    isRolling
      ? latestBoards(desk.view).has(pairing)
      : currentRound(desk.view, pairing.section)?.number === pairing.round,
  );
  const mayPostpone = $derived(desk.isDirector && whyNotPostponed(desk.view, pairing) === null);
  const finished = $derived(finishedGameOf(pairing));
  let panel = $state.raw<Panel | { kind: 'why' } | null>(null);

  function choose(result: BoardResult | null, isProvisional = false): void {
    desk.close();
    void desk.setResult(pairing, result, { isProvisional, basedOn: pairing.conflict ? undefined : basedOn });
  }

  function swapColors(): void {
    const done = t('desk-boards.dialog.colorsSwapped', { name: desk.nameOf(pairing.black) });
    void desk.send({ type: 'correct-colors', pairing: pairing.id, white: pairing.black }, { done });
    desk.close();
  }
</script>

<Dialog
  title={isRolling
    ? t('desk-boards.boardOfStage', { board: pairing.board, stage: stageOf(desk.view, pairing) })
    : t('desk-boards.boardOfRound', { board: pairing.board, round: pairing.round })}
  onclose={desk.close}
>
  {#if isPostponing}
    <div class="stack panel" tabindex="-1" {@attach (element) => element.focus()}>
      <PostponePanel {pairing} />
      <button class="button quiet" onclick={() => (isPostponing = false)}>{t('desk.back')}</button>
    </div>
  {:else if panel}
    <div class="stack panel" tabindex="-1" {@attach (element) => element.focus()}>
      {#if panel.kind === 'why'}
        <Why pair={pairing} />
      {:else if panel.kind === 'seat'}
        <SeatCode player={pairing[panel.color]} />
      {:else if panel.kind === 'leaving'}
        <LeavingPanel {pairing} color={panel.color} />
      {:else if panel.kind === 'penalty'}
        <PenaltyPanel {pairing} color={panel.color} {live} />
      {:else if live}
        <ClockPanel {pairing} color={panel.color} {live} />
      {/if}
      <button class="button quiet" onclick={() => (panel = null)}>{t('desk.back')}</button>
    </div>
  {:else}
    {#if gameId}<LivePanel {pairing} {live} />{/if}
    {#if finished}
      <a
        class="button"
        href={analysisHref({ game: finished })}
        {@attach passingSecret(finished, desk.view.links.watchKey)}
        target="_blank"
      >
        {t('desk-boards.dialog.review')}
      </a>
    {/if}
    <ResultButtons {pairing} label={t('desk-boards.dialog.whoWon')} large={!gameId} onchoose={choose} />
    {#if ruling || report || !(isCurrent || isRolling)}
      <p class="muted small">
        {#if report}{t(`desk-boards.dialog.reportedBy.${report.by}`, {
            result: desk.describe(pairing, report.result),
          })}{/if}
        {#if ruling}{t(`desk-boards.dialog.enteredBy.${ruling.by}`, {
            result: desk.describe(pairing, ruling.result),
          })}{/if}
        {#if !isCurrent && !isRolling}{t('desk-boards.dialog.earlierRound')}{/if}
      </p>
    {/if}
    <div class="players">
      {#each COLORS as color (color)}
        <PlayerActions {pairing} {color} {isCurrent} onchoose={choose} onpanel={(chosen) => (panel = chosen)} />
      {/each}
    </div>
    {#if desk.isDirector}
      <div class="row small extras">
        {#if !isRolling && (dutchInput || hasFixedTable)}
          <button class="button" onclick={() => (panel = { kind: 'why' })}>{t('desk-boards.dialog.why')}</button>
        {/if}
        {#if mayPostpone}<button class="button" onclick={() => (isPostponing = true)}>
            {isPostponed(pairing) ? t('desk-boards.postpone.open') : t('desk-boards.postpone.button')}
          </button>{/if}
        {#if !isOnline(pairing)}<button class="button" onclick={swapColors}>
            {t('desk-boards.dialog.swapColors')}
          </button>{/if}
      </div>
    {/if}
    <OtherResults {pairing} onchoose={choose} />
  {/if}
</Dialog>

<style>
  .players {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .panel {
    outline: none;
  }

  .extras {
    margin-bottom: calc(-1 * var(--space-3));
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .extras .button {
    flex: 1 1 0;
    padding-inline: var(--space-2);
  }
</style>
