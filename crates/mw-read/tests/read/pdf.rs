use mw_read::Cause;

use crate::read;

/// One page with Helvetica as `/L` and a Chinese font that is not embedded as `/C`.
pub fn pdf(content: &str) -> Vec<u8> {
    let objects = [
        "<</Type/Catalog/Pages 2 0 R>>".into(),
        "<</Type/Pages/Kids[3 0 R]/Count 1>>".into(),
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</L 5 0 R/C 6 0 R>>>>>>".into(),
        format!("<</Length {}>>\nstream\n{content}\nendstream", content.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>".into(),
        "<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/GBK-EUC-H/DescendantFonts[<</Type/Font\
         /Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>\
         /FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]>>".into(),
    ];
    let (mut file, mut index) = (String::from("%PDF-1.4\n"), String::new());
    for (number, object) in (1..).zip(objects) {
        index += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!("{file}xref\n0 7\n0000000000 65535 f \n{index}trailer\n<</Size 7/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file.len()).into_bytes()
}

#[test]
fn wraps_are_told_from_headings_and_cells() {
    let file = pdf(
        "BT /L 16 Tf 50 700 Td (Markets) Tj /L 10 Tf 0 -20 Td [(The pr) 20 (ice) -300 (that was paid today for crude)] TJ \
        0 -12 Td (oil rose) Tj 0 -12 Td (Wheat) Tj 90 0 Td (price) Tj ET",
    );
    assert_eq!(
        read("a.pdf", file).texts(),
        ["Markets\n\nThe price that was paid today for crude\noil rose\n\nWheat\n\nprice"]
    );
}

#[test]
fn close_cells_part_where_spaces_are_drawn() {
    let file = pdf("BT /L 10 Tf 50 700 Td [(trade gap) -450 (money supply)] TJ ET");
    assert_eq!(read("a.pdf", file).texts(), ["trade gap\n\nmoney supply"]);
}

#[test]
fn characters_drawn_last_go_into_their_gaps() {
    let file = pdf("BT /C 10 Tf 60 700 Td [<C3D7> -1000 <C1CF>] TJ ET \
        BT /C 10 Tf 50 700 Td [<C4C9> -1000 <B2C4>] TJ ET");
    assert_eq!(read("a.pdf", file).texts(), ["纳米材料"]);
}

#[test]
fn an_endless_line_is_read_whichever_way_it_is_drawn() {
    let forwards = pdf(&format!("BT /L 10 Tf ({}) Tj ET", "oil ".repeat(900)));
    assert_eq!(read("a.pdf", forwards).texts(), [["oil"; 900].join(" ")]);
    let steps = "(a) Tj -6 0 Td ".repeat(2500);
    let backwards = read("a.pdf", pdf(&format!("BT /L 10 Tf {steps} ET")));
    assert_eq!(backwards.texts()[0].matches('a').count(), 2500);
}

#[test]
fn chinese_needs_no_embedded_font() {
    let file = pdf("BT /C 10 Tf 1 Tc 50 700 Td <C4C9C3D7B2C4C1CF> Tj ET");
    assert_eq!(read("a.pdf", file).texts(), ["纳米材料"]);
}

#[test]
fn text_that_a_span_states_replaces_its_glyphs() {
    let file =
        pdf("BT /L 10 Tf 50 700 Td (o) Tj /Span<</ActualText(ffi)>>BDC (XY) Tj EMC (ce) Tj ET");
    assert_eq!(read("a.pdf", file).texts(), ["office"]);
}

#[test]
fn scans_and_cut_files_are_named() {
    let scan = pdf("BI /W 1 /H 1 /BPC 8 /CS /G ID x EI");
    assert!(matches!(
        read("a.pdf", &scan).problem().cause,
        Cause::Scanned
    ));
    assert!(matches!(
        read("a.pdf", &scan[..300]).problem().cause,
        Cause::Corrupt { .. }
    ));
}
