id: storage/data-folder-refused
severity: critical
doc: A database refuses its volume's folder.
log:
  match:
    - 'It contains a (?P<lost>lost\+found) directory'
    - 'data directory "[^"]+" has (?:wrong ownership|invalid permissions|group or world access)'
    - 'mkdir: (?:cannot|can''t) create directory .?/(?:bitnami|data|var/lib)\S*: Permission denied'
    - 'GF_PATHS_DATA=''\S+'' is not writable'
when: it.persists
layer: workload
subject: data folder refused
title: '{{if .match.lost}}The database''s data folder is the volume''s root, which holds `lost+found`{{else}}The volume''s owner or mode does not fit the user that the container runs as{{end}}'
summary: >-
  {{if .match.lost}}PostgreSQL starts only in an empty folder.{{else}}A new volume belongs to root. `fsGroup` changes that, but not on hostPath or most NFS volumes.{{end}}
fix: |
  1. {{if .match.lost}}If it has no data yet, set `PGDATA` to a folder inside the mount, or use `subPath`.{{else}}Set `fsGroup` in the pod's `securityContext`, or change the folder's owner to that user, on the server or in an init container.{{end}}
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Configure a security context, url: "https://kubernetes.io/docs/tasks/configure-pod-container/security-context/"}
tests:
  - name: hostPath
    expect: diagnosis
    logs: [{text: 'mkdir: cannot create directory ''/bitnami/postgresql/data'': Permission denied'}]
  - name: it starts
    expect: silent
    logs: [{text: 'database system is ready to accept connections'}]
