id: pki/file-unusable
severity: critical
doc: A certificate, key or kubeconfig that a component is told to read is missing or does not parse.
each: unusableFiles
about: {path: it.path}
causes: {component-down: 'it.node + "/" + it.component.name'}
explains: [{rule: flags/file-not-found, same: [node]}, {rule: errors/system-call-failed, same: [node, path]}]
subject: '{{or .folder .path}}'
title: >-
  {{$users := pluck .items "component.name"}}{{$files := pluck .items "path" -}}
  {{if gt (len $files) 1}}`{{.folder}}`{{on .nodes}} lacks {{len $files}} files that {{$users}} {{if gt (len $users) 1}}need{{else}}needs{{end}}, such as `{{base .path}}`
  {{- else}}`{{.path}}`{{on .nodes}} {{if .missing}}does not exist{{else}}has no certificate or key in it{{end}}, but {{$users}} {{if gt (len $users) 1}}need{{else}}needs{{end}} it{{end}}
summary: >-
  {{if .folder}}These do not exist: `{{pluck .items "path"}}`.{{else}}`--{{.flag}}`{{with .component.file}} in `{{.}}`{{end}} refers to it.{{end}}
  {{if .volume.host}}The `hostPath` volume in `{{.component.manifest}}` mounts `{{.volume.host}}` of the node at `{{.volume.container}}`, so its path may be what is wrong.{{end}}
  {{if eq .component.state "running"}}The process is running on what it read earlier, and will not start again.{{else}}So the program cannot start.{{end}}
fix: |
  {{if .volume.host}}1. {{template "where" .nodes}} look in `{{.volume.container}}`. If that has what is missing, make it the volume's `hostPath.path` in `{{.component.manifest}}`, and skip the other steps.
  {{end -}}
  1. {{template "where" .nodes}} check whether the path is only misspelled:
  ```
  ls -l {{or .folder (dir .path)}}
  ```
  2. Correct the flag, or restore the file from a backup. First remove any empty folder that has taken its place. A CA or a service account key must be the original, or a copy from another control-plane node: **do not make a new one.**
     Any other file can be regenerated: on kubeadm, with `kubeadm init phase certs` or `kubeadm init phase kubeconfig`.
verify: '{{template "collect-again"}}'
references:
  - title: 'Kubernetes: PKI certificates and requirements'
    url: https://kubernetes.io/docs/setup/best-practices/certificates/
tests:
  - name: a key is gone
    expect: diagnosis
    facts:
      launches: [{node: m1, component: kube-apiserver, kind: manifest, args: [--service-account-key-file=/k/sa.pub]}]
      kubeconfigs: [{node: m1, path: /k/admin.conf}]
      pkiFiles: [{node: m1, path: /k/sa.pub, missing: true}]
  - name: a kubelet that has yet to bootstrap
    expect: silent
    facts:
      launches: [{node: w1, component: kubelet, kind: unit, args: [--kubeconfig=/k/kubelet.conf, --bootstrap-kubeconfig=/k/b.conf]}]
      kubeconfigs: [{node: w1, path: /k/kubelet.conf, missing: true}]
  - name: the runtime made a folder in its place
    expect: diagnosis
    explains: [errors/system-call-failed]
    facts:
      hosts: [{node: m1, read: [processes]}]
      launches: [{node: m1, component: kube-scheduler, kind: manifest, args: [--kubeconfig=/k/s.conf]}]
      kubeconfigs: [{node: m1, path: /k/s.conf, missing: true}]
    logs: [{node: m1, component: kube-scheduler, text: 'E0302 11:59:50.000000 1 run.go:72] "command failed" err="read /k/s.conf: is a directory"'}]
  - name: a volume's hostPath is wrong, which is one fault
    expect: diagnosis
    says: ['`/k/certs` on m1 lacks 2 files', 'mounts `/k/certs` of the node at `/k/pki`']
    facts:
      launches:
        - {node: m1, component: kube-controller-manager, kind: manifest, file: /k/cm.yaml, mounts: [{host: /k/certs, container: /k/pki}],
           args: [--root-ca-file=/k/pki/ca.crt, --service-account-private-key-file=/k/pki/sa/sa.key]}
      kubeconfigs: [{node: m1, path: /k/admin.conf}]
      pkiFiles: [{node: m1, path: /k/certs/ca.crt, missing: true}, {node: m1, path: /k/certs/sa/sa.key, missing: true}]
