<!-- @component Edits a member, or without one adds a new member. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import BornField from '#lib/roster/BornField.svelte';
  import { furtherDetailsOf } from '#lib/roster/further-details.ts';
  import FurtherFields from '#lib/roster/FurtherFields.svelte';
  import { isSameName } from '#lib/tournament/names.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import NumberField from '#lib/ui/NumberField.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { LONGEST_NAME } from '@pawnhall/protocol';
  import type { MemberView } from '@pawnhall/tournament/club';
  import { DATE_LIMITS } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';
  import SampleMark from '../SampleMark.svelte';
  import { useClub } from '../session.svelte.ts';

  let { member: given, onclose }: { member?: MemberView; onclose: () => void } = $props();

  const club = useClub();
  // The form keeps the member as they were when it opened, so it does not break if they are erased meanwhile.
  const member = untrack(() => given);
  const { name = '', born = '', age = null, family = '', rating = null } = member?.details ?? {};
  const form = $state({ name, born: born ?? '', age, family: family ?? '', rating });
  let further = $state.raw(furtherDetailsOf(member?.details));
  let group = $state(member?.group ?? club.view.members.find(({ hasLeft }) => !hasLeft)?.group ?? 1);
  let isErasing = $state(false);
  let isBusy = $state(false);

  const hasNamesake = $derived(
    !isBusy &&
      club.view.members.some(({ id, details }) => id !== member?.id && details && isSameName(details.name, form.name)),
  );

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isBusy = true;
    // An unchanged age is not sent. The club adds years from the day on which an age was entered, and sending it
    // would reset that day.
    const newAge = form.born ? null : form.age === age && !born ? undefined : form.age;
    const details = {
      ...form,
      ...furtherDetailsOf(further),
      born: form.born || null,
      family: form.family || null,
      age: newAge,
    };
    const groupName = club.view.groups.find(({ id }) => id === group)?.name;
    const answer = await club.send(
      member
        ? { type: 'edit-member', member: member.id, details, group }
        : { type: 'add-members', members: [{ ...details, group: groupName }], areAllNew: true },
    );
    isBusy = false;
    if (!answer) return;
    toast(member ? t('club.saved') : t('club-roster.added', { count: 1 }));
    onclose();
  }

  async function leaveOrReturn({ id, name, hasLeft }: MemberView): Promise<void> {
    if (!(await club.send({ type: 'edit-member', member: id, hasLeft: !hasLeft }))) return;
    const run = (): void => void club.send({ type: 'edit-member', member: id, hasLeft });
    toast(hasLeft ? t('club.saved') : t('club-roster.left', { name }), { action: { label: t('club.undo'), run } });
    onclose();
  }

  async function erase({ id }: MemberView): Promise<void> {
    onclose();
    if (await club.send({ type: 'erase-member', member: id })) toast(t('club-roster.erased'));
  }
</script>

{#if member && isErasing}
  <Confirm
    title={t('club-roster.eraseTitle', { name: member.name })}
    confirmLabel={t('club-roster.eraseConfirm')}
    onconfirm={() => erase(member)}
    oncancel={onclose}
  >
    <p>{t('club-roster.eraseText')}</p>
    <p class="note warning">{t('club-roster.eraseCopies')}</p>
  </Confirm>
{:else}
  <Dialog title={member?.name ?? t('club-roster.addOne')} {onclose}>
    <form class="stack" onsubmit={save}>
      {#if !member}<SampleMark id={club.id} expiresMs={club.snapshot?.sample?.expiresMs} />{/if}
      <label class="field">
        {t('club-roster.name')}
        <input bind:value={form.name} required pattern=".*\S.*" maxlength={LONGEST_NAME} autocomplete="off" />
      </label>
      {#if member?.impossible?.field === 'age'}
        <p class="note warning small">{t('dates.check.age', member.impossible)}</p>
      {/if}
      {#if hasNamesake}<p class="note small" role="status">{t('club-roster.namesake')}</p>{/if}
      <label class="field">
        {t('club-roster.group')}
        <select bind:value={group}>
          {#each club.view.groups as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <div class="pairs">
        <NumberField
          label={t('club-roster.age')}
          hint={t('club-roster.private')}
          min={1}
          max={DATE_LIMITS.oldestAge}
          required={false}
          disabled={form.born !== ''}
          value={form.age}
          onchange={(typed) => (form.age = typed)}
        />
        <BornField bind:value={form.born} stored={born} />
        <label class="field">
          {t('club-roster.family')}
          <input bind:value={form.family} maxlength={LONGEST_NAME} autocomplete="off" />
          <small>{t('club-roster.familyHint')}</small>
        </label>
        <NumberField
          label={t('club-roster.rating')}
          hint={t('club-roster.ratingHint')}
          min={1}
          max={4000}
          required={false}
          value={form.rating}
          onchange={(typed) => (form.rating = typed)}
        />
      </div>
      <FurtherFields bind:value={further} name={form.name} />
      <button class="button primary" disabled={isBusy}>{member ? t('club.save') : t('club-roster.add')}</button>
    </form>
    {#if member}
      <hr />
      <div class="row spread">
        <button class="button" onclick={() => leaveOrReturn(member)}>
          {member.hasLeft ? t('club-roster.comeBack') : t('club-roster.leave')}
        </button>
        <button class="button" onclick={() => (isErasing = true)}>{t('club-roster.erase')}</button>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);

    & input {
      width: 100%;
    }
  }
</style>
