from browser import document, window

from funfair.player.dom import Element


async def copy_text_of(element: Element) -> bool:
    """If nothing can copy it, the text is left selected for a long press."""
    try:
        await window.navigator.clipboard.writeText(element.textContent)
    except Exception:
        # Plain http has no Clipboard API, and chat apps often refuse it.
        window.getSelection().selectAllChildren(element)
        return bool(document.execCommand("copy"))
    return True
