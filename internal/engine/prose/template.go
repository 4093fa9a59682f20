package prose

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"text/template"
	"text/template/parse"
)

// Library holds the named templates that rules share.
type Library struct {
	shared map[string]*parse.Tree
	// operations has, for each operation, the distributions that have a way of their own to do it.
	operations map[string][]string
	// hooks are the shared templates that the engine itself calls, once parsed.
	hooks sync.Map
	funcs template.FuncMap
}

// NewLibrary returns an empty library. Every value passes through redact.
func NewLibrary(redact func(string) string) *Library {
	return &Library{shared: map[string]*parse.Tree{}, operations: map[string][]string{}, funcs: functions(redact)}
}

// Define adds, or replaces, the templates that a file defines.
func (l *Library) Define(file, source string) error {
	parsed, err := l.parse(file, source)
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "template: "))
	}
	for _, defined := range parsed.Templates() {
		if name := defined.Name(); name != file && !l.defineOperation(name, defined.Tree) {
			l.shared[name] = defined.Tree
		}
	}
	return nil
}

// hook is a shared template that the engine itself calls, or nil if no pack defines it.
func (l *Library) hook(name string) (*Template, error) {
	hook, parsed := l.hooks.Load(name)
	if !parsed {
		if l.lookUp(name) == nil {
			return nil, nil
		}
		t, err := l.Parse("{{template " + strconv.Quote(name) + " .}}")
		if err != nil {
			return nil, err
		}
		hook, _ = l.hooks.LoadOrStore(name, t)
	}
	return hook.(*Template), nil
}

// Text fills in a shared template. One that is not defined gives nothing.
func (l *Library) Text(name string, data any) (Text, error) {
	hook, err := l.hook(name)
	if hook == nil {
		return nil, err
	}
	return hook.Text(data)
}

// Template is one piece of a rule's wording.
type Template struct {
	parsed  *template.Template
	library *Library
	// mentioned has the names of the fields that it, or a template that it calls, may read.
	mentioned map[string]bool
	// own has the values that the rule's author wrote, which no bundle chose.
	own map[string]bool
}

// ownName is a rule's own template among the shared ones.
const ownName = "_rule"

var quotedOption = regexp.MustCompile(`["'](-[\w=-]+)["']`)

// Parse reads a text/template whose output is a little Markdown: paragraphs,
// numbered steps, bullets, fenced commands, tables, `code` and **strong**.
// An option that one of the rule's expressions spells out may enter a command.
func (l *Library) Parse(source string, expressions ...string) (*Template, error) {
	parsed, err := l.parse(ownName, source)
	if err != nil {
		return nil, restate(err)
	}
	t := &Template{parsed, l, map[string]bool{}, map[string]bool{}}
	for _, option := range quotedOption.FindAllStringSubmatch(strings.Join(expressions, "\n"), -1) {
		t.own[option[1]] = true
	}
	var visit func(parse.Node)
	visit = func(node parse.Node) {
		for _, name := range fieldNames(node) {
			t.mentioned[name] = true
		}
		for _, text := range fallbacks(node) {
			t.own[text] = true
		}
		if call, ok := node.(*parse.TemplateNode); ok && parsed.Lookup(call.Name) == nil && err == nil {
			if tree := l.lookUp(call.Name); tree != nil {
				_, err = parsed.AddParseTree(call.Name, tree)
				walk(tree.Root, visit)
			}
		}
	}
	for _, own := range parsed.Templates() {
		walk(own.Root, visit)
	}
	return t, err
}

// ErrMissing is the error of printing a field that the data lacks, after AllowMissing.
var ErrMissing = errors.New("no such field")

// AllowMissing suits the template to data whose fields vary: if, with and range take a missing field as empty.
func (t *Template) AllowMissing() {
	seal := t.library.funcs[sealFunc].(func(any) string)
	t.parsed.Option("missingkey=default").Funcs(template.FuncMap{sealFunc: func(value any) (string, error) {
		if value == nil {
			return "", ErrMissing
		}
		return seal(value), nil
	}})
}

