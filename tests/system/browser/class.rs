//! The page of a class.

use super::Page;
use crate::support::Folder;

const EXAM: &str = r#"
    fn examine(n) {
      place rover at (n, 0) facing N
      exhibit("expected", plateau)
      expect ask("{n}").trim() == str(2 * n)
    }
    test "a number of one digit" { examine(2) }
    test "a larger number, under a name that is long enough for two lines" worth 3 { examine(10) }
    test "zero" { observe("for 0 it says {probe("0").trim()}") }
"#;

/// The first three fail the same test, but only two of them in the same way.
const SIX: [(&str, &str); 6] = [
    ("Ana <b>&'x", "print int(input()) ^ 2"),
    ("Ben_17_assignsubmission_file", "print int(input()) + 2"),
    ("Cy", "print 2 + int(input())"),
    ("Dee", "print max(2 * int(input()), 1)"),
    ("Eva", "print 2 * int(input()); fail \"late\""),
    ("Ángel", "print 2 * int(input())"),
];

fn class_of(solutions: impl IntoIterator<Item = (String, &'static str)>) -> Page {
    let folder = Folder::new();
    folder.write("double.kata", EXAM);
    for (name, code) in solutions {
        folder.write(&format!("class/{name}/it.kata"), code);
    }
    let run = folder.kata(&[
        "grade",
        "double.kata",
        "--each=class/*",
        "--report=page.html",
        "--",
        "it.kata",
    ]);
    Page { printed: run.fails(1, "").stdout, folder }
}

fn is_in_view(selector: &str) -> String {
    format!(
        "(() => {{ const it = document.querySelector({selector:?}), box = it.getBoundingClientRect();
         return it.contains(document.elementFromPoint(box.left + 9, box.top + box.height / 2)) }})()"
    )
}

#[test]
fn the_overview_counts_groups_and_hides_no_remark() {
    for browser in class_of(SIX.map(|(name, code)| (name.to_owned(), code))).browsers() {
        let names = ["Ana <b>&'x", "Ángel", "Ben", "Cy", "Dee", "Eva"];
        assert_eq!(browser.texts("#overview tbody th"), names);
        assert_eq!(
            browser.texts("#overview tbody .mark"),
            ["1/4", "4/4", "1/4", "1/4", "4/4", "4/4"]
        );
        assert_eq!(browser.texts("#counts .test"), ["6/6", "3/6", ""]);
        assert_eq!(browser.texts("#row-1 .test")[..2], ["✓", "✗"]);
        assert_eq!(browser.text("#row-3 .remarks"), "for 0 it says 1");
        assert!(browser.text("#row-4 .remarks").starts_with("warning: after its right answer"));
        assert_eq!(browser.texts(".group .count"), ["2 solutions", "1 solution"]);
        assert_eq!(browser.texts(".group:first-child pre"), ["10", "20", "12"]);
        assert_eq!(browser.texts(".group:first-child a"), ["Ben", "Cy"]);
        browser.set(|settings| settings.print = true);
        assert_eq!(browser.printed_sheets(), 1);
        browser.assert_quiet();
    }
}

#[test]
fn in_a_class_of_a_hundred_a_cell_leads_to_its_failure_and_back() {
    let page = class_of((0..100).map(|number| (format!("Pupil {number:02}"), SIX[number % 6].1)));
    assert_eq!(page.folder.read("page.html").matches("<svg").count(), 1);
    for browser in page.browsers() {
        assert!(browser.value("document.documentElement.scrollHeight").as_u64() < Some(10_000));
        browser.set(|settings| settings.print = true);
        assert!(browser.printed_sheets() <= 5);
        browser.set(|settings| settings.print = false);
        assert_eq!(browser.texts("details[open]"), [""; 0]);
        for (row, is_phone) in [(49, false), (49, false), (97, true)] {
            browser.set(|settings| settings.phone = is_phone);
            browser.run(&format!("document.getElementById('row-{row}').scrollIntoView()"));
            browser.click(&format!("#row-{row} .test.wrong a"));
            let summary = ".failure:has(> :target) > summary";
            browser.wait_until("document.querySelector(':target svg') !== null");
            browser.wait_until(&is_in_view(summary));
            assert!(
                browser.text(summary).starts_with(&format!("Pupil {row} · wrong answer: a larger"))
            );
            browser.click(":target > .back");
            browser.wait_until(&is_in_view(&format!("#row-{row} th")));
        }
        browser.assert_fits_its_screen();
        browser.assert_quiet();
    }
}
