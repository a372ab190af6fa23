import type { ListProblem, ListSummary, Questions } from './messages.ts';

/** The rating list that this tab has open. It is held by a worker, and is neither stored nor sent anywhere. */
class OpenList {
  #worker: Worker | null = null;
  #onclose: (() => void) | null = null;

  /** From 0 to 1 while a file is being read. */
  progress = $state<number | null>(null);
  summary = $state.raw<ListSummary | null>(null);
  problem = $state<ListProblem | null>(null);
  /** Which of the list's ratings to use. */
  column = $state(0);

  async read(file: Blob): Promise<void> {
    this.close();
    const worker = (this.#worker = new Worker(new URL('./list-worker.ts', import.meta.url), { type: 'module' }));
    this.progress = 0;
    worker.onmessage = ({ data }: MessageEvent<number>): void => void (this.progress = data);
    worker.onerror = (): void => this.close('unreadable');
    const closed = new Promise<null>((resolve) => (this.#onclose = () => resolve(null)));
    const read = await Promise.race([this.ask('read', file), closed]);
    if (!read) return;
    if (!read.ok) return this.close(read.error);
    // The last word on progress comes by another channel, and may still be on its way.
    worker.onmessage = null;
    [this.progress, this.summary, this.column] = [null, read.value, 0];
  }

  /** It is never answered if the list is closed first. */
  ask<Type extends keyof Questions>(type: Type, value: Questions[Type][0]): Promise<Questions[Type][1]> {
    const { port1, port2 } = new MessageChannel();
    this.#worker?.postMessage({ type, value }, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }): void => {
        port1.close();
        resolve(data);
      };
    });
  }

  close(problem: ListProblem | null = null): void {
    this.#worker?.terminate();
    this.#onclose?.();
    [this.#worker, this.progress, this.summary, this.problem] = [null, null, null, problem];
  }
}

export const openList = new OpenList();
