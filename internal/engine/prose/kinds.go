package prose

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"inquest/internal/facts"
)

// kind is a kind of name.
type kind struct {
	name  string
	valid *regexp.Regexp
}

const (
	dnsLabel     = `[a-z0-9](?:[a-z0-9-]*[a-z0-9])?`
	resourceName = `[A-Za-z][A-Za-z0-9.-]*`
	objectName   = dnsLabel + `(?:\.` + dnsLabel + `)*`
)

var (
	program   = kind{"program", regexp.MustCompile(`^[\w./+-]+$`)}
	namespace = kind{"namespace", regexp.MustCompile(`^(?:--namespace=)?(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?|` + facts.UnknownNamespace + `)$`)}
	resource  = kind{"object", regexp.MustCompile(`^` + resourceName + `(?:/` + objectName + `)?$`)}
	object    = kind{"object", regexp.MustCompile(`^(?:` + resourceName + `/)?` + objectName + `$`)}
	// Roles, their bindings and certificate requests may have such names as system:node:Worker_1.
	looseObject = kind{"object", regexp.MustCompile(`^(?:` + resourceName + `/)?\w[\w.:@-]*$`)}
	unit        = kind{"unit", regexp.MustCompile(`^\w[\w:.@\\-]*$`)}
	// removable is not the root, nor a folder at the top such as /etc.
	removable = kind{"path", regexp.MustCompile(`^(?:[^/.~]|\.[^/.]|[./]*/[^/.][^/]*/[./]*[^/.])`)}

	looselyNamed = regexp.MustCompile(`(?i)^(?:(?:cluster)?role|csr|certificate)`)
	// kubectlSwitches take no argument. Any other option is taken to have one.
	kubectlSwitches = regexp.MustCompile(`^(?:-[Aitw]+|--(?:overwrite|force|previous|all(?:-\w+)?|ignore-[\w-]+|show-\w+|no-headers|local|wait|now|delete-[\w-]+))$`)
)

// argumentKinds gives the kinds of a command's arguments, by their index, where they are known.
func argumentKinds(args []string) map[int]kind {
	kinds := map[int]kind{}
	tool := path.Base(args[0])
	var operands []int
	for i := 1; i < len(args) && args[i] != "--"; i++ {
		switch arg := args[i]; {
		case !strings.HasPrefix(arg, "-"):
			operands = append(operands, i)
		case tool != "kubectl" && tool != "oc" && tool != "helm":
		case strings.HasPrefix(arg, "--namespace="):
			kinds[i] = namespace
		case arg == "-n" || arg == "--namespace":
			i++
			kinds[i] = namespace
		case !strings.Contains(arg, "=") && !kubectlSwitches.MatchString(arg):
			i++
		}
	}
	for n, i := range operands {
		switch tool {
		case "systemctl":
			kinds[i] = unit
		case "rm":
			kinds[i] = removable
		case "kubectl", "oc":
			if k, known := kubectlOperand(args, operands, n); known {
				kinds[i] = k
			}
		}
	}
	return kinds
}

// kubectlOperand is the kind of the nth argument that is no option. The first is the verb.
func kubectlOperand(args []string, operands []int, n int) (kind, bool) {
	verb, first := args[operands[0]], 1
	switch verb {
	case "rollout", "set", "certificate":
		first = 2
	case "get", "describe", "delete", "edit", "patch", "label", "annotate", "scale", "wait", "taint", "top":
	case "logs", "exec", "debug", "cordon", "uncordon", "drain":
		return object, true
	default:
		return kind{}, false
	}
	assigns := slices.Contains([]string{"set", "label", "annotate", "taint"}, verb)
	switch {
	case n < first, n > first && assigns && (strings.ContainsAny(args[operands[n]], "=:") || strings.HasSuffix(args[operands[n]], "-")):
		return kind{}, false
	case verb == "certificate" || looselyNamed.MatchString(args[operands[first]]):
		return looseObject, true
	case n == first:
		return resource, true
	}
	return object, true
}
