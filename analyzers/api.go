package analyzers

var apiPack = []Analyzer{
	analyzer("controlPlaneOutages", "Each control-plane component that should run on a node and is stopped or in a crash loop.", controlPlaneOutages, "hosts.processes|containers|pods"),
	analyzer("missingManifests", "Each control-plane component whose manifest is gone from a kubeadm node.", missingManifests, "hosts.manifests"),
	analyzer("readyAPIServers", "The apiservers that told the collector, or their kubelet, that they are ready.", readyAPIServers),
	analyzer("failedAPIProbes", "Each apiserver address that gave the collector no answer, or said that it is not ready.", failedAPIProbes, "apiProbes"),
	analyzer("staticProbeFaults", "Each control-plane pod with a probe that a working component cannot pass.", staticProbeFaults, "pods", "events"),
	analyzer("takenPorts", "Each port that a failing control-plane component needs and another program holds.", takenPorts, "hosts.listeners", "flags"),
	analyzer("staleLeaderLeases", "The leader leases of the controller-manager and the scheduler that nobody renews.", staleLeaderLeases, "leases"),
	analyzer("unavailableAPIServices", "Each aggregated API that is not available, with the state of its backend.", unavailableAPIServices, "apiServices"),
	analyzer("webhookBackends", "Each admission webhook that is served from inside the cluster, with the state of its backend.", webhookBackends, "webhooks"),
}
