import java.util.UUID;
import piepmatz.client.*;
import piepmatz.client.api.*;
import piepmatz.client.model.*;

/** Prints the type of a game's first event, and the code of a refusal. */
public class OldClient {
    public static void main(String[] args) throws Exception {
        var client = new ApiClient();
        client.updateBaseUri(args[0]);
        var events = new EventsApi(client).listEvents(UUID.fromString(args[1]), null, null, null, null);
        System.out.println(events.getItems().get(0).getType());
        try {
            new PlayersApi(client).getMe();
        } catch (ApiException refusal) {
            System.out.println(client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class).getCode());
        }
    }
}
