package suite

import (
	"encoding/xml"
	"io"
	"strings"
)

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	Time    float64     `xml:"time,attr"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"`
	Output  string      `xml:"system-out,omitempty"`
}

type junitFault struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes outcomes in the XML that CI services read.
func WriteJUnit(w io.Writer, outcomes []Outcome) error {
	var report struct {
		XMLName xml.Name     `xml:"testsuites"`
		Suites  []junitSuite `xml:"testsuite"`
	}
	for i, o := range outcomes {
		if i == 0 || o.Suite != outcomes[i-1].Suite {
			report.Suites = append(report.Suites, junitSuite{Name: o.Suite})
		}
		s := &report.Suites[len(report.Suites)-1]
		c := junitCase{Name: o.Name, Class: o.Suite, Time: o.Seconds, Output: strings.Join(o.Notes, "\n")}
		switch o.Status {
		case Failed:
			s.Failures++
			message := "looked for " + o.Wanted + "; saw " + o.Saw
			c.Failure = &junitFault{Message: message, Text: o.Prompt + "\n\n" + o.Reply}
		case Errored:
			s.Errors++
			c.Error = &junitFault{Message: o.Error}
		}
		s.Tests, s.Cases = s.Tests+1, append(s.Cases, c)
	}
	body, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(body)+"\n")
	}
	return err
}
