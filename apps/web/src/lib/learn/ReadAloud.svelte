<!-- @component A button that reads to a child who cannot read yet. A device with no voice of its own shows nothing. -->
<script lang="ts">
  import { LANGUAGE } from '#lib/i18n/language.ts';
  import { t } from '#lib/i18n/t.ts';
  import Speaker from '@lucide/svelte/icons/speech';
  import { onMount } from 'svelte';

  let { lines }: { lines: readonly (string | undefined)[] } = $props();
  let voice = $state.raw<SpeechSynthesisVoice>();

  onMount(() => {
    if (!('speechSynthesis' in window)) return;
    // Only a voice on the device is used, because the others send the text to a third party.
    const findVoice = (): void => {
      const voices = speechSynthesis
        .getVoices()
        .filter((one) => one.localService && one.lang.startsWith(LANGUAGE.code));
      voice = voices.find((one) => one.default) ?? voices[0];
    };
    findVoice();
    speechSynthesis.onvoiceschanged = findVoice;
    return () => speechSynthesis.cancel();
  });

  function readAloud(): void {
    const utterance = new SpeechSynthesisUtterance(lines.filter(Boolean).join('\n'));
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(utterance, { voice, rate: 0.9 }));
  }
</script>

{#if voice}
  <button class="button quiet icon" aria-label={t('learn.readAloud')} onclick={readAloud}><Speaker /></button>
{/if}
