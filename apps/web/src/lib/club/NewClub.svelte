<script lang="ts">
  import { createOnServer } from '#lib/backup/send.ts';
  import { variantName } from '#lib/i18n/board.ts';
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { t } from '#lib/i18n/t.ts';
  import { rememberSecret } from '#lib/tournament/secrets.ts';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { goto } from '$app/navigation';
  import Page from '#lib/ui/Page.svelte';
  import Key from '@lucide/svelte/icons/key-round';
  import { LONGEST_NAME } from '@pawnhall/protocol';
  import { newSecret } from '@pawnhall/protocol/client';
  import type { ClubSnapshot, NewClub } from '@pawnhall/protocol/club';
  import { clubHref, readClub } from './api.ts';
  import { usualRules } from './rules/house-rules.ts';
  import { saveTeacherLink } from './teacher-link.ts';

  let name = $state('');
  let isForAdults = $state(false);
  let hasRules = $state(true);
  let busyWith = $state<'create' | 'restore' | null>(null);
  let problems = $state({ create: '', restore: '' });

  async function createWith(way: 'create' | 'restore', body: Blob): Promise<void> {
    const secret = newSecret();
    busyWith = way;
    const made = await createOnServer(way === 'create' ? 'club' : 'club-backup', secret, body);
    problems = { create: '', restore: '', ...(!made.ok && { [way]: refusalText(made.error) }) };
    if (made.ok) {
      const club = { id: made.value.id, secret };
      rememberSecret(club.id, secret, 'director');
      const restored = way === 'restore' ? await readClub<ClubSnapshot>(club, '') : null;
      saveTeacherLink(club, restored?.ok ? restored.value.view.settings : { name: name.trim(), isForAdults });
      await goto(clubHref(club.id), { replace: true });
    }
    busyWith = null;
  }

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const houseRules = hasRules ? usualRules({ isForAdults }) : [];
    const body: NewClub = {
      name,
      names: {
        chess: variantName('standard'),
        pawnGame: variantName('pawns'),
        term: t('club-table.nextName', { number: 1 }),
      },
      settings: { houseRules, isForAdults, ...(isForAdults && { keepsFamiliesApart: false }) },
    };
    void createWith('create', new Blob([JSON.stringify(body)]));
  }

  /** The file is uploaded unparsed, because it may be too large to hold as a string. */
  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    await createWith('restore', file);
    input.value = '';
  }
</script>

<Page title={t('club.create.title')} width="narrow">
  <h1>{t('club.create.title')}</h1>
  <p class="muted">{t('club.create.intro')}</p>

  <form class="card stack" onsubmit={create}>
    <label class="field">
      {t('club.create.name')}
      <input
        bind:value={name}
        required
        pattern=".*\S.*"
        maxlength={LONGEST_NAME}
        placeholder={t('club.create.example')}
      />
    </label>
    <Segmented
      label={t('club.create.who')}
      options={[
        { value: false, label: t('club.create.children') },
        { value: true, label: t('club.create.adults') },
      ]}
      bind:value={isForAdults}
    />
    <label class="check">
      <input type="checkbox" bind:checked={hasRules} />{t('club.create.preset', { isForAdults })}
    </label>
    <p class="note about-link"><Key />{t('club.create.warning', { isForAdults })}</p>
    {#if problems.create}<p class="note danger" role="alert">{problems.create}</p>{/if}
    <button class="button primary large" disabled={busyWith !== null}>{t('club.create.submit')}</button>
  </form>

  <section class="card stack">
    <h2>{t('club.create.restoreTitle')}</h2>
    <p class="muted">{t('club.create.restoreText')}</p>
    <label class="field">
      {t('club.create.restore')}
      <input
        type="file"
        accept=".json,application/json"
        disabled={busyWith !== null}
        onchange={({ currentTarget }) => restore(currentTarget)}
      />
    </label>
    {#if busyWith === 'restore'}<p class="note" role="status">{t('club.create.restoring')}</p>{/if}
    {#if problems.restore}<p class="note danger" role="alert">{problems.restore}</p>{/if}
  </section>
</Page>

<style>
  .about-link {
    display: flex;
    gap: var(--space-3);
  }

  [type='file'] {
    width: 100%;
    font-weight: 500;

    &::file-selector-button {
      min-height: var(--touch);
      margin-inline-end: var(--space-3);
      padding-inline: var(--space-4);
      border: 1px solid var(--line-strong);
      border-radius: var(--radius);
      background: var(--surface);
      color: var(--ink);
      font: inherit;
      font-weight: 750;
    }
  }
</style>
