<!-- @component A member's page, for their family. The secret stays in the address, as each child has their own. -->
<script lang="ts">
  import FamilyProgress from '#lib/homework/FamilyProgress.svelte';
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { t } from '#lib/i18n/t.ts';
  import Loading from '#lib/ui/Loading.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Problem from '#lib/ui/Problem.svelte';
  import type { MemberPage } from '@pawnhall/tournament/club';
  import { readClub, type ClubAccess } from '../api.ts';
  import { loaded } from '../loaded.svelte.ts';
  import SampleMark from '../SampleMark.svelte';
  import History from './History.svelte';

  let { club, member }: { club: ClubAccess; member: number } = $props();

  const latest = loaded(() => readClub<MemberPage>(club, `/members/${member}`));
  const answer = $derived(latest());
</script>

{#if answer?.ok}
  <Page title={answer.value.name}>
    <div>
      <h1>{answer.value.name}</h1>
      <p class="muted">{answer.value.club} · {answer.value.group}</p>
    </div>
    <SampleMark id={club.id} expiresMs={answer.value.sampleExpiresMs} />
    <FamilyProgress {club} {member} />
    <History {club} page={answer.value} />
  </Page>
{:else if answer?.error.code === 'unreachable'}
  <Problem title={t('club-history.unreachable')} text={refusalText(answer.error)} onretry={() => location.reload()} />
{:else if answer}
  <Problem title={t('club-history.ended.title')} text={t('club-history.ended.text')} />
{:else}
  <Page><Loading /></Page>
{/if}
