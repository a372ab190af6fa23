import { dismissToast, toast } from '#lib/ui/toast.svelte.ts';
import { Unsaved } from '#lib/ui/unsaved.svelte.ts';
import { t } from '#lib/i18n/t.ts';
import { byId, currentRound, draftInputs, noShows } from '@pawnhall/tournament/tournament';
import type { ProposedDraft, RoundProposal, TournamentView } from '@pawnhall/tournament/tournament';
import { createContext, untrack } from 'svelte';
import type { Desk } from '../desk.svelte.ts';
import { describeProblem } from './describe-pairing.ts';
import { isSameRound, withHandEdits } from './hand-edits.ts';
import { Pairer } from './pairer.ts';

/** What the director has chosen, from which the draft can be made again. It names players by id only. */
type Choices = {
  readonly sections?: readonly number[];
  /** Last round's no-shows whom the director wants paired all the same. */
  readonly forgiven: readonly number[];
  readonly edited: readonly ProposedDraft[];
};

const NO_CHOICES: Choices = { forgiven: [], edited: [] };

/** The next round, from the tap on Pair until it is published. Nothing of it leaves this browser before then. */
export class Drafting {
  readonly #desk: Desk;
  #pairer: Pairer | undefined;
  #kept: Unsaved<Choices>;
  #inputs = '';
  #latest = 0;

  proposal = $state.raw<RoundProposal | null>(null);
  isBusy = $state(false);
  noShows = $state.raw<readonly number[]>([]);
  readonly leaveOut = $derived(this.noShows.filter((id) => !this.#choices.forgiven.includes(id)));
  /** The sections whose changes by hand do not fit any more. They come back if what changed is put back. */
  readonly setAside = $derived(
    this.#choices.edited
      .filter((draft) => this.proposal && !this.proposal.drafts.includes(draft))
      .map(({ section }) => section),
  );

  /** Here or on another device. The round arrives before the answer to Publish does. */
  readonly isPublished = $derived(this.#hasBeenPublished(this.proposal?.drafts ?? []));

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#kept = new Unsaved(`draft.${desk.id}`, NO_CHOICES);
    $effect(() => {
      if (!desk.isDirector) return;
      // Loaded now, so that it is ready, and still there if the network is not.
      const pairer = (this.#pairer = new Pairer());
      untrack(() => void this.#restore());
      return () => pairer.close();
    });
    $effect(() => {
      const { view } = desk;
      if (this.proposal && !this.isBusy) void untrack(() => this.#keepUp(view));
    });
  }

  /** Pairs these sections, or all. Open boards are asked about first. */
  async start(sections?: readonly number[]): Promise<void> {
    const desk = this.#desk;
    const { blocking, toPair } = desk.progress;
    const wanted = sections ?? toPair.map(({ id }) => id);
    if (blocking.some(({ section }) => wanted.includes(section))) {
      desk.dialog = { kind: 'open-boards', before: 'pairing' };
      return;
    }
    const edited = this.#choices.edited.filter((draft) => !this.#hasBeenPublished([draft]));
    this.#kept.value = { sections, forgiven: [], edited };
    dismissToast();
    await this.#pair();
    if (this.proposal) desk.tab = 'boards';
  }

  setLeftOut(player: number, isLeftOut: boolean): void {
    const forgiven = [...this.#choices.forgiven.filter((id) => id !== player), ...(isLeftOut ? [] : [player])];
    this.#kept.value = { ...this.#choices, forgiven };
    void this.#pair();
  }

  replace(changed: ProposedDraft): void {
    if (!this.proposal) return;
    const drafts = this.proposal.drafts.map((draft) => (draft.section === changed.section ? changed : draft));
    this.proposal = { ...this.proposal, drafts };
    const edited = [...this.#choices.edited.filter(({ section }) => section !== changed.section), changed];
    this.#kept.value = { ...this.#choices, edited };
  }

  discard(): void {
    this.#latest++;
    this.#kept.value = NO_CHOICES;
    this.proposal = null;
    this.isBusy = false;
  }

  async publish(): Promise<boolean> {
    if (!this.proposal || this.isBusy) return false;
    const { drafts } = this.proposal;
    const { players } = this.#desk;
    const leaveOut = this.leaveOut.filter((id) => drafts.some(({ section }) => section === byId(players, id)?.section));
    this.isBusy = true;
    const answer = await this.#desk.client.send({ type: 'publish', drafts, leaveOut });
    this.isBusy = false;
    if (answer.ok) this.discard();
    else this.#desk.showRefusal(answer.error);
    return answer.ok;
  }

  get #choices(): Choices {
    return this.#kept.value;
  }

  #hasBeenPublished(drafts: readonly ProposedDraft[]): boolean {
    return drafts.some(({ section, round }) => (currentRound(this.#desk.view, section)?.number ?? 0) >= round);
  }

  /** After a reload. A draft that nobody has changed is not brought back, since one tap makes the same again. */
  async #restore(): Promise<void> {
    const { edited } = this.#choices;
    if (edited.length === 0 || this.#hasBeenPublished(edited)) return this.discard();
    await this.#pair();
    if (this.proposal) this.#desk.tab = 'boards';
  }

  async #pair(): Promise<void> {
    const { sections } = this.#choices;
    const { view, progress } = this.#desk;
    const attempt = ++this.#latest;
    const wanted = sections ?? progress.toPair.map(({ id }) => id);
    this.isBusy = true;
    this.#inputs = draftInputs(view, sections);
    this.noShows = noShows(view).filter((id) => wanted.includes(byId(view.players, id)!.section));
    const paired = await this.#pairer!.pair(view, {
      sections: progress.toStart.length > 0 ? wanted : sections,
      leaveOut: this.leaveOut,
    });
    if (attempt !== this.#latest) return;
    const proposal = { ...paired, drafts: withHandEdits(view, paired.drafts, this.#choices.edited) };
    this.isBusy = false;
    // With no-shows left out there may be too few, and the draft is where they can be let back in.
    this.proposal = proposal.drafts.length > 0 || this.leaveOut.length > 0 ? proposal : null;
    const [problem] = proposal.problems;
    if (!this.proposal && problem) toast(describeProblem(this.#desk, problem));
  }

  async #keepUp(view: TournamentView): Promise<void> {
    if (this.isPublished) {
      this.discard();
      toast(t('desk-pairing.draft.publishedElsewhere'));
    } else if (draftInputs(view, this.#choices.sections) !== this.#inputs) {
      const before = this.proposal!.drafts;
      await this.#pair();
      if (this.proposal && !isSameRound(before, this.proposal.drafts)) toast(t('desk-pairing.draft.repaired'));
    }
  }
}

export const [useDrafting, provideDrafting] = createContext<Drafting>();
