// Plays a game against a bot. Its one argument is the server's address.

import java.util.Random;
import java.util.UUID;
import piepmatz.client.*;
import piepmatz.client.api.*;
import piepmatz.client.model.*;

public class Example {
    public static void main(String[] args) throws ApiException {
        var client = new ApiClient();
        client.updateBaseUri(args.length > 0 ? args[0] : "http://127.0.0.1:8000");
        var token = new PlayersApi(client).createPlayer(new NewPlayer().name("Wren")).getToken();
        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
        var state = new LobbyApi(client).createGame(new NewGame().players(2).addBotsItem("easy"), null);
        var events = new EventsApi(client);
        var games = new GamesApi(client);
        var play = new PlayApi(client);

        while (state.getStatus().equals("playing")) {
            var legal = state.getLegalMoves(); // so this needs no rules
            if (legal.isEmpty()) {
                events.listEvents(state.getId(), state.getVersion(), null, null, 25.0);
                state = games.getState(state.getId(), null, null);
            } else {
                var move = legal.get(new Random().nextInt(legal.size()));
                var moves = new Moves().expectedVersion(state.getVersion()).addMovesItem(move);
                state = play.makeMoves(state.getId(), moves, UUID.randomUUID().toString()).getState();
            }
        }

        var scores = state.getResult().getScores();
        System.out.printf("Game %s ended %d to %d%n", state.getId(), scores.get(0).getTotal(), scores.get(1).getTotal());
    }
}
