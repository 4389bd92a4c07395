package display

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestMaskValue(t *testing.T) {
	for name, test := range map[string]struct{ input, want string }{
		"plain arguments": {`{"owner":"acme","n":3,"draft":true,"x":null}`, `{"owner":"acme","n":3,"draft":true,"x":null}`},
		"by its key":      {`{"password":"hunter2x"}`, `{"password":"[redacted]"}`},
		"nested header":   {`{"headers":{"Authorization":"Bearer abc123def456"}}`, `{"headers":{"Authorization":"Bearer [redacted]"}}`},
		"other headers": {
			`{"authorization":"Basic Zm9vOmJhcjEy","Cookie":"sid=a8f3k2m9q1"}`, `{"authorization":"Basic [redacted]","Cookie":"sid=[redacted]"}`,
		},
		"a number":        {`{"password":123456}`, `{"password":"[redacted]"}`},
		"in a URI":        {`{"uri":"postgres://app:s3cr3tpw@db/x"}`, `{"uri":"postgres://app:[redacted]@db/x"}`},
		"in a list":       {`{"api_key":["a8f3k2m9q1"]}`, `{"api_key":["[redacted]"]}`},
		"after an option": {`{"args":["--password","hunter2x","db"]}`, `{"args":["--password","[redacted]","db"]}`},
		"in a pair":       {`{"name":"API_KEY","value":"a8f3k2m9q1"}`, `{"name":"API_KEY","value":"[redacted]"}`},
	} {
		t.Run(name, func(t *testing.T) {
			var want any
			if err := json.Unmarshal([]byte(test.want), &want); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, MaskValue(json.RawMessage(test.input))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
