<!-- @component One team match: who plays for each side, and whether a side did not come. -->
<script lang="ts">
  import { teamName } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import LineupForm from '#lib/teams/LineupForm.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { COLORS, type Color } from '@pawnhall/engine';
  import { byId, type Lineup, type Match } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';

  let { match }: { match: Match } = $props();

  const desk = useDesk();
  const names = $derived({ white: teamName(desk.view, match.white), black: teamName(desk.view, match.black) });

  async function setLineup(side: Color, lineup: Lineup): Promise<void> {
    const command = { type: 'set-lineup', team: match[side], match: match.id, lineup } as const;
    await desk.send(command, { done: t('teams.lineup.saved') });
  }

  function forfeit(side: Color, isForfeit: boolean): void {
    void desk.send(
      { type: 'forfeit-match', match: match.id, team: match[side], isForfeit },
      { done: t('desk-setup.saved') },
    );
    desk.close();
  }
</script>

<Dialog title={t('teams.desk.match', names)} wide onclose={desk.close}>
  <div class="grid">
    {#each COLORS as side, index (side)}
      {const isAway = $derived(match.forfeit?.[index] === '-')}
      <div class="stack">
        <LineupForm
          label={names[side]}
          players={(byId(desk.view.teams, match[side])?.players ?? []).map((id) => ({ id, name: desk.nameOf(id) }))}
          lineup={match.lineups?.[side] ?? []}
          onsave={(lineup) => setLineup(side, lineup)}
        />
        <button class="button" aria-pressed={isAway} onclick={() => forfeit(side, !isAway)}>
          {t('teams.desk.didNotCome', { name: names[side] })}
        </button>
      </div>
    {/each}
  </div>
  <p class="muted small">{t('teams.desk.emptyBoards')}</p>
</Dialog>

<style>
  .button {
    overflow-wrap: anywhere;
  }

  .grid {
    --gap: var(--space-5);

    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
  }
</style>
