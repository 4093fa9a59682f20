id: calico/mtu-not-detected
severity: critical
doc: 'Calico cannot detect the MTU, because no interface matches `mtuIfacePattern`.'
log:
  match: '[Ff]ailed to auto-detect host MTU - no interfaces matched the MTU interface pattern'
when: it.pasted
subject: mtu not detected
title: 'Calico{{on .nodes}} cannot detect the MTU, because no interface matches `mtuIfacePattern`'
summary: >-
  It then assumes a default, which may be too large for this network.
fix: |
  1. Set `mtuIfacePattern` in the FelixConfiguration to match the node's interface, or set the MTU itself.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Configure the MTU, url: "https://docs.tigera.io/calico/latest/networking/configuring/mtu"}
tests:
  - name: a bond
    expect: diagnosis
    logs: [{text: '[WARNING][60] felix/int_dataplane.go 1100: Failed to auto-detect host MTU - no interfaces matched the MTU interface pattern. To use auto-MTU, set mtuIfacePattern to match your host''s interfaces'}]
  - name: it is found
    expect: silent
    logs: [{text: 'Determined pod MTU mtu=1450'}]
