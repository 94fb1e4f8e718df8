openapi: 3.1.0
info:
  title: Crawlwright
  version: "1"
  description: The JSON API. api.md has the rules of access, and command-line.md all fields of a crawl and a URL.
  license: { name: GPL-3.0-or-later, identifier: GPL-3.0-or-later }
servers: [{ url: "http://127.0.0.1:8090" }]
security: [{ basic: [] }, { digest: [] }, { signature: [] }]
paths:
  /api/v1/crawls:
    get:
      summary: List the crawls, newest first
      responses:
        "200": 
          description: The crawls
          content:
            application/json:
              schema:
                type: object
                properties:
                  crawls: { type: array, items: { $ref: "#/components/schemas/Crawl" } }
        default: { $ref: "#/components/responses/Error" }
    post:
      summary: Start a crawl
      requestBody:
        required: true
        content:
          application/json:
            schema:
              description: A profile file. A missing option takes Crawlwright's default.
              type: object
              properties:
                format: { const: 1 }
                name: { type: string }
                options: { type: object }
            example: { format: 1, options: { crawlingURL: ["https://example.org/docs/"], range: subpath } }
      responses:
        "201": { $ref: "#/components/responses/Crawl" }
        default: { $ref: "#/components/responses/Error" }
  /api/v1/crawls/{handle}:
    parameters: [{ $ref: "#/components/parameters/Handle" }]
    get:
      summary: Live statistics, with estimate, hosts, transfers, changes and workers
      parameters:
        - { name: hosts, in: query, description: "How many hosts to list", schema: { type: integer, default: 20, minimum: 0, maximum: 1000 } }
      responses:
        "200": { $ref: "#/components/responses/Crawl" }
        default: { $ref: "#/components/responses/Error" }
  /api/v1/crawls/{handle}/pause:
    parameters: [{ $ref: "#/components/parameters/Handle" }]
    post:
      summary: Pause
      responses:
        "200": { $ref: "#/components/responses/Crawl" }
        default: { $ref: "#/components/responses/Error" }
  /api/v1/crawls/{handle}/resume:
    parameters: [{ $ref: "#/components/parameters/Handle" }]
    post:
      summary: Resume
      parameters:
        - { name: maxPages, in: query, description: "A new page limit", schema: { type: integer, minimum: 0 } }
      responses:
        "200": { $ref: "#/components/responses/Crawl" }
        default: { $ref: "#/components/responses/Error" }
  /api/v1/crawls/{handle}/stop:
    parameters: [{ $ref: "#/components/parameters/Handle" }]
    post:
      summary: Terminate, and keep the pages and the queue
      responses:
        "200": { $ref: "#/components/responses/Crawl" }
        default: { $ref: "#/components/responses/Error" }
  /api/v1/crawls/{handle}/flush:
    parameters: [{ $ref: "#/components/parameters/Handle" }]
    post:
      summary: Flush the profile's documents to its solrURL, and answer when that is done
      responses:
        "200": 
          description: The counts
          content:
            application/json:
              schema:
                type: object
                properties:
                  sent: { type: integer }
                  deleted: { type: integer }
        default: { $ref: "#/components/responses/Error" }
  /api/v1/crawls/{handle}/log:
    parameters: [{ $ref: "#/components/parameters/Handle" }]
    get:
      summary: The URLs in the order in which they got their outcomes
      parameters:
        - { name: after, in: query, description: "The last answer's next", schema: { type: integer, default: 0 } }
        - { name: limit, in: query, description: "The most URLs", schema: { type: integer, default: 100, minimum: 1, maximum: 1000 } }
      responses:
        "200": 
          description: A stretch of the log
          content:
            application/json:
              schema:
                type: object
                properties:
                  urls: { type: array, items: { $ref: "#/components/schemas/Url" } }
                  next: { type: integer }
        default: { $ref: "#/components/responses/Error" }
  /api/v1/search:
    get:
      summary: Search the whole index
      parameters:
        - { name: q, in: query, description: "The query", schema: { type: string } }
        - { name: limit, in: query, description: "The most pages", schema: { type: integer, default: 20, minimum: 1, maximum: 1000 } }
        - { name: host, in: query, description: "Only this host", schema: { type: string } }
        - { name: type, in: query, description: "Only this media type", schema: { type: string } }
        - { name: collection, in: query, description: "Only this collection", schema: { type: string } }
        - { name: field, in: query, description: "Only this scraped field, as name=value", schema: { type: string } }
        - { name: all, in: query, description: "Rank every match, however long that takes", schema: { type: boolean, default: false } }
      responses:
        "200": 
          description: The best pages
          content:
            application/json:
              schema:
                type: object
                properties:
                  hits:
                    type: array
                    items:
                      type: object
                      properties: { url: { type: string }, title: { type: string }, snippet: { type: string } }
                  matches: { type: [integer, "null"] }
                  partial: { type: boolean, description: These are first results of a broad query. }
        default: { $ref: "#/components/responses/Error" }
components:
  securitySchemes:
    basic: { type: http, scheme: basic }
    digest: { type: http, scheme: digest }
    signature: { type: apiKey, in: header, name: Authorization, description: "HMAC TIME:SIGNATURE" }
  parameters:
    Handle: { name: handle, in: path, required: true, schema: { type: string } }
  responses:
    Crawl:
      description: The crawl
      content: { application/json: { schema: { $ref: "#/components/schemas/Crawl" } } }
    Error:
      description: 400 bad input, 401 no valid secret, 403 refused, 404, 405, 409 it could not be done, 413 too large
      content: { application/json: { schema: { type: object, properties: { error: { type: string } } } } }
  schemas:
    Crawl:
      type: object
      properties:
        handle: { type: string }
        name: { type: string }
        state: { enum: [running, paused, finished, terminated, failed] }
        discovered: { type: integer }
        counts: { type: object, additionalProperties: { type: integer } }
        bytes: { type: integer }
        seconds: { type: number }
        pagesPerSecond: { type: number }
        attention: { type: array, items: { type: string } }
    Url:
      type: object
      properties:
        url: { type: string }
        outcome: { enum: [indexed, loaded, redirected, known, rejected, failed, held] }
        reason: { type: string }
        option: { type: [string, "null"] }
        message: { type: string }
        depth: { type: integer }
        referrer: { type: [string, "null"] }
        status: { type: [integer, "null"] }
        contentType: { type: [string, "null"] }
        title: { type: [string, "null"] }
