# Generated from the code by `make openapi`.
openapi: 3.1.0
info:
  description: 'An unofficial server for the card game Piepmatz (Little Songbirds) by Ben Pinchback and Matt Riddle.


    Sign up, create a game, and send back any of the state''s `legal_moves`: a client needs no rules of its own.

    Give each POST a new `Idempotency-Key`, and retry it with the same one until a response comes.

    Responses may gain fields, and strings may gain values, so ignore what you do not know.

    '
  title: Piepmatz
  version: 0.2.0
webhooks:
  alert:
    post:
      operationId: receiveAlert
      summary: A player's alert
      description: Goes to each of the player's webhooks.
      tags:
      - alerts
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same in every attempt. An alert can arrive twice, so drop one whose id you have seen.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: '`v1,` and an HMAC-SHA256 in base64. Check it with a Standard Webhooks library.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Alert'
            example:
              type: your_turn
              timestamp: '2030-04-01T09:30:00.000Z'
              data:
                player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                language: en
                games_waiting: 1
                game:
                  id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                  version: 12
                  status: playing
                  rules: basic
                  visibility: private
                  host: 0
                  you: 0
                  my_seat: 0
                  invited: false
                  invite_code: null
                  invite_url: null
                  free_seats: 0
                  commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                  fixed_deal: false
                  turn_seconds: 604800
                  holidays: true
                  rated: false
                  tournament_id: null
                  matched: false
                  hints: true
                  deadline: '2030-04-08T09:30:00.000Z'
                  held_until: null
                  paused: false
                  expires_at: null
                  abort_reason: null
                  can_conclude: false
                  rematch_of: null
                  rematch_id: null
                  rematch_status: null
                  turn: 2
                  phase: play
                  waiting_for:
                  - 0
                  result: null
                  seats:
                  - seat: 0
                    player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                    name: Wren
                    kind: person
                    control: person
                    bot: null
                    label: Wren
                    reserved_for: null
                    reserved_name: null
                  - seat: 1
                    player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                    name: Robin
                    kind: person
                    control: person
                    bot: null
                    label: Robin
                    reserved_for: null
                    reserved_name: null
                  my_turn: true
                  updated_at: '2030-04-01T09:30:00.000Z'
                url: https://piepmatz.example.org/games/c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
      responses:
        2XX:
          description: Delivered. Respond within ten seconds.
        '410':
          description: Not tried again. A player's webhook is disabled.
        default:
          description: Tried again later, unless it is stale by then. No redirect is followed.
  operatorAlert:
    post:
      operationId: receiveOperatorAlert
      summary: Any player's alert
      description: Goes to the operator's webhook, with the player's push addresses.
      tags:
      - alerts
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same in every attempt. An alert can arrive twice, so drop one whose id you have seen.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: '`v1,` and an HMAC-SHA256 in base64. Check it with a Standard Webhooks library.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Alert'
            example:
              type: your_turn
              timestamp: '2030-04-01T09:30:00.000Z'
              data:
                player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                language: en
                games_waiting: 1
                game:
                  id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                  version: 12
                  status: playing
                  rules: basic
                  visibility: private
                  host: 0
                  you: 0
                  my_seat: 0
                  invited: false
                  invite_code: null
                  invite_url: null
                  free_seats: 0
                  commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                  fixed_deal: false
                  turn_seconds: 604800
                  holidays: true
                  rated: false
                  tournament_id: null
                  matched: false
                  hints: true
                  deadline: '2030-04-08T09:30:00.000Z'
                  held_until: null
                  paused: false
                  expires_at: null
                  abort_reason: null
                  can_conclude: false
                  rematch_of: null
                  rematch_id: null
                  rematch_status: null
                  turn: 2
                  phase: play
                  waiting_for:
                  - 0
                  result: null
                  seats:
                  - seat: 0
                    player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                    name: Wren
                    kind: person
                    control: person
                    bot: null
                    label: Wren
                    reserved_for: null
                    reserved_name: null
                  - seat: 1
                    player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                    name: Robin
                    kind: person
                    control: person
                    bot: null
                    label: Robin
                    reserved_for: null
                    reserved_name: null
                  my_turn: true
                  updated_at: '2030-04-01T09:30:00.000Z'
                url: https://piepmatz.example.org/games/c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                push_addresses:
                - token_id: 3e8a7f40-9c15-4b6d-a2f8-1d4c6b9e0a73
                  service: apns
                  address: 740f4707bebcf74f9b7c25d48e335894
      responses:
        2XX:
          description: Delivered. Respond within ten seconds.
        '410':
          description: Not tried again. A player's webhook is disabled.
        default:
          description: Tried again later, unless it is stale by then. No redirect is followed.
  operatorNotice:
    post:
      operationId: receiveOperatorNotice
      summary: A notice for the operator
      description: Goes to the operator's webhook when something needs a person, such as a report.
      tags:
      - alerts
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same in every attempt. An alert can arrive twice, so drop one whose id you have seen.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: '`v1,` and an HMAC-SHA256 in base64. Check it with a Standard Webhooks library.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OperatorNotice'
            example:
              type: notice
              timestamp: '2030-04-01T09:30:00.000Z'
              data:
                subject: A player was reported
                text: The player 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10 was reported for stalling.
      responses:
        2XX:
          description: Delivered. Respond within ten seconds.
        '410':
          description: Not tried again. A player's webhook is disabled.
        default:
          description: Tried again later, unless it is stale by then. No redirect is followed.
