<!-- @component What needs somebody's attention, whichever tab is open. -->
<script lang="ts">
  import EarlierMeeting from '#lib/club/EarlierMeeting.svelte';
  import SampleMark from '#lib/club/SampleMark.svelte';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { TournamentCommand } from '@pawnhall/protocol/tournament';
  import { byId, currentRound, isPostponed } from '@pawnhall/tournament/tournament';
  import ConflictNotice from './boards/ConflictNotice.svelte';
  import LevelNotices from './boards/LevelNotices.svelte';
  import RelayNotices from './boards/RelayNotices.svelte';
  import { namesAddedBy, useDesk } from './desk.svelte.ts';
  import Notice from './Notice.svelte';
  import HoppingNotice from './players/HoppingNotice.svelte';
  import DateNotice from './players/DateNotice.svelte';
  import LateNotice from './players/LateNotice.svelte';
  import ImportNotice from './setup/ImportNotice.svelte';
  import KeepLinkNotice from './share/KeepLinkNotice.svelte';

  const desk = useDesk();
  const { open } = $derived(desk.progress);
  const leftBehind = $derived(
    open.filter((pairing) => {
      const { number, isRolling } = currentRound(desk.view, pairing.section) ?? {};
      return !pairing.conflict && !isRolling && !isPostponed(pairing) && pairing.round !== number;
    }),
  );
  const MOST_LEFT_BEHIND = 3;
  const MOST_NAMES = 10;

  function notSaved(command: TournamentCommand): string {
    const names = namesAddedBy(command);
    if (names.length > 0) return t('desk.notices.notAdded', { names: formatList(names, MOST_NAMES) });
    const pairing = command.type === 'set-result' && byId(desk.view.pairings, command.pairing);
    if (!pairing || !command.result) return t('desk.notices.changeNotSaved');
    return t('desk.notices.resultNotSaved', { board: pairing.board, result: desk.describe(pairing, command.result) });
  }
</script>

<SampleMark id={desk.id} expiresMs={desk.view.links.sampleExpiresMs} />
<EarlierMeeting view={desk.view} />

{#each open.filter(({ conflict }) => conflict) as pairing (pairing.id)}<ConflictNotice {pairing} />{/each}

{#if desk.unsaved.length > 0}
  <Notice
    tone="danger"
    text={desk.unsaved.flatMap(({ command, error }) => [notSaved(command), desk.describeRefusal(error)]).join(' ')}
  >
    <button class="button" onclick={() => desk.dismissUnsaved()}>{t('desk.dismiss')}</button>
  </Notice>
{/if}

{#each leftBehind.slice(0, MOST_LEFT_BEHIND) as { id, board, round } (id)}
  <Notice tone="warning" text={t('desk.notices.stillOpen', { round, board })}>
    <button class="button" onclick={() => (desk.dialog = { kind: 'board', id })}>{t('desk.notices.enter')}</button>
  </Notice>
{/each}

<RelayNotices />

{#if desk.isDirector}
  {const waiting = $derived(desk.view.signUps.filter(({ isDeclined }) => !isDeclined).length)}
  {#if waiting > 0 && desk.settings.isRated && !(desk.tab === 'arbiter' && desk.arbiterPanel === 'sign-up')}
    <Notice text={t('desk.notices.signUps', { count: waiting })}>
      <button class="button" onclick={() => ([desk.tab, desk.arbiterPanel] = ['arbiter', 'sign-up'])}>
        {t('desk.notices.showSignUps')}
      </button>
    </Notice>
  {/if}
  <LevelNotices />
  <ImportNotice />
  <LateNotice />
  <DateNotice />
  <HoppingNotice />
  <KeepLinkNotice />
  {#if desk.view.announcement}
    <Notice text={t('desk.notices.announcement', { text: desk.view.announcement.text })}>
      <button class="button" onclick={() => desk.send({ type: 'announce', text: null })}>
        {t('desk.notices.takeDown')}
      </button>
    </Notice>
  {/if}
{/if}
