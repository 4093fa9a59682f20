id: node/runtime-endpoint-wrong
severity: critical
doc: Nothing listens at the kubelet's runtime endpoint, and the runtime that has the node's containers listens elsewhere.
each: hostFaults.filter(f, f.kind == "runtime-endpoint")
causes: {component-down: '"kubelet"'}
explains: [{rule: node/runtime-unreachable, same: [node]}]
subject: containerRuntimeEndpoint
title: 'The kubelet{{on .nodes}} has the wrong `containerRuntimeEndpoint`: nothing listens at `{{.found}}`'
summary: >-
  The runtime that has the node's containers answers on the socket `{{.wanted}}`. Until the kubelet uses that one, the node is NotReady and starts no containers.
  If you meant to move the node to another runtime, start that runtime instead.
fix: |
  1. {{template "where" .nodes}} {{template "set-kubelet-config" dict "kubelet" .kubelet "field" "containerRuntimeEndpoint" "flag" "container-runtime-endpoint" "value" (join .wanted "")}}
verify: '{{template "nodes-ready" .nodes}}'
references:
  - title: 'Kubernetes: Container Runtimes'
    url: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
tests:
  - name: the endpoint of a runtime that is not installed
    expect: diagnosis
    says: ['unix:///run/cri-dockerd.sock', 'unix:///run/containerd/containerd.sock', 'containerd.sock >> /var/lib/kubelet/config.yaml']
    explains: [node/service-down]
    facts:
      hosts: [{node: w1, read: [processes], runtimeSockets: [{path: /run/cri-dockerd.sock, result: missing}, {path: /run/containerd/containerd.sock, result: answers, containers: 7}]}]
      launches: &kubelet
        - {node: w1, component: kubelet, kind: unit, unit: kubelet, args: [--config=/var/lib/kubelet/config.yaml]}
        - {node: w1, component: kubelet, kind: config, file: /var/lib/kubelet/config.yaml, args: ["--container-runtime-endpoint=unix:///run/cri-dockerd.sock"]}
  - name: its runtime is stopped, beside another that was never used
    expect: silent
    facts:
      hosts: [{node: w1, read: [processes], runtimeSockets: [{path: /run/cri-dockerd.sock, result: missing}, {path: /run/containerd/containerd.sock, result: answers}]}]
      launches: *kubelet
  - name: its runtime is stopped, beside the one that the node was moved from
    expect: silent
    facts:
      hosts: [{node: w1, read: [processes], runtimeSockets: [{path: /run/crio/crio.sock, result: missing}, {path: /run/containerd/containerd.sock, result: answers, containers: 7}]}]
      launches:
        - {node: w1, component: kubelet, kind: unit, unit: kubelet, args: ["--container-runtime-endpoint=unix:///run/crio/crio.sock"]}
        - {node: w1, component: crio, kind: unit, unit: crio}
