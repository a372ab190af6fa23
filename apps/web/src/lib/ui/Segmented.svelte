<!-- @component One choice among a few, all in sight: radio buttons that look like a row of keys. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  type Props = {
    label: string;
    hideLabel?: boolean;
    options: readonly { value: Value; label: string; hint?: string }[];
    value: Value;
    onchange?: (value: Value) => void;
    /** Drawn above each option's label. */
    picture?: Snippet<[Value]>;
  };

  let { label, hideLabel = false, options, value = $bindable(), onchange, picture }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value, pictured: picture }}>
        <input type="radio" {name} checked={option.value === value} onchange={() => choose(option.value)} />
        {@render picture?.(option.value)}
        {option.label}
        {#if option.hint}<small>{option.hint}</small>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: var(--space-1) clamp(0.4rem, 1vw, var(--space-3));
    border-radius: calc(var(--radius) - 3px);
    font-weight: 750;
    line-height: 1.2;
    text-align: center;
  }

  .pictured {
    flex-basis: 0;
    min-width: min-content;
    gap: var(--space-1);
    align-content: start;
    justify-items: center;
    padding: var(--space-3) 2px;
  }

  small {
    font-weight: 600;
  }

  .chosen {
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--primary);
    color: var(--primary);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
