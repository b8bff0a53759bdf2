use crate::read;

const ARTICLE: &str = "A heat pump moves heat from the ground into the house.";

#[track_caller]
fn assert_gives(page: &str, expected: &str) {
    assert_eq!(read("a.html", page).texts(), [expected], "{page}");
}

#[test]
fn what_surrounds_the_article_is_left_out() {
    let links = "<a href=/a>Gift cards</a> | <a href=/b>Our shops</a> | <a href=/c>Jobs</a>";
    for boilerplate in [
        "<nav>Gift cards</nav>",
        "<header>Gift cards</header>",
        "<footer><p>Gift cards</footer>",
        "<aside><h1>Gift cards</h1></aside>",
        "<div role=contentinfo>Gift cards</div>",
        "<div class='site-footer dark'>Gift cards</div>",
        "<div id=mainNav><div>Gift</div> cards</div>",
        "<p hidden>Gift cards<div></div>",
        "<div style='DISPLAY: none'>Gift cards</div>",
        "<select><option>Gift cards</select>",
        &format!("<div>{links}</div>"),
    ] {
        assert_gives(
            &format!("{boilerplate}<p>{ARTICLE}</p>{boilerplate}"),
            ARTICLE,
        );
    }
    assert_gives(&format!("<p>Gift cards<main>{ARTICLE}</main>Jobs"), ARTICLE);
}

#[test]
fn what_only_looks_like_boilerplate_is_kept() {
    for page in [
        "<div class=with-sidebar>TEXT</div>",
        "<body style='display:none'>TEXT",
        "<nav><p>TEXT",
        "<nav><main>TEXT</main>",
        "<main></main><p>TEXT",
        "<ul><li hidden>no<li>TEXT</ul>",
    ] {
        assert_gives(&page.replace("TEXT", ARTICLE), ARTICLE);
    }
    for part in [
        "<article><header>Oil, gas, coal</header></article>",
        "<div class=section id=related-work>Oil, gas, coal</div>",
        "<div class='post tag-social'>Oil, gas, coal</div>",
        "<aside role=note>Oil, gas, coal</aside>",
        "<p><span class=menu>Oil</span>, gas, coal",
    ] {
        let expected = format!("{ARTICLE}\n\nOil, gas, coal");
        assert_gives(&format!("<p>{ARTICLE}</p>{part}"), &expected);
    }
    assert_gives(
        &format!(
            "<p>{ARTICLE}<p><a href=a>Crude oil</a>, <a href=b>natural gas</a> and <a href=c>coal</a>"
        ),
        &format!("{ARTICLE}\n\nCrude oil, natural gas and coal"),
    );
}

#[test]
fn an_empty_element_swallows_nothing() {
    for empty in [
        "<script src='a.js'/>",
        "<title/>",
        "<svg><title/><path/></svg>",
        "<style/>",
    ] {
        assert_gives(
            &format!("{empty}<p class='a b'>crude <b>oil</b></p>"),
            "crude oil",
        );
    }
}

#[test]
fn html_in_a_cell_or_a_string_gives_only_its_text() {
    for (string, text) in [
        (
            "<p style='a: b'>crude <b>oil</b></p><p>gas</p>",
            "crude oil\n\ngas",
        ),
        ("oil &amp; gas&#39;s", "oil & gas's"),
        ("&lt;b&gt;oil&lt;/b&gt;", "oil"),
        (
            "<i>one</i>\n\nuse <stdio.h> if x<y",
            "one\n\nuse <stdio.h> if x<y",
        ),
        ("Agilent <A> and  R&D; a < b", "Agilent <A> and  R&D; a < b"),
    ] {
        let json = serde_json::json!({ "text": string }).to_string();
        assert_eq!(read("a.jsonl", json).texts(), [text]);
        assert_eq!(read("a.csv", format!("text\n\"{string}\"")).texts(), [text]);
    }
}

#[test]
fn front_matter_stands_only_at_the_start() {
    for (markdown, text) in [
        ("+++\ntitle = 'no'\n+++\noil", "oil"),
        (
            "oil\n\n---\ngas: cheap\n\n---\ncoal",
            "oil\n\ngas: cheap\n\ncoal",
        ),
        (
            "---\n# Oil\nIt is dear.\n\n---\ncoal",
            "Oil\n\nIt is dear.\n\ncoal",
        ),
    ] {
        assert_eq!(read("a.md", markdown).texts(), [text]);
    }
}

#[test]
fn each_spelling_of_a_break_is_one_break() {
    let page = |line_break: &str| format!("<p>wind{line_break}turbine</p>");
    let usual = read("a.html", page("<br>"));
    for line_break in ["<br/>", "</br>", "<br></br>"] {
        assert_gives(&page(line_break), usual.texts()[0]);
    }
}
