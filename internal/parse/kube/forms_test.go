package kube

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"inquest/internal/facts"
)

// shop reads one form of a recorded namespace.
func shop(t *testing.T, name string) []*Item {
	text := testdata(t, "recorded/shop/"+name)
	if strings.HasSuffix(name, ".txt") {
		return readShown(text)
	}
	return readList(text, "").Items
}

// unshown ignores fields, as TYPE.FIELD, that a form does not show.
func unshown(names string) cmp.Option {
	all := strings.Fields(names + " Object.Shown Object.CreatedAt Cluster.Objects Cluster.Events")
	return cmp.FilterPath(func(path cmp.Path) bool {
		field, ok := path.Last().(cmp.StructField)
		return ok && slices.Contains(all, path.Index(-2).Type().Name()+"."+field.Name())
	}, cmp.Ignore())
}

const (
	// declaredOnly is what a manifest adds to a description.
	declaredOnly = ` PodSpec.Whole PodSpec.NodeAffinity PodSpec.PodAffinity PodSpec.PullSecrets ContainerSpec.Security
		Workload.ServiceName VolumeClaim.Request VolumeClaim.AccessModes `
	neverDescribed = ` PodSpec.Scheduler PodSpec.RestartPolicy PodSpec.DNSPolicy ContainerSpec.PullPolicy Pod.ReadySince
		Condition.Since Condition.Reason Condition.Message Workload.Generation Workload.ObservedGeneration Workload.Conditions
		Workload.MaxUnavailable Workload.MaxSurge Workload.Strategy VolumeClaim.VolumeMode Namespace.Finalizers
		Workload.Updated Workload.Available Node.Requested Node.Pods Cluster.Roles Cluster.RoleBindings `
)

// sorted is for the lists that kubectl sorts.
var sorted = cmp.Options{
	cmpopts.SortSlices(func(a, b facts.VolumeMount) bool { return a.Path < b.Path }),
	cmpopts.SortSlices(func(a, b facts.Toleration) bool { return a.Key < b.Key }),
}

func TestDescriptionsGiveTheFactsOfWholeObjects(t *testing.T) {
	whole, described := assembled(shop(t, "whole.json")), assembled(shop(t, "describe.txt"))
	expect(t, described, whole, unshown(declaredOnly+neverDescribed), sorted)
	expect(t, described.Nodes[0].Requested, map[string]string{"cpu": "100m", "memory": "64Mi", "ephemeral-storage": "0"})
	expect(t, described.Nodes[0].Pods, []string{whole.Pods[1].Ref()})
	expect(t, described.Autoscalers[0].Conditions, whole.Autoscalers[0].Conditions, unshown("Condition.Since"))

	older := assembled(shop(t, "describe-1.25.txt"))
	expect(t, older, described, unshown("Port.Name PodSpec.NodeSelector PodSpec.Tolerations Service.InternalTrafficPolicy Workload.Paused "+
		"Cluster.Namespaces Cluster.Autoscalers TrafficPort.EndPort Object.Namespace"))
}

func TestWholeObjectsGiveWholeSpecs(t *testing.T) {
	c := assembled(shop(t, "whole.json"))
	for field, list := range reflect.ValueOf(c).Elem().Fields() {
		if slices.ContainsFunc(kinds, func(k kind) bool { return k.list == field.Tag.Get("json") }) && list.Len() == 0 &&
			!strings.Contains("ServiceCIDRs Leases CSRs APIServices Webhooks Machines HelmReleases HelmCharts", field.Name) {
			t.Errorf("%s is empty", field.Name)
		}
	}
	spec := c.Pods[1].Spec
	web := facts.SelectorOf(map[string]string{"app": "web"})
	expect(t, spec.NodeAffinity, []facts.NodeTerm{{Labels: facts.Selector{{Key: "zone", Operator: "In", Values: []string{"a", "b"}}}}})
	expect(t, spec.PodAffinity, []facts.PodTerm{{Anti: true, Selector: web, TopologyKey: "zone"}})
	expect(t, spec.Spread, []facts.SpreadConstraint{{TopologyKey: "zone", MaxSkew: 1, Required: true, Selector: web}})
	expect(t, spec.Volumes[5].References, []facts.KeyReference{{Kind: "ConfigMap", Name: "settings"}, {Kind: "Secret", Name: "db", Optional: true}})
	expect(t, len(spec.Volumes), 6)
	server := spec.Containers[1]
	expect(t, server.Probes[1], facts.Probe{Kind: "liveness", Action: "https", Port: "http", Path: "/healthz", Delay: 5, Timeout: 1, Period: 10, Failures: 3})
	expect(t, server.Env[:3], []facts.EnvVar{
		{Name: "DB_ADDR", Value: "db:5432"}, {Name: "MODE", From: facts.KeyReference{Kind: "ConfigMap", Name: "settings", Key: "mode"}},
		{Name: "DB_PASSWORD", From: facts.KeyReference{Kind: "Secret", Name: "db", Key: "password"}},
	})
	expect(t, server.Security, facts.SecurityContext{User: "1000", FSGroup: "2000", ReadOnlyRoot: true, Drop: []string{"ALL"}})
	expect(t, c.Secrets[0].Keys, []string{"password", "user"})
	expect(t, c.Ingresses[0].Routes[1], facts.IngressRoute{Host: "shop.example", Path: "/api", Service: "api", Port: "8080"})
	expect(t, c.NetworkPolicies[0].Ingress[0].Peers, []facts.TrafficPeer{{Pods: web}, {Pods: facts.SelectorOf(map[string]string{"app": "backup"}), OtherNamespaces: true}})
}

