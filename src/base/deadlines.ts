// Every call sets several deadlines that almost never pass. One timer serves them all, which is cheaper.
const pending = new Set<{ at: number; action(): void }>();
let timer: ReturnType<typeof setTimeout> | undefined;
let armedFor = Infinity;

/** Runs an action after a delay, unless the returned function is called first. It does not keep the process alive. */
export function after(delayMs: number, action: () => void): () => void {
  const deadline = { at: performance.now() + delayMs, action };
  pending.add(deadline);
  arm(deadline.at);
  return () => pending.delete(deadline);
}

function arm(at: number): void {
  if (at >= armedFor) return;
  clearTimeout(timer);
  armedFor = at;
  // A timer set for longer than this would fire at once.
  timer = setTimeout(fire, Math.min(Math.max(at - performance.now(), 0), 2 ** 31 - 1));
  Deno.unrefTimer(Number(timer));
}

function fire(): void {
  armedFor = Infinity;
  const now = performance.now();
  for (const deadline of pending) {
    if (deadline.at > now) arm(deadline.at);
    else if (pending.delete(deadline)) deadline.action();
  }
}
