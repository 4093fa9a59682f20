package engine

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
	"mvdan.cc/sh/v3/syntax"

	"inquest/internal/distro"
	"inquest/internal/engine/diagnosis"
	"inquest/internal/engine/prose"
	"inquest/rules"
)

// These tests hold the commands of all built-in rules to docs/fixes.md. Their inputs are the rules' own tests.

// example is one test of a rule, with a pack that has only that rule.
type example struct {
	testCase
	pack *Pack
}

// eachExample visits one test for each way in which a built-in rule words its fix.
// Every value that is worded passes through filter.
func eachExample(t *testing.T, filter func(string) string, visit func(*testing.T, example)) {
	t.Helper()
	pack, err := Load(rules.FS)
	if err != nil {
		t.Fatal(err)
	}
	pack.compiler.library = builtInTemplates(t, filter)
	for _, rule := range pack.rules {
		t.Run(rule.ID, func(t *testing.T) {
			alone, err := pack.Select([]string{rule.ID}, nil)
			if err != nil {
				t.Fatal(err)
			}
			cases, err := rule.tests()
			if err != nil {
				t.Fatal(err)
			}
			visited := map[string]bool{}
			for _, test := range slices.DeleteFunc(cases, func(test testCase) bool { return test.Expect.value == expectSilent }) {
				e, outline := example{test, alone}, ""
				for _, f := range e.findingsOn(t, "") {
					blocks, inline := commandsIn(f)
					outline += fmt.Sprint(len(f.Fix), len(inline), shapeOf(strings.Join(blocks, "\n")))
				}
				if !visited[outline] {
					visited[outline] = true
					visit(t, e)
				}
			}
		})
	}
}

func builtInTemplates(t *testing.T, filter func(string) string) *prose.Library {
	t.Helper()
	library := prose.NewLibrary(filter)
	if err := doublestar.GlobWalk(rules.FS, "**/*.tmpl", func(name string, _ fs.DirEntry) error {
		source, _ := fs.ReadFile(rules.FS, name) // it was just listed
		return library.Define(name, string(source))
	}); err != nil {
		t.Fatal(err)
	}
	return library
}

// findingsOn are the example's findings on a distribution, or on its own for "".
func (e example) findingsOn(t *testing.T, distribution string) []diagnosis.Finding {
	t.Helper()
	scanner, err := e.pack.Scanner()
	if err != nil {
		t.Fatal(err)
	}
	cluster, err := e.cluster(scanner)
	if err != nil {
		t.Fatal(err)
	}
	if distribution != "" {
		cluster.Distribution = distribution
	}
	result, err := e.pack.Diagnose(cluster, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, failure := range result.Failures {
		t.Errorf("%s, on %q: %s", e.Name, distribution, failure.Reason)
	}
	return result.Findings
}

// commandsIn are a finding's blocks, and the commands in its sentences.
func commandsIn(f diagnosis.Finding) (blocks, inline []string) {
	for _, block := range slices.Concat(f.Fix, f.Verify) {
		if block.Kind == prose.Commands {
			blocks = append(blocks, block.Script)
		}
		for _, span := range block.Line {
			if span.Code {
				inline = append(inline, span.Text)
			}
		}
	}
	return blocks, inline
}

func unchanged(value string) string { return value }

var (
	// destructive matches a command that deletes or restarts something. Moving a manifest away restarts its pod.
	destructive = regexp.MustCompile(`(?m)(?:^|[|;&{] *|ectl )rm +[^-"]|\.held$|member remove \w|remove-member \w|(?:k3s|rke2) server --cluster-reset|ip link delete|forceRedeploymentReason|` +
		`(?:kubectl|oc) .*(?:(?:delete|rollout (?:restart|undo)) \S+[ /]\S|drain \S|replace --force)|rollout restart \S|helm .*(?:uninstall|rollback) \S|` +
		`(?:systemctl|docker|snap) (?:restart|stop) \S|crictl .*stop|^k0s stop|talosctl --nodes .*(?:restart|reboot)`)
	// stoppingCheck matches a check that ends its block, and says why.
	stoppingCheck = regexp.MustCompile(`\|\|\s+\{ echo .*; exit 1; \}`)
)

func TestCommandsOnEveryDistribution(t *testing.T) {
	eachExample(t, unchanged, func(t *testing.T, e example) {
		for _, distribution := range append([]string{""}, distro.Names()...) {
			for _, f := range e.findingsOn(t, distribution) {
				if all := f.Summary.String() + f.Fix.String() + f.Verify.String(); distribution == "" && strings.Contains(strings.ToLower(all), "no command is given") {
					t.Errorf("%s: the rule puts a value where it does not belong:\n%s", e.Name, all)
				}
				if problem := unsafeCommand(f); problem != "" {
					t.Fatalf("%s, on %q: %s", e.Name, distribution, problem)
				}
			}
		}
	})
}

func unsafeCommand(f diagnosis.Finding) string {
	blocks, inline := commandsIn(f)
	for _, script := range blocks {
		if _, err := syntax.NewParser().Parse(strings.NewReader(script), ""); err != nil {
			return fmt.Sprintf("%v:\n%s", err, script)
		}
	}
	for _, script := range slices.Concat(blocks, inline) {
		at := destructive.FindStringIndex(script)
		if at != nil && f.Confidence != diagnosis.Confirmed && !stoppingCheck.MatchString(script[:at[0]]) {
			return fmt.Sprintf("the finding is only %s, and no check comes before %q in:\n%s", f.Confidence, script[at[0]:at[1]], script)
		}
	}
	return ""
}

var option = regexp.MustCompile(`^(?:"")?"?'?-`)

// shapeOf is a script's syntax with no text but the dashes that make a word an option.
func shapeOf(script string) string {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return err.Error()
	}
	var shape strings.Builder
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case nil, *syntax.Lit, *syntax.SglQuoted, *syntax.DblQuoted:
		case *syntax.Word:
			fmt.Fprint(&shape, " option:", option.MatchString(script[node.Pos().Offset():]))
		default:
			fmt.Fprintf(&shape, " %T", node)
		}
		return true
	})
	return shape.String()
}

