<!-- @component A day that may be left empty. It is reported only when it is whole and possible. -->
<script lang="ts">
  import { DATE_LIMITS } from '@pawnhall/tournament/tournament';

  type Props = { label: string; value: string | null; min?: string; onchange: (day: string | null) => void };

  let { label, value, min = DATE_LIMITS.firstDay, onchange }: Props = $props();
</script>

<label class="field">
  {label}
  <!-- A browser reports a change for each digit of the year, so only leaving the field complains. -->
  <input
    type="date"
    {min}
    max={DATE_LIMITS.lastDay}
    value={value ?? ''}
    onchange={({ currentTarget: input }) => input.validity.valid && onchange(input.value || null)}
    onblur={({ currentTarget: input }) => input.setAttribute('aria-invalid', String(!input.validity.valid))}
  />
</label>
