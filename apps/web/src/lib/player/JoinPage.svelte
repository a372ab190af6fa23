<!-- @component Takes a tournament's, a club's or a seat's code, typed or from a QR code's link. -->
<script lang="ts">
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { t } from '#lib/i18n/t.ts';
  import { tournamentHref } from '#lib/tournament/links.ts';
  import { deviceSecret, rememberSecret } from '#lib/tournament/secrets.ts';
  import { goto } from '$app/navigation';
  import Page from '#lib/ui/Page.svelte';
  import type { ApiError } from '@pawnhall/protocol';
  import { joinByCode, parseCode } from '@pawnhall/protocol/tournament';
  import { onMount } from 'svelte';

  let typed = $state('');
  let problem = $state<string | null>(null);
  let isBusy = $state(false);
  let input: HTMLInputElement;

  /** The two common refusals are put in a child's words. */
  function describeRefusal(error: ApiError): string {
    const { code } = error;
    return code === 'unknown-code' || code === 'unreachable' ? t(`join.refusals.${code}`) : refusalText(error);
  }

  async function join(): Promise<void> {
    const code = parseCode(typed);
    problem = code ? null : t('join.malformed');
    if (!code || isBusy) return;
    isBusy = true;
    const secret = deviceSecret();
    const answer = await joinByCode(secret, code);
    isBusy = false;
    if (!answer.ok) {
      problem = describeRefusal(answer.error);
      return input.focus();
    }
    const { kind, id } = answer.value;
    if (kind === 'tournament') rememberSecret(id, secret, 'player');
    // With the secret in the link, a director who tries the code sees the players' page and not the desk.
    await goto(kind === 'club' ? `/c/${id}/join` : tournamentHref(id, secret), { replace: true });
  }

  function readAddress(): void {
    typed = location.hash.slice(1);
    if (typed) void join();
    else input.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void join();
  }

  onMount(readAddress);
</script>

<svelte:window onhashchange={readAddress} />

<Page title={t('join.title')} width="narrow">
  <form class="card stack" {onsubmit}>
    <h1>{t('join.heading')}</h1>
    <p class="muted">{t('join.hint')}</p>
    <input
      bind:this={input}
      dir="ltr"
      bind:value={typed}
      aria-label={t('join.label')}
      aria-invalid={problem !== null}
      placeholder={t('join.placeholder')}
      maxlength="20"
      autocapitalize="characters"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
    />
    {#if problem}<p class="note warning" role="alert">{problem}</p>{/if}
    <button class="button primary large" aria-disabled={isBusy}>{t('join.submit')}</button>
  </form>
</Page>

<style>
  form {
    text-align: center;
  }

  input {
    font-size: clamp(1.75rem, 9vw, 2.75rem);
    font-weight: 850;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }

  input::placeholder {
    font-weight: 400;
  }
</style>
