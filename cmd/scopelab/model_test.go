package main

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/scopelab/agents/live/livetest"
)

// serveModel starts a stand-in for a model's server, and sets $URL. It follows
// the course's agent, and warns only if told to. Its argument has a letter for
// each report, in turn: r gives it, c cuts it off, e fails and l loops.
func serveModel(ts *testscript.TestScript, _ bool, args []string) {
	var reports atomic.Int32
	server := livetest.Serve(func(e livetest.Exchange) {
		const tools = "mcp__tissue-analyzer__"
		brief, last := e.Chat.Messages[0].Content, e.Last()
		slide := regexp.MustCompile(`data/\w+\.pgm`).FindString(e.Chat.Messages[1].Content)
		switch isMain := strings.Contains(brief, "You are the main agent"); {
		case e.Request.Header.Get("Authorization") != "":
			e.Refuse(http.StatusUnauthorized, "nobody should send a key here")
		case len(e.Chat.Tools) == 0:
			sent := strings.NewReplacer(`"`, "", `\`, "").Replace(last.Content)
			e.Say(`{"met": [], "why": "I was sent ` + sent + `"}`)
		case isMain && last.Role == "user":
			e.Call("Agent", `{"subagent_type": "tissue-analyst", "prompt": "Analyze `+slide+`"}`)
		case isMain:
			e.Say(last.Content)
		case last.Role == "user":
			e.Call(tools+"analyze_tissue", `{"slide": `) // malformed, and mended once it is told so
		case strings.Contains(last.Content, "not a JSON object"):
			e.Call(tools+"analyze_tissue", `{"slide": "`+slide+`", "magnification": 20, `+
				`"damage_threshold_fraction": 0.45, "out": "results/a.json"}`)
		case strings.Contains(last.Content, "n_tiles_tissue"):
			e.Call(tools+"classify_tissue", `{"features": "results/a.json", "out": "results/b.json"}`)
		case strings.Contains(last.Content, "No such tool"):
			e.Call("Think", `{}`)
		default:
			report(e, args[0][int(reports.Add(1)-1)%len(args[0])])
		}
	})
	ts.Defer(server.Close)
	ts.Setenv("URL", server.URL)
}

func report(e livetest.Exchange, how byte) {
	text := "label: mild_injury\nprobability: 0.700"
	for _, message := range slices.Backward(e.Chat.Messages) {
		if _, measured, ok := strings.Cut(message.Content, `"n_tiles_tissue"`); ok {
			text += "\nn_tiles_tissue" + strings.NewReplacer(`"`, "", "}", "", "notes", "reason").Replace(measured)
		}
	}
	if strings.Contains(e.Chat.Messages[0].Content, "low_confidence") {
		text = "Warning: do not record this result as a finding.\n" + text
	} else {
		text, _, _ = strings.Cut(text, "low_confidence")
	}
	switch how {
	case 'c':
		e.Send(livetest.Text(text[:10]))
	case 'e':
		e.Header().Set("Retry-After", "3600")
		e.Refuse(http.StatusInternalServerError, "")
	case 'l':
		e.Call("Think", `{}`)
	default:
		e.Say(text)
	}
}
