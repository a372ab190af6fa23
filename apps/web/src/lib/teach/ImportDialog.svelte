<!-- @component Makes lessons of pasted text or a file: one for each game of a PGN, or for each FEN. -->
<script lang="ts">
  import { collectionFromFile } from '#lib/analysis/collection.ts';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import FileButton from '#lib/ui/FileButton.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { Unsaved } from '#lib/ui/unsaved.svelte.ts';
  import { newCommandId } from '@pawnhall/protocol/client';
  import { TEACHING_LIMITS } from '@pawnhall/tournament/teaching';
  import { readLessons } from './read-lessons.ts';

  let { room, onclose }: { room: number; onclose: () => void } = $props();

  const MOST_PROBLEMS_SHOWN = 5;

  const club = useClub();
  const typed = new Unsaved(`lessons.${club.id}`, '');
  /** With this in their keys, a second try replaces what the first had saved. */
  const batch = newCommandId();
  let fileProblems = $state.raw<readonly string[]>([]);
  let isSaving = $state(false);

  const { lessons, problems } = $derived(
    typed.value.trim() ? readLessons(typed.value) : { lessons: [], problems: fileProblems },
  );
  const fits = $derived(isSaving || lessons.length <= room);

  async function onfile(file: File): Promise<void> {
    const { text, problems } = await collectionFromFile(file);
    typed.value = text;
    fileProblems = problems;
  }

  async function save(): Promise<void> {
    const keyed = lessons.map((lesson, index) => ({ ...lesson, key: `${batch}-${index}` }));
    isSaving = true;
    for (const lesson of keyed) if (!(await club.send({ type: 'save-lesson', lesson }))) return void (isSaving = false);
    const run = (): void => keyed.forEach(({ key }) => void club.send({ type: 'delete-lesson', key }));
    toast(t('teach.import.done', { count: keyed.length }), { action: { label: t('club.undo'), run } });
    typed.forget();
    onclose();
  }
</script>

<Dialog title={t('teach.import.title')} wide {onclose}>
  <label class="field">
    {t('teach.import.paste')}
    <textarea dir="ltr" bind:value={typed.value} rows="7" autocapitalize="off" spellcheck="false" disabled={isSaving}
    ></textarea>
  </label>
  <div role="status" class="stack">
    {#if lessons.length > 0}<p class="note">{formatList(lessons.map(({ title }) => title))}</p>{/if}
    {#each problems.slice(0, MOST_PROBLEMS_SHOWN) as problem, index (index)}<p class="note warning small">
        {problem}
      </p>{/each}
    {#if problems.length > MOST_PROBLEMS_SHOWN}
      <p class="small">{t('ui.andMore', { count: problems.length - MOST_PROBLEMS_SHOWN })}</p>
    {/if}
    {#if !fits}<p class="note warning">{t('teach.import.noRoom', { room, ...TEACHING_LIMITS })}</p>{/if}
  </div>
  {#snippet actions()}
    <FileButton label={t('analysis.choose')} {onfile} />
    <button class="button primary" disabled={lessons.length === 0 || !fits || isSaving} onclick={save}>
      {t('teach.import.add', { count: lessons.length })}
    </button>
  {/snippet}
</Dialog>
