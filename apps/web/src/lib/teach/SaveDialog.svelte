<!-- @component Keeps the board as one of the club's lessons. Under the title of one that is there, it can replace that. -->
<script lang="ts">
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import { readClub } from '#lib/club/api.ts';
  import { loaded } from '#lib/club/loaded.svelte.ts';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { LONGEST_NAME } from '@pawnhall/protocol';
  import { newCommandId } from '@pawnhall/protocol/client';
  import type { LessonLine } from '@pawnhall/protocol/club';
  import type { ClubLesson, TeachingBoard } from '@pawnhall/tournament/teaching';
  import { stepsToKeep } from './steps.ts';

  let { board, onclose }: { board: TeachingBoard; onclose: () => void } = $props();

  const club = useClub();
  const newKey = newCommandId();
  const listId = $props.id();
  const latest = loaded(() => readClub<{ lessons: LessonLine[] }>(club, '/lessons'));
  const lessons = $derived.by(() => {
    const answer = latest();
    return answer?.ok ? answer.value.lessons : [];
  });
  const steps = $derived(stepsToKeep(board));
  let title = $state('');
  const namesake = $derived(lessons.find((lesson) => lesson.title === title.trim()));

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const before = namesake && (await readClub<ClubLesson>(club, `/lessons/${namesake.key}`));
    const key = before?.ok ? before.value.key : newKey;
    if (!(await club.send({ type: 'save-lesson', lesson: { key, title, steps, orientation: board.orientation } })))
      return;
    const run = (): void =>
      void club.send(before?.ok ? { type: 'save-lesson', lesson: before.value } : { type: 'delete-lesson', key });
    toast(t('teach.save.done', { title }), { action: { label: t('club.undo'), run } });
    onclose();
  }
</script>

<Dialog title={t('teach.save.open')} {onclose}>
  <form class="stack" onsubmit={save}>
    <div class="preview">
      <MiniBoard fen={steps[0]!.fen} orientation={board.orientation} />
      <p class="muted">{t('teach.save.what', { moves: steps.length - 1 })}</p>
    </div>
    <label class="field">
      {t('teach.save.title')}
      <input bind:value={title} required pattern=".*\S.*" maxlength={LONGEST_NAME} list={listId} autocomplete="off" />
    </label>
    <datalist id={listId}>
      {#each lessons as lesson (lesson.key)}<option value={lesson.title}></option>{/each}
    </datalist>
    <button class="button primary">{t(namesake ? 'teach.save.replace' : 'club.save')}</button>
  </form>
</Dialog>

<style>
  .preview {
    display: grid;
    grid-template-columns: 7rem 1fr;
    gap: var(--space-4);
    align-items: center;
  }
</style>
