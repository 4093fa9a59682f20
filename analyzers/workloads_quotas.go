package analyzers

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	json "github.com/go-json-experiment/json/v1"

	"inquest/internal/facts"
)

// QuotaBlock is a ResourceQuota that keeps something from being created.
type QuotaBlock struct {
	Proof
	// Namespace is the quota's namespace.
	Namespace string `json:"namespace"`
	// Name is the quota's name.
	Name string `json:"name"`
	// Resource is the limit that is reached, such as requests.cpu.
	Resource string `json:"resource"`
	// Requested is how much more is asked for, if known.
	Requested string `json:"requested"`
	// Used is how much is in use.
	Used string `json:"used"`
	// Hard is the limit.
	Hard string `json:"hard"`
	// Blocked names the workload that gets no pods, or the object that is missing.
	Blocked OwnerName `json:"blocked"`
	// Refused is set when the API's refusal is in the inputs. Otherwise the object is absent while the quota has no room for it.
	Refused bool `json:"refused"`
}

var quotaRefusal = regexp.MustCompile(`exceeded quota: ([\w.-]+), requested: ([^=]+)=([^,\s]+)\S* used: [^=]+=([^,\s]+)\S* limited: [^=]+=([^,\s]+)`)

// quotaResources are the limits that each kind counts against.
var quotaResources = map[string][]string{
	"Service":               {"services", "count/services"},
	"PersistentVolumeClaim": {"persistentvolumeclaims", "count/persistentvolumeclaims", "requests.storage"},
	"ConfigMap":             {"configmaps", "count/configmaps"},
	"Secret":                {"secrets", "count/secrets"},
	"ServiceAccount":        {"count/serviceaccounts"},
	"Deployment":            {"count/deployments.apps"},
	"StatefulSet":           {"count/statefulsets.apps"},
}

func quotaBlocks(v *facts.View) []QuotaBlock {
	ix := indexOf(v)
	var blocks []QuotaBlock
	for _, short := range shortWorkloads(v) {
		if m := quotaRefusal.FindStringSubmatch(short.Refusal); m != nil {
			blocks = append(blocks, QuotaBlock{short.Proof, short.Namespace, m[1], m[2], m[3], m[4], m[5], short.OwnerName, true})
		} else if short.Refusal == "" && len(short.Pods) == 0 {
			blocks = append(blocks, ix.fullQuotas(short.Proof, short.OwnerName, podDemands(short.workload.Template.Spec))...)
		}
	}
	if len(v.Quotas) == 0 {
		return blocks
	}
	for _, wanted := range ix.absentObjects() {
		demands := map[string]string{}
		for _, resource := range quotaResources[wanted.kind] {
			demands[resource] = "1"
		}
		if wanted.kind == "PersistentVolumeClaim" {
			demands["requests.storage"] = ix.declaredStorage(wanted.Object)
		}
		blocks = append(blocks, ix.fullQuotas(wanted.Proof, nameOwner(objectID(wanted.kind, wanted.Object)), demands)...)
	}
	return blocks
}

// podDemands is what one more pod counts against a quota. It leaves out all but the first container, which is enough to prove that there is no room.
func podDemands(spec facts.PodSpec) map[string]string {
	demands := map[string]string{"pods": "1", "count/pods": "1"}
	for _, c := range spec.Containers[:min(1, len(spec.Containers))] {
		for resource, amount := range c.Requests {
			demands[resource], demands["requests."+resource] = amount, amount
		}
		for resource, amount := range c.Limits {
			demands["limits."+resource] = amount
		}
	}
	return demands
}

// fullQuotas returns the first limit in the namespace that has no room for the demands. An empty amount is an unknown one.
func (ix *workloadIndex) fullQuotas(why Proof, blocked OwnerName, demands map[string]string) []QuotaBlock {
	from, _ := slices.BinarySearchFunc(ix.Quotas, blocked.Namespace, func(q facts.Quota, namespace string) int { return cmp.Compare(q.Namespace, namespace) })
	for _, quota := range ix.Quotas[from:] {
		if quota.Namespace != blocked.Namespace {
			break
		}
		for _, resource := range sortedKeys(demands) {
			hard, limited := facts.ParseQuantity(quota.Hard[resource])
			used, counted := facts.ParseQuantity(quota.Used[resource])
			asked, _ := facts.ParseQuantity(demands[resource])
			if limited && counted && len(quota.Scopes) == 0 && (used >= hard || used+asked > hard) {
				block := QuotaBlock{why, quota.Namespace, quota.Name, resource, demands[resource], quota.Used[resource], quota.Hard[resource], blocked, false}
				block.add(quota.Source.States("ResourceQuota %s: %s used=%s, hard=%s", quota.Ref(), resource, block.Used, block.Hard))
				return []QuotaBlock{block}
			}
		}
	}
	return nil
}

// absentObject is an object that something needs or declares, and that the API does not have.
type absentObject struct {
	Proof
	facts.Object
	kind string
}

func (ix *workloadIndex) absentObjects() []absentObject {
	var absent []absentObject
	for _, m := range ix.Unapplied {
		absent = append(absent, absentObject{Proof{m.Source.States("manifest of %s %s", m.Kind, m.Ref())}, m.Object, path.Base(m.Kind)})
	}
	for _, m := range missingReferences(ix.View) {
		if m.Target.Key == "" {
			absent = append(absent, absentObject{m.Proof, facts.Object{Namespace: m.Namespace, Name: m.Target.Name}, m.Target.Kind})
		}
	}
	for _, a := range deadAddresses(ix.View) {
		if namespace, name, _ := strings.Cut(a.Service, "/"); a.Fault == "no-service" && a.Felt && a.Nearest == "" {
			absent = append(absent, absentObject{a.Proof, facts.Object{Namespace: namespace, Name: name}, "Service"})
		}
	}
	return absent
}

// declaredStorage is the size that a manifest gives a claim, or "".
func (ix *workloadIndex) declaredStorage(claim facts.Object) string {
	var declared struct {
		Spec struct {
			Resources struct{ Requests struct{ Storage string } }
		}
	}
	decodeObject(ix.Objects.Get(groupKind("PersistentVolumeClaim"), claim.Namespace, claim.Name), &declared)
	return declared.Spec.Resources.Requests.Storage
}

// decodeObject fills in what it can. An object that is absent, or has another shape, leaves the fields empty, which proves nothing.
func decodeObject(o *facts.APIObject, into any) {
	if o == nil || o.JSON == nil {
		return
	}
	if content, err := o.JSON(); err == nil {
		_ = json.Unmarshal(content, into)
	}
}
