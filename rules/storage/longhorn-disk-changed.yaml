id: storage/longhorn-disk-changed
severity: critical
doc: 'A Longhorn disk is not the one that was recorded: it is not mounted, or was wiped or replaced.'
log:
  match:
    - 'record diskUUID doesn''t match the one on the disk'
    - '[Ff]ailed to get disk config.*longhorn-disk\.cfg'
when: it.persists
subject: longhorn disk changed
title: 'A Longhorn disk{{on .nodes}} is not the one that was recorded: it is not mounted, or was wiped or replaced'
summary: >-
  Longhorn knows a disk by the UUID in its `longhorn-disk.cfg`, and schedules no replica on one that differs.
fix: |
  1. {{template "where" .nodes}} check that the right filesystem is mounted at the disk's path. If the old disk is gone, remove it from the node in Longhorn, and add it again.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Longhorn's knowledge base, url: "https://longhorn.io/kb/"}
tests:
  - name: no mount
    expect: diagnosis
    logs: [{text: 'Disk default-disk-1(/var/lib/longhorn/) on node w1 is not ready: record diskUUID doesn''t match the one on the disk'}]
  - name: it is ready
    expect: silent
    logs: [{text: 'Disk default-disk-1(/var/lib/longhorn/) on node w1 is ready'}]
