id: calico/iptables-backend
severity: critical
confidence: possible
doc: 'Felix cannot read or write iptables: it uses the wrong backend, legacy or nft, or the kernel lacks a module.'
log:
  match:
    - 'iptables-(?:legacy-|nft-)?save command failed'
    - '[Ff]ailed to program iptables, (?:giving up after retries|will retry)'
when: it.persists
causes: [pod-traffic-lost]
subject: iptables backend
title: 'Felix{{on .nodes}} cannot read or write iptables: it uses the wrong backend, legacy or nft, or the kernel lacks a module'
summary: >-
  Hosts such as RHEL 8 and 9 have only nft. Rules that a newer host iptables wrote can also be unreadable for the older one in Calico's image.
fix: |
  1. {{template "where" .nodes}} see the host's backend:
     ```
     iptables --version
     ```
  2. Set `FELIX_IPTABLESBACKEND` to `NFT` or `Legacy` to match, and upgrade Calico.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Calico troubleshooting, url: "https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting"}
tests:
  - name: RHEL 9
    expect: diagnosis
    logs: [{text: '[PANIC][70] felix/table.go 769: iptables-legacy-save command failed after retries ipVersion=0x4 table="raw"'}]
  - name: it works
    expect: silent
    logs: [{text: '[INFO][70] felix/table.go 500: Loading current iptables state and checking it is correct.'}]
