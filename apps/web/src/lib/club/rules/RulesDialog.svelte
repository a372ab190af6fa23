<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { Unsaved } from '#lib/ui/unsaved.svelte.ts';
  import { CLUB_LIMITS } from '@pawnhall/tournament/club';
  import { useClub } from '../session.svelte.ts';
  import { BLANK, filledRules, usualRules } from './house-rules.ts';

  let { onclose }: { onclose: () => void } = $props();

  const club = useClub();
  const typed = new Unsaved(`house-rules.${club.id}`, filledRules(club.view.settings.houseRules).join('\n'));
  // The list numbers itself, so numbers and bullets pasted with the rules would show twice.
  const written = $derived(
    typed.value
      .split('\n')
      .map((line) => line.replace(/^\s*(?:\d+[.)]|[-*•])\s+/, '').trim())
      .filter(Boolean),
  );
  // A rule with a blank is not shown here. It is saved as it is, and the page then asks for what is missing.
  let preset = $state.raw<readonly string[]>([]);
  const unfilled = $derived(
    [...new Set([...club.view.settings.houseRules, ...preset])].filter((rule) => rule.includes(BLANK)),
  );
  const houseRules = $derived([...unfilled, ...written]);
  const fits = $derived(
    houseRules.length <= CLUB_LIMITS.houseRules &&
      houseRules.every(({ length }) => length <= CLUB_LIMITS.houseRuleLength),
  );

  function addPreset(): void {
    preset = usualRules(club.view.settings);
    typed.value = [...new Set([...written, ...filledRules(preset)])].join('\n');
  }

  function close(): void {
    typed.forget();
    onclose();
  }

  async function save(): Promise<void> {
    if (await club.send({ type: 'configure', settings: { houseRules } })) close();
  }
</script>

<Dialog title={t('club-rules.title')} wide onclose={close}>
  <label class="field">{t('club-rules.field')}<textarea rows="12" bind:value={typed.value}></textarea></label>
  {#if !fits}<p class="note warning" role="alert">
      {t('club-rules.tooLong', { rules: CLUB_LIMITS.houseRules, letters: CLUB_LIMITS.houseRuleLength })}
    </p>{/if}
  {#snippet actions()}
    <button class="button" onclick={addPreset}>{t('club-rules.preset', club.view.settings)}</button>
    <button class="button primary" disabled={!fits} onclick={save}>{t('club.save')}</button>
  {/snippet}
</Dialog>
