<!-- @component Adds to the roster from a paste or a file. The file parsers are downloaded only when it is shown. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Loading from '#lib/ui/Loading.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { LONGEST_NAME } from '@pawnhall/protocol';
  import type { RosterEntry } from '@pawnhall/tournament/roster';
  import SampleMark from '../SampleMark.svelte';
  import { useClub } from '../session.svelte.ts';

  let { ondone }: { ondone?: () => void } = $props();

  const club = useClub();
  const known = $derived(club.view.members.flatMap(({ details }) => details ?? []));

  function clipped(entry: RosterEntry): RosterEntry {
    const cells = Object.entries(entry).map(([key, cell]) => [
      key,
      typeof cell === 'string' ? cell.slice(0, LONGEST_NAME) : cell,
    ]);
    return Object.fromEntries(cells);
  }

  /** The preview drops the children already on the roster, so a row with a member's name is a different child. */
  async function accept(entries: RosterEntry[]): Promise<boolean> {
    const answer = await club.send({ type: 'add-members', members: entries.map(clipped), areAllNew: true });
    if (!answer) return false;
    toast(t('club-roster.added', { count: entries.length }));
    ondone?.();
    return true;
  }
</script>

<SampleMark id={club.id} expiresMs={club.snapshot?.sample?.expiresMs} />
{#await import('#lib/roster/RosterImport.svelte')}
  <Loading />
{:then { default: RosterImport }}
  <RosterImport {known} onaccept={accept} />
{/await}
