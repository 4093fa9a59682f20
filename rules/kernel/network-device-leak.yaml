id: kernel/network-device-leak
severity: warning
doc: The kernel cannot free a deleted pod's network device.
log:
  match: 'unregister_netdevice: waiting for \w+ to become free'
  from: [kernel]
when: it.persists
subject: network device leak
title: 'The kernel{{on .nodes}} cannot free a deleted network device'
summary: >-
  A kernel bug has leaked a reference to it. While this lasts, pods can hang as they are created or deleted.
fix: |
  1. Drain and reboot the node (**disruptive**), and upgrade its kernel.
verify: '`dmesg -T` shows no such line that is newer than the fix.'
references:
  - {title: node-problem-detector kernel rules, url: "https://github.com/kubernetes/node-problem-detector/blob/master/config/kernel-monitor.json"}
tests:
  - name: a leak
    expect: diagnosis
    logs: [{text: 'unregister_netdevice: waiting for lo to become free. Usage count = 1'}]
  - name: a short wait
    expect: silent
    logs: [{node: w1, component: kernel, text: 'unregister_netdevice: waiting for lo to become free. Usage count = 1'}]
