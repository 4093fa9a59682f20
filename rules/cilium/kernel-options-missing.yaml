id: cilium/kernel-options-missing
severity: critical
doc: The kernel lacks a module or option that Cilium needs, for policy routing, tc or IPv6.
log:
  match:
    - '(?:failed to (?:add|install|remove|delete|ensure|list)|inserting|removing|replacing|cannot add)[\w ]* (?:rules?|routes?)\b.*(?:address family not supported by protocol|protocol not supported|operation not supported)'
    - '(?:adding|replacing|creating) (?:clsact )?qdisc.*(?:no such file or directory|operation not supported)'
    - 'ip6tables modules (?:could not be initialized|initialization failed)'
when: 'it.context.text.matches("(?i)cilium|subsys=|daemon|datapath") && it.persists'
causes: [pod-network-down]
subject: kernel options missing
title: 'The kernel{{on .nodes}} lacks a module or option that Cilium needs, for policy routing, tc or IPv6'
summary: >-
  The agent fails with `{{clip .message}}`. Small and vendor kernels often leave these out, and IPv6 may be turned off at boot.
fix: |
  1. {{template "where" .nodes}} compare these with Cilium's requirements, and install the kernel's extra modules or another kernel:
     ```
     zgrep -E 'MULTIPLE_TABLES|NET_SCH_INGRESS|NET_CLS_BPF|XFRM_USER' /proc/config.gz /boot/config-"$(uname -r)" || true
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Cilium's system requirements, url: "https://docs.cilium.io/en/stable/operations/system_requirements/"}
tests:
  - name: a small board
    expect: diagnosis
    logs: [{text: 'level=fatal msg="Error while creating daemon" error="failed to add rule: address family not supported by protocol" subsys=daemon'}]
  - name: another program
    expect: silent
    logs: [{text: 'failed to add route: operation not supported'}]
