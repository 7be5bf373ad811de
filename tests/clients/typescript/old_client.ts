// Prints the type of a game's first event, the code of a refusal, and a part of a field that is new.
import { createClient, follow, ok, type ProblemError } from "piepmatz-client";

const client = createClient(process.argv[2]);
for await (const event of follow(client, process.argv[3])) {
  console.log(event.type);
  await ok(client.GET("/v1/me")).catch((refusal: ProblemError) => console.log(refusal.code));
  console.log((event as unknown as { plumage: { colours: string[] } }).plumage.colours[0]);
  break;
}