paths:
  /v1/players:
    post:
      operationId: createPlayer
      summary: Sign up
      description: 'A name is all that it takes. Keep the token and the recovery code: neither is shown again.'
      tags:
      - players
      security: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: Wren
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              example:
                id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                name: Wren
                token: pm_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                recovery_code: M4QF-8ZKD-2WXB-T6HN-9RCV-3GJP-5YSA
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player. `signup_closed`: This server takes
            no new players, or only with its sign-up code.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    get:
      operationId: searchPlayers
      summary: Find players
      description: 'By the start of a name, or by tag: `rob`, `9E3779B`, `#9e3779b` or `Robin #9E3779B`.'
      tags:
      - people
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: q
        description: The start of a name, or a tag. Case, accents and spaces do not matter.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerSummaryPage'
              example:
                items:
                - id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  tag: 9E3779B
                  kind: person
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/players/recover:
    post:
      operationId: recoverPlayer
      summary: Get back in
      description: Trades the recovery code for a new token and a new code. Tokens on other devices go on working.
      tags:
      - players
      security: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recovery'
            example:
              recovery_code: M4QF-8ZKD-2WXB-T6HN-9RCV-3GJP-5YSA
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              example:
                id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                name: Wren
                token: pm_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                recovery_code: M4QF-8ZKD-2WXB-T6HN-9RCV-3GJP-5YSA
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me:
    get:
      operationId: getMe
      summary: Read my account
      description: The player whose token this is.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                name: Wren
                tag: 9E3779B
                kind: person
                language: en
                created_at: '2030-04-01T09:30:00.000Z'
                away_until: null
                holiday_seconds_left: 2592000
                recovery_code_at: '2030-04-01T09:30:00.000Z'
          links:
            getProfile:
              operationId: getProfile
              parameters:
                player_id: $response.body#/id
            listRatingHistory:
              operationId: listRatingHistory
              parameters:
                player_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    patch:
      operationId: updateMe
      summary: Change my account
      description: Sets the name, the language or a holiday. A new name shows in all games, past ones too.
      tags:
      - players
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChange'
            example:
              name: Wren
              language: en
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                name: Wren
                tag: 9E3779B
                kind: person
                language: en
                created_at: '2030-04-01T09:30:00.000Z'
                away_until: null
                holiday_seconds_left: 2592000
                recovery_code_at: '2030-04-01T09:30:00.000Z'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    delete:
      operationId: deleteMe
      summary: Delete my account
      description: Leaves or resigns every game, and erases the name, the address and all tokens. Opponents keep
        their games.
      tags:
      - players
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/export:
    get:
      operationId: exportMe
      summary: Download my data
      description: All that is stored about the caller, as one JSON file. A running game shows only what they may
        see.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              example:
                exported_at: '2030-04-01T09:30:00.000Z'
                player:
                  name: Wren
                games: []
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/holiday:
    delete:
      operationId: endHoliday
      summary: End my holiday
      description: Deadlines run again from now, and the unused days are given back.
      tags:
      - players
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/recovery-code:
    put:
      operationId: renewRecoveryCode
      summary: Replace my recovery code
      description: For a code that was lost or seen by somebody else. The old one stops working.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
              example:
                recovery_code: M4QF-8ZKD-2WXB-T6HN-9RCV-3GJP-5YSA
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/tokens:
    post:
      operationId: createToken
      summary: Add a device
      description: Makes another token for the same player.
      tags:
      - tokens
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            example:
              name: Tablet
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
              example:
                id: 3e8a7f40-9c15-4b6d-a2f8-1d4c6b9e0a73
                name: Tablet
                created_at: '2030-04-01T09:30:00.000Z'
                last_used_at: '2030-04-01T09:30:00.000Z'
                current: false
                token: pm_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          links:
            revokeToken:
              operationId: revokeToken
              parameters:
                token_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    get:
      operationId: listTokens
      summary: List my devices
      description: The tokens' ids and names. The tokens themselves are not kept.
      tags:
      - tokens
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              example:
                items:
                - id: 3e8a7f40-9c15-4b6d-a2f8-1d4c6b9e0a73
                  name: Tablet
                  created_at: '2030-04-01T09:30:00.000Z'
                  last_used_at: '2030-04-01T09:30:00.000Z'
                  current: false
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    delete:
      operationId: revokeOtherTokens
      summary: Sign out everywhere else
      description: Revokes all other tokens, and every way back in that this device neither set up nor signed in
        with.
      tags:
      - tokens
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/tokens/{token_id}:
    patch:
      operationId: updateToken
      summary: Rename a device
      description: The name is only for telling the player's devices apart.
      tags:
      - tokens
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenChange'
            example:
              name: Tablet
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
              example:
                id: 3e8a7f40-9c15-4b6d-a2f8-1d4c6b9e0a73
                name: Tablet
                created_at: '2030-04-01T09:30:00.000Z'
                last_used_at: '2030-04-01T09:30:00.000Z'
                current: false
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: token_id
      required: true
      schema:
        type: string
        format: uuid
      description: The token's id.
    delete:
      operationId: revokeToken
      summary: Revoke a token
      description: 'It stops working at once on every node, and its open streams end. Another device''s token takes
        with it

        the tokens, passkeys, e-mail address and recovery code that the device set up. The caller''s own does not.'
      tags:
      - tokens
      security:
      - token: []
      parameters:
      - in: query
        name: trusted
        description: Keeps what the device set up. For one that is retired, and not lost.
        schema:
          type: boolean
        required: false
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/push-address:
    put:
      operationId: setPushAddress
      summary: Register this device for push
      description: 'The server pushes to it, or else the operator''s relay does. It belongs to the token that registered
        it

        last, and goes with that token.'
      tags:
      - tokens
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPushAddress'
            example:
              service: apns
              address: 740f4707bebcf74f9b7c25d48e335894
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushRegistration'
              example:
                token_id: 3e8a7f40-9c15-4b6d-a2f8-1d4c6b9e0a73
                service: apns
                address: 740f4707bebcf74f9b7c25d48e335894
                direct: true
                relayed: false
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    get:
      operationId: getPushAddress
      summary: Read this device's push address
      description: The one that this token has registered.
      tags:
      - tokens
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushRegistration'
              example:
                token_id: 3e8a7f40-9c15-4b6d-a2f8-1d4c6b9e0a73
                service: apns
                address: 740f4707bebcf74f9b7c25d48e335894
                direct: true
                relayed: false
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    delete:
      operationId: deletePushAddress
      summary: Stop push to this device
      description: The player's other devices keep theirs.
      tags:
      - tokens
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/links:
    post:
      operationId: createLink
      summary: Make a link for another device
      description: It works once, for ten minutes, and only while this token does.
      tags:
      - links
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceLink'
              example:
                code: W3HD-8NRC-5KXA
                url: https://birds.example.org/enter/W3HD-8NRC-5KXA
                expires_at: '2030-04-01T09:30:00.000Z'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/players/link:
    post:
      operationId: linkPlayer
      summary: Sign in with a link
      description: Trades a link's code for a new token. The player's recovery code stays as it is.
      tags:
      - links
      security: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkCode'
            example:
              code: W3HD-8NRC-5KXA
              device: Tablet
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                name: Wren
                token: pm_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/passkeys/options:
    post:
      operationId: beginPasskey
      summary: Begin to add a passkey
      description: Give the options to `navigator.credentials.create` or the platform's like, and post what it returns.
      tags:
      - passkeys
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PasskeyOptions'
              example:
                options: '{"challenge": "q2zVZp8s1Nn0c7Yk3bWm5g", "rp": {"id": "birds.example.org"}}'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may. `passkeys_unavailable`: Passkeys
            need a public URL with `https` and a host name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/passkeys:
    post:
      operationId: createPasskey
      summary: Add a passkey
      description: Send it with the token that asked for the options.
      tags:
      - passkeys
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPasskey'
            example:
              credential: '{"id": "AQID", "rawId": "AQID", "type": "public-key", "response": {"attestationObject":
                "o2Nm", "clientDataJSON": "eyJ0eXBlIjogIndlYmF1dGhuLmNyZWF0ZSIsICJjaGFsbGVuZ2UiOiAicTJ6VlpwOHMxTm4wYzdZazNiV201ZyIsICJvcmlnaW4iOiAiaHR0cHM6Ly9iaXJkcy5leGFtcGxlLm9yZyJ9"}}'
              name: Phone
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Passkey'
              example:
                id: a41c7e09-6b2d-4f83-95ce-0d8f3b7a2e54
                name: Phone
                created_at: '2030-04-01T09:30:00.000Z'
                last_used_at: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may. `passkeys_unavailable`: Passkeys
            need a public URL with `https` and a host name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    get:
      operationId: listPasskeys
      summary: List my passkeys
      description: Their names, and when each was last used.
      tags:
      - passkeys
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PasskeyPage'
              example:
                items:
                - id: a41c7e09-6b2d-4f83-95ce-0d8f3b7a2e54
                  name: Phone
                  created_at: '2030-04-01T09:30:00.000Z'
                  last_used_at: null
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/passkeys/{passkey_id}:
    delete:
      operationId: deletePasskey
      summary: Remove a passkey
      description: Safe to repeat. Devices that signed in with it stay signed in.
      tags:
      - passkeys
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: passkey_id
      required: true
      schema:
        type: string
        format: uuid
      description: The passkey's id.
  /v1/passkeys/options:
    post:
      operationId: beginPasskeySignIn
      summary: Begin to sign in with a passkey
      description: Give the options to `navigator.credentials.get` or the platform's like, and post what it returns.
      tags:
      - passkeys
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PasskeyOptions'
              example:
                options: '{"challenge": "q2zVZp8s1Nn0c7Yk3bWm5g", "rpId": "birds.example.org"}'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '409':
          description: '`passkeys_unavailable`: Passkeys need a public URL with `https` and a host name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: passkeys_unavailable
                detail: Passkeys need a public URL with `https` and a host name.
                reason: passkeys_unavailable
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/passkeys/sign-in:
    post:
      operationId: signInWithPasskey
      summary: Sign in with a passkey
      description: Trades the signed challenge for a new token. The player's recovery code stays as it is.
      tags:
      - passkeys
      security: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasskeySignIn'
            example:
              credential: '{"id": "AQID", "rawId": "AQID", "type": "public-key", "response": {"authenticatorData":
                "SZYN", "signature": "MEUC", "clientDataJSON": "eyJ0eXBlIjogIndlYmF1dGhuLmdldCIsICJjaGFsbGVuZ2UiOiAicTJ6VlpwOHMxTm4wYzdZazNiV201ZyIsICJvcmlnaW4iOiAiaHR0cHM6Ly9iaXJkcy5leGFtcGxlLm9yZyJ9"}}'
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                name: Wren
                token: pm_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`passkeys_unavailable`: Passkeys need a public URL with `https` and a host name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: passkeys_unavailable
                detail: Passkeys need a public URL with `https` and a host name.
                reason: passkeys_unavailable
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/opponents:
    get:
      operationId: listOpponents
      summary: List my recent opponents
      description: The people in my running games and in the last 500 others, except those whom I have blocked.
      tags:
      - people
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RelatedPlayerPage'
              example:
                items:
                - id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  tag: 9E3779B
                  kind: person
                  since: '2030-04-01T09:30:00.000Z'
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/following:
    get:
      operationId: listFollowing
      summary: List those whom I follow
      description: Nobody else sees this list.
      tags:
      - people
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RelatedPlayerPage'
              example:
                items:
                - id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  tag: 9E3779B
                  kind: person
                  since: '2030-04-01T09:30:00.000Z'
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/following/{player_id}:
    put:
      operationId: followPlayer
      summary: Follow a player
      description: They are not told. Doing it again changes nothing.
      tags:
      - people
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        format: uuid
      description: The player's id.
    delete:
      operationId: unfollowPlayer
      summary: Stop following a player
      description: Doing it again changes nothing.
      tags:
      - people
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/blocks:
    get:
      operationId: listBlocks
      summary: List those whom I have blocked
      description: Nobody else sees this list.
      tags:
      - people
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RelatedPlayerPage'
              example:
                items:
                - id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  tag: 9E3779B
                  kind: person
                  since: '2030-04-01T09:30:00.000Z'
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/blocks/{player_id}:
    put:
      operationId: blockPlayer
      summary: Block a player
      description: 'No seek, invitation, rematch or public table brings you together again, and they are not told.

        At a waiting table that you share, you remove them if you are its host, and otherwise leave or decline.

        A running game goes on.'
      tags:
      - people
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        format: uuid
      description: The player's id.
    delete:
      operationId: unblockPlayer
      summary: Unblock a player
      description: Doing it again changes nothing.
      tags:
      - people
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/privacy:
    get:
      operationId: getPrivacy
      summary: Read who may invite me
      description: At first, anybody.
      tags:
      - people
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Privacy'
              example:
                invitations_from: following
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    put:
      operationId: setPrivacy
      summary: Choose who may invite me
      description: An invitation from anybody else does not reach you, and looks unanswered to its sender.
      tags:
      - people
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PrivacyChange'
            example:
              invitations_from: following
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Privacy'
              example:
                invitations_from: following
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/reports:
    post:
      operationId: createReport
      summary: Report a player
      description: The operator gets it, with a copy of the player's name and of the message. The player is not
        told.
      tags:
      - people
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
            example:
              player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
              reason: stalling
              text: Stops playing when behind.
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              example:
                player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                reason: stalling
                text: Stops playing when behind.
                id: 5d1c7a90-3b6e-4c28-9f41-8a2e6b0d7c35
                game_id: null
                message_id: null
                reported_name: Robin
                reported_message: null
                created_at: '2030-04-01T09:30:00.000Z'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/games:
    get:
      operationId: listPublicGames
      summary: List public games
      description: Those with a free seat, then those being played, then finished ones; within each, the newest
        first.
      tags:
      - lists
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: status
        description: Only games that are `waiting`, `playing` or `finished`.
        schema:
          type: string
        required: false
      - in: query
        name: rules
        description: 'Only games by these rules: `basic` or `tabletop`.'
        schema:
          type: string
        required: false
      - in: query
        name: players
        description: Only games with this many seats.
        schema:
          type: integer
          minimum: 2
          maximum: 4
        required: false
      - in: query
        name: rated
        description: Only rated games, or only unrated ones.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              example:
                items:
                - id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                  version: 2
                  status: waiting
                  rules: basic
                  visibility: public
                  host: 0
                  you: null
                  my_seat: null
                  invited: false
                  invite_code: null
                  invite_url: null
                  free_seats: 1
                  commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                  fixed_deal: false
                  turn_seconds: 604800
                  holidays: true
                  rated: false
                  tournament_id: null
                  matched: false
                  hints: true
                  deadline: null
                  held_until: null
                  paused: false
                  expires_at: '2030-04-15T09:30:00.000Z'
                  abort_reason: null
                  can_conclude: false
                  rematch_of: null
                  rematch_id: null
                  rematch_status: null
                  turn: 0
                  phase: null
                  waiting_for: []
                  result: null
                  seats:
                  - seat: 0
                    player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                    name: Wren
                    kind: person
                    control: person
                    bot: null
                    label: Wren
                    reserved_for: null
                    reserved_name: null
                  - seat: 1
                    player_id: null
                    name: null
                    kind: null
                    control: open
                    bot: null
                    label: null
                    reserved_for: null
                    reserved_name: null
                  my_turn: false
                  updated_at: '2030-04-01T09:30:00.000Z'
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    post:
      operationId: createGame
      summary: Create a game
      description: You take seat 0 and are the host. It starts when every seat is taken, so at once if bots fill
        the rest.
      tags:
      - lobby
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              players: 2
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 2
                status: waiting
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/join/7K2M-Q9XD-4FBT
                free_seats: 1
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: null
                held_until: null
                paused: false
                expires_at: '2030-04-15T09:30:00.000Z'
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 0
                phase: null
                waiting_for: []
                result: null
                legal_moves: []
                table: null
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: []
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: null
                  name: null
                  kind: null
                  control: open
                  bot: null
                  label: null
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings: []
          links:
            getGame:
              operationId: getGame
              parameters:
                game_id: $response.body#/id
            joinGame:
              operationId: joinGame
              parameters:
                game_id: $response.body#/id
            leaveGame:
              operationId: leaveGame
              parameters:
                game_id: $response.body#/id
            fillWithBots:
              operationId: fillWithBots
              parameters:
                game_id: $response.body#/id
            makeMoves:
              operationId: makeMoves
              parameters:
                game_id: $response.body#/id
            getState:
              operationId: getState
              parameters:
                game_id: $response.body#/id
            listEvents:
              operationId: listEvents
              parameters:
                game_id: $response.body#/id
            streamEvents:
              operationId: streamEvents
              parameters:
                game_id: $response.body#/id
            listPreviews:
              operationId: listPreviews
              parameters:
                game_id: $response.body#/id
            getHint:
              operationId: getHint
              parameters:
                game_id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                game_id: $response.body#/id
            reclaimSeat:
              operationId: reclaimSeat
              parameters:
                game_id: $response.body#/id
            sendMessage:
              operationId: sendMessage
              parameters:
                game_id: $response.body#/id
            listMessages:
              operationId: listMessages
              parameters:
                game_id: $response.body#/id
            getChat:
              operationId: getChat
              parameters:
                game_id: $response.body#/id
            updateChat:
              operationId: updateChat
              parameters:
                game_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/games:
    get:
      operationId: listMyGames
      summary: List my games
      description: My turn first, then by deadline, then those that are over. Games that I am invited to are included.
      tags:
      - lists
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: status
        description: Only games that are `waiting`, `playing`, `finished` or `aborted`.
        schema:
          type: string
        required: false
      - in: query
        name: my_turn
        description: Only games that wait for you, or only those that do not.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              example:
                items:
                - id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                  version: 12
                  status: playing
                  rules: basic
                  visibility: private
                  host: 0
                  you: 0
                  my_seat: 0
                  invited: false
                  invite_code: null
                  invite_url: null
                  free_seats: 0
                  commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                  fixed_deal: false
                  turn_seconds: 604800
                  holidays: true
                  rated: false
                  tournament_id: null
                  matched: false
                  hints: true
                  deadline: '2030-04-08T09:30:00.000Z'
                  held_until: null
                  paused: false
                  expires_at: null
                  abort_reason: null
                  can_conclude: false
                  rematch_of: null
                  rematch_id: null
                  rematch_status: null
                  turn: 2
                  phase: play
                  waiting_for:
                  - 0
                  result: null
                  seats:
                  - seat: 0
                    player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                    name: Wren
                    kind: person
                    control: person
                    bot: null
                    label: Wren
                    reserved_for: null
                    reserved_name: null
                  - seat: 1
                    player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                    name: Robin
                    kind: person
                    control: person
                    bot: null
                    label: Robin
                    reserved_for: null
                    reserved_name: null
                  my_turn: true
                  updated_at: '2030-04-01T09:30:00.000Z'
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/changes:
    get:
      operationId: listMyChanges
      summary: Follow my games
      description: 'The long poll for a home screen. With no cursor it gives all my games, and after that those
        that changed.

        After a restore or a failover it says `reset`, and starts again with all of them.'
      tags:
      - lists
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: If there is nothing new, wait up to this many seconds for something.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 50.0
          format: double
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameChanges'
              example:
                items:
                - id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                  version: 12
                  status: playing
                  rules: basic
                  visibility: private
                  host: 0
                  you: 0
                  my_seat: 0
                  invited: false
                  invite_code: null
                  invite_url: null
                  free_seats: 0
                  commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                  fixed_deal: false
                  turn_seconds: 604800
                  holidays: true
                  rated: false
                  tournament_id: null
                  matched: false
                  hints: true
                  deadline: '2030-04-08T09:30:00.000Z'
                  held_until: null
                  paused: false
                  expires_at: null
                  abort_reason: null
                  can_conclude: false
                  rematch_of: null
                  rematch_id: null
                  rematch_status: null
                  turn: 2
                  phase: play
                  waiting_for:
                  - 0
                  result: null
                  seats:
                  - seat: 0
                    player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                    name: Wren
                    kind: person
                    control: person
                    bot: null
                    label: Wren
                    reserved_for: null
                    reserved_name: null
                  - seat: 1
                    player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                    name: Robin
                    kind: person
                    control: person
                    bot: null
                    label: Robin
                    reserved_for: null
                    reserved_name: null
                  my_turn: true
                  updated_at: '2030-04-01T09:30:00.000Z'
                removed: []
                next: WzAsIjIwMzAtMDQtMDEiXQ
                more: false
                reset: false
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/games/lookup:
    post:
      operationId: lookUpGame
      summary: Look at an invitation
      description: The game behind an invite code or link, without joining it. It needs no token.
      tags:
      - lobby
      security:
      - token: []
      - {}
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
            example:
              invite_code: 7K2M-Q9XD-4FBT
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummary'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 2
                status: waiting
                rules: basic
                visibility: private
                host: 0
                you: null
                my_seat: null
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 1
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: null
                held_until: null
                paused: false
                expires_at: '2030-04-15T09:30:00.000Z'
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 0
                phase: null
                waiting_for: []
                result: null
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                - seat: 1
                  player_id: null
                  name: null
                  kind: null
                  control: open
                  bot: null
                  label: null
                  reserved_for: null
                  reserved_name: null
                my_turn: false
                updated_at: '2030-04-01T09:30:00.000Z'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/games/join:
    post:
      operationId: joinByCode
      summary: Accept an invitation
      description: 'You take the seat kept for you or the lowest free one, and a full table starts.

        Joining again changes nothing.'
      tags:
      - lobby
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoiningByCode'
            example:
              invite_code: 7K2M-Q9XD-4FBT
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 5
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: 1
                my_seat: 1
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: '2030-04-08T09:30:00.000Z'
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 1
                phase: play
                waiting_for:
                - 1
                result: null
                legal_moves:
                - type: play
                  card: bullfinch-m2
                  perch: 0
                - type: play
                  card: bullfinch-m2
                  perch: 1
                - type: play
                  card: chaffinch-f6
                  perch: 0
                - type: play
                  card: chaffinch-f6
                  perch: 1
                - type: play
                  card: sparrow-f3
                  perch: 0
                - type: play
                  card: sparrow-f3
                  perch: 1
                - type: play
                  card: yellowhammer-f1
                  perch: 0
                - type: play
                  card: yellowhammer-f1
                  perch: 1
                table:
                  perches:
                  - bird: sparrow-f2
                    ground: []
                  - bird: blackbird-m5
                    ground: []
                  seed_row:
                  - value: 1
                    pest: null
                  - value: 1
                    pest: null
                  - value: 3
                    pest: null
                  - value: 2
                    pest: null
                  seed_deck_size: 32
                  bird_row:
                  - blackbird-m3
                  - sparrow-m4
                  - yellowhammer-f2
                  bird_deck_size: 59
                  start_seat: 1
                  last_round: false
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand:
                  - bullfinch-m2
                  - chaffinch-f6
                  - sparrow-f3
                  - yellowhammer-f1
                  seeds: []
                  chosen: []
                standings:
                - seat: 0
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: null
                  total: null
                - seat: 1
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: 0
                  total: 0
          links:
            makeMoves:
              operationId: makeMoves
              parameters:
                game_id: $response.body#/id
            getState:
              operationId: getState
              parameters:
                game_id: $response.body#/id
            listEvents:
              operationId: listEvents
              parameters:
                game_id: $response.body#/id
            streamEvents:
              operationId: streamEvents
              parameters:
                game_id: $response.body#/id
            listPreviews:
              operationId: listPreviews
              parameters:
                game_id: $response.body#/id
            getHint:
              operationId: getHint
              parameters:
                game_id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                game_id: $response.body#/id
            reclaimSeat:
              operationId: reclaimSeat
              parameters:
                game_id: $response.body#/id
            sendMessage:
              operationId: sendMessage
              parameters:
                game_id: $response.body#/id
            listMessages:
              operationId: listMessages
              parameters:
                game_id: $response.body#/id
            getChat:
              operationId: getChat
              parameters:
                game_id: $response.body#/id
            updateChat:
              operationId: updateChat
              parameters:
                game_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`kicked`: The host has removed you from this table, or the organiser from this tournament.
            `suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: kicked
                detail: The host has removed you from this table, or the organiser from this tournament.
                reason: kicked
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over. `game_full`: No seat is free.
            `fixed_deal`: The host chose the deal, which you must accept to join. `limit_reached`: You have as many
            of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/games/{game_id}/join:
    post:
      operationId: joinGame
      summary: Join a public game, or one that I am invited to
      description: Like accepting an invitation, but no code is needed.
      tags:
      - lobby
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
            example:
              accept_fixed_deal: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 5
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: 1
                my_seat: 1
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: '2030-04-08T09:30:00.000Z'
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 1
                phase: play
                waiting_for:
                - 1
                result: null
                legal_moves:
                - type: play
                  card: bullfinch-m2
                  perch: 0
                - type: play
                  card: bullfinch-m2
                  perch: 1
                - type: play
                  card: chaffinch-f6
                  perch: 0
                - type: play
                  card: chaffinch-f6
                  perch: 1
                - type: play
                  card: sparrow-f3
                  perch: 0
                - type: play
                  card: sparrow-f3
                  perch: 1
                - type: play
                  card: yellowhammer-f1
                  perch: 0
                - type: play
                  card: yellowhammer-f1
                  perch: 1
                table:
                  perches:
                  - bird: sparrow-f2
                    ground: []
                  - bird: blackbird-m5
                    ground: []
                  seed_row:
                  - value: 1
                    pest: null
                  - value: 1
                    pest: null
                  - value: 3
                    pest: null
                  - value: 2
                    pest: null
                  seed_deck_size: 32
                  bird_row:
                  - blackbird-m3
                  - sparrow-m4
                  - yellowhammer-f2
                  bird_deck_size: 59
                  start_seat: 1
                  last_round: false
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand:
                  - bullfinch-m2
                  - chaffinch-f6
                  - sparrow-f3
                  - yellowhammer-f1
                  seeds: []
                  chosen: []
                standings:
                - seat: 0
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: null
                  total: null
                - seat: 1
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: 0
                  total: 0
          links:
            makeMoves:
              operationId: makeMoves
              parameters:
                game_id: $response.body#/id
            getState:
              operationId: getState
              parameters:
                game_id: $response.body#/id
            listEvents:
              operationId: listEvents
              parameters:
                game_id: $response.body#/id
            streamEvents:
              operationId: streamEvents
              parameters:
                game_id: $response.body#/id
            listPreviews:
              operationId: listPreviews
              parameters:
                game_id: $response.body#/id
            getHint:
              operationId: getHint
              parameters:
                game_id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                game_id: $response.body#/id
            reclaimSeat:
              operationId: reclaimSeat
              parameters:
                game_id: $response.body#/id
            sendMessage:
              operationId: sendMessage
              parameters:
                game_id: $response.body#/id
            listMessages:
              operationId: listMessages
              parameters:
                game_id: $response.body#/id
            getChat:
              operationId: getChat
              parameters:
                game_id: $response.body#/id
            updateChat:
              operationId: updateChat
              parameters:
                game_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`kicked`: The host has removed you from this table, or the organiser from this tournament.
            `suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: kicked
                detail: The host has removed you from this table, or the organiser from this tournament.
                reason: kicked
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over. `game_full`: No seat is free.
            `fixed_deal`: The host chose the deal, which you must accept to join. `limit_reached`: You have as many
            of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/leave:
    post:
      operationId: leaveGame
      summary: Leave a waiting game
      description: 'Frees your seat, or declines an invitation. If the host leaves, the person at the lowest seat
        takes over;

        with nobody left, the game is aborted. After the start this is refused, so a late request never resigns.'
      tags:
      - lobby
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 2
                status: waiting
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/join/7K2M-Q9XD-4FBT
                free_seats: 1
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: null
                held_until: null
                paused: false
                expires_at: '2030-04-15T09:30:00.000Z'
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 0
                phase: null
                waiting_for: []
                result: null
                legal_moves: []
                table: null
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: []
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: null
                  name: null
                  kind: null
                  control: open
                  bot: null
                  label: null
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings: []
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over. `game_started`: This is possible
            only before the game starts.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/kick:
    post:
      operationId: kickPlayer
      summary: Remove a guest
      description: 'Before the start, the host frees a guest''s seat, or one that is kept for an invited player.
        They cannot

        join this table again.'
      tags:
      - lobby
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Kick'
            example:
              player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 2
                status: waiting
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/join/7K2M-Q9XD-4FBT
                free_seats: 1
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: null
                held_until: null
                paused: false
                expires_at: '2030-04-15T09:30:00.000Z'
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 0
                phase: null
                waiting_for: []
                result: null
                legal_moves: []
                table: null
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: []
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: null
                  name: null
                  kind: null
                  control: open
                  bot: null
                  label: null
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings: []
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `not_host`: Only the game''s host may do this.
            `suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over. `game_started`: This is possible
            only before the game starts.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/bots:
    post:
      operationId: fillWithBots
      summary: Fill the table with bots
      description: The host gives every open seat to a bot, which starts the game.
      tags:
      - lobby
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotFilling'
            example:
              bot: normal
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 12
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: '2030-04-08T09:30:00.000Z'
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 2
                phase: play
                waiting_for:
                - 0
                result: null
                legal_moves:
                - type: play
                  card: blackbird-m2
                  perch: 0
                - type: play
                  card: blackbird-m2
                  perch: 1
                - type: play
                  card: bullfinch-m4
                  perch: 0
                - type: play
                  card: bullfinch-m4
                  perch: 1
                - type: play
                  card: chaffinch-f3
                  perch: 0
                - type: play
                  card: chaffinch-f3
                  perch: 1
                - type: play
                  card: yellowhammer-f3
                  perch: 0
                - type: play
                  card: yellowhammer-f3
                  perch: 1
                table:
                  perches:
                  - bird: sparrow-f2
                    ground: []
                  - bird: chaffinch-f6
                    ground: []
                  seed_row:
                  - value: 1
                    pest: null
                  - value: 3
                    pest: null
                  - value: 2
                    pest: null
                  - value: 1
                    pest: null
                  seed_deck_size: 31
                  bird_row:
                  - blackbird-m3
                  - sparrow-m4
                  - yellowhammer-f2
                  bird_deck_size: 58
                  start_seat: 1
                  last_round: false
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand:
                  - blackbird-m2
                  - bullfinch-m4
                  - chaffinch-f3
                  - yellowhammer-f3
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 1
                  collection:
                  - blackbird-m5
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings:
                - seat: 0
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: 0
                  total: 0
                - seat: 1
                  pair_points: 0
                  majority_points: 5
                  majorities:
                  - blackbird
                  seed_points: null
                  total: null
          links:
            makeMoves:
              operationId: makeMoves
              parameters:
                game_id: $response.body#/id
            getState:
              operationId: getState
              parameters:
                game_id: $response.body#/id
            listEvents:
              operationId: listEvents
              parameters:
                game_id: $response.body#/id
            streamEvents:
              operationId: streamEvents
              parameters:
                game_id: $response.body#/id
            listPreviews:
              operationId: listPreviews
              parameters:
                game_id: $response.body#/id
            getHint:
              operationId: getHint
              parameters:
                game_id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                game_id: $response.body#/id
            reclaimSeat:
              operationId: reclaimSeat
              parameters:
                game_id: $response.body#/id
            sendMessage:
              operationId: sendMessage
              parameters:
                game_id: $response.body#/id
            listMessages:
              operationId: listMessages
              parameters:
                game_id: $response.body#/id
            getChat:
              operationId: getChat
              parameters:
                game_id: $response.body#/id
            updateChat:
              operationId: updateChat
              parameters:
                game_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `not_host`: Only the game''s host may do this.
            `suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over. `game_started`: This is possible
            only before the game starts. `rated_game`: A rated game cannot have bots.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/rematch:
    post:
      operationId: rematch
      summary: Play again
      description: 'Returns a new game that has the same settings and a new deal. The other players find it in their

        lists. If one of them asked first, you join theirs.'
      tags:
      - lobby
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 2
                status: waiting
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/join/7K2M-Q9XD-4FBT
                free_seats: 1
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: null
                held_until: null
                paused: false
                expires_at: '2030-04-15T09:30:00.000Z'
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 0
                phase: null
                waiting_for: []
                result: null
                legal_moves: []
                table: null
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: []
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: null
                  name: null
                  kind: null
                  control: open
                  bot: null
                  label: null
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings: []
          links:
            getGame:
              operationId: getGame
              parameters:
                game_id: $response.body#/id
            joinGame:
              operationId: joinGame
              parameters:
                game_id: $response.body#/id
            leaveGame:
              operationId: leaveGame
              parameters:
                game_id: $response.body#/id
            fillWithBots:
              operationId: fillWithBots
              parameters:
                game_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `kicked`: The host has removed you from this
            table, or the organiser from this tournament. `suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_finished`: The game has not been played to its end. `game_full`: No seat is free.
            `limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_finished
                detail: The game has not been played to its end.
                reason: game_not_finished
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}:
    get:
      operationId: getGame
      summary: Read a game's summary
      description: Its settings, its seats and whose turn it is, with no cards.
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummary'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 12
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: '2030-04-08T09:30:00.000Z'
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 2
                phase: play
                waiting_for:
                - 0
                result: null
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                my_turn: true
                updated_at: '2030-04-01T09:30:00.000Z'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/state:
    get:
      operationId: getState
      summary: Read a game's state
      description: 'All that you may see, with your legal moves. With `at`, what you could see at that version;

        once the game has finished, `reveal` opens all hands and seeds there.'
      tags:
      - games
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: at
        description: A past version, to see what you could see then.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: reveal
        description: Shows all hands and seeds at that version. Only once the game has finished.
        schema:
          type: boolean
        required: false
      - in: header
        name: If-None-Match
        description: The `ETag` of the response that you have.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Send it as `If-None-Match` next time.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 12
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: '2030-04-08T09:30:00.000Z'
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 2
                phase: play
                waiting_for:
                - 0
                result: null
                legal_moves:
                - type: play
                  card: blackbird-m2
                  perch: 0
                - type: play
                  card: blackbird-m2
                  perch: 1
                - type: play
                  card: bullfinch-m4
                  perch: 0
                - type: play
                  card: bullfinch-m4
                  perch: 1
                - type: play
                  card: chaffinch-f3
                  perch: 0
                - type: play
                  card: chaffinch-f3
                  perch: 1
                - type: play
                  card: yellowhammer-f3
                  perch: 0
                - type: play
                  card: yellowhammer-f3
                  perch: 1
                table:
                  perches:
                  - bird: sparrow-f2
                    ground: []
                  - bird: chaffinch-f6
                    ground: []
                  seed_row:
                  - value: 1
                    pest: null
                  - value: 3
                    pest: null
                  - value: 2
                    pest: null
                  - value: 1
                    pest: null
                  seed_deck_size: 31
                  bird_row:
                  - blackbird-m3
                  - sparrow-m4
                  - yellowhammer-f2
                  bird_deck_size: 58
                  start_seat: 1
                  last_round: false
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand:
                  - blackbird-m2
                  - bullfinch-m4
                  - chaffinch-f3
                  - yellowhammer-f3
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 1
                  collection:
                  - blackbird-m5
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings:
                - seat: 0
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: 0
                  total: 0
                - seat: 1
                  pair_points: 0
                  majority_points: 5
                  majorities:
                  - blackbird
                  seed_points: null
                  total: null
          links:
            makeMoves:
              operationId: makeMoves
              parameters:
                game_id: $response.body#/id
            getRecord:
              operationId: getRecord
              parameters:
                game_id: $response.body#/id
            getReview:
              operationId: getReview
              parameters:
                game_id: $response.body#/id
            listGameRatings:
              operationId: listGameRatings
              parameters:
                game_id: $response.body#/id
            rematch:
              operationId: rematch
              parameters:
                game_id: $response.body#/id
        '304':
          description: It has not changed.
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_finished`: The game has not been played to its end.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_finished
                detail: The game has not been played to its end.
                reason: game_not_finished
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/record:
    get:
      operationId: getRecord
      summary: Read a finished game's record
      description: The deal's secret and every move. `piepmatz verify` recomputes the game from it.
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameRecord'
              example:
                format: 1
                rules: basic
                players: 2
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                deal_secret: '0000000000000000000000000000000000000000000000000000000000000000'
                moves:
                - seat: 1
                  move:
                    type: play
                    card: chaffinch-f6
                    perch: 1
                - seat: 1
                  move:
                    type: draw
                - seat: 0
                  move:
                    type: play
                    card: chaffinch-f3
                    perch: 1
                resigned: []
                result:
                  scores:
                  - seat: 0
                    pairs: 3
                    pair_points: 15
                    majority_points: 45
                    seed_points: 17
                    total: 77
                  - seat: 1
                    pairs: 5
                    pair_points: 25
                    majority_points: 76
                    seed_points: 28
                    total: 129
                  winners:
                  - 1
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_finished`: The game has not been played to its end.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_finished
                detail: The game has not been played to its end.
                reason: game_not_finished
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/moves:
    post:
      operationId: makeMoves
      summary: Make one move, or a whole turn
      description: 'The moves are made in order until one does not fit. If that is the first, you get its error
        and nothing

        changes. Otherwise the earlier ones stay, and `rejected` says what was wrong with the next.'
      tags:
      - play
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Moves'
            example:
              expected_version: 12
              moves:
              - type: play
                card: chaffinch-f3
                perch: 1
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MovesMade'
              example:
                applied: 1
                rejected: null
                events:
                - version: 13
                  time: '2030-04-01T09:30:00.000Z'
                  turn: 2
                  type: bird_played
                  seat: 0
                  card: chaffinch-f3
                  perch: 1
                state:
                  id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                  version: 13
                  status: playing
                  rules: basic
                  visibility: private
                  host: 0
                  you: 0
                  my_seat: 0
                  invited: false
                  invite_code: null
                  invite_url: null
                  free_seats: 0
                  commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                  fixed_deal: false
                  turn_seconds: 604800
                  holidays: true
                  rated: false
                  tournament_id: null
                  matched: false
                  hints: true
                  deadline: '2030-04-08T09:30:00.000Z'
                  held_until: null
                  paused: false
                  expires_at: null
                  abort_reason: null
                  can_conclude: false
                  rematch_of: null
                  rematch_id: null
                  rematch_status: null
                  turn: 2
                  phase: keep
                  waiting_for:
                  - 0
                  result: null
                  legal_moves:
                  - type: keep
                    card: blackbird-m2
                  - type: keep
                    card: yellowhammer-f3
                  - type: pass
                  table:
                    perches:
                    - bird: sparrow-f2
                      ground: []
                    - bird: chaffinch-f6
                      ground:
                      - chaffinch-f3
                    seed_row:
                    - value: 1
                      pest: null
                    - value: 3
                      pest: null
                    - value: 2
                      pest: null
                    - value: 1
                      pest: null
                    seed_deck_size: 31
                    bird_row:
                    - blackbird-m3
                    - sparrow-m4
                    - yellowhammer-f2
                    bird_deck_size: 58
                    start_seat: 1
                    last_round: false
                  seats:
                  - seat: 0
                    player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                    name: Wren
                    kind: person
                    control: person
                    bot: null
                    label: Wren
                    reserved_for: null
                    reserved_name: null
                    hand_size: 3
                    seed_count: 0
                    collection: []
                    pairs: []
                    hand:
                    - blackbird-m2
                    - bullfinch-m4
                    - yellowhammer-f3
                    seeds: []
                    chosen: []
                  - seat: 1
                    player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                    name: Robin
                    kind: person
                    control: person
                    bot: null
                    label: Robin
                    reserved_for: null
                    reserved_name: null
                    hand_size: 4
                    seed_count: 1
                    collection:
                    - blackbird-m5
                    pairs: []
                    hand: null
                    seeds: null
                    chosen: null
                  standings:
                  - seat: 0
                    pair_points: 0
                    majority_points: 0
                    majorities: []
                    seed_points: 0
                    total: 0
                  - seat: 1
                    pair_points: 0
                    majority_points: 5
                    majorities:
                    - blackbird
                    seed_points: null
                    total: null
          links:
            makeMoves:
              operationId: makeMoves
              parameters:
                game_id: $request.path.game_id
            getState:
              operationId: getState
              parameters:
                game_id: $request.path.game_id
            listEvents:
              operationId: listEvents
              parameters:
                game_id: $request.path.game_id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`stale_version`: The game has moved on. The problem carries its current `version`. `not_your_turn`:
            The game is waiting for somebody else. `game_not_running`: The game has not started, or is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_version
                detail: The game has moved on. The problem carries its current `version`.
                reason: stale_version
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `illegal_move`:
            The move breaks the rule that `reason` names. `idempotency_key_reused`: This key was already used for
            another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/previews:
    get:
      operationId: listPreviews
      summary: See what each play would win
      description: Worked out from what you can see, so cards from the seed deck are only counted.
      tags:
      - play
      security:
      - token: []
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreviewList'
              example:
                items:
                - move:
                    type: play
                    card: blackbird-m2
                    perch: 0
                  lead: 0
                  birds: []
                  seeds: []
                  pests: []
                  blind_cards: 0
                  then:
                  - type: pass
                - move:
                    type: play
                    card: blackbird-m2
                    perch: 1
                  lead: -4
                  birds: []
                  seeds: []
                  pests: []
                  blind_cards: 0
                  then:
                  - type: pass
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/hint:
    get:
      operationId: getHint
      summary: Ask for a hint
      description: A good move and the reason for it, in a game whose other seats are all played by bots for good.
      tags:
      - play
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              example:
                move:
                  type: play
                  card: bullfinch-m4
                  perch: 0
                reason: majority
                sentence: 'Play the male bullfinch 4 below the female sparrow 2: you win that bird, and it gives
                  you the sparrow majority.'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`not_your_turn`: The game is waiting for somebody else. `game_not_running`: The game has
            not started, or is over. `hint_unavailable`: Hints are only for games against bots.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not_your_turn
                detail: The game is waiting for somebody else.
                reason: not_your_turn
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/resign:
    post:
      operationId: resign
      summary: Resign
      description: A bot plays your seat to the end, and it cannot win. From now on you see what a spectator would.
      tags:
      - play
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 15
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: null
                my_seat: 0
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: null
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 2
                phase: keep
                waiting_for:
                - 0
                result: null
                legal_moves: []
                table:
                  perches:
                  - bird: sparrow-f2
                    ground: []
                  - bird: chaffinch-f6
                    ground:
                    - chaffinch-f3
                  seed_row:
                  - value: 1
                    pest: null
                  - value: 3
                    pest: null
                  - value: 2
                    pest: null
                  - value: 1
                    pest: null
                  seed_deck_size: 31
                  bird_row:
                  - blackbird-m3
                  - sparrow-m4
                  - yellowhammer-f2
                  bird_deck_size: 58
                  start_seat: 1
                  last_round: false
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: resigned
                  bot: normal
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 3
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 1
                  collection:
                  - blackbird-m5
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings:
                - seat: 0
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: null
                  total: null
                - seat: 1
                  pair_points: 0
                  majority_points: 5
                  majorities:
                  - blackbird
                  seed_points: null
                  total: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/reclaim:
    post:
      operationId: reclaimSeat
      summary: Take my seat back
      description: Ends the stand-in that a missed deadline began, and resumes a paused game. Making a move does
        the same.
      tags:
      - play
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 12
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: '2030-04-08T09:30:00.000Z'
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 2
                phase: play
                waiting_for:
                - 0
                result: null
                legal_moves:
                - type: play
                  card: blackbird-m2
                  perch: 0
                - type: play
                  card: blackbird-m2
                  perch: 1
                - type: play
                  card: bullfinch-m4
                  perch: 0
                - type: play
                  card: bullfinch-m4
                  perch: 1
                - type: play
                  card: chaffinch-f3
                  perch: 0
                - type: play
                  card: chaffinch-f3
                  perch: 1
                - type: play
                  card: yellowhammer-f3
                  perch: 0
                - type: play
                  card: yellowhammer-f3
                  perch: 1
                table:
                  perches:
                  - bird: sparrow-f2
                    ground: []
                  - bird: chaffinch-f6
                    ground: []
                  seed_row:
                  - value: 1
                    pest: null
                  - value: 3
                    pest: null
                  - value: 2
                    pest: null
                  - value: 1
                    pest: null
                  seed_deck_size: 31
                  bird_row:
                  - blackbird-m3
                  - sparrow-m4
                  - yellowhammer-f2
                  bird_deck_size: 58
                  start_seat: 1
                  last_round: false
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand:
                  - blackbird-m2
                  - bullfinch-m4
                  - chaffinch-f3
                  - yellowhammer-f3
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 1
                  collection:
                  - blackbird-m5
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings:
                - seat: 0
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: 0
                  total: 0
                - seat: 1
                  pair_points: 0
                  majority_points: 5
                  majorities:
                  - blackbird
                  seed_points: null
                  total: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over. `limit_reached`: You have as many
            of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/conclude:
    post:
      operationId: concludeGame
      summary: Conclude a game
      description: 'For the one person left when every other has resigned. The `normal` bot plays all seats to the
        end at

        once, yours too, so the game gets its result and its record.'
      tags:
      - play
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 242
                status: finished
                rules: basic
                visibility: private
                host: 0
                you: 1
                my_seat: 1
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: null
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 30
                phase: null
                waiting_for: []
                result:
                  scores:
                  - seat: 0
                    pairs: 6
                    pair_points: 30
                    majority_points: 50
                    seed_points: 22
                    total: 102
                    place: 2
                    species:
                    - species: blackbird
                      birds:
                      - blackbird-f1
                      - blackbird-f5
                      - blackbird-m2
                      - blackbird-m3
                      bird_points:
                      - 1
                      - 5
                      - 2
                      - 3
                      pairs: 2
                      pair_points: 10
                      majority: true
                      majority_points: 11
                    - species: bullfinch
                      birds:
                      - bullfinch-f1
                      - bullfinch-m4
                      - bullfinch-m6
                      bird_points:
                      - 1
                      - 4
                      - 6
                      pairs: 1
                      pair_points: 5
                      majority: true
                      majority_points: 11
                    - species: chaffinch
                      birds:
                      - chaffinch-f1
                      - chaffinch-f2
                      - chaffinch-f4
                      - chaffinch-m3
                      bird_points:
                      - 1
                      - 2
                      - 4
                      - 3
                      pairs: 1
                      pair_points: 5
                      majority: true
                      majority_points: 10
                    - species: sparrow
                      birds:
                      - sparrow-f3
                      - sparrow-f5
                      bird_points:
                      - 3
                      - 5
                      pairs: 0
                      pair_points: 0
                      majority: false
                      majority_points: 0
                    - species: yellowhammer
                      birds:
                      - yellowhammer-f4
                      - yellowhammer-f6
                      - yellowhammer-m3
                      - yellowhammer-m5
                      bird_points:
                      - 4
                      - 6
                      - 3
                      - 5
                      pairs: 2
                      pair_points: 10
                      majority: true
                      majority_points: 18
                  - seat: 1
                    pairs: 6
                    pair_points: 30
                    majority_points: 49
                    seed_points: 23
                    total: 102
                    place: 1
                    species:
                    - species: blackbird
                      birds:
                      - blackbird-f3
                      - blackbird-f4
                      - blackbird-f6
                      - blackbird-m5
                      bird_points:
                      - 3
                      - 4
                      - 6
                      - 5
                      pairs: 1
                      pair_points: 5
                      majority: true
                      majority_points: 18
                    - species: bullfinch
                      birds:
                      - bullfinch-f2
                      - bullfinch-f3
                      - bullfinch-m2
                      bird_points:
                      - 2
                      - 3
                      - 2
                      pairs: 1
                      pair_points: 5
                      majority: true
                      majority_points: 7
                    - species: chaffinch
                      birds:
                      - chaffinch-f3
                      - chaffinch-f6
                      bird_points:
                      - 3
                      - 6
                      pairs: 0
                      pair_points: 0
                      majority: false
                      majority_points: 0
                    - species: greenfinch
                      birds:
                      - greenfinch-f4
                      - greenfinch-f5
                      - greenfinch-m3
                      - greenfinch-m4
                      bird_points:
                      - 4
                      - 5
                      - 3
                      - 4
                      pairs: 2
                      pair_points: 10
                      majority: true
                      majority_points: 16
                    - species: sparrow
                      birds:
                      - sparrow-f1
                      - sparrow-f2
                      - sparrow-m1
                      - sparrow-m4
                      bird_points:
                      - 1
                      - 2
                      - 1
                      - 4
                      pairs: 2
                      pair_points: 10
                      majority: true
                      majority_points: 8
                    - species: yellowhammer
                      birds:
                      - yellowhammer-f1
                      bird_points:
                      - 1
                      pairs: 0
                      pair_points: 0
                      majority: false
                      majority_points: 0
                  winners:
                  - 1
                legal_moves: []
                table:
                  perches:
                  - bird: sparrow-m2
                    ground:
                    - yellowhammer-m2
                  - bird: yellowhammer-f5
                    ground:
                    - blackbird-m1
                    - greenfinch-f1
                  seed_row:
                  - value: 2
                    pest: squirrel
                  - value: 1
                    pest: crow
                  - value: 3
                    pest: null
                  seed_deck_size: 0
                  bird_row:
                  - yellowhammer-f2
                  - sparrow-f6
                  - greenfinch-f2
                  bird_deck_size: 23
                  start_seat: 1
                  last_round: true
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: resigned
                  bot: normal
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 10
                  collection:
                  - blackbird-m2
                  - chaffinch-f4
                  - bullfinch-m4
                  - sparrow-f3
                  - bullfinch-f1
                  - blackbird-f1
                  - yellowhammer-m3
                  - sparrow-f5
                  - yellowhammer-f4
                  - blackbird-f5
                  - bullfinch-m6
                  - chaffinch-f1
                  - yellowhammer-f6
                  - chaffinch-m3
                  - chaffinch-f2
                  - blackbird-m3
                  - yellowhammer-m5
                  pairs:
                  - - blackbird-f1
                    - blackbird-m2
                  - - blackbird-f5
                    - blackbird-m3
                  - - bullfinch-f1
                    - bullfinch-m4
                  - - chaffinch-f1
                    - chaffinch-m3
                  - - yellowhammer-f4
                    - yellowhammer-m3
                  - - yellowhammer-f6
                    - yellowhammer-m5
                  hand: []
                  seeds:
                  - 1
                  - 1
                  - 1
                  - 2
                  - 2
                  - 3
                  - 3
                  - 3
                  - 3
                  - 3
                  chosen:
                  - blackbird-m3
                  - yellowhammer-m5
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 0
                  seed_count: 13
                  collection:
                  - blackbird-m5
                  - chaffinch-f6
                  - chaffinch-f3
                  - sparrow-m4
                  - sparrow-m1
                  - sparrow-f2
                  - bullfinch-f3
                  - greenfinch-m4
                  - bullfinch-f2
                  - yellowhammer-f1
                  - greenfinch-f5
                  - greenfinch-f4
                  - blackbird-f4
                  - bullfinch-m2
                  - blackbird-f3
                  - sparrow-f1
                  - blackbird-f6
                  - greenfinch-m3
                  pairs:
                  - - blackbird-f3
                    - blackbird-m5
                  - - bullfinch-f2
                    - bullfinch-m2
                  - - greenfinch-f4
                    - greenfinch-m3
                  - - greenfinch-f5
                    - greenfinch-m4
                  - - sparrow-f1
                    - sparrow-m1
                  - - sparrow-f2
                    - sparrow-m4
                  hand: []
                  seeds:
                  - 1
                  - 1
                  - 1
                  - 1
                  - 1
                  - 2
                  - 2
                  - 2
                  - 2
                  - 2
                  - 2
                  - 3
                  - 3
                  chosen:
                  - blackbird-f6
                  - greenfinch-m3
                standings:
                - seat: 0
                  pair_points: 30
                  majority_points: 50
                  majorities:
                  - blackbird
                  - bullfinch
                  - chaffinch
                  - yellowhammer
                  seed_points: 22
                  total: 102
                - seat: 1
                  pair_points: 30
                  majority_points: 49
                  majorities:
                  - blackbird
                  - bullfinch
                  - greenfinch
                  - sparrow
                  seed_points: 23
                  total: 102
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over. `opponents_remain`: Somebody else
            is still playing this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/events:
    get:
      operationId: listEvents
      summary: Read a game's events
      description: 'Those after the version that you have. With `wait`, the response comes as soon as there is one.
        If you are

        ahead of the server, as after a restore, a request with `wait` is refused with `history_changed`.'
      tags:
      - events
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: after
        description: The last version that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: cursor
        description: The `next` of the previous page. Replaces `after`.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: If there is nothing new, wait up to this many seconds for something.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 50.0
          format: double
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                items:
                - version: 6
                  time: '2030-04-01T09:30:00.000Z'
                  turn: 1
                  type: bird_played
                  seat: 1
                  card: chaffinch-f6
                  perch: 1
                - version: 7
                  time: '2030-04-01T09:30:00.000Z'
                  turn: 1
                  type: seed_taken
                  seat: 1
                  position: 1
                  value: 1
                  pest: null
                - version: 8
                  time: '2030-04-01T09:30:00.000Z'
                  turn: 1
                  type: bird_won
                  seat: 1
                  card: blackbird-m5
                  perch: 1
                - version: 9
                  time: '2030-04-01T09:30:00.000Z'
                  turn: 1
                  type: bird_moved_up
                  seat: 1
                  card: chaffinch-f6
                  perch: 1
                - version: 10
                  time: '2030-04-01T09:30:00.000Z'
                  turn: 1
                  type: bird_drawn
                  seat: 1
                - version: 11
                  time: '2030-04-01T09:30:00.000Z'
                  turn: 1
                  type: seed_revealed
                  seat: null
                  position: 4
                  value: 1
                - version: 12
                  time: '2030-04-01T09:30:00.000Z'
                  turn: 2
                  type: turn_started
                  seat: 0
                  deadline: '2030-04-08T09:30:00.000Z'
                  held_until: null
                next: null
                version: 12
                is_over: false
                history_changed: false
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`history_changed`: You are ahead of the server, as after a restore. It carries the `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: history_changed
                detail: You are ahead of the server, as after a restore. It carries the `version`.
                reason: history_changed
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/stream:
    get:
      operationId: streamEvents
      summary: Stream a game's events
      description: 'Server-Sent Events: each has the version as its `id` and the event as its `data`. A comment
        keeps the

        connection alive. The stream ends with the game, with its token, and when the server stops.'
      tags:
      - events
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: after
        description: The last version that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: header
        name: Last-Event-ID
        description: The last version that you have, as EventSource sends it. Replaces `after`.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
              example: 'id: 6

                data: {"version":6,"time":"2030-04-01T09:30:00.000Z","turn":1,"type":"bird_played","seat":1,"card":"chaffinch-f6","perch":1}


                id: 7

                data: {"version":7,"time":"2030-04-01T09:30:00.000Z","turn":1,"type":"seed_taken","seat":1,"position":1,"value":1,"pest":null}


                '
        '204':
          description: The game is over, and you have all its events.
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`history_changed`: You are ahead of the server, as after a restore. It carries the `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: history_changed
                detail: You are ahead of the server, as after a restore. It carries the `version`.
                reason: history_changed
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/review:
    get:
      operationId: getReview
      summary: Read a finished game's review
      description: 'Each seat''s chances through the game, what the cards gave it and what its decisions cost, for
        whoever

        may read the record. The first request has it worked out, which takes some seconds. Until then the

        response is 202, with `status: pending` and empty lists; with `wait`, it comes as soon as it is ready.'
      tags:
      - reviews
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: wait
        description: If there is nothing new, wait up to this many seconds for something.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 50.0
          format: double
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                status: ready
                seats:
                - seat: 0
                  loss: 0.21
                  luck: -0.08
                  accuracy: 87
                  decision_count: 38
                - seat: 1
                  loss: 0.09
                  luck: 0.08
                  accuracy: 94
                  decision_count: 36
                chances:
                - version: 5
                  turn: 1
                  by_seat:
                  - 0.52
                  - 0.48
                decisions:
                - version: 13
                  turn: 2
                  seat: 0
                  move:
                    type: pass
                  best:
                    type: keep
                    card: blackbird-m2
                  loss: 0.06
                  reason: keep_bird
                  sentence: 'Keep the male blackbird 2: it adds to your collection.'
                  options:
                  - move:
                      type: keep
                      card: blackbird-m2
                    loss: 0.0
                  - move:
                      type: pass
                    loss: 0.06
        '202':
          description: It is not ready. Ask again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                status: pending
                seats: []
                chances: []
                decisions: []
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_finished`: The game has not been played to its end.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_finished
                detail: The game has not been played to its end.
                reason: game_not_finished
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/games/{game_id}/messages:
    post:
      operationId: sendMessage
      summary: Send a message to a table
      description: 'A phrase, which each reader shows in their own language, or at a private table a text.

        It is possible from the lobby until a week after the end, and leaves the game''s `version` alone.'
      tags:
      - chat
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessage'
            example:
              phrase: good_luck
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessage'
              example:
                id: 7c4e1b52-9a0d-4f36-8b17-2e5d6a9c3f80
                number: 1
                seat: 1
                player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                name: Robin
                phrase: good_luck
                text: null
                time: '2030-04-01T09:30:00.000Z'
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player. `muted`: The operator has muted this player, who can play but send no messages.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_not_running`: The game has not started, or is over. `phrases_only`: This table takes
            phrases from the catalogue, and no free text. `limit_reached`: You have as many of these as one player
            may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_running
                detail: The game has not started, or is over.
                reason: game_not_running
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
    get:
      operationId: listMessages
      summary: Read a table's messages
      description: 'Those after the number that you have. With `wait`, the response comes as soon as there is one.

        A number is skipped only if you have blocked its author or muted the table, or its author was erased.'
      tags:
      - chat
      security:
      - token: []
      parameters:
      - in: query
        name: after
        description: The last `number` that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: cursor
        description: The `next` of the previous page. Replaces `after`.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: If there is nothing new, wait up to this many seconds for something.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 50.0
          format: double
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessagePage'
              example:
                items:
                - id: 7c4e1b52-9a0d-4f36-8b17-2e5d6a9c3f80
                  number: 1
                  seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  phrase: good_luck
                  text: null
                  time: '2030-04-01T09:30:00.000Z'
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/games/{game_id}/chat:
    get:
      operationId: getChat
      summary: Read my side of a table's chat
      description: How many messages are unread, and whether to offer a field for text.
      tags:
      - chat
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chat'
              example:
                unread: 0
                read_up_to: 1
                muted: false
                phrases_only: false
                closed: false
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
    patch:
      operationId: updateChat
      summary: Mark messages as read, or mute a table
      description: The mark only moves forwards. Nobody else sees either.
      tags:
      - chat
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChatChange'
            example:
              read_up_to: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chat'
              example:
                unread: 0
                read_up_to: 1
                muted: false
                phrases_only: false
                closed: false
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_seated`: You have no seat in this game. `suspended`: The operator has suspended this
            player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_seated
                detail: You have no seat in this game.
                reason: not_seated
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/seeks:
    post:
      operationId: createSeek
      summary: Seek a game
      description: 'Seats you with others who seek the same terms, the closest ratings first. The seek may be `matched`
        at

        once. If it is `open`, wait for it. A retry with the same key gets the same seek, as it is by then.'
      tags:
      - seeks
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeek'
            example:
              players: 2
              rules: basic
              turn_seconds: 60
              rated: true
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
              example:
                players: 2
                rules: basic
                turn_seconds: 60
                rated: true
                id: 5d2c8b14-7e3f-4a69-b1d0-8c4e6f2a9b37
                status: open
                game_id: null
                created_at: '2030-04-01T09:30:00.000Z'
                expires_at: '2030-04-01T09:30:20.000Z'
                bots_at: null
          links:
            getSeek:
              operationId: getSeek
              parameters:
                seek_id: $response.body#/id
            cancelSeek:
              operationId: cancelSeek
              parameters:
                seek_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player. `bot_account`: This is for people,
            and the account is marked as a program''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    get:
      operationId: countSeeks
      summary: Count who is waiting
      description: By terms, and without names.
      tags:
      - seeks
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeekCountPage'
              example:
                items:
                - players: 2
                  rules: basic
                  turn_seconds: 60
                  rated: true
                  count: 1
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/seeks/{seek_id}:
    get:
      operationId: getSeek
      summary: Wait for a seek
      description: 'With `wait`, the response comes as soon as the seek is no longer open. A live seek lapses 20
        seconds after

        you stop asking for it, or hang up.'
      tags:
      - seeks
      security:
      - token: []
      parameters:
      - in: query
        name: wait
        description: If there is nothing new, wait up to this many seconds for something.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 50.0
          format: double
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
              example:
                players: 2
                rules: basic
                turn_seconds: 60
                rated: true
                id: 5d2c8b14-7e3f-4a69-b1d0-8c4e6f2a9b37
                status: matched
                game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                created_at: '2030-04-01T09:30:00.000Z'
                expires_at: '2030-04-01T09:30:20.000Z'
                bots_at: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: seek_id
      required: true
      schema:
        type: string
        format: uuid
      description: The seek's id.
    delete:
      operationId: cancelSeek
      summary: Cancel a seek
      description: After a 204 it gets no game. If it was matched first, the response is `game_started`.
      tags:
      - seeks
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`game_started`: This is possible only before the game starts.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_started
                detail: This is possible only before the game starts.
                reason: game_started
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/seeks:
    get:
      operationId: listMySeeks
      summary: List my open seeks
      description: Those from all my devices. This does not keep a live seek open.
      tags:
      - seeks
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeekList'
              example:
                items:
                - players: 2
                  rules: basic
                  turn_seconds: 60
                  rated: true
                  id: 5d2c8b14-7e3f-4a69-b1d0-8c4e6f2a9b37
                  status: open
                  game_id: null
                  created_at: '2030-04-01T09:30:00.000Z'
                  expires_at: '2030-04-01T09:30:20.000Z'
                  bots_at: null
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/players/{player_id}:
    get:
      operationId: getProfile
      summary: Read a profile
      description: A player's ratings and statistics. With a token, it includes your own record against them.
      tags:
      - ratings
      security:
      - token: []
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                name: Wren
                tag: 9E3779B
                kind: person
                created_at: '2030-04-01T09:30:00.000Z'
                ratings:
                - rules: basic
                  rating: 1602
                  deviation: 96
                  provisional: false
                  games: 24
                stats:
                  games: 24
                  wins: 15
                  completion_rate: 0.958
                  by_table:
                  - rules: basic
                    players: 2
                    games: 24
                    wins: 15
                    mean_score: 71.5
                    mean_pair_points: 15.0
                    mean_majority_points: 33.5
                    mean_seed_points: 23.0
                  best_game:
                    score: 94
                    rules: basic
                    players: 2
                    game_id: null
                  my_record:
                    wins: 1
                    losses: 2
                    draws: 0
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        format: uuid
      description: The player's id.
  /v1/players/{player_id}/ratings:
    get:
      operationId: listRatingHistory
      summary: Read a player's rating history
      description: What each rated game by one ruleset did to their rating, newest first.
      tags:
      - ratings
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: rules
        description: '`basic` (the default) or `tabletop`.'
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingHistory'
              example:
                items:
                - time: '2030-04-01T09:30:00.000Z'
                  rules: basic
                  before: 1584
                  after: 1602
                  deviation: 96
                  game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        format: uuid
      description: The player's id.
  /v1/games/{game_id}/ratings:
    get:
      operationId: listGameRatings
      summary: Read what a game did to the ratings
      description: The changes are committed with the game's end, so they are there as soon as you see it finished.
      tags:
      - ratings
      security:
      - token: []
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameRatings'
              example:
                items:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  place: 1
                  before: 1584
                  after: 1602
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  place: 2
                  before: 1551
                  after: 1530
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        format: uuid
      description: The game's id.
  /v1/leaderboard:
    get:
      operationId: getLeaderboard
      summary: Read the leaderboard
      description: 'People with a settled rating and a rated game in the last 30 days. It has no bot accounts and
        nobody who

        is suspended.'
      tags:
      - ratings
      security: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: rules
        description: '`basic` (the default) or `tabletop`.'
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              example:
                items:
                - place: 1
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  tag: 9E3779B
                  rating: 1602
                  games: 24
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/tournaments:
    post:
      operationId: createTournament
      summary: Create a tournament
      description: You organise it, and play only if you join.
      tags:
      - tournaments
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Spring Cup
              table_size: 4
              rounds: 3
              turn_seconds: 60
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                name: Spring Cup
                table_size: 4
                rounds: 3
                turn_seconds: 60
                id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                version: 1
                status: waiting
                cancel_reason: null
                round: 0
                rules: basic
                rated: false
                visibility: private
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                organiser_name: Wren
                players: 0
                created_at: '2030-04-01T18:30:00.000Z'
                starts_at: null
                next_round_at: null
                ended_at: null
                my_status: null
                my_place: null
                my_points: null
                my_game_id: null
          links:
            getTournament:
              operationId: getTournament
              parameters:
                tournament_id: $response.body#/id
            joinTournament:
              operationId: joinTournament
              parameters:
                tournament_id: $response.body#/id
            startTournament:
              operationId: startTournament
              parameters:
                tournament_id: $response.body#/id
            listStandings:
              operationId: listStandings
              parameters:
                tournament_id: $response.body#/id
            listTournamentTables:
              operationId: listTournamentTables
              parameters:
                tournament_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    get:
      operationId: listTournaments
      summary: List tournaments
      description: The public ones, and those that you organise or are in. The newest comes first.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: status
        description: Only those that are `waiting`, `playing`, `finished` or `cancelled`.
        schema:
          type: string
        required: false
      - in: query
        name: mine
        description: Only those that you organise or are in, or only the others.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              example:
                items:
                - name: Spring Cup
                  table_size: 4
                  rounds: 3
                  turn_seconds: 60
                  id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                  version: 3
                  status: waiting
                  cancel_reason: null
                  round: 0
                  rules: basic
                  rated: false
                  visibility: private
                  invite_code: 7K2M-Q9XD-4FBT
                  invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                  organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  organiser_name: Wren
                  players: 2
                  created_at: '2030-04-01T18:30:00.000Z'
                  starts_at: null
                  next_round_at: null
                  ended_at: null
                  my_status: active
                  my_place: 1
                  my_points: 0
                  my_game_id: null
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/tournaments/lookup:
    post:
      operationId: lookUpTournament
      summary: Find a tournament by its code
      description: The tournament behind an invite code or link, without joining it. It needs no token.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
            example:
              invite_code: 7K2M-Q9XD-4FBT
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                name: Spring Cup
                table_size: 4
                rounds: 3
                turn_seconds: 60
                id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                version: 1
                status: waiting
                cancel_reason: null
                round: 0
                rules: basic
                rated: false
                visibility: private
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                organiser_name: Wren
                players: 0
                created_at: '2030-04-01T18:30:00.000Z'
                starts_at: null
                next_round_at: null
                ended_at: null
                my_status: null
                my_place: null
                my_points: null
                my_game_id: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/tournaments/{tournament_id}:
    get:
      operationId: getTournament
      summary: Get or follow a tournament
      description: With `wait`, the response comes when its `version` is no longer `after`.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: wait
        description: If there is nothing new, wait up to this many seconds for something.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 50.0
          format: double
        required: false
      - in: query
        name: invite_code
        description: A private tournament's code or link, for somebody who is not in it.
        schema:
          type: string
        required: false
      - in: query
        name: after
        description: The `version` that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                name: Spring Cup
                table_size: 4
                rounds: 3
                turn_seconds: 60
                id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                version: 6
                status: playing
                cancel_reason: null
                round: 1
                rules: basic
                rated: false
                visibility: private
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                organiser_name: Wren
                players: 2
                created_at: '2030-04-01T18:30:00.000Z'
                starts_at: '2030-04-01T19:00:00.000Z'
                next_round_at: null
                ended_at: null
                my_status: active
                my_place: 1
                my_points: 0
                my_game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/tournaments/{tournament_id}/join:
    post:
      operationId: joinTournament
      summary: Join a tournament, or come back to it
      description: After the start, you play from the next round on. Joining again changes nothing.
      tags:
      - tournaments
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentJoining'
            example:
              invite_code: 7K2M-Q9XD-4FBT
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                name: Spring Cup
                table_size: 4
                rounds: 3
                turn_seconds: 60
                id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                version: 3
                status: waiting
                cancel_reason: null
                round: 0
                rules: basic
                rated: false
                visibility: private
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                organiser_name: Wren
                players: 2
                created_at: '2030-04-01T18:30:00.000Z'
                starts_at: null
                next_round_at: null
                ended_at: null
                my_status: active
                my_place: 1
                my_points: 0
                my_game_id: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`kicked`: The host has removed you from this table, or the organiser from this tournament.
            `suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: kicked
                detail: The host has removed you from this table, or the organiser from this tournament.
                reason: kicked
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`tournament_closed`: The tournament is over, or has no round left for you to join. `tournament_full`:
            The tournament has as many players as one may. `limit_reached`: You have as many of these as one player
            may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: tournament_closed
                detail: The tournament is over, or has no round left for you to join.
                reason: tournament_closed
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/tournaments/{tournament_id}/leave:
    post:
      operationId: leaveTournament
      summary: Leave a tournament
      description: After the start, you keep your points and may come back. A running game goes on until you resign
        it.
      tags:
      - tournaments
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                name: Spring Cup
                table_size: 4
                rounds: 3
                turn_seconds: 60
                id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                version: 1
                status: waiting
                cancel_reason: null
                round: 0
                rules: basic
                rated: false
                visibility: private
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                organiser_name: Wren
                players: 0
                created_at: '2030-04-01T18:30:00.000Z'
                starts_at: null
                next_round_at: null
                ended_at: null
                my_status: null
                my_place: null
                my_points: null
                my_game_id: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`tournament_closed`: The tournament is over, or has no round left for you to join.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: tournament_closed
                detail: The tournament is over, or has no round left for you to join.
                reason: tournament_closed
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/tournaments/{tournament_id}/start:
    post:
      operationId: startTournament
      summary: Start a tournament now
      description: For its organiser. With over 20 tables, `round` stays 0 until the workers have started them all.
      tags:
      - tournaments
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                name: Spring Cup
                table_size: 4
                rounds: 3
                turn_seconds: 60
                id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                version: 6
                status: playing
                cancel_reason: null
                round: 1
                rules: basic
                rated: false
                visibility: private
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                organiser_name: Wren
                players: 2
                created_at: '2030-04-01T18:30:00.000Z'
                starts_at: '2030-04-01T19:00:00.000Z'
                next_round_at: null
                ended_at: null
                my_status: active
                my_place: 1
                my_points: 0
                my_game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_organiser`: Only the tournament''s organiser may do this. `suspended`: The operator
            has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_organiser
                detail: Only the tournament's organiser may do this.
                reason: not_organiser
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`tournament_closed`: The tournament is over, or has no round left for you to join. `too_few_players`:
            A tournament needs two players to start.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: tournament_closed
                detail: The tournament is over, or has no round left for you to join.
                reason: tournament_closed
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/tournaments/{tournament_id}/kick:
    post:
      operationId: kickFromTournament
      summary: Remove a player from a tournament
      description: For its organiser. The player cannot join again. Their results stay, and a running game goes
        on.
      tags:
      - tournaments
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentRemoval'
            example:
              player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                name: Spring Cup
                table_size: 4
                rounds: 3
                turn_seconds: 60
                id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                version: 3
                status: waiting
                cancel_reason: null
                round: 0
                rules: basic
                rated: false
                visibility: private
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                organiser_name: Wren
                players: 2
                created_at: '2030-04-01T18:30:00.000Z'
                starts_at: null
                next_round_at: null
                ended_at: null
                my_status: active
                my_place: 1
                my_points: 0
                my_game_id: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_organiser`: Only the tournament''s organiser may do this. `suspended`: The operator
            has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_organiser
                detail: Only the tournament's organiser may do this.
                reason: not_organiser
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`tournament_closed`: The tournament is over, or has no round left for you to join.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: tournament_closed
                detail: The tournament is over, or has no round left for you to join.
                reason: tournament_closed
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/tournaments/{tournament_id}/cancel:
    post:
      operationId: cancelTournament
      summary: Cancel a tournament
      description: For its organiser. The standings stay as they are. Running games go on, and no longer count.
      tags:
      - tournaments
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: OK
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                name: Spring Cup
                table_size: 4
                rounds: 3
                turn_seconds: 60
                id: 5d0c7f0e-3b1a-4c52-9d67-8a41e2b6c903
                version: 2
                status: cancelled
                cancel_reason: organiser
                round: 0
                rules: basic
                rated: false
                visibility: private
                invite_code: 7K2M-Q9XD-4FBT
                invite_url: https://example.org/tournaments/join/7K2M-Q9XD-4FBT
                organiser_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                organiser_name: Wren
                players: 0
                created_at: '2030-04-01T18:30:00.000Z'
                starts_at: null
                next_round_at: null
                ended_at: '2030-04-01T18:45:00.000Z'
                my_status: null
                my_place: null
                my_points: null
                my_game_id: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`not_organiser`: Only the tournament''s organiser may do this. `suspended`: The operator
            has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: not_organiser
                detail: Only the tournament's organiser may do this.
                reason: not_organiser
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '409':
          description: '`tournament_closed`: The tournament is over, or has no round left for you to join.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: tournament_closed
                detail: The tournament is over, or has no round left for you to join.
                reason: tournament_closed
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/tournaments/{tournament_id}/standings:
    get:
      operationId: listStandings
      summary: List a tournament's standings
      description: They are counted anew shortly after each table ends. With `limit=1000`, one page holds them all.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: invite_code
        description: A private tournament's code or link, for somebody who is not in it.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentStandingPage'
              example:
                items:
                - place: 1
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  tag: 9E3779B
                  points: 12
                  tiebreak: 0.0
                  share: 1.1
                  withdrawn: false
                  status: active
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/tournaments/{tournament_id}/standings.csv:
    get:
      operationId: downloadStandings
      summary: Download a tournament's standings
      description: As CSV in UTF-8. An apostrophe is put before what a spreadsheet would take for a formula.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: invite_code
        description: A private tournament's code or link, for somebody who is not in it.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
              example: "place,name,tag,points,tiebreak,share,status,player_id\r\n1,Wren,#9E3779B,12,0.0,1.1,active,0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10\r\
                \n"
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/tournaments/{tournament_id}/tables:
    get:
      operationId: listTournamentTables
      summary: List a tournament's tables
      description: Of all rounds so far, or of one. Its organiser and all its players may watch each of the games.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: invite_code
        description: A private tournament's code or link, for somebody who is not in it.
        schema:
          type: string
        required: false
      - in: query
        name: round
        description: Only this round's.
        schema:
          type: integer
          minimum: 1
          maximum: 20
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTablePage'
              example:
                items:
                - round: 1
                  number: 1
                  game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                  status: finished
                  player_ids:
                  - 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  - 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  names:
                  - Wren
                  - Robin
                  points:
                  - 12
                  - 0
                  scores:
                  - 55
                  - 45
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        format: uuid
      description: The tournament's id.
  /v1/daily:
    post:
      operationId: playDaily
      summary: Play today's deal
      description: 'Starts your game on today''s deal (UTC): for two, against `normal`, with no hints. You have
        one try, so

        for the rest of the day this returns the same game, even if you have finished or resigned it.'
      tags:
      - daily
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '200':
          description: It was there already.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 12
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: '2030-04-08T09:30:00.000Z'
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 2
                phase: play
                waiting_for:
                - 0
                result: null
                legal_moves:
                - type: play
                  card: blackbird-m2
                  perch: 0
                - type: play
                  card: blackbird-m2
                  perch: 1
                - type: play
                  card: bullfinch-m4
                  perch: 0
                - type: play
                  card: bullfinch-m4
                  perch: 1
                - type: play
                  card: chaffinch-f3
                  perch: 0
                - type: play
                  card: chaffinch-f3
                  perch: 1
                - type: play
                  card: yellowhammer-f3
                  perch: 0
                - type: play
                  card: yellowhammer-f3
                  perch: 1
                table:
                  perches:
                  - bird: sparrow-f2
                    ground: []
                  - bird: chaffinch-f6
                    ground: []
                  seed_row:
                  - value: 1
                    pest: null
                  - value: 3
                    pest: null
                  - value: 2
                    pest: null
                  - value: 1
                    pest: null
                  seed_deck_size: 31
                  bird_row:
                  - blackbird-m3
                  - sparrow-m4
                  - yellowhammer-f2
                  bird_deck_size: 58
                  start_seat: 1
                  last_round: false
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand:
                  - blackbird-m2
                  - bullfinch-m4
                  - chaffinch-f3
                  - yellowhammer-f3
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 1
                  collection:
                  - blackbird-m5
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings:
                - seat: 0
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: 0
                  total: 0
                - seat: 1
                  pair_points: 0
                  majority_points: 5
                  majorities:
                  - blackbird
                  seed_points: null
                  total: null
          links:
            makeMoves:
              operationId: makeMoves
              parameters:
                game_id: $response.body#/id
            getState:
              operationId: getState
              parameters:
                game_id: $response.body#/id
            listEvents:
              operationId: listEvents
              parameters:
                game_id: $response.body#/id
            streamEvents:
              operationId: streamEvents
              parameters:
                game_id: $response.body#/id
            listPreviews:
              operationId: listPreviews
              parameters:
                game_id: $response.body#/id
            getHint:
              operationId: getHint
              parameters:
                game_id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                game_id: $response.body#/id
            reclaimSeat:
              operationId: reclaimSeat
              parameters:
                game_id: $response.body#/id
            sendMessage:
              operationId: sendMessage
              parameters:
                game_id: $response.body#/id
            listMessages:
              operationId: listMessages
              parameters:
                game_id: $response.body#/id
            getChat:
              operationId: getChat
              parameters:
                game_id: $response.body#/id
            updateChat:
              operationId: updateChat
              parameters:
                game_id: $response.body#/id
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameState'
              example:
                id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                version: 12
                status: playing
                rules: basic
                visibility: private
                host: 0
                you: 0
                my_seat: 0
                invited: false
                invite_code: null
                invite_url: null
                free_seats: 0
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                fixed_deal: false
                turn_seconds: 604800
                holidays: true
                rated: false
                tournament_id: null
                matched: false
                hints: true
                deadline: '2030-04-08T09:30:00.000Z'
                held_until: null
                paused: false
                expires_at: null
                abort_reason: null
                can_conclude: false
                rematch_of: null
                rematch_id: null
                rematch_status: null
                turn: 2
                phase: play
                waiting_for:
                - 0
                result: null
                legal_moves:
                - type: play
                  card: blackbird-m2
                  perch: 0
                - type: play
                  card: blackbird-m2
                  perch: 1
                - type: play
                  card: bullfinch-m4
                  perch: 0
                - type: play
                  card: bullfinch-m4
                  perch: 1
                - type: play
                  card: chaffinch-f3
                  perch: 0
                - type: play
                  card: chaffinch-f3
                  perch: 1
                - type: play
                  card: yellowhammer-f3
                  perch: 0
                - type: play
                  card: yellowhammer-f3
                  perch: 1
                table:
                  perches:
                  - bird: sparrow-f2
                    ground: []
                  - bird: chaffinch-f6
                    ground: []
                  seed_row:
                  - value: 1
                    pest: null
                  - value: 3
                    pest: null
                  - value: 2
                    pest: null
                  - value: 1
                    pest: null
                  seed_deck_size: 31
                  bird_row:
                  - blackbird-m3
                  - sparrow-m4
                  - yellowhammer-f2
                  bird_deck_size: 58
                  start_seat: 1
                  last_round: false
                seats:
                - seat: 0
                  player_id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                  name: Wren
                  kind: person
                  control: person
                  bot: null
                  label: Wren
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 0
                  collection: []
                  pairs: []
                  hand:
                  - blackbird-m2
                  - bullfinch-m4
                  - chaffinch-f3
                  - yellowhammer-f3
                  seeds: []
                  chosen: []
                - seat: 1
                  player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  kind: person
                  control: person
                  bot: null
                  label: Robin
                  reserved_for: null
                  reserved_name: null
                  hand_size: 4
                  seed_count: 1
                  collection:
                  - blackbird-m5
                  pairs: []
                  hand: null
                  seeds: null
                  chosen: null
                standings:
                - seat: 0
                  pair_points: 0
                  majority_points: 0
                  majorities: []
                  seed_points: 0
                  total: 0
                - seat: 1
                  pair_points: 0
                  majority_points: 5
                  majorities:
                  - blackbird
                  seed_points: null
                  total: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    get:
      operationId: getDaily
      summary: Get a day's results
      description: 'Your margin beside par and the others''. What would give the deal away is null while you can
        still play

        it. A day that has not begun is `not_found`.'
      tags:
      - daily
      security:
      - token: []
      parameters:
      - in: query
        name: date
        description: The day, in UTC. By default it is today.
        schema:
          type: string
          format: date
        required: false
      - in: header
        name: If-None-Match
        description: The `ETag` of the response that you have.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Send it as `If-None-Match` next time.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyDeal'
              example:
                date: '2026-03-14'
                ends_at: '2026-03-15T00:00:00.000Z'
                previous_date: '2026-03-13'
                next_date: null
                game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                status: finished
                played: true
                margin: 4
                par: 7
                par_level: hard
                better_than: 0.75
                streak: 3
                players: 5
                margins:
                - margin: -6
                  players: 3
                - margin: 4
                  players: 1
                - margin: 9
                  players: 1
                following:
                - player_id: 7c9e4d22-1a6b-4f05-8e71-3b5d9a0c4f66
                  name: Robin
                  tag: 9E3779B
                  margin: 9
        '304':
          description: It has not changed.
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/alerts:
    get:
      operationId: listAlertChoices
      summary: List my choice of alerts
      description: One item for each type of alert. All are on until they are switched off.
      tags:
      - alertChoices
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AlertChoicePage'
              example:
                items:
                - type: your_turn
                  push: true
                  email: false
                  webhook: true
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    patch:
      operationId: changeAlertChoices
      summary: Choose my alerts
      description: Types and channels that are left out stay as they are. The choice holds for all of the player's
        devices.
      tags:
      - alertChoices
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AlertChoicesChange'
            example:
              items:
              - type: your_turn
                email: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AlertChoicePage'
              example:
                items:
                - type: your_turn
                  push: true
                  email: false
                  webhook: true
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/webhooks:
    post:
      operationId: createWebhook
      summary: Add a webhook
      description: 'It gets the player''s alerts, signed after Standard Webhooks. Keep the secret: it is not shown
        again.'
      tags:
      - webhooks
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            example:
              url: https://example.org/alerts
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedWebhook'
              example:
                id: 9a4d1c70-2e58-4f3b-b6a1-5c8e0d7f2b94
                url: https://example.org/alerts
                created_at: '2030-04-01T09:30:00.000Z'
                enabled: true
                secret: whsec_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=
          links:
            sendTestCall:
              operationId: sendTestCall
              parameters:
                webhook_id: $response.body#/id
            listDeliveries:
              operationId: listDeliveries
              parameters:
                webhook_id: $response.body#/id
            deleteWebhook:
              operationId: deleteWebhook
              parameters:
                webhook_id: $response.body#/id
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`limit_reached`: You have as many of these as one player may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit_reached
                detail: You have as many of these as one player may.
                reason: limit_reached
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    get:
      operationId: listWebhooks
      summary: List my webhooks
      description: Without their secrets.
      tags:
      - webhooks
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              example:
                items:
                - id: 9a4d1c70-2e58-4f3b-b6a1-5c8e0d7f2b94
                  url: https://example.org/alerts
                  created_at: '2030-04-01T09:30:00.000Z'
                  enabled: true
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/webhooks/{webhook_id}:
    delete:
      operationId: deleteWebhook
      summary: Delete a webhook
      description: Its deliveries go with it, the pending ones too.
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: webhook_id
      required: true
      schema:
        type: string
        format: uuid
      description: The webhook's id.
  /v1/me/webhooks/{webhook_id}/test:
    post:
      operationId: sendTestCall
      summary: Test a webhook
      description: Queues one call of the type `test`, which is not retried. The list of deliveries shows how it
        went.
      tags:
      - webhooks
      security:
      - token: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '202':
          description: Accepted
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
              example:
                id: 5f2b8e91-7c04-4d6a-93e5-0a1c6d4b8f27
                type: test
                game_id: null
                created_at: '2030-04-01T09:30:00.000Z'
                status: pending
                attempts: 0
                last_attempt_at: null
                next_attempt_at: '2030-04-01T09:30:00.000Z'
                response_status: null
                error: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: webhook_id
      required: true
      schema:
        type: string
        format: uuid
      description: The webhook's id.
  /v1/me/webhooks/{webhook_id}/deliveries:
    get:
      operationId: listDeliveries
      summary: List a webhook's deliveries
      description: Those of the last seven days, with the outcome of each one's last call.
      tags:
      - webhooks
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
              example:
                items:
                - id: 5f2b8e91-7c04-4d6a-93e5-0a1c6d4b8f27
                  type: your_turn
                  game_id: c5d2a9b8-6e34-4c71-b0f9-8a1e3d7c2b45
                  created_at: '2030-04-01T09:30:00.000Z'
                  status: delivered
                  attempts: 1
                  last_attempt_at: '2030-04-01T09:30:00.000Z'
                  next_attempt_at: null
                  response_status: 204
                  error: null
                next: null
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    parameters:
    - in: path
      name: webhook_id
      required: true
      schema:
        type: string
        format: uuid
      description: The webhook's id.
  /v1/me/email:
    get:
      operationId: getEmail
      summary: Read my e-mail settings
      description: '`available` says whether this server sends e-mail at all.'
      tags:
      - email
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Email'
              example:
                available: true
                address: wren@example.org
                pending_address: null
                pending_status: null
                alerts: true
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    put:
      operationId: setEmail
      summary: Give my address
      description: Mails a code to confirm it with; call it again for another. An earlier address stays in use until
        then.
      tags:
      - email
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailAddress'
            example:
              address: wren@example.org
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Email'
              example:
                available: true
                address: null
                pending_address: wren@example.org
                pending_status: sending
                alerts: true
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`email_unavailable`: This server has no SMTP server, so it sends no e-mail.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: email_unavailable
                detail: This server has no SMTP server, so it sends no e-mail.
                reason: email_unavailable
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    patch:
      operationId: updateEmail
      summary: Switch alerts by e-mail
      description: With them off, the address still serves to get back in.
      tags:
      - email
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailChange'
            example:
              alerts: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Email'
              example:
                available: true
                address: wren@example.org
                pending_address: null
                pending_status: null
                alerts: true
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
    delete:
      operationId: deleteEmail
      summary: Erase my address
      description: A pending one goes too. The codes and links in earlier e-mails stop working.
      tags:
      - email
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/me/email/pending:
    delete:
      operationId: deletePendingEmail
      summary: Cancel a change of address
      description: Forgets the pending address. The confirmed one stays in use.
      tags:
      - email
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/email/confirm:
    post:
      operationId: confirmEmail
      summary: Confirm an address
      description: The code works once, for two days.
      tags:
      - email
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailCode'
            example:
              code: 8ZKD-2WXB-T6HN-9RCV-3GJP
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/email/unsubscribe:
    post:
      operationId: unsubscribeEmail
      summary: Stop alerts by e-mail
      description: The code is the last part of an alert's link for unsubscribing. It works for 90 days.
      tags:
      - email
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailCode'
            example:
              code: 8ZKD-2WXB-T6HN-9RCV-3GJP
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/email/recovery-code:
    post:
      operationId: requestEmailRecovery
      summary: Ask for a code to get back in
      description: Mails one if a player has confirmed this address. The response is the same if none has.
      tags:
      - email
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailAddress'
            example:
              address: wren@example.org
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '409':
          description: '`email_unavailable`: This server has no SMTP server, so it sends no e-mail.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: email_unavailable
                detail: This server has no SMTP server, so it sends no e-mail.
                reason: email_unavailable
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/email/recover:
    post:
      operationId: recoverByEmail
      summary: Get back in by e-mail
      description: Trades the mailed code for a new token and recovery code. It works once, for 15 minutes and 10
        tries.
      tags:
      - email
      security: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: New for each request, such as a UUID. For 24 hours a retry gets the same result.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailRecovery'
            example:
              address: wren@example.org
              code: T6HN-9RCV-3GJP
      responses:
        '201':
          description: Created
          headers:
            Idempotency-Replayed:
              description: '`true` if this repeats the response to an earlier request.'
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              example:
                id: 0b1f6c1e-52d7-4a8e-9d3a-6f2c8e7b5a10
                name: Wren
                token: pm_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                recovery_code: M4QF-8ZKD-2WXB-T6HN-9RCV-3GJP-5YSA
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '409':
          description: '`email_unavailable`: This server has no SMTP server, so it sends no e-mail.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: email_unavailable
                detail: This server has no SMTP server, so it sends no e-mail.
                reason: email_unavailable
                params: {}
        '413':
          description: '`too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Request Entity Too Large
                status: 413
                code: too_large
                detail: The body is over 64 KiB.
                reason: too_large
                params: {}
        '422':
          description: '`invalid_request`: A field is wrong. The problem carries `errors`, by field. `idempotency_key_reused`:
            This key was already used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid_request
                detail: A field is wrong. The problem carries `errors`, by field.
                reason: invalid_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/catalogue:
    get:
      operationId: getCatalogue
      summary: List the cards, rulesets and phrases
      description: Each with its name in every language, and each card with its picture. Keep it, and check it by
        its `ETag`.
      tags:
      - catalogue
      security: []
      parameters:
      - in: header
        name: If-None-Match
        description: The `ETag` of the response that you have.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Send it as `If-None-Match` next time.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalogue'
              example:
                languages:
                - en
                - de
                - es
                - pt
                - fr
                - ko
                species:
                - id: blackbird
                  names:
                    en: Blackbird
                    de: Amsel
                    es: Mirlo
                    pt: Melro
                    fr: Merle
                    ko: 대륙검은지빠귀
                birds:
                - id: blackbird-f1
                  species: blackbird
                  sex: f
                  value: 1
                  names:
                    en: Female blackbird 1
                    de: Amsel (Weibchen) 1
                    es: Mirlo hembra 1
                    pt: Melro fêmea 1
                    fr: Merle femelle 1
                    ko: 대륙검은지빠귀 암컷 1
                  picture: /static/art/blackbird-f.svg
                seeds:
                - value: 1
                  names:
                    en: Seed 1
                    de: Korn 1
                    es: Semilla 1
                    pt: Semente 1
                    fr: Graine 1
                    ko: 씨앗 1
                  picture: /static/art/seed-1.svg
                pests:
                - id: crow
                  names:
                    en: Crow
                    de: Krähe
                    es: Corneja
                    pt: Gralha
                    fr: Corneille
                    ko: 까마귀
                  picture: /static/art/crow.svg
                rulesets:
                - id: basic
                  names:
                    en: Basic rules
                    de: Grundregeln
                    es: Reglas básicas
                    pt: Regras básicas
                    fr: Règles de base
                    ko: 기본 규칙
                  pair_points: 5
                  pairs_need_equal_values: false
                  majority_points:
                  - 1
                  - 2
                  - 3
                  - 4
                  - 5
                  - 6
                - id: tabletop
                  names:
                    en: Tabletop rules
                    de: Tischregeln
                    es: Reglas de mesa
                    pt: Regras de mesa
                    fr: Règles de table
                    ko: 보드게임 규칙
                  pair_points: 5
                  pairs_need_equal_values: true
                  majority_points:
                  - 1
                  - 1
                  - 2
                  - 2
                  - 3
                  - 3
                phrases:
                - id: hello
                  names:
                    en: Hello!
                    de: Hallo!
                    es: ¡Hola!
                    pt: Olá!
                    fr: Bonjour !
                    ko: 안녕하세요!
                bird_back: /static/art/card-back.svg
                seed_back: /static/art/seed-back.svg
        '304':
          description: It has not changed.
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /v1/server:
    get:
      operationId: getServer
      summary: Describe this server
      description: Read it when your app starts. The `notice` is in the language of `Accept-Language`, if there
        is one.
      tags:
      - server
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerInfo'
              example:
                name: Piepmatz
                version: 0.2.0
                time: '2030-04-01T09:30:00.000Z'
                signup: open
                languages:
                - en
                - de
                - es
                - pt
                - fr
                - ko
                limits:
                  open_games: 500
                  open_seeks: 10
                  tokens: 50
                  webhooks: 5
                  following: 1000
                  blocks: 2000
                  streams: 50
                  requests_per_minute: 1800
                  body_bytes: 65536
                  name_length: 40
                  message_length: 500
                  open_tournaments: 50
                  tournament_players: 1000
                  wait_seconds: 50
                features:
                - email
                - webhooks
                - webpush
                links:
                  terms: null
                  privacy: https://example.org/privacy
                  imprint: null
                  contact: null
                notice: The server pauses on Sunday from 08:00 to 08:15 UTC.
                minimum_app_version: null
                web_push_key: BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /healthz:
    get:
      operationId: checkAlive
      summary: Is the process alive?
      description: Asks nothing of the database, so that an outage there gets no node restarted.
      tags:
      - health
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /readyz:
    get:
      operationId: checkReady
      summary: Can it serve requests?
      description: 503 while the database cannot be reached, is read-only or has a full disk.
      tags:
      - health
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
  /metrics:
    get:
      operationId: getMetrics
      summary: Read this node's metrics
      description: For Prometheus, summed over the node's processes. It takes the operator's metrics token, not
        a player's.
      tags:
      - health
      security:
      - token: []
      - {}
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              example: 'piepmatz_moves_total{by="person"} 1.0

                '
        '400':
          description: '`malformed_request`: The body is not JSON, or could not be read.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: malformed_request
                detail: The body is not JSON, or could not be read.
                reason: malformed_request
                params: {}
        '401':
          description: '`unauthenticated`: The token or the code is missing, unknown or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: unauthenticated
                detail: The token or the code is missing, unknown or revoked.
                reason: unauthenticated
                params: {}
        '403':
          description: '`suspended`: The operator has suspended this player.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: suspended
                detail: The operator has suspended this player.
                reason: suspended
                params: {}
        '404':
          description: '`not_found`: There is no such thing, or it is a private game that you are not in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: not_found
                detail: There is no such thing, or it is a private game that you are not in.
                reason: not_found
                params: {}
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Too Many Requests
                status: 429
                code: rate_limited
                detail: Too many requests. Wait for `Retry-After` seconds.
                reason: rate_limited
                params: {}
        '500':
          description: '`internal_error`: A fault in the server.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Internal Server Error
                status: 500
                code: internal_error
                detail: A fault in the server.
                reason: internal_error
                params: {}
        '503':
          description: '`unavailable`: The server cannot serve the request now. Retry after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: The seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: unavailable
                detail: The server cannot serve the request now. Retry after `Retry-After` seconds.
                reason: unavailable
                params: {}
