<script lang="ts">
  import { teamName } from '#lib/formats/describe.ts';
  import Loading from '#lib/ui/Loading.svelte';
  import { formatTime } from '#lib/i18n/format.ts';
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { Answer } from '@pawnhall/protocol';
  import type { LogPage } from '@pawnhall/protocol/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import { describeBoard, describeEvent } from './describe-event.ts';

  const WHEN = { weekday: 'short', hour: '2-digit', minute: '2-digit' } as const;

  const desk = useDesk();
  const names = {
    player: desk.nameOf,
    section: (id: number): string | undefined => desk.sectionLabel(id),
    team: (id: number): string => teamName(desk.view, id),
  };
  const version = $derived(desk.view.version);
  let pageCount = $state(1);
  let log = $state.raw<Answer<LogPage> | null>(null);

  /** From the top each time, since a new entry can change whether an old one may be undone. */
  async function read(pages: number, before?: number): Promise<Answer<LogPage>> {
    const page = await desk.client.log(before);
    if (!page.ok || pages === 1 || page.value.next === null) return page;
    const older = await read(pages - 1, page.value.next);
    return older.ok
      ? { ok: true, value: { ...older.value, lines: [...page.value.lines, ...older.value.lines] } }
      : older;
  }

  $effect(() => {
    const asked = { version, pageCount, isOffline: desk.isOffline };
    let isCurrent = true;
    void read(asked.pageCount).then((answer) => isCurrent && (log = answer));
    return () => (isCurrent = false);
  });
</script>

{#if !log}
  <Loading />
{:else if !log.ok}
  <p class="note warning" role="alert">{refusalText(log.error)}</p>
{:else}
  <ol class="card" aria-label={t('desk-log.label')}>
    {#each log.value.lines as { version, atMs, by, deed: event, canUndo, isUndone } (version)}
      {const text = $derived(describeEvent(event, names))}
      <li>
        <div>
          <p class={{ isUndone }}>{text}</p>
          {#if 'board' in event}<p class="small">{describeBoard(event.board, names)}</p>{/if}
          <p class="muted small">
            {t('desk-log.stamp', { version, time: formatTime(atMs, WHEN), author: t(`desk-log.authors.${by}`) })}
          </p>
        </div>
        {#if canUndo}<button
            class="button"
            aria-label={t('desk-log.undo', { what: text })}
            onclick={() => desk.undo(version)}
          >
            {t('desk.undo')}
          </button>{/if}
        {#if isUndone}<span class="badge">{t('desk-log.undone')}</span>{/if}
      </li>
    {/each}
  </ol>
  {#if log.value.next !== null}<button class="button" onclick={() => pageCount++}>{t('desk-log.older')}</button>{/if}
{/if}

<style>
  ol {
    margin: 0;
    padding-block: var(--space-1);
    list-style: none;
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-block: var(--space-2);

    & + li {
      border-top: 1px solid var(--line);
    }
  }

  div {
    flex: 1;
    min-width: 0;
  }

  p:first-child {
    font-weight: 700;
  }

  .isUndone {
    text-decoration: line-through;
  }
</style>
