id: cilium/agent-not-running
severity: warning
confidence: possible
doc: The Cilium CNI plugin cannot reach its agent.
log:
  match: '[Uu]nable to connect to Cilium (?:daemon|agent)'
  from: [kubelet, containerd, crio]
  quiet: 5m
when: it.persists
shows: [pod-network-down]
explains: [{rule: network/sandbox-failed, same: [node]}]
subject: agent not running
title: 'Pods{{on .nodes}} get no network, because the Cilium agent is not running there'
summary: >-
  The agent's pod is failing, or Cilium was removed and its file in `/etc/cni/net.d` was left behind.
fix: |
  1. Look for the agent, and get its log:
     ```
     kubectl -n kube-system get pods -l k8s-app=cilium -o wide
     kubectl -n kube-system logs -l k8s-app=cilium -c cilium-agent --tail=30
     ```
  2. If Cilium is no longer used, move `05-cilium.conflist` out of `/etc/cni/net.d` on each node.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Cilium troubleshooting, url: "https://docs.cilium.io/en/stable/operations/troubleshooting/"}
tests:
  - name: no agent
    expect: diagnosis
    logs: [{text: 'plugin type="cilium-cni" failed (add): unable to connect to Cilium daemon: failed to create cilium agent client after 30.000000 seconds timeout'}]
  - name: while it starts
    expect: silent
    logs: [{node: w1, component: kubelet, text: 'unable to connect to Cilium daemon'}]
