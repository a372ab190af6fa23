<!-- @component A name on one line, shrunk to fit. It is never cut off, as two names may differ only at the end. -->
<script lang="ts">
  let { name, alignsEnd = false }: { name: string; alignsEnd?: boolean } = $props();

  /** A generous width for an average bold letter, in ems. */
  const LETTER = 0.56;
</script>

<span class={['frame', { alignsEnd }]}>
  <bdi class="name" style:--width-in-ems={LETTER * Math.max(1, name.length)}>{name}</bdi>
</span>

<style>
  .frame {
    display: flex;
    flex: 1;
    align-items: center;
    overflow: hidden;
    container-type: inline-size;
    font-weight: 750;
    white-space: nowrap;
  }

  .name {
    font-size: min(1em, 100cqw / var(--width-in-ems));
  }

  .alignsEnd {
    justify-content: end;
  }
</style>
