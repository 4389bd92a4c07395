// Package fuzz holds permc against things that share no code with it: a naive evaluator,
// laws that any policy must keep, encoding/json, git and bash. It has only tests.
//
// Each target's seeds run in go test. To fuzz one:
//
//	go test ./fuzz -run '^$' -fuzz '^FuzzReference$' -fuzztime 3m
//
// To see that the seeds catch deliberate faults:
//
//	go test ./fuzz -run Teeth -teeth
package fuzz
