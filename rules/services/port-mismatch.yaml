id: services/port-mismatch
severity: warning
confidence: likely
doc: A Service sends its traffic to a port, or in a protocol, that its pods do not listen on.
each: portMismatches
about: {owner: it.id, pod: it.failingPods}
causes: {dns-down: it.dns}
subject: '{{.service.namespace}}/{{.service.name}} {{.port.port}}'
title: >-
  Service {{.service.namespace}}/{{.service.name}}
  {{if .stray}}also selects {{.backend.who}}, which has no port {{.port.targetPort}}
  {{- else if eq .fault "protocol"}}has the protocol {{.port.protocol}} for port {{.port.port}}, and its pods listen on {{.declared}}
  {{- else}}has the targetPort `{{.port.targetPort}}`, and its pods {{if eq .fault "name"}}have no port of that name{{else}}declare only {{.declared}}{{end}}{{end}}
summary: >-
  {{if .stray}}Some of the connections{{else}}Connections{{end}} to port {{.port.port}} do not reach a program, although the pods of {{.backend.who}} are Ready.
  {{template "service-clients" .}}
fix: |
  1. Correct the Service's `{{if .stray}}selector{{else if eq .fault "protocol"}}protocol{{else}}targetPort{{end}}`, which restarts nothing:
     ```
     kubectl -n {{.service.namespace}} edit service {{.service.name}}
     ```
verify: '{{template "service-has-endpoints" .service}}'
references: [{title: Debug Services, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/"}]
tests:
  - name: a target that the probed container does not declare
    expect: diagnosis
    says: ["targetPort `8000`, and its pods declare only 8080/TCP"]
    facts:
      services: [{namespace: shop, name: web, selector: {app: web}, fullPorts: [{port: 80, targetPort: "8000", protocol: TCP}]}]
      pods: &pods
        - {namespace: shop, name: web-a, owner: Deployment/web, node: w1, phase: Running, ready: true, labels: {app: web},
           spec: {whole: true, containers: [{name: app, ports: [{name: http, port: 8080, protocol: TCP}], probes: [{kind: readiness, port: http}]}]}}
  - name: UDP to a TCP port
    expect: diagnosis
    says: [protocol UDP]
    facts:
      services: [{namespace: shop, name: web, selector: {app: web}, fullPorts: [{port: 80, targetPort: "8080", protocol: UDP}]}]
      pods: *pods
  - name: a port for metrics that is served and not declared
    expect: silent
    facts:
      services:
        - {namespace: shop, name: web, selector: {app: web}, fullPorts: [{port: 80, targetPort: http, protocol: TCP}, &metrics {port: 9090, targetPort: "9090", protocol: TCP}]}
        - {namespace: shop, name: web-metrics, selector: {app: web}, fullPorts: [*metrics]}
      pods: *pods
  - name: a new Service, and a container with no probe
    expect: diagnosis
    facts:
      services: [&new {namespace: shop, name: web, createdAt: now-5m, selector: {app: web}, fullPorts: [{port: 80, targetPort: "8000", protocol: TCP}]}]
      pods: &unprobed
        - {namespace: shop, name: web-a, owner: Deployment/web, node: w1, phase: Running, ready: true, labels: {app: web},
           spec: {whole: true, containers: [{name: app, ports: [{port: 8080, protocol: TCP}]}]}}
  - name: the same has been so for a week, and nobody fails
    expect: silent
    facts: {services: [{<<: *new, createdAt: now-7d}], pods: *unprobed}
  - name: several ports have long been served, and only the probe's is declared
    expect: silent
    facts:
      services:
        - {namespace: shop, name: web, createdAt: now-7d, selector: {app: web}, fullPorts: [{port: 5044, targetPort: "5044", protocol: TCP}, *metrics]}
      pods: *pods
