apiVersion: v1
kind: ConfigMap
metadata:
  name: oriq
data:
  cluster.toml: |
    endpoint = "https://s3.example.org"
    private = "s3://oriq-private"
    public = "s3://oriq-public"
    postgres = "postgresql://oriq@postgres/oriq"
