<!-- @component Sets homework: lessons of the course, puzzles of a theme, and the club's own positions. -->
<script lang="ts">
  import { readClub, tellRefusal } from '#lib/club/api.ts';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { CHAPTERS, LESSONS } from '#lib/learn/course/index.ts';
  import { positionToSolve } from '#lib/teach/steps.ts';
  import DayField from '#lib/ui/DayField.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { localDay } from '#lib/ui/local-day.ts';
  import NumberField from '#lib/ui/NumberField.svelte';
  import { Unsaved } from '#lib/ui/unsaved.svelte.ts';
  import Remove from '@lucide/svelte/icons/x';
  import { THEMES, TOP_GRADE } from '@pawnhall/analysis/puzzles';
  import { newCommandId } from '@pawnhall/protocol/client';
  import type { LessonLine } from '@pawnhall/protocol/club';
  import { TEACHING_LIMITS, type ClubLesson, type Homework, type Task } from '@pawnhall/tournament/teaching';
  import { taskTitle } from './tasks.ts';

  let { lessons, onclose }: { lessons: readonly LessonLine[]; onclose: () => void } = $props();

  const PUZZLE_TOPICS = ['mixed', ...THEMES] as const;

  const club = useClub();
  const key = newCommandId();
  const draft = new Unsaved<Omit<Homework, 'key' | 'date'>>(`homework.${club.id}`, {
    group: null,
    due: null,
    tasks: [],
  });
  const { group, due, tasks } = $derived(draft.value);
  const isFull = $derived(tasks.length >= TEACHING_LIMITS.tasks);
  let puzzles = $state({ count: 5, grade: 1 });
  let problem = $state('');

  function change(fields: Partial<Homework>): void {
    draft.value = { ...draft.value, ...fields };
  }

  /** Each list adds what is chosen from it, and is then ready for the next. */
  function adding(taskOf: (value: string) => Task | null | Promise<Task | null>): (event: Event) => Promise<void> {
    return async ({ currentTarget }) => {
      const list = currentTarget as HTMLSelectElement;
      const { value } = list;
      list.value = problem = '';
      const task = await taskOf(value);
      if (task && !tasks.some((other) => JSON.stringify(other) === JSON.stringify(task)))
        change({ tasks: [...tasks, task] });
    };
  }

  function lessonTask(id: string): Task {
    return { kind: 'lesson', lesson: id, exercises: Object.keys(LESSONS.find((one) => one.id === id)!.exercises) };
  }

  async function puzzlesTask(topic: string): Promise<Task | null> {
    const module = await import('./choose-puzzles.ts').catch(() => void (problem = t('ui.pageFailed.text')));
    return (
      module?.puzzleTask(
        PUZZLE_TOPICS.find((one) => one === topic)!,
        puzzles.grade,
        puzzles.count,
      ) ?? null
    );
  }

  async function ownTask(lessonKey: string): Promise<Task | null> {
    const lesson = await readClub<ClubLesson>(club, `/lessons/${lessonKey}`);
    if (!lesson.ok) return tellRefusal(lesson.error) ?? null;
    const { title, steps } = lesson.value;
    const position = positionToSolve(steps);
    if (!position) problem = t('homework.form.noSolution', { title });
    return position && { kind: 'own', title, positions: [position] };
  }

  async function save(): Promise<void> {
    if (!(await club.send({ type: 'set-homework', homework: { ...draft.value, key, date: localDay() } }))) return;
    draft.forget();
    onclose();
  }
</script>

<Dialog title={t('homework.form.title')} wide {onclose}>
  <div class="grid">
    <label class="field">
      {t('homework.form.group')}
      <select bind:value={() => group, (group) => change({ group })}>
        <option value={null}>{t('homework.everybody')}</option>
        {#each club.view.groups as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <DayField label={t('homework.form.due')} value={due} min={localDay()} onchange={(due) => change({ due })} />
  </div>

  <label class="field">
    {t('homework.form.lesson')}
    <select disabled={isFull} onchange={adding(lessonTask)}>
      <option value="">{t('homework.form.choose')}</option>
      {#each CHAPTERS as chapter (chapter.id)}
        <optgroup label={t(`learn.chapter.${chapter.id}`)}>
          {#each chapter.lessons as { id, title } (id)}<option value={id}>{t(title)}</option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>

  <div class="puzzles">
    <NumberField
      label={t('homework.form.count')}
      value={puzzles.count}
      min={1}
      max={TEACHING_LIMITS.exercisesInTask}
      onchange={(count) => (puzzles.count = count!)}
    />
    <NumberField
      label={t('homework.form.grade', { top: TOP_GRADE })}
      value={puzzles.grade}
      min={1}
      max={TOP_GRADE}
      onchange={(grade) => (puzzles.grade = grade!)}
    />
    <label class="field">
      {t('homework.form.theme')}
      <select disabled={isFull} onchange={adding(puzzlesTask)}>
        <option value="">{t('homework.form.choose')}</option>
        {#each PUZZLE_TOPICS as topic (topic)}<option value={topic}>{t(`puzzles.topics.${topic}`)}</option>{/each}
      </select>
    </label>
  </div>

  <label class="field">
    {t('homework.form.own')}
    <select disabled={isFull || lessons.length === 0} onchange={adding(ownTask)}>
      <option value="">{t('homework.form.choose')}</option>
      {#each lessons as lesson (lesson.key)}<option value={lesson.key}>{lesson.title}</option>{/each}
    </select>
    <small>{t('homework.form.ownHint')}</small>
  </label>

  {#if problem}<p class="note warning" role="alert">{problem}</p>{/if}
  <ul class="stack" aria-label={t('homework.form.tasks')}>
    {#each tasks as task, index (index)}
      {const title = $derived(taskTitle(task))}
      <li class="note">
        <strong>{title}</strong>
        <span class="small">
          {t('homework.form.exercises', { count: ('positions' in task ? task.positions : task.exercises).length })}
        </span>
        <button
          class="button quiet icon"
          aria-label={t('homework.form.remove', { title })}
          onclick={() => change({ tasks: tasks.filter((other) => other !== task) })}
        >
          <Remove />
        </button>
      </li>
    {/each}
  </ul>

  {#snippet actions()}
    <button class="button primary" disabled={tasks.length === 0} onclick={save}>{t('homework.form.save')}</button>
  {/snippet}
</Dialog>

<style>
  .grid {
    --column: 12rem;
  }

  select {
    width: 100%;
  }

  .puzzles {
    display: grid;
    grid-template-columns: 1fr 1fr 2fr;
    gap: var(--space-2) var(--space-4);
    align-items: end;

    @media (width < 36rem) {
      grid-template-columns: 1fr 1fr;

      & > label {
        grid-column: 1 / -1;
      }
    }
  }

  ul {
    --gap: var(--space-1);
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding-inline-start: var(--space-4);
  }

  strong {
    flex: 1;
    min-width: 0;
  }
</style>
