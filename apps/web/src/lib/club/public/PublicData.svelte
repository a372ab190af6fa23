<!-- @component Fetches a part of the public page, and again every so often while it is in sight and may change. -->
<script lang="ts" generics="Document">
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { t } from '#lib/i18n/t.ts';
  import Loading from '#lib/ui/Loading.svelte';
  import type { Answer } from '@pawnhall/protocol';
  import { isTemporary } from '@pawnhall/protocol/client';
  import type { Snippet } from 'svelte';
  import { readClub, type ClubAccess } from '../api.ts';

  type Props = {
    club: ClubAccess;
    path: string;
    /** `null` once it will not change. */
    everyMs: (document: Document) => number | null;
    children: Snippet<[Document]>;
  };

  let { club, path, everyMs, children }: Props = $props();

  const RETRY_MS = 15_000;

  let latest = $state.raw<{ path: string; answer: Answer<Document> } | null>(null);
  const asked = $derived(path);
  const answer = $derived(latest?.path === asked ? latest.answer : null);

  $effect(() => {
    const path = asked;
    let isWanted = true;
    let timer = setTimeout(ask);
    async function ask(): Promise<void> {
      if (document.hidden && answer) return void (timer = setTimeout(ask, 1000));
      const read = await readClub<Document>(club, `/public${path}`);
      if (!isWanted) return;
      const isOutage = !read.ok && isTemporary(read.error);
      if (!isOutage || !answer?.ok) latest = { path, answer: read };
      const waitMs = read.ok ? everyMs(read.value) : isOutage ? RETRY_MS : null;
      if (waitMs !== null) timer = setTimeout(ask, waitMs);
    }
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
</script>

{#if !answer}
  <Loading />
{:else if answer.ok}
  {@render children(answer.value)}
{:else if ['unknown-link', 'no-secret', 'not-found'].includes(answer.error.code)}
  <div class="card stack">
    <h1>{t('club-page.ended.title')}</h1>
    <p>{t('club-page.ended.text')}</p>
  </div>
{:else}
  <p class="note warning" role="alert">{refusalText(answer.error)}</p>
{/if}
