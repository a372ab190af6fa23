<!-- @component A member's page, as staff see it. -->
<script lang="ts">
  import ProgressCard from '#lib/homework/ProgressCard.svelte';
  import { t } from '#lib/i18n/t.ts';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { newSecret } from '@pawnhall/protocol/client';
  import type { LearnerPage } from '@pawnhall/protocol/club';
  import type { MemberPage } from '@pawnhall/tournament/club';
  import { clubHref } from '../api.ts';
  import ClubData from '../ClubData.svelte';
  import { useClub } from '../session.svelte.ts';
  import History from './History.svelte';

  let { member }: { member: number } = $props();

  const club = useClub();
  const isShared = $derived(club.links.sharedMembers.includes(member));
  let link = $state<string | null>(null);

  async function share(secret: string | null): Promise<void> {
    if (await club.send({ type: 'share-member', member, secret }))
      link = secret && clubHref(club.id, `/family/${member}`, secret);
  }
</script>

<ClubData path="/members/{member}">
  {#snippet children(page: MemberPage)}
    <h2>{page.name} <span class="badge">{page.group}</span></h2>
    <History {club} {page} editHref={(meeting, pairing) => club.href(`/roster/${member}/${meeting}/${pairing}`)} />
    <ClubData path="/members/{member}/progress" followsProgress>
      {#snippet children(learner: LearnerPage)}<ProgressCard page={learner} />{/snippet}
    </ClubData>
    {#if club.isDirector}
      <section class="card stack no-print">
        <h2>{t('club-history.share', club.view.settings)}</h2>
        <p class="muted">
          {t('club-history.shareText', club.view.settings)}
          {link ? t('club-history.shareOnce') : isShared ? t('club-history.shared') : ''}
        </p>
        {#if link}<ShareLink label={t('club-history.share', club.view.settings)} href={link} />{/if}
        <div class="row">
          <button class="button" onclick={() => share(newSecret())}>
            {isShared ? t('club-history.newLink') : t('club-history.makeLink')}
          </button>
          {#if isShared}<button class="button" onclick={() => share(null)}>{t('club-history.endLink')}</button>{/if}
        </div>
      </section>
    {/if}
  {/snippet}
</ClubData>

<style>
  .badge {
    font-size: 0.85rem;
    vertical-align: middle;
  }
</style>
