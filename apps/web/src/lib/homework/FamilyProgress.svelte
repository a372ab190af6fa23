<!-- @component On the family's page. Opening that takes nothing: a tap on a task makes this browser the child's. -->
<script lang="ts">
  import { readClub, type ClubAccess } from '#lib/club/api.ts';
  import { loaded } from '#lib/club/loaded.svelte.ts';
  import { setLearner, watched } from '#lib/learn/learner.ts';
  import { progressOf } from '#lib/learn/stored-progress.ts';
  import { keepProgressInStep, takePage } from '#lib/learn/sync.ts';
  import type { LearnerPage } from '@pawnhall/protocol/club';
  import { mergeProgress } from '@pawnhall/tournament/teaching';
  import { onMount } from 'svelte';
  import ProgressCard from './ProgressCard.svelte';

  let { club, member }: { club: ClubAccess; member: number } = $props();

  const latest = loaded(() => readClub<LearnerPage>(club, `/members/${member}/progress`));
  const answer = $derived(latest());

  onMount(keepProgressInStep);
</script>

{#if answer?.ok}
  {const page = $derived(answer.value)}
  {const learner = $derived({ club: club.id, member, secret: club.secret, name: page.name })}
  <ProgressCard
    page={{
      ...page,
      progress: mergeProgress(
        page.progress,
        watched(() => progressOf(learner)),
      ),
    }}
    onopen={() => {
      takePage(learner, page);
      setLearner(learner);
    }}
  />
{/if}
