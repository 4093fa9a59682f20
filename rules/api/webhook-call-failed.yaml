id: api/webhook-call-failed
severity: warning
confidence: possible
doc: A request is refused, because the apiserver cannot get an answer from a webhook.
log:
  match:
    - '[Ff]ailed calling (?:admission )?webhook "(?P<webhook>[^"]+)": .*?https://(?P<host>[^/:\s"]+).*(?P<error>no endpoints available|" not found|connection refused|no route to host|context deadline exceeded|i/o timeout|Client\.Timeout|TLS handshake timeout|no such host|: EOF|connection reset|Bad Gateway|Service Unavailable|Address is not allowed)'
    - 'conversion webhook for (?P<webhook>[^,\s]+), Kind=\w+ failed: .*?https://(?P<host>[^/:\s"]+).*(?P<error>no endpoints available|" not found|connection refused|no route to host|context deadline exceeded|i/o timeout)'
let:
  hooks: webhookBackends.filter(w, w.name == it.match.webhook)
  serving: hooks.exists(w, w.backend.state == "ready")
  absent: it.match.error in ["no endpoints available", "\" not found", "connection refused"]
  parts: it.match.host.split(".")
  home: 'size(parts) > 2 && parts[2] == "svc" ? parts[1] : ""'
  deleted: '"webhooks.complete" in known && !it.message.contains("conversion webhook") && !webhooks.exists(w, w.name == it.match.webhook)'
  mended: deleted || serving && absent && (it.match.error != "connection refused" || it.age > duration("2m"))
when: '!it.message.contains("failing open") && !hooks.exists(w, w.failurePolicy == "Ignore") && !(mended && it.timed && it.span < duration("2m"))'
pastWhen: mended
causes: [writes-refused]
shows: {pod-network-down: '"*"', webhook-unreachable: true}
subject: '{{.match.host}}'
title: 'Requests fail, because webhook `{{.match.webhook}}` at {{.match.host}} {{if .absent}}has no ready backend{{else}}does not answer{{end}}'
summary: >-
  The apiserver rejects every request for which it cannot call this webhook (`failed calling webhook`).
  {{if eq .match.error "\" not found"}}Its Service does not exist: the add-on was most likely removed, and its webhook configuration was left behind.
  {{- else if .absent}}No pod behind its Service is ready and listening.
  {{- else}}{{if .serving}}Its pod is ready, so{{else}}If its pod is ready,{{end}} the fault is on the path from the apiserver to it: a firewall, the pod network, a NetworkPolicy, or a proxy in the apiserver's environment.{{end}}
fix: |
  1. Check whether its pods are ready, and fix them if not:
  ```
  kubectl get pods,endpointslices {{with .home}}-n {{.}}{{else}}-A{{end}} -o wide
  ```
  {{if not .absent}}1. If they are ready, connect to a pod's address and port with `curl -k` from a control-plane node. A timeout means a network fault. An answer means a proxy, or a slow webhook.{{end}}
  1. If the add-on was removed, or the webhook blocks its own pods, find its configuration with `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations`, save it, and delete it. **Its checks are off until you create it again.**
verify: The request that failed now succeeds.
references:
  - title: 'Kubernetes: Failure policy of admission webhooks'
    url: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#failure-policy
tests:
  - name: no endpoints, pasted
    expect: diagnosis
    says: [has no ready backend, -n cattle-system]
    logs: [{text: &none 'Internal error occurred: failed calling webhook "rancher.cattle.io.namespaces": failed to call webhook: Post "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation/namespaces?timeout=10s": no endpoints available for service "rancher-webhook"'}]
  - name: a refused connection in the kubelet's log, pasted
    expect: diagnosis
    logs: [{text: 'E0220 04:36:47.392591    5300 kubelet.go:1711] "Failed creating a mirror pod for" err="Internal error occurred: failed calling webhook \"pod-identity-webhook.amazonaws.com\": failed to call webhook: Post \"https://pod-identity-webhook.kube-system.svc:443/mutate?timeout=10s\": dial tcp 10.96.59.14:443: connect: connection refused"'}]
  - name: a timeout points at the network
    expect: diagnosis
    says: [does not answer, firewall]
    logs: [{text: &slow 'Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": Post "https://ingress-admission.ingress.svc:443/networking/v1/ingresses?timeout=10s": context deadline exceeded'}]
  - name: the webhook has been deleted since
    expect: past
    facts: {webhooks: []}
    logs: [{node: cp-1, component: kube-apiserver, at: [now-1h, now-1m], text: *none}]
  - name: its namespace has been deleted since
    expect: past
    facts: {namespaces: [{name: default}]}
    logs: [{node: cp-1, component: kube-apiserver, at: [now-1h, now-1m], text: *slow}]
  - name: it fails open
    expect: silent
    logs: [{text: 'Failed calling webhook, failing open check.example.com: failed calling webhook "check.example.com": Post "https://check.policy.svc:443/": context deadline exceeded'}]
