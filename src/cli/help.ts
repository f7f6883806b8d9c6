export const HELP = `cadbridge is an MCP server for Rhino 8, Grasshopper and Civil 3D.

Usage:
  cadbridge [serve]                        Serve MCP on stdio
  cadbridge call <tool> [json | -]         Run one tool; "-" reads the arguments from stdin
  cadbridge install [--client NAME] [--dry-run]
                                           Install for this user and register with MCP clients
  cadbridge uninstall [--client NAME] [--dry-run]
  cadbridge doctor [--json]                Check each link from client to CAD program
  cadbridge selftest [--bench] [--json]    Exercise a connected host that has a new, empty document

Options:
  --tools LIST    Any of rhino, grasshopper, civil3d (all by default), and compact for a short list
  --read-only     Offer and allow only what cannot change a document
  --help, --version

Exit codes: 0 success, 1 the work failed, 2 a mistake in the command line or the settings.`;
