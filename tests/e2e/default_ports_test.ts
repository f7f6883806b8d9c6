import assert from "node:assert/strict";
import { attempt } from "../../scripts/lib/run.ts";

// A new namespace's loopback is down, and the ioctl (SIOCSIFFLAGS) brings it up without needing iproute2.
const LOOPBACK_UP = "perl -e 'socket(S,2,2,0) && ioctl(S,0x8914,$r=pack(q(a16 s x22),q(lo),1)) or die $!'";
const inOwnNetwork = (...command) =>
  attempt("unshare", ["--map-root-user", "--net", "sh", "-c", `${LOOPBACK_UP} && "$@"`, "sh", ...command]);
const isolated = await inOwnNetwork("true").then(({ success }) => success, () => false);

Deno.test(
  "the replaced projects' default ports are tried last, and only when allowed",
  { ignore: !isolated },
  async () => {
    const { success, output } = await inOwnNetwork(
      Deno.execPath(),
      "run",
      "--allow-all",
      "tests/support/default_ports.ts",
    );
    assert.ok(success, output);
  },
);
