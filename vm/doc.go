// Package vm decides lowered tool calls by running a compiled policy. It does no I/O.
//
// Code expresses the pipeline and tables hold the rules: a program has a short block of
// instructions for each tool family, and each lookup in it consults an index. A run keeps the least
// rank of the deny and ask rules that it finds and, for each atom, its cover: what approves it.
//
// A program may come from an artifact that anyone wrote, so [New] trusts none. Jumps only go
// forward, which lets [Verify] prove in one sweep that no run allows a call before it has passed
// the deny and ask rules. The interpreter then checks nothing.
//
// Most programs want package permc, which drives this one. The names here will stay. The
// internal types in their signatures will not: hand them on, and rely on no field or method.
package vm
