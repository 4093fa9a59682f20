id: flags/duplicate-manifest
severity: warning
doc: Several files in the manifests folder define one static pod.
each: duplicateManifests
about: {name: it.component.name, flag: it.ignored + it.stray}
causes: {component-down: 'it.node + "/" + it.component.name'}
explains: [{rule: flags/manifest-edit-ignored, same: [node]}, {rule: "flags/{unknown-flag-logged,bad-value}", same: [node, flag]}]
supersedes: [{rule: flags/edited-but-not-restarted, same: [node, flag]}]
subject: '{{.pod}}'
title: '{{if .runsFrom}}{{.component.name}}{{on .nodes}} runs from the duplicate manifest `{{.runsFrom}}`, not from `{{base .keep}}`{{else}}`{{.extra}}`{{on .nodes}} is a duplicate static pod manifest for {{.component.name}}{{end}}'
summary: >-
  The kubelet loads every file in the directory whose name does not start with a dot, whatever its extension. If two files define the same pod, either can win, with no clear warning.
  {{if .runsFrom}}The process has the copy's arguments, so `{{.keep}}` has no effect on `--{{join .ignored ", --"}}`.{{else}}Edits to `{{.keep}}`, and upgrades, may be ignored.{{end}}
fix: |
  {{range .items}}
  1. On {{.node}}, move the {{if eq (len .extra) 1}}copy{{else}}copies{{end}} to `/var/backups/kubernetes`, and restart the pod from `{{base .keep}}` (**disruptive**):
  ```
  install -d -m 700 /var/backups/kubernetes
  mv --backup=numbered {{.extra}} /var/backups/kubernetes/
  {{template "restart" .component}}
  ```
  {{end}}
verify: |
  {{template "where" .nodes}} the folder has one file for each pod:
  ```
  ls {{dir .keep}}
  ```
references:
  - title: 'Kubernetes: Create static Pods'
    url: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
tests:
  - name: the backup wins
    expect: diagnosis
    says: ['duplicate manifest `/m/kube-apiserver.yaml.bak`', --audit-log-path, 'mv --backup=numbered /m/kube-apiserver.yaml.bak']
    facts:
      hosts: &host [{node: cp-1, read: [processes, manifests]}]
      launches:
        - {node: cp-1, component: kube-apiserver, kind: process, args: [--v=2]}
        - {node: cp-1, component: kube-apiserver, kind: manifest, pod: kube-system/kube-apiserver, file: /m/kube-apiserver.yaml, args: [--v=2, --audit-log-path=-]}
        - {node: cp-1, component: kube-apiserver, kind: manifest, pod: kube-system/kube-apiserver, file: /m/kube-apiserver.yaml.bak, args: [--v=2]}
  - name: two pods of one program
    expect: silent
    facts:
      hosts: *host
      launches:
        - {node: cp-1, component: etcd, kind: manifest, pod: kube-system/etcd, file: /m/etcd.yaml}
        - {node: cp-1, component: etcd, kind: manifest, pod: kube-system/etcd-events, file: /m/etcd-events.yaml}
  - name: only the copy has the flag that stops the program
    expect: diagnosis
    explains: [flags/unknown-flag-logged]
    facts:
      hosts: *host
      launches:
        - {node: cp-1, component: kube-apiserver, kind: manifest, pod: kube-system/kube-apiserver, file: /m/kube-apiserver.yaml, args: [--v=2]}
        - {node: cp-1, component: kube-apiserver, kind: manifest, pod: kube-system/kube-apiserver, file: /m/kube-apiserver.yaml.bak, args: [--v=2, --insecure-port=0]}
    logs: [{node: cp-1, component: kube-apiserver, at: [now-5s], text: 'Error: unknown flag: --insecure-port'}]
