// Plays a game against a bot. Its one argument is the server's address.

import java.time.Duration
import java.util.UUID
import okhttp3.OkHttpClient
import piepmatz.client.apis.*
import piepmatz.client.infrastructure.ApiClient
import piepmatz.client.models.*

fun main(args: Array<String>) {
    val url = args.firstOrNull() ?: "http://127.0.0.1:8000"
    // OkHttp would give up on a long poll after 10 seconds.
    val http = OkHttpClient.Builder().readTimeout(Duration.ofSeconds(60)).build()
    ApiClient.accessToken = PlayersApi(url, http).createPlayer(NewPlayer(name = "Wren")).token
    var state = LobbyApi(url, http).createGame(NewGame(players = 2, bots = listOf("easy")))

    while (state.status == "playing") {
        // The state lists the legal moves, so this needs no rules.
        state = if (state.legalMoves.isEmpty()) {
            EventsApi(url, http).listEvents(state.id, after = state.version, wait = 25.0)
            GamesApi(url, http).getState(state.id)
        } else {
            val moves = Moves(expectedVersion = state.version, moves = listOf(state.legalMoves.random()))
            PlayApi(url, http).makeMoves(state.id, moves, idempotencyKey = UUID.randomUUID().toString()).state
        }
    }

    println("Game ${state.id} ended ${state.result!!.scores.joinToString(" to ") { "${it.total}" }}")
}
