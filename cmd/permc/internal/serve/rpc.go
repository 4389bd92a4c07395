// Package serve offers permc's sessions to other languages, as JSON-RPC 2.0 with a message a line.
//
// This file is the protocol, sessions.go keeps the sessions and their policy fresh, and methods.go has one
// short function for each method. A request is finished before the next is read, so they take effect in order.
package serve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/display"
)

// maxLine leaves room for a request around the largest call.
const maxLine = permc.MaxCallSize + 1<<10

const maxBatch = 10_000

// The codes of errors. All but the last two are JSON-RPC's own.
const (
	codeNotJSON        = -32700
	codeInvalidRequest = -32600
	codeUnknownMethod  = -32601
	codeInvalidParams  = -32602
	codeRefused        = -32000
	codeUnknownSession = -32001
)

type request struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"` // nil in a notification
	Method  string          `json:"method"`
	Params  json.RawMessage `json:"params"`
}

type response struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *rpcError       `json:"error,omitempty"`
}

type rpcError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *rpcError) Error() string { return e.Message }

func errorf(code int, format string, args ...any) error {
	return &rpcError{code, fmt.Sprintf(format, args...)}
}

// Run answers requests until the input ends.
func Run(config Config, in io.Reader, out *report.Printer) error {
	s, err := newServer(config)
	if err != nil {
		return err
	}
	for line, err := range input.Lines(in, maxLine) {
		var reply any
		switch {
		case errors.Is(err, input.ErrTooLong):
			reply = failure(nil, errorf(codeInvalidRequest, "the request is over the limit of 64 MiB"))
		case err != nil:
			return err
		default:
			reply = s.answerLine(line.Text)
		}
		if reply == nil {
			continue
		}
		data, err := display.WholeJSON(reply) // results are masked already, and an id must come back as it is
		if err != nil {
			return err
		}
		_, _ = out.Write(data) // Flush has the error
	}
	return nil
}

// answerLine returns a response, a list of them, or nil if the line has only notifications.
func (s *server) answerLine(line []byte) any {
	if !utf8.Valid(line) {
		return failure(nil, errorf(codeNotJSON, "the request holds a byte that is not UTF-8"))
	}
	if line[0] != '[' {
		if reply := s.answerMessage(line); reply != nil {
			return reply
		}
		return nil
	}
	var batch []json.RawMessage
	if err := json.Unmarshal(line, &batch); err != nil {
		return failure(nil, errorf(codeNotJSON, "the request is not JSON: %v", err))
	}
	if len(batch) == 0 || len(batch) > maxBatch {
		return failure(nil, errorf(codeInvalidRequest, "a batch must have from 1 to 10,000 requests"))
	}
	var replies []*response
	for _, message := range batch {
		if reply := s.answerMessage(message); reply != nil {
			replies = append(replies, reply)
		}
	}
	if replies == nil {
		return nil
	}
	return replies
}

func (s *server) answerMessage(message []byte) *response {
	r, err := parseRequest(message)
	if err != nil {
		return failure(r.ID, err)
	}
	result, err := s.call(r.Method, r.Params)
	if r.ID == nil {
		if err != nil {
			s.Flags.Warn("%s: %v", r.Method, err) // nobody else would hear of it
		}
		return nil
	}
	var data []byte
	if err == nil {
		data, err = encodeResult(result)
	}
	if err != nil {
		return failure(r.ID, err)
	}
	return &response{Version: "2.0", ID: r.ID, Result: data}
}

// parseRequest keeps a usable id even after an error, so that the client knows which request has failed.
func parseRequest(message []byte) (request, error) {
	var r request
	err := json.Unmarshal(message, &r)
	if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return request{}, errorf(codeNotJSON, "the request is not JSON: %v", syntax)
	}
	if r.ID != nil && strings.IndexByte("{[tf", r.ID[0]) >= 0 {
		return request{}, errorf(codeInvalidRequest, `"id" must be a string or a number`)
	}
	if err != nil || r.Version != "2.0" || r.Method == "" {
		return r, errorf(codeInvalidRequest, `a request is an object with "jsonrpc":"2.0" and the name of a "method"`)
	}
	if r.Params == nil || bytes.Equal(r.Params, []byte("null")) {
		r.Params = []byte("{}")
	}
	return r, nil
}

// unmasked is a result that the client will give back, and that must therefore stay whole.
type unmasked map[string]any

func encodeResult(result any) ([]byte, error) {
	if _, isWhole := result.(unmasked); isWhole {
		return display.WholeJSON(result)
	}
	return display.JSON(result)
}

func failure(id json.RawMessage, err error) *response {
	code := codeRefused
	if known, hasCode := errors.AsType[*rpcError](err); hasCode {
		code = known.Code
	}
	message, _ := display.Mask(err.Error())
	return &response{Version: "2.0", ID: id, Error: &rpcError{code, message}}
}