tags:
- name: players
  description: Signing up, and a player's own account.
- name: tokens
  description: One token for each device.
- name: links
  description: Signing another device in from one that is.
- name: passkeys
  description: Getting back in with a fingerprint, a face or a PIN (WebAuthn).
- name: people
  description: Finding, following, blocking and reporting other players.
- name: lists
  description: Finding games.
- name: lobby
  description: Getting a table together.
- name: games
  description: Reading a game. A public one needs no token.
- name: play
  description: Taking turns.
- name: events
  description: What happened in a game, and what happens next.
- name: reviews
  description: Luck and skill in a finished game.
- name: chat
  description: Messages among the players of a table.
- name: seeks
  description: 'Quick match: finding opponents among strangers.'
- name: ratings
  description: Profiles, ratings and the leaderboard.
- name: tournaments
  description: Swiss tournaments, made of ordinary games.
- name: daily
  description: One game a day, on the same cards for everybody.
- name: alertChoices
  description: Which alerts a player gets, on each channel.
- name: webhooks
  description: Alerts, posted to a player's own server.
- name: email
  description: Alerts by e-mail, and getting back in with an address.
- name: catalogue
  description: Names and pictures, for showing a game.
- name: server
  description: What this server offers.
- name: health
  description: For load balancers and supervisors.
