<!-- @component The next round before it is published: who is left out, each section's boards, and changes by hand. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import {
    boardsOf,
    byId,
    hasPlainRounds,
    swapPlayers,
    type ProposedDraft,
    type RoundProposal,
  } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import { describeProblem } from './describe-pairing.ts';
  import { useDrafting } from './drafting.svelte.ts';
  import PickedBar from './PickedBar.svelte';
  import SectionDraft from './SectionDraft.svelte';
  import TeamDraft from './TeamDraft.svelte';

  let { proposal }: { proposal: RoundProposal } = $props();

  const desk = useDesk();
  const drafting = useDrafting();
  const plain = $derived(proposal.drafts.filter(({ section }) => hasPlainRounds(desk.view, section)));
  const boards = $derived(boardsOf(desk.view, plain));
  let pickedId = $state<number | null>(null);
  const picked = $derived(pickedId === null ? undefined : byId(desk.players, pickedId));

  function pick(draft: ProposedDraft, player: number): void {
    if (picked?.section !== draft.section) {
      pickedId = player;
      return;
    }
    if (picked.id !== player) drafting.replace(swapPlayers(draft, picked.id, player));
    pickedId = null;
  }
</script>

{#if drafting.noShows.length > 0}
  <fieldset class="note warning">
    <legend>{t('desk-pairing.draft.noShows')}</legend>
    {#each drafting.noShows as player (player)}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => drafting.leaveOut.includes(player), (isOut) => drafting.setLeftOut(player, isOut)}
        />
        {t('desk-pairing.draft.leaveOut', { name: desk.nameOf(player) })}
      </label>
    {/each}
  </fieldset>
{/if}

{#each drafting.setAside as section (section)}
  <p class="note warning" role="alert">{desk.inSection(section, t('desk-pairing.draft.setAside'))}</p>
{/each}

{#each proposal.problems as problem (problem.section)}
  <p class="note warning">{describeProblem(desk, problem)}</p>
{/each}

{#if plain.length > 0}<p class="muted">{t('desk-pairing.draft.hint')}</p>{/if}
{#each proposal.drafts.filter((draft) => !plain.includes(draft)) as draft (draft.section)}<TeamDraft {draft} />{/each}
{#each plain as draft, index (draft.section)}
  <SectionDraft {draft} boards={boards[index]!} picked={pickedId} onpick={(player) => pick(draft, player)} />
{/each}

{#if picked}{#key picked.id}<PickedBar player={picked} onclose={() => (pickedId = null)} />{/key}{/if}

<style>
  legend {
    float: inline-start;
    width: 100%;
    margin: 0;
  }

  label {
    clear: both;
  }
</style>
