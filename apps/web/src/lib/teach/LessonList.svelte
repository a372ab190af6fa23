<!-- @component The club's lessons. A tap puts one on the teaching board. -->
<script lang="ts">
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import { readClub, tellRefusal } from '#lib/club/api.ts';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { compareText } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { LessonLine } from '@pawnhall/protocol/club';
  import type { ClubLesson } from '@pawnhall/tournament/teaching';
  import { putUp } from './put-up.ts';

  type Props = { lessons: readonly LessonLine[]; canDelete?: boolean; onshown: () => void };

  let { lessons, canDelete = false, onshown }: Props = $props();

  const club = useClub();

  async function read(key: string): Promise<ClubLesson | null> {
    const answer = await readClub<ClubLesson>(club, `/lessons/${key}`);
    if (!answer.ok) tellRefusal(answer.error);
    return answer.ok ? answer.value : null;
  }

  async function show(key: string): Promise<void> {
    const lesson = await read(key);
    if (lesson && (await putUp(club, { steps: lesson.steps, at: 0, orientation: lesson.orientation }))) onshown();
  }

  async function remove(key: string): Promise<void> {
    const lesson = await read(key);
    if (!lesson || !(await club.send({ type: 'delete-lesson', key }))) return;
    const run = (): void => void club.send({ type: 'save-lesson', lesson });
    toast(t('teach.lessons.deleted', lesson), { action: { label: t('club.undo'), run } });
  }
</script>

{#if lessons.length > 0}
  <ul class="grid">
    {#each [...lessons].sort( (one, other) => compareText(one.title, other.title) ) as { key, title, fen, orientation } (key)}
      <li>
        <button class="button open" onclick={() => show(key)}>
          <span class="picture" aria-hidden="true"><MiniBoard {fen} {orientation} /></span>
          <span>{title}</span>
        </button>
        {#if canDelete}
          <button
            class="button quiet icon"
            aria-label={t('teach.lessons.delete', { title })}
            onclick={() => remove(key)}
          >
            <Trash />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">{t('teach.lessons.none')}</p>
{/if}

<style>
  ul {
    --gap: var(--space-2);
    --column: 18rem;
  }

  li {
    display: flex;
    align-items: center;
  }

  .open {
    flex: 1;
    gap: var(--space-3);
    justify-content: flex-start;
    min-width: 0;
    padding: var(--space-2);
    overflow-wrap: anywhere;
    text-align: start;
  }

  .picture {
    flex: none;
    width: 5rem;
  }
</style>
