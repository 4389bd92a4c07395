// Package diff tells whether a change of policy widens access.
//
// It proves what it can, and shows the rest. Package shadow finds the gaps: the rules of one side that
// the other may not uphold. Directories, modes and other keys are compared here. For each gap, example
// calls are made and decided by both engines, and only one that really gets a looser verdict counts as
// a widening. A gap without one is unknown. The same checks from new to old tell equivalent from narrowed.
// docs/diff.md gives the outline of the argument, and its limits.
//
// The rest serves the reader, and changes no result: each change is traced to the edit that causes it,
// and a widening is ranked by the worst of its examples.
//
// # Rules
//
// Each pattern must lie within its covers, the other side's rules that could stand in for it. An allow rule that
// auto mode suspends stands in only for another such rule.
//
//   - Commands and names. Put a byte that no rule holds in place of each star. Only a star can match that byte, so
//     a rule that matches this one text matches all the others; if none does, the text itself escapes. An exact
//     allow rule can approve what a star cannot (find . -delete, a line of several commands), so its own text is
//     parsed and decided without it. A rule for a whole line needs each of its commands to be allowed already, or
//     to be read-only from any directory.
//   - Meanings. A deny or ask rule that matches by meaning is also held against the other side's meanings: one of
//     them must ask for no subcommand, option or operand that it lacks. So "git push*" does not uphold "git push *".
//   - Run patterns. Each choice of alternatives is read by the program's spec, and must lie within one reading of
//     a cover. For a pattern that grants, the cover must also name each guarded effect that it does.
//   - Effects and hosts. Deny and ask rules cover them together. A pattern that grants needs one cover for all.
//   - Clauses. A cover must apply in all the rule's modes. Each of its when lines must follow from a pattern of
//     the rule, and each of its except lines must lie within those of the rule.
//   - Paths and domains. Search the product automaton of the pattern and its covers for a path that escapes. If a
//     rule matches that path, add it to the covers and search again. This is exact for unions and for negations.
//     A search that runs out of budget proves nothing, and only the first few of those are listed.
//
// # Settings
//
//   - A new working directory must lie in an old one. A removed one must not take a relative deny or ask rule
//     with it, nor let rm -r DIR/*, which was a critical removal, be approved.
//   - A symlink that a deny or ask rule names must keep its target covered.
//   - No block may be lifted, and the mode that defaultMode and the bans lead to must be no looser.
//   - Users' specs must be the same, but for comments. A file that was used must stay protected.
//   - An artifact's code must be what its rules compile to, or the same on both sides.
//   - An edit that makes Claude Code drop a file shows as the loss of all its rules in the claude-code profile.
package diff
