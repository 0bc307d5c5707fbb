package roster

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook/lms/table"
)

// A Field is the part of an identity that a column holds.
type Field string

// The fields.
const (
	Name      Field = "name"
	FirstName Field = "first name"
	LastName  Field = "last name"
	ID        Field = "id"
	Email     Field = "email"
	Login     Field = "login"
	CanvasID  Field = "Canvas id"
	Section   Field = "section"
)

// headings holds each field's headings without spaces, accents or the words of [asking].
var headings = sync.OnceValue(func() map[string]Field {
	all := map[string]Field{}
	for field, list := range map[Field]string{
		Name: `name fullname student studentname learnername participant participantname displayname firstlastname
			nom nomcomplet nombre nombrecompleto nome nomecompleto naam vollstandigername`,
		FirstName: "firstname givenname forename vorname prenom voornaam",
		LastName:  "lastname surname familyname nachname nomdefamille apellido apellidos cognome sobrenome achternaam",
		ID: `id learner learnerid studentid studentnumber studentno studentidnumber idnumber sisid sisuserid userid
			studentidemail matriculationnumber matrikelnummer idnummer numerodidentification numerodeid rollnumber`,
		Email: `email emailaddress mail studentemail universityemail emailadresse emailadres adresseemail
			adressedecourriel courriel correo correoelectronico direcciondecorreo direcciondecorreoelectronico
			indirizzoemail enderecodeemail`,
		Login:   "username login loginid sisloginid netid anmeldename nutzername",
		Section: "section sectionnames",
	} {
		for heading := range strings.FieldsSeq(list) {
			all[heading] = field
		}
	}
	return all
})

// asking reports the words that turn a heading into a question: "What is your name?".
func asking(word string) bool {
	return slices.Contains(strings.Fields("what is s your please enter and or required optional"), word)
}

// FieldOf returns the field that a heading names, or "".
func FieldOf(heading string) Field {
	const longest = 80
	if len(heading) > longest {
		return ""
	}
	// Forms number their questions, and Microsoft's numbers a second "Name".
	return headings()[strings.Trim(strings.Join(slices.DeleteFunc(Words(heading), asking), ""), "0123456789")]
}

// Columns gives the field of each column of a table, or "" for none.
type Columns []Field

// FindColumns reads a header. In Canvas's files a bare "ID" is Canvas's own number.
func FindColumns(header []string) Columns {
	columns := make(Columns, len(header))
	for i, heading := range header {
		columns[i] = FieldOf(heading)
	}
	has := func(headings ...string) bool {
		return slices.ContainsFunc(header, func(h string) bool { return slices.Contains(headings, Squeeze(h)) })
	}
	fromCanvas := has("sisid", "sisuserid", "sisloginid", "sectionid", "sectionids") ||
		has("student") && has("section") ||
		slices.Equal(header[:min(len(header), 4)], []string{"LastName", "FirstName", "ID", "Section"})
	if bare := slices.IndexFunc(header, func(h string) bool { return Squeeze(h) == "id" }); bare >= 0 && fromCanvas {
		columns[bare] = CanvasID
	}
	return columns
}

// Squeeze reduces a heading to its letters and digits.
func Squeeze(heading string) string { return strings.Join(Words(heading), "") }

// Identify reports whether any column says who a row is.
func (c Columns) Identify() bool {
	return slices.ContainsFunc(c, func(f Field) bool { return f != "" && f != Section })
}

// Person reads a row. Of two columns for one field, the first that is filled counts.
func (c Columns) Person(row table.Row) Person {
	value := func(field Field) string {
		for i, f := range c {
			if cell := row.Cell(i); f == field && !withheld(cell) {
				return wording.OneLine(cell)
			}
		}
		return ""
	}
	p := Person{ID: value(ID), Email: value(Email), Login: value(Login)}
	p.CanvasID, p.Section = value(CanvasID), value(Section)
	// Beside a first name, "Nom" is the last; beside a last name, "Nombre" is the first.
	first, last, name := value(FirstName), value(LastName), value(Name)
	if name == "" || !strings.Contains(name, first) || !strings.Contains(name, last) {
		name = strings.TrimSpace(cmp.Or(first, name) + " " + cmp.Or(last, name))
	}
	p.Name = name
	for _, identifier := range []*string{&p.ID, &p.Login} {
		if p.Email == "" && IsEmail(*identifier) {
			p.Email, *identifier = *identifier, ""
		}
	}
	return p
}

// withheld reports a cell that stands for no value. Taken for an id, it would make one learner of many.
func withheld(cell string) bool {
	return slices.Contains([]string{"", "-", "?", "anonymous", "n/a", "none", "unknown"}, strings.ToLower(cell))
}

// IsEmail reports whether text has the shape of an email address.
func IsEmail(text string) bool {
	user, domain, _ := strings.Cut(text, "@")
	return user != "" && strings.Contains(domain, ".") && !strings.ContainsAny(text, " \t\n")
}
