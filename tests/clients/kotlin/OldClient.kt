@file:JvmName("OldClient")

package old

import java.util.UUID
import piepmatz.client.apis.*
import piepmatz.client.infrastructure.*
import piepmatz.client.models.*

/** Prints the type of a game's first event, and the code of a refusal. */
fun main(args: Array<String>) {
    println(EventsApi(args[0]).listEvents(UUID.fromString(args[1])).items.first().type)
    try {
        PlayersApi(args[0]).getMe()
    } catch (refusal: ClientException) {
        val body = (refusal.response as ClientError<*>).body as String
        println(Serializer.gson.fromJson(body, Problem::class.java).code)
    }
}