- name: alerts
  description: The calls that the server makes to webhooks.
components:
  schemas:
    Alert:
      type: object
      properties:
        type:
          type: string
          description: '`your_turn`, `deadline_near`, `invited`, `invitation_declined`, `game_started`, `round_started`,
            `stand_in`, `game_paused`, `opponent_resigned`, `game_over` or `test`. More may come.'
        timestamp:
          type: string
          format: date-time
          description: When the alert arose.
        data:
          description: What it is about.
          $ref: '#/components/schemas/AlertData'
      required:
      - data
      - timestamp
      - type
      additionalProperties: false
    AlertChoice:
      type: object
      properties:
        type:
          type: string
          description: '`your_turn`, `deadline_near`, `invited`, `invitation_declined`, `game_started`, `round_started`,
            `stand_in`, `game_paused`, `opponent_resigned`, `game_over`. More may come.'
        push:
          type: boolean
          description: Whether it is pushed to the player's devices, by the server or by the operator's relay.
        email:
          type: boolean
          description: Whether it is mailed, if the player has an address with `alerts` on.
        webhook:
          type: boolean
          description: Whether the player's webhooks get it.
      required:
      - email
      - push
      - type
      - webhook
    AlertChoiceChange:
      type: object
      properties:
        type:
          type: string
          description: One of `your_turn`, `deadline_near`, `invited`, `invitation_declined`, `game_started`, `round_started`,
            `stand_in`, `game_paused`, `opponent_resigned`, `game_over`.
        push:
          type:
          - boolean
          - 'null'
          description: Whether it is pushed to the player's devices, by the server or by the operator's relay.
        email:
          type:
          - boolean
          - 'null'
          description: Whether it is mailed, if the player has an address with `alerts` on.
        webhook:
          type:
          - boolean
          - 'null'
          description: Whether the player's webhooks get it.
      required:
      - type
      additionalProperties: false
    AlertChoicePage:
      type: object
      properties:
        items:
          type: array
          description: One for each type.
          items:
            $ref: '#/components/schemas/AlertChoice'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    AlertChoicesChange:
      type: object
      properties:
        items:
          type: array
          minItems: 0
          maxItems: 100
          description: What is to change.
          items:
            $ref: '#/components/schemas/AlertChoiceChange'
      required:
      - items
      additionalProperties: false
    AlertData:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
          description: Whom the alert is for.
        language:
          type:
          - string
          - 'null'
          description: That player's language, if they chose one.
        games_waiting:
          type: integer
          description: How many games wait for that player, for an app's badge.
        game:
          description: As that player sees it now. A test call and a bye have none.
          $ref: '#/components/schemas/GameSummary'
        tournament_id:
          type: string
          format: uuid
          description: 'For `round_started`: the tournament.'
        round:
          type: integer
          description: 'For `round_started`: the round''s number.'
        url:
          type:
          - string
          - 'null'
          description: The game's page, if the operator has set the server's public address.
        push_addresses:
          type: array
          description: 'To the operator only: the player''s devices.'
          items:
            $ref: '#/components/schemas/PushAddress'
      required:
      - games_waiting
      - language
      - player_id
      - url
      additionalProperties: false
    BestGame:
      type: object
      properties:
        score:
          type: integer
          description: The player's points.
        rules:
          type: string
          description: 'The ruleset: `basic` or `tabletop`.'
        players:
          type: integer
          description: The number of seats at the table.
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null if the game is private and the profile is not your own.
      required:
      - game_id
      - players
      - rules
      - score
    BirdCard:
      type: object
      properties:
        id:
          type: string
          description: As states, moves and events write it.
        species:
          type: string
          description: The id of its species.
        sex:
          type: string
          description: '`f` or `m`.'
        value:
          type: integer
          description: 1 to 6.
        names:
          type: object
          description: By the code of the language. All but the English is model-translated.
          additionalProperties:
            type: string
        picture:
          type: string
          description: The bird, without its value. An SVG file. Put the server's address in front.
      required:
      - id
      - names
      - picture
      - sex
      - species
      - value
    BirdSpecies:
      type: object
      properties:
        id:
          type: string
          description: As a bird's id begins.
        names:
          type: object
          description: By the code of the language. All but the English is model-translated.
          additionalProperties:
            type: string
      required:
      - id
      - names
    BotFilling:
      type: object
      properties:
        bot:
          type:
          - string
          - 'null'
          description: '`easy`, `normal` (the default), `hard` or `master`.'
      additionalProperties: false
    Catalogue:
      type: object
      properties:
        languages:
          type: array
          description: The codes that every `names` has.
          items:
            type: string
        species:
          type: array
          description: In the order of their ids.
          items:
            $ref: '#/components/schemas/BirdSpecies'
        birds:
          type: array
          description: Every bird card, in the order of their ids.
          items:
            $ref: '#/components/schemas/BirdCard'
        seeds:
          type: array
          description: One for each value.
          items:
            $ref: '#/components/schemas/SeedCard'
        pests:
          type: array
          description: One for each kind.
          items:
            $ref: '#/components/schemas/PestCard'
        rulesets:
          type: array
          description: The default comes first.
          items:
            $ref: '#/components/schemas/Ruleset'
        phrases:
          type: array
          description: What can be said at any table, in the order to offer it in.
          items:
            $ref: '#/components/schemas/Phrase'
        bird_back:
          type: string
          description: The back of a bird card. An SVG file. Put the server's address in front.
        seed_back:
          type: string
          description: The back of a seed card. An SVG file. Put the server's address in front.
      required:
      - bird_back
      - birds
      - languages
      - pests
      - phrases
      - rulesets
      - seed_back
      - seeds
      - species
    Chat:
      type: object
      properties:
        unread:
          type: integer
          description: The others' messages after `read_up_to`, as far as you get them.
        read_up_to:
          type: integer
          description: The `number` of the last message that you have read, or 0.
        muted:
          type: boolean
          description: Whether you have hidden the others' messages at this table.
        phrases_only:
          type: boolean
          description: Whether free text is refused here.
        closed:
          type: boolean
          description: Whether the game ended too long ago for new messages.
      required:
      - closed
      - muted
      - phrases_only
      - read_up_to
      - unread
    ChatChange:
      type: object
      properties:
        read_up_to:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: The `number` of the last message that you have shown.
        muted:
          type:
          - boolean
          - 'null'
          description: Whether to hide the others' messages at this table. They are not told.
      additionalProperties: false
    ChatMessage:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The message's id, by which it can be reported.
        number:
          type: integer
          description: Counts the table's messages from 1, in the order in which they become readable.
        seat:
          type: integer
          description: The author's seat at the time. In a lobby, somebody else may have it by now.
        player_id:
          type: string
          format: uuid
          description: The author.
        name:
          type: string
          description: The author's name today.
        phrase:
          type:
          - string
          - 'null'
          description: A phrase's `id` in the catalogue, or null for a text. More may come.
        text:
          type:
          - string
          - 'null'
          description: What the author typed, or null for a phrase. Never treat it as markup.
        time:
          type: string
          format: date-time
          description: When it was sent.
      required:
      - id
      - name
      - number
      - phrase
      - player_id
      - seat
      - text
      - time
    ChatMessagePage:
      type: object
      properties:
        items:
          type: array
          description: The oldest first.
          items:
            $ref: '#/components/schemas/ChatMessage'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    Credentials:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The player's id.
        name:
          type: string
          description: 'What other players see: 1 to 40 characters in any script, with no control characters.'
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once.'
        recovery_code:
          type: string
          description: Gets a new token, once, if all are lost. It is shown only this once.
      required:
      - id
      - name
      - recovery_code
      - token
    DailyDeal:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The day, in UTC.
        ends_at:
          type: string
          format: date-time
          description: When the next day's deal takes its place. A game begun before then still counts.
        previous_date:
          type:
          - string
          - 'null'
          format: date
          description: The latest earlier day on which anybody played.
        next_date:
          type:
          - string
          - 'null'
          format: date
          description: The next day on which anybody played, or else today. Null for today.
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Your game on this deal. Null if you have not begun one.
        status:
          type:
          - string
          - 'null'
          description: 'That game''s: `playing`, `finished`, or `aborted`, as after resigning.'
        played:
          type: boolean
          description: Whether you have played this deal to its end.
        margin:
          type:
          - integer
          - 'null'
          description: Your points less the bot's. Null unless you have finished.
        par:
          type:
          - integer
          - 'null'
          description: The strongest bot's margin in your seat. Null while you can still play this deal, and until
            it has been worked out.
        par_level:
          type:
          - string
          - 'null'
          description: The level of the bot that set `par`. Null when that is.
        better_than:
          type:
          - number
          - 'null'
          format: double
          description: The share of the other finishers with a lower margin, from 0 to 1, and 0 if there are none.
            Null unless you have finished.
        streak:
          type: integer
          description: The days in a row whose deals you finished, up to this one, or to the one before while you
            can still play this.
        players:
          type: integer
          description: How many have finished this deal so far.
        margins:
          type:
          - array
          - 'null'
          description: Everybody's margins, the lowest first. Null while you can still play this deal.
          items:
            $ref: '#/components/schemas/DailyMargin'
        following:
          type:
          - array
          - 'null'
          description: Those whom you follow and who finished, the best first. Null while you can still play this
            deal.
          items:
            $ref: '#/components/schemas/DailyResult'
      required:
      - better_than
      - date
      - ends_at
      - following
      - game_id
      - margin
      - margins
      - next_date
      - par
      - par_level
      - played
      - players
      - previous_date
      - status
      - streak
    DailyMargin:
      type: object
      properties:
        margin:
          type: integer
          description: A margin that was reached.
        players:
          type: integer
          description: How many reached it.
      required:
      - margin
      - players
    DailyResult:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
          description: The player's id.
        name:
          type: string
          description: Their name, which others may have too.
        tag:
          type: string
          description: Short, unique and never changed. Show it after a `#`.
        margin:
          type: integer
          description: Their points less the bot's.
      required:
      - margin
      - name
      - player_id
      - tag
    Delivery:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Sent as `webhook-id`, the same in every attempt.
        type:
          type: string
          description: The alert's `type`.
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The game that it is about. Null for a test call.
        created_at:
          type: string
          format: date-time
          description: When the alert arose.
        status:
          type: string
          description: '`pending`, `delivered`, `failed`, or `stale` if it stopped being true before it got through.'
        attempts:
          type: integer
          description: How many calls were made.
        last_attempt_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the last call ended.
        next_attempt_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'While it is pending: when the next call is due.'
        response_status:
          type:
          - integer
          - 'null'
          description: The HTTP status of the last call's response, if one came.
        error:
          type:
          - string
          - 'null'
          description: Why the last call failed, in English.
      required:
      - attempts
      - created_at
      - error
      - game_id
      - id
      - last_attempt_at
      - next_attempt_at
      - response_status
      - status
      - type
    DeliveryPage:
      type: object
      properties:
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/Delivery'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    DeviceLink:
      type: object
      properties:
        code:
          type: string
          description: For typing on the other device, which sends it to `POST /v1/players/link`.
        url:
          type: string
          description: The same as a link, for a QR code. In a browser it signs in to the pages.
        expires_at:
          type: string
          format: date-time
          description: Ten minutes after it was made.
      required:
      - code
      - expires_at
      - url
    Email:
      type: object
      properties:
        available:
          type: boolean
          description: Whether this server sends e-mail at all.
        address:
          type:
          - string
          - 'null'
          description: The confirmed address.
        pending_address:
          type:
          - string
          - 'null'
          description: An address that takes its place once it is confirmed.
        pending_status:
          type:
          - string
          - 'null'
          description: 'Of the mail that confirms the pending address: `sending`, `sent`, `failed` or `expired`.'
        alerts:
          type: boolean
          description: Whether alerts go to the confirmed address.
      required:
      - address
      - alerts
      - available
      - pending_address
      - pending_status
    EmailAddress:
      type: object
      properties:
        address:
          type: string
          description: Such as `wren@example.org`.
      required:
      - address
      additionalProperties: false
    EmailChange:
      type: object
      properties:
        alerts:
          type: boolean
          description: Whether alerts go to the confirmed address.
      required:
      - alerts
      additionalProperties: false
    EmailCode:
      type: object
      properties:
        code:
          type: string
          description: From the e-mail. In any case, with or without its dashes.
      required:
      - code
      additionalProperties: false
    EmailRecovery:
      type: object
      properties:
        address:
          type: string
          description: The address that the code was sent to.
        code:
          type: string
          description: From the e-mail. In any case, with or without its dashes.
        device:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A name for the device, to tell its token from the others.
      required:
      - address
      - code
      additionalProperties: false
    EventPage:
      type: object
      properties:
        items:
          type: array
          description: In the log's order.
          items:
            $ref: '#/components/schemas/GameEvent'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
        version:
          type: integer
          description: The game's current version.
        is_over:
          type: boolean
          description: Whether the game has finished or was aborted, so that you can stop waiting.
        history_changed:
          type: boolean
          description: Whether `after` is beyond `version`, as after a restore. Drop what you have of this game,
            and read it again.
      required:
      - history_changed
      - is_over
      - items
      - next
      - version
    EventType:
      type: string
      description: The `type` of an event, as far as known today.
      enum:
      - game_started
      - turn_started
      - bird_played
      - bird_kept
      - keep_passed
      - seed_taken
      - seed_drawn
      - pest_drawn
      - bird_won
      - bird_scared
      - seeds_stolen
      - bird_moved_up
      - bird_taken
      - bird_drawn
      - bird_revealed
      - seed_revealed
      - pest_revealed
      - last_round_started
      - final_choice_started
      - birds_chosen
      - birds_added
      - game_finished
      - game_created
      - player_joined
      - player_left
      - invitation_declined
      - invitation_withdrawn
      - control_changed
      - deadline_changed
      - game_paused
      - game_resumed
      - conclusion_started
      - game_aborted
      - rematch_offered
    Export:
      type: object
      properties:
        exported_at:
          type: string
          format: date-time
          description: When the export began.
      required:
      - exported_at
      additionalProperties: true
    GameChanges:
      type: object
      properties:
        items:
          type: array
          description: Your games that changed. One may come twice; none is missed.
          items:
            $ref: '#/components/schemas/GameSummary'
        removed:
          type: array
          description: 'Games that are no longer yours: a lobby or an invitation that you left.'
          items:
            type: string
            format: uuid
        next:
          type: string
          description: Keep this, and send it as `cursor` next time. Never null.
        more:
          type: boolean
          description: Whether `limit` cut the response short, so that the next call returns at once.
        reset:
          type: boolean
          description: Whether the server has started again with all your games, as after a restore. Empty your
            list before you apply this page.
      required:
      - items
      - more
      - next
      - removed
      - reset
    GameEvent:
      type: object
      properties:
        version:
          type: integer
          description: Its place in the log, from 1 with no gaps.
        type:
          type: string
          description: Skip a type that you do not know. One of `game_started`, `turn_started`, `bird_played`, `bird_kept`,
            `keep_passed`, `seed_taken`, `seed_drawn`, `pest_drawn`, `bird_won`, `bird_scared`, `seeds_stolen`,
            `bird_moved_up`, `bird_taken`, `bird_drawn`, `bird_revealed`, `seed_revealed`, `pest_revealed`, `last_round_started`,
            `final_choice_started`, `birds_chosen`, `birds_added`, `game_finished`, `game_created`, `player_joined`,
            `player_left`, `invitation_declined`, `invitation_withdrawn`, `control_changed`, `deadline_changed`,
            `game_paused`, `game_resumed`, `conclusion_started`, `game_aborted`, `rematch_offered`.
        time:
          type: string
          format: date-time
          description: When it happened.
        turn:
          type: integer
          description: The turn that it belongs to; 0 before the first.
        seat:
          type:
          - integer
          - 'null'
          description: Whose event it is, if anybody's.
        card:
          type: string
          description: The bird of a `bird_*` event; in `bird_drawn`, only to the event's seat until the game has
            finished.
        cards:
          type:
          - array
          - 'null'
          description: '`game_started`: your hand, null for a spectator. `birds_added`. `birds_chosen`, only to
            the event''s seat until the game has finished.'
          items:
            type: string
        discarded:
          type: array
          description: '`birds_added`: the rest of the hand, which leaves the game.'
          items:
            type: string
        perch:
          type: integer
          description: '`bird_played`, `bird_won`, `bird_moved_up`: the perch, from 0.'
        position:
          type:
          - integer
          - 'null'
          description: '`seed_taken`, `seed_revealed`, `pest_revealed`: in the row, from 1. Null if the pest leaves.'
        value:
          type: integer
          description: The seed of `seed_taken` or `seed_revealed`; in `seed_drawn`, only to the event's seat until
            the game has finished.
        pest:
          type:
          - string
          - 'null'
          description: '`seed_taken`, `pest_drawn`, `pest_revealed`: `crow` or `squirrel`.'
        count:
          type: integer
          description: '`seeds_stolen`: how many.'
        values:
          type: array
          description: '`seeds_stolen`: which, only to the event''s seat until the game has finished.'
          items:
            type: integer
        table:
          description: '`game_started`: the table as it was dealt.'
          $ref: '#/components/schemas/GameTable'
        result:
          description: '`game_finished`: the scores.'
          $ref: '#/components/schemas/GameResult'
        seeds:
          type: array
          description: '`game_finished`: each seat''s seeds.'
          items:
            type: array
            items:
              type: integer
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: '`turn_started`, `final_choice_started`, `deadline_changed`.'
        held_until:
          type:
          - string
          - 'null'
          format: date-time
          description: 'With `deadline`: the end of a holiday that it allows for.'
        player_id:
          type:
          - string
          - 'null'
          format: uuid
          description: '`player_joined`, `player_left`, `invitation_declined`, `invitation_withdrawn`.'
        name:
          type:
          - string
          - 'null'
          description: 'With `player_id`: that player''s name today. Null for a bot or a deleted player.'
        control:
          type: string
          description: '`player_joined`, `control_changed`: as in a seat.'
        bot:
          type:
          - string
          - 'null'
          description: '`player_joined`, `control_changed`: as in a seat.'
        host:
          type: integer
          description: '`player_left`: the host''s seat from now on.'
        reason:
          type: string
          description: '`player_left`: `left` or `kicked`. `control_changed`: `deadline`, `reclaimed` or `resigned`.
            `deadline_changed`: `control`, `holiday` or `outage`. `game_aborted`: `everybody_left`, `everybody_resigned`,
            `lobby_expired`, `pause_expired` or `operator`. More may come.'
        rematch_id:
          type: string
          format: uuid
          description: '`rematch_offered`: the new game.'
        players:
          type: integer
          description: '`game_created`: how many seats.'
        rules:
          type: string
          description: '`game_created`: as in the state.'
        visibility:
          type: string
          description: '`game_created`: as in the state.'
        turn_seconds:
          type: integer
          description: '`game_created`: as in the state.'
        commitment:
          type: string
          description: '`game_created`: as in the state.'
        fixed_deal:
          type: boolean
          description: '`game_created`: as in the state.'
        holidays:
          type: boolean
          description: '`game_created`: as in the state.'
        rated:
          type: boolean
          description: '`game_created`: as in the state.'
        tournament_id:
          type:
          - string
          - 'null'
          format: uuid
          description: '`game_created`: as in the state.'
        matched:
          type: boolean
          description: '`game_created`: as in the state.'
        hints:
          type: boolean
          description: '`game_created`: as in the state.'
        reserved:
          type: array
          description: '`game_created`: the invited players, for whom seats 1, 2 and 3 are kept.'
          items:
            type: string
            format: uuid
        rematch_of:
          type:
          - string
          - 'null'
          format: uuid
          description: '`game_created`: the game whose rematch this is.'
      required:
      - seat
      - time
      - turn
      - type
      - version
    GamePage:
      type: object
      properties:
        items:
          type: array
          description: The games.
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    GameRatings:
      type: object
      properties:
        items:
          type: array
          description: By seat. Empty until the game's end, and for an unrated game.
          items:
            $ref: '#/components/schemas/SeatRating'
        next:
          type:
          - string
          - 'null'
          description: Always null.
      required:
      - items
      - next
    GameRecord:
      type: object
      properties:
        format:
          type: integer
          description: 'The version of this format: 1.'
        rules:
          type: string
          description: The ruleset.
        players:
          type: integer
          description: How many seats.
        commitment:
          type: string
          description: As the state showed it from the start.
        deal_secret:
          type: string
          description: The 32 secret bytes in hex. Their SHA-256 is the commitment.
        moves:
          type: array
          description: In the log's order.
          items:
            $ref: '#/components/schemas/RecordedMove'
        resigned:
          type: array
          description: The seats that were resigned, and so cannot win.
          items:
            type: integer
        result:
          description: The scores.
          $ref: '#/components/schemas/GameResult'
      required:
      - commitment
      - deal_secret
      - format
      - moves
      - players
      - resigned
      - result
      - rules
    GameResult:
      type: object
      properties:
        scores:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/Score'
        winners:
          type: array
          description: Their seats, ascending. A resigned seat is never among them.
          items:
            type: integer
      required:
      - scores
      - winners
    GameState:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The game's id.
        version:
          type: integer
          description: The number of its last event, the same for all viewers. Keep the highest.
        status:
          type: string
          description: '`waiting`, `playing`, `finished` or `aborted`. More may come.'
        rules:
          type: string
          description: '`basic` or `tabletop`. More may come.'
        visibility:
          type: string
          description: '`private`, or `public`: anyone may join and watch.'
        host:
          type: integer
          description: The host's seat.
        you:
          type:
          - integer
          - 'null'
          description: Your seat. Null for a spectator.
        my_seat:
          type:
          - integer
          - 'null'
          description: Your seat, also after you have resigned it, when `you` is null.
        invited:
          type: boolean
          description: Whether you are invited to this game or rematch, and have yet to join or decline.
        invite_code:
          type:
          - string
          - 'null'
          description: Lets others join. Shown to seated players while the game waits.
        invite_url:
          type:
          - string
          - 'null'
          description: The link to pass on, shown whenever `invite_code` is.
        free_seats:
          type: integer
          description: How many seats are open and not reserved. 0 unless the game is waiting.
        commitment:
          type: string
          description: The hex SHA-256 of the deal's secret, which the record reveals.
        fixed_deal:
          type: boolean
          description: Whether the host chose the secret, and so can know every card.
        turn_seconds:
          type: integer
          description: The time for a whole turn.
        holidays:
          type: boolean
          description: Whether a player's holiday stops their clock here.
        rated:
          type: boolean
          description: Whether the game counts for ratings.
        tournament_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The tournament that the game is part of.
        matched:
          type: boolean
          description: Whether the server chose who sits here.
        hints:
          type: boolean
          description: Whether a person who is alone with bots here may ask for hints.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When a bot stands in for whoever the game waits for.
        held_until:
          type:
          - string
          - 'null'
          format: date-time
          description: The end of a holiday that `deadline` makes room for.
        paused:
          type: boolean
          description: Whether all its people are away. The first to reclaim a seat resumes it.
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When a waiting or paused game will be aborted.
        abort_reason:
          type:
          - string
          - 'null'
          description: Why the game was aborted, as in the event `game_aborted`.
        can_conclude:
          type: boolean
          description: Whether you are the one person left, and may have the game played to its end.
        rematch_of:
          type:
          - string
          - 'null'
          format: uuid
          description: The game whose rematch this is.
        rematch_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The rematch, once somebody has asked for one.
        rematch_status:
          type:
          - string
          - 'null'
          description: 'What has become of that rematch: `offered`, `withdrawn` or `started`. It changes while `version`
            stays the same. More may come.'
        turn:
          type: integer
          description: The number of the turn, from 1; 0 before the first.
        phase:
          type:
          - string
          - 'null'
          description: 'The pending decision: `play`, `keep`, `scare`, `draw` or `finish`; in the past also `resolving`,
            between two decisions. Null while the game is not running. More may come.'
        waiting_for:
          type: array
          description: The seats that must decide, ascending.
          items:
            type: integer
        result:
          description: Null until the game has finished.
          anyOf:
          - $ref: '#/components/schemas/GameResult'
          - type: 'null'
        legal_moves:
          type: array
          description: Every move that you may make now, ready to send back.
          items:
            $ref: '#/components/schemas/Move'
        table:
          description: Null before the start.
          anyOf:
          - $ref: '#/components/schemas/GameTable'
          - type: 'null'
        seats:
          type: array
          description: One for each seat, taken or not.
          items:
            $ref: '#/components/schemas/Seat'
        standings:
          type: array
          description: By seat, the scores if the game ended now. Empty before the start.
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - abort_reason
      - can_conclude
      - commitment
      - deadline
      - expires_at
      - fixed_deal
      - free_seats
      - held_until
      - hints
      - holidays
      - host
      - id
      - invite_code
      - invite_url
      - invited
      - legal_moves
      - matched
      - my_seat
      - paused
      - phase
      - rated
      - rematch_id
      - rematch_of
      - rematch_status
      - result
      - rules
      - seats
      - standings
      - status
      - table
      - tournament_id
      - turn
      - turn_seconds
      - version
      - visibility
      - waiting_for
      - you
    GameSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The game's id.
        version:
          type: integer
          description: The number of its last event, the same for all viewers. Keep the highest.
        status:
          type: string
          description: '`waiting`, `playing`, `finished` or `aborted`. More may come.'
        rules:
          type: string
          description: '`basic` or `tabletop`. More may come.'
        visibility:
          type: string
          description: '`private`, or `public`: anyone may join and watch.'
        host:
          type: integer
          description: The host's seat.
        you:
          type:
          - integer
          - 'null'
          description: Your seat. Null for a spectator.
        my_seat:
          type:
          - integer
          - 'null'
          description: Your seat, also after you have resigned it, when `you` is null.
        invited:
          type: boolean
          description: Whether you are invited to this game or rematch, and have yet to join or decline.
        invite_code:
          type:
          - string
          - 'null'
          description: Lets others join. Shown to seated players while the game waits.
        invite_url:
          type:
          - string
          - 'null'
          description: The link to pass on, shown whenever `invite_code` is.
        free_seats:
          type: integer
          description: How many seats are open and not reserved. 0 unless the game is waiting.
        commitment:
          type: string
          description: The hex SHA-256 of the deal's secret, which the record reveals.
        fixed_deal:
          type: boolean
          description: Whether the host chose the secret, and so can know every card.
        turn_seconds:
          type: integer
          description: The time for a whole turn.
        holidays:
          type: boolean
          description: Whether a player's holiday stops their clock here.
        rated:
          type: boolean
          description: Whether the game counts for ratings.
        tournament_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The tournament that the game is part of.
        matched:
          type: boolean
          description: Whether the server chose who sits here.
        hints:
          type: boolean
          description: Whether a person who is alone with bots here may ask for hints.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When a bot stands in for whoever the game waits for.
        held_until:
          type:
          - string
          - 'null'
          format: date-time
          description: The end of a holiday that `deadline` makes room for.
        paused:
          type: boolean
          description: Whether all its people are away. The first to reclaim a seat resumes it.
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When a waiting or paused game will be aborted.
        abort_reason:
          type:
          - string
          - 'null'
          description: Why the game was aborted, as in the event `game_aborted`.
        can_conclude:
          type: boolean
          description: Whether you are the one person left, and may have the game played to its end.
        rematch_of:
          type:
          - string
          - 'null'
          format: uuid
          description: The game whose rematch this is.
        rematch_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The rematch, once somebody has asked for one.
        rematch_status:
          type:
          - string
          - 'null'
          description: 'What has become of that rematch: `offered`, `withdrawn` or `started`. It changes while `version`
            stays the same. More may come.'
        turn:
          type: integer
          description: The number of the turn, from 1; 0 before the first.
        phase:
          type:
          - string
          - 'null'
          description: 'The pending decision: `play`, `keep`, `scare`, `draw` or `finish`; in the past also `resolving`,
            between two decisions. Null while the game is not running. More may come.'
        waiting_for:
          type: array
          description: The seats that must decide, ascending.
          items:
            type: integer
        result:
          description: Null until the game has finished.
          anyOf:
          - $ref: '#/components/schemas/GameResult'
          - type: 'null'
        seats:
          type: array
          description: One for each seat, taken or not.
          items:
            $ref: '#/components/schemas/SeatSummary'
        my_turn:
          type: boolean
          description: Whether the game waits for you.
        updated_at:
          type: string
          format: date-time
          description: The time of its last event.
      required:
      - abort_reason
      - can_conclude
      - commitment
      - deadline
      - expires_at
      - fixed_deal
      - free_seats
      - held_until
      - hints
      - holidays
      - host
      - id
      - invite_code
      - invite_url
      - invited
      - matched
      - my_seat
      - my_turn
      - paused
      - phase
      - rated
      - rematch_id
      - rematch_of
      - rematch_status
      - result
      - rules
      - seats
      - status
      - tournament_id
      - turn
      - turn_seconds
      - updated_at
      - version
      - visibility
      - waiting_for
      - you
    GameTable:
      type: object
      properties:
        perches:
          type: array
          description: Two, or three with four players.
          items:
            $ref: '#/components/schemas/Perch'
        seed_row:
          type: array
          description: From position 1, nearest the feeder.
          items:
            $ref: '#/components/schemas/RowSeed'
        seed_deck_size:
          type: integer
          description: The cards left in the seed deck, pests included.
        bird_row:
          type: array
          description: The face-up birds that can be taken.
          items:
            type: string
        bird_deck_size:
          type: integer
          description: The cards left in the bird deck.
        start_seat:
          type: integer
          description: The seat that had the first turn.
        last_round:
          type: boolean
          description: If so, the seat before `start_seat` has the last turn.
      required:
      - bird_deck_size
      - bird_row
      - last_round
      - perches
      - seed_deck_size
      - seed_row
      - start_seat
    HeadToHead:
      type: object
      properties:
        wins:
          type: integer
          description: The games in which you were placed above this player.
        losses:
          type: integer
          description: Those in which you were placed below.
        draws:
          type: integer
          description: Those in which you shared a place.
      required:
      - draws
      - losses
      - wins
    Health:
      type: object
      properties:
        status:
          type: string
          description: '`ok`. Anything else is a problem document.'
      required:
      - status
    Hint:
      type: object
      properties:
        move:
          description: What the `normal` bot would do in your place.
          $ref: '#/components/schemas/Move'
        reason:
          type: string
          description: Why, as a stable code. More may come.
        sentence:
          type: string
          description: Why, in English.
      required:
      - move
      - reason
      - sentence
    Invitation:
      type: object
      properties:
        invite_code:
          type: string
          description: In any case, with or without its dashes; or the whole invitation link.
      required:
      - invite_code
      additionalProperties: false
    IssuedToken:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: For revoking it. This is not the token itself.
        name:
          type:
          - string
          - 'null'
          description: A name for the device, to tell its token from the others.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        last_used_at:
          type:
          - string
          - 'null'
          format: date-time
          description: The hour in which it was last used. Null if that is not known.
        current:
          type: boolean
          description: Whether this request was made with it.
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once.'
      required:
      - created_at
      - current
      - id
      - last_used_at
      - name
      - token
    IssuedWebhook:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The webhook's id.
        url:
          type: string
          description: Where the alerts are posted. It must be public HTTPS, unless the operator allows more.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        enabled:
          type: boolean
          description: False after the receiver has returned 410, until a test call succeeds.
        secret:
          type: string
          description: The signing key, for a Standard Webhooks library. It is shown only this once.
      required:
      - created_at
      - enabled
      - id
      - secret
      - url
    Joining:
      type: object
      properties:
        accept_fixed_deal:
          type:
          - boolean
          - 'null'
          description: Must be true to join a game whose host chose the deal.
      additionalProperties: false
    JoiningByCode:
      type: object
      properties:
        accept_fixed_deal:
          type:
          - boolean
          - 'null'
          description: Must be true to join a game whose host chose the deal.
        invite_code:
          type: string
          description: In any case, with or without its dashes; or the whole invitation link.
      required:
      - invite_code
      additionalProperties: false
    JudgedMove:
      type: object
      properties:
        version:
          type: integer
          description: The state in which it was made.
        turn:
          type: integer
          description: That state's turn.
        seat:
          type: integer
          description: Who made it.
        move:
          description: The move that was made.
          $ref: '#/components/schemas/Move'
        best:
          description: A clearly better move, or else the same.
          $ref: '#/components/schemas/Move'
        loss:
          type: number
          description: The chance of winning that it cost. A loss within the estimate's noise is 0.
          format: double
        reason:
          type:
          - string
          - 'null'
          description: Why `best` is good, as a hint's code. Null if nothing was lost.
        sentence:
          type:
          - string
          - 'null'
          description: The same in English.
        options:
          type: array
          description: For a seat's three costliest decisions, every legal move, the best first. Else empty.
          items:
            $ref: '#/components/schemas/TriedMove'
      required:
      - best
      - loss
      - move
      - options
      - reason
      - seat
      - sentence
      - turn
      - version
    Kick:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
          description: The guest, seated or invited.
      required:
      - player_id
      additionalProperties: false
    Leader:
      type: object
      properties:
        place:
          type: integer
          description: From 1.
        player_id:
          type: string
          format: uuid
          description: The player's id.
        name:
          type: string
          description: Their name.
        tag:
          type: string
          description: Seven hex digits that tell players of the same name apart. It never changes.
        rating:
          type: integer
          description: A newcomer counts as 1500. A lead of 200 wins about three games in four.
        games:
          type: integer
          description: The rated games by these rules.
      required:
      - games
      - name
      - place
      - player_id
      - rating
      - tag
    Leaderboard:
      type: object
      properties:
        items:
          type: array
          description: From the highest rating down.
          items:
            $ref: '#/components/schemas/Leader'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    LinkCode:
      type: object
      properties:
        code:
          type: string
          description: In any case, with or without its dashes; or the whole link.
        device:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A name for the device, to tell its token from the others.
      required:
      - code
      additionalProperties: false
    Move:
      type: object
      properties:
        type:
          type: string
          description: '`play`, `keep`, `pass`, `scare`, `take`, `draw` or `finish`.'
        card:
          type:
          - string
          - 'null'
          description: 'For `play`, `keep`, `scare` and `take`: the bird, such as `sparrow-f4`.'
        perch:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: 'For `play`: the perch, counted from 0.'
        cards:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 4
          description: 'For `finish`: the two birds that join the collection.'
          items:
            type: string
      required:
      - type
    Moves:
      type: object
      properties:
        expected_version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The version of the state that you chose from.
        moves:
          type: array
          minItems: 1
          maxItems: 8
          description: Made in this order.
          items:
            $ref: '#/components/schemas/Move'
      required:
      - expected_version
      - moves
      additionalProperties: false
    MovesMade:
      type: object
      properties:
        applied:
          type: integer
          description: How many of the moves were made. They stay, whatever became of the next.
        rejected:
          description: Why the next move was not made. Null if all were.
          anyOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
        events:
          type: array
          description: What the moves caused.
          items:
            $ref: '#/components/schemas/GameEvent'
        state:
          description: The game after them.
          $ref: '#/components/schemas/GameState'
      required:
      - applied
      - events
      - rejected
      - state
    NewGame:
      type: object
      properties:
        players:
          type: integer
          minimum: 2
          maximum: 4
          description: How many seats, those of the bots included.
        rules:
          type:
          - string
          - 'null'
          description: '`basic` (the default) or `tabletop`.'
        visibility:
          type:
          - string
          - 'null'
          description: '`private` (the default) or `public`.'
        bots:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 3
          description: Each `easy`, `normal`, `hard` or `master`. They take the last seats.
          items:
            type: string
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 5
          maximum: 2592000
          description: The time for a turn; 7 days by default.
        deal_secret:
          type:
          - string
          - 'null'
          description: 64 hex digits that fix the deal. Others must accept that to join.
        holidays:
          type:
          - boolean
          - 'null'
          description: True by default. With false, no holiday stops this table's clock.
        invite:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 3
          description: Players' ids. Their seats are reserved, and they find the game in their lists.
          items:
            type: string
            format: uuid
        rated:
          type:
          - boolean
          - 'null'
          description: False by default. A rated game can have neither `bots` nor a `deal_secret`.
      required:
      - players
      additionalProperties: false
    NewMessage:
      type: object
      properties:
        phrase:
          type:
          - string
          - 'null'
          description: The `id` of one of the catalogue's `phrases`, such as `good_luck`.
        text:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 500
          description: Plain text, where the table's chat is not `phrases_only`.
      additionalProperties: false
    NewPasskey:
      type: object
      properties:
        credential:
          type: string
          description: WebAuthn's `RegistrationResponseJSON`, as text.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A name to tell this passkey from the player's others.
      required:
      - credential
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: 'What other players see: 1 to 40 characters in any script, with no control characters.'
        language:
          type:
          - string
          - 'null'
          description: 'The language of pages and e-mail: `en`, `de`, `es`, `pt`, `fr`, `ko`. A region, as in `de-DE`,
            is dropped.'
        device:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A name for the device, to tell its token from the others.
        signup_code:
          type:
          - string
          - 'null'
          description: Needed where the operator has closed signing up to those with a code.
      required:
      - name
      additionalProperties: false
    NewPushAddress:
      type: object
      properties:
        service:
          type: string
          minLength: 1
          maxLength: 40
          description: '`webpush`, `fcm`, `apns`, or another word that the app and the operator''s relay agree on.'
        address:
          type: string
          minLength: 1
          maxLength: 4096
          description: What that service knows the device by. For `webpush`, the browser's subscription as JSON
            text.
      required:
      - address
      - service
      additionalProperties: false
    NewReport:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
          description: Whom you report.
        reason:
          type: string
          description: '`name`, `chat`, `cheating`, `stalling` or `other`.'
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The game in which it happened.
        message_id:
          type:
          - string
          - 'null'
          format: uuid
          description: A message of theirs, of which the report keeps a copy.
        text:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: What the operator should know.
      required:
      - player_id
      - reason
      additionalProperties: false
    NewSeek:
      type: object
      properties:
        players:
          type: integer
          minimum: 2
          maximum: 4
          description: How many seats the table has.
        rules:
          type:
          - string
          - 'null'
          description: '`basic` (the default) or `tabletop`.'
        turn_seconds:
          type: integer
          minimum: 5
          maximum: 2592000
          description: The time for a turn. Up to 3600 seconds, the seek is live.
        rated:
          type:
          - boolean
          - 'null'
          description: False by default.
        bot_after_seconds:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 601200
          description: If no table is full by then, `normal` bots take the other seats, and the game is unrated.
      required:
      - players
      - turn_seconds
      additionalProperties: false
    NewToken:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A name for the device, to tell its token from the others.
      additionalProperties: false
    NewTournament:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: 1 to 40 characters.
        table_size:
          type: integer
          minimum: 2
          maximum: 4
          description: The players at a full table.
        rounds:
          type: integer
          minimum: 1
          maximum: 20
          description: How many games each player has.
        turn_seconds:
          type: integer
          minimum: 5
          maximum: 2592000
          description: The time for a turn.
        rules:
          type:
          - string
          - 'null'
          description: '`basic` (the default) or `tabletop`.'
        visibility:
          type:
          - string
          - 'null'
          description: '`private` (the default) or `public`.'
        rated:
          type:
          - boolean
          - 'null'
          description: Whether its games are rated. False by default.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it starts by itself, within 90 days. Without this, the organiser starts it.
      required:
      - name
      - rounds
      - table_size
      - turn_seconds
      additionalProperties: false
    NewWebhook:
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
          description: Where the alerts are posted. It must be public HTTPS, unless the operator allows more.
      required:
      - url
      additionalProperties: false
    OperatorNotice:
      type: object
      properties:
        type:
          type: string
          description: '`notice`.'
        timestamp:
          type: string
          format: date-time
          description: When it arose.
        data:
          description: What it says.
          $ref: '#/components/schemas/OperatorNoticeData'
      required:
      - data
      - timestamp
      - type
      additionalProperties: false
    OperatorNoticeData:
      type: object
      properties:
        subject:
          type: string
          description: One line, in English.
        text:
          type: string
          description: What has happened, in English.
      required:
      - subject
      - text
      additionalProperties: false
    Passkey:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: For removing it.
        name:
          type:
          - string
          - 'null'
          description: A name to tell this passkey from the player's others.
        created_at:
          type: string
          format: date-time
          description: When it was added.
        last_used_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it last signed a device in.
      required:
      - created_at
      - id
      - last_used_at
      - name
    PasskeyOptions:
      type: object
      properties:
        options:
          type: string
          description: WebAuthn's options as JSON text, with bytes in base64url. Good once, for five minutes.
      required:
      - options
    PasskeyPage:
      type: object
      properties:
        items:
          type: array
          description: Oldest first. All of them fit on one page.
          items:
            $ref: '#/components/schemas/Passkey'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    PasskeySignIn:
      type: object
      properties:
        credential:
          type: string
          description: WebAuthn's `AuthenticationResponseJSON`, as text.
        device:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A name for the device, to tell its token from the others.
      required:
      - credential
      additionalProperties: false
    PastRating:
      type: object
      properties:
        time:
          type: string
          format: date-time
          description: When the game ended.
        rules:
          type: string
          description: 'The ruleset: `basic` or `tabletop`.'
        before:
          type: integer
          description: The rating before the game.
        after:
          type: integer
          description: The rating after it.
        deviation:
          type: integer
          description: How uncertain the rating is, as a standard deviation.
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null unless the history is your own.
      required:
      - after
      - before
      - deviation
      - game_id
      - rules
      - time
    Perch:
      type: object
      properties:
        bird:
          type:
          - string
          - 'null'
          description: The bird on the perch. Null while a crow is answered.
        ground:
          type: array
          description: The queue below it. The bird that has waited longest comes first.
          items:
            type: string
      required:
      - bird
      - ground
    PestCard:
      type: object
      properties:
        id:
          type: string
          description: As states and events write it.
        names:
          type: object
          description: By the code of the language. All but the English is model-translated.
          additionalProperties:
            type: string
        picture:
          type: string
          description: An SVG file. Put the server's address in front.
      required:
      - id
      - names
      - picture
    Phrase:
      type: object
      properties:
        id:
          type: string
          description: As a message's `phrase`.
        names:
          type: object
          description: By the code of the language. All but the English is model-translated.
          additionalProperties:
            type: string
      required:
      - id
      - names
    Player:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The player's id.
        name:
          type: string
          description: 'What other players see: 1 to 40 characters in any script, with no control characters.'
        tag:
          type: string
          description: Seven hex digits that tell players of the same name apart. It never changes.
        kind:
          type: string
          description: '`person`, or `bot` for a program''s account. More may come.'
        language:
          type:
          - string
          - 'null'
          description: 'The language of pages and e-mail: `en`, `de`, `es`, `pt`, `fr`, `ko`. A region, as in `de-DE`,
            is dropped.'
        created_at:
          type: string
          format: date-time
          description: When the player signed up.
        away_until:
          type:
          - string
          - 'null'
          format: date-time
          description: The end of the holiday, which holds deadlines of a day or more.
        holiday_seconds_left:
          type: integer
          description: How much more holiday can be booked, of 30 days in any 365.
        recovery_code_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'When the recovery code was issued. Null if the player is not known to have one: offer to
            make one.'
      required:
      - away_until
      - created_at
      - holiday_seconds_left
      - id
      - kind
      - language
      - name
      - recovery_code_at
      - tag
    PlayerChange:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: 'What other players see: 1 to 40 characters in any script, with no control characters.'
        language:
          type:
          - string
          - 'null'
          description: 'The language of pages and e-mail: `en`, `de`, `es`, `pt`, `fr`, `ko`. A region, as in `de-DE`,
            is dropped.'
        kind:
          type:
          - string
          - 'null'
          description: '`bot` marks a program''s account, for good. It has no quick match and no leaderboard.'
        away_until:
          type:
          - string
          - 'null'
          format: date-time
          description: Starts a holiday now, or moves its end. A time in the past ends it.
      additionalProperties: false
    PlayerStats:
      type: object
      properties:
        games:
          type: integer
          description: Finished games.
        wins:
          type: integer
          description: First places, shared ones too. Whoever left a game has not won it.
        completion_rate:
          type:
          - number
          - 'null'
          description: Of their games with other people, the share that they did not leave. Null with none.
          format: double
        by_table:
          type: array
          description: By ruleset and size of table.
          items:
            $ref: '#/components/schemas/TableStats'
        best_game:
          description: The highest score in a game that they did not leave.
          anyOf:
          - $ref: '#/components/schemas/BestGame'
          - type: 'null'
        my_record:
          description: Null until you have finished a game with them.
          anyOf:
          - $ref: '#/components/schemas/HeadToHead'
          - type: 'null'
      required:
      - best_game
      - by_table
      - completion_rate
      - games
      - my_record
      - wins
    PlayerSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The player's id.
        name:
          type: string
          description: Their name, which others may have too.
        tag:
          type: string
          description: Seven hex digits that tell players of the same name apart. It never changes.
        kind:
          type: string
          description: '`person`, or `bot` for a program''s account. More may come.'
      required:
      - id
      - kind
      - name
      - tag
    PlayerSummaryPage:
      type: object
      properties:
        items:
          type: array
          description: The player with this tag first, and then by name.
          items:
            $ref: '#/components/schemas/PlayerSummary'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    Preview:
      type: object
      properties:
        move:
          description: The play.
          $ref: '#/components/schemas/Move'
        lead:
          type: integer
          description: The queue's sum minus the perch's bird. At 0 or less, a bird may be kept instead.
        birds:
          type: array
          description: The birds that it wins, in order.
          items:
            type: string
        seeds:
          type: array
          description: The face-up seeds that it takes, in order.
          items:
            type: integer
        pests:
          type: array
          description: The pests on those seeds.
          items:
            type: string
        blind_cards:
          type: integer
          description: How many cards it takes unseen from the seed deck.
        then:
          type: array
          description: The legal moves that follow the play. Empty if the turn ends, or if they depend on a blind
            card.
          items:
            $ref: '#/components/schemas/Move'
      required:
      - birds
      - blind_cards
      - lead
      - move
      - pests
      - seeds
      - then
    PreviewList:
      type: object
      properties:
        items:
          type: array
          description: One for each legal play; none in any other phase.
          items:
            $ref: '#/components/schemas/Preview'
      required:
      - items
    Privacy:
      type: object
      properties:
        invitations_from:
          type: string
          description: 'Whose invitations reach you: `anybody`, or `following` for only those whom you follow. More
            may come.'
      required:
      - invitations_from
    PrivacyChange:
      type: object
      properties:
        invitations_from:
          type: string
          description: 'Whose invitations reach you: `anybody`, or `following` for only those whom you follow.'
      required:
      - invitations_from
      additionalProperties: false
    Problem:
      type: object
      properties:
        type:
          type: string
          description: 'Always `about:blank`: `code` tells the problems apart.'
        title:
          type: string
          description: The HTTP status in words.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: Stable, for programs. More may come. One of `malformed_request`, `unauthenticated`, `not_seated`,
            `not_host`, `not_organiser`, `kicked`, `suspended`, `muted`, `bot_account`, `signup_closed`, `not_found`,
            `method_not_allowed`, `stale_version`, `history_changed`, `not_your_turn`, `game_not_running`, `game_not_finished`,
            `game_started`, `game_full`, `fixed_deal`, `rated_game`, `opponents_remain`, `hint_unavailable`, `phrases_only`,
            `tournament_closed`, `tournament_full`, `too_few_players`, `limit_reached`, `email_unavailable`, `passkeys_unavailable`,
            `too_large`, `invalid_request`, `illegal_move`, `idempotency_key_reused`, `rate_limited`, `internal_error`,
            `unavailable`.
        detail:
          type: string
          description: What went wrong and what to do, in English.
        message:
          type: string
          description: A sentence to show to the player, in the language of `Accept-Language`.
        reason:
          type: string
          description: 'Stable, for programs: the very rule that refused, or else the `code`. `ProblemReason` lists
            them.'
        params:
          description: The numbers and times in it.
          $ref: '#/components/schemas/ProblemParams'
        version:
          type: integer
          description: 'With `stale_version` and `history_changed`: the game''s current version.'
        errors:
          type: object
          description: 'With `invalid_request`: what is wrong, by field, such as `moves.0.card`.'
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - code
      - detail
      - status
      - title
      - type
    ProblemCode:
      type: string
      description: The `code` of a problem, as far as known today.
      enum:
      - malformed_request
      - unauthenticated
      - not_seated
      - not_host
      - not_organiser
      - kicked
      - suspended
      - muted
      - bot_account
      - signup_closed
      - not_found
      - method_not_allowed
      - stale_version
      - history_changed
      - not_your_turn
      - game_not_running
      - game_not_finished
      - game_started
      - game_full
      - fixed_deal
      - rated_game
      - opponents_remain
      - hint_unavailable
      - phrases_only
      - tournament_closed
      - tournament_full
      - too_few_players
      - limit_reached
      - email_unavailable
      - passkeys_unavailable
      - too_large
      - invalid_request
      - illegal_move
      - idempotency_key_reused
      - rate_limited
      - internal_error
      - unavailable
    ProblemParams:
      type: object
      properties:
        limit:
          type: integer
          description: The most that the rule allows.
        note:
          type: string
          description: The operator's reason for a suspension or a mute, to show as it is.
        retry_after:
          type: integer
          description: The seconds to wait, as in `Retry-After`.
        until:
          type: string
          format: date-time
          description: The latest time that the rule allows, or the time at which it ends.
        version:
          type: integer
          description: The game's current version.
    ProblemReason:
      type: string
      description: The `reason` of a problem, as far as known today.
      enum:
      - malformed_request
      - method_not_allowed
      - invalid_request
      - idempotency_key_reused
      - unauthenticated
      - not_seated
      - not_host
      - suspended
      - muted
      - bot_account
      - signup_closed
      - not_found
      - stale_version
      - not_your_turn
      - game_not_running
      - game_not_finished
      - game_started
      - game_full
      - fixed_deal
      - hint_unavailable
      - rated_game
      - opponents_remain
      - history_changed
      - limit_reached
      - passkeys_unavailable
      - email_unavailable
      - too_large
      - illegal_move
      - rate_limited
      - internal_error
      - unavailable
      - wrong_phase
      - card_not_held
      - no_such_perch
      - kept_bird_too_high
      - card_not_collected
      - not_most_numerous
      - card_not_in_row
      - deck_empty
      - choose_two
      - game_waiting
      - game_finished
      - game_aborted
      - resigned
      - seats_reserved
      - kicked
      - no_such_guest
      - no_hints
      - no_such_player
      - player_deleted
      - wrong_invite_code
      - too_many_games
      - too_many_seeks
      - too_many_joins
      - too_many_rematches
      - move_to_reclaim
      - table_worn_out
      - not_organiser
      - tournament_closed
      - last_round_paired
      - tournament_full
      - too_few_players
      - removed_from_tournament
      - no_such_tournament
      - too_many_tournaments
      - token_revoked
      - wrong_signup_code
      - wrong_code
      - dead_link
      - passkey_unknown
      - too_many_tokens
      - too_many_passkeys
      - too_many_links
      - too_many_webhooks
      - too_many_follows
      - too_many_blocks
      - refused_word
      - phrases_only
      - chat_closed
      - too_many_messages
      - invalid_name
      - invalid_text
      - invalid_starts_at
      - invalid_away_until
      - too_many_requests
      - too_many_at_once
      - too_many_streams
      - too_many_attempts
      - quota_used_up
      - overloaded
      - timed_out
      - database_unavailable
    Profile:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The player's id.
        name:
          type: string
          description: Their name.
        tag:
          type: string
          description: Seven hex digits that tell players of the same name apart. It never changes.
        kind:
          type: string
          description: '`person`, or `bot` for a program''s account. More may come.'
        created_at:
          type: string
          format: date-time
          description: When they signed up.
        ratings:
          type: array
          description: One for each ruleset in which they have finished a rated game.
          items:
            $ref: '#/components/schemas/Rating'
        stats:
          description: Their statistics.
          $ref: '#/components/schemas/PlayerStats'
      required:
      - created_at
      - id
      - kind
      - name
      - ratings
      - stats
      - tag
    PushAddress:
      type: object
      properties:
        token_id:
          type: string
          format: uuid
          description: The id of the device's token.
        service:
          type: string
          description: '`webpush`, `fcm`, `apns`, or another word that the app and the operator''s relay agree on.'
        address:
          type: string
          description: What that service knows the device by. For `webpush`, the browser's subscription as JSON
            text.
      required:
      - address
      - service
      - token_id
      additionalProperties: false
    PushRegistration:
      type: object
      properties:
        token_id:
          type: string
          format: uuid
          description: The id of the device's token.
        service:
          type: string
          description: '`webpush`, `fcm`, `apns`, or another word that the app and the operator''s relay agree on.'
        address:
          type: string
          description: What that service knows the device by. For `webpush`, the browser's subscription as JSON
            text.
        direct:
          type: boolean
          description: Whether the server itself pushes through this service.
        relayed:
          type: boolean
          description: Whether this server has an operator's webhook. With neither, no push will come.
      required:
      - address
      - direct
      - relayed
      - service
      - token_id
    Rating:
      type: object
      properties:
        rules:
          type: string
          description: 'The ruleset: `basic` or `tabletop`.'
        rating:
          type: integer
          description: A newcomer counts as 1500. A lead of 200 wins about three games in four.
        deviation:
          type: integer
          description: How uncertain the rating is, as a standard deviation.
        provisional:
          type: boolean
          description: Whether it is still too uncertain for the leaderboard.
        games:
          type: integer
          description: The rated games by these rules.
      required:
      - deviation
      - games
      - provisional
      - rating
      - rules
    RatingHistory:
      type: object
      properties:
        items:
          type: array
          description: One for each rated game, newest first.
          items:
            $ref: '#/components/schemas/PastRating'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    RecordedMove:
      type: object
      properties:
        seat:
          type: integer
          description: Who made it.
        move:
          description: The move.
          $ref: '#/components/schemas/Move'
      required:
      - move
      - seat
    Recovery:
      type: object
      properties:
        recovery_code:
          type: string
          description: In any case, with or without its dashes.
        device:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A name for the device, to tell its token from the others.
      required:
      - recovery_code
      additionalProperties: false
    RecoveryCode:
      type: object
      properties:
        recovery_code:
          type: string
          description: Gets a new token, once, if all are lost. It is shown only this once.
      required:
      - recovery_code
    RelatedPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The player's id.
        name:
          type: string
          description: Their name, which others may have too.
        tag:
          type: string
          description: Seven hex digits that tell players of the same name apart. It never changes.
        kind:
          type: string
          description: '`person`, or `bot` for a program''s account. More may come.'
        since:
          type: string
          format: date-time
          description: When you followed or blocked them. For an opponent, when you last played them.
      required:
      - id
      - kind
      - name
      - since
      - tag
    RelatedPlayerPage:
      type: object
      properties:
        items:
          type: array
          description: The latest first.
          items:
            $ref: '#/components/schemas/RelatedPlayer'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    Report:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The report's id.
        player_id:
          type: string
          format: uuid
          description: The reported player.
        reason:
          type: string
          description: '`name`, `chat`, `cheating`, `stalling` or `other`. More may come.'
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The game in which it happened.
        message_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The reported message.
        text:
          type:
          - string
          - 'null'
          description: What you wrote.
        reported_name:
          type: string
          description: A copy of their name at the time.
        reported_message:
          type:
          - string
          - 'null'
          description: A copy of the message.
        created_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - created_at
      - game_id
      - id
      - message_id
      - player_id
      - reason
      - reported_message
      - reported_name
      - text
    Review:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
          description: The game.
        status:
          type: string
          description: '`ready`, or `pending` while the lists are still empty.'
        seats:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/SeatReview'
        chances:
          type: array
          description: One for each turn, and then the result.
          items:
            $ref: '#/components/schemas/WinningChances'
        decisions:
          type: array
          description: In the order of play. Left out are forced moves, those that a bot made in a person's place
            or to conclude the game, and those made after all but one seat had resigned.
          items:
            $ref: '#/components/schemas/JudgedMove'
      required:
      - chances
      - decisions
      - game_id
      - seats
      - status
    RowSeed:
      type: object
      properties:
        value:
          type: integer
          description: 'Its points: 1, 2 or 3.'
        pest:
          type:
          - string
          - 'null'
          description: '`crow` or `squirrel`, if one lies on it.'
      required:
      - pest
      - value
    Ruleset:
      type: object
      properties:
        id:
          type: string
          description: As a game's `rules`.
        names:
          type: object
          description: By the code of the language. All but the English is model-translated.
          additionalProperties:
            type: string
        pair_points:
          type: integer
          description: What a pair scores.
        pairs_need_equal_values:
          type: boolean
          description: Whether a pair's female and male must have the same value.
        majority_points:
          type: array
          description: What a bird of the value 1, 2 and so on scores in a majority.
          items:
            type: integer
      required:
      - id
      - majority_points
      - names
      - pair_points
      - pairs_need_equal_values
    Score:
      type: object
      properties:
        seat:
          type: integer
          description: Whose score this is.
        pairs:
          type: integer
          description: How many pairs, which breaks a tie.
        pair_points:
          type: integer
          description: 5 for each pair.
        majority_points:
          type: integer
          description: For the species of which nobody has more.
        seed_points:
          type: integer
          description: The seeds' values.
        total:
          type: integer
          description: The sum of the three.
        place:
          type: integer
          description: From 1; equals share one, and resigned seats come last. Not in a record.
        species:
          type: array
          description: The points for birds, by species. Not in a summary or a record.
          items:
            $ref: '#/components/schemas/SpeciesScore'
      required:
      - majority_points
      - pair_points
      - pairs
      - seat
      - seed_points
      - total
    Seat:
      type: object
      properties:
        seat:
          type: integer
          description: Its number, from 0.
        player_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for an open seat and for a bot.
        name:
          type:
          - string
          - 'null'
          description: Null for an open seat, a bot and a deleted player.
        kind:
          type:
          - string
          - 'null'
          description: 'Whose account sits here: a `person`''s, or a program''s (`bot`). Null where `name` is. More
            may come.'
        control:
          type: string
          description: 'Who moves for it: `open`, `person`, `bot`, `stand_in` or `resigned`. More may come.'
        bot:
          type:
          - string
          - 'null'
          description: 'The bot that moves for it: `easy`, `normal`, `hard` or `master`. More may come.'
        label:
          type:
          - string
          - 'null'
          description: 'What to call it: the name, with a number if another here looks the same. For a bot or a
            deleted player, in English. Null for an open seat.'
        reserved_for:
          type:
          - string
          - 'null'
          format: uuid
          description: The invited player for whom this open seat is kept.
        reserved_name:
          type:
          - string
          - 'null'
          description: That player's name.
        hand_size:
          type: integer
          description: How many birds it holds.
        seed_count:
          type: integer
          description: How many seeds it has.
        collection:
          type: array
          description: Its open birds, in the order in which they came.
          items:
            type: string
        pairs:
          type: array
          description: The pairs in the collection, each `[female, male]`.
          items:
            type: array
            items:
              type: string
        hand:
          type:
          - array
          - 'null'
          description: Its birds, sorted. Null for other seats until the game has finished.
          items:
            type: string
        seeds:
          type:
          - array
          - 'null'
          description: Its seeds' values, ascending. Null for other seats until the game has finished.
          items:
            type: integer
        chosen:
          type:
          - array
          - 'null'
          description: Its final choice, once made. Null for other seats until the game has finished.
          items:
            type: string
      required:
      - bot
      - chosen
      - collection
      - control
      - hand
      - hand_size
      - kind
      - label
      - name
      - pairs
      - player_id
      - reserved_for
      - reserved_name
      - seat
      - seed_count
      - seeds
    SeatRating:
      type: object
      properties:
        seat:
          type: integer
          description: The seat, from 0.
        player_id:
          type: string
          format: uuid
          description: Its player.
        place:
          type: integer
          description: From 1. Whoever left is below all who stayed, and the first to go is last.
        before:
          type: integer
          description: The rating before the game.
        after:
          type: integer
          description: The rating after it.
      required:
      - after
      - before
      - place
      - player_id
      - seat
    SeatReview:
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        loss:
          type: number
          description: What its decisions cost together, in chances of winning. It can be more than 1.
          format: double
        luck:
          type: number
          description: What the cards gave it, in chances of winning. The luck of all seats sums to 0.
          format: double
        accuracy:
          type: integer
          description: The percentage of its decisions that lost nothing, and 100 if it made none.
        decision_count:
          type: integer
          description: How many of `decisions` are this seat's.
      required:
      - accuracy
      - decision_count
      - loss
      - luck
      - seat
    SeatSummary:
      type: object
      properties:
        seat:
          type: integer
          description: Its number, from 0.
        player_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for an open seat and for a bot.
        name:
          type:
          - string
          - 'null'
          description: Null for an open seat, a bot and a deleted player.
        kind:
          type:
          - string
          - 'null'
          description: 'Whose account sits here: a `person`''s, or a program''s (`bot`). Null where `name` is. More
            may come.'
        control:
          type: string
          description: 'Who moves for it: `open`, `person`, `bot`, `stand_in` or `resigned`. More may come.'
        bot:
          type:
          - string
          - 'null'
          description: 'The bot that moves for it: `easy`, `normal`, `hard` or `master`. More may come.'
        label:
          type:
          - string
          - 'null'
          description: 'What to call it: the name, with a number if another here looks the same. For a bot or a
            deleted player, in English. Null for an open seat.'
        reserved_for:
          type:
          - string
          - 'null'
          format: uuid
          description: The invited player for whom this open seat is kept.
        reserved_name:
          type:
          - string
          - 'null'
          description: That player's name.
      required:
      - bot
      - control
      - kind
      - label
      - name
      - player_id
      - reserved_for
      - reserved_name
      - seat
    SeedCard:
      type: object
      properties:
        value:
          type: integer
          description: Its points.
        names:
          type: object
          description: By the code of the language. All but the English is model-translated.
          additionalProperties:
            type: string
        picture:
          type: string
          description: An SVG file. Put the server's address in front.
      required:
      - names
      - picture
      - value
    Seek:
      type: object
      properties:
        players:
          type: integer
          description: How many seats the table has.
        rules:
          type: string
          description: '`basic` or `tabletop`.'
        turn_seconds:
          type: integer
          description: The time for a turn. Up to 3600 seconds, the seek is live.
        rated:
          type: boolean
          description: Whether a game with people is to be rated.
        id:
          type: string
          format: uuid
          description: The seek's id.
        status:
          type: string
          description: '`open`, or for good `matched`, `cancelled` or `expired`.'
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The game, which has started, once the seek is matched.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        expires_at:
          type: string
          format: date-time
          description: When it lapses. Asking for a live seek moves this to 20 seconds ahead.
        bots_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When bots take the other seats, with `bot_after_seconds`.
      required:
      - bots_at
      - created_at
      - expires_at
      - game_id
      - id
      - players
      - rated
      - rules
      - status
      - turn_seconds
    SeekCount:
      type: object
      properties:
        players:
          type: integer
          description: How many seats the table has.
        rules:
          type: string
          description: '`basic` or `tabletop`.'
        turn_seconds:
          type: integer
          description: The time for a turn. Up to 3600 seconds, the seek is live.
        rated:
          type: boolean
          description: Whether a game with people is to be rated.
        count:
          type: integer
          description: How many players wait for these terms, you included.
      required:
      - count
      - players
      - rated
      - rules
      - turn_seconds
    SeekCountPage:
      type: object
      properties:
        items:
          type: array
          description: One for each set of terms that somebody waits for.
          items:
            $ref: '#/components/schemas/SeekCount'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    SeekList:
      type: object
      properties:
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Seek'
        next:
          type:
          - string
          - 'null'
          description: Always null.
      required:
      - items
      - next
    ServerInfo:
      type: object
      properties:
        name:
          type: string
          description: What its operator calls it.
        version:
          type: string
          description: The release of Piepmatz that it runs.
        time:
          type: string
          format: date-time
          description: Its clock. Count down to deadlines by this, since a device's clock may be wrong.
        signup:
          type: string
          description: '`open`, `code` (signing up needs a `signup_code`) or `closed`.'
        languages:
          type: array
          description: The languages of its names, messages and alerts.
          items:
            type: string
        limits:
          description: What one player may have and send.
          $ref: '#/components/schemas/ServerLimits'
        features:
          type: array
          description: 'What is turned on, such as `email`, `webhooks`, `push_relay`, and the push services that
            the server calls itself: `webpush`, `fcm` and `apns`. More may come.'
          items:
            type: string
        links:
          description: The operator's pages.
          $ref: '#/components/schemas/ServerLinks'
        notice:
          type:
          - string
          - 'null'
          description: Plain text from the operator to show to players, such as of planned downtime.
        minimum_app_version:
          type:
          - string
          - 'null'
          description: The operator's own app should ask for an update if it is older. The server does not check.
        web_push_key:
          type: string
          description: The `applicationServerKey` for a browser's push subscription.
      required:
      - features
      - languages
      - limits
      - links
      - minimum_app_version
      - name
      - notice
      - signup
      - time
      - version
      - web_push_key
    ServerLimits:
      type: object
      properties:
        open_games:
          type: integer
          description: Waiting and running games.
        open_seeks:
          type: integer
          description: Seeks that wait for opponents.
        tokens:
          type: integer
          description: Tokens, and so devices.
        webhooks:
          type: integer
          description: Webhooks.
        following:
          type: integer
          description: Players whom they follow.
        blocks:
          type: integer
          description: Players whom they have blocked.
        streams:
          type: integer
          description: Streams and long polls at once.
        requests_per_minute:
          type:
          - integer
          - 'null'
          description: Over all the player's tokens. Null if there is no limit.
        body_bytes:
          type: integer
          description: The size of a request's body.
        name_length:
          type: integer
          description: The characters of a name.
        message_length:
          type: integer
          description: The characters of a message at a table.
        open_tournaments:
          type: integer
          description: Waiting and running tournaments, organised or joined.
        tournament_players:
          type: integer
          description: The players in one tournament.
        wait_seconds:
          type: integer
          description: The longest `wait`.
      required:
      - blocks
      - body_bytes
      - following
      - message_length
      - name_length
      - open_games
      - open_seeks
      - open_tournaments
      - requests_per_minute
      - streams
      - tokens
      - tournament_players
      - wait_seconds
      - webhooks
    ServerLinks:
      type: object
      properties:
        terms:
          type:
          - string
          - 'null'
          description: The URL of the terms of use.
        privacy:
          type:
          - string
          - 'null'
          description: The URL of the privacy policy.
        imprint:
          type:
          - string
          - 'null'
          description: The URL of the imprint.
        contact:
          type:
          - string
          - 'null'
          description: The URL of the contact page.
      required:
      - contact
      - imprint
      - privacy
      - terms
    Session:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The player's id.
        name:
          type: string
          description: 'What other players see: 1 to 40 characters in any script, with no control characters.'
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once.'
      required:
      - id
      - name
      - token
    SpeciesScore:
      type: object
      properties:
        species:
          type: string
          description: Such as `sparrow`.
        birds:
          type: array
          description: The collection's birds of this species, sorted.
          items:
            type: string
        bird_points:
          type: array
          description: What each of those birds is worth in a majority, under this game's rules.
          items:
            type: integer
        pairs:
          type: integer
          description: How many pairs they make.
        pair_points:
          type: integer
          description: 5 for each pair.
        majority:
          type: boolean
          description: Whether nobody has more birds of this species.
        majority_points:
          type: integer
          description: The sum of `bird_points` with a majority, and otherwise 0.
      required:
      - bird_points
      - birds
      - majority
      - majority_points
      - pair_points
      - pairs
      - species
    Standing:
      type: object
      properties:
        seat:
          type: integer
          description: Whose score this is.
        pair_points:
          type: integer
          description: 5 for each pair.
        majority_points:
          type: integer
          description: For the birds of the species in `majorities`.
        majorities:
          type: array
          description: The species of which it has some and nobody has more, sorted.
          items:
            type: string
        seed_points:
          type:
          - integer
          - 'null'
          description: The seeds' values. Null where you cannot see them.
        total:
          type:
          - integer
          - 'null'
          description: The sum of the three. Null where you cannot see the seeds.
      required:
      - majorities
      - majority_points
      - pair_points
      - seat
      - seed_points
      - total
    TableStats:
      type: object
      properties:
        rules:
          type: string
          description: 'The ruleset: `basic` or `tabletop`.'
        players:
          type: integer
          description: The number of seats at the table.
        games:
          type: integer
          description: How many there were.
        wins:
          type: integer
          description: First places, shared ones too.
        mean_score:
          type: number
          description: The points in an average game.
          format: double
        mean_pair_points:
          type: number
          description: Those of them that came from pairs.
          format: double
        mean_majority_points:
          type: number
          description: Those that came from majorities.
          format: double
        mean_seed_points:
          type: number
          description: Those that came from seeds.
          format: double
      required:
      - games
      - mean_majority_points
      - mean_pair_points
      - mean_score
      - mean_seed_points
      - players
      - rules
      - wins
    Token:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: For revoking it. This is not the token itself.
        name:
          type:
          - string
          - 'null'
          description: A name for the device, to tell its token from the others.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        last_used_at:
          type:
          - string
          - 'null'
          format: date-time
          description: The hour in which it was last used. Null if that is not known.
        current:
          type: boolean
          description: Whether this request was made with it.
      required:
      - created_at
      - current
      - id
      - last_used_at
      - name
    TokenChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: A name for the device, to tell its token from the others.
      required:
      - name
      additionalProperties: false
    TokenPage:
      type: object
      properties:
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    Tournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The tournament's id.
        name:
          type: string
          description: What its organiser calls it.
        version:
          type: integer
          description: Grows when the tournament, its standings or its tables change.
        status:
          type: string
          description: '`waiting`, `playing`, `finished` or `cancelled`.'
        cancel_reason:
          type:
          - string
          - 'null'
          description: 'If it is cancelled: `organiser`, `too_few_players` or `expired`.'
        round:
          type: integer
          description: The latest round whose tables have all started. 0 before the first.
        rounds:
          type: integer
          description: How many rounds are planned.
        table_size:
          type: integer
          description: The players at a full table.
        turn_seconds:
          type: integer
          description: The time for a turn.
        rules:
          type: string
          description: '`basic` or `tabletop`.'
        rated:
          type: boolean
          description: Whether its games are rated.
        visibility:
          type: string
          description: '`private` or `public`.'
        invite_code:
          type: string
          description: Lets somebody see and join it.
        invite_url:
          type:
          - string
          - 'null'
          description: The link to share.
        organiser_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null once their account is deleted.
        organiser_name:
          type:
          - string
          - 'null'
          description: Null once their account is deleted.
        players:
          type: integer
          description: How many are in the standings, those who have withdrawn included.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it starts or started. Null while it waits for the organiser.
        next_round_at:
          type:
          - string
          - 'null'
          format: date-time
          description: During a break, when that ends.
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it finished or was cancelled.
        my_status:
          type:
          - string
          - 'null'
          description: '`active`, or why they are withdrawn: `left`, `absent`, `removed` or `deleted`. Null if you
            are not in it.'
        my_place:
          type:
          - integer
          - 'null'
          description: Your place in the standings.
        my_points:
          type:
          - integer
          - 'null'
          description: Your points.
        my_game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Your game of this round, while it runs.
      required:
      - cancel_reason
      - created_at
      - ended_at
      - id
      - invite_code
      - invite_url
      - my_game_id
      - my_place
      - my_points
      - my_status
      - name
      - next_round_at
      - organiser_id
      - organiser_name
      - players
      - rated
      - round
      - rounds
      - rules
      - starts_at
      - status
      - table_size
      - turn_seconds
      - version
      - visibility
    TournamentJoining:
      type: object
      properties:
        invite_code:
          type:
          - string
          - 'null'
          description: A private tournament's code or link, for somebody who is not in it.
      additionalProperties: false
    TournamentPage:
      type: object
      properties:
        items:
          type: array
          description: The tournaments.
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    TournamentRemoval:
      type: object
      properties:
        player_id:
          type: string
          format: uuid
          description: The player to remove.
      required:
      - player_id
      additionalProperties: false
    TournamentStanding:
      type: object
      properties:
        place:
          type: integer
          description: From 1. Equals share one.
        player_id:
          type: string
          format: uuid
          description: The player.
        name:
          type:
          - string
          - 'null'
          description: Null once the account is deleted.
        tag:
          type:
          - string
          - 'null'
          description: Tells apart players of one name. Null once the account is deleted.
        points:
          type: integer
          description: 12 for a win or a bye, 0 for last place, and even steps between.
        tiebreak:
          type: number
          description: 'The opponents'' points: each round''s average, added up.'
          format: double
        share:
          type: number
          description: 'The second tiebreak: the player''s score over the table''s average, averaged over games.'
          format: double
        withdrawn:
          type: boolean
          description: Whether they are left out of further rounds.
        status:
          type: string
          description: '`active`, or why they are withdrawn: `left`, `absent`, `removed` or `deleted`.'
      required:
      - name
      - place
      - player_id
      - points
      - share
      - status
      - tag
      - tiebreak
      - withdrawn
    TournamentStandingPage:
      type: object
      properties:
        items:
          type: array
          description: The players.
          items:
            $ref: '#/components/schemas/TournamentStanding'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    TournamentTable:
      type: object
      properties:
        round:
          type: integer
          description: From 1.
        number:
          type: integer
          description: Within the round, from 1 for the leaders' table.
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for a bye.
        status:
          type: string
          description: '`playing`, `finished`, `aborted` or `bye`.'
        player_ids:
          type: array
          description: By seat.
          items:
            type: string
            format: uuid
        names:
          type: array
          description: By seat. Empty for a deleted account.
          items:
            type: string
        points:
          type:
          - array
          - 'null'
          description: By seat, the tournament points won here. Null until it is over.
          items:
            type: integer
        scores:
          type:
          - array
          - 'null'
          description: By seat, the game's final scores. Null unless it is finished.
          items:
            type: integer
      required:
      - game_id
      - names
      - number
      - player_ids
      - points
      - round
      - scores
      - status
    TournamentTablePage:
      type: object
      properties:
        items:
          type: array
          description: The tables.
          items:
            $ref: '#/components/schemas/TournamentTable'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    TriedMove:
      type: object
      properties:
        move:
          description: A move that was legal.
          $ref: '#/components/schemas/Move'
        loss:
          type: number
          description: What it would have cost, or 0 if it is not clearly worse than the best.
          format: double
      required:
      - loss
      - move
    Webhook:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The webhook's id.
        url:
          type: string
          description: Where the alerts are posted. It must be public HTTPS, unless the operator allows more.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        enabled:
          type: boolean
          description: False after the receiver has returned 410, until a test call succeeds.
      required:
      - created_at
      - enabled
      - id
      - url
    WebhookPage:
      type: object
      properties:
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          type:
          - string
          - 'null'
          description: Send this as `cursor` for the next page. Null on the last.
      required:
      - items
      - next
    WinningChances:
      type: object
      properties:
        version:
          type: integer
          description: The state in which a turn's bird was played, or the end of the game.
        turn:
          type: integer
          description: That state's turn.
        by_seat:
          type: array
          description: Each seat's chance of winning. They sum to 1.
          items:
            type: number
            format: double
      required:
      - by_seat
      - turn
      - version
  securitySchemes:
    token:
      type: http
      scheme: bearer
