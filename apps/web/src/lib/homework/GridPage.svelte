<!-- @component Who has done what of one piece of homework, and which exercises most got wrong. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import ClubData from '#lib/club/ClubData.svelte';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { compareText } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import ScrollRegion from '#lib/ui/ScrollRegion.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isSolved, type Homework, type HomeworkGrid } from '@pawnhall/tournament/teaching';
  import Hardest from './Hardest.svelte';
  import Marks from './Marks.svelte';
  import MarkSign from './MarkSign.svelte';
  import { describeDates, groupOf, taskTitle } from './tasks.ts';

  let { key }: { key: string } = $props();

  const club = useClub();

  async function remove(homework: Homework): Promise<void> {
    if (!(await club.send({ type: 'delete-homework', key: homework.key }))) return;
    await goto(club.href('/teach'), { replace: true });
    const run = (): void => void club.send({ type: 'set-homework', homework });
    toast(t('homework.grid.deleted'), { action: { label: t('homework.undo'), run } });
  }
</script>

<ClubData path="/homework/{encodeURIComponent(key)}" followsProgress>
  {#snippet children(grid: HomeworkGrid)}
    {const { homework, rows } = $derived(grid)}
    {const done = $derived(rows.filter(({ marks }) => marks.flat().every(isSolved)).length)}
    <div class="row spread">
      <div>
        <h2>{t('homework.grid.title', { group: groupOf(homework, club.view.groups) })}</h2>
        <p class="muted">{describeDates(homework)} · {t('homework.grid.done', { done, all: rows.length })}</p>
      </div>
      {#if club.isDirector}
        <button class="button no-print" onclick={() => remove(homework)}><Trash />{t('homework.grid.delete')}</button>
      {/if}
    </div>
    {#if grid.hardest.length > 0}<Hardest {grid} />{/if}
    <section class="card stack">
      <ul class="row small muted">
        {#each ['right', 'corrected', 'wrong', 'open'] as const as mark (mark)}
          <li class="row"><MarkSign {mark} />{t(`homework.grid.marks.${mark}`)}</li>
        {/each}
      </ul>
      <ScrollRegion label={t('homework.grid.label')}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('homework.grid.name')}</th>
              {#each homework.tasks as task, index (index)}<th scope="col">{taskTitle(task)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each [...rows].sort( (one, other) => compareText(one.name, other.name) ) as { member, name, marks } (member)}
              <tr>
                <th scope="row"><a href={club.href(`/roster/${member}`)}>{name}</a></th>
                {#each marks as ofTask, index (index)}<td><Marks marks={ofTask} showsMisses /></td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </ScrollRegion>
    </section>
  {/snippet}
</ClubData>

<style>
  ul {
    --gap: var(--space-1) var(--space-4);
  }

  tbody th {
    position: sticky;
    inset-inline-start: 0;
    min-width: 7rem;
    background: var(--surface);
    font-weight: 500;
  }

  td {
    min-width: 8.5rem;
  }

  a {
    color: inherit;
    font-weight: inherit;
  }
</style>
