generatorName: kotlin
library: jvm-okhttp4
templateDir: .tools/templates/kotlin/kotlin-client # see templates.sed
globalProperties:
  apiTests: false
  modelTests: false
additionalProperties:
  groupId: piepmatz
  artifactId: piepmatz-client-kotlin
  artifactVersion: 0.2.0
  packageName: piepmatz.client
  serializationLibrary: gson
