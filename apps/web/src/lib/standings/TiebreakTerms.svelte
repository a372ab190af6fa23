<!-- @component How one player's tie-break adds up. -->
<script lang="ts">
  import { type Tiebreak, tiebreakParts, tiebreakTerms } from '@pawnhall/tournament';
  import { tiebreakAbout } from './describe.ts';
  import type { ResultLine, SectionResults } from './section-results.ts';
  import TermsTable from './TermsTable.svelte';

  let { results, line, tiebreak }: { results: SectionResults; line: ResultLine; tiebreak: Tiebreak } = $props();
</script>

<TermsTable
  worked={tiebreakTerms(results.table, results.tiebreaks, { id: line.id, tiebreak }, { afterRound: results.rounds })}
  name={tiebreakParts(tiebreak).name}
  about={tiebreakAbout(tiebreak)}
  value={line.values[tiebreak] ?? null}
  nameOf={(id) => results.lineOf.get(id)!.player.name}
/>
