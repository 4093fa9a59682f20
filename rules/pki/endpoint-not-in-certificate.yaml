id: pki/endpoint-not-in-certificate
severity: critical
doc: The apiserver's certificate lacks an address that a kubeconfig or ConfigMap names.
needs: [kubeconfigs|settings]
each: missingNames.filter(m, m.reason == "client")
about: {address: it.host, file: it.cert.file}
causes: {listed: 'it.dialler.startsWith("ConfigMap") ? "pod-api-down" : "api-down"'}
explains: [{rule: pki/name-rejected, same: [address]}]
explainedBy: [{rule: pki/service-address-not-in-certificate, same: [node, file]}]
subject: '{{join .lacking ","}}'
title: 'The apiserver''s certificate `{{base .cert.file}}`{{on .nodes}} has no SAN for {{pluck .items "host"}}, which clients connect to'
summary: >-
  `{{pluck .items "dialler"}}` points at {{pluck .items "host"}}, which the Subject Alternative Names (SANs) of `{{.cert.file}}` do not include. A client that connects there rejects the certificate.
  Usually a load balancer or a name was added, or an address changed, after the certificate was issued.
fix: |
  If {{if gt (len (pluck .items "host")) 1}}one of them{{else}}{{.host}}{{end}} is a mistake, correct it where it is named. Otherwise:

  {{template "add-name" .}}
verify: '{{template "has-name" .}}'
references:
  - title: 'Kubernetes: All certificates'
    url: https://kubernetes.io/docs/setup/best-practices/certificates/#all-certificates
tests:
  - name: a load balancer's address
    expect: diagnosis
    says: ['"certSANs":["10.96.0.1","192.0.2.100"]']
    explains: [pki/name-rejected]
    facts:
      distribution: kubeadm
      launches: &server [{node: cp-1, component: kube-apiserver, kind: process, args: [--tls-cert-file=/k/apiserver.crt, --service-cluster-ip-range=10.96.0.0/12, --advertise-address=192.0.2.21]}]
      pkiFiles: &files
        - {node: cp-1, path: /k/apiserver.crt, certificates: [{issuer: CN=ca, ipAddresses: [10.96.0.1, 192.0.2.21]}]}
        - {node: cp-1, path: /k/other-ca.crt, certificates: [{subject: CN=other}]}
      kubeconfigs: [{node: cp-1, path: /k/admin.conf, server: 'https://192.0.2.100:6443', credential: certificate}]
    logs: [{text: 'Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 192.0.2.21, not 192.0.2.100'}]
  - name: Calico's own way to the API
    expect: diagnosis
    says: [kubernetes-services-endpoint, api.example.com]
    facts: {launches: *server, pkiFiles: *files, settings: [{namespace: kube-system, name: kubernetes-services-endpoint, key: calico.serviceHost, values: [api.example.com]}]}
  - name: a kubeconfig for another cluster
    expect: silent
    facts: {launches: *server, pkiFiles: *files, kubeconfigs: [{node: cp-1, path: /k/other.conf, server: 'https://192.0.2.100:6443', credential: certificate, ca: /k/other-ca.crt}]}
  - name: k0s would discard a certificate that is signed by hand
    expect: fires
    says: [spec.api.sans]
    never: [openssl req]
    facts: {distribution: k0s, launches: *server, pkiFiles: *files, kubeconfigs: &balanced [{node: cp-1, path: /k/admin.conf, server: 'https://192.0.2.100:6443', credential: certificate}]}
  - name: the names in RKE2's unit beat those in config.yaml
    expect: fires
    says: ['`--tls-san` in `/etc/systemd/system/rke2-server.service`', systemctl daemon-reload]
    never: [config.yaml]
    facts:
      distribution: rke2
      launches:
        - {node: cp-1, component: kube-apiserver, kind: logged, args: [--tls-cert-file=/k/apiserver.crt, --service-cluster-ip-range=10.96.0.0/12, --advertise-address=192.0.2.21]}
        - {node: cp-1, component: rke2, kind: unit, unit: rke2-server, file: /etc/systemd/system/rke2-server.service, args: [server, --tls-san=api.example.com]}
      pkiFiles: *files
      kubeconfigs: *balanced
  - name: a name that does not resolve is not to be added
    expect: silent
    facts:
      launches:
        - {node: cp-1, component: kube-apiserver, kind: process, args: [--tls-cert-file=/k/apiserver.crt]}
        - {node: cp-1, component: kubelet, kind: process, args: [--kubeconfig=/k/kubelet.conf]}
      pkiFiles: *files
      kubeconfigs: [{node: cp-1, path: /k/kubelet.conf, server: 'https://old.example.com:6443', credential: certificate}]
      hosts: [{node: cp-1, lookups: [{name: old.example.com, result: not-found}]}]
  - name: two names are one fault, and are added together
    expect: diagnosis
    says: [has no SAN for 192.0.2.100 and api.example.com, '"192.0.2.100","api.example.com"]']
    facts:
      distribution: kubeadm
      launches: *server
      pkiFiles: *files
      kubeconfigs:
        - {node: cp-1, path: /k/admin.conf, server: 'https://192.0.2.100:6443', credential: certificate}
        - {node: cp-1, path: /k/kubelet.conf, server: 'https://api.example.com:6443', credential: certificate}
