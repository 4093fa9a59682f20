package analyzers

import (
	"slices"
	"strings"

	"inquest/analyzers/internal/address"
	"inquest/internal/facts"
)

var servicesPack = []Analyzer{
	analyzer("emptyServices", "The Services that are in use, or are plainly meant for a workload, and have no ready endpoint.", emptyServices, "services", "pods|endpoints"),
	analyzer("portMismatches", "The Service ports that send traffic to where their pods do not listen.", portMismatches, "services", "pods"),
	analyzer("deadAddresses", "The addresses in workloads' settings that no Service answers.", deadAddresses, "services", "pods"),
	analyzer("blockedCalls", "The calls between workloads that NetworkPolicies do not allow.", blockedCalls, "services", "pods"),
	analyzer("pendingBalancers", "The LoadBalancer Services that have no external address.", pendingBalancers, "services"),
	analyzer("brokenRoutes", "What Ingresses, webhooks, autoscalers, ExternalName Services and role bindings name, and is not there.", brokenRoutes, "services|workloads"),
}

// ServiceUse is a Service, and what depends on it.
type ServiceUse struct {
	// Service is the Service.
	Service facts.Service `json:"service"`
	// ID is NAMESPACE/Service/NAME.
	ID string `json:"id"`
	// Clients are the workloads and other objects that name it, as in "Deployment shop/web".
	Clients []string `json:"clients"`
	// FailingPods are NAMESPACE/NAME of the pods that log errors about it.
	FailingPods []string `json:"failingPods"`
	// ClientError is one of those errors.
	ClientError string `json:"clientError"`
	// DNS is set for the cluster's DNS Service.
	DNS bool `json:"dns"`

	// called is set when something in the cluster names it, and exposed when it is open to the outside.
	called, exposed bool
	// servesAPI is set when the apiserver calls it.
	servesAPI bool
	evidence  []facts.Evidence
}

// serviceClients has what names each Service, by the Service's NAMESPACE/NAME.
type serviceClients map[string][]serviceClient

type serviceClient struct {
	who string
	// owner is empty for a client that is no workload.
	owner string
	// apiserver is set for a webhook or an aggregated API.
	apiserver bool
}

func newServiceClients(v *facts.View) serviceClients {
	ix, clients := indexOf(v), serviceClients{}
	ix.eachCall(func(owner string, _ *facts.Pod, c call) {
		if c.service != nil {
			clients[c.service.Ref()] = append(clients[c.service.Ref()], serviceClient{who: nameOwner(owner).Who, owner: owner})
		}
	})
	for _, ingress := range v.Ingresses {
		for _, route := range ingress.Routes {
			ref := ingress.Namespace + "/" + route.Service
			clients[ref] = append(clients[ref], serviceClient{who: "Ingress " + ingress.Ref()})
		}
	}
	for _, webhook := range v.Webhooks {
		if webhook.FailurePolicy != "Ignore" {
			clients[webhook.Service] = append(clients[webhook.Service], serviceClient{webhook.Kind + " " + webhook.Configuration, "", true})
		}
	}
	for _, api := range v.APIServices {
		clients[api.Service] = append(clients[api.Service], serviceClient{"APIService " + api.Name, "", true})
	}
	return clients
}

// maxWitnesses bounds how many workloads' logs are searched for errors about one Service.
const maxWitnesses = 100

// useOf finds a Service's clients. A program may also have its address built in, so the logs of its neighbours are searched too.
func (ix *workloadIndex) useOf(service facts.Service) ServiceUse {
	use := ServiceUse{Service: service, ID: objectID("Service", service.Object), exposed: service.Type == "NodePort" || service.Type == "LoadBalancer"}
	use.DNS = service.Namespace == "kube-system" && dnsServiceName.MatchString(service.Name)
	var owners []string
	for _, client := range facts.Cached(ix.View, newServiceClients)[service.Ref()] {
		use.Clients, owners = append(use.Clients, client.who), append(owners, client.owner)
		use.servesAPI = use.servesAPI || client.apiserver
	}
	use.Clients, owners = distinct(use.Clients...), distinct(owners...)
	named := len(owners)
	owners = append(owners, filter(ix.loggersIn(service.Namespace), func(owner string) bool { return !slices.Contains(owners[:named], owner) })...)
	for i, owner := range owners[:min(len(owners), maxWitnesses)] {
		line, found := ix.connectionError(owner, func(message string) bool { return mentionsService(message, service, i < named) })
		if !found {
			continue
		}
		use.FailingPods = append(use.FailingPods, pluck(filter(ix.podsOf[owner], isLive), (*facts.Pod).Ref)...)
		if use.ClientError == "" {
			use.ClientError, use.evidence = line.message, line.evidence
		}
	}
	use.called = len(use.Clients) > 0 || use.ClientError != ""
	return use
}

// mentionsService looks for a Service's address in an error. Its name alone counts only for a known client, since it may be a common word.
func mentionsService(message string, service facts.Service, knownClient bool) bool {
	return knownClient && address.Mentioned(message, service.Name) ||
		slices.ContainsFunc(service.ClusterIPs, func(ip string) bool { return address.Mentioned(message, ip) }) ||
		slices.ContainsFunc(service.Ports, func(port int) bool {
			return address.Mentioned(message, address.Address{Host: service.Name, Port: port}.String())
		}) ||
		strings.Contains(message, service.Name+"."+service.Namespace+".svc")
}

func citeService(s facts.Service) []facts.Evidence {
	ports := pluck(s.FullPorts, func(p facts.ServicePort) string {
		return strings.TrimSuffix(address.Address{Host: p.Protocol, Port: p.Port}.String()+"->"+p.TargetPort, "->")
	})
	return s.Source.States("Service %s: selector=%s, ports=%s", s.Ref(), facts.SelectorOf(s.Selector), strings.Join(ports, ","))
}
