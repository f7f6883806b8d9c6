// Work that no reply needs to wait for, such as logging. It is done in batches, a moment later.
import { messageOf } from "./errors.ts";
import { log } from "./log.ts";

const DELAY_MS = 10;

let tasks: (() => void | Promise<void>)[] = [];
let running: Promise<unknown> = Promise.resolve();

export function defer(task: () => void | Promise<void>): void {
  if (tasks.push(task) === 1) setTimeout(finishDeferred, DELAY_MS);
}

/** Runs what is waiting, in order. A task that fails is logged, and does not stop the others. */
export function finishDeferred(): Promise<unknown> {
  const batch = tasks;
  tasks = [];
  for (const task of batch) running = running.then(task).catch(report);
  return running;
}

function report(error: unknown): void {
  log("error", "Deferred work failed", { error: messageOf(error) });
}
