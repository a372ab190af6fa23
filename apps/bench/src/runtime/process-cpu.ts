// Miniflare does not say which process it started, and Node gives the processor time only of its own. Linux has both.
import { readdirSync, readFileSync } from 'node:fs';

function readOfThreads(pid: number, file: string): string[] {
  return readdirSync(`/proc/${pid}/task`).map((thread) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8'));
}

function runtimePids(): number[] {
  const children = readOfThreads(process.pid, 'children').flatMap((list) => list.match(/\d+/g) ?? []);
  return children.filter((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8').startsWith('workerd')).map(Number);
}

/** Starts a runtime. `cpuMs` is the processor time that all its threads have had, in the kernel too. */
export async function withCpuTime<Runtime>(start: () => Promise<Runtime>): Promise<Runtime & { cpuMs(): number }> {
  const earlier = runtimePids();
  const runtime = await start();
  const pid = runtimePids().find((one) => !earlier.includes(one))!;
  const cpuMs = (): number => readOfThreads(pid, 'schedstat').reduce((ms, line) => ms + parseInt(line) / 1e6, 0);
  return { ...runtime, cpuMs };
}
