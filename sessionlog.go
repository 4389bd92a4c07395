package permc

import (
	"context"
	"log/slog"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
)

// LogDecisions returns an observer for SessionOptions that writes a record for each decision:
// an allow at level Info, a deny at Warn. Of a call's input it logs only the main argument.
// It masks what looks like a secret.
func LogDecisions(logger *slog.Logger) func(context.Context, Call, Decision) {
	return func(ctx context.Context, call Call, decision Decision) {
		level := slog.LevelWarn
		if decision.Verdict == Allow {
			level = slog.LevelInfo
		}
		if !logger.Enabled(ctx, level) {
			return
		}
		if tool, ok := agent.Lookup(call.Tool); ok && call.Argument == "" {
			call.Argument, _ = call.Input[tool.Argument].(string)
		}
		reason := &decision.Reason
		attrs := []slog.Attr{
			slog.String("tool", call.Tool), masked("argument", call.Argument), slog.String("mode", string(call.Mode)),
			slog.String("decision", string(decision.Verdict)), slog.String("kind", string(reason.Kind)),
			slog.Int("stage", reason.Stage), masked("detail", reason.Detail),
		}
		if rule := &reason.Rule; rule.Text != "" {
			attrs = append(attrs, masked("rule", rule.Text), slog.String("source", string(rule.Source)),
				slog.String("file", rule.File), slog.Int("line", rule.Line))
		}
		logger.LogAttrs(ctx, level, "permission", attrs...)
	}
}

func masked(key, text string) slog.Attr {
	text, _ = display.Mask(text)
	return slog.String(key, text)
}
