<!-- @component Above the lessons: who is practising, and their homework. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { announceChange, homeworkOf, setLearner, storedFor, unsentLearners, watched } from '#lib/learn/learner.ts';
  import type { Learner } from '#lib/learn/learner.ts';
  import { addProgress } from '#lib/learn/progress.ts';
  import { progressOf } from '#lib/learn/stored-progress.ts';
  import { currentTournament } from '#lib/player/current-tournament.ts';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { puzzlesSolved, type Progress } from '@pawnhall/tournament/teaching';
  import OwnHomework from './OwnHomework.svelte';

  let { learner, progress }: { learner: Learner; progress: Progress } = $props();

  const homework = $derived(watched(homeworkOf(learner).read));
  const isUnsent = $derived(watched(unsentLearners).length > 0);

  // A shared tablet's stars may be anybody's, so they are only offered. The browser keeps them either way.
  const own = progressOf(null);
  const found = {
    stars: own.solved.length,
    puzzles: puzzlesSolved(own),
    trophies: own.pawnTrophies.length + own.chessTrophies.length,
  };
  const total = found.stars + found.puzzles + found.trophies;
  const offered = $derived(storedFor(learner, 'offered', 0));

  function answerOffer(isOwn: boolean): void {
    if (isOwn) addProgress(own);
    offered.write(total);
    announceChange();
    if (!isOwn) toast(t('homework.found.left'), { action: { label: t('homework.undo'), run: offerAgain } });
  }

  function offerAgain(): void {
    offered.remove();
    announceChange();
  }

  function leave(): void {
    const was = learner;
    setLearner(null);
    toast(t('homework.left', was), { action: { label: t('homework.undo'), run: () => setLearner(was) } });
  }
</script>

<section class="card stack">
  <div class="row spread">
    <h2>{t(homework.length > 0 ? 'homework.of' : 'homework.practising', learner)}</h2>
    <!-- At a meeting, a name is given up on the meeting's page. -->
    {#if !currentTournament()}<button class="button" onclick={leave}>{t('homework.notMe', learner)}</button>{/if}
  </div>
  {#if total > watched(offered.read)}
    <div class="note row spread">
      <p>{t('homework.found.text', found)}</p>
      <div class="row">
        <button class="button primary" onclick={() => answerOffer(true)}>{t('homework.found.mine')}</button>
        <button class="button" onclick={() => answerOffer(false)}>{t('homework.found.notMine')}</button>
      </div>
    </div>
  {/if}
  <OwnHomework {homework} {progress} />
  {#if isUnsent}<p class="muted small" role="status">{t('homework.unsent')}</p>{/if}
</section>
