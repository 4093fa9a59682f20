package prose

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// The shared templates that are filled in around commands. A pack need not have them.
const (
	// prelude gives the lines that a block needs first, such as where kubectl is.
	prelude = "prelude"
	// preludeNote introduces those lines where only the commands in sentences need them.
	preludeNote = "prelude-note"
	// noCommand and noInlineCommand stand in for a block and for a command in a sentence, and say why.
	noCommand       = "no-command"
	noInlineCommand = "no-inline-command"
)

// filling is one use of a template.
type filling struct {
	template *Template
	data     any
	err      error
	// inline are the commands in its sentences, and prepared the prelude lines of its blocks.
	inline, prepared []string
}

func (f *filling) execute(t *Template, data any) string {
	var out strings.Builder
	err := t.parsed.Execute(&out, data)
	// The second is how text/template says that a missing field went to a function.
	if errors.Is(err, ErrMissing) || err != nil && strings.Contains(err.Error(), "invalid value; expected") {
		f.err = cmp.Or(f.err, ErrMissing)
		return ""
	}
	f.err = cmp.Or(f.err, restate(err))
	return out.String()
}

// hook fills in one of the shared templates above.
func (f *filling) hook(name string, data map[string]any) string {
	hook, err := f.template.library.hook(name)
	if f.err = cmp.Or(f.err, err); hook == nil {
		return ""
	}
	return f.execute(hook, data)
}

func (f *filling) explain(hook string, refused *refusal) string {
	return f.hook(hook, map[string]any{"value": refused.value, "problem": refused.problem})
}

// fillIn puts the values into a script, unless one of them does not belong there.
func (f *filling) fillIn(marked string) (string, *refusal) {
	script, values := quoteScript(marked)
	values = slices.DeleteFunc(values, func(p placed) bool {
		return p.position == inComment || f.template.own[p.value] && p.position != unquotable
	})
	return script, checkValues(script, values)
}

// commands gives a block that is safe to paste, or the reason why there is none. later is the wording after it.
func (f *filling) commands(marked, later string) Text {
	script, refused := f.fillIn(marked)
	var lines []string
	if refused == nil {
		lines, refused = f.preludeOf(script)
	}
	if refused != nil {
		return f.parseBlocks(f.explain(noCommand, refused))
	}
	f.prepared = append(f.prepared, lines...)
	return Text{{Kind: Commands, Script: strings.Join(append(lines, stopAtFailure(script, later)), "\n")}}
}

// preludeOf gives the lines that a script needs first.
func (f *filling) preludeOf(script string) ([]string, *refusal) {
	record, _ := f.data.(map[string]any)
	if record["cluster"] == nil {
		return nil, nil
	}
	lines, refused := f.fillIn(f.hook(prelude, map[string]any{"cluster": record["cluster"], "runs": programs(script)}))
	return slices.DeleteFunc(strings.Split(lines, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" }), refused
}

// inlinePrelude gives what the commands in sentences need, unless a block has already given it.
func (f *filling) inlinePrelude() Text {
	var needed []string
	for _, command := range f.inline {
		// Two words, such as "kubectl logs", only name a command.
		if lines, refused := f.preludeOf(command); refused == nil && strings.Count(command, " ") > 1 {
			needed = append(needed, lines...)
		}
	}
	slices.Sort(needed)
	needed = slices.DeleteFunc(slices.Compact(needed), func(line string) bool { return line[0] == '#' || slices.Contains(f.prepared, line) })
	if len(needed) == 0 {
		return nil
	}
	return append(f.parseBlocks(f.hook(preludeNote, nil)), Block{Kind: Commands, Script: strings.Join(needed, "\n")})
}

// launchers run a program that is among their arguments.
var launchers = []string{"sudo", "env", "timeout", "xargs", "watch", "sh", "bash"}

var programName = regexp.MustCompile(`[\w./-]+`)

// programs are the names of the programs that a script may run.
func programs(script string) map[string]any {
	names := map[string]any{}
	eachCall(parseScript(script), func(call *syntax.CallExpr) {
		name := call.Args[0].Lit()
		if slices.Contains(launchers, path.Base(name)) {
			name = textOf(script, call)
		}
		for _, name := range programName.FindAllString(name, -1) {
			names[name] = true
		}
	})
	return names
}

// eachCall visits the commands that run a program. file may be nil.
func eachCall(file *syntax.File, visit func(*syntax.CallExpr)) {
	if file != nil {
		syntax.Walk(file, func(node syntax.Node) bool {
			if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 {
				visit(call)
			}
			return true
		})
	}
}

func textOf(script string, node syntax.Node) string {
	return script[node.Pos().Offset():node.End().Offset()]
}
