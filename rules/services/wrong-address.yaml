id: services/wrong-address
severity: warning
confidence: likely
doc: A workload is told to call a Service that does not exist, or a port that the Service does not have, and that has an effect.
each: deadAddresses.filter(a, a.felt)
about: {owner: it.owner, pod: it.failingPods}
causes: {object-failing: true}
shows: {object-failing: 'it.service.replace("/", "/Service/")'}
subject: '{{.service}} {{.address}}'
title: >-
  {{pluck .items "who"}} {{if gt (len .items) 1}}call{{else}}calls{{end}} `{{.address}}`, but Service {{.service}}
  {{if eq .fault "no-port"}}has no such port{{else}}does not exist{{end}}
summary: >-
  The address is in {{if eq .setting.kind "env"}}the environment variable {{end}}{{template "pod-setting" .setting}}.
  {{if .nearest}}`{{.nearest}}`, with port {{.ports}}, was probably meant.{{else if .ports}}The Service has port {{.ports}}.{{end}}
  {{with .error}}It logs `{{clip .}}`.{{end}}
fix: |
  1. Correct the address{{if not .nearest}}, unless it is the Service that should {{if .ports}}have that port{{else}}be there{{end}}{{end}}.
     {{if .setting.from.kind}}It is in {{.setting.from.kind}} `{{.setting.from.name}}`, and the pods need a rollout to see the change.{{else}}{{template "edit-workload" .}}{{end}}
verify: '{{template "pods-recover" .}}'
references: [{title: DNS for Services and Pods, url: "https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/"}]
tests:
  - name: a name that the variable's own name corrects, in a client that does not say whom it called
    expect: diagnosis
    says: ["calls `basket:7070`", CART_SERVICE_ADDR, "`cart-service`, with port 7070"]
    facts:
      services: &services [{namespace: shop, name: cart-service, ports: [7070]}]
      pods: [&pod {namespace: shop, name: web-a, owner: Deployment/web, node: w1, phase: Running, ready: true, spec: {containers: [{name: app, env: [{name: CART_SERVICE_ADDR, value: "basket:7070"}]}]}}]
    logs: &failing [{node: w1, pod: shop/web-a, component: app, text: "error: rpc error: code = Unavailable desc = name resolver error: produced zero addresses"}]
  - name: a port, just after the rollout
    expect: diagnosis
    says: [has no such port, has port 7070]
    facts:
      services: *services
      pods: [{<<: *pod, createdAt: now-3m, spec: {containers: [{name: app, args: ["--cart=cart-service.shop.svc:7007"]}]}}]
  - name: the address that it listens on
    expect: silent
    facts:
      services: *services
      pods: [{<<: *pod, createdAt: now-3m, spec: {containers: [{name: app, args: ["--listen=cart-service.shop.svc:7007"]}]}}]
  - name: an optional part that was never installed
    expect: silent
    facts:
      services: *services
      pods: [{<<: *pod, spec: {containers: [{name: app, env: [{name: TRACING_ADDR, value: "collector:4317"}]}]}}]
    logs: *failing
