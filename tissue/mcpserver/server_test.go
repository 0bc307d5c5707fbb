package mcpserver

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func start(t testing.TB, c *client.Client) *client.Client {
	t.Helper()
	if err := c.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	must(c.Initialize(t.Context(), mcp.InitializeRequest{}))(t)
	return c
}

func connect(t testing.TB, ws *store.Workspace) *client.Client {
	t.Helper()
	return start(t, must(client.NewInProcessClient(New(ws)))(t))
}

func call(t testing.TB, c *client.Client, tool, arguments string) (text string, refused bool) {
	t.Helper()
	request := mcp.CallToolRequest{Params: mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)}}
	result := must(c.CallTool(t.Context(), request))(t)
	return mcp.GetTextFromContent(result.Content[0]), result.IsError
}

func TestItOffersTwoToolsWithStrictSchemas(t *testing.T) {
	listed := must(connect(t, store.Scratch(data.Starter())).ListTools(t.Context(), mcp.ListToolsRequest{}))(t)
	var names []string
	for _, tool := range listed.Tools {
		names = append(names, tool.Name)
		if s := tool.InputSchema; s.Type != "object" || len(s.Required) != 1 || s.AdditionalProperties != false {
			t.Errorf("%s has the schema %+v", tool.Name, s)
		}
	}
	if !slices.Equal(names, []string{"analyze_tissue", "classify_tissue"}) {
		t.Errorf("got %v", names)
	}
}

func TestAMeasurementIsSavedAndThenClassified(t *testing.T) {
	ws := store.Scratch(data.Starter())
	c := connect(t, ws)
	measured, _ := call(t, c, tissue.AnalyzeTool,
		`{"slide": "data\\case_003.pgm", "magnification": 20.0, "damage_threshold_fraction": null, `+
			`"out": "results/m.json"}`)
	classified, _ := call(t, c, tissue.ClassifyTool, `{"features": "./results/m.json", "out": "results/new/c.json"}`)

	for _, want := range []string{
		`"label": "necrosis"`, `"probability": 0.935`, `"upstream_low_confidence": true`, tissue.NotesFold,
	} {
		if !strings.Contains(classified, want) {
			t.Errorf("%s is missing from %s", want, classified)
		}
	}
	for name, returned := range map[string]string{"results/m.json": measured, "results/new/c.json": classified} {
		if saved := must(ws.ReadText(name))(t); saved != returned+"\n" {
			t.Errorf("%s holds %s, but the tool returned %s", name, saved, returned)
		}
	}
}

func TestAThresholdOfZeroIsNotTheDefault(t *testing.T) {
	text, _ := call(t, connect(t, store.Scratch(data.Starter())), tissue.AnalyzeTool,
		`{"slide": "data/case_003.pgm", "damage_threshold_fraction": 0}`)
	if !strings.Contains(text, `"n_tiles_damaged": 0,`) {
		t.Error(text)
	}
}

func TestARefusalNamesItsCauseAndWritesNothing(t *testing.T) {
	parent := t.TempDir()
	ws := must(store.Create(filepath.Join(parent, "lab"), data.Starter()))(t)
	defer ws.Close()
	slide := must(fs.ReadFile(ws.FS(), "data/case_001.pgm"))(t)
	if err := os.WriteFile(filepath.Join(parent, "outside.pgm"), slide, 0o600); err != nil {
		t.Fatal(err)
	}
	c := connect(t, ws)

	const good = `"slide": "data/case_001.pgm", "out": "results/m.json"`
	cases := []struct{ tool, arguments, want string }{
		{tissue.AnalyzeTool, `{}`, "slide is required"},
		{tissue.AnalyzeTool, `[1]`, "slide is required"},
		{tissue.AnalyzeTool, `{"slide": 1}`, "slide must be a string"},
		{tissue.AnalyzeTool, `{"slide": "data/none.pgm"}`, "data/none.pgm does not exist"},
		{tissue.AnalyzeTool, `{"slide": "data"}`, "data is not a file"},
		{tissue.AnalyzeTool, `{"slide": "previews/case_001.png", "out": "results/m.json"}`, "a PNG image"},
		{tissue.AnalyzeTool, `{"slide": "../outside.pgm"}`, "outside the workspace"},
		{tissue.AnalyzeTool, `{` + good + `, "Magnification": 20}`,
			"takes damage_threshold_fraction, magnification, out, slide"},
		{tissue.AnalyzeTool, `{` + good + `, "features": "x"}`, `unknown argument "features"`},
		{tissue.AnalyzeTool, `{` + good + `, "magnification": 25}`, "10, 20 or 40"},
		{tissue.AnalyzeTool, `{` + good + `, "magnification": 20.5}`, "magnification must be a whole number"},
		{tissue.AnalyzeTool, `{` + good + `, "magnification": "20x"}`, "magnification must be a whole number"},
		{tissue.AnalyzeTool, `{` + good + `, "damage_threshold_fraction": "45%"}`,
			"damage_threshold_fraction must be a number"},
		{tissue.AnalyzeTool, `{` + good + `, "damage_threshold_fraction": 45}`, "use 0.45"},
		{tissue.AnalyzeTool, `{"slide": "data/case_001.pgm", "out": "results/../.mcp.json"}`,
			"not a .json file under results/"},
		{tissue.ClassifyTool, `{"features": "results/none.json"}`, "call analyze_tissue with out"},
		{tissue.ClassifyTool, `{"features": "data/case_001.pgm", "out": "results/c.json"}`,
			"not a saved analyze_tissue result"},
		{tissue.ClassifyTool, `{"features": "../outside.pgm"}`, "outside the workspace"},
	}
	// Windows lets only some users make links.
	if os.Symlink(filepath.Join(parent, "outside.pgm"), filepath.Join(ws.Dir(), "data", "link.pgm")) == nil {
		cases = append(cases, struct{ tool, arguments, want string }{
			tissue.AnalyzeTool, `{"slide": "data/link.pgm"}`, "outside the workspace",
		})
	}
	for _, tc := range cases {
		if text, refused := call(t, c, tc.tool, tc.arguments); !refused || !strings.Contains(text, tc.want) {
			t.Errorf("%s: got %q, want a refusal with %q", tc.arguments, text, tc.want)
		}
	}
	if written := must(fs.Glob(ws.FS(), "results/*.json"))(t); len(written) > 0 {
		t.Errorf("refused calls wrote %v", written)
	}
}

func BenchmarkNew(b *testing.B) {
	ws := store.Scratch(data.Starter())
	for b.Loop() {
		New(ws)
	}
}

func BenchmarkCall(b *testing.B) {
	c := connect(b, store.Scratch(data.Starter()))
	for b.Loop() {
		if text, refused := call(b, c, tissue.AnalyzeTool, `{"slide": "data/case_normal_histology.pgm"}`); refused {
			b.Fatal(text)
		}
	}
}
