<!-- @component Puts the computer in the other seat of the game screen. This is the only game that has hints. -->
<script lang="ts">
  import { refuseIfInPlay } from '#lib/fair-play/guard.ts';
  import { t } from '#lib/i18n/t.ts';
  import GameTable from '#lib/play/GameTable.svelte';
  import type { Host } from '#lib/play/host.ts';
  import type { Notice } from '#lib/play/notice.ts';
  import type { LiveGame } from '#lib/play/session.svelte.ts';
  import { useStockfish } from '#lib/stockfish/stockfish.svelte.ts';
  import StockfishNotice from '#lib/stockfish/StockfishNotice.svelte';
  import Bulb from '@lucide/svelte/icons/lightbulb';
  import { SearchError } from '@pawnhall/analysis';
  import { thinkingMs } from '@pawnhall/analysis/computer';
  import { describeMove, ok, type Position } from '@pawnhall/engine';
  import { isOver, type Game } from '@pawnhall/engine/game';
  import { untrack } from 'svelte';
  import { arrowOf } from '../arrows.ts';
  import Confetti from '../Confetti.svelte';
  import { awardTrophy } from '../progress.ts';
  import ReadAloud from '../ReadAloud.svelte';
  import { useCoach } from './coach-client.ts';
  import { reviewHref, type ComputerGame } from './computer-game.ts';
  import type { ComputerSession } from './computer-session.ts';
  import { LEVEL_ICONS } from './level-icons.ts';
  import { levelName, levelsOf } from './levels.ts';
  import { chessOpponent, pawnOpponent, type Hint } from './opponents.ts';
  import { isFromTheStart } from './whole-game.ts';
  import { abortOnCleanup } from '#lib/ui/abort-on-cleanup.svelte.ts';

  /** An instant reply is too quick for a child to see what moved. */
  const LEAST_THINK_MS = 450;

  /** The strongest level that needs no Stockfish. */
  const STAND_IN = 4;

  type Props = { live: LiveGame<ComputerSession>; isLinked: boolean; onagain: (game: ComputerGame) => void };

  let { live, isLinked, onagain }: Props = $props();

  const isPawnGame = untrack(() => live.game.setup.variant === 'pawns');
  const stockfish = useStockfish();
  const opponent = isPawnGame ? pawnOpponent(useCoach()) : chessOpponent(stockfish);

  // Each belongs to one position, and is forgotten with the next move or take-back.
  let failed = $state.raw<{ position: Position; code: SearchError['code'] } | null>(null);
  let hintedPosition = $state.raw<Position | null>(null);
  let hint = $state.raw<Hint | null>(null);
  let isHidden = $state(document.hidden);

  const { game, session } = $derived(live);
  const { level, color } = $derived(live.session.log);
  const position = $derived(game.position);
  const name = $derived(levelName(level));
  const Icon = $derived(LEVEL_ICONS[level]);
  const failure = $derived(failed?.position === position && !isOver(game) ? failed.code : null);
  const isOurTurn = $derived(!isOver(game) && position.turn === color);
  const wantsHint = $derived(isOurTurn && hintedPosition === position);
  const hasWon = $derived(game.ending?.winner === color);
  const setup = $derived(game.setup);
  const isWholeGame = $derived(isFromTheStart(setup));
  /** Nobody can steer a weak level from the start into a game that they are playing, so it goes on if it meets one. */
  const couldAdvise = $derived(level > STAND_IN || isLinked || !isWholeGame);
  const canStandIn = $derived(
    level > STAND_IN &&
      !isOurTurn &&
      (failure === 'unavailable' || (failure === 'in-play' && isWholeGame && !isLinked)),
  );
  const earnsTrophy = $derived(hasWon && isWholeGame);
  const nextLevel = $derived(earnsTrophy ? levelsOf(game.setup.variant).find((one) => one > level) : undefined);
  const canTakeBack = $derived(
    !hasWon && game.ending?.kind !== 'aborted' && game.moves.some((move) => move.color === color),
  );

  function wasEnPassant({ start, moves }: Game): boolean {
    const last = moves.at(-1);
    return last !== undefined && describeMove(moves.at(-2)?.position ?? start, last.uci)!.enPassant;
  }

  function currentNotice(): Notice | null {
    if (failure && !isOurTurn) return { text: t('coach.cannotMove', { name }) };
    if (wantsHint) return hint ? { ...hint, tone: 'turn' } : { text: t('coach.findingHint') };
    if (game.pause?.reason === 'director') return null;
    if (!isOurTurn) return { text: t('coach.thinking', { name }) };
    const turn = { text: t('play.yourTurn'), tone: 'turn' } as const;
    if (wasEnPassant(game)) return { ...turn, detail: t('coach.enPassant', { name }) };
    return isPawnGame && !game.clock ? { ...turn, detail: t('coach.aim') } : null;
  }

  function hostWith(computer: Host['computer']): Host {
    return {
      reviewHref: reviewHref(session.log, game),
      clocks: { pause: () => session.pause(), resume: goOn },
      computer,
      pgn: async () => ok(session.pgn()),
    };
  }

  function fail(error: unknown): void {
    failed = { position, code: error instanceof SearchError ? error.code : 'unavailable' };
    hintedPosition = null;
    if (!isOurTurn) session.pause();
  }

  function goOn(): void {
    failed = null;
    session.resume();
  }

  function takeStandIn(): void {
    session.changeLevel(STAND_IN);
    goOn();
  }

  function askForHint(): void {
    failed = null;
    hintedPosition = position;
  }

  function keepFair({ start, moves }: Game): Promise<void> {
    return refuseIfInPlay(
      start,
      moves.map(({ uci }) => uci),
    );
  }

  async function findHint(asked: Game, signal: AbortSignal): Promise<Hint> {
    await keepFair(asked);
    return opponent.hint(asked, signal);
  }

  async function think(asked: Game, signal: AbortSignal): Promise<void> {
    if (asked.offers.draw === color) {
      if (couldAdvise) await keepFair(asked);
      const isAccepted = await opponent.acceptsDraw(asked, level, session.computer, signal);
      if (!signal.aborted) session.answerDrawOffer(isAccepted);
    } else if (isOurTurn) {
      // The same failure will be met, and shown, when the computer must move.
      await opponent.ponder?.(asked, level, signal).catch(() => {});
    } else if (asked.pause?.reason !== 'director') {
      const waitMs = Math.min(LEAST_THINK_MS, thinkingMs(asked.clock, session.computer));
      const wait = new Promise((resolve) => setTimeout(resolve, waitMs));
      // The user's own move is painted before the search begins.
      await new Promise((resolve) => setTimeout(resolve, waitMs / 2));
      if (couldAdvise) await keepFair(asked);
      if (signal.aborted) return;
      const [move] = await Promise.all([opponent.move(asked, level, signal), wait]);
      if (!signal.aborted) session.reply(move);
    }
  }

  // The signal drops an answer that comes after a take-back, or after this screen has closed. A hidden tab does not
  // think, so that it starts no clock, and does not answer a move that was made in another tab.
  $effect(() => {
    if (isOver(game) || failure || isHidden) return;
    const signal = abortOnCleanup();
    think(game, signal).catch((error) => signal.aborted || fail(error));
  });

  $effect(() => {
    hint = null;
    if (!wantsHint) return;
    const signal = abortOnCleanup();
    untrack(() => findHint(game, signal)).then(
      (found) => signal.aborted || (hint = found),
      (error) => signal.aborted || fail(error),
    );
  });

  $effect(() => {
    if (earnsTrophy) awardTrophy(game.setup.variant, level);
  });

  function onvisibilitychange(): void {
    isHidden = document.hidden;
    if (isHidden) session.pause();
  }
