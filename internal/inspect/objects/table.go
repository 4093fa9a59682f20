package objects

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"
	"k8s.io/client-go/util/jsonpath"

	"inquest/internal/cli"
	"inquest/internal/facts"
	"inquest/internal/redact"
)

const (
	none    = "<none>"
	unknown = "<unknown>"
)

// Column is one column of kubectl's table for a kind.
type Column struct {
	Name string
	// Wide is set for one that only -o wide shows.
	Wide bool
	cell func(*row) string
}

func column(name string, cell func(*row) string) Column { return Column{Name: name, cell: cell} }

// field shows the value at a path, or else a word such as <none>.
func field(name, path, otherwise string) Column {
	return column(name, func(r *row) string { return cmp.Or(r.text(path), otherwise) })
}

func wide(c Column) Column {
	c.Wide = true
	return c
}

// size counts the entries of a list or a map.
func size(name, path string) Column {
	return column(name, func(r *row) string {
		// Where collect leaves values out, it lists their keys beside the field.
		return fmt.Sprint(max(len(r.at(path).list())+len(r.at(path).fields()), len(r.at(path+"Keys").list())))
	})
}

var (
	name = field("Name", "metadata.name", "")
	age  = column("Age", func(r *row) string { return r.since(r.at("metadata.creationTimestamp").time()) })
)

// row is an object while its cells are worked out.
type row struct {
	Object
	now time.Time
	// blind is set when a cell has looked at a spec or a status that the input does not show.
	blind bool
}

func (r *row) at(path string) value {
	part, _, _ := strings.Cut(path, ".")
	if r.stored.Partial && (part == "spec" || part == "status") && len(r.root.key(part).fields()) == 0 {
		r.blind = true
	}
	return r.root.at(path)
}

func (r *row) text(path string) string { return r.at(path).String() }

// since is an age at the collection time.
func (r *row) since(at time.Time) string {
	if at.IsZero() || r.now.IsZero() {
		return unknown
	}
	// Collecting takes a while, so an object can be newer than its start.
	return duration.HumanDuration(max(r.now.Sub(at), 0))
}

// Columns are those that kubectl prints for a kind.
func (k *Kind) Columns() []Column {
	if own := ownColumns()[k.storedAs().String()]; own != nil {
		return own
	}
	if len(k.printerColumns) == 0 {
		return []Column{name, age}
	}
	columns := []Column{name}
	for _, c := range k.printerColumns {
		columns = append(columns, Column{cli.Printable(c.Name), c.Priority > 0, c.cell})
	}
	return columns
}

// Cells fills an object's row.
func (c *Catalog) Cells(o Object, columns []Column) []string {
	cells := make([]string, len(columns))
	for i, column := range columns {
		r := row{Object: o, now: c.cluster.Now}
		printed := o.printed.key("cells").key(strings.ToUpper(column.Name))
		switch cells[i] = column.cell(&r); {
		case o.stored.Shown != facts.ShownTable && !r.blind, column.Name == name.Name:
		case printed.exists():
			cells[i] = redact.Text(printed.String())
		default:
			cells[i] = unknown
		}
		cells[i] = cli.Printable(cells[i])
	}
	return cells
}

// printerColumn is a column that a CustomResourceDefinition adds.
type printerColumn struct {
	Name, Type, JSONPath string
	Priority             int
}

func (c printerColumn) cell(r *row) string {
	path := jsonpath.New(c.Name).AllowMissingKeys(true)
	if path.Parse("{"+c.JSONPath+"}") != nil {
		return ""
	}
	r.at(strings.TrimPrefix(c.JSONPath, "."))
	results, err := path.FindResults(r.root.raw)
	if err != nil || len(results) == 0 || len(results[0]) == 0 || !results[0][0].IsValid() {
		return ""
	}
	found := value{results[0][0].Interface()}
	if c.Type == "date" {
		return r.since(found.time())
	}
	return found.String()
}
