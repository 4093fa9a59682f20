id: node/runtime-unreachable
severity: warning
confidence: possible
doc: The kubelet logs that nothing answers on the container runtime's socket.
log:
  match:
    - 'dial unix (?P<socket>\S*(?:containerd|dockershim|cri-dockerd|/crio/crio)\.sock): connect: (?:no such file|connection refused)'
    - '[Cc]annot connect to the Docker daemon at unix://(?P<socket>\S+\.sock)'
    - 'container runtime is down'
    - 'container runtime not ready: RuntimeReady=false'
  from: [kubelet]
  quiet: 2m
let:
  recovered: it.timed && it.node in readySince && readySince[it.node] > it.last - duration("10s")
  running: components.filter(c, c.node == it.node && c.name in ["containerd", "crio"] && c.state == "running").map(c, c.name)
  endpoint: it.process.flags.get("container-runtime-endpoint")
# A restart of the runtime gives a few of these, and cAdvisor tries every runtime's socket when the kubelet starts.
when: >-
  !it.message.contains("container factory") &&
  (it.pasted || it.origin == "status" || it.count >= 3 && it.span > duration("1m") || it.message.matches("failed to (run Kubelet|create kubelet)"))
pastWhen: recovered
causes: [node-not-ready]
explains: [{rule: node/service-down, same: [node]}]
explainedBy: [{rule: node/cri-plugin-failed, same: [node]}]
subject: runtime socket
title: 'The kubelet{{on .nodes}} cannot reach its container runtime{{with pluck .items "match.socket"}} at `{{.}}`{{end}}'
summary: >-
  {{if and .running .endpoint}}{{.running}} is running there. So it hangs, or its socket was removed, or the kubelet's `containerRuntimeEndpoint`, `{{.endpoint}}`, is not its socket.
  {{- else}}Either the runtime is stopped or hung, or the kubelet's `--container-runtime-endpoint` names a socket that it does not use.{{end}}
  Until it answers, the node starts no containers.
fix: |
  1. {{template "where" .nodes}} check which runtime is running, and where it listens:
     ```
     {{template "runtime-status" .cluster.kubelet}}
     ss -xl | grep -E 'containerd|crio|docker' || echo 'No runtime listens.'
     ```
  1. Start the runtime, or correct the kubelet's endpoint. Then restart the kubelet.
  1. {{template "collect-node" .nodes}}
verify: '{{template "nodes-ready" .nodes}}'
references:
  - title: 'Kubernetes: Container Runtimes'
    url: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
tests:
  - name: a pasted line
    expect: diagnosis
    says: [/run/containerd/containerd.sock]
    logs: [{text: &refused 'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial unix /run/containerd/containerd.sock: connect: connection refused"'}]
  - name: a restart of the runtime
    expect: silent
    logs: [{node: w1, component: kubelet, at: [now-62s, now-61s, now-60s], text: *refused}]
  - name: cAdvisor looks for CRI-O
    expect: silent
    logs: [{text: 'Registration of the crio container factory failed: dial unix /var/run/crio/crio.sock: connect: no such file or directory'}]
