package classifier

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
)

func TestOnlyAPlainAnswerIsTaken(t *testing.T) {
	for name, test := range map[string]struct {
		answer string
		want   *permc.Classification // nil for a failure
	}{
		"allow":              {`{"allow": true, "reason": "fine"}`, &permc.Classification{Allow: true, Reason: "fine"}},
		"block":              {`{"allow":false}` + "\r\n", &permc.Classification{}},
		"another key":        {`{"allow":true,"score":{"allow":false}}`, &permc.Classification{Allow: true}},
		"twice":              {`{"allow":false,"allow":true}`, nil},
		"twice, in capitals": {`{"allow":false,"ALLOW":true}`, nil},
		"twice, escaped":     {`{"allow":false,"\u0061llow":true}`, nil},
		"only in capitals":   {`{"ALLOW":true}`, nil},
		"a string":           {`{"allow":"true"}`, nil},
		"null":               {`{"allow":null}`, nil},
		"no object":          {`null`, nil},
		"two objects":        {`{"allow":true}{"allow":false}`, nil},
	} {
		t.Run(name, func(t *testing.T) {
			var got *permc.Classification
			if answer, err := parseAnswer([]byte(test.answer)); err == nil {
				got = &answer
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
