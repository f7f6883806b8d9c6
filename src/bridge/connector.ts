import type { Drawing, HostCall, HostReply } from "./messages.ts";
import type { Patience } from "./socket.ts";

/** Speaks to one running plugin in that plugin's own way. */
export interface Connector {
  /** The plugin's name, as users see it. */
  readonly plugin: string;
  /** Only our own plugin keeps outcomes and cursors, and answers as the contracts say. */
  readonly isOurs: boolean;
  /** For a plugin that cannot say which document it has: what to tell a caller who finds a new instance of it. */
  readonly newInstanceNotice?: string;
  /** @param lastSeen The document that the caller last saw there. A write is meant for that one only. */
  send(call: HostCall, patience: Patience, lastSeen: Drawing | undefined): Promise<Delivery>;
}

export interface Delivery {
  reply: HostReply;
  /** A call that never looked at a document does not show the caller where they are. */
  sawDocument: boolean;
  drawing?: Drawing | undefined;
}
