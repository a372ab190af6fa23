<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import ReplaceLink from '#lib/desk/share/ReplaceLink.svelte';
  import { t } from '#lib/i18n/t.ts';
  import NumberField from '#lib/ui/NumberField.svelte';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { formatCode } from '@pawnhall/protocol/tournament';
  import { TOURNAMENT_LIMITS, type Settings } from '@pawnhall/tournament/tournament';
  import SignUpList from './SignUpList.svelte';

  const desk = useDesk();
  const code = $derived(desk.view.links.signUpCode);
  const rules = $derived(desk.settings.signUp);

  function change(fields: Partial<Settings['signUp']>): void {
    void desk.send(
      { type: 'configure', settings: { signUp: { ...rules, ...fields } } },
      { done: t('desk-setup.saved') },
    );
  }

  function renew(isOpen: boolean): void {
    void desk.send({ type: 'replace-sign-up-code', isOpen });
  }

  function localTime(ms: number): string {
    return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }

  /** A browser reports a change for each digit of the year. */
  function changeClosing({ value, validity }: HTMLInputElement): void {
    if (validity.valid) change({ closesAtMs: value ? new Date(value).getTime() : null });
  }
</script>

<SignUpList />
<section class="card stack">
  <h3>{t('arbiter.signUp.link')}</h3>
  <p class="muted">{t('arbiter.signUp.hint')}</p>
  {#if code}
    <ShareLink label={t('arbiter.signUp.link')} href="/sign-up#{formatCode(code)}" />
    <div class="row">
      <ReplaceLink onreplace={() => renew(true)} />
      <button class="button" onclick={() => change({ closesAtMs: Math.round(desk.client.nowMs()) })}>
        {t('arbiter.signUp.closeNow')}
      </button>
    </div>
  {:else}
    <button class="button primary" onclick={() => renew(true)}>{t('arbiter.signUp.make')}</button>
  {/if}
  <div class="pair">
    <NumberField
      label={t('arbiter.signUp.cap')}
      value={rules.cap}
      min={1}
      max={TOURNAMENT_LIMITS.players}
      placeholder={t('arbiter.signUp.noCap')}
      onchange={(cap) => change({ cap })}
    />
    <label class="field">
      {t('arbiter.signUp.closes')}
      <input
        type="datetime-local"
        min="2000-01-01T00:00"
        max="2199-12-31T23:59"
        value={rules.closesAtMs === null ? '' : localTime(rules.closesAtMs)}
        onchange={({ currentTarget }) => changeClosing(currentTarget)}
      />
    </label>
  </div>
  <label class="check">
    <input type="checkbox" bind:checked={() => rules.isListPublic, (isListPublic) => change({ isListPublic })} />
    {t('arbiter.signUp.publicList')}
  </label>
</section>
