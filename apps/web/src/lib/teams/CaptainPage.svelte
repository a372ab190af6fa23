<!-- @component What a captain's link shows: one team's line-up. Its secret stays in the address, and is not stored. -->
<script lang="ts">
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { t } from '#lib/i18n/t.ts';
  import { secretInFragment } from '#lib/tournament/secrets.ts';
  import Loading from '#lib/ui/Loading.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Problem from '#lib/ui/Problem.svelte';
  import { newCommandId } from '@pawnhall/protocol/client';
  import { readCaptainPage, sendLineup } from '@pawnhall/protocol/tournament';
  import type { CaptainPage, Lineup } from '@pawnhall/tournament/tournament';
  import LineupForm from './LineupForm.svelte';

  let { id, fragment }: { id: string; fragment: string } = $props();

  const secret = $derived(secretInFragment(fragment));
  let page = $state.raw<CaptainPage | null>(null);
  let problem = $state<string | null>(null);
  let isSaved = $state(false);

  async function load(): Promise<void> {
    const answer = secret === null ? null : await readCaptainPage(secret, id);
    if (answer?.ok) page = answer.value;
    else if (!answer || ['not-allowed', 'unknown-link'].includes(answer.error.code))
      [page, problem] = [null, t('teams.captain.badLink')];
    else problem = refusalText(answer.error);
  }

  async function save(lineup: Lineup): Promise<void> {
    [problem, isSaved] = [null, false];
    const answer = await sendLineup(secret!, id, { id: newCommandId(), match: page?.match?.id, lineup });
    if (answer.ok) [page, isSaved] = [answer.value, true];
    else problem = refusalText(answer.error);
    // The round may have moved on.
    if (!answer.ok) await load();
  }

  $effect(() => void load());
</script>

<svelte:document onvisibilitychange={() => document.hidden || load()} />

{#if page}
  <Page title={page.team} width="narrow">
    <div>
      <h1>{page.team}</h1>
      <p class="muted">{page.tournament}</p>
    </div>
    <div class="card stack" onchangecapture={() => (isSaved = false)}>
      {#if page.match}<p>{t(`teams.captain.color.${page.match.color}`)}</p>{/if}
      <LineupForm
        label={page.match
          ? t('teams.captain.against', { round: page.match.round, opponent: page.match.opponent })
          : t('teams.lineup.next')}
        players={page.players}
        lineup={page.lineup}
        onsave={save}
      />
      {#if problem}<p class="note danger" role="alert">{problem}</p>{/if}
      {#if isSaved}<p class="note good" role="status">{t('teams.lineup.saved')}</p>{/if}
      <p class="muted small">{t('teams.captain.order', { names: page.players.map(({ name }) => name).join(' · ') })}</p>
    </div>
  </Page>
{:else if problem}
  <Problem title={t('teams.captain.link')} text={problem} />
{:else}
  <Page><Loading /></Page>
{/if}
