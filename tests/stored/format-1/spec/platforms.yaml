claude_api: {name: API, source: notes@2031-01, account: organization, reads_when_unnamed: false}
cloud:
  name: Cloud
  account: project
  inference_profiles: true
  hosts: ["*.example.com"]
  sdk_client: ExampleClient
