id: api/probe-cannot-pass
severity: critical
confidence: likely
doc: A probe of a control-plane pod has the wrong address, protocol or path, or is asked for credentials.
each: staticProbeFaults
let:
  disabled: it.process.flags.get("anonymous-auth") == "false"
  listens: >-
    it.process.name == "etcd" ? it.process.flags.get("listen-metrics-urls") : it.process.flags.get("secure-port")
evidence: [it.process]
about: {pod: it.pod}
causes:
  component-down: it.node + "/" + it.process.name
  api-down: it.process.name == "kube-apiserver"
  pod-api-down: it.process.name == "kube-apiserver"
subject: '{{.process.name}} {{.probe.kind}} probe'
title: >-
  The {{.probe.kind}} probe of {{.process.name}}{{on .nodes}}
  {{if eq .fault "anonymous"}}fails with 401 Unauthorized, because {{if .disabled}}it has `--anonymous-auth=false`{{else}}it refuses anonymous requests{{end}}
  {{- else if eq .fault "address"}}checks {{.address}}, where it does not listen
  {{- else if eq .fault "protocol"}}uses the wrong protocol: its port does not speak {{.probe.action}}
  {{- else}}asks for `{{.probe.path}}`, which it does not serve{{end}}
summary: >-
  {{if eq .fault "anonymous"}}The kubelet's probes carry no credentials.{{end}}
  {{if and (eq .fault "address") .listens}}It has `--{{if eq .process.name "etcd"}}listen-metrics-urls{{else}}secure-port{{end}}={{.listens}}`.{{end}}
  {{if eq .probe.kind "readiness"}}So the pod is never Ready{{else}}So the kubelet restarts it again and again{{end}}, although the program itself may work: `{{clip .message}}`.
fix: |
  {{if eq .fault "anonymous" -}}
  {{if .disabled}}1. Make sure that no role binding gives `system:anonymous` or `system:unauthenticated` more than the default, `system:public-info-viewer`.
  1. {{template "where" .nodes}} {{template "set-flag" dict "component" .process "name" "anonymous-auth" "value" "true"}}
  {{end -}}
  1. To limit anonymous requests, allow them only for `/livez`, `/readyz` and `/healthz`, under `anonymous.conditions` in the file that `--authentication-config` names. That needs Kubernetes 1.32 or later, and no `--anonymous-auth` flag.
  {{- else -}}
  1. {{template "where" .nodes}} correct the {{if eq .fault "address"}}`host` or `port`{{else if eq .fault "protocol"}}`scheme`{{else}}`path`{{end}} of the `{{.probe.kind}}Probe`{{with .process.manifest}} in `{{.}}`{{end}}, and check its other probes too.
     The kubelet then restarts the pod (**disruptive**). Keep any backup outside that folder.
  {{- end}}
verify: |
  The pod becomes Ready:
  ```
  kubectl -n kube-system wait --for=condition=Ready --timeout=5m pod/{{base .pod}}
  ```
references:
  - {title: "Configure Liveness, Readiness and Startup Probes", url: "https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/"}
tests:
  - name: anonymous requests were turned off
    expect: diagnosis
    says: [because it has `--anonymous-auth=false`, --anonymous-auth=true]
    facts: &hardened
      launches:
        - {node: cp-1, component: kube-apiserver, kind: process, args: [--anonymous-auth=false]}
        - {node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml, args: [--anonymous-auth=false]}
      pods:
        - &pod {namespace: kube-system, name: kube-apiserver-cp-1, node: cp-1, phase: Running, containers: [{name: kube-apiserver, state: running, startedAt: now-2m}],
           spec: {containers: [{name: kube-apiserver, probes: [{kind: startup, action: https, port: "6443", path: /livez, failures: 24}]}]}}
      events: [&failed {namespace: kube-system, kind: Pod, target: kube-apiserver-cp-1, type: Warning, reason: Unhealthy, count: 5, last: now-2s, message: "Startup probe failed: HTTP probe failed with statuscode: 401"}]
  - name: the port was changed, and its probe was not
    expect: diagnosis
    says: ['checks 192.0.2.15:6443', --secure-port=8443]
    facts:
      <<: *hardened
      launches: [{node: cp-1, component: kube-apiserver, kind: process, args: [--secure-port=8443]}]
      events: &refused [{<<: *failed, message: 'Startup probe failed: Get "https://192.0.2.15:6443/livez": dial tcp 192.0.2.15:6443: connect: connection refused'}]
  - name: the port is right, and it is slow to start
    expect: silent
    facts: {<<: *hardened, events: *refused}
  - name: it forbids its health checks while it starts
    expect: silent
    facts: {<<: *hardened, events: [{<<: *failed, message: "Startup probe failed: HTTP probe failed with statuscode: 403"}]}
  - name: it has become ready since
    expect: silent
    facts: {<<: *hardened, pods: [{<<: *pod, ready: true, containers: [{name: kube-apiserver, ready: true, state: running, startedAt: now-2m}]}]}
