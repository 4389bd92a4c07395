package permc_test

import (
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// BenchmarkRealCalls is for profiles: bench has the figures. It needs PERMC_CORPUS.
func BenchmarkRealCalls(b *testing.B) {
	policy, lines := testkit.RealWorkload(b)
	session, err := permc.NewSession(policy, permc.SessionOptions{})
	if err != nil {
		b.Fatal(err)
	}
	parser, ctx := syntax.NewParser(), b.Context()
	for _, job := range []struct {
		name string
		run  func(line string)
	}{
		{"decide", func(line string) { policy.Decide(bashCall(line)) }},
		{"session", func(line string) { session.Decide(ctx, bashCall(line)) }},
		{"explain", func(line string) { policy.Explain(bashCall(line)) }},
		{"suggest", func(line string) { policy.Suggest(bashCall(line)) }},
		{"parse", func(line string) { _, _ = parser.Parse(strings.NewReader(line), "") }},
	} {
		b.Run(job.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				job.run(lines[i%len(lines)])
			}
		})
	}
}
