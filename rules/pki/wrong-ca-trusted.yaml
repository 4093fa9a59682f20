id: pki/wrong-ca-trusted
severity: critical
doc: A component or kubeconfig trusts another CA than the one that the rest of the cluster uses.
each: distrusts.filter(d, d.blame == "ca")
let: {otherFile: 'it.issuer != "" && it.flag != "kubeconfig" && it.issuer != it.ca.file && it.ca.node == it.cert.node'}
about: {serial: it.serials, file: it.ca.file}
causes: {component-down: it.stopped, node-not-ready: it.cutOff, listed: it.breaks, handshake-refused: true}
shows: [ca-replaced]
explains:
  - {rule: pki/unknown-authority, same: [serial]}
  - {rule: pki/unknown-authority, same: [], where: {serial: [unknown]}}
  - {rule: pki/signed-by-another-ca, same: [node, stopped]}
  # A kubeconfig of another cluster has that cluster's client certificate too.
  - {rule: pki/signed-by-another-ca, same: [node, file]}
subject: '{{.ca.file}}'
title: >-
  {{if .otherFile}}The `--{{.flag}}` of {{.checker.name}}{{on .nodes}} names the wrong CA: `{{.ca.file}}`, and not `{{.issuer}}`
  {{- else}}`{{.ca.file}}`{{on .nodes}} has the wrong CA, so {{or .checker.name "kubectl"}} rejects `{{base .cert.file}}`{{end}}
summary: >-
  {{if .checker.name}}It is {{.checker.name}}'s `--{{.flag}}`, and contains{{else}}It contains{{end}} `{{.ca.subject}}`, while `{{pluck .items "cert.file"}}`{{if ne .ca.node .cert.node}} on {{.cert.node}}{{end}} {{if gt (len (pluck .items "cert.file")) 1}}were{{else}}was{{end}} signed by
  {{if .sameName}}a CA with the same name and another key. That is what files left over from an earlier cluster look like.{{else}}`{{.cert.issuer}}`.{{end}}
fix: |
  {{if .otherFile}}
  1. {{template "where" .nodes}} {{template "set-flag" dict "component" .checker "name" .flag "value" .issuer}}
  {{else if eq .checker.name "kubelet"}}
  1. {{template "where" .nodes}} remove what the earlier cluster left, and join the node again (**disruptive**: its pods are lost). On kubeadm that is `kubeadm reset`, and then `kubeadm join`.
  {{else if and (not .checker.name) (eq (base (dir .ca.file)) ".kube")}}
  1. {{template "where" .nodes}} back up `{{.ca.file}}`, and replace it with a kubeconfig of this cluster{{if eq .cluster.distribution "kubeadm"}}, such as `/etc/kubernetes/admin.conf` of a control-plane node{{end}}.
     If it also has contexts for other clusters, replace only this cluster's entries.
  {{else}}
  1. Take the right CA from {{with .issuer}}`{{.}}` on {{$.cert.node}}{{else}}a working node, or from a backup{{end}}. {{template "ca-file-note" .cluster}}
  2. {{template "where" .nodes}} back up `{{.ca.file}}`, and put that CA in it{{if ne .ca.file .ca.path}}, base64-encoded, as `certificate-authority-data`{{end}}.
  {{if .checker.name}}3. Restart {{.checker.name}} (**disruptive**):
  ```
  {{template "restart" .checker}}
  ```
  {{end}}{{end}}
verify: '{{template "collect-again"}}'
references:
  - title: 'Kubernetes: PKI certificates and requirements'
    url: https://kubernetes.io/docs/setup/best-practices/certificates/
tests:
  - name: a worker has an earlier cluster's CA
    expect: diagnosis
    says: [on w1 has the wrong CA, same name and another key]
    explains: [pki/unknown-authority]
    facts:
      launches: &launches
        - {node: cp-1, component: kube-apiserver, kind: process, args: [--tls-cert-file=/k/api.crt]}
        - {node: cp-1, component: kube-controller-manager, kind: process, args: [--root-ca-file=/k/ca.crt]}
        - {node: w1, component: kubelet, kind: process, args: [--kubeconfig=/k/kubelet.conf]}
      kubeconfigs: &config [{node: w1, path: /k/kubelet.conf, credential: certificate, ca: /k/ca.crt}]
      pkiFiles:
        - &serving {node: cp-1, path: /k/api.crt, certificates: [{issuer: CN=kube-ca, authorityKeyID: '11', ipAddresses: [10.0.0.1]}]}
        - &ca {node: cp-1, path: /k/ca.crt, certificates: &right [{subject: CN=kube-ca, isCA: true, subjectKeyID: '11'}]}
        - {node: w1, path: /k/ca.crt, certificates: [{subject: CN=kube-ca, isCA: true, subjectKeyID: '99'}]}
    logs: [{node: w1, component: kubelet, text: 'x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kube-ca")'}]
  - name: the apiserver's flag names the front proxy's CA, and all its clients are rejected
    expect: diagnosis
    says: [names the wrong CA, and not `/k/ca.crt`]
    explains: [auth/client-unauthorized]
    facts:
      launches:
        - {node: cp-1, component: kube-apiserver, kind: process, args: [--client-ca-file=/k/proxy-ca.crt]}
        - {node: cp-1, component: kube-scheduler, kind: process, args: [--kubeconfig=/k/a.conf]}
        - {node: cp-1, component: kube-controller-manager, kind: process, args: [--kubeconfig=/k/b.conf]}
        - {node: cp-1, component: kubelet, kind: process, args: [--kubeconfig=/k/c.conf]}
      kubeconfigs:
        - {node: cp-1, path: /k/a.conf, credential: certificate, clientCert: /k/a.crt}
        - {node: cp-1, path: /k/b.conf, credential: certificate, clientCert: /k/b.crt}
        - {node: cp-1, path: /k/c.conf, credential: certificate, clientCert: /k/c.crt}
      pkiFiles:
        - *ca
        - {node: cp-1, path: /k/proxy-ca.crt, certificates: [{subject: CN=proxy, isCA: true, subjectKeyID: '22'}]}
        - {node: cp-1, path: /k/a.crt, certificates: [{serial: "1", issuer: CN=kube-ca, authorityKeyID: '11'}]}
        - {node: cp-1, path: /k/b.crt, certificates: [{serial: "2", issuer: CN=kube-ca, authorityKeyID: '11'}]}
        - {node: cp-1, path: /k/c.crt, certificates: [{serial: "3", issuer: CN=kube-ca, authorityKeyID: '11'}]}
    logs: [{node: cp-1, component: kube-scheduler, at: [now-3m, now-2m, now-1m, now-1s], text: 'Failed to list *v1.Node: Unauthorized'}]
  - name: it has this cluster's
    expect: silent
    facts: {launches: *launches, kubeconfigs: *config, pkiFiles: [*serving, *ca, {node: w1, path: /k/ca.crt, certificates: *right}]}
