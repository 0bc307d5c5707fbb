package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func options() Options {
	return Options{Known: func(cells []string) int {
		if slices.Contains(cells, "who") {
			return 1
		}
		return 0
	}}
}

func cellsOf(t *testing.T, content []byte) [][]string {
	t.Helper()
	table, err := Parse(content, options())
	if err != nil {
		t.Fatalf("%.80q: %v", content, err)
	}
	all := [][]string{table.Header}
	for _, row := range table.Rows {
		all = append(all, row.Cells)
	}
	return all
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	const clean = "who,what\na,\"café, \"\"x\"\"\nmore\"\n"
	want := [][]string{{"who", "what"}, {"a", "café, \"x\"\nmore"}}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	notes := Worksheet{"Notes", [][]Cell{Texts("x", "y", "z"), Texts("1", "2", "3")}}
	workbook, _ := XLSX(notes, Worksheet{"Form", [][]Cell{Texts(want[0]...), Texts(want[1]...)}})
	for name, content := range map[string]string{
		"clean": clean, "BOM": "\ufeff" + clean, "UTF-16": utf16, "workbook": string(workbook),
		"zipped":          zipped("Form.csv", clean, "__MACOSX/._Form.csv", "\x00"),
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"late accent":     strings.Repeat("\n", 5000) + strings.ReplaceAll(clean, "é", "\xe9"),
		"semicolons":      "sep=;\n" + strings.Replace(clean, ",", ";", 2),
		"tabs":            strings.Replace(clean, ",", "\t", 2),
		"title":           "Week 3, group A, all\n,\n" + clean,
		"repeated header": clean + "Who,What\n,\n",
	} {
		if got := cellsOf(t, []byte(content)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

// zipped takes each member's name and then its content.
func zipped(members ...string) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for member := range slices.Chunk(members, 2) {
		file, _ := archive.Create(member[0])
		_, _ = file.Write([]byte(member[1]))
	}
	archive.Close()
	return content.String()
}

func TestFormNamesTheEncoding(t *testing.T) {
	for _, tc := range []struct{ content, label, want string }{
		{"who\né", "", "é in utf-8"},
		{"who\n\xe9", "", "é in windows-1252"},
		{"who\n\x82\xa0", "sjis", "あ in shift_jis"},
		{"\xff\xfew\x00\n\x00\xe9\x00", "gbk", "é in utf-16le"},
	} {
		o := options()
		o.Encoding = tc.label
		table, err := Parse([]byte(tc.content), o)
		if err != nil || table.Rows[0].Cell(0)+" in "+table.Form != tc.want+" text separated by commas" {
			t.Errorf("got %+v, %v; want %s", table, err, tc.want)
		}
	}
	if _, err := Parse([]byte("who"), Options{Encoding: "klingon"}); err == nil {
		t.Error("an unknown encoding was accepted")
	}
}

func TestTheLongestTableIsReadWhole(t *testing.T) {
	content := strings.Repeat("title\n", headRows-1) + "who" + strings.Repeat("\nx", maxRows)
	if rows := cellsOf(t, []byte(content)); len(rows) != 1+maxRows {
		t.Errorf("got %d rows", len(rows))
	}
}

func TestALongTextContinuesInFurtherCells(t *testing.T) {
	long := strings.Repeat("a😀", 30_000)
	workbook, err := XLSX(Worksheet{"Answers", [][]Cell{Texts("who", "what", "more"), Texts("a", long, "b")}})
	if err != nil {
		t.Fatal(err)
	}
	rows := cellsOf(t, workbook)
	if want := []string{"who", "what", "what (continued)", "what (continued)", "more"}; !slices.Equal(rows[0], want) {
		t.Errorf("the header is %q", rows[0])
	}
	if strings.Join(rows[1], "") != "a"+long+"b" {
		t.Error("some of the text is lost")
	}
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	for content, want := range map[string]string{
		"": "empty",
		"who,what\na,say \"no\"\nb,\"open\nc,d\n": "line 3",
		"who,what\na,one, two\n":                  "line 2 has 3 cells",
		zipped("a.csv", "who", "b.csv", "who"):    "2 CSV files",
		"who" + strings.Repeat("\nx", maxRows+1):  "100,000 rows",
		"who" + strings.Repeat(",", maxCells+1):   "5 million cells",
		"w\x00h\x00o\x00":                         "not text",
		"\xd0\xcf\x11\xe0":                        ".xls",
		"PK\x03\x04 cut short":                    "not a whole Excel workbook",
		"who" + strings.Repeat(",x", maxColumns):  "columns",
	} {
		if _, err := Parse([]byte(content), options()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", content, err, want)
		}
	}
}

func TestZipBombIsRefusedUnopened(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "a.csv", Method: zip.Deflate, UncompressedSize64: MaxSize + 1})
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Parse(bomb.Bytes(), options()); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestWrittenCellsReadBackAndAreNeverFormulas(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(1, 2)), strings.Split("=|+|-|@|a|é| |,|;|\"|\n|\t", "|")
	rows := [][]Cell{Texts("who", "what")}
	for range 300 {
		var text strings.Builder
		for range random.IntN(6) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		rows = append(rows, Texts("a", text.String()+"z"))
	}
	workbook, err := XLSX(Worksheet{"Marks", rows})
	if err != nil {
		t.Fatal(err)
	}
	fromCSV, fromWorkbook := cellsOf(t, CSV(rows)), cellsOf(t, workbook)
	for i, row := range rows {
		want := strings.TrimSpace(row[1].text)
		if fromWorkbook[i][1] != want || strings.TrimSpace(strings.ReplaceAll(fromCSV[i][1], "'", "")) != want {
			t.Errorf("%q came back as %q and %q", want, fromCSV[i][1], fromWorkbook[i][1])
		}
		separates := func(r rune) bool { return strings.ContainsRune(";\t\n", r) }
		for part := range strings.FieldsFuncSeq(fromCSV[i][1], separates) {
			if strings.IndexAny(strings.TrimSpace(part), "=+-@") == 0 {
				t.Errorf("%q could be a formula", fromCSV[i][1])
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("title\nwho;what\na;\"b\nc\"\nd;e\"f\n"))
	f.Fuzz(func(t *testing.T, content []byte) {
		table, _ := Parse(content, options())
		for _, row := range table.Rows {
			if !slices.ContainsFunc(row.Cells, filled) {
				t.Errorf("row %d is empty", row.Number)
			}
		}
	})
}
