<!-- @component Takes pasted text or a chosen file. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Folder from '@lucide/svelte/icons/folder-open';

  type Props = { text: string; onsubmit: () => void; onfile: (file: File) => void };

  let { text = $bindable(), onsubmit, onfile }: Props = $props();
  let picker: HTMLInputElement;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }

  function takeFile(): void {
    const file = picker.files?.[0];
    if (file) onfile(file);
    // So that choosing the same file again, once it is mended, counts as a change.
    picker.value = '';
  }
</script>

<form class="card stack" onsubmit={submit}>
  <label class="field">
    {t('analysis.paste')}
    <textarea
      dir="ltr"
      bind:value={text}
      rows="5"
      placeholder={t('analysis.example')}
      autocapitalize="off"
      spellcheck="false"></textarea>
  </label>
  <div class="row">
    <button class="button primary">{t('analysis.show')}</button>
    <button type="button" class="button" onclick={() => picker.click()}><Folder />{t('analysis.choose')}</button>
    <input bind:this={picker} type="file" hidden onchange={takeFile} />
  </div>
  <p class="muted small">{t('analysis.drop')}</p>
</form>
