<script lang="ts">
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import { Unsaved } from '#lib/ui/unsaved.svelte.ts';
  import { newSecret } from '@pawnhall/protocol/client';
  import { sendSignUp } from '@pawnhall/protocol/tournament';
  import type { SignUpPage } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';

  const LONGEST_PART = 39;

  let { code, page, onsent }: { code: string; page: SignUpPage; onsent: (name: string) => void } = $props();

  // With the same secret, a form that is sent again after a lost answer is stored once. Any change gets a new one.
  const blank = {
    firstName: '',
    lastName: '',
    fideId: '',
    rating: '',
    section: 0,
    halfByes: [] as number[],
    secret: '',
  };
  const kept = new Unsaved(`sign-up.${untrack(() => code)}`, blank);
  const form = $derived(kept.value);
  const section = $derived(
    page.sections.length === 1 ? page.sections[0] : page.sections.find(({ id }) => id === form.section),
  );
  const rounds = $derived(section?.halfByeRounds ?? []);
  const halfByes = $derived(form.halfByes.filter((round) => rounds.includes(round)));
  let problem = $state<string | null>(null);
  let isBusy = $state(false);

  function change(fields: Partial<typeof blank>): void {
    kept.value = { ...form, ...fields, secret: '' };
  }

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy || !section) return;
    isBusy = true;
    kept.value = { ...form, secret: form.secret || newSecret() };
    const { firstName, lastName, fideId, rating, secret } = kept.value;
    const body = { firstName, lastName, fideId: fideId.trim() || null, rating: Number(rating) || null, halfByes };
    const answer = await sendSignUp(secret, code, { ...body, section: section.id, id: 'sign-up' });
    isBusy = false;
    problem = answer.ok ? null : refusalText(answer.error);
    if (!answer.ok) return;
    kept.forget();
    onsent(`${firstName} ${lastName}`.trim());
  }
</script>

<form class="card stack" onsubmit={send}>
  <div class="grid">
    <label class="field">
      {t('sign-up.firstName')}
      <input
        autocomplete="given-name"
        maxlength={LONGEST_PART}
        bind:value={() => form.firstName, (firstName) => change({ firstName })}
      />
    </label>
    <label class="field">
      {t('sign-up.lastName')}
      <input
        required
        pattern=".*\S.*"
        autocomplete="family-name"
        maxlength={LONGEST_PART}
        bind:value={() => form.lastName, (lastName) => change({ lastName })}
      />
    </label>
    <label class="field">
      {t('sign-up.rating')}
      <input
        inputmode="numeric"
        pattern={'\\s*\\d{0,4}\\s*'}
        title={t('sign-up.ratingIsNumber')}
        bind:value={() => form.rating, (rating) => change({ rating })}
      />
    </label>
    <label class="field">
      {t('sign-up.fideId')}
      <input
        inputmode="numeric"
        pattern={'\\s*\\d{0,11}\\s*'}
        title={t('person.wrong.fideId')}
        bind:value={() => form.fideId, (fideId) => change({ fideId })}
      />
    </label>
  </div>
  {#if page.sections.length > 1}
    <label class="field">
      {t('sign-up.section')}
      <select required bind:value={() => section?.id ?? '', (id) => change({ section: Number(id) })}>
        <option value="">{t('sign-up.choose')}</option>
        {#each page.sections as one (one.id)}<option value={one.id}>{sectionName(one)}</option>{/each}
      </select>
    </label>
  {/if}
  {#if rounds.length > 0 && page.mostHalfByes !== 0}
    <fieldset>
      <legend>
        {page.mostHalfByes === null ? t('sign-up.byes') : t('sign-up.byesUpTo', { count: page.mostHalfByes })}
      </legend>
      <div class="row">
        {#each rounds as round (round)}
          {const isAsked = $derived(halfByes.includes(round))}
          <label class="check">
            <input
              type="checkbox"
              disabled={!isAsked && halfByes.length >= (page.mostHalfByes ?? Infinity)}
              bind:checked={
                () => isAsked,
                (is) => change({ halfByes: is ? [...halfByes, round] : halfByes.filter((one) => one !== round) })
              }
            />
            {t('sign-up.round', { round })}
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
  <p class="muted small">{t(page.entries ? 'sign-up.privacyWithList' : 'sign-up.privacy')}</p>
  {#if problem}<p class="note danger" role="alert">{problem}</p>{/if}
  <button class="button primary large" aria-disabled={isBusy}>{t('sign-up.send')}</button>
</form>

<style>
  .grid {
    --column: 12rem;
    --gap: var(--space-3);
  }

  fieldset .row {
    --gap: 0 var(--space-4);
  }
</style>
