<!-- @component Fetches one of the club's documents, and again whenever the club changes or the connection returns. -->
<script lang="ts" generics="Document">
  import { refusalText } from '#lib/i18n/refusals.ts';
  import Loading from '#lib/ui/Loading.svelte';
  import type { Answer } from '@pawnhall/protocol';
  import { isTemporary } from '@pawnhall/protocol/client';
  import type { Snippet } from 'svelte';
  import { readClub } from './api.ts';
  import { loaded } from './loaded.svelte.ts';
  import { useClub } from './session.svelte.ts';

  type Props = {
    path: string;
    /** Also whenever anybody's progress changes. */
    followsProgress?: boolean;
    children: Snippet<[Document]>;
  };

  let { path, followsProgress = false, children }: Props = $props();

  const club = useClub();
  const refetchOn = $derived(
    [club.snapshot?.revision, followsProgress && club.snapshot?.progressRevision, club.status === 'offline'].join(),
  );
  let lastRead: { path: string; answer: Answer<Document> } | undefined;
  const latest = loaded(async () => {
    void refetchOn;
    const asked = path;
    const answer = await readClub<Document>(club, asked);
    if (answer.ok) lastRead = { path: asked, answer };
    // An outage must not take away the page, and with it whatever is being typed there.
    else if (isTemporary(answer.error) && lastRead?.path === asked) return lastRead.answer;
    return answer;
  });
  const answer = $derived(latest());
</script>

{#if !answer}
  <Loading />
{:else if answer.ok}
  {@render children(answer.value)}
{:else}
  <p class="note warning" role="alert">{refusalText(answer.error)}</p>
{/if}
