"""What Discord refuses and simcord lets through. None of it needs a socket.

Each rule names its source. A `.mdx` file is a page of discord/discord-api-docs, and "OpenAPI" is
discord/discord-api-spec. "Reported" means that only other bots' developers say so.
"""
