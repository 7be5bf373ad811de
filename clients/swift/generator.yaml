generatorName: swift6
library: urlsession
globalProperties:
  apiTests: false
  modelTests: false
additionalProperties:
  projectName: PiepmatzClient
  responseAs: AsyncAwait
  hideGenerationTimestamp: true
