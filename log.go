package permc

import (
	"context"
	"log/slog"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/session"
)

// LogDecisions returns an observer for SessionOptions that writes a record for each decision:
// an allow at level Info, a deny at Warn. Of a call's input it logs only the main argument.
// It masks what looks like a secret. For a record that stands alone, see SessionOptions.AuditLog.
func LogDecisions(logger *slog.Logger) func(context.Context, Call, Decision) {
	return func(ctx context.Context, call Call, decision Decision) {
		level := slog.LevelWarn
		if decision.Verdict == Allow {
			level = slog.LevelInfo
		}
		if !logger.Enabled(ctx, level) {
			return
		}
		reason := &decision.Reason
		attrs := []slog.Attr{
			slog.String("tool", call.Tool), masked("argument", session.Argument(call.internal())),
			slog.String("mode", string(call.Mode)),
			slog.String("decision", string(decision.Verdict)), slog.String("kind", string(reason.Kind)),
			slog.Int("stage", reason.Stage), masked("detail", reason.Detail),
		}
		attrs = append(attrs, ruleAttrs(reason.Rule)...)
		if asked := decision.Asked; asked != nil {
			cause := append(ruleAttrs(asked.Rule), slog.String("kind", string(asked.Kind)))
			attrs = append(attrs, slog.GroupAttrs("asked", cause...))
		}
		if call.ID != "" {
			attrs = append(attrs, slog.String("call", call.ID))
		}
		if call.Session != "" {
			attrs = append(attrs, slog.String("session", call.Session))
		}
		logger.LogAttrs(ctx, level, "permission", attrs...)
	}
}

func ruleAttrs(rule Rule) []slog.Attr {
	if rule.Text == "" {
		return nil
	}
	return []slog.Attr{
		masked("rule", rule.Text), slog.String("source", string(rule.Source)),
		slog.String("file", rule.File), slog.Int("line", rule.Line),
	}
}

func masked(key, text string) slog.Attr {
	text, _ = display.Mask(text)
	return slog.String(key, text)
}