// fallbacks are the texts that stand in for a missing value, as in {{or .name "NODE"}}.
func fallbacks(node parse.Node) (texts []string) {
	pipe, _ := node.(*parse.PipeNode)
	for i := 0; pipe != nil && i < len(pipe.Cmds); i++ {
		command := pipe.Cmds[i]
		if text, ok := textAt(command, len(command.Args)-2); ok && text != "" && command.Args[0].String() == "or" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Mentions is false when the template cannot read a field of that name.
func (t *Template) Mentions(name string) bool { return t.mentioned[name] }

func fieldNames(node parse.Node) []string {
	switch node := node.(type) {
	case *parse.FieldNode:
		return node.Ident
	case *parse.VariableNode:
		return node.Ident
	case *parse.ChainNode:
		return node.Field
	case *parse.StringNode: // for index and pluck
		return strings.Split(node.Text, ".")
	}
	return nil
}

func (l *Library) parse(name, source string) (*template.Template, error) {
	parsed, err := template.New(name).Option("missingkey=error").Funcs(l.funcs).Parse(source)
	if err != nil {
		return nil, err
	}
	for _, defined := range parsed.Templates() {
		walk(defined.Root, sealAction)
	}
	return parsed, nil
}

// sealAction sends all that a template prints through seal, as html/template
// does with its escapers, so that no rule author can forget to.
func sealAction(node parse.Node) {
	if action, ok := node.(*parse.ActionNode); ok && len(action.Pipe.Decl) == 0 {
		action.Pipe.Cmds = append(action.Pipe.Cmds, &parse.CommandNode{
			NodeType: parse.NodeCommand, Pos: action.Pos,
			Args: []parse.Node{parse.NewIdentifier(sealFunc).SetPos(action.Pos)},
		})
	}
}

// walk visits a node and all that is in it.
func walk(node parse.Node, visit func(parse.Node)) {
	visit(node)
	var children []parse.Node
	switch node := node.(type) {
	case *parse.ListNode:
		if node != nil {
			children = node.Nodes
		}
	case *parse.PipeNode:
		for i := 0; node != nil && i < len(node.Cmds); i++ {
			children = append(children, node.Cmds[i].Args...)
		}
	case *parse.ActionNode:
		children = []parse.Node{node.Pipe}
	case *parse.TemplateNode:
		children = []parse.Node{node.Pipe}
	case *parse.ChainNode:
		children = []parse.Node{node.Node}
	case *parse.IfNode:
		children = []parse.Node{node.Pipe, node.List, node.ElseList}
	case *parse.RangeNode:
		children = []parse.Node{node.Pipe, node.List, node.ElseList}
	case *parse.WithNode:
		children = []parse.Node{node.Pipe, node.List, node.ElseList}
	}
	for _, child := range children {
		walk(child, visit)
	}
}

// Mistake is an error in a rule's own template.
type Mistake struct {
	// Line counts from 1 in the template.
	Line    int
	problem string
}

func (m Mistake) Error() string { return m.problem }

var ownPlace = regexp.MustCompile(`(?s)^template: ` + ownName + `:(\d+)(?::\d+)?: (?:executing "` + ownName + `" )?(.*)`)

// restate takes the place out of an error's text. One in a shared template keeps its file and line.
func restate(err error) error {
	if err == nil {
		return nil
	}
	found := ownPlace.FindStringSubmatch(err.Error())
	if found == nil {
		return err
	}
	line, _ := strconv.Atoi(found[1])
	return Mistake{line, strings.ReplaceAll(found[2], ownName+":", "its line ")}
}

// Text fills the template in.
func (t *Template) Text(data any) (Text, error) {
	f := &filling{template: t, data: data}
	text := f.parseBlocks(f.execute(t, data))
	return text, f.err
}

// Steps fills in a fix or a check, whose reader runs the commands in its sentences too.
func (t *Template) Steps(data any) (Text, error) {
	f := &filling{template: t, data: data}
	text := f.parseBlocks(f.execute(t, data))
	text = append(text, f.inlinePrelude()...)
	return text, f.err
}

// Line fills in a template of one line.
func (t *Template) Line(data any) (Line, error) {
	f := &filling{template: t, data: data}
	line := f.parseLine(f.execute(t, data))
	return line, f.err
}
