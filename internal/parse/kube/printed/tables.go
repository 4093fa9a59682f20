package printed

import (
	"slices"
	"strings"
	"time"

	"inquest/internal/parse/transcript"
)

// tableForm is how kubectl prints one kind.
type tableForm struct {
	kind string
	// columns tell it from the forms that follow.
	columns []string
	// read says whether the row is one of this kind.
	read func(row) bool
}

var tableForms = []tableForm{
	{"Node", []string{"STATUS", "ROLES", "VERSION"}, nodeRow},
	{"Pod", []string{"READY", "STATUS", "RESTARTS"}, podRow},
	{"Service", []string{"TYPE", "CLUSTER-IP"}, serviceRow},
	// A table of EndpointSlices does not say which addresses are ready.
	{"", []string{"ADDRESSTYPE"}, nil},
	{"Endpoints", []string{"ENDPOINTS"}, endpointsRow},
	{"Event", []string{"LAST SEEN", "REASON", "OBJECT", "MESSAGE"}, eventRow},
	{"Event", []string{"LAST SEEN", "NAME", "KIND", "REASON", "MESSAGE"}, eventRow},
	{"DaemonSet", []string{"DESIRED", "READY", "UP-TO-DATE"}, daemonSetRow},
	{"Deployment", []string{"READY", "UP-TO-DATE"}, replicasRow},
	{"ReplicaSet", []string{"DESIRED", "CURRENT", "READY"}, replicasRow},
	{"Job", []string{"COMPLETIONS"}, jobRow},
	{"CronJob", []string{"SCHEDULE", "SUSPEND"}, cronJobRow},
	{"StatefulSet", []string{"READY", "CONTAINERS", "IMAGES"}, replicasRow},
	{"HorizontalPodAutoscaler", []string{"REFERENCE", "MAXPODS"}, autoscalerRow},
	{"PodDisruptionBudget", []string{"ALLOWED DISRUPTIONS"}, budgetRow},
	{"ResourceQuota", []string{"REQUEST", "LIMIT"}, quotaRow},
	{"NetworkPolicy", []string{"POD-SELECTOR"}, networkPolicyRow},
	{"Ingress", []string{"HOSTS", "ADDRESS", "PORTS"}, ingressRow},
	{"APIService", []string{"SERVICE", "AVAILABLE"}, apiServiceRow},
	{"PersistentVolume", []string{"RECLAIM POLICY", "CLAIM"}, volumeRow},
	{"PersistentVolumeClaim", []string{"STATUS", "VOLUME", "CAPACITY"}, claimRow},
	{"StorageClass", []string{"PROVISIONER"}, storageClassRow},
	{"CertificateSigningRequest", []string{"REQUESTOR", "CONDITION"}, csrRow},
	{"ServiceCIDR", []string{"CIDRS"}, serviceCIDRRow},
	{"RoleBinding", []string{"NAMESPACE", "ROLE", "USERS", "GROUPS"}, bindingRow},
	{"ClusterRoleBinding", []string{"ROLE", "USERS", "GROUPS"}, bindingRow},
	{"Machine", []string{"NODENAME", "PHASE"}, machineRow},
	{"Secret", []string{"TYPE", "DATA", "AGE"}, secretRow},
}

// plainForms have columns that other kinds have too, so a table must have no more than these.
var plainForms = []tableForm{
	{"StatefulSet", []string{"NAME", "READY", "AGE"}, replicasRow},
	{"Namespace", []string{"NAME", "STATUS", "AGE"}, namespaceRow},
	{"ConfigMap", []string{"NAME", "DATA", "AGE"}, nameRow},
	{"ServiceAccount", []string{"NAME", "SECRETS", "AGE"}, nameRow},
	{"ServiceAccount", []string{"NAME", "AGE"}, nameRow},
}

// InTables reports whether the table of a kind shows more than names.
func InTables(kind string) bool {
	return slices.ContainsFunc(slices.Concat(tableForms, plainForms), func(form tableForm) bool { return form.kind == kind })
}

