<script lang="ts">
  import { tournamentSecret } from '#lib/tournament/secrets.ts';
  import { clubHref } from '#lib/club/api.ts';
  import { formatTime } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';

  type Props = {
    expiresMs: number;
    /** `staff` offers a real club, and `used` also says how to keep what has been added. `wall` is one line. */
    kind?: 'plain' | 'staff' | 'used' | 'wall';
    /** On a wall, which has no other links, the club to go back to. Only its staff are offered that. */
    club?: string | null;
  };

  let { expiresMs, kind = 'plain', club }: Props = $props();
</script>

{#if kind === 'wall'}
  <p class="note warning wall">
    {t('sample.invented')}
    {#if club && tournamentSecret(club)}<a href={clubHref(club)}>{t('club-meeting.toClub')}</a>{/if}
  </p>
{:else}
  <p class={['note small no-print', kind === 'used' ? 'danger' : 'warning']}>
    <strong>{t('sample.invented')}</strong>
    {t('sample.deletion', { time: formatTime(expiresMs) })}
    {#if kind === 'used'}<strong>{t('sample.used')}</strong>{/if}
    {#if kind !== 'plain'}<a href="/c/new">{t('club.create.title')}</a>{/if}
  </p>
{/if}

<style>
  a {
    color: inherit;
    font-weight: 750;
    white-space: nowrap;
  }

  .wall {
    padding: 0.25em 0.7em;
    font-size: max(0.6em, 0.8rem);
    font-weight: 750;
    text-align: center;
  }
</style>
