id: api/webhook-has-no-backend
severity: critical
doc: An admission webhook fails closed and has no ready pod, so the writes that it intercepts are refused.
each: webhookBackends.filter(w, w.failurePolicy != "Ignore" && w.backend.state in ["missing", "empty", "unready"])
let:
  object: it.kind.lowerAscii() + "/" + it.configuration
# What an add-on left behind for its own kinds blocks nothing else.
adviceWhen: working && size(it.groups) > 0 && it.groups.all(g, g.contains(".") && !g.endsWith(".k8s.io"))
evidence: [it.backend]
about: {webhook: it.name, pod: it.backend.pods}
causes: [writes-refused]
shows: {backend-down: true, object-failing: 'it.backend.namespace + "/Service/" + it.backend.name'}
explains: [{rule: api/webhook-call-failed, same: [webhook]}]
subject: '{{.service}}'
title: 'Admission webhook `{{.name}}` blocks writes, because {{template "backend-state" .backend}}'
summary: >-
  Its `failurePolicy` is Fail, so the apiserver rejects every request for which it cannot call the webhook{{with pluck .items "resources"}}: those for `{{.}}`{{end}}.
  {{if eq .backend.state "missing"}}It was most likely left behind when its add-on was removed.{{else}}That can include the requests to create its own pods.{{end}}
fix: |
  1. Restore the webhook's pods, if you can. Check their state:
  ```
  {{template "backend-commands" .backend}}
  ```
  {{if eq .backend.state "unready" -}}
  1. Only if the webhook blocks its own repair, save `{{pluck .items "object"}}` with `kubectl get -o yaml`, and delete it until the pods are ready. **Its checks are off until you create it again.**
  {{- else -}}
  1. If the add-on was removed, or the webhook blocks its own pods, save its configuration and delete it. **Its checks are off until you create it again from that file:**
  ```
  kubectl get {{pluck .items "object"}} -o yaml > webhooks-{{.backend.name}}.yaml
  kubectl delete {{pluck .items "object"}}
  ```
  {{- end}}
verify: |
  The request that failed now succeeds, and no event after the fix says `failed calling webhook`:
  ```
  kubectl get events -A --field-selector type=Warning --sort-by=.lastTimestamp | tail
  ```
references:
  - title: 'Kubernetes: Failure policy of admission webhooks'
    url: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#failure-policy
tests:
  - name: its Service has no endpoints
    expect: diagnosis
    says: [kubectl delete validatingwebhookconfiguration/rancher.cattle.io, namespaces]
    explains: [api/webhook-call-failed]
    facts:
      webhooks: [&hook {name: rancher.cattle.io.namespaces, kind: ValidatingWebhookConfiguration, configuration: rancher.cattle.io, service: cattle-system/rancher-webhook, failurePolicy: Fail, resources: [namespaces]}]
      services: &services [{namespace: cattle-system, name: rancher-webhook, selector: {app: webhook}}]
      endpoints: &none [{namespace: cattle-system, name: rancher-webhook}]
    logs: [{text: 'Internal error occurred: failed calling webhook "rancher.cattle.io.namespaces": failed to call webhook: Post "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation/namespaces?timeout=10s": no endpoints available for service "rancher-webhook"'}]
  - name: it fails open
    expect: silent
    facts: {webhooks: [{<<: *hook, failurePolicy: Ignore}], services: *services, endpoints: *none}
  - name: the Services were not listed
    expect: silent
    facts: {webhooks: [*hook]}
  - name: it guards only its own add-on's kinds, in a cluster that works
    expect: advice
    facts:
      webhooks: [{<<: *hook, groups: [management.cattle.io]}]
      services: *services
      endpoints: *none
      nodes: [{name: w1, conditions: [{type: Ready, status: "True"}]}]
      pods: [{namespace: shop, name: web-a, node: w1, phase: Running, ready: true}]
  - name: with no pod, nothing has filled in its caBundle either
    expect: diagnosis
    explains: [pki/webhook-ca-unusable]
    facts: {webhooks: [{<<: *hook, caBundle: empty}], services: *services, endpoints: *none}
