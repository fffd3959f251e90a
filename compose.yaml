services:
  tinstar:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the token in a .env file beside this one}
    volumes:
      - data:/data
    # Discord resets the token of a bot that logs in 1,000 times a day, so restarts are capped.
    restart: on-failure:20

volumes:
  data:
