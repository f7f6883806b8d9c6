import { CallError } from "../base/errors.ts";
import type { Settings } from "../config/settings.ts";
import { Discovery } from "./discovery.ts";
import { askHealth } from "./health.ts";
import { type Instance, isHeadless } from "./instance.ts";
import type { HostCall, HostReply } from "./messages.ts";
import { patienceFor } from "./patience.ts";
import { type Route, Router } from "./router.ts";

/** Finds the instance that a call is for, and hands the call to that instance's connector. */
export class Bridge {
  readonly discovery: Discovery;
  readonly router: Router;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.discovery = new Discovery(settings);
    this.router = new Router(this.discovery, settings);
  }

  async send(call: HostCall): Promise<HostReply> {
    const route = await this.router.route(call);
    try {
      return await this.#deliver(route, call);
    } catch (error) {
      // The host stopped or restarted since it was last seen. Nothing was accepted, so looking again is safe.
      const stale = error instanceof CallError && ["CONNECTION_FAILED", "UNAUTHORIZED"].includes(error.code);
      // A launched host comes back as it was, so a read that its death cut short can be made again.
      const cutShort = error instanceof CallError && error.code === "TRANSPORT_ERROR" && !call.writes;
      if (!stale && !(cutShort && route.instance.isLaunched)) throw error;
      const fresh = await this.router.route(call, { fresh: true });
      if (isSameListener(fresh.instance, route.instance)) throw error;
      return await this.#deliver(fresh, call);
    }
  }

  async #deliver(route: Route, call: HostCall): Promise<HostReply> {
    const { instance } = route;
    const refusal = isHeadless(instance) ? call.ifHeadless : call.ifLive;
    if (refusal) throw refusal;

    if (instance.isLaunched && call.writes) await this.#requireAlive(instance);
    const patience = patienceFor(call, this.#settings);
    const lastSeen = this.router.drawingOf(instance);
    const { reply, sawDocument, drawing } = await instance.connector.send(call, patience, lastSeen);
    if (call.writes) this.router.noteWrite(instance);
    if (call.trace) reply.trace ??= { connectMs: 0 };
    const notice = sawDocument ? this.router.observe(route, drawing) : undefined;
    // A write that gets this far went where it was told to, as open_document does.
    if (notice && !call.writes) reply.attachments = { ...reply.attachments, notice };
    return reply;
  }

  /** A host that is dying still accepts a connection, and a write sent into that would have an unknown outcome. */
  async #requireAlive(instance: Instance): Promise<void> {
    await askHealth(instance, this.#settings).catch((error: CallError) => {
      throw new CallError("CONNECTION_FAILED", error.message, { source: "transport" });
    });
  }
}

function isSameListener(a: Instance, b: Instance): boolean {
  return a.instanceId === b.instanceId && a.port === b.port && a.token === b.token;
}
