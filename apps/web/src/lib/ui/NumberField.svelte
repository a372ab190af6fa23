<!-- @component A number that is reported when the field is left, and only if it is within its limits. -->
<script lang="ts">
  type Props = {
    label: string;
    hint?: string;
    value: number | null;
    min: number;
    max: number;
    step?: number | 'any';
    /** What an empty field means. */
    placeholder?: string;
    /** True unless there is a placeholder. A field that is not required reports `null` when it is emptied. */
    required?: boolean;
    disabled?: boolean;
    onchange: (value: number | null) => void;
  };

  let {
    label,
    hint,
    value,
    placeholder,
    required = !placeholder,
    min,
    max,
    step,
    disabled,
    onchange,
  }: Props = $props();

  function report({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    if (input.reportValidity()) onchange(input.value === '' ? null : input.valueAsNumber);
  }
</script>

<label class="field">
  {label}
  <input type="number" {value} {placeholder} {required} {min} {max} {step} {disabled} onchange={report} />
  {#if hint}<small>{hint}</small>{/if}
</label>

<style>
  input {
    width: 100%;
    font-size: 1rem;
  }
</style>
