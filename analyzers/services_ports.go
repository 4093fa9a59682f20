package analyzers

import (
	"slices"
	"strconv"
	"strings"

	"inquest/analyzers/internal/address"
	"inquest/internal/facts"
)

// PortMismatch is a port of a Service whose traffic goes to where its pods do not listen.
type PortMismatch struct {
	Proof
	ServiceUse
	// Port is the Service's port.
	Port facts.ServicePort `json:"port"`
	// Fault is port, name (no container has a port of the target's name) or protocol.
	Fault string `json:"fault"`
	// Backend is the workload behind it.
	Backend OwnerName `json:"backend"`
	// Declared are the ports that its containers declare, as NUMBER/PROTOCOL.
	Declared []string `json:"declared"`
	// Stray is set when the Service also selects another workload, which does have the port.
	Stray bool `json:"stray"`
}

func portMismatches(v *facts.View) []PortMismatch {
	ix := indexOf(v)
	var mismatches []PortMismatch
	for _, service := range v.Services {
		if len(service.Selector) == 0 || service.Headless || service.Shown == facts.ShownManifest {
			continue
		}
		backends := oneForEachOwner(ix.selected(service.Namespace, facts.SelectorOf(service.Selector)))
		for _, port := range service.FullPorts {
			for _, pod := range backends {
				if m, found := ix.portMismatch(service, port, pod, backends); found {
					mismatches = append(mismatches, m)
				}
			}
		}
	}
	return mismatches
}

// oneForEachOwner keeps the first ready pod of each owner.
func oneForEachOwner(pods []*facts.Pod) []*facts.Pod {
	seen := map[string]bool{}
	return filter(pods, func(pod *facts.Pod) bool {
		first := pod.Ready && !seen[podOwner(*pod)]
		seen[podOwner(*pod)] = seen[podOwner(*pod)] || first
		return first
	})
}

func (ix *workloadIndex) portMismatch(service facts.Service, port facts.ServicePort, pod *facts.Pod, backends []*facts.Pod) (PortMismatch, bool) {
	spec := ix.specOf(pod)
	m := PortMismatch{Port: port, Fault: portFault(service, port, spec), Backend: nameOwner(ownerID(pod))}
	if m.Fault == "" {
		return m, false
	}
	m.Stray = slices.ContainsFunc(backends, func(other *facts.Pod) bool {
		return other != pod && targetOf(port, ix.specOf(other)).Protocol == port.Protocol
	})
	// A pod that lacks a named port is simply left out.
	if m.Stray && m.Fault == "name" {
		return m, false
	}
	m.ServiceUse, m.Declared = ix.useOf(service), pluck(declaredPorts(spec), func(p facts.Port) string { return strconv.Itoa(p.Port) + "/" + p.Protocol })
	m.Proof = Proof{slices.Concat(citeService(service), pod.Source.States("Pod %s: ports=%v", pod.Ref(), m.Declared), m.ServiceUse.evidence)}
	// Programs often listen on ports that they do not declare. So either a client must fail,
	// or the Service must lead nowhere at all, while the pod shows where it does listen, or the Service is too new to have been proven.
	leadsNowhere := m.DNS && port.Port == 53 || !slices.ContainsFunc(service.FullPorts, func(p facts.ServicePort) bool { return portFault(service, p, spec) == "" })
	inUse := m.called || m.exposed || m.DNS || ix.isMeantFor(service, m.Backend.Owner)
	failing := m.ClientError != "" && (leadsNowhere || address.Mentioned(m.ClientError, strconv.Itoa(port.Port)))
	telling := m.Fault == "name" || isProbed(spec) || m.called || ix.newerThan(service.CreatedAt, recentChange)
	return m, failing || leadsNowhere && inUse && telling && (m.Fault != "port" || !ix.mayServeUndeclared(service, port, pod))
}

// mayServeUndeclared is true of a port that the pod's configuration files name. So it is of a Service that has long sent
// to several ports which are not declared, since a mistake is in one.
func (ix *workloadIndex) mayServeUndeclared(service facts.Service, port facts.ServicePort, pod *facts.Pod) bool {
	for _, volume := range ix.specOf(pod).Volumes {
		for _, ref := range volume.References {
			for _, text := range ix.configData(pod.Namespace, ref) {
				if address.Mentioned(text, port.TargetPort) {
					return true
				}
			}
		}
	}
	return ix.olderThan(service.CreatedAt, recentChange) &&
		slices.ContainsFunc(service.FullPorts, func(other facts.ServicePort) bool { return other.TargetPort != port.TargetPort })
}

func declaredPorts(spec facts.PodSpec) []facts.Port {
	var ports []facts.Port
	for _, c := range spec.Containers {
		ports = append(ports, c.Ports...)
	}
	return ports
}

// targetOf is the declared port that a Service's port sends to. Its number is 0 when there is none.
func targetOf(port facts.ServicePort, spec facts.PodSpec) facts.Port {
	var target facts.Port
	for _, p := range declaredPorts(spec) {
		if (strconv.Itoa(p.Port) == port.TargetPort || p.Name == port.TargetPort && p.Name != "") && target.Protocol != port.Protocol {
			target = p
		}
	}
	return target
}

func portFault(service facts.Service, port facts.ServicePort, spec facts.PodSpec) string {
	_, named := strconv.Atoi(port.TargetPort)
	switch target := targetOf(port, spec); {
	case port.TargetPort == "" || len(spec.Containers) == 0:
	case target.Port != 0:
		// A program that serves both protocols often declares one.
		both := slices.ContainsFunc(service.FullPorts, func(p facts.ServicePort) bool {
			return p.TargetPort == port.TargetPort && p.Protocol == target.Protocol
		})
		if !both {
			return "protocol"
		}
	case mayListenOn(spec, port.TargetPort) || isProbedOn(spec, port.TargetPort):
	case named != nil:
		return "name"
	case len(declaredPorts(spec)) > 0:
		return "port"
	}
	return ""
}

func isProbedOn(spec facts.PodSpec, port string) bool {
	return slices.ContainsFunc(spec.Containers, func(c facts.ContainerSpec) bool {
		return slices.ContainsFunc(c.Probes, func(p facts.Probe) bool { return p.Port == port })
	})
}

// isProbed is true when a probe shows that the program listens on a port that it declares, and not on one kept for probes.
func isProbed(spec facts.PodSpec) bool {
	return slices.ContainsFunc(declaredPorts(spec), func(p facts.Port) bool {
		return !strings.Contains(p.Name, "health") && (isProbedOn(spec, strconv.Itoa(p.Port)) || p.Name != "" && isProbedOn(spec, p.Name))
	})
}
