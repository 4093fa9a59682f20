id: cni/iptables-missing
severity: critical
doc: The node has no iptables program.
log:
  match: '(?:failed to locate iptables|could not initialize iptables|iptables is not available on this host)'
  from: [kubelet, kube-proxy, containerd, k3s, rke2]
  quiet: 5m
when: it.persists
causes: [pod-network-down]
subject: iptables missing
title: 'iptables is not installed or does not work{{on .nodes}}'
summary: >-
  kube-proxy and the `portmap` and `bridge` CNI plugins call it: `{{clip .message}}`.
fix: |
  1. {{template "where" .nodes}} install the `iptables` package (`iptables-nft` on RHEL), and check that `iptables -t nat -L -n` works.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: RKE2 known issues, url: "https://docs.rke2.io/known_issues"}
tests:
  - name: a minimal host
    expect: diagnosis
    logs: [{text: 'plugin type="portmap" failed (add): failed to open iptables: failed to locate iptables: exec: "iptables": executable file not found in $PATH'}]
  - name: it works
    expect: silent
    logs: [{text: '"Using iptables Proxier"'}]
  - name: a pod has been stuck on it for a minute
    expect: diagnosis
    explains: [network/sandbox-failed]
    facts:
      pods: [{namespace: shop, name: web-a, node: w1, phase: Pending, createdAt: now-1m, containers: [{name: app, state: waiting, reason: ContainerCreating}]}]
      events: &events
        - {namespace: shop, kind: Pod, target: web-a, type: Warning, reason: FailedCreatePodSandBox, last: now-5s, message: 'Failed to create pod sandbox: plugin type="bridge" failed (add): failed to locate iptables'}
  - name: the pod has since started
    expect: silent
    facts: {pods: [{namespace: shop, name: web-a, node: w1, phase: Running, ready: true}], events: *events}