</script>

<svelte:document {onvisibilitychange} />

{#snippet picture()}<span class="picture"><Icon size="1.5rem" /></span>{/snippet}

{#snippet hintButton()}
  <button class="button" disabled={!isOurTurn} onclick={askForHint}><Bulb />{t('coach.hint')}</button>
{/snippet}

{#snippet readAloudButton({ text, detail }: Notice)}<ReadAloud lines={[text, detail]} />{/snippet}

<h1 class="visually-hidden">{t('coach.playing', { name })}</h1>
<GameTable
  {live}
  host={hostWith({
    picture,
    hintButton,
    readAloudButton,
    arrows: wantsHint && hint ? [arrowOf(hint.uci)] : [],
    notice: isOver(game) ? null : currentNotice(),
  })}
>
  {#snippet aside()}
    {#if failure}
      <div class="stack failure" {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
        {#if failure === 'unavailable' && isPawnGame}
          <div class="note warning small row spread" role="alert">
            <p>{t('coach.broken')}</p>
            <button class="button" onclick={goOn}>{t('ui.retry')}</button>
          </div>
        {:else}
          <StockfishNotice {stockfish} {failure} onretry={goOn} />
          {#if canStandIn}
            <button class="button" onclick={takeStandIn}>{t('coach.standIn', { name: levelName(STAND_IN) })}</button>
          {/if}
        {/if}
      </div>
    {:else}
      <StockfishNotice {stockfish} />
    {/if}
  {/snippet}

  {#snippet ending()}
    <div class="next">
      <button class={['button', { primary: !nextLevel }]} onclick={() => onagain({ ...session.log, events: [] })}>
        {t('play.rematch')}
      </button>
      {#if nextLevel}
        <button class="button primary" onclick={() => onagain({ ...session.log, events: [], level: nextLevel })}>
          {t('coach.nextLevel', { name: levelName(nextLevel) })}
        </button>
      {:else if canTakeBack}
        <button class="button" onclick={() => session.takeBackEnding()}>{t('play.takeback')}</button>
      {/if}
    </div>
  {/snippet}
</GameTable>
{#if hasWon}<Confetti />{/if}

<style>
  .picture {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  .failure {
    --gap: var(--space-2);

    scroll-margin: var(--space-2);
  }

  .next {
    display: flex;
    gap: var(--space-2);

    & .button {
      flex: 1;
      padding-inline: var(--space-2);
    }
  }
</style>
