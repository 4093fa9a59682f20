id: workloads/evicted
severity: warning
doc: The kubelet has evicted pods.
each: podTroubles.filter(t, t.state == "evicted")
let:
  own: it.message.matches("exceeds the|exceeded its")
  short: 'it.message.matches("(?i)memory") ? ["memory"] : it.message.matches("(?i)pid") ? ["pids"] : it.message == "" ? ["disk", "memory", "pids"] : ["disk"]'
# The replacement of a pod that passed its own limit will pass it too.
pastWhen: it.replaced && !(own && has(it.since) && now - it.since < duration("1h")) || has(it.since) && now - it.since > duration("168h")
about: {pod: it.pods, owner: it.owner, resource: 'own ? [] : short'}
subject: '{{.owner}}'
title: '{{.who}} has had {{plural (len .pods) "pod"}} evicted{{on .nodes}}'
summary: >-
  {{with .message}}The kubelet says `{{clip .}}`{{else}}The kubelet evicts pods when its node is short of memory or disk.{{end}}
  Evicted pods stay listed until they are deleted: `{{.pods}}`.
fix: |
  1. {{if .own}}Raise the pod's limit on local storage, or have it write less.{{else}}Free or add what the node was short of, and give the pod requests that match its use: those that use more than they ask for go first.{{end}}
  2. Once you have read them, you may delete the evicted pods. Their logs go with them.
verify: '{{template "pods-recover" .}}'
references: [{title: Node-pressure Eviction, url: "https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/"}]
tests:
  - name: with no replacement
    expect: diagnosis
    facts:
      pods: [&evicted {namespace: shop, name: web-a, owner: Deployment/web, node: w1, createdAt: now-3d, phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}]
  - name: since replaced
    expect: past
    facts:
      pods: [*evicted, &well {namespace: shop, name: web-b, owner: Deployment/web, node: w2, createdAt: now-2d, phase: Running, ready: true}]
  - name: over its own limit, just now
    expect: diagnosis
    facts:
      pods:
        - {<<: *evicted, createdAt: now-5m, message: Pod ephemeral local storage usage exceeds the total limit of containers 10Mi.}
        - {<<: *well, createdAt: now-1m}
  - {name: none, expect: silent, facts: {pods: [*well]}}
