<!-- @component What a player with no game can do, in one tap each. They are called back from all of it. -->
<script lang="ts">
  import { analysisHref } from '#lib/analysis/href.ts';
  import { t } from '#lib/i18n/t.ts';
  import { computerHref } from '#lib/learn/coach/href.ts';
  import { watched } from '#lib/learn/learner.ts';
  import { readProgress, trophiesIn } from '#lib/learn/progress.ts';
  import { puzzlesHref } from '#lib/learn/puzzles/href.ts';
  import { passingSecret } from '#lib/tournament/game-link.ts';
  import Bot from '@lucide/svelte/icons/bot';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Search from '@lucide/svelte/icons/search';
  import Users from '@lucide/svelte/icons/users';
  import { startingFen } from '@pawnhall/engine';
  import { byId, type PlayerView, type TournamentView } from '@pawnhall/tournament/tournament';
  import { useFreeTime } from './free-time.ts';
  import { finishedGamesOf } from './own-games.ts';

  /** `offersReview` is off where the game is on the screen, with its own way there. */
  let { view, player, offersReview }: { view: TournamentView; player: PlayerView; offersReview: boolean } = $props();

  const { device, secret } = useFreeTime();
  const variant = $derived(byId(view.sections, player.section)!.variant === 'pawns' ? 'pawns' : 'standard');
  const level = $derived(Math.max(0, ...trophiesIn(watched(readProgress), variant)) + 1);
  const lastGame = $derived(offersReview ? finishedGamesOf(view, player.id)[0] : undefined);
  const pupil = $derived(view.settings.isSeason ? undefined : device.snapshot?.pupil);
</script>

<div class="choices">
  <a class="button" href={puzzlesHref(variant === 'pawns' ? 'pawns' : 'mixed')}>
    <Puzzle />{t('player.after.puzzles')}
  </a>
  <a class="button" href={computerHref({ variant, fen: startingFen(variant), level })}>
    <Bot />{t('player.after.computer')}
  </a>
  {#if lastGame}
    <a
      class="button"
      href={analysisHref({ game: lastGame.id, color: lastGame.color })}
      {@attach passingSecret(lastGame.id, secret)}
    >
      <Search />{t('player.after.review')}
    </a>
  {/if}
  {#if !pupil}
    <!-- In a tab of its own, so that this one still moves on to the next round. -->
    <a class="button" href="/" target="_blank"><Users />{t('player.after.friendly')}</a>
  {:else}
    <button
      class={['button', { primary: pupil.seeker }]}
      aria-pressed={pupil.isSeeking}
      onclick={() => device.send({ type: pupil.isSeeking ? 'leave-friendly' : 'seek-friendly' })}
    >
      <Users />
      {#if pupil.isSeeking}
        {t('player.after.seeking')}
      {:else}
        {pupil.seeker ? t('player.after.friendlyWith', { name: pupil.seeker }) : t('player.after.friendly')}
      {/if}
    </button>
  {/if}
</div>
{#if pupil?.isSeeking}<p class="muted small" role="status">{t('player.after.seekingText')}</p>{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    width: 100%;
  }

  .button {
    flex: 1 1 40%;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-2);
  }

  .button :global(svg) {
    font-size: 1.3rem;
  }
</style>
