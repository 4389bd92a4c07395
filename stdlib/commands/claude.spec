# Claude Code is an agent, so it can do anything. Only its requests for help are described.
program claude: unknown
unchecked public lists of its command-line options
options -h|--help -v|--version: help

example claude --version => read-only
example claude -p hi => unknown
