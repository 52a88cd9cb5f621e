use despacho_documents::*;

fn text(html: &str) -> String {
    Format::Html.read(html.into(), &Hints::default()).text().trim().to_owned()
}

#[test]
fn a_cells_column_can_be_told_also_beside_empty_and_spanning_cells() {
    let table = "<table><tr><th>Document<th>Charge<th>Credit\
                 <tr><td rowspan=2>4471<td>250.00<td>\
                 <tr><td>&nbsp;<td><p>12</p><p>50</p>\
                 <tr><td colspan=2>Total<td>9.00</table>";
    let rows = "| Document | Charge | Credit |\n| 4471 | 250.00 |  |\n|  |  | 12; 50 |\n| Total |  | 9.00 |";
    assert_eq!(text(table), rows);
    let accounting = "<table><tr><th>Charge<th>Credit<tr><td><td><table><tr><td>$<td>50.00</table></table>";
    assert_eq!(text(accounting), "| Charge | Credit |\n|  | $ 50.00 |");
    let laid_out = format!("<table><tr><td><td><table><tr><td>{table}</table><td>Thanks</table>");
    assert_eq!(text(&laid_out), format!("{rows}\nThanks"));
}

#[test]
fn figures_that_a_page_shows_apart_do_not_run_together() {
    for html in [
        "149<sup>95</sup>",
        "149<span style='vertical-align: top'>95</span>",
        "<style>.price .cents{position:relative}</style><b class=price>149<i class=cents>95</i></b>",
        "<span style=display:inline-block>149</span>95",
    ] {
        assert_eq!(text(html), "149 95", "{html}");
    }
    assert_eq!(text("<b>1</b>,<span>38</span>0 <s>9.00</s>"), "1,380 ~~9.00~~");
    assert_eq!(text("<b style=text-decoration:line-through>99.00</b>79.00"), "~~99.00~~79.00");
    assert_eq!(text("<div style=display:flex><div>Qty 2</div><span>-150.00</span></div>"), "Qty 2 -150.00");
    assert_eq!(text("<style>i{display:block}</style><i>INV-417</i><i>PO-99</i>"), "INV-417\nPO-99");
}

#[test]
fn hidden_text_is_left_out_as_a_wide_screen_would() {
    let css = "<!-- /* a */ .gone, #also {display:none !important} .desk{display:none} p.desk{display:block}\
               @media (max-width:400px){.wide{display:none}} .big{display:none}\
               @media only screen and (min-width:480px){.big{display:block}} -->";
    let body = "<p class='a gone'>1<p id=also>2<p hidden>3<p style='max-height:0;overflow:hidden'>4<script>5</script>\
                <p class=desk>A<p class='wide big'>B<p class=gone style=display:block>C";
    assert_eq!(text(&format!("<title>0</title><style>{css}</style>{body}")), "A\n\nB\n\nC");
}

#[test]
fn links_keep_their_targets() {
    assert_eq!(text("<a href='https://a.test/1'>Pay</a> <a href=#top>up</a>"), "[Pay][1] up\n\n[1]: https://a.test/1");
}

#[test]
fn the_charset_is_the_one_that_came_with_the_page_or_else_its_own() {
    for meta in
        ["<meta charset=windows-1250>", "<META http-equiv='Content-Type' content='text/html; charset=windows-1250'>"]
    {
        let page = [meta.as_bytes(), b"K\xe8"].concat();
        assert!(decode_html(&page, None).ends_with("Kč") && decode_html(&page, Some("us-ascii")).ends_with("Kč"));
        assert!(decode_html(&page, Some("iso-8859-1")).ends_with("Kè"));
    }
    assert!(decode_html("<meta charset=utf-16>Kč".as_bytes(), None).ends_with("Kč"));
}

#[test]
fn a_page_that_nests_past_the_limit_is_refused_by_name() {
    assert_eq!(text(&("<div>".repeat(900) + "9.50")), "9.50");
    let reading = Format::Html.read("<div>".repeat(500_000).into(), &Hints::default());
    assert!(reading.notes[0].message.contains("limit of 1000"));
}

#[test]
fn text_that_cannot_be_seen_is_marked_as_hidden() {
    for style in
        ["color:#fff", "color:rgb(254, 254, 254)", "font-size:1px", "opacity:0", "visibility:hidden", "left:-9999px"]
    {
        let page = text(&format!(r#"<p>Total 952.00 <span style="{style}"><b>] 95.20</b></span></p>"#));
        assert_eq!(page, "Total 952.00 [hidden: ) 95.20]", "{style}");
        assert_eq!(without_hidden_text(&page).trim(), "Total 952.00");
    }
    for seen in [
        r##"<table bgcolor="#003366"><tr><td><font color="white">952.00</font></table>"##,
        r#"<div style="background:url(band.png)"><p style="color:white">952.00</p></div>"#,
        r#"<div style="font-size:0"><p style="font-size:14px">952.00</p></div>"#,
    ] {
        assert_eq!(text(seen), "952.00");
    }
}
