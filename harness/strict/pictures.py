"""reference.mdx, "Using Attachments within Embeds": an embed may show an uploaded file."""

_SCHEME = "attachment://"
_SHOWN = ".jpg", ".jpeg", ".png", ".webp", ".gif"


def with_pictures_resolved(message):
    """A message as Discord returns it, with the address of each picture that an embed shows.

    Reported: a picture whose file is not on the message is dropped, with no error.
    """
    files = {file["filename"]: file["url"] for file in message["attachments"]}
    embeds = [dict(embed) for embed in message["embeds"]]
    for embed in embeds:
        for place in ("image", "thumbnail"):
            address = (embed.get(place) or {}).get("url", "")
            if address.startswith(_SCHEME):
                del embed[place]
                if (name := address.removeprefix(_SCHEME)) in files and name.endswith(_SHOWN):
                    embed[place] = {"url": files[name]}
    return {**message, "embeds": embeds}
