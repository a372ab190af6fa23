<!-- @component The homework that the club has set, the newest first. -->
<script lang="ts">
  import ClubData from '#lib/club/ClubData.svelte';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import type { LessonLine } from '@pawnhall/protocol/club';
  import type { Homework } from '@pawnhall/tournament/teaching';
  import HomeworkDialog from './HomeworkDialog.svelte';
  import { describeDates, groupOf, taskTitle } from './tasks.ts';

  let { lessons }: { lessons: readonly LessonLine[] } = $props();

  const FIRST_SHOWN = 6;

  const club = useClub();
  let isSetting = $state(false);
  let showsAll = $state(false);
</script>

<section class="card stack">
  <div class="row spread">
    <h2>{t('homework.title')}</h2>
    {#if club.isDirector}
      <button class="button" onclick={() => (isSetting = true)}><Plus />{t('homework.form.title')}</button>
    {/if}
  </div>
  <ClubData path="/homework">
    {#snippet children({ homework }: { homework: Homework[] })}
      <ul class="grid">
        {#each showsAll ? homework : homework.slice(0, FIRST_SHOWN) as one (one.key)}
          <li>
            <a class="card stack" href={club.href(`/teach/homework/${one.key}`)}>
              <strong>{formatList(one.tasks.map(taskTitle), 3)}</strong>
              <span class="muted small">{groupOf(one, club.view.groups)} · {describeDates(one)}</span>
            </a>
          </li>
        {/each}
      </ul>
      {#if homework.length === 0}
        <p class="muted">{t('homework.none')}</p>
      {:else if !showsAll && homework.length > FIRST_SHOWN}
        <div><button class="button quiet" onclick={() => (showsAll = true)}>{t('homework.earlier')}</button></div>
      {/if}
    {/snippet}
  </ClubData>
</section>

{#if isSetting}<HomeworkDialog {lessons} onclose={() => (isSetting = false)} />{/if}

<style>
  ul:empty {
    display: none;
  }

  a {
    --gap: var(--space-1);

    height: 100%;
    padding: var(--space-3) var(--space-4);
    box-shadow: none;
  }
</style>
