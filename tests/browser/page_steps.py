"""What a user does with a report, and sees in it."""


def listed(page):
    return page.locator("#rows .text").all_text_contents()


def marked(page, choice):
    return page.locator(f"#rows .{choice} .text").all_text_contents()


def shown(page):
    return page.text_content("#detail h2 .text")


def open_term(page, text):
    page.locator("#rows").get_by_text(text, exact=True).click()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def export(page, choice, folder):
    with page.expect_download() as download:
        page.click(f"#export-{choice}")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path
