<!-- @component Sends one PGN file to the latest round, and says what became of its games. -->
<script lang="ts">
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { t } from '#lib/i18n/t.ts';
  import FileButton from '#lib/ui/FileButton.svelte';
  import { sendRoundPgn } from '@pawnhall/protocol/tournament';

  let { id, secret }: { id: string; secret: string } = $props();
  let answer = $state.raw<Awaited<ReturnType<typeof sendRoundPgn>> | null>(null);

  async function send(file: File): Promise<void> {
    answer = await sendRoundPgn(secret, id, { round: 'latest' }, file);
  }
</script>

<FileButton label={t('relay.send')} onfile={send} />
{#if answer?.ok}
  {const { games } = $derived(answer.value)}
  <div role="status">
    <p><b>{t('relay.taken', { count: games.filter((line) => 'plies' in line).length })}</b></p>
    {#each games as line (line.game)}
      {#if line.status !== 'taken' && line.status !== 'unchanged'}
        {const problem = $derived(t(`relay.problems.${line.status}`))}
        <p>
          {line.board
            ? t('relay.ofBoard', { board: line.board, problem })
            : t('relay.ofGame', { game: line.game, problem })}
        </p>
      {/if}
    {/each}
  </div>
{:else if answer}
  <p class="note danger" role="alert">{refusalText(answer.error)}</p>
{/if}
