/** The runtime gives up on an alarm after a few failed tries, so one this overdue is no longer counted on. */
const ABANDONED_AFTER_MS = 60_000;

/** An object's one alarm. Setting it costs a row written, so it is moved only when it must come earlier. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #dueMs: number | null = null;

  constructor(ctx: DurableObjectState) {
    this.#storage = ctx.storage;
    void ctx.blockConcurrencyWhile(async () => {
      this.#dueMs = await ctx.storage.getAlarm();
    });
  }

  get dueMs(): number | null {
    return this.#dueMs;
  }

  /** It may ring sooner. Whoever hears it must look at what is due, and set it again. */
  ringBy(dueMs: number): void {
    if (this.#dueMs !== null && this.#dueMs <= dueMs && this.#dueMs > Date.now() - ABANDONED_AFTER_MS) return;
    this.#dueMs = dueMs;
    void this.#storage.setAlarm(dueMs);
  }

  /** For an alarm that would only ring to be set again. This costs the same row, and spares the request. */
  putOffUntil(dueMs: number): void {
    if (this.#dueMs === null || this.#dueMs >= dueMs) return;
    this.#dueMs = dueMs;
    void this.#storage.setAlarm(dueMs);
  }

  hasRung(): void {
    this.#dueMs = null;
  }
}