func TestTablesGiveTheFactsOfWholeObjects(t *testing.T) {
	whole, tables := assembled(shop(t, "whole.json")), assembled(shop(t, "tables.txt"))
	expect(t, tables, whole, unshown(neverDescribed+`Cluster.Namespaces Cluster.LimitRanges Pod.Brief Pod.Spec Pod.Containers Pod.Labels Pod.Owners
		Pod.Claims Pod.Conditions Workload.Template Workload.Labels Workload.Revision Workload.Partition Workload.ServiceName Workload.ClaimTemplates
		Workload.Selector Workload.Current CronJob.Template CronJob.ConcurrencyPolicy Autoscaler.Conditions
		Node.Brief Node.Labels Node.PodCIDRs Node.Taints Node.FullTaints Node.Capacity Node.Allocatable Node.MaxPods
		DisruptionBudget.Selector DisruptionBudget.Healthy DisruptionBudget.Required DisruptionBudget.Expected
		ServiceAccount.PullSecrets KeySet.Keys KeySet.KeysKnown Ingress.Routes Ingress.TLSSecrets NetworkPolicy.Types NetworkPolicy.Ingress NetworkPolicy.Egress
		Service.Labels Service.ExternalTrafficPolicy Service.InternalTrafficPolicy ServicePort.Name ServicePort.TargetPort Port.Name Port.Protocol Backend.Pod Backend.Node
		VolumeClaim.Request VolumeClaim.AccessModes VolumeClaim.Finalizers PersistentVolume.Labels PersistentVolume.NodeAffinity
		PersistentVolume.Type PersistentVolume.Path PersistentVolume.Finalizers`))
	expect(t, tables.RoleBindings, whole.RoleBindings, unshown(""))
	expect(t, tables.ConfigMaps[0].KeysKnown, false)
}

func TestEventsAreTheSameInEveryForm(t *testing.T) {
	said := func(forms ...[]*Item) []string {
		return each(assembled(forms...).Events, func(e facts.Event) string {
			return strings.Join([]string{e.Namespace, e.Type, e.Kind, e.Target, e.Reason, e.Message}, " ")
		})
	}
	want := said(shop(t, "whole.json"))
	expect(t, said(shop(t, "describe.txt")), want)
	expect(t, said(shop(t, "tables.txt"), shop(t, "whole.json")), want)
}

func TestAnOldTableOfEvents(t *testing.T) {
	events := assembled(readShown(`LAST SEEN   FIRST SEEN   COUNT     NAME                         KIND      SUBOBJECT   TYPE      REASON        SOURCE        MESSAGE
2m          9m           4         web-2.a.1550f45577000100     Pod                   Warning   FailedMount   kubelet, w1   Unable to mount volumes
`)).Events
	expect(t, each(events, func(e facts.Event) []any { return []any{e.Kind, e.Target, e.Reason, e.Node, e.Count} }), [][]any{{"Pod", "web-2.a", "FailedMount", "w1", 4}})
}

