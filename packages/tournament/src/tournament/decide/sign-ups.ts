import type { Entry } from '../commands.ts';
import { byId } from '../evolve.ts';
import { halfByeRounds, unapprovedSignUps, whyNoSignUp } from '../sign-ups.ts';
import type { SignUp, Tournament } from '../state.ts';
import { type CommandOf, type Context, did, type Outcome, refuse } from './decision.ts';
import { addPlayers } from './entries.ts';

/** A name that is entered already is taken too, since a refusal would tell a stranger who is playing. */
export function signUp(context: Context, { form }: CommandOf<'sign-up'>): Outcome {
  const { state, register, nowMs } = context;
  const why = whyNoSignUp(context, nowMs);
  if (why) return refuse(why);
  const section = byId(state.sections, form.section);
  if (!section) return refuse('unknown-section');
  const halfByes = halfByeRounds(state, section).filter((round) => form.halfByes.includes(round));
  if (form.halfByes.some((round) => !halfByes.includes(round))) return refuse('half-bye-too-late');
  if (halfByes.length > (state.settings.halfByeLimit.most ?? Infinity)) return refuse('too-many-half-byes');
  const id = register.lastSignUpId + 1;
  const signUps = [...register.signUps, { ...form, halfByes, id, atMs: nowMs, player: null, isDeclined: false }];
  return did({ kind: 'signed-up' }, [], { register: { ...register, signUps, lastSignUpId: id } });
}

export function answerSignUps(context: Context, { signUps: ids, answer }: CommandOf<'answer-sign-ups'>): Outcome {
  const { register } = context;
  if (ids.some((id) => id > register.lastSignUpId)) return refuse('unknown-sign-up');
  // Another desk may have answered some of them already.
  const chosen = unapprovedSignUps(context).filter(
    ({ id, isDeclined }) => ids.includes(id) && !(isDeclined && answer === 'decline'),
  );
  if (answer === 'approve') return approve(context, chosen);
  const signUps =
    answer === 'erase'
      ? register.signUps.filter((one) => !chosen.includes(one))
      : register.signUps.map((one) => (chosen.includes(one) ? { ...one, isDeclined: true } : one));
  const event = { kind: answer === 'erase' ? 'sign-ups-erased' : 'sign-ups-declined', count: chosen.length } as const;
  return did(event, [], chosen.length > 0 ? { register: { ...register, signUps } } : {});
}

function approve(context: Context, chosen: readonly SignUp[]): Outcome {
  const { state } = context;
  if (state.settings.isFinished) return refuse('tournament-finished');
  const added = addPlayers(context, { type: 'add-players', entries: chosen.map((one) => entryOf(state, one)) });
  if (!added.ok || !added.value.register) return added;
  const { event, changes, register } = added.value;
  const signUps = register.signUps.map((one) =>
    chosen.includes(one) ? { ...one, isDeclined: false, player: state.lastIds.players + 1 + chosen.indexOf(one) } : one,
  );
  return did(event, changes, { register: { ...register, signUps } });
}

export function signUpName({ firstName, lastName }: Pick<SignUp, 'firstName' | 'lastName'>): string {
  return `${firstName} ${lastName}`.trim();
}

function entryOf({ sections }: Tournament, signed: SignUp): Entry {
  const { lastName, fideId, rating, halfByes } = signed;
  // The section may have been removed while it was empty.
  return { name: signUpName(signed), lastName, fideId, rating, halfByes, section: byId(sections, signed.section)?.id };
}
