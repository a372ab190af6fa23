import type { Messages } from '../../locales/messages.d.ts';
import { LANGUAGE } from './language.ts';
import { t, type MessageId } from './t.ts';

/** The kinds of `Cause` that lack a value which their message needs. */
type Lacking<Id extends MessageId, Cause extends { kind: string }> = Cause extends unknown
  ? {
      [Kind in Cause['kind']]: Messages[Extract<Id, `${string}.${Kind}`>] extends (values: Cause) => void
        ? never
        : Kind;
    }[Cause['kind']]
  : never;

/**
 * Words a reader's cause, such as `{ kind: 'rank-count', count: 7 }`, with the message whose id ends in its kind. `t`
 * would ask every cause for the values of all the messages; this checks each against its own.
 */
export function causeText<Id extends MessageId, Cause extends { readonly kind: string }>(
  id: Id,
  cause: Cause & ([Lacking<Id, Cause>] extends [never] ? unknown : { lacksValues: Lacking<Id, Cause> }),
): string {
  const text = (t as (id: string, values: object) => string)(id, cause);
  // A newer server may send a kind that has no message here, and such an id comes back as it is.
  return text === id ? t('notation.unknown') : text;
}

/** "Nbd2 or Nfd2". */
export function formatChoices(choices: readonly string[]): string {
  return new Intl.ListFormat(LANGUAGE.locale, { type: 'disjunction' }).format(choices);
}
