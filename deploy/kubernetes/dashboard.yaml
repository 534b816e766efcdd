apiVersion: apps/v1
kind: Deployment
metadata:
  name: oriq-dashboard
spec:
  selector:
    matchLabels: {app: oriq-dashboard}
  template:
    metadata:
      labels: {app: oriq-dashboard}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: dashboard
          command: [oriq, serve, --address, 0.0.0.0]
          envFrom: [{secretRef: {name: oriq}}]
          ports: [{name: http, containerPort: 8501}]
          startupProbe:
            httpGet: {path: /_stcore/health, port: http}
            periodSeconds: 2
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /_stcore/health, port: http}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /_stcore/health, port: http}
            timeoutSeconds: 10
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {cpu: "2", memory: 6Gi}
          image: oriq
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: home, mountPath: /var/lib/oriq}
            - {name: settings, mountPath: /var/lib/oriq/cluster.toml, subPath: cluster.toml}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: home, emptyDir: {}}
        - {name: settings, configMap: {name: oriq}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: oriq-dashboard
spec:
  type: ClusterIP
  selector: {app: oriq-dashboard}
  ports: [{name: http, port: 8501, targetPort: http}]
---
# The dashboard has no login.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: oriq-dashboard
spec:
  podSelector:
    matchLabels: {app: oriq-dashboard}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {}
          podSelector:
            matchLabels: {oriq/dashboard-client: "true"}
