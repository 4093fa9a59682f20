id: k3s/datastore-slow
severity: warning
confidence: possible
doc: The SQL datastore of K3s or MicroK8s answers slowly.
log:
  match:
    - 'Slow SQL.*(?:total time: |duration=)(?:\d\d+\.\d+s|[3-9]\.\d+s|\d+m\d)'
    - '(?:error while range on|error in txn|failed to compact|[Cc]ompact failed).*database is locked'
when: it.persists
subject: datastore slow
title: 'The SQL datastore{{on .nodes}} is too slow: its disk is slow, or it has grown because compaction fails'
summary: >-
  Queries take seconds or find the database locked, so API requests time out and controllers lose their leases. SD cards and shared disks are the usual cause.
fix: |
  1. {{template "where" .nodes}} check the database's size, and the disk's load:
     ```
     du -sh /var/lib/rancher/k3s/server/db /var/snap/microk8s/current/var/kubernetes/backend || true
     iostat -x 2 3
     ```
  2. Move it to an SSD that workloads do not share. If it has gigabytes, back it up, and find what writes so much.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: K3s requirements, url: "https://docs.k3s.io/installation/requirements"}
tests:
  - name: a slow disk
    expect: diagnosis
    logs: [{text: 'level=info msg="Slow SQL (started: 2026-03-02 09:00:00) (total time: 14.2s): SELECT 1"'}]
  - name: one second
    expect: silent
    logs: [{text: 'level=info msg="Slow SQL (started: 2026-03-02 09:00:00) (total time: 1.02s): SELECT 1"'}]
