// Work that only the log depends on. It is done in batches, so that no reply waits for it.
const DELAY_MS = 10;

let tasks: (() => void | Promise<void>)[] = [];
let running: Promise<unknown> = Promise.resolve();

export function defer(task: () => void | Promise<void>): void {
  if (tasks.push(task) === 1) setTimeout(finishDeferred, DELAY_MS);
}

/** Runs what is waiting, in order. A task that fails loses only its own line. */
export function finishDeferred(): Promise<unknown> {
  const batch = tasks;
  tasks = [];
  for (const task of batch) running = running.then(task).catch(() => {});
  return running;
}
