package english

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// BlockKind says what a block of Markdown is.
type BlockKind uint8

// The kinds of block.
const (
	Paragraph BlockKind = iota
	Heading
	Item // the first paragraph of a list item
	Row  // a table's row, below its header
	Code // a fenced or indented block
)

// A Block is a run of lines that Markdown treats as one.
type Block struct {
	Kind BlockKind
	// Text is the block's lines as written, less list, quote and heading markers.
	Text string
	// Line is the number of its first line; each line break in Text adds one.
	Line int
	// Start is the offset in the document at which Text begins.
	Start int
	// Level is a heading's level or, for the rest, how many list items enclose the block.
	Level int
	// Number is an item's place in a numbered list, or 0.
	Number int
	Quoted bool
	// BeginsItem is true for the first block of a list item, even one that is no paragraph.
	BeginsItem bool
	// Cells are a row's cells, and Header those of its table's header.
	Cells, Header []string
}

// maxIndent bounds the nesting that is parsed, whose cost grows with its square.
const maxIndent = 200

// Blocks returns the blocks of a Markdown document in order, without its HTML
// comments. The document's first line is numbered firstLine.
func Blocks(document string, firstLine int) []Block {
	w := blockWalker{source: []byte(blankComments(document)), lineStarts: []int{0}, firstLine: firstLine}
	for line := range strings.Lines(string(w.source)) {
		start := w.lineStarts[len(w.lineStarts)-1]
		w.lineStarts = append(w.lineStarts, start+len(line))
		if markers := len(line) - len(strings.TrimLeft(line, " \t>-+*.)0123456789")); markers > maxIndent {
			copy(w.source[start:], strings.Repeat(" ", markers))
		}
	}
	// Only block structure is wanted, and a tag such as <rules> must not hide the lines below it.
	blocks := parser.NewParser(
		parser.WithBlockParsers(slices.DeleteFunc(parser.DefaultBlockParsers(), func(p util.PrioritizedValue) bool {
			return p.Value == parser.NewHTMLBlockParser()
		})...),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 0)),
	)
	w.walk(blocks.Parse(text.NewReader(w.source)), Block{})
	return w.blocks
}

// blankComments turns HTML comments into spaces, so that offsets and lines hold.
func blankComments(document string) string {
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(document, "<!--")
		comment, after, closed := strings.Cut(rest, "-->")
		if !closed {
			return out.String() + document
		}
		out.WriteString(before)
		for line := range strings.Lines("<!--" + comment + "-->") {
			content := strings.TrimSuffix(line, "\n")
			out.WriteString(strings.Repeat(" ", len(content)) + line[len(content):])
		}
		document = after
	}
}

type blockWalker struct {
	source     []byte
	lineStarts []int
	firstLine  int
	blocks     []Block
}

// walk adds the blocks inside parent. The template holds what they inherit from it.
func (w *blockWalker) walk(parent ast.Node, template Block) {
	for node, place := parent.FirstChild(), 0; node != nil; node, place = node.NextSibling(), place+1 {
		block := template
		switch node := node.(type) {
		case *ast.ListItem:
			block.Kind, block.Level, block.BeginsItem = Item, block.Level+1, true
			if list, ok := parent.(*ast.List); ok && list.IsOrdered() {
				block.Number = list.Start + place
			}
			w.walk(node, block)
		case *ast.Heading:
			block.Kind, block.Level = Heading, node.Level
			w.add(block, node.Lines())
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			block.Kind = Code
			w.add(block, node.Lines())
		case *ast.Paragraph, *ast.TextBlock:
			w.add(block, node.Lines())
		case *tableast.TableHeader:
			template.Header = w.cells(node)
		case *tableast.TableRow:
			block.Kind, block.Cells = Row, w.cells(node)
			block.Text = strings.Join(block.Cells, " | ")
			w.add(block, node.FirstChild().Lines())
		default:
			block.Quoted = block.Quoted || node.Kind() == ast.KindBlockquote
			block.Kind, block.Number = Paragraph, 0
			w.walk(node, block)
		}
		template.Kind, template.Number, template.BeginsItem = Paragraph, 0, false
	}
}

func (w *blockWalker) cells(row ast.Node) []string {
	var cells []string
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		cells = append(cells, string(cell.Lines().Value(w.source)))
	}
	return cells
}

func (w *blockWalker) add(block Block, lines *text.Segments) {
	if lines.Len() == 0 {
		return
	}
	if block.Kind != Row {
		parts := make([]string, lines.Len())
		for i := range parts {
			line := lines.At(i)
			parts[i] = strings.TrimRight(string(line.Value(w.source)), " \t\r\n")
		}
		block.Text = strings.Join(parts, "\n")
	}
	block.Start = lines.At(0).Start
	index, _ := slices.BinarySearch(w.lineStarts, block.Start+1)
	block.Line = w.firstLine + index - 1
	w.blocks = append(w.blocks, block)
}
