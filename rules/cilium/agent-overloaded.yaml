id: cilium/agent-overloaded
severity: warning
confidence: possible
doc: The Cilium agent creates endpoints too slowly, and rate-limits or times out new pods.
log:
  match:
    - 'putEndpointIdTooManyRequests'
    - 'Cilium API client timeout exceeded'
when: it.persists
shows: [pod-network-down]
subject: agent overloaded
title: 'The Cilium agent{{on .nodes}} creates endpoints too slowly, and rate-limits or times out new pods'
summary: >-
  Many pods start at once, or the agent is short of CPU or memory, or waits for a slow apiserver.
fix: |
  1. Check its limits and its log. Raise its resources, or `api-rate-limit`:
     ```
     kubectl -n kube-system logs daemonset/cilium --tail 100
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: API rate limiting, url: "https://docs.cilium.io/en/stable/configuration/api-rate-limiting/"}
tests:
  - name: a burst
    expect: diagnosis
    logs: [{text: 'plugin type="cilium-cni" failed (add): unable to create endpoint: [PUT /endpoint/{id}][429] putEndpointIdTooManyRequests'}]
  - name: it is made
    expect: silent
    logs: [{text: 'level=info msg="Create endpoint request"'}]
