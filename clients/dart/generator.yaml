generatorName: dart
templateDir: .tools/templates/dart/dart2 # see templates.sed
globalProperties:
  apiTests: false
  modelTests: false
additionalProperties:
  pubName: piepmatz_client
  pubLibrary: piepmatz_client
  pubVersion: 0.2.0
  pubDescription: A client for the Piepmatz server
  pubPublishTo: none
