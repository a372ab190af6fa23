<!-- @component A button that asks for a file. It cannot be used again until `onfile` is done. -->
<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';

  type Props = { label: string; busyLabel?: string; onfile: (file: File) => Promise<void> };

  let { label, busyLabel = label, onfile }: Props = $props();
  let isBusy = $state(false);

  async function open({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    isBusy = true;
    await onfile(file);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    isBusy = false;
  }
</script>

<label class="button">
  <Upload />{isBusy ? busyLabel : label}
  <input class="visually-hidden" type="file" disabled={isBusy} onchange={open} />
</label>

<style>
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
</style>
