<!-- @component Turns the club's public page on, and holds what is written on it. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { newSecret } from '@pawnhall/protocol/client';
  import { clubHref } from '../api.ts';
  import { useClub } from '../session.svelte.ts';
  import DateSettings from './DateSettings.svelte';
  import NoticeSettings from './NoticeSettings.svelte';

  const club = useClub();
  const secret = $derived(club.links.publicSecret ?? null);
  const href = $derived(secret && clubHref(club.id, '/public', secret));
  const frame = $derived(
    href &&
      `<iframe src="${addressFor(href)}" title="${t('club-page.frameTitle')}" width="100%" height="800"></iframe>`,
  );
  let asked = $state<'replace' | 'end' | null>(null);
  let isBusy = $state(false);

  async function change(next: string | null): Promise<void> {
    const before = secret;
    asked = null;
    isBusy = true;
    const isChanged = await club.send({ type: 'replace-public-link', secret: next });
    isBusy = false;
    const run = (): void => void club.send({ type: 'replace-public-link', secret: before });
    if (isChanged && before) toast(t('club-page.settings.ended'), { action: { label: t('club.undo'), run } });
  }
</script>

<section class="card stack">
  <h2>{t('club-page.settings.title')}</h2>
  <p class="muted">{t('club-page.settings.text', club.view.settings)}</p>
  {#if href}
    <ShareLink label={t('club-page.settings.link')} {href} />
    <div class="row">
      <a class="button" {href} target="_blank">{t('club-page.settings.open')}</a>
      <button class="button" onclick={() => (asked = 'replace')}>{t('club-page.settings.replace')}</button>
      <button class="button" onclick={() => (asked = 'end')}>{t('club-page.settings.end')}</button>
    </div>
    <details>
      <summary>{t('club-page.settings.frame')}</summary>
      <label class="field">
        {t('club-page.settings.frameCode')}
        <textarea readonly dir="ltr" rows="4" value={frame} onfocus={({ currentTarget }) => currentTarget.select()}
        ></textarea>
      </label>
    </details>
    <hr />
    <NoticeSettings />
    <hr />
    <DateSettings />
  {:else}
    <button class="button" disabled={isBusy} onclick={() => change(newSecret())}>
      {t('club-page.settings.turnOn')}
    </button>
  {/if}
</section>

{#if asked}
  <Confirm
    title={t(`club-page.settings.ask.${asked}`)}
    confirmLabel={t(`club-page.settings.${asked}`)}
    onconfirm={() => change(asked === 'end' ? null : newSecret())}
    oncancel={() => (asked = null)}
  >
    <p>{t('club-page.settings.ask.text')}</p>
  </Confirm>
{/if}