func TestNoValueChangesTheShapeOfACommand(t *testing.T) {
	pieces := []string{"a", "/a/b", "-", "--all", "-A", " ", "\n", "\t", "'", `"`, `\`, "`", "$(x)", "$x", ";", "&", "|", ">", "<<", "#", "*", "(", ")", "}", "…", "EOF"}
	random := rand.New(rand.NewPCG(1, 2))
	var (
		seen         []string
		target, with string
		tried        int
	)
	swap := func(value string) string {
		if seen = append(seen, value); value == target && target != "" {
			return with
		}
		return value
	}
	eachExample(t, swap, func(t *testing.T, e example) {
		distributions := append([]string{""}, distro.Names()...)
		for _, distribution := range []string{"", distributions[random.IntN(len(distributions))]} {
			scripts := func(old, replacement string) (all []string) {
				seen, target, with = nil, old, replacement
				for _, f := range e.findingsOn(t, distribution) {
					blocks, _ := commandsIn(f)
					all = append(all, blocks...)
				}
				return all
			}
			usual := scripts("", "")
			values := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(seen))), func(value string) bool {
				return value == "" || !strings.Contains(strings.Join(usual, "\n"), value)
			})
			random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
			for _, value := range values[:min(len(values), 2)] {
				// Another value may take another branch, so harmless ones give the shapes that are allowed.
				allowed := map[string]bool{}
				for _, script := range slices.Concat(usual, scripts(value, "plain"), scripts(value, "a/plain/path"), scripts(value, "/a/plain/path")) {
					allowed[shapeOf(script)] = true
				}
				mixed := ""
				for range 1 + random.IntN(4) {
					mixed += pieces[random.IntN(len(pieces))]
				}
				for _, hostile := range []string{"--all", mixed} {
					tried++
					for _, script := range scripts(value, hostile) {
						// A refused block may leave behind the lines that only set up kubectl.
						setUp := slices.ContainsFunc(usual, func(whole string) bool { return strings.HasPrefix(whole, script) && !strings.Contains(script, value) })
						if !allowed[shapeOf(script)] && !setUp {
							t.Fatalf("%s, on %q: %q in place of %q gives:\n%s", e.Name, distribution, hostile, value, script)
						}
					}
				}
			}
		}
	})
	if tried == 0 {
		t.Error("no value was tried")
	}
}

// releasedTemplates are the shared templates that users' packs may call.
const releasedTemplates = `
	add-name await-api backend-commands backend-state backup br-netfilter cannot-start-steps cert-table check-certs check-token
	collect collect-again collect-node copy-to-backups crictl etcd-copy etcd-data etcd-healthy etcd-members etcd-reclaim
	etcd-regain-quorum etcd-rejoin etcd-restore etcd-snapshot etcdctl find-memory flannel-network free-disk in-etcd-container
	kernel-defaults kubelet-credentials log-command log-is-quiet mend-manifest more-service-addresses move-services no-stuck-pods
	nodes-have-ranges nodes-ready one-cgroup-driver openssl-issue outage-account outage-state outage-steps pod-log pods-named
	pods-recover raise-conntrack range-name recreate-services refusal-account refusal-steps refusal-title registry-config reissue
	release-status releases-status reload remove-flag remove-gate removed-api-table repair-disk reregister-nodes resolves restart
	restart-pods scheduling-steps seen set-flag set-sysctls setting snapshot-age starts-normally swap-off target-is-clear trust-key
	try-pull unstick-release where widen-pod-range`

func TestReleasedTemplatesStay(t *testing.T) {
	library := builtInTemplates(t, unchanged)
	for name := range strings.FieldsSeq(releasedTemplates) {
		template, err := library.Parse(fmt.Sprintf("{{template %q .}}", name))
		if err == nil {
			err = template.Check(nil)
		}
		if err != nil {
			t.Error(err)
		}
	}
}
