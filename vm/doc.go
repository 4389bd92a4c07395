// Package vm decides lowered tool calls by running a compiled policy.
//
// Code expresses the pipeline and tables hold the rules: a program has a short block of
// instructions for each tool family, and each lookup in it consults an index. Jumps only
// go forward. The package does no I/O.
//
// Most programs want package permc, which drives this one. The names here will stay. The
// internal types in their signatures will not: hand them on, and rely on no field or method.
package vm
