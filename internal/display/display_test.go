package display

import "testing"

func TestBrief(t *testing.T) {
	for text, want := range map[string]string{
		`déjà "vu" \`:   `déjà "vu" \`,
		"a\x1b[2Jb\r\n": `a\x1b[2Jb\r\n`,
		"a\u202eb\xff":  `a\u202eb\xff`,
		"ééééééééééééé": "éééééééééééé…",
	} {
		if got := Brief(text, 12); got != want {
			t.Errorf("Brief(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestBriefMasksBeforeItCuts(t *testing.T) {
	if got, want := Brief("psql postgres://app:hunter2@db/app", 25), "psql postgres://app:[reda…"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
