id: cni/nftables-unsupported
severity: critical
doc: The kernel lacks nftables features that kube-proxy's nftables mode needs.
log:
  match: 'nftables sync failed.*(?:Operation not supported|No such file or directory|Protocol not supported)'
when: it.persists
supersedes: [{rule: network/service-rules-not-written, same: [node]}]
subject: nftables unsupported
title: 'The kernel{{on .nodes}} lacks nftables features that kube-proxy''s nftables mode needs'
summary: >-
  That mode needs kernel 5.13 or later, with modules such as `nft_fib` and `nft_numgen`.
fix: |
  1. Upgrade the kernel or install its modules, or set `mode: iptables` in kube-proxy's ConfigMap.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Virtual IPs and Service proxies, url: "https://kubernetes.io/docs/reference/networking/virtual-ips/"}
tests:
  - name: an old kernel
    expect: diagnosis
    logs: [{text: '"nftables sync failed" err="/dev/stdin:9:1-40: Error: Could not process rule: Operation not supported"'}]
  - name: another mode
    expect: silent
    logs: [{text: '"Error cleaning up nftables rules" err="Operation not supported"'}]