// KindOfTable names the kind that a table lists, or is empty. The stated kind, if any, is what a command or a file's name says.
func KindOfTable(table transcript.Table, stated string) string { return formOf(table, stated).kind }

func formOf(table transcript.Table, stated string) tableForm {
	for _, form := range tableForms {
		if !table.Has(form.columns...) {
			continue
		}
		// Only a namespace tells these two apart.
		if form.kind == "ClusterRoleBinding" && stated == "RoleBinding" {
			form.kind = stated
		}
		return form
	}
	columns := slices.DeleteFunc(slices.Clone(table.Columns), func(c string) bool { return c == "NAMESPACE" || c == "LABELS" })
	for _, form := range plainForms {
		// A name and an age are all that most custom resources show, and many add READY.
		guessable := stated == "" && len(form.columns) > 2
		if slices.Equal(columns, form.columns) && (stated == form.kind || guessable) {
			return form
		}
	}
	return tableForm{}
}

// row is a table's row on its way to being an object.
type row struct {
	transcript.Row
	*Object
	now time.Time
}

// Table returns the objects in a table of the kind that KindOfTable names. Of any other kind it returns only the names.
// Ages count back from now.
func Table(table transcript.Table, kind string, now time.Time) []Object {
	read := nameRow
	if form := formOf(table, kind); form.kind == kind {
		read = form.read
	}
	var all []Object
	for _, cells := range table.Rows {
		name := cells.Get("NAME")
		name = strings.TrimSuffix(name[strings.LastIndex(name, "/")+1:], " (default)")
		r := row{cells, &Object{Kind: kind, Namespace: cells.Get("NAMESPACE"), Name: name, Brief: true}, now}
		r.setTime("metadata.creationTimestamp", transcript.Ago(now, r.Get("AGE")))
		if r.Has("LABELS") {
			r.set("metadata.labels", pairs(r.List("LABELS")))
		}
		if read(r) {
			r.set("printed.cells", cells.Cells())
			all = append(all, *r.Object)
		}
	}
	return all
}

// copy puts the cells of those columns that the table has at their paths.
func (r row) copy(paths map[string]string) {
	for column, path := range paths {
		if r.Has(column) {
			r.set(path, r.Get(column))
		}
	}
}

// count is copy for numbers.
func (r row) count(paths map[string]string) {
	for column, path := range paths {
		if r.Has(column) {
			r.set(path, r.Number(column))
		}
	}
}

func nameRow(row) bool { return true }

func secretRow(r row) bool {
	r.set("type", r.Get("TYPE"))
	return true
}

func namespaceRow(r row) bool {
	r.set("status.phase", r.Get("STATUS"))
	return r.Get("STATUS") == "Active" || r.Get("STATUS") == "Terminating"
}

func apiServiceRow(r row) bool {
	status, reason, _ := strings.Cut(r.Get("AVAILABLE"), " ")
	r.set("status.conditions", []fields{{"type": "Available", "status": status, "reason": strings.Trim(reason, "()")}})
	if namespace, name, served := strings.Cut(r.Get("SERVICE"), "/"); served {
		r.set("spec.service", fields{"namespace": namespace, "name": name})
	}
	return true
}

func csrRow(r row) bool {
	r.copy(map[string]string{"SIGNERNAME": "spec.signerName", "REQUESTOR": "spec.username"})
	r.set("status.conditions", each(r.List("CONDITION"), func(step string) fields { return fields{"type": step, "status": "True"} }))
	return true
}

func bindingRow(r row) bool {
	r.set("roleRef", reference(r.Get("ROLE")))
	r.set("subjects", slices.Concat(
		each(r.List("USERS"), func(name string) fields { return fields{"kind": "User", "name": name} }),
		each(r.List("GROUPS"), func(name string) fields { return fields{"kind": "Group", "name": name} }),
		each(r.List("SERVICEACCOUNTS"), func(account string) fields {
			namespace, name, _ := strings.Cut(account, "/")
			return fields{"kind": "ServiceAccount", "namespace": namespace, "name": name}
		}),
	))
	return true
}
