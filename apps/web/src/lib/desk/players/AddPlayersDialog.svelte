<script lang="ts">
  import SampleMark from '#lib/club/SampleMark.svelte';
  import RosterImport from '#lib/roster/RosterImport.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { t } from '#lib/i18n/t.ts';
  import type { RosterEntry } from '@pawnhall/tournament/roster';
  import { useDesk } from '../desk.svelte.ts';

  const desk = useDesk();
  const known = $derived([
    ...desk.players.flatMap(({ details }) => details ?? []),
    ...desk.unsentNames.map((name) => ({ name })),
  ]);
  let areHere = $state(desk.progress.round > 0);

  async function add(rows: readonly RosterEntry[]): Promise<boolean> {
    const entries = rows.map((row) => ({ ...row, attendance: areHere ? ('present' as const) : ('expected' as const) }));
    const done = t('desk-players.added', { count: rows.length, name: rows[0]?.name ?? '' });
    const sent = desk.send({ type: 'add-players', entries }, { done });
    // With no connection the list is kept for later, and the desk is free for other work meanwhile.
    if (!desk.isOffline && !(await sent)) return false;
    desk.tab = 'players';
    desk.close();
    return true;
  }
</script>

<Dialog title={t('desk-players.addListTitle')} wide onclose={desk.close}>
  <SampleMark id={desk.id} expiresMs={desk.view.links.sampleExpiresMs} />
  <label class="check"><input type="checkbox" bind:checked={areHere} />{t('desk-players.areHere')}</label>
  <RosterImport {known} onaccept={add} />
</Dialog>
