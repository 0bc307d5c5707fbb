package mcpserver

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"

	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
)

var analyzeTool = sync.OnceValue(func() mcp.Tool {
	defaults := tissue.Defaults()
	return newTool(tissue.AnalyzeTool,
		"Measure a tissue slide: the fraction of its tissue that is damaged, its hard-edge rate, and how far "+
			"the measurement can be trusted. Returns numbers, never pixels. For teaching, with no clinical meaning.",
		mcp.WithString("slide", mcp.Required(),
			mcp.Description("Path of a PGM image, relative to the workspace.")),
		mcp.WithInteger("magnification", mcp.DefaultNumber(defaults.Magnification),
			func(schema map[string]any) { schema["enum"] = tissue.Magnifications() },
			mcp.Description("A higher magnification cuts the slide into smaller tiles.")),
		mcp.WithNumber("damage_threshold_fraction", mcp.DefaultNumber(defaults.DamageThreshold), mcp.Min(0), mcp.Max(1),
			mcp.Description("A tile is damaged if its mean brightness is below this fraction of white. "+
				"A fraction, not a percentage.")),
	)
})

var classifyTool = sync.OnceValue(func() mcp.Tool {
	return newTool(tissue.ClassifyTool,
		"Label a saved analyze_tissue result as normal, mild_injury or necrosis, with a probability. "+
			"A teaching rule with no clinical meaning.",
		mcp.WithString("features", mcp.Required(),
			mcp.Description("Path of the JSON file that analyze_tissue saved through its out argument.")),
	)
})

func newTool(name, description string, options ...mcp.ToolOption) mcp.Tool {
	return mcp.NewTool(name, append(options,
		mcp.WithDescription(description),
		mcp.WithString("out", mcp.Description("Also save the result at this path: a .json file under results/.")),
		mcp.WithSchemaAdditionalProperties(false),
		mcp.WithDestructiveHintAnnotation(false),
		mcp.WithIdempotentHintAnnotation(true),
		mcp.WithOpenWorldHintAnnotation(false),
	)...)
}

func analyze(ws *store.Workspace, args arguments) (tissue.Measurement, error) {
	const remedy = "give the path of a .pgm file in the workspace, where slides are kept in data/"
	file, err := open(ws, args.Slide)
	if err != nil {
		return tissue.Measurement{}, fmt.Errorf("slide: %w; %s", err, remedy)
	}
	defer file.Close()
	options := tissue.Options{Magnification: args.Magnification, DamageThreshold: args.DamageThreshold}
	return tissue.Measure(file, args.Slide, options)
}

func classify(ws *store.Workspace, args arguments) (tissue.Classification, error) {
	const remedy = "call analyze_tissue with out, then pass that path"
	m, err := readMeasurement(ws, args.Features)
	if err != nil {
		return tissue.Classification{}, fmt.Errorf("features: %w; %s", err, remedy)
	}
	return tissue.Classify(m, args.Features), nil
}

func readMeasurement(ws *store.Workspace, path string) (tissue.Measurement, error) {
	file, err := open(ws, path)
	if err != nil {
		return tissue.Measurement{}, err
	}
	defer file.Close()
	saved, err := store.DecodeText(file, path)
	if err != nil {
		return tissue.Measurement{}, err
	}
	return tissue.ParseMeasurement(saved, path)
}

// open opens a regular file of the workspace. It looks first, because opening a named pipe would block.
func open(ws *store.Workspace, path string) (fs.File, error) {
	name, err := ws.Resolve(path)
	if err != nil {
		return nil, err
	}
	switch info, err := fs.Stat(ws.FS(), name); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s does not exist", path)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	}
	return ws.FS().Open(name)
}