func TestAManifestCompletesADescription(t *testing.T) {
	// The live Deployment has lost a probe and changed its image since the manifest was written.
	text := strings.NewReplacer("web:1.2", "web:1.3", "    Readiness:", "    Gone:").Replace(testdata(t, "recorded/shop/describe.txt"))
	items := readShown(text)
	for i, item := range items {
		for _, manifest := range shop(t, "manifests.yaml") {
			if manifest.Kind == item.Kind && manifest.Name == item.Name {
				items[i] = item.Completed([]*Item{manifest})
			}
		}
	}
	got, whole := assembled(items), assembled(shop(t, "whole.json"))
	at := slices.IndexFunc(whole.Workloads, func(w facts.Workload) bool { return w.Kind == "Deployment" })
	want := whole.Workloads[at].Template.Spec
	want.Containers = slices.Clone(want.Containers)
	want.Containers[1].Image, want.Containers[1].Probes = "registry.example/web:1.3", want.Containers[1].Probes[:2]
	expect(t, got.Workloads[at].Template.Spec, want, unshown(neverDescribed), sorted)
	expect(t, got.Workloads[at].Shown, facts.ShownDescription)
	expect(t, got.VolumeClaims[0], whole.VolumeClaims[0], unshown(""))
}

func TestTheStoreHoldsAnyKind(t *testing.T) {
	certificates := facts.GroupKind{Group: "cert-manager.io", Kind: "Certificate"}
	var objects []fields
	for _, form := range []string{"whole.json", "describe.txt"} {
		object := assembled(shop(t, form)).Objects.Get(certificates, "shop", "web")
		expect(t, []any{object.Partial, object.Conditions[0].Reason, len(object.Conditions)}, []any{form != "whole.json", "DoesNotExist", 2})
		raw, _ := object.JSON()
		objects = append(objects, Item{}.withJSON(raw).fields())
	}
	expect(t, objects[1], objects[0], cmpopts.IgnoreMapEntries(func(name string, _ any) bool { return name == "labels" || name == "annotations" }))
}

func TestTheStoreKeepsNoSecretValue(t *testing.T) {
	c := assembled(readList(`kind: Secret
metadata:
  name: db
  annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2, copy: hunter2}
  managedFields: [{manager: hunter2}]
data: {a: hunter2}
stringData: {b: hunter2}`, "").Items)
	raw, _ := c.Objects.Of(facts.GroupKind{Kind: "Secret"})[0].JSON()
	expect(t, string(raw), `{"kind":"Secret","metadata":{"name":"db","annotations":{}},"data":{"a":"","b":""}}`)
}

func TestReplicasShareTheirSpec(t *testing.T) {
	pod := func(name string) string {
		return `{"kind":"Pod","metadata":{"name":"` + name + `"},"status":{"phase":"Running"},"spec":{"nodeName":"` + name +
			`","containers":[{"name":"app","volumeMounts":[{"name":"kube-api-access-` + name + `"}]}]}}`
	}
	if c := assembled(readList(pod("aaaaa")+pod("bbbbb"), "").Items); &c.Pods[0].Spec.Containers[0] != &c.Pods[1].Spec.Containers[0] {
		t.Error("two replicas hold two copies of their containers")
	}
}

func TestWhatACommandListsWhole(t *testing.T) {
	const table = "\nNAME   READY   STATUS    RESTARTS   AGE\nweb    1/1     Running   0          5m\n"
	inShop := Listed{"Pod": {"shop": true}}
	for text, want := range map[string]Listed{
		"$ kubectl get pods -n shop" + table:                                inShop,
		"$ sudo k3s kubectl --namespace=shop get po -owide" + table:         inShop,
		"$ kubectl -n shop get pods\nNo resources found in shop namespace.": inShop,
		"$ kubectl -n shop get pods" + table + "$ date\nToday\n":            inShop,
		"$ kubectl get pods" + table:                                        nil,
		"$ kubectl -n $NS get pods" + table:                                 nil,
		"$ kubectl -n shop get pods web" + table:                            nil,
		"$ kubectl -n shop get pods -l app=web" + table:                     nil,
		"$ kubectl -n shop get pods | head -2" + table:                      nil,
		"$ kubectl -n shop get pods" + table + "...\n":                      nil,
		"$ kubectl -n shop get pods\nError from server (Forbidden): no":     nil,
		"$ kubectl -n shop get pods\n":                                      nil,
		"$ kubectl get pods -A" + table:                                     nil,
		table:                                                               nil,
	} {
		if got := ReadShown(strings.Split(text, "\n"), Known{}).Listed; !cmp.Equal(got, want, cmpopts.EquateEmpty()) {
			t.Errorf("%q lists %v, want %v", text, got, want)
		}
	}
}
